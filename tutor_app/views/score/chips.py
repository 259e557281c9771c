"""The screen for counting the chips, and its handlers."""

from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from teenpatti_course.language.wording import Text
from teenpatti_course.scoring import counts
from teenpatti_course.scoring.record import Refused, Sheet, in_order, latest_key, next_number
from teenpatti_course.scoring.rounds import has_entries
from teenpatti_course.scoring.totals import count_difference, standings
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.narration import describe_count, describe_difference, describe_sum, player_names
from tutor_app.views.score.state import ScoreState, new_key, with_sheet


class CountField(NamedTuple):
    player: str
    name: str
    typed: str
    problem: Text | None  # why what was typed can't be used
    points_if_empty: int | None  # for someone who has left, and needn't be counted


def show_chips(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    fields = _count_fields(sheet)
    tally = counts.tally(sheet)
    problems = [field.problem for field in fields if field.problem]
    last_key = latest_key(sheet.counts)
    undone_key = _next_count_to_put_back(sheet)
    return render(
        "score/chips",
        visit,
        state=state,
        ends=sheet.terms.ends,
        obstacle=_why_not_countable(sheet),
        is_away_from_round=has_entries(sheet) and sheet.mode != "chips",
        fields=fields,
        tally=tally,
        is_field_refused=state.problem in problems,
        verdict=[] if problems else describe_sum(tally.difference),
        number=len(sheet.counts) + 1,
        has_entries=bool(sheet.count_draft),
        last_key=last_key,
        last_result=describe_count(sheet, sheet.counts[last_key]) if last_key else None,
        undone_key=undone_key,
        undone_result=describe_count(sheet, sheet.undone_counts[undone_key]) if undone_key else None,
    )


def _count_fields(sheet: Sheet) -> list[CountField]:
    """Return a field for each player in dealing order, with those who have left at the end."""
    totals = standings(sheet)
    fields = []
    for player, name in player_names(sheet).items():
        typed = sheet.count_draft[player].text if player in sheet.count_draft else ""
        points_if_empty = totals[player].points if sheet.players[player].status == "left" else None
        fields.append(CountField(player, name, typed, _field_problem(sheet, player), points_if_empty))
    return sorted(fields, key=lambda field: field.points_if_empty is not None)


def _field_problem(sheet: Sheet, player: str) -> Text | None:
    try:
        counts.read_count(sheet, player)
    except Refused as refusal:
        return refusal.message
    return None


def _why_not_countable(sheet: Sheet) -> Text | None:
    try:
        counts.require_countable(sheet)
    except Refused as refusal:
        return refusal.message
    return None


def _next_count_to_put_back(sheet: Sheet) -> str | None:
    """Return the key of the earliest count that was made after the last recorded one, and undone."""
    after_last = next_number(sheet.counts)
    return next((key for key, count in in_order(sheet.undone_counts).items() if count.n >= after_last), None)


def type_count(_visit: Visit, _state: ScoreState, sheet: Sheet, player: str, points: str) -> Sheet:
    if player not in sheet.players:
        raise Refused("changed")
    return counts.type_count(sheet, player, points)


def clear_count(_visit: Visit, state: ScoreState, sheet: Sheet) -> Sheet:
    if state.missed_entry:
        raise Refused("changed")
    return replace(sheet, count_draft={})


def record_count(
    visit: Visit, state: ScoreState, sheet: Sheet, number: int, agreed_difference: int | None = None
) -> Sheet | None:
    """Record the count that the page showed as `number`, or first ask the host about any doubts.

    Their answer gives the difference that they saw, so that it can't let a different one through.
    """
    if number <= len(sheet.counts):
        raise Refused("count_recorded", number=number)
    if state.missed_entry:
        raise Refused("changed")
    recorded = counts.record_count(sheet, new_key(visit))
    doubts = _doubts(sheet)
    if doubts and agreed_difference != count_difference(recorded):
        state.count_doubts = doubts
        return None
    visit.address.update({"view": "standings"})
    return recorded


def _doubts(sheet: Sheet) -> list[Text]:
    """Return the reasons to count again. A difference that is already on the sheet isn't one."""
    doubts = []
    if outdated := counts.outdated_counts(sheet):
        names = [name for player, name in player_names(sheet).items() if player in outdated]
        doubts.append(Text("score.count.outdated", names=names))
    difference = counts.tally(sheet).difference
    known_difference = count_difference(sheet)
    if difference not in (0, known_difference):
        doubts += describe_difference(difference)
        if difference > max(known_difference, 0):
            doubts.append(Text("score.count.unwritten_top_up"))
    return doubts


HANDLERS: dict[str, Handler[ScoreState]] = {
    "count": with_sheet(type_count),
    "clear_count": with_sheet(clear_count),
    "record_count": with_sheet(record_count),
}
