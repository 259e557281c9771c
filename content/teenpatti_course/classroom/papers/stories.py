"""Questions that only papers ask. Each is a story with messages under `story.<name>`, and a solution."""

from fractions import Fraction
from random import Random

from teenpatti_course.classroom.papers.items import Item, Part
from teenpatti_course.classroom.papers.recipes import pick_options
from teenpatti_course.classroom.papers.solutions import Solution
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import KINDS, CardEvent, all_of, kind_words
from teenpatti_course.questions.calculation import Number


class Story:
    """A situation. Its facts fill its messages, and a fact named `ask` picks the message that ends it."""

    def __init__(self, name: str, /, **facts: object) -> None:
        self.name = name
        self.facts = facts

    def text(self, key: str, /, **more: object) -> Text:
        values = {name: _in_words(fact) for name, fact in self.facts.items()} | more
        if ask := self.facts.get("ask"):
            values["ask"] = Text(f"story.{self.name}.{ask}", **values)
        return Text(f"story.{self.name}.{key}", **values)

    def written(self, solution: Solution, scheme: str) -> Item | None:
        if not _is_worth_asking(solution):
            return None
        return Item(self.name, self.facts, (Part(self.text("prompt"), *solution, scheme),))

    def multiple_choice(self, rng: Random, solution: Solution, *slips: Number) -> Item | None:
        """Return the question with the slips as its wrong options, but for any that are plainly absurd."""
        answer = solution.answer
        if isinstance(answer, Fraction):
            wrong = [slip for slip in (*slips, 1 - answer, answer / 2) if 0 < slip < 1]
        else:
            wrong = [slip for slip in slips if slip > 0]
        options = pick_options(rng, answer, wrong)
        if not options or not _is_worth_asking(solution):
            return None
        part = Part(self.text("prompt"), *solution)
        return Item(self.name, self.facts, (part,), options={option: option for option in options})

    def case_study(self, solutions: list[Solution], scheme: str) -> Item | None:
        """Return a passage with two parts of one mark each, and then a choice of two with this scheme."""
        if not all(map(_is_worth_asking, solutions)):
            return None
        schemes = {"i": "answer", "ii": "answer", "iii": scheme, "or": scheme}
        *parts, alternative = (
            Part(self.text(key), *solution, schemes[key])
            for key, solution in zip(schemes, solutions, strict=True)
        )
        return Item(self.name, self.facts, tuple(parts), alternative, passage=(self.text("passage"),))


def _is_worth_asking(solution: Solution) -> bool:
    answer = solution.answer
    return 0 < answer < 1 if isinstance(answer, Fraction) else answer > 1


def _in_words(fact: object) -> object:
    """Return a fact ready for a message. A string may name a kind of card, and a tuple of them means all."""
    match fact:
        case CardEvent():
            return fact.words
        case str() if fact in KINDS:
            return kind_words(fact)
        case (str(), *_):
            return [all_of(str(kind)) for kind in fact]
    return fact
