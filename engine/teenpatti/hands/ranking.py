"""The order of three cards taken at face value."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from typing import NamedTuple

from teenpatti.cards import Card, Rank, Ranks

A23: Ranks = (Rank.ACE, Rank.TWO, Rank.THREE)
RUN_235: Ranks = (Rank.TWO, Rank.THREE, Rank.FIVE)
USUAL_TARGET = 999


class Category(StrEnum):
    """The six kinds of hand, best first. Each equals its name in small letters, such as "pair"."""

    TRAIL = "trail"
    PURE_SEQUENCE = "pure_sequence"
    SEQUENCE = "sequence"
    COLOUR = "colour"
    PAIR = "pair"
    HIGH_CARD = "high_card"

    @property
    def level(self) -> int:
        """0 for a high card, up to 5 for a trail."""
        return _WORST_FIRST.index(self)

    @property
    def is_run(self) -> bool:
        """Whether this is a sequence, pure or not."""
        return self in (Category.PURE_SEQUENCE, Category.SEQUENCE)


_WORST_FIRST = tuple(reversed(Category))


class Bust(StrEnum):
    """The category of a hand that holds a forbidden rank. It is below the six, and equals "bust"."""

    BUST = "bust"


BUST = Bust.BUST
Kind = Category | Bust | int  # a number where digits are scored


class Score(NamedTuple):
    """What three cards are worth at face value."""

    category: Kind
    ranks: Ranks  # in the order that they are compared
    order: int  # from 0; the greater wins, and equal hands share it
    grade: int  # from 1, and finer: of two numbers equally near the target, the greater is the one to play


BUST_SCORE = Score(BUST, (), order=-1, grade=0)


class Ranking(NamedTuple):
    """The parts of a variant, and the house rule, that put three cards in order."""

    scoring: str
    low_wins: bool
    a23: str
    target: int
    run_235: bool


class Scale(NamedTuple):
    """Every three cards' score, under one way of scoring."""

    scores: Mapping[tuple[Rank, Rank, Rank, bool], Score]

    def score(self, first: Card, second: Card, third: Card) -> Score:
        return self.scores[first.rank, second.rank, third.rank, first.suit is second.suit is third.suit]

    def by_grade(self) -> list[Score]:
        """One score of each grade, from bust upwards."""
        found = {score.grade: score for score in (BUST_SCORE, *self.scores.values())}
        return [found[grade] for grade in range(len(found))]


def digit(rank: Rank) -> int:
    return 1 if rank is Rank.ACE else int(rank) if rank < Rank.TEN else 0


def run_height(ranks: Ranks, a23: str) -> float:
    """A run's top card, except that a house rule places A-2-3, and 2-3-5 is above all where it counts."""
    if ranks == RUN_235:
        return Rank.ACE + 1
    if ranks != A23:
        return ranks[0]
    return {"highest": Rank.ACE + 0.5, "second": Rank.ACE - 0.5, "lowest": Rank.THREE}[a23]


_Sorted = tuple[tuple[float, ...], Category | int, Ranks]  # sort key, category, ranks


def _by_category(ranks: Ranks, one_suit: bool, ranking: Ranking) -> _Sorted:
    high, middle, low = ranks
    key: tuple[float, ...] = ranks
    run = Category.PURE_SEQUENCE if one_suit else Category.SEQUENCE
    if high == low:
        category = Category.TRAIL
    elif middle in (high, low):
        category = Category.PAIR
        key = ranks = (middle, middle, low if middle == high else high)
    elif in_a_run := _as_run(ranks, ranking.run_235):
        category = run
        ranks = in_a_run
        key = (run_height(ranks, ranking.a23),)
    else:
        category = Category.COLOUR if one_suit else Category.HIGH_CARD
    return (category.level, *key), category, ranks


def _as_run(ranks: Ranks, run_235: bool) -> Ranks | None:
    """Three different ranks, given from the top down, as the run that they make."""
    if ranks[0] - ranks[2] == 2:
        return ranks
    return next((run for run in ((A23, RUN_235) if run_235 else (A23,)) if set(run) == set(ranks)), None)


def _by_digits(ranks: Ranks, one_suit: bool, ranking: Ranking) -> _Sorted:
    def number(ranks: Ranks) -> int:
        return 100 * digit(ranks[0]) + 10 * digit(ranks[1]) + digit(ranks[2])

    def nearness(ranks: Ranks) -> int:
        return -abs(number(ranks) - ranking.target)

    ranks = max(permutations(ranks), key=lambda ranks: (nearness(ranks), number(ranks)))
    return (nearness(ranks),), number(ranks), ranks


SCORERS = {"categories": _by_category, "digits": _by_digits}


@lru_cache(maxsize=24)
def scale_for(ranking: Ranking) -> Scale:
    shapes = {
        (ranks, one_suit): SCORERS[ranking.scoring](ranks, one_suit, ranking)
        for ranks in combinations_with_replacement(reversed(Rank), 3)
        for one_suit in ((False, True) if len(set(ranks)) == 3 else (False,))
    }
    keys = sorted({key for key, _, _ in shapes.values()}, reverse=ranking.low_wins)
    orders = {key: place for place, key in enumerate(keys)}
    graded = sorted({(orders[key], category) for key, category, _ in shapes.values()})
    grades = {each: place for place, each in enumerate(graded, 1)}
    scores = {}
    for (ranks, one_suit), (key, category, compared) in shapes.items():
        score = Score(category, compared, orders[key], grades[orders[key], category])
        for first, second, third in permutations(ranks):
            scores[first, second, third, one_suit] = score
    return Scale(scores)
