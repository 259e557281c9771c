"""The figures that lessons quote."""

from fractions import Fraction
from functools import lru_cache

import numpy as np

from teenpatti.betting.legality import bet_range
from teenpatti.counting.census import census, frequencies
from teenpatti.hands.evaluation import evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import percent


@lru_cache(maxsize=64)
def lesson_figures(rules: HouseRules) -> dict[str, object]:
    """Return the values that a lesson's text may use, by the name of their placeholder."""
    all_hands = census(Setup(rules=rules))
    counts = frequencies()
    total = sum(counts.values())
    weakest_first = np.argsort(all_hands.strengths, kind="stable")
    median_hand = all_hands.hand(int(weakest_first[total // 2]))
    plain_hands = counts[Category.HIGH_CARD] + counts[Category.PAIR]
    least_seen_bet = bet_range(rules.boot, True, rules)[0]
    return {
        "boot": rules.boot,
        "seen": least_seen_bet,
        "total": total,
        "plain": percent(Fraction(plain_hands, total), 0),
        "middle": evaluate(median_hand).ranks,
    }
