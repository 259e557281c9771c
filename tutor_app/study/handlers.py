"""What each tap does to the task in hand. An event names its task, so a second tap can't land on the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from teenpatti.betting.legality import refusal
from teenpatti_course.classroom.mode import CLASSROOM_TOPICS
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.narration import move_for
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.answers import UnreadableAnswer, read_answer
from teenpatti_course.learning.picking import after_pick, is_whole
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.questions.marking import Question
from tutor_app.exchange.links import one_card
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State, this_reply
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import Playback
from tutor_app.study.activity import tap_activity
from tutor_app.study.progress import store_progress, stored_progress

Advance = Callable[[Visit, Study], None]  # sets the next task


@dataclass
class StudyState(State):
    task: Task | None = None  # None until the browser has arrived
    playback: Playback = field(default_factory=Playback)
    nudge: Text | None = this_reply(None)  # for a tap that was no answer


def resume(visit: Visit, state: StudyState) -> Study:
    study = Study(visit.rules, stored_progress(visit) or Progress(), state.task or Task(seed=0))
    if visit.in_classroom:
        study.topics = CLASSROOM_TOPICS
    return study


@contextmanager
def studying(visit: Visit, state: StudyState) -> Iterator[Study]:
    """Keeps whatever is done to the task and the progress."""
    study = resume(visit, state)
    state.nudge = None
    yield study
    state.task = study.task
    store_progress(visit, study.progress)


def study_to_show(visit: Visit, state: StudyState) -> Study:
    """Taps land on the task as it was shown, so it follows a change of rules only after them."""
    study = resume(visit, state)
    if state.task:
        study.follow_rules()
        state.task = study.task
        store_progress(visit, study.progress)
    return study


def study_handlers(advance: Advance) -> dict[str, Handler[StudyState]]:
    def arrive(visit: Visit, state: StudyState) -> None:
        if state.task is None:
            with studying(visit, state) as study:
                advance(visit, study)

    def go_on(visit: Visit, state: StudyState, task: int | None = None) -> None:
        if state.task and task in (None, state.task.seed):
            with studying(visit, state) as study:
                advance(visit, study)

    return {
        "arrive": arrive,
        "next": go_on,
        "answer": answer,
        "hint": hint,
        "pick": pick,
        "hand_in": hand_in,
        "card": pick_card,
        "move": play_move,
    }


def answer(visit: Visit, state: StudyState, given: str, task: int | None = None) -> None:
    with studying(visit, state) as study:
        if question := _unanswered(study, task):
            _mark(state, study, question, given)


def hint(visit: Visit, state: StudyState, task: int | None = None) -> None:
    with studying(visit, state) as study:
        if _unanswered(study, task):
            study.take_hint()


def pick(visit: Visit, state: StudyState, pick: str, task: int | None = None) -> None:
    with studying(visit, state) as study:
        question = _unanswered(study, task)
        if question and question.puzzle.form != "build":
            _pick(state, study, question, pick)


def hand_in(visit: Visit, state: StudyState, task: int | None = None) -> None:
    with studying(visit, state) as study:
        question = _unanswered(study, task)
        if question and question.puzzle.form in ("cards", "chips"):
            if study.task.picks:
                _mark(state, study, question, " ".join(study.task.picks))
            else:
                state.nudge = Text(f"touch.no_{question.puzzle.form}")


def pick_card(visit: Visit, state: StudyState, card: str) -> None:
    with studying(visit, state) as study:
        question = _unanswered(study, None)
        if question and question.puzzle.form == "build":
            if one_card(card) in question.hands[0]:
                state.nudge = Text("task.already_out")
            else:
                _pick(state, study, question, card)


def play_move(visit: Visit, state: StudyState, move: str, moment: int | None = None) -> None:
    with studying(visit, state) as study:
        step = study.step
        if step and step.activity:
            state.nudge = tap_activity(visit, study, step, move, moment)
        if not (step and step.move and _is_open(study.task, moment)):
            return
        if move == step.move:
            study.task.given = move
            study.tick_off()
            return
        position = step.round(study.task_rules).position
        if why_not := refusal(position, *move_for(move, position, 0)):
            state.nudge = explain_error(why_not)
        else:
            state.nudge = Text("task.try_instead", move=Text(f"move.{step.move}"))


def _is_open(task: Task, named: int | None) -> bool:
    return task.given is None and named in (None, task.seed)


def _unanswered(study: Study, named: int | None) -> Question | None:
    return study.question if _is_open(study.task, named) else None


def _pick(state: StudyState, study: Study, question: Question, pick: str) -> None:
    study.keep_picks(picks := after_pick(question, study.task.picks, pick))
    if is_whole(question, picks):
        _mark(state, study, question, " ".join(picks))


def _mark(state: StudyState, study: Study, question: Question, given: str) -> None:
    try:
        study.record(given, read_answer(question, given))
    except UnreadableAnswer as why:
        state.nudge = why.message
