"""The box under a task, which says how it went."""

from dataclasses import dataclass
from typing import Literal

from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit

Result = Literal["", "right", "wrong"]  # empty until there is an answer


@dataclass(frozen=True)
class OutcomeBox:
    result: Result
    problem: Text | None  # says why the last tap didn't count
    is_page_status: bool  # False under a short quiz, whose page has a status region of its own


def outcome_box(visit: Visit, result: Result, problem: Text | None) -> OutcomeBox:
    return OutcomeBox(result, problem, is_page_status=visit.route.is_one_task)
