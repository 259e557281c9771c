"""Turning a draft into a recorded round, whether it is the current round or a correction to an old one."""

from msgspec.structs import replace

from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.scoring.entering import read_points
from teenpatti_course.scoring.record import (
    MAX_PLAYERS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    Draft,
    Refused,
    Round,
    Sheet,
    in_order,
    next_number,
)
from teenpatti_course.scoring.seating import as_seated_in
from teenpatti_course.scoring.table import active_players, without_player
from teenpatti_course.scoring.totals import Shortfall, new_shortfalls
from teenpatti_course.scoring.turn_log import TurnLog
from teenpatti_course.scoring.undoing import put_round_back


def current_draft(sheet: Sheet) -> Draft:
    """Return the sheet's draft, with the default for whatever the host hasn't entered."""
    draft = sheet.draft
    amounts = default_amounts(sheet)
    may_earn_bonus = list(amounts) if sheet.terms.bonus else []
    return Draft(
        dealer=draft.dealer if draft.dealer in amounts else _default_dealer(sheet),
        call=draft.call,
        put={player: draft.put.get(player, str(points)) for player, points in amounts.items()},
        winners=tuple(player for player in draft.winners if player in amounts),
        trail=draft.trail if draft.trail in may_earn_bonus else "",
        trails_shown=tuple(player for player in draft.trails_shown if player in may_earn_bonus),
        turns=current_turns(sheet),
    )


def current_turns(sheet: Sheet) -> TurnLog | None:
    """Return the turns entered in this round, or None if there are none or their seats make no sense."""
    turns = sheet.draft.turns
    if not turns or not MIN_PLAYERS <= len(turns.seats) <= MAX_PLAYERS:
        return None
    known_players = sheet.players.keys() & turns.seats
    return turns if len(known_players) == len(turns.seats) else None


def default_amounts(sheet: Sheet) -> dict[str, int]:
    """Return who is in the current round, each with what their turns have cost, or else the boot.

    From the first turn, joining or leaving the table changes only later rounds.
    """
    if turns := current_turns(sheet):
        paid = turns.paid()
        return {player: paid[player] for player in in_order(sheet.players) if player in paid}
    return dict.fromkeys(active_players(sheet), sheet.terms.boot)


def leave_out(sheet: Sheet, player: str) -> Sheet:
    """Return the sheet with a player taken out of its draft, with whatever was entered for them."""
    draft = without_player(sheet.draft, player)
    if turns := current_turns(sheet):
        seats = tuple(other for other in turns.seats if other != player)
        moves = tuple(move for move in turns.moves if move.player != player)
        draft = replace(draft, turns=replace(turns, seats=seats, moves=moves))
    return replace(sheet, draft=draft)


def has_entries(sheet: Sheet) -> bool:
    """Return whether the current round has a turn, a winner, a trail or any amount other than the boot."""
    draft = current_draft(sheet)
    boot = str(sheet.terms.boot)
    has_bets = any(amount != boot for amount in draft.put.values())
    return has_bets or bool(sheet.draft.turns or draft.winners or draft.trail)


def record_round(sheet: Sheet, key: str) -> Sheet:
    """Return the sheet with its draft recorded under `key`. Raises `Refused` if the draft is incomplete."""
    if len(sheet.rounds) >= MAX_ROUNDS:
        raise Refused("many_rounds", most=MAX_ROUNDS)
    draft = current_draft(sheet)
    round_ = _read_round(sheet, draft, next_number(sheet.rounds, sheet.undone_rounds), sheet.terms.bonus)
    if draft.trails_shown:
        raise Refused("whose_trail")
    return replace(sheet, rounds=sheet.rounds | {key: round_}, draft=Draft(call=round_.call))


def correct_round(sheet: Sheet, key: str, draft: Draft) -> Sheet:
    """Return the sheet with a round replaced by the draft. Raises `Refused` if the draft is incomplete.

    A round that has been undone meanwhile is put back.
    """
    sheet = put_round_back(sheet, key)
    old = sheet.rounds[key]
    amounts = {player: text for player, text in draft.put.items() if not is_left_out(draft, player)}
    if len(amounts) > MAX_PLAYERS:
        raise Refused("table_full", most=MAX_PLAYERS)
    seated_as_then = as_seated_in(sheet, old.n)
    new = _read_round(seated_as_then, replace(draft, put=amounts), old.n, old.bonus or sheet.terms.bonus)
    if new.dealer == old.dealer and set(new.winners) == set(old.winners):
        new = replace(new, winners=old.winners)  # the seats may have changed while it was being played
    return replace(sheet, rounds=sheet.rounds | {key: new})


def is_left_out(correction: Draft, player: str) -> bool:
    """Return whether a correction says that this player wasn't in the round."""
    return not correction.put[player].strip() and player not in (*correction.winners, correction.trail)


def shortfalls_in_draft(sheet: Sheet) -> dict[str, Shortfall]:
    """Return who can't pay for the current round, even before it is complete. Its key is empty."""
    draft = current_draft(sheet)
    if not draft.put:
        return {}
    amounts = {player: read_whole_number(text) or 0 for player, text in draft.put.items()}
    # Until there is a winner, only the bets can be checked, and it doesn't matter who takes them.
    round_ = Round(
        n=next_number(sheet.rounds, sheet.undone_rounds),
        dealer=draft.dealer,
        call=draft.call,
        put=amounts,
        winners=_winners_in_seat_order(sheet, draft) or tuple(amounts),
        trail=draft.trail if draft.winners else "",
        bonus=sheet.terms.bonus,
    )
    return new_shortfalls(sheet, replace(sheet, rounds=sheet.rounds | {"": round_}))


def shortfalls_if_corrected(sheet: Sheet, key: str, draft: Draft) -> dict[str, Shortfall]:
    """Return who couldn't have paid in that round or a later one, or nobody if the draft is incomplete."""
    try:
        return new_shortfalls(sheet, correct_round(sheet, key, draft))
    except Refused:
        return {}


def _read_round(sheet: Sheet, draft: Draft, number: int, bonus: int) -> Round:
    if len(draft.put) < MIN_PLAYERS:
        raise Refused("too_few")
    amounts = {player: read_points(text, sheet.players[player].name) for player, text in draft.put.items()}
    winners = _winners_in_seat_order(sheet, draft)
    if not winners:
        raise Refused("no_winner")
    return Round(number, draft.dealer, draft.call, amounts, winners, draft.trail, bonus if draft.trail else 0)


def _winners_in_seat_order(sheet: Sheet, draft: Draft) -> tuple[str, ...]:
    turns = draft.turns
    seats = turns.seats if turns and turns.dealer == draft.dealer else seats_after(sheet, draft.dealer)
    return tuple(player for player in seats if player in draft.winners and player in draft.put)


def _default_dealer(sheet: Sheet) -> str:
    if turns := current_turns(sheet):
        return turns.dealer
    rounds = list(in_order(sheet.rounds).values())
    seats = seats_after(sheet, rounds[-1].dealer) if rounds else list(in_order(sheet.players))
    return next((player for player in seats if sheet.players[player].status == "playing"), seats[0])


def seats_after(sheet: Sheet, dealer: str) -> list[str]:
    """Return every player in dealing order, with this dealer last."""
    seats = list(in_order(sheet.players))
    first = seats.index(dealer) + 1
    return seats[first:] + seats[:first]
