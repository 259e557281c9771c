"""The Standings tab: each player's total, their chart, and every round and count so far."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.scoring.record import Count, Sheet, in_order
from teenpatti_course.scoring.totals import Standing, Step, running_gains, standings, steps
from tutor_app.charts.lines import totals_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, NumberCell, show_figures
from tutor_app.views.score.narration import (
    call_name,
    describe_count,
    describe_difference,
    describe_round,
    player_names,
    signed,
)
from tutor_app.views.score.sharing import show_send_standings
from tutor_app.views.score.state import ScoreState


class StepSummary(NamedTuple):
    key: str
    number: int
    is_count: bool
    result: list[Text]
    variant: str = ""


def show_standings(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    say = visit.say
    totals = standings(sheet)
    history = list(steps(sheet))
    headline = _headline(sheet, totals, history[-1]) if history else None
    undone_rounds = in_order(sheet.undone_rounds)
    undone_counts = in_order(sheet.undone_counts)
    return render(
        "score/standings",
        visit,
        state=state,
        table=show_figures(visit, _standings_table(say, sheet, totals)),
        headline=headline,
        points_held=sum(standing.points for standing in totals.values()),
        points_given=sum(standing.given for standing in totals.values()),
        difference=describe_difference(sum(standing.gain for standing in totals.values())),
        send=show_send_standings(visit, sheet, headline) if headline else None,
        has_counts=bool(sheet.counts),
        chart=_chart(say, sheet),
        rounds_table=show_figures(visit, _history_table(say, sheet, history), folded=True),
        history=_summaries(say, sheet, history),
        undone_rounds={key: describe_round(sheet, round_) for key, round_ in undone_rounds.items()},
        undone_counts={key: describe_count(sheet, count) for key, count in undone_counts.items()},
    )


def _headline(sheet: Sheet, totals: dict[str, Standing], last: Step) -> Text:
    prefix = "score.count" if isinstance(last.entry, Count) else "score"
    gains = {standing.gain for standing in totals.values()}
    if len(gains) == 1:
        return Text(f"{prefix}.all_level", number=last.number)
    names = player_names(sheet)
    leaders = [names[player] for player, standing in totals.items() if standing.place == 1]
    if max(gains) <= 0:  # chips are missing
        return Text("score.count.on_top_without_gain", names=leaders)
    return Text(f"{prefix}.on_top", number=last.number, names=leaders, points=max(gains))


def _summaries(say: Wording, sheet: Sheet, history: list[Step]) -> list[StepSummary]:
    summaries = []
    difference = 0
    for key, entry, number, gains in history:
        if isinstance(entry, Count):
            difference += sum(gains.values())
            result = [describe_count(sheet, entry), *describe_difference(difference)]
            summaries.append(StepSummary(key, number, True, result))
        else:
            result = describe_round(sheet, entry)
            summaries.append(StepSummary(key, number, False, result, call_name(say, entry.call)))
    return summaries


def _standings_table(say: Wording, sheet: Sheet, totals: dict[str, Standing]) -> FigureTable:
    names = player_names(sheet)
    rows: list[list[object]] = [
        [names[player], standing.place, standing.points, _signed_figure(say, standing.gain)]
        for player, standing in totals.items()
    ]
    if difference := sum(standing.gain for standing in totals.values()):
        rows.append([Text("score.column.difference"), "", "", _signed_figure(say, difference)])
    return FigureTable("standings", _headings("player", "place", "points", "gain"), rows)


def _signed_figure(say: Wording, gain: int) -> NumberCell:
    return NumberCell(signed(say, gain), gain)


def _chart(say: Wording, sheet: Sheet) -> Markup:
    names = player_names(sheet)
    lines = {names[player]: history for player, history in running_gains(sheet).items()}
    x_title, y_title = map(say, _headings("step" if sheet.counts else "round", "gain"))
    title = say("score.count.chart" if sheet.counts else "score.by_round")
    return totals_chart(say, "score", title, lines, x_title, y_title)


def _history_table(say: Wording, sheet: Sheet, history: list[Step]) -> FigureTable:
    """Return what each player won or lost at each step. With counts, a last column has each row's sum."""
    names = player_names(sheet)
    columns = [*_headings("round", "dealer", "variant", "winner", "pot"), *names.values()]
    if sheet.counts:
        columns += _headings("difference")
    rows = []
    for step in history:
        row = [*_step_cells(say, sheet, step), *(step.gains.get(player, "") for player in names)]
        if sheet.counts:
            row.append(sum(step.gains.values()))
        rows.append(row)
    return FigureTable("rounds", columns, rows)


def _step_cells(say: Wording, sheet: Sheet, step: Step) -> list[object]:
    """Return a round's number, dealer, variant, winners and pot. A count has only its number."""
    entry = step.entry
    if isinstance(entry, Count):
        return [Text("score.count.number", number=step.number), "", "", "", ""]
    names = player_names(sheet)
    winners = ", ".join(names[player] for player in entry.winners)
    return [step.number, names[entry.dealer], call_name(say, entry.call), winners, sum(entry.put.values())]


def _headings(*names: str) -> list[Text]:
    return [Text(f"score.column.{name}") for name in names]
