"""Who could still pay after a move. Everyone's points are on the table, so no estimate comes into it."""

from teenpatti.betting.bots import Move
from teenpatti.betting.history import SeatView
from teenpatti.betting.legality import bet_range, check, multiple
from teenpatti.betting.position import Action, Position
from teenpatti.betting.steps import limit_reached, pay

_BETS_IN_RESERVE = 2  # a side show and a show


def is_raise(view: SeatView, move: Move) -> bool:
    least = view.position.stake * multiple(seen=view.hand is not None)
    return move[0] is not Action.SHOW and check(view.position, *move) > least


def keeps_reserve(view: SeatView, move: Move) -> bool:
    """Whether a raise or a refusal leaves a raised bet for each rival who can play on, up to two.

    With less, the learner needs the others to end the round. Computer players often do, but people may not.
    """
    if is_raise(view, move):
        after = _after(view, move)
        bet = check(view.position, *move)
    elif move[0] is Action.REFUSE:
        after = view.position
        bet = bet_range(view.position.stake, True, view.position.rules)[-1]
    else:
        return True
    bets = min(_rivals_who_can_pay(after, view.seat), _BETS_IN_RESERVE)
    return bool(limit_reached(after)) or after.seats[view.seat].points >= bets * bet


def takes_pot(view: SeatView, move: Move) -> bool:
    """Whether a bet wins whatever the cards, since no rival can then afford to stay in."""
    if move[0] is not Action.CHAAL:
        return False
    after = _after(view, move)
    return not limit_reached(after) and not _rivals_who_can_pay(after, view.seat)


def _after(view: SeatView, move: Move) -> Position:
    return pay(view.position, view.seat, move[0], check(view.position, *move))[0]


def _rivals_who_can_pay(position: Position, learner: int) -> int:
    rivals = (position.seats[seat] for seat in position.still_in if seat != learner)
    return sum(rival.points >= position.stake * multiple(rival.seen) for rival in rivals)
