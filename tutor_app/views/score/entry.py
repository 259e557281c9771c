"""The screen for entering a round or correcting one, and its handlers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.scoring import corrections, rounds, table
from teenpatti_course.scoring.corrections import AMOUNT_PREFIX, Correction
from teenpatti_course.scoring.entering import read_points
from teenpatti_course.scoring.record import (
    MAX_AMOUNT_LENGTH,
    MAX_POINTS,
    Draft,
    Points,
    Refused,
    Sheet,
    Terms,
    in_order,
    latest_key,
    next_number,
)
from teenpatti_course.scoring.totals import Shortfall, new_shortfalls, standings
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.narration import call_name, describe_round, player_names
from tutor_app.views.score.state import ScoreState, leave_form, new_key, with_sheet

_FIELD_TITLES = {
    "dealer": "score.column.dealer",
    "call": "score.column.variant",
    "winners": "score.column.winner",
    "trail": "score.trail",
}


class ShortfallQuestion(NamedTuple):
    """What the host is asked about a player who can't pay."""

    text: Text
    top_up: int  # the points to offer them
    all_in: int = 0  # what they could put in instead, if anything
    is_for_bonus: bool = False


@dataclass
class PlayerRow:
    key: str
    name: str
    points: int  # their total
    typed: str  # what they put in, as it was typed
    amount: int = 0
    problem: Text | None = None  # why what was typed can't be used
    question: ShortfallQuestion | None = None


def show_entry(visit: Visit, state: ScoreState, sheet: Sheet, *, can_resume_turns: bool = False) -> Markup:
    draft = _shown_draft(state, sheet)
    correction = state.correction
    names = player_names(sheet)
    rows = _player_rows(sheet, draft, correction)
    return render(
        "score/entry",
        visit,
        **round_values(visit, state, sheet),
        rows=rows,
        trail_holders=[names[player] for player in draft.trails_shown],
        pot=sum(row.amount for row in rows),
        has_entries=rounds.has_entries(sheet),
        was_undone_meanwhile=bool(correction and correction.key not in sheet.rounds),
        conflicts=_describe_conflicts(visit.say, sheet, correction) if correction else [],
        stands_in_for_turns=sheet.mode == "turns" and not correction,
        can_resume_turns=can_resume_turns,
    )


def round_values(visit: Visit, state: ScoreState, sheet: Sheet) -> dict[str, Any]:
    """Return what both the form and the turns show: the round's number, its menus, and the round before."""
    draft = _shown_draft(state, sheet)
    correction = state.correction
    calls = {key: listed.call for key, listed in in_order(sheet.variants).items()}
    call_key = next((key for key, call in calls.items() if call == draft.call), "")
    calls[call_key] = draft.call  # the menu has the round's variant, even if the list doesn't
    last_key = latest_key(sheet.rounds)
    undone_key = _next_round_to_put_back(sheet)
    return {
        "state": state,
        "terms": sheet.terms,
        "draft": draft,
        "names": player_names(sheet),
        "number": _round_number(sheet, correction.key) if correction else len(sheet.rounds) + 1,
        "call_names": {key: call_name(visit.say, call) for key, call in calls.items()},
        "call_key": call_key,
        "last_key": last_key,
        "last_result": describe_round(sheet, sheet.rounds[last_key]) if last_key else [],
        "undone_key": undone_key,
        "undone_result": describe_round(sheet, sheet.undone_rounds[undone_key]) if undone_key else [],
        "top_up_count": len(sheet.top_ups),
    }


def top_up_offer(terms: Terms, missing: int) -> int:
    """Return the top-up to offer: the starting points (100 if those are 0), or what is missing if more."""
    # A top-up of only what is missing would bring the question back in the next round.
    usual_top_up = terms.start or Terms().start
    return min(max(missing, usual_top_up), MAX_POINTS)


def _shown_draft(state: ScoreState, sheet: Sheet) -> Draft:
    return state.correction.draft if state.correction else rounds.current_draft(sheet)


def _next_round_to_put_back(sheet: Sheet) -> str | None:
    """Return the key of the earliest round that was played after the last recorded one, and undone."""
    after_last = next_number(sheet.rounds)
    return next(
        (key for key, round_ in in_order(sheet.undone_rounds).items() if round_.n >= after_last), None
    )


def _round_number(sheet: Sheet, key: str) -> int:
    """Return a round's number from 1. An undone round has the number that it would get if put back."""
    round_ = sheet.rounds.get(key) or sheet.undone_rounds[key]
    return list(in_order(sheet.rounds | {key: round_})).index(key) + 1


