"""One numbered question on an examination paper, and the ways to make one from a question recipe."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from teenpatti.rules import FAMILY
from teenpatti_course.classroom.versions import duplicate_key_of
from teenpatti_course.language.wording import Text
from teenpatti_course.questions import question_from_recipe
from teenpatti_course.questions.marking import Question

ANSWER_ONLY = ("answer",)  # the marking scheme of a one-mark question


@dataclass(frozen=True)
class Part:
    """Something to answer. Most items have one, and a case study has three."""

    prompt: Text
    answer: Any
    steps: Sequence[Text]
    scheme: tuple[str, ...] = ANSWER_ONLY  # what earns each mark, named as under `paper.mark_for`

    @property
    def marks(self) -> int:
        return len(self.scheme)

    @property
    def earned_by(self) -> list[Text]:
        """What earns each mark, in words."""
        return [Text(f"paper.mark_for.{name}") for name in self.scheme]


@dataclass(frozen=True)
class Item:
    """One numbered question on a paper."""

    name: str  # the name of its puzzle, case study or sort of assertion
    facts: object  # a frozen record of all that it states
    duplicate_key: Hashable
    parts: tuple[Part, ...]
    passage: tuple[Text, ...] = ()  # read before the parts
    options: tuple[Any, ...] = ()  # for the only part; none if the answer is written
    question: Question | None = None  # the quiz question that it was made from, if any

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    def label(self, answer: Any) -> object:
        """Return an answer as it is printed. Examinations give a probability as a fraction alone."""
        if self.question is None or isinstance(answer, Fraction):
            return answer
        return self.question.label(answer)


ItemMaker = Callable[[Random], Item]


def multiple_choice(*sources: str) -> ItemMaker:
    """Return a maker of one-mark questions. Each source is a topic and a recipe, such as "one_card/full"."""
    return _from_recipes(sources, ANSWER_ONLY, has_options=True)


def written(*sources: str, scheme: str) -> ItemMaker:
    """Return a maker of questions with written answers. `scheme` has one word for each mark."""
    return _from_recipes(sources, tuple(scheme.split()), has_options=False)


def _from_recipes(sources: Sequence[str], scheme: tuple[str, ...], *, has_options: bool) -> ItemMaker:
    def make(rng: Random) -> Item:
        topic, focus = rng.choice(sources).split("/")
        question = question_from_recipe(topic, focus, rng.randrange(2**32), FAMILY)
        steps = question.mark(question.answer).reason
        return Item(
            name=question.puzzle.name,
            facts=question.situation.facts,
            duplicate_key=duplicate_key_of(question),
            parts=(Part(question.prompt, question.answer, steps, scheme),),
            options=question.options if has_options else (),
            question=question,
        )

    return make
