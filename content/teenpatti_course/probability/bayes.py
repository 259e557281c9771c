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
    """Good and poor hands, by whether the friend calls them good. Those called good lie side by side."""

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
    counts = frequencies()
    return 1 - Fraction(counts[Category.HIGH_CARD], sum(counts.values()))


@lru_cache(maxsize=64)
def good_given_keen(if_good: Fraction, if_poor: Fraction) -> Fraction:
    """By Bayes' theorem, from how often someone is keen with a pair or better, and how often with less."""
    good = pair_or_better()
    return good * if_good / (good * if_good + (1 - good) * if_poor)


def keen_friend() -> Evidence:
    return Evidence(pair_or_better(), Fraction(9, 10), Fraction(1, 5))


def in_cases(evidence: Evidence) -> Cases:
    """Rounded so that the four always add up."""
    good = round(CASES * evidence.prior)
    good_called = round(good * evidence.if_so)
    poor_called = round((CASES - good) * evidence.if_not)
    return Cases(good - good_called, good_called, poor_called, CASES - good - poor_called)
