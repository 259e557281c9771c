"""Resetting progress."""

from dataclasses import dataclass

from teenpatti_course.learning.progress import Progress
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import this_reply
from tutor_app.exchange.visit import Visit
from tutor_app.study.handlers import StudyState
from tutor_app.study.progress import stored_progress


@dataclass
class LearnState(StudyState):
    confirming_reset: bool = this_reply(False)
    was_erased: bool = this_reply(False)


def ask_to_reset(_visit: Visit, state: LearnState) -> None:
    state.confirming_reset = True


def keep_progress(_visit: Visit, state: LearnState) -> None:
    state.confirming_reset = False


def erase_progress(visit: Visit, state: LearnState) -> None:
    mine = stored_progress(visit)
    blank = Progress(epoch=mine.epoch + 1 if mine else visit.seed)
    visit.saved.replace("progress", blank.to_text(), parsed=blank)
    state.confirming_reset = False
    state.was_erased = True


RECORD_HANDLERS: dict[str, Handler[LearnState]] = {
    "reset": ask_to_reset,
    "keep": keep_progress,
    "erase": erase_progress,
}
