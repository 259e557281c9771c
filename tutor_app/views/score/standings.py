"""The Standings tab: each player's total, their chart, and every round so far."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.scoring.record import Sheet, in_order
from teenpatti_course.scoring.totals import Standing, round_gains, running_gains, standings
from tutor_app.charts.lines import totals_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, NumberCell, show_figures
from tutor_app.views.score.narration import call_name, describe_round, player_names
from tutor_app.views.score.state import ScoreState


class RoundSummary(NamedTuple):
    key: str
    number: int
    variant: str
    result: list[Text]


def show_standings(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    say = visit.say
    totals = standings(sheet)
    rounds = [
        RoundSummary(key, number, call_name(say, round_.call), describe_round(sheet, round_))
        for number, (key, round_) in enumerate(in_order(sheet.rounds).items(), 1)
    ]
    undone_rounds = in_order(sheet.undone_rounds)
    return render(
        "score/standings",
        visit,
        state=state,
        table=show_figures(visit, _standings_table(say, sheet, totals)),
        headline=_headline(sheet, totals),
        points_held=sum(standing.points for standing in totals.values()),
        points_given=sum(standing.given for standing in totals.values()),
        chart=_chart(say, sheet),
        rounds_table=show_figures(visit, _rounds_table(say, sheet), folded=True),
        rounds=rounds,
        undone_results={key: describe_round(sheet, round_) for key, round_ in undone_rounds.items()},
    )


def _headline(sheet: Sheet, totals: dict[str, Standing]) -> Text:
    best_gain = max(standing.gain for standing in totals.values())
    if best_gain == 0:
        return Text("score.all_level", number=len(sheet.rounds))
    names = player_names(sheet)
    leaders = [names[player] for player, standing in totals.items() if standing.place == 1]
    return Text("score.on_top", number=len(sheet.rounds), names=leaders, points=best_gain)


def _standings_table(say: Wording, sheet: Sheet, totals: dict[str, Standing]) -> FigureTable:
    names = player_names(sheet)
    rows = [
        [names[player], standing.place, standing.points, _signed_figure(say, standing.gain)]
        for player, standing in totals.items()
    ]
    return FigureTable("standings", _headings("player", "place", "points", "gain"), rows)


def _signed_figure(say: Wording, gain: int) -> NumberCell:
    size = say.show(abs(gain))
    if gain == 0:
        return NumberCell(size, gain)
    sign = "+" if gain > 0 else "\N{MINUS SIGN}"
    return NumberCell(sign + size, gain)


def _chart(say: Wording, sheet: Sheet) -> Markup:
    names = player_names(sheet)
    lines = {names[player]: history for player, history in running_gains(sheet).items()}
    x_title, y_title = map(say, _headings("round", "gain"))
    return totals_chart(say, "score", say("score.by_round"), lines, x_title, y_title)


def _rounds_table(say: Wording, sheet: Sheet) -> FigureTable:
    names = player_names(sheet)
    rows = []
    for number, round_ in enumerate(in_order(sheet.rounds).values(), 1):
        winners = ", ".join(names[player] for player in round_.winners)
        pot = sum(round_.put.values())
        gains = round_gains(round_)
        gain_cells = [gains.get(player, "") for player in names]
        rows.append([number, names[round_.dealer], call_name(say, round_.call), winners, pot, *gain_cells])
    columns = [*_headings("round", "dealer", "variant", "winner", "pot"), *names.values()]
    return FigureTable("rounds", columns, rows)


def _headings(*names: str) -> list[Text]:
    return [Text(f"score.column.{name}") for name in names]
