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
    counted = census(Setup(rules=rules))
    counts = frequencies()
    total = sum(counts.values())
    middle = counted.hand(int(np.argsort(counted.strengths, kind="stable")[total // 2]))
    return {
        "boot": rules.boot,
        "seen": bet_range(rules.boot, True, rules)[0],
        "total": total,
        "plain": percent(Fraction(counts[Category.HIGH_CARD] + counts[Category.PAIR], total), 0),
        "middle": evaluate(middle).ranks,
    }
