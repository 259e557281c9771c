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
    """The six kinds of hand, best first. Each equals its name in small letters, such as "pair".

    >>> Category.PAIR == "pair"
    True
    >>> Category.TRAIL.level > Category.PURE_SEQUENCE.level
    True
    """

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
        """Return one score of each grade, from bust upwards."""
        found = {score.grade: score for score in (BUST_SCORE, *self.scores.values())}
        return [found[grade] for grade in range(len(found))]


def digit(rank: Rank) -> int:
    """Return what a rank counts where digits are scored: 1 for an ace, and 0 for a ten or a picture."""
    if rank is Rank.ACE:
        return 1
    return int(rank) if rank < Rank.TEN else 0


def run_height(ranks: Ranks, a23: str) -> float:
    """Return the key that orders runs, which is normally the top card.

    The `a23` house rule places A-2-3, and 2-3-5 is above every other run.
    """
    if ranks == RUN_235:
        return Rank.ACE + 1
    if ranks != A23:
        return ranks[0]
    return {"highest": Rank.ACE + 0.5, "second": Rank.ACE - 0.5, "lowest": Rank.THREE}[a23]


class _Reading(NamedTuple):
    """What three ranks make, before all hands are put in order."""

    sort_key: tuple[float, ...]
    category: Category | int
    ranks: Ranks  # in the order that they are compared


def _by_category(ranks: Ranks, one_suit: bool, ranking: Ranking) -> _Reading:
    high, middle, low = ranks
    key: tuple[float, ...] = ranks
    if high == low:
        category = Category.TRAIL
    elif middle in (high, low):
        category = Category.PAIR
        odd_card = low if middle == high else high
        ranks = (middle, middle, odd_card)
        key = ranks
    elif run_ranks := _as_run(ranks, ranking.run_235):
        category = Category.PURE_SEQUENCE if one_suit else Category.SEQUENCE
        ranks = run_ranks
        key = (run_height(ranks, ranking.a23),)
    else:
        category = Category.COLOUR if one_suit else Category.HIGH_CARD
    return _Reading((category.level, *key), category, ranks)


def _as_run(ranks: Ranks, run_235: bool) -> Ranks | None:
    """Return the run that three different ranks make, or None. They are given from the top down."""
    if ranks[0] - ranks[2] == 2:
        return ranks
    special_runs = (A23, RUN_235) if run_235 else (A23,)
    return next((run for run in special_runs if set(run) == set(ranks)), None)


def _by_digits(ranks: Ranks, one_suit: bool, ranking: Ranking) -> _Reading:
    def number(ranks: Ranks) -> int:
        return 100 * digit(ranks[0]) + 10 * digit(ranks[1]) + digit(ranks[2])

    def nearness(ranks: Ranks) -> int:
        return -abs(number(ranks) - ranking.target)

    ranks = max(permutations(ranks), key=lambda ranks: (nearness(ranks), number(ranks)))
    return _Reading((nearness(ranks),), number(ranks), ranks)


SCORERS = {"categories": _by_category, "digits": _by_digits}


@lru_cache(maxsize=24)
def scale_for(ranking: Ranking) -> Scale:
    """Return the score of every three ranks, in one suit and in mixed suits, under this ranking."""
    scorer = SCORERS[ranking.scoring]
    readings = {}
    for ranks in combinations_with_replacement(reversed(Rank), 3):
        readings[ranks, False] = scorer(ranks, False, ranking)
        if len(set(ranks)) == 3:  # only different ranks can be in one suit
            readings[ranks, True] = scorer(ranks, True, ranking)

    worst_first = sorted({reading.sort_key for reading in readings.values()}, reverse=ranking.low_wins)
    orders = {key: order for order, key in enumerate(worst_first)}
    graded = sorted({(orders[reading.sort_key], reading.category) for reading in readings.values()})
    grades = {each: grade for grade, each in enumerate(graded, 1)}

    scores = {}
    for (ranks, one_suit), reading in readings.items():
        order = orders[reading.sort_key]
        score = Score(reading.category, reading.ranks, order, grades[order, reading.category])
        for first, second, third in permutations(ranks):
            scores[first, second, third, one_suit] = score
    return Scale(scores)
