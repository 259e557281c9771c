"""Bayes' theorem in whole cases: a friend who calls some hands good."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from teenpatti.counting.causes import Evidence
from teenpatti.counting.census import frequencies
from teenpatti.hands.ranking import Category

CASES = 1000
RARE_PRIOR = 5  # per cent: the base rate at which the lesson's "what if" ends


class Cases(NamedTuple):
    """Counts of good and poor hands, by whether the friend calls them good.

    The fields are in the order that the grid draws them, so that those called good lie side by side.
    """

    good_quiet: int
    good_called: int
    poor_called: int
    poor_quiet: int

    @property
    def good(self) -> int:
        return self.good_quiet + self.good_called

    @property
    def poor(self) -> int:
        return self.poor_quiet + self.poor_called

    @property
    def called(self) -> int:
        return self.good_called + self.poor_called


@cache
def pair_or_better() -> Fraction:
    """Return the chance that a classic hand is a pair or better."""
    counts = frequencies()
    return 1 - Fraction(counts[Category.HIGH_CARD], sum(counts.values()))


@lru_cache(maxsize=64)
def good_given_keen(if_good: Fraction, if_poor: Fraction) -> Fraction:
    """Return the chance that a keen player holds a pair or better, by Bayes' theorem.

    `if_good` is how often they are keen with a pair or better, and `if_poor` how often with less.
    """
    good = pair_or_better()
    return good * if_good / (good * if_good + (1 - good) * if_poor)


def keen_friend() -> Evidence:
    """Return the lesson's example: a friend who calls 9 in 10 good hands good, and 1 in 5 poor ones."""
    return Evidence(pair_or_better(), Fraction(9, 10), Fraction(1, 5))


def in_cases(evidence: Evidence, total: int = CASES) -> Cases:
    """Return the evidence as whole numbers of cases, rounded so that the four add up to `total`."""
    good = round(total * evidence.prior)
    poor = total - good
    good_called = round(good * evidence.if_so)
    poor_called = round(poor * evidence.if_not)
    return Cases(good - good_called, good_called, poor_called, poor - poor_called)