def _player_rows(sheet: Sheet, draft: Draft, correction: Correction | None) -> list[PlayerRow]:
    names = player_names(sheet)
    totals = standings(sheet)
    if correction:
        shortfalls = rounds.shortfalls_if_corrected(sheet, correction.key, draft)
    else:
        shortfalls = rounds.shortfalls_in_draft(sheet)
    rows = []
    for player, text in draft.put.items():
        row = PlayerRow(player, names[player], totals[player].points, text)
        if not (correction and rounds.is_left_out(draft, player)):
            try:
                row.amount = read_points(text, sheet.players[player].name)
            except Refused as refusal:
                row.problem = refusal.message
        if player in shortfalls and not row.problem:
            is_in_later_round = bool(correction and shortfalls[player].round_key != correction.key)
            row.question = _shortfall_question(sheet.terms, row, shortfalls[player], is_in_later_round)
        rows.append(row)
    return rows


def _shortfall_question(
    terms: Terms, row: PlayerRow, shortfall: Shortfall, is_in_later_round: bool
) -> ShortfallQuestion:
    """Return what to ask about a player who is short of points."""
    top_up = top_up_offer(terms, shortfall.missing)
    if is_in_later_round:
        return ShortfallQuestion(Text("score.short.later", name=row.name, points=shortfall.missing), top_up)
    if row.amount <= max(shortfall.balance, 0):
        text = Text("score.short.bonus", name=row.name, points=shortfall.missing)
        return ShortfallQuestion(text, top_up, is_for_bonus=True)
    text = Text("score.short.bet", name=row.name, held=shortfall.balance, points=row.amount)
    return ShortfallQuestion(text, top_up, all_in=shortfall.balance if shortfall.balance >= terms.boot else 0)


def _describe_conflicts(say: Wording, sheet: Sheet, correction: Correction) -> list[Text]:
    """Return a sentence for each field that another tab has corrected differently."""
    names = player_names(sheet)

    def describe_value(field: str, value: Any) -> object:
        if field == "call":
            return call_name(say, value)
        if field.startswith(AMOUNT_PREFIX):
            return value or Text("score.short.was_out")
        players = value if field == "winners" else [value]
        return [names[player] for player in players if player] or Text("score.nobody")

    sentences = []
    for field, conflict in corrections.find_conflicts(sheet, correction).items():
        title = (
            Text(_FIELD_TITLES[field]) if field in _FIELD_TITLES else names[field.removeprefix(AMOUNT_PREFIX)]
        )
        ours = describe_value(field, conflict.ours)
        theirs = describe_value(field, conflict.theirs)
        sentences.append(Text("score.clash_in", what=title, ours=ours, theirs=theirs))
    return sentences


# Filling in the draft


def set_amount(_visit: Visit, state: ScoreState, sheet: Sheet, player: str, points: str) -> Sheet | None:
    _require_in_round(state, sheet, player)
    amounts = state.correction.draft.put if state.correction else sheet.draft.put
    if not state.correction and points == str(rounds.default_amounts(sheet)[player]):
        # The default is not stored, so that it follows any change of the boot.
        return _edit_draft(state, sheet, put=table.without(amounts, player))
    return _edit_draft(state, sheet, put=amounts | {player: quoted(points)[:MAX_AMOUNT_LENGTH]})


def step_amount(visit: Visit, state: ScoreState, sheet: Sheet, player: str, boots: int) -> Sheet | None:
    """Add some boots to a player's amount, or take them away if `boots` is negative."""
    _require_in_round(state, sheet, player)
    typed = _shown_draft(state, sheet).put[player]
    points = read_points(typed.strip() or "0", sheet.players[player].name) + boots * sheet.terms.boot
    points = min(max(points, 0), MAX_POINTS)
    return set_amount(visit, state, sheet, player, str(points))


def mark_winner(_visit: Visit, state: ScoreState, sheet: Sheet, player: str, won: bool) -> Sheet | None:
    _require_in_round(state, sheet, player)
    winners = [other for other in _shown_draft(state, sheet).winners if other != player]
    if won:
        winners.append(player)
    return _edit_draft(state, sheet, winners=tuple(winners))


def choose_dealer(_visit: Visit, state: ScoreState, sheet: Sheet, dealer: str) -> Sheet | None:
    _require_in_round(state, sheet, dealer)
    return _edit_draft(state, sheet, dealer=dealer)


def choose_call(_visit: Visit, state: ScoreState, sheet: Sheet, call: str) -> Sheet | None:
    variants = sheet.variants | sheet.undone_variants
    if call not in variants:
        raise Refused("changed")
    return _edit_draft(state, sheet, call=variants[call].call)


