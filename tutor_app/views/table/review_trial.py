"""Playing on from a decision, and how that compares with the real round."""

from markupsafe import Markup

from teenpatti_course.language.wording import Text
from teenpatti_course.practice.game import Practice
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import Playback
from tutor_app.felt.scene import show_moves
from tutor_app.views.table.narration import game_scene, move_table, told_lately
from tutor_app.views.table.points import signed
from tutor_app.views.table.review_decisions import show_decisions, told_decision


def show_trial(
    visit: Visit, real: Practice, now: Practice, playback: Playback, step: int, refused: Text | None
) -> Markup:
    """`now` shares its first `step` moves with the `real` round."""
    view = now.round.view(now.seat or 0)
    is_over = now.round.turn is None
    tried = list(now.decisions(since=step))
    last_time = None if tried else next(real.decisions(since=step), None)
    move_table(visit, now, playback)
    return render(
        "table/review_trial",
        visit,
        stage=f"trial-{step}-{'over' if is_over else 'on'}",
        scene=game_scene(visit, now.game, view),
        latest=told_lately(now),
        refused=refused,
        moves=None if is_over else show_moves(visit, view, now.moment, event="trial_move"),
        last_time=last_time and told_decision(real, last_time),
        ended=_compared(real, now) if is_over else None,
        decisions=show_decisions(visit, now, tried, can_try=False) if tried else None,
    )


def _compared(real: Practice, tried: Practice) -> Text:
    return Text("review.trial.ended", tried=signed(tried.change).shown, real=signed(real.change).shown)
