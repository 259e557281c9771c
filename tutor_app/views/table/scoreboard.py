"""The screen at the end of a game: the result, the standings, and the review of the learner's play."""

from collections.abc import Sequence

from markupsafe import Markup

from teenpatti.betting.game import Game
from teenpatti_course.language.narration import table_names
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import LEARNER, Practice
from teenpatti_course.practice.review_words import (
    describe_ending,
    describe_habit_count,
    describe_judgement,
    describe_luck,
    describe_story,
)
from teenpatti_course.practice.summary import LESSON_FOR, Summary, summarise
from tutor_app.charts.lines import totals_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, show_figures
from tutor_app.views.table.common import column_headings, signed_points


def show_scoreboard(visit: Visit, practice: Practice) -> Markup:
    game = practice.game
    summary = summarise(practice)
    names = table_names(len(game.points))
    final_points = Text("review.ending.points", n=game.points[LEARNER], start=game.scores[0][LEARNER])
    return render(
        "table/scoreboard",
        visit,
        result=_result(game, summary, names),
        ending=[final_points, *describe_ending(game)],
        story=describe_story(summary),
        review=_show_game_review(visit, summary) if summary.rounds else None,
        standings=show_figures(visit, _standings_table(game, names)),
        chart=_points_chart(visit, game, names),
        by_round=show_figures(visit, _points_by_round_table(game, names), folded=True),
    )


def _result(game: Game, summary: Summary, names: Sequence[Text]) -> Text:
    """Return who won. A learner who won despite poor play is told so."""
    if game.winners != (LEARNER,):
        winners = [names[player] for player in game.winners]
        return Text("table.winner", n=len(winners), players=winners)
    if summary.story in ("lucky_gain", "reckless_gain") and not summary.unreviewed:
        return Text(f"review.win.{summary.story}")
    return Text("table.you_win")


def _standings_table(game: Game, names: Sequence[Text]) -> FigureTable:
    starting_points = game.scores[0][0]
    richest_first = sorted(range(len(names)), key=lambda player: -game.points[player])
    rows = [
        [names[player], game.points[player], signed_points(game.points[player] - starting_points)]
        for player in richest_first
    ]
    return FigureTable("scoreboard", column_headings("player", "points", "change"), rows)


def _points_by_round_table(game: Game, names: Sequence[Text]) -> FigureTable:
    rows = [[number, *points] for number, points in enumerate(game.scores)]
    return FigureTable("points-by-round", [*column_headings("round"), *names], rows)


def _points_chart(visit: Visit, game: Game, names: Sequence[Text]) -> Markup:
    say = visit.say
    series = {}
    for player, name in enumerate(names):
        series[say(name)] = [points[player] for points in game.scores]
    x_title, y_title = column_headings("round", "points")
    return totals_chart(say, "points", say("table.by_round"), series, say(x_title), say(y_title))


def _show_game_review(visit: Visit, summary: Summary) -> Markup:
    mistakes = summary.mistakes
    habit = summary.habit
    marks = {
        "sound": summary.sound,
        "close": mistakes.close,
        "risky": mistakes.risky,
        "costly": mistakes.costly,
    }
    return render(
        "table/game_review",
        visit,
        habit=habit,
        habit_count=describe_habit_count(summary.habits[habit]) if habit else None,
        lesson=LESSON_FOR[habit] if habit else None,
        marks=marks,
        moves=sum(marks.values()),
        judgement=describe_judgement(summary),
        luck=describe_luck(summary),
    )
