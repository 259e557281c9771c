"""The practice table's page: the choice of screen, and the set-up screen."""

from markupsafe import Markup

from teenpatti.betting.game import Game
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import LEARNER, Practice
from tutor_app.controls.numbers import number_field
from tutor_app.controls.rule_fields import rule_fields
from tutor_app.controls.variant_chooser import variant_field
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.views.table.handlers import HANDLERS, TableState, chosen_game, saved_game, typing_errors
from tutor_app.views.table.play import lost_side_show, show_lost_side_show, show_play
from tutor_app.views.table.review import show_replay, show_review, show_trial
from tutor_app.views.table.scoreboard import show_scoreboard


def show(visit: Visit, state: TableState) -> Markup:
    """Return the screen that fits the saved game and this tab's state."""
    practice = saved_game(visit)
    if visit.request.id is None:  # the browser has not yet sent its saved game
        return render("layout/waiting", visit)
    if practice is None or state.setting_up:
        state.replaces = practice.game.seed if practice else None
        in_progress = practice.game if practice and not practice.game.is_over else None
        return _show_setup(visit, in_progress)
    if practice.game.is_over:
        return show_scoreboard(visit, practice)
    if practice.round.turn is not None:
        return show_play(visit, practice, state.playback, state.refused)
    return _show_finished_round(visit, state, practice)


def _show_finished_round(visit: Visit, state: TableState, practice: Practice) -> Markup:
    loss = lost_side_show(practice)
    if loss and not state.past_side_show:
        return show_lost_side_show(visit, practice, state.playback, loss)
    if state.trial:
        tried = state.trial.apply_to(practice)
        if tried:
            return show_trial(visit, practice, tried, state.playback, state.trial.step, state.refused)
    if state.replay_step is not None:
        return show_replay(visit, practice, state.replay_step)
    return show_review(visit, practice, state.playback)


def _describe_settings(game: Game) -> Text:
    variant = Text(f"variant.{variant_id(game.variant)}")
    points = game.scores[0]
    return Text("table.summary", seats=len(points), points=points[0], variant=variant, rounds=game.rounds)


def _describe_progress(game: Game) -> list[Text]:
    return [_describe_settings(game), Text("setup.reached", round=game.played + 1, n=game.points[LEARNER])]


def _show_setup(visit: Visit, in_progress: Game | None) -> Markup:
    game = chosen_game(visit, seed=0)
    return render(
        "table/setup",
        visit,
        summary=_describe_settings(game),
        typing_errors=typing_errors(visit),
        in_progress=_describe_progress(in_progress) if in_progress else None,
        seats=len(game.points),
        variant_field=variant_field(visit, game.variant),
        points_field=number_field(visit, "points", game.points[0]),
        rounds_field=number_field(visit, "rounds", game.rounds),
        rule_fields=rule_fields(visit),
    )


PAGE = Page(TableState, show, HANDLERS, reads=("game", "table"))
