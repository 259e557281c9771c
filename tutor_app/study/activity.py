"""The lesson steps that are done by tapping: what a tap does, and how each is drawn."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.betting.round import Round
from teenpatti.cards import Hand, Suit
from teenpatti_course.language.explain import hand_name
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.activities import (
    DEALING_ORDER,
    LEARNER,
    LETTER_RANKS,
    PLAYER_NAMES,
    Activity,
    FirstDeal,
    MeetThePack,
    RealRound,
)
from teenpatti_course.learning.course import Step
from teenpatti_course.learning.study import Study, Task
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import Playback, animate_round
from tutor_app.felt.scene import Scene, show_amount_field, show_moves
from tutor_app.study.outcome import OutcomeBox


class _ShownHand(NamedTuple):
    """A player's hand at the end of the real round."""

    player: Text
    cards: Hand
    name: Text
    has_won: bool


def tap_activity(visit: Visit, study: Study, step: Step, tap: str, moment: int | None) -> Text | None:
    """Count a tap, or return what is wrong with it. A tap meant for an earlier moment is ignored."""
    task = study.task
    if moment not in (None, _moment(task)):
        return None
    activity = _activity(study, step)
    if activity.is_over:
        if tap == "again":
            study.play_again(visit.seed)
        return None
    if objection := activity.objection(tap):
        return objection
    study.keep_picks([*task.picks, tap])
    if _activity(study, step).is_over:
        task.given = tap
        study.complete_task()
    return None


def show_activity(visit: Visit, study: Study, step: Step, problem: Text | None, playback: Playback) -> Markup:
    activity = _activity(study, step)
    values: dict[str, object] = {}
    match activity:
        case MeetThePack():
            values = {"suits": list(Suit), "letter_ranks": LETTER_RANKS}
        case FirstDeal():
            values = {"seats": DEALING_ORDER}
        case RealRound():
            values = _round_values(visit, activity, _moment(study.task), playback)
    return render(
        f"study/activities/{step.activity}",
        visit,
        task=study.task,
        activity=activity,
        moment=_moment(study.task),
        introduction=study.introduction,
        outcome=OutcomeBox("right" if activity.is_over else "", problem),
        **values,
    )


def _activity(study: Study, step: Step) -> Activity:
    return step.activity_after(study.task.picks, study.task.seed, study.task_rules)


def _moment(task: Task) -> int:
    """Return a number that changes with each tap that counts, so that a late second tap can be told apart."""
    return task.seed + len(task.picks)


def _round_values(visit: Visit, activity: RealRound, moment: int, playback: Playback) -> dict[str, object]:
    """Return the real round's template values: the table and its controls, or every hand once it is over."""
    round_ = activity.round
    scene = Scene(visit, PLAYER_NAMES, dealer=len(PLAYER_NAMES) - 1)
    animate_round(playback, scene, round_, LEARNER, str(activity.seed), layout="task")
    if activity.is_over:
        return {"hands": _shown_hands(round_)}
    view = round_.view(LEARNER)
    return {
        "scene": scene.whole(view),
        "moves": show_moves(visit, view, moment),
        "amount_field": show_amount_field(visit, view, moment, "move", min_amounts=3),
    }


def _shown_hands(round_: Round) -> list[_ShownHand]:
    return [
        _ShownHand(PLAYER_NAMES[seat], hand, hand_name(round_.setup.evaluate(hand)), seat in round_.winners)
        for seat, hand in enumerate(round_.hands)
    ]
