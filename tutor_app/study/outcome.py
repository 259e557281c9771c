"""The box under a task, which says how it went."""

from dataclasses import dataclass
from typing import Literal

from teenpatti_course.language.wording import Text

Result = Literal["", "right", "wrong"]  # empty until there is an answer


@dataclass(frozen=True)
class OutcomeBox:
    result: Result
    problem: Text | None  # says why the last tap didn't count
