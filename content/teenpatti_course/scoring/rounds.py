"""From a draft to a recorded round, and back for a correction."""

from msgspec.structs import replace

from teenpatti_course.language.numbers import read_whole_number
from teenpatti_course.scoring.entering import read_points
from teenpatti_course.scoring.holdings import Shortfall, new_shortfalls
from teenpatti_course.scoring.record import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    Draft,
    Refused,
    Round,
    Sheet,
    in_order,
    next_number,
)
from teenpatti_course.scoring.table import playing
from teenpatti_course.scoring.undoing import put_round_back


def next_draft(sheet: Sheet) -> Draft:
    """The round in hand, filled out: the deal has passed on, and everyone playing has put in the boot."""
    draft = sheet.draft
    players = playing(sheet)
    return Draft(
        dealer=draft.dealer if draft.dealer in players else _next_dealer(sheet),
        call=draft.call,
        put={key: draft.put.get(key, str(sheet.terms.boot)) for key in players},
        winners=tuple(key for key in draft.winners if key in players),
        trail=draft.trail if draft.trail in players and sheet.terms.bonus else "",
        trails_shown=tuple(key for key in draft.trails_shown if key in players and sheet.terms.bonus),
    )


def is_left_out(correction: Draft, player: str) -> bool:
    return not correction.put[player].strip() and player not in (*correction.winners, correction.trail)


def is_begun(sheet: Sheet) -> bool:
    draft = next_draft(sheet)
    return bool(draft.winners or draft.trail) or bool({*draft.put.values()} - {str(sheet.terms.boot)})


def record_round(sheet: Sheet, key: str) -> Sheet:
    if len(sheet.rounds) >= MOST_ROUNDS:
        raise Refused("many_rounds", most=MOST_ROUNDS)
    draft = next_draft(sheet)
    played = _read_round(sheet, draft, next_number(sheet.rounds, sheet.undone_rounds), sheet.terms.bonus)
    if draft.trails_shown:
        raise Refused("whose_trail")
    return replace(sheet, rounds=sheet.rounds | {key: played}, draft=Draft(call=played.call))


def correct_round(sheet: Sheet, key: str, draft: Draft) -> Sheet:
    """A round that has been undone meanwhile is put back."""
    sheet = put_round_back(sheet, key)
    before = sheet.rounds[key]
    put = {who: text for who, text in draft.put.items() if not is_left_out(draft, who)}
    if len(put) > MOST_PLAYERS:
        raise Refused("table_full", most=MOST_PLAYERS)
    played = _read_round(sheet, replace(draft, put=put), before.n, before.bonus or sheet.terms.bonus)
    return replace(sheet, rounds=sheet.rounds | {key: played})


def shortfalls_in_hand(sheet: Sheet) -> dict[str, Shortfall]:
    """Who can't pay for the round being entered, even before it is complete. Its key is empty."""
    draft = next_draft(sheet)
    if not draft.put:
        return {}
    put = {key: read_whole_number(text) or 0 for key, text in draft.put.items()}
    # Until there is a winner, only the bets can be checked, and it doesn't matter who takes them.
    winners = _in_seat_order(sheet, draft) or tuple(put)
    trail = draft.trail if draft.winners else ""
    played = Round(
        next_number(sheet.rounds), draft.dealer, draft.call, put, winners, trail, sheet.terms.bonus
    )
    return new_shortfalls(sheet, replace(sheet, rounds=sheet.rounds | {"": played}))


def shortfalls_if_corrected(sheet: Sheet, key: str, draft: Draft) -> dict[str, Shortfall]:
    """Who couldn't have paid, in that round or a later one. Nobody, until the correction can be read."""
    try:
        return new_shortfalls(sheet, correct_round(sheet, key, draft))
    except Refused:
        return {}


def _read_round(sheet: Sheet, draft: Draft, n: int, bonus: int) -> Round:
    if len(draft.put) < FEWEST_PLAYERS:
        raise Refused("too_few")
    put = {key: read_points(text, sheet.players[key].name) for key, text in draft.put.items()}
    winners = _in_seat_order(sheet, draft)
    if not winners:
        raise Refused("no_winner")
    return Round(n, draft.dealer, draft.call, put, winners, draft.trail, bonus if draft.trail else 0)


def _in_seat_order(sheet: Sheet, draft: Draft) -> tuple[str, ...]:
    """The winners, from the seat after the dealer's."""
    return tuple(
        key for key in _seats_after(sheet, draft.dealer) if key in draft.winners and key in draft.put
    )


def _next_dealer(sheet: Sheet) -> str:
    rounds = list(in_order(sheet.rounds).values())
    seats = _seats_after(sheet, rounds[-1].dealer) if rounds else list(in_order(sheet.players))
    return next((key for key in seats if sheet.players[key].status == "playing"), seats[0])


def _seats_after(sheet: Sheet, dealer: str) -> list[str]:
    seats = list(in_order(sheet.players))
    first = seats.index(dealer) + 1
    return seats[first:] + seats[:first]
