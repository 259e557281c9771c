"""The standings, their chart, and every round so far."""

from markupsafe import Markup

from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.scoring.record import Sheet, in_order
from teenpatti_course.scoring.totals import gains, running_gains, standings
from tutor_app.charts.lines import totals_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import Figure, FigureTable, show_figures
from tutor_app.views.score.narration import call_name, names_of, story
from tutor_app.views.score.state import ScoreState


def show_standings(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    say = visit.say
    names = names_of(sheet)
    totals = standings(sheet)
    table = FigureTable(
        "standings",
        _headings("player", "place", "points", "gain"),
        [[names[key], each.place, each.points, _signed(say, each.gain)] for key, each in totals.items()],
    )
    lines = {names[key]: line for key, line in running_gains(sheet).items()}
    across, up = map(say, _headings("round", "gain"))
    return render(
        "score/standings",
        visit,
        state=state,
        table=show_figures(visit, table),
        headline=_headline(sheet),
        held=sum(each.points for each in totals.values()),
        given=sum(each.given for each in totals.values()),
        chart=totals_chart(say, "score", say("score.by_round"), lines, across, up),
        by_round=show_figures(visit, _by_round(visit, sheet), folded=True),
        rounds=[
            (key, number, call_name(say, played.call), story(sheet, played))
            for number, (key, played) in enumerate(in_order(sheet.rounds).items(), 1)
        ],
        undone={key: story(sheet, played) for key, played in in_order(sheet.undone_rounds).items()},
    )


def _headline(sheet: Sheet) -> Text:
    leaders = {key: each.gain for key, each in standings(sheet).items() if each.place == 1}
    if not (points := max(leaders.values())):
        return Text("score.all_level", number=len(sheet.rounds))
    names = [names_of(sheet)[key] for key in leaders]
    return Text("score.on_top", number=len(sheet.rounds), names=names, points=points)


def _signed(say: Wording, gain: int) -> Figure:
    sign = "+" if gain > 0 else "\N{MINUS SIGN}" if gain else ""
    return Figure(sign + say.show(abs(gain)), gain)


def _by_round(visit: Visit, sheet: Sheet) -> FigureTable:
    names = names_of(sheet)
    seats = in_order(sheet.players)
    rows = []
    for number, played in enumerate(in_order(sheet.rounds).values(), 1):
        winners = ", ".join(names[key] for key in played.winners)
        moved = gains(played)
        about = [number, names[played.dealer], call_name(visit.say, played.call), winners]
        rows.append([*about, sum(played.put.values()), *(moved.get(key, "") for key in seats)])
    columns = [*_headings("round", "dealer", "variant", "winner", "pot"), *(names[key] for key in seats)]
    return FigureTable("rounds", columns, rows)


def _headings(*names: str) -> list[Text]:
    return [Text(f"score.column.{name}") for name in names]
