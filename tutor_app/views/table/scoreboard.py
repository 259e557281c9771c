"""The end of a game."""

from markupsafe import Markup

from teenpatti.betting.game import Game
from teenpatti_course.language.narration import table_names
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import LEARNER, Practice
from teenpatti_course.practice.review_words import (
    tell_ending,
    tell_habit_count,
    tell_judgement,
    tell_luck,
    tell_story,
)
from teenpatti_course.practice.summary import LESSON_FOR, Summary, summarise
from tutor_app.charts.lines import totals_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, show_figures
from tutor_app.views.table.points import columns, signed


def show_scoreboard(visit: Visit, practice: Practice) -> Markup:
    game = practice.game
    summary = summarise(practice)
    say = visit.say
    names = table_names(len(game.points))
    ranked = sorted(range(len(names)), key=lambda player: -game.points[player])
    rows = [
        [names[player], game.points[player], signed(game.points[player] - game.scores[0][0])]
        for player in ranked
    ]
    series = {say(name): [row[player] for row in game.scores] for player, name in enumerate(names)}
    by_round = FigureTable(
        "points-by-round", [*columns("round"), *names], [[n, *row] for n, row in enumerate(game.scores)]
    )
    if game.winners != (LEARNER,):
        winners = [names[player] for player in game.winners]
        result = Text("table.winner", n=len(winners), players=winners)
    elif summary.story in ("lucky_gain", "reckless_gain") and not summary.unreviewed:
        result = Text(f"review.win.{summary.story}")
    else:
        result = Text("table.you_win")
    return render(
        "table/scoreboard",
        visit,
        result=result,
        ending=[_tell_points(game), *tell_ending(game)],
        story=tell_story(summary),
        review=_show_review(visit, summary) if summary.rounds else None,
        standings=show_figures(visit, FigureTable("scoreboard", columns("player points change"), rows)),
        chart=totals_chart(say, "points", say("table.by_round"), series, *map(say, columns("round points"))),
        by_round=show_figures(visit, by_round, folded=True),
    )


def _tell_points(game: Game) -> Text:
    return Text("review.ending.points", n=game.points[LEARNER], start=game.scores[0][LEARNER])


def _show_review(visit: Visit, summary: Summary) -> Markup:
    slips = summary.slips
    habit = summary.habit
    marks = {"sound": summary.sound, "close": slips.close, "risky": slips.risky, "costly": slips.costly}
    return render(
        "table/scoreboard_review",
        visit,
        habit=habit,
        habit_count=tell_habit_count(summary.habits[habit]) if habit else None,
        lesson=LESSON_FOR[habit] if habit else None,
        marks=marks,
        moves=sum(marks.values()),
        judgement=tell_judgement(summary),
        luck=tell_luck(summary),
    )
