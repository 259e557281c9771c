"""How moves change a position. Playing a round, retracing one and looking ahead all use these steps."""

from collections.abc import Iterator
from dataclasses import replace

from teenpatti.betting.history import HistoryEntry, Outcome, SeatView
from teenpatti.betting.legality import stake_after
from teenpatti.betting.position import Action, Position, Seat

PAYMENTS = (Action.CHAAL, Action.SIDE_SHOW, Action.SHOW)


def pay(position: Position, seat: int, move: Action, amount: int) -> tuple[Position, HistoryEntry]:
    """Return the position after a legal payment, and the history entry for it. The turn doesn't pass."""
    player = position.seats[seat]
    points = player.points - amount
    paid = player.paid + amount
    if move is Action.SHOW:
        after = position.with_seat(seat, points=points, paid=paid)
    else:
        after = position.with_seat(seat, points=points, paid=paid, bets=player.bets + 1, last_bet=amount)
        after = replace(after, stake=stake_after(amount, player.seen))
    other = None if move is Action.CHAAL else position.before(seat)
    entry = HistoryEntry(move, seat, amount, other, seen=player.seen, raised=after.stake > position.stake)
    return after, entry


def limit_reached(position: Position) -> tuple[Outcome, int] | None:
    """Return the kind and size of the house limit that now forces a show, or None if none does."""
    rules = position.rules
    if rules.pot_limit and position.pot >= rules.pot_limit:
        return Outcome.POT_LIMIT, rules.pot_limit
    if rules.turn_limit and all(position.seats[seat].bets >= rules.turn_limit for seat in position.still_in):
        return Outcome.TURN_LIMIT, rules.turn_limit
    return None


def retrace(view: SeatView) -> Iterator[tuple[Position, HistoryEntry]]:
    """Yield the position before each history entry, with that entry. The round must still be in play."""
    rules = view.position.rules
    seats = (Seat(seat.points + seat.paid - rules.boot, paid=rules.boot) for seat in view.position.seats)
    position = Position(rules, tuple(seats), rules.boot, turn=0)
    for entry in view.history:
        is_answer = entry.kind in (Action.ACCEPT, Action.REFUSE)
        position = replace(position, turn=entry.seat, asker=entry.other if is_answer else None)
        yield position, entry
        if entry.kind in (Action.SEE, Outcome.MUST_SEE):
            position = position.with_seat(entry.seat, seen=True)
        elif entry.kind in (Action.PACK, Outcome.LOSES_SIDE_SHOW):
            position = position.with_seat(entry.seat, packed=True)
        elif entry.kind in PAYMENTS:
            position, _ = pay(position, entry.seat, Action(entry.kind), entry.amount)
