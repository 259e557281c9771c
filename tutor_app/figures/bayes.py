"""Bayes' theorem as a grid of cases, with its sliders and its working."""

from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from itertools import accumulate
from math import isqrt
from typing import NamedTuple

from teenpatti.counting.causes import Evidence
from teenpatti_course.probability.bayes import CASES, Cases, in_cases, keen_friend
from tutor_app.exchange.address import Address

SLIDERS = ("prior", "if_so", "if_not")


class Layer(NamedTuple):
    """The part of the grid that one kind of case is painted on.

    The grid fills a column at a time. Every layer starts at the first cell, and is painted over the longer
    ones.
    """

    mark: str  # a field of Cases
    columns: int  # that are full
    extra: int  # cases in the next column


@dataclass(frozen=True)
class Grid:
    """All that the macros in bayes.html draw."""

    evidence: Evidence
    cases: Cases
    total: int

    @property
    def rows(self) -> int:
        """Return the height of a grid that is 8 wide to 5 high, as those of 40 and 1,000 cases are."""
        return isqrt(self.total * 5 // 8)

    @property
    def layers(self) -> list[Layer]:
        """Return the layers in the order that they are painted, the longest first."""
        layers = []
        for mark, cell_count in zip(Cases._fields, accumulate(self.cases), strict=True):
            columns, extra = divmod(cell_count, self.rows)
            layers.append(Layer(mark, columns, extra))
        return layers[::-1]

    @property
    def sliders(self) -> dict[str, Fraction]:
        return asdict(self.evidence)


def grid_of(evidence: Evidence, total: int = CASES) -> Grid:
    return Grid(evidence, in_cases(evidence, total), total)


def read_evidence(address: Address) -> Evidence:
    """Return the keen friend's three chances, with any that a slider has changed."""
    percents = {name: address.number(name, 0, 100, None) for name in SLIDERS}
    moved = {name: Fraction(value, 100) for name, value in percents.items() if value is not None}
    return replace(keen_friend(), **moved)
