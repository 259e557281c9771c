"""One attempt at a homework set. Each answer holds all that a slip shows, so none is marked twice."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from teenpatti.errors import TeenPattiError
from teenpatti_course.language.teaching import for_teaching
from teenpatti_course.language.wording import DEFAULT_LANGUAGE, capitalise, languages, wording
from teenpatti_course.learning.answers import read_answer
from teenpatti_course.questions.marking import Question

MAX_ANSWER = 100  # characters


class Answer(NamedTuple):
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
        """Counts one more hint on the first unanswered question."""
        hints = list(self.hints)
        hints[len(self.answers)] += 1
        return replace(self, hints=tuple(hints))

    def fitted_to(self, total: int) -> "Attempt":
        """An unfinished attempt follows a set whose length has changed, and keeps every answer."""
        if self.is_finished:
            return self
        padded = self.hints + (0,) * total
        return replace(self, hints=padded[: max(total, len(self.answers))])

    def leads_to(self, other: "Attempt") -> bool:
        """Whether `other` is this attempt, as far along or further."""
        done = len(self.answers)
        return (
            (self.number, self.total) == (other.number, other.total)
            and self.answers == other.answers[:done]
            and self.hints[:done] == other.hints[:done]
            and all(mine <= theirs for mine, theirs in zip(self.hints, other.hints, strict=True))
        )


def marked(question: Question, given: str) -> Answer:
    """Marks an answer, and puts it into words. Raises `UnreadableAnswer` for a number to hand back."""
    answer = read_answer(question, given)
    is_right = question.mark(answer).right
    if question.puzzle.form == "number":
        return Answer(given, is_right, {})
    if question.puzzle.form == "build":
        return Answer(wording().show(answer), is_right, {})
    wordings = (for_teaching(wording(language)) for language in languages())
    words = {say.language: capitalise(say.show(question.label(answer))) for say in wordings}
    return Answer(given, is_right, words)


def marked_if_possible(question: Question, given: str) -> Answer | None:
    """For an answer given under an earlier release. Returns None if the question no longer takes it."""
    try:
        return marked(question, given)
    except (ValueError, IndexError, TeenPattiError):
        return None


def still_fits(question: Question, answer: Answer) -> bool:
    """Whether the question, as it is today, would give this answer the same mark and meaning."""
    today = marked_if_possible(question, answer.given)
    return (
        today is not None
        and today.is_right == answer.is_right
        and today.shown_in(DEFAULT_LANGUAGE) == answer.shown_in(DEFAULT_LANGUAGE)
    )
