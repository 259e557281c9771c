"""What each tap does to a pupil's attempt. Answers, marks and hints go straight into the browser's record."""

from typing import NamedTuple

from teenpatti_course.classroom.homework import MAX_QUESTIONS
from teenpatti_course.classroom.marked_work import MAX_ANSWER, Attempt, mark_answer, one_line
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.answers import UnreadableAnswer
from teenpatti_course.learning.picking import after_pick, is_complete
from teenpatti_course.questions.marking import Question
from tutor_app.exchange.links import parse_one_card
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.homework.desk import Desk
from tutor_app.views.homework.state import HomeworkState


class _OpenQuestion(NamedTuple):
    """The question that awaits an answer, in the pupil's latest attempt."""

    desk: Desk
    attempt: Attempt
    question: Question

    @property
    def place(self) -> int:
        return len(self.attempt.answers)

    def store(self, attempt: Attempt) -> bool:
        """Store `attempt` in place of the latest. Return False if the record is full."""
        return self.desk.store_attempts([*self.desk.attempts[:-1], attempt])


def answer(visit: Visit, state: HomeworkState, given: str, task: int) -> None:
    if current := _open_question(visit, state, task):
        _store_answer(state, current, one_line(given)[:MAX_ANSWER])


def hint(visit: Visit, state: HomeworkState, task: int) -> None:
    current = _open_question(visit, state, task)
    if current and current.attempt.hints[current.place] < len(current.question.hints):
        current.store(current.attempt.with_hint())


def pick(visit: Visit, state: HomeworkState, pick: str, task: int) -> None:
    current = _open_question(visit, state, task)
    if current and current.question.puzzle.form == "order":
        _add_pick(state, current, pick)


def pick_card(visit: Visit, state: HomeworkState, card: str) -> None:
    """Add a card from the picker. The picker names no task, so the card is for the one that was on screen."""
    current = _open_question(visit, state, state.task)
    if current is None or current.question.puzzle.form != "build":
        return
    if parse_one_card(card) in current.question.hands[0]:
        state.problem = Text("task.already_out")
    else:
        _add_pick(state, current, card)


def start_again(visit: Visit, state: HomeworkState) -> None:
    """Begin a new attempt at a finished set. Of the earlier attempts, only the first is kept."""
    desk = Desk(visit, state)
    attempts = desk.attempts
    if not (desk.homework and attempts and attempts[-1].is_finished):
        return
    repeat = Attempt.blank(attempts[-1].number + 1, len(desk.homework.questions))
    if desk.store_attempts([attempts[0], repeat]):
        choose_slip(visit, state, first=False)


def go_on(_visit: Visit, state: HomeworkState, task: int) -> None:
    """Leave the answered question on screen, if it is the one that the tap was meant for."""
    place = task % MAX_QUESTIONS  # see `Desk.task_at`
    if place == state.looking_at:
        state.looking_at = None


def look_at(_visit: Visit, state: HomeworkState, place: int) -> None:
    state.looking_at = place


def choose_slip(_visit: Visit, state: HomeworkState, first: bool) -> None:
    state.looking_at = None
    state.shows_first = first


def _open_question(visit: Visit, state: HomeworkState, task: int) -> _OpenQuestion | None:
    """Return the question that awaits an answer, if the tap was meant for it."""
    desk = Desk(visit, state)
    attempts = desk.attempts
    if not (desk.homework and attempts):
        state.problem = Text("homework.who.not_counted")
        return None
    latest = attempts[-1]
    place = len(latest.answers)
    if latest.is_finished or task != desk.task_at(latest, place):
        return None
    state.problem = None
    return _OpenQuestion(desk, latest, desk.homework.questions[place])


def _add_pick(state: HomeworkState, current: _OpenQuestion, pick: str) -> None:
    picks = after_pick(current.question, state.picks, pick)
    if is_complete(current.question, picks):
        _store_answer(state, current, " ".join(picks))
    else:
        state.picks = picks


def _store_answer(state: HomeworkState, current: _OpenQuestion, given: str) -> None:
    """Mark and store an answer, and keep its question on screen to show the mark."""
    try:
        marked_answer = mark_answer(current.question, given)
    except UnreadableAnswer as error:
        state.problem = error.message
        return
    if current.store(current.attempt.with_answer(marked_answer)):
        state.looking_at = current.place
        state.shows_first = False
        state.picks = []


WORK_HANDLERS: dict[str, Handler[HomeworkState]] = {
    "again": start_again,
    "answer": answer,
    "hint": hint,
    "pick": pick,
    "card": pick_card,
    "next": go_on,
    "look_at": look_at,
    "slip": choose_slip,
}
