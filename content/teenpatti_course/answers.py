"""Reading what a learner gave as an answer."""

from typing import Any

from teenpatti.parsing import parse_cards
from teenpatti_course.questions.marking import Question


def read_answer(question: Question, given: str) -> Any:
    """An option's place, the seats in order, or cards."""
    match question.puzzle.form:
        case "order":
            return tuple(map(int, given.split()))
        case "build":
            return parse_cards(given)
    return question.options[int(given)]
