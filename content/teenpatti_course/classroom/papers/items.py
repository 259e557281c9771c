"""One numbered question on an examination paper, and whether two of them may share a paper."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any

from teenpatti_course.language.wording import Text

_LARGEST_BY_HAND = 5525  # a count or a denominator. Three kings running have probability 1/5,525


@dataclass(frozen=True)
class Part:
    """Something to answer. Most items have one, and a case study has three."""

    prompt: Text
    answer: Any
    steps: Sequence[Text]
    scheme: str = "answer"  # a word for what earns each mark, named as under `paper.mark_for`

    @property
    def marks(self) -> int:
        return len(self.scheme.split())

    @property
    def earned_by(self) -> list[Text]:
        """What earns each mark, in words."""
        return [Text(f"paper.mark_for.{name}") for name in self.scheme.split()]


@dataclass(frozen=True)
class Item:
    """One numbered question on a paper."""

    name: str  # the name of its puzzle, story or sort of assertion
    facts: Any  # all that it states
    parts: tuple[Part, ...]
    alternative: Part | None = None  # may be answered in place of the last part
    passage: tuple[Text, ...] = ()  # read before the parts
    options: Mapping[Any, object] = field(default_factory=dict)  # each with its label; none if it is written
    judged: tuple[object, ...] = ()  # the true values of what an assertion and its reason claim

    @property
    def marks(self) -> int:
        return sum(part.marks for part in self.parts)

    @property
    def every_part(self) -> tuple[Part, ...]:
        return (*self.parts, self.alternative) if self.alternative else self.parts

    @property
    def is_fair(self) -> bool:
        """Whether its answers differ, aren't printed in it, and are small enough to work out by hand."""
        answers = self._answers
        sizes = [max(each.as_integer_ratio()) for each in answers if isinstance(each, int | Fraction)]
        are_new = len(set(answers)) == len(answers) and self._stated.isdisjoint(_chances(answers))
        return are_new and max(sizes, default=0) <= _LARGEST_BY_HAND

    def clashes_with(self, other: "Item") -> bool:
        """Return whether the two are about the same cards, or either has a figure that the other asks for."""
        if self._kinds and self._kinds == other._kinds:
            return True
        return bool(self._asked & other._figures or other._asked & self._figures)

    def is_answered_like(self, other: "Item") -> bool:
        return (self.name, self._answers, self.judged) == (other.name, other._answers, other.judged)

    @cached_property
    def _answers(self) -> list[Any]:
        return [part.answer for part in self.every_part]

    @cached_property
    def _contents(self) -> list[object]:
        return list(_inside([*self.passage, *(part.prompt for part in self.every_part)]))

    @cached_property
    def _kinds(self) -> set[str]:
        keys = (each.key for each in self._contents if isinstance(each, Text))
        return {key for key in keys if key.startswith("card_kind.")}

    @cached_property
    def _stated(self) -> set[Fraction]:
        return _chances(self._contents)

    @cached_property
    def _asked(self) -> set[int | Fraction]:
        """The numbers to be found. To know a probability is to know its complement too."""
        chances = _chances([*self._answers, *self.judged])
        counts = {answer for answer in self._answers if isinstance(answer, int)}
        return chances | {1 - chance for chance in chances} | counts

    @cached_property
    def _figures(self) -> set[int | Fraction]:
        return self._asked | self._stated


# A form makes questions that share their wording and reasoning. It returns None to ask for another try.
Form = Callable[[Random], Item | None]


def either(first: Form, second: Form) -> Form:
    """Return a form that offers a choice of two written questions."""

    def make(rng: Random) -> Item:
        while True:
            a, b = _made(first, rng), _made(second, rng)
            if not a.clashes_with(b):
                return Item("either", (a, b), a.parts, alternative=b.parts[0])

    return make


def _made(form: Form, rng: Random) -> Item:
    while not (item := form(rng)):
        pass
    return item


def _chances(values: Sequence[object]) -> set[Fraction]:
    return {value for value in values if isinstance(value, Fraction)}


def _inside(value: object) -> Iterator[object]:
    """Yield a value, and everything that it holds if it is a message or a list."""
    yield value
    held = value.values.values() if isinstance(value, Text) else value if isinstance(value, list) else ()
    for each in held:
        yield from _inside(each)