def choose_trail(_visit: Visit, state: ScoreState, sheet: Sheet, trail: str) -> Sheet | None:
    if trail:
        _require_in_round(state, sheet, trail)
    return _edit_draft(state, sheet, trail=trail, trails_shown=())


def top_up_one(
    visit: Visit, state: ScoreState, sheet: Sheet, player: str, points: Points, after: int
) -> Sheet:
    """Top up one player. `after` is how many top-ups the page knew of, so that two tabs don't both do it."""
    _require_in_round(state, sheet, player)
    if after != len(sheet.top_ups):
        raise Refused("other_top_up")
    return table.top_up(sheet, new_key(visit), points, [player])


def sit_out(_visit: Visit, state: ScoreState, sheet: Sheet, player: str) -> Sheet | None:
    """Take a player out of the round that is shown, with whatever was entered for them."""
    _require_in_round(state, sheet, player)
    if not state.correction:
        return table.set_status(rounds.leave_out(sheet, player), player, "out")
    draft = state.correction.draft
    rest = table.without_player(draft, player)
    return _edit_draft(state, sheet, put=draft.put | {player: ""}, winners=rest.winners, trail=rest.trail)


def _edit_draft(state: ScoreState, sheet: Sheet, **changes: object) -> Sheet | None:
    """Change fields of the draft that is shown, and return the sheet if it must be stored.

    A correction stays in its tab until it is saved, so that it leaves a half-entered round alone.
    """
    if state.correction:
        state.correction = replace(state.correction, draft=replace(state.correction.draft, **changes))
        return None
    if state.missed_round:
        state.is_draft_stale = True
    return replace(sheet, draft=replace(sheet.draft, **changes))


def _require_in_round(state: ScoreState, sheet: Sheet, player: str) -> None:
    if player not in _shown_draft(state, sheet).put:
        raise Refused("changed")


# Finishing with the draft


def record_round(visit: Visit, state: ScoreState, sheet: Sheet, number: int) -> Sheet | None:
    """Record the round that the page showed as `number`. If the sheet has moved on since, ask the host."""
    if number != len(sheet.rounds) + 1 or state.missed_entry:
        state.is_draft_stale = rounds.has_entries(sheet)
        if state.is_draft_stale:
            return None
        if number <= len(sheet.rounds):
            raise Refused("recorded", number=number)
        raise Refused("changed")
    state.is_draft_stale = False
    _refuse_shortfalls(sheet, rounds.shortfalls_in_draft(sheet))
    return rounds.record_round(sheet, new_key(visit))


def clear_draft(visit: Visit, state: ScoreState, sheet: Sheet) -> Sheet:
    if state.missed_entry and rounds.has_entries(sheet):
        raise Refused("changed")
    state.is_draft_stale = False
    leave_form(visit)
    return replace(sheet, draft=Draft(call=sheet.draft.call))


def start_correction(_visit: Visit, state: ScoreState, sheet: Sheet, key: str) -> None:
    if key not in sheet.rounds:
        raise Refused("changed")
    state.correction = corrections.start_correction(sheet, key)


def save_correction(
    _visit: Visit, state: ScoreState, sheet: Sheet, keep_ours: bool | None = None
) -> Sheet | None:
    """Save the correction. If it conflicts with another tab's, wait for the host's answer in `keep_ours`."""
    if not state.correction:
        return None
    if keep_ours is None and corrections.find_conflicts(sheet, state.correction):
        return None
    state.correction = corrections.merge(sheet, state.correction, keep_ours=bool(keep_ours))
    corrected = rounds.correct_round(sheet, state.correction.key, state.correction.draft)
    _refuse_shortfalls(sheet, new_shortfalls(sheet, corrected))
    state.correction = None
    return corrected


def _refuse_shortfalls(sheet: Sheet, shortfalls: Mapping[str, Shortfall]) -> None:
    if shortfalls:
        raise Refused("short", names=[player_names(sheet)[player] for player in shortfalls])


HANDLERS: dict[str, Handler[ScoreState]] = {
    "put": with_sheet(set_amount),
    "step": with_sheet(step_amount),
    "winner": with_sheet(mark_winner),
    "dealer": with_sheet(choose_dealer),
    "call": with_sheet(choose_call),
    "trail": with_sheet(choose_trail),
    "top_up_one": with_sheet(top_up_one),
    "sit_out": with_sheet(sit_out),
    "record": with_sheet(record_round),
    "start_again": with_sheet(clear_draft),
    "correct": with_sheet(start_correction),
    "save_correction": with_sheet(save_correction),
}
