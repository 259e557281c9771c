"""What each tap does to a pupil's attempt. Answers, marks and hints go straight into the browser's record."""

from typing import NamedTuple

from teenpatti_course.classroom.homework import MAX_QUESTIONS
from teenpatti_course.classroom.marked_work import MAX_ANSWER, Attempt, marked, one_line
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.answers import UnreadableAnswer
from teenpatti_course.learning.picking import after_pick, is_whole
from teenpatti_course.questions.marking import Question
from tutor_app.exchange.links import one_card
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.homework.desk import Desk
from tutor_app.views.homework.state import HomeworkState


class OpenQuestion(NamedTuple):
    desk: Desk
    attempt: Attempt
    question: Question

    def keep(self, attempt: Attempt) -> bool:
        return self.desk.keep_attempts([*self.desk.attempts[:-1], attempt])


def _open_question(visit: Visit, state: HomeworkState, task: int) -> OpenQuestion | None:
    """Returns the question that awaits an answer, if the tap was meant for it."""
    desk = Desk(visit, state)
    if not (desk.homework and (attempts := desk.attempts)):
        state.nudge = Text("homework.who.not_counted")
        return None
    latest = attempts[-1]
    place = len(latest.answers)
    if latest.is_finished or task != desk.task_at(latest, place):
        return None
    state.nudge = None
    return OpenQuestion(desk, latest, desk.homework.questions[place])


def answer(visit: Visit, state: HomeworkState, given: str, task: int) -> None:
    if asked := _open_question(visit, state, task):
        _record(state, asked, one_line(given)[:MAX_ANSWER])


def hint(visit: Visit, state: HomeworkState, task: int) -> None:
    if asked := _open_question(visit, state, task):
        attempt = asked.attempt
        if attempt.hints[len(attempt.answers)] < len(asked.question.hints):
            asked.keep(attempt.with_hint())


def pick(visit: Visit, state: HomeworkState, pick: str, task: int) -> None:
    if (asked := _open_question(visit, state, task)) and asked.question.puzzle.form == "order":
        _add_pick(state, asked, pick)


def pick_card(visit: Visit, state: HomeworkState, card: str) -> None:
    """The picker names no task, so a card is for the one that was on screen."""
    if (asked := _open_question(visit, state, state.task)) and asked.question.puzzle.form == "build":
        if one_card(card) in asked.question.hands[0]:
            state.nudge = Text("task.already_out")
        else:
            _add_pick(state, asked, card)


def _add_pick(state: HomeworkState, asked: OpenQuestion, pick: str) -> None:
    picks = after_pick(asked.question, state.picks, pick)
    if is_whole(asked.question, picks):
        _record(state, asked, " ".join(picks))
    else:
        state.picks = picks


def _record(state: HomeworkState, asked: OpenQuestion, given: str) -> None:
    try:
        attempt = asked.attempt.with_answer(marked(asked.question, given))
    except UnreadableAnswer as why:
        state.nudge = why.message
        return
    if asked.keep(attempt):
        state.looking_at = len(asked.attempt.answers)
        state.shows_first = False
        state.picks = []


def start_again(visit: Visit, state: HomeworkState) -> None:
    desk = Desk(visit, state)
    if desk.homework and (attempts := desk.attempts) and attempts[-1].is_finished:
        repeat = Attempt.blank(attempts[-1].number + 1, len(desk.homework.questions))
        if desk.keep_attempts([attempts[0], repeat]):
            choose_slip(visit, state, first=False)


def go_on(_visit: Visit, state: HomeworkState, task: int) -> None:
    if task % MAX_QUESTIONS == state.looking_at:
        state.looking_at = None


def look_at(_visit: Visit, state: HomeworkState, place: int) -> None:
    state.looking_at = place


def choose_slip(_visit: Visit, state: HomeworkState, first: bool) -> None:
    state.looking_at = None
    state.shows_first = first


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
