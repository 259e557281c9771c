"""One numbered question on an examination paper, and the ways to make one from the quiz's generators."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any

from teenpatti.rules import FAMILY
from teenpatti_course.classroom.versions import duplicate_key_of
from teenpatti_course.language.wording import Text
from teenpatti_course.questions import focused
from teenpatti_course.questions.marking import Question


@dataclass(frozen=True)
class Part:
    """Something to answer. Most items have one, and a case study has three."""

    prompt: Text
    answer: Any
    steps: Sequence[Text]
    scheme: tuple[str, ...] = ("answer",)  # what earns each mark, named as under `paper.mark_for`

    @property
    def marks(self) -> int:
        return len(self.scheme)

    @property
    def earned_by(self) -> list[Text]:
        return [Text(f"paper.mark_for.{name}") for name in self.scheme]


@dataclass(frozen=True)
class Item:
    name: str  # of its puzzle, case study or sort of assertion
    given: Mapping[str, Any]  # all that it states
    duplicate_key: Hashable
    parts: tuple[Part, ...]
    passage: tuple[Text, ...] = ()  # read before the parts
    options: tuple[Any, ...] = ()  # for the only part; none if the answer is written
    question: Question | None = None  # the quiz's, if it was made from one

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    def label(self, answer: Any) -> object:
        """Examinations give a probability as a fraction alone."""
        return self.question.label(answer) if self.question and not isinstance(answer, Fraction) else answer


Maker = Callable[[Random], Item]


def multiple_choice(*sources: str) -> Maker:
    """Each source is a topic and one of its recipes, as in "one_card/full"."""
    return _from_quiz(sources, ("answer",), has_options=True)


def written(*sources: str, scheme: str) -> Maker:
    return _from_quiz(sources, tuple(scheme.split()), has_options=False)


def _from_quiz(sources: Sequence[str], scheme: tuple[str, ...], *, has_options: bool) -> Maker:
    def make(rng: Random) -> Item:
        topic, focus = rng.choice(sources).split("/")
        question = focused(topic, focus, rng.randrange(2**32), FAMILY)
        part = Part(question.prompt, question.answer, question.mark(question.answer).reason, scheme)
        return Item(
            question.puzzle.name,
            question.situation.given,
            duplicate_key_of(question),
            (part,),
            options=question.options if has_options else (),
            question=question,
        )

    return make
