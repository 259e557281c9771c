"""Entering, recording and correcting rounds."""

from collections.abc import Mapping

from msgspec.structs import replace

from teenpatti_course.language.explain import quoted
from teenpatti_course.scoring import corrections, rounds, table
from teenpatti_course.scoring.entering import read_points
from teenpatti_course.scoring.holdings import Shortfall, new_shortfalls
from teenpatti_course.scoring.record import LONGEST_TYPED, MOST_POINTS, Draft, Points, Refused, Sheet
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.narration import names_of
from tutor_app.views.score.state import ScoreState, new_key


def shown_draft(state: ScoreState, sheet: Sheet) -> Draft:
    return state.correcting.draft if state.correcting else rounds.next_draft(sheet)


def put(_visit: Visit, state: ScoreState, sheet: Sheet, player: str, points: str) -> Sheet | None:
    _require_seated(state, sheet, player)
    entered = state.correcting.draft.put if state.correcting else sheet.draft.put
    if not state.correcting and points == str(sheet.terms.boot):  # it follows the boot again
        return _amend(state, sheet, put=table.without(entered, player))
    return _amend(state, sheet, put=entered | {player: quoted(points)[:LONGEST_TYPED]})


def step(visit: Visit, state: ScoreState, sheet: Sheet, player: str, boots: int) -> Sheet | None:
    _require_seated(state, sheet, player)
    typed = shown_draft(state, sheet).put[player]
    points = read_points(typed.strip() or "0", sheet.players[player].name) + boots * sheet.terms.boot
    return put(visit, state, sheet, player, str(min(max(points, 0), MOST_POINTS)))


def mark_winner(_visit: Visit, state: ScoreState, sheet: Sheet, player: str, won: bool) -> Sheet | None:
    _require_seated(state, sheet, player)
    others = [key for key in shown_draft(state, sheet).winners if key != player]
    return _amend(state, sheet, winners=(*others, *[player] * won))


def choose_dealer(_visit: Visit, state: ScoreState, sheet: Sheet, dealer: str) -> Sheet | None:
    _require_seated(state, sheet, dealer)
    return _amend(state, sheet, dealer=dealer)


def choose_call(_visit: Visit, state: ScoreState, sheet: Sheet, call: str) -> Sheet | None:
    if not (listed := (sheet.variants | sheet.undone_variants).get(call)):
        raise Refused("changed")
    return _amend(state, sheet, call=listed.call)


def choose_trail(_visit: Visit, state: ScoreState, sheet: Sheet, trail: str) -> Sheet | None:
    if trail:
        _require_seated(state, sheet, trail)
    return _amend(state, sheet, trail=trail, trails_shown=())


def top_up_one(
    visit: Visit, state: ScoreState, sheet: Sheet, player: str, points: Points, after: int
) -> Sheet:
    _require_seated(state, sheet, player)
    if after != len(sheet.top_ups):
        raise Refused("other_top_up")
    return table.top_up(sheet, new_key(visit), points, [player])


def sit_out(_visit: Visit, state: ScoreState, sheet: Sheet, player: str) -> Sheet | None:
    """Take a player out of the round that is shown, with whatever was entered for them."""
    _require_seated(state, sheet, player)
    if not state.correcting:
        return table.set_status(
            replace(sheet, draft=table.without_player(sheet.draft, player)), player, "out"
        )
    draft = state.correcting.draft
    rest = table.without_player(draft, player)
    return _amend(state, sheet, put=draft.put | {player: ""}, winners=rest.winners, trail=rest.trail)


def record(visit: Visit, state: ScoreState, sheet: Sheet, number: int) -> Sheet | None:
    """`number` is the round that the page showed. If the sheet has moved on since, the host is asked."""
    if number != len(sheet.rounds) + 1 or state.missed_entry:
        state.is_overtaken = rounds.is_begun(sheet)
        if state.is_overtaken:
            return None
        raise Refused("recorded", number=number) if number <= len(sheet.rounds) else Refused("changed")
    state.is_overtaken = False
    _require_none_short(sheet, rounds.shortfalls_in_hand(sheet))
    return rounds.record_round(sheet, new_key(visit))


def start_again(_visit: Visit, state: ScoreState, sheet: Sheet) -> Sheet:
    if state.missed_entry and rounds.is_begun(sheet):
        raise Refused("changed")
    state.is_overtaken = False
    return replace(sheet, draft=Draft(call=sheet.draft.call))


def correct(_visit: Visit, state: ScoreState, sheet: Sheet, key: str) -> None:
    if key not in sheet.rounds:
        raise Refused("changed")
    state.correcting = corrections.start_correction(sheet, key)


def save_correction(
    _visit: Visit, state: ScoreState, sheet: Sheet, keep_ours: bool | None = None
) -> Sheet | None:
    """`keep_ours` is the host's answer, where another tab has changed the same field."""
    if not state.correcting or (keep_ours is None and corrections.clashes(sheet, state.correcting)):
        return None
    state.correcting = correction = corrections.merged(sheet, state.correcting, keep_ours=bool(keep_ours))
    corrected = rounds.correct_round(sheet, correction.key, correction.draft)
    _require_none_short(sheet, new_shortfalls(sheet, corrected))
    state.correcting = None
    return corrected


def _require_seated(state: ScoreState, sheet: Sheet, player: str) -> None:
    if player not in shown_draft(state, sheet).put:
        raise Refused("changed")


def _require_none_short(sheet: Sheet, shortfalls: Mapping[str, Shortfall]) -> None:
    if shortfalls:
        raise Refused("short", names=[names_of(sheet)[key] for key in shortfalls])


def _amend(state: ScoreState, sheet: Sheet, **changes: object) -> Sheet | None:
    """A correction stays in its tab, so that it leaves a half-entered round alone."""
    if state.correcting:
        state.correcting = replace(state.correcting, draft=replace(state.correcting.draft, **changes))
        return None
    state.is_overtaken |= state.missed_round
    return replace(sheet, draft=replace(sheet.draft, **changes))
