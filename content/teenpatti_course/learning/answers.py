"""Reading what a learner gave as an answer."""

from fractions import Fraction
from typing import Any

from teenpatti.parsing.cards import parse_cards
from teenpatti_course.language.typed_numbers import TypedChance, read_chance, read_whole_number
from teenpatti_course.language.wording import Text
from teenpatti_course.questions.marking import Question


class UnreadableAnswer(ValueError):
    """An answer that can't be marked. It isn't wrong: the learner is shown `message` and asked again."""

    def __init__(self, message_key: str) -> None:
        super().__init__(message_key)
        self.message = Text(message_key)


def read_answer(question: Question, given: str) -> Any:
    """Return the value that `Question.mark` takes for an answer given as text.

    By the question's form, the text is an option's index, seats in order, cards, chips or a typed number.
    Raises `UnreadableAnswer` for a typed number that can't be marked.
    """
    match question.puzzle.form:
        case "order":
            return tuple(map(int, given.split()))
        case "build" | "swap" | "deciding":
            return parse_cards(given)
        case "card" | "cards":
            return frozenset(parse_cards(given))
        case "chips":
            return sum(map(int, given.split()))
        case "number":
            return _read_number(question, given)
    return question.options[int(given)]


def _read_number(question: Question, given: str) -> int | TypedChance:
    if not isinstance(question.answer, int):
        return markable_chance(given, question.answer)
    count = read_whole_number(given)
    if count is None:
        raise UnreadableAnswer("task.unreadable_count")
    return count


def markable_chance(given: str, exact: Fraction) -> TypedChance:
    """Return the typed chance. Raises `UnreadableAnswer` if a fair teacher would hand it back unmarked."""
    chance = read_chance(given)
    if chance is None:
        raise UnreadableAnswer("task.unreadable")
    if chance.matches(exact):
        return chance
    if chance.is_near(exact):
        is_cut_off = not chance.is_rounded_from(exact)
        raise UnreadableAnswer("typed_chance.cut_off" if is_cut_off else "typed_chance.more_digits")
    if chance.as_percent().is_near(exact):
        raise UnreadableAnswer("typed_chance.percent_meant")
    if chance.value > 1:
        raise UnreadableAnswer("typed_chance.above_one")
    return chance
