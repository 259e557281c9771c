"""Arithmetic that writes itself down as it is done, so that a key's working can't differ from its answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, factorial
from typing import NamedTuple, TypeVar

from teenpatti.counting.draws import CardSet, Experiment, Ratio
from teenpatti_course.language.sums import (
    as_written,
    bracketed,
    conclusion,
    divided,
    equation,
    minus,
    plus,
    times,
)
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import CardEvent
from teenpatti_course.probability.draw_working import one_card_working
from teenpatti_course.questions.calculation import Number, n_choose_r

T = TypeVar("T")


@dataclass(frozen=True)
class Sum:
    """A number, and how it was worked out."""

    value: Number
    written: object
    has_terms: bool = False  # so it needs brackets in a product, or after a minus sign

    def __add__(self, other: "Sum | Number") -> "Sum":
        other = number(other)
        return Sum(self.value + other.value, plus(self.written, other.written), has_terms=True)

    def __sub__(self, other: "Sum | Number") -> "Sum":
        other = number(other)
        return Sum(self.value - other.value, minus(self.written, other._bracketed), has_terms=True)

    def __rsub__(self, other: Number) -> "Sum":
        return number(other) - self

    def __mul__(self, other: "Sum | Number") -> "Sum":
        other = number(other)
        return Sum(self.value * other.value, times(self._bracketed, other._bracketed))

    def __truediv__(self, other: "Sum | Number") -> "Sum":
        other = number(other)
        return Sum(Fraction(self.value, other.value), divided(self.written, other.written))

    def line(self, *names: object) -> Text:
        """Return it as a line of working, after any names and formulas that it equals."""
        return equation(*names, self.written, self.value)

    @property
    def _bracketed(self) -> object:
        return bracketed(self.written) if self.has_terms else self.written


def number(value: Sum | Number) -> Sum:
    return value if isinstance(value, Sum) else Sum(value, value)


def over(favourable: int, total: int) -> Sum:
    """Return a fraction that is written as it was counted: 4/52, and not 1/13."""
    value = Fraction(favourable, total)
    is_reduced = value.denominator == total and total > 1
    return Sum(value, value if is_reduced else as_written(Ratio(favourable, total)))


def choose(n: int, r: int) -> Sum:
    return Sum(comb(n, r), n_choose_r(n, r))


def orders(n: int) -> Sum:
    return Sum(factorial(n), f"{n}!")


class Solution(NamedTuple):
    answer: Number
    steps: list[Text]

    def after(self, *steps: Text) -> "Solution":
        return Solution(self.answer, [*steps, *self.steps])


def chance(result: Sum, *names: object) -> Solution:
    """Return the solution whose last line is this probability. It is called P(E) unless it is named."""
    answer = Fraction(result.value)
    return Solution(answer, [conclusion(*names or ["P(E)"], result.written, answer=answer)])


def count(result: Sum, *names: object) -> Solution:
    return Solution(int(result.value), [result.line(*names)])


def by_counting(favourable: Sum | int, possible: Sum | int) -> Solution:
    favourable, possible = number(favourable), number(possible)
    return chance(over(int(favourable.value), int(possible.value))).after(
        Text("paper.working.possible", line=possible.line()),
        Text("paper.working.favourable", line=favourable.line()),
    )


def by_listing(outcomes: Iterable[T], fits: Callable[[T], bool], *, in_full: bool = False) -> Solution:
    """Return the solution that lists the favourable outcomes, and if `in_full`, all the possible ones."""
    possible = list(outcomes)
    favourable = list(filter(fits, possible))
    all_listed = _listed(possible) if in_full else equation(len(possible))
    return chance(over(len(favourable), len(possible))).after(
        Text("paper.working.possible", line=all_listed),
        Text("paper.working.favourable", line=_listed(favourable)),
    )


def one_card(event: CardEvent, removed: CardSet = frozenset()) -> Solution:
    experiment = Experiment(removed=removed)
    return Solution(experiment.chance(event.cards), one_card_working(experiment, event))


def _listed(outcomes: Sequence[object]) -> Text:
    return Text("paper.working.listed", outcomes=", ".join(map(_spelled, outcomes)), n=len(outcomes))


def _spelled(outcome: object) -> str:
    if isinstance(outcome, tuple):
        return "(" + ",\u00a0".join(map(_spelled, outcome)) + ")"
    return str(getattr(outcome, "printed", outcome))
