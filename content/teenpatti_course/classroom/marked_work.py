"""One attempt at a homework set. Each answer holds all that a slip shows, so none is marked twice."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from teenpatti.errors import TeenPattiError
from teenpatti_course.language.teaching import for_teaching
from teenpatti_course.language.wording import DEFAULT_LANGUAGE, capitalise, languages, wording
from teenpatti_course.learning.answers import read_answer
from teenpatti_course.questions.marking import Question

MAX_ANSWER = 100  # characters
MAX_NAME = 40  # characters in a pupil's name


class Answer(NamedTuple):
    """A pupil's first answer to one question, with its mark."""

    given: str  # a number as typed, cards as printed, or the places of an option or of hands
    is_right: bool
    words: dict[str, str]  # by language, where `given` would mean nothing to a reader

    def shown_in(self, language: str) -> str:
        return self.words.get(language) or self.words.get(DEFAULT_LANGUAGE) or self.given


@dataclass(frozen=True)
class Attempt:
    number: int  # 1 for the pupil's first attempt at the set
    answers: tuple[Answer, ...]  # the first answers so far, in order
    hints: tuple[int, ...]  # for each question, whether answered yet or not

    @staticmethod
    def blank(number: int, total: int) -> "Attempt":
        return Attempt(number, (), (0,) * total)

    @property
    def total(self) -> int:
        return len(self.hints)

    @property
    def score(self) -> int:
        return sum(answer.is_right for answer in self.answers)

    @property
    def is_finished(self) -> bool:
        return len(self.answers) == self.total

    def with_answer(self, answer: Answer) -> "Attempt":
        return replace(self, answers=(*self.answers, answer))

    def with_hint(self) -> "Attempt":
        """Return the attempt with one more hint taken on the first unanswered question."""
        hints = list(self.hints)
        hints[len(self.answers)] += 1
        return replace(self, hints=tuple(hints))

    def fitted_to(self, total: int) -> "Attempt":
        """Return the attempt for a set that now has `total` questions.

        Every answer is kept, and a finished attempt doesn't change.
        """
        if self.is_finished:
            return self
        length = max(total, len(self.answers))
        padded = self.hints + (0,) * total
        return replace(self, hints=padded[:length])

    def is_continued_by(self, other: "Attempt") -> bool:
        """Return whether `other` is this attempt, as far along or further."""
        answered = len(self.answers)
        return (
            self.number == other.number
            and self.total == other.total
            and self.answers == other.answers[:answered]
            and self.hints[:answered] == other.hints[:answered]
            and all(mine <= theirs for mine, theirs in zip(self.hints, other.hints, strict=True))
        )


def mark_answer(question: Question, given: str) -> Answer:
    """Return the answer with its mark, and with its words in each language where it needs them.

    Raises `UnreadableAnswer` for a typed number that the pupil must enter again.
    """
    answer = read_answer(question, given)
    is_right = question.mark(answer).right
    if question.puzzle.form == "number":
        return Answer(given, is_right, words={})
    if question.puzzle.form == "build":
        return Answer(wording().show(answer), is_right, words={})
    words = {}
    for language in languages():
        say = for_teaching(wording(language))
        words[say.language] = capitalise(say.show(question.label(answer)))
    return Answer(given, is_right, words)


def marked_if_possible(question: Question, given: str) -> Answer | None:
    """Mark an answer from an earlier release again. Return None if the question no longer takes it."""
    try:
        return mark_answer(question, given)
    except (ValueError, IndexError, TeenPattiError):
        return None


def has_same_mark_today(question: Question, answer: Answer) -> bool:
    """Return whether the question, as it is today, would give this answer the same mark and meaning."""
    today = marked_if_possible(question, answer.given)
    return (
        today is not None
        and today.is_right == answer.is_right
        and today.shown_in(DEFAULT_LANGUAGE) == answer.shown_in(DEFAULT_LANGUAGE)
    )


def one_line(typed: str) -> str:
    """Return the text with single spaces for all gaps. Half an emoji can't be stored, so it becomes `?`."""
    return " ".join(typed.encode(errors="replace").decode().split())
