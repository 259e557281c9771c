"""Which two cards may merge into one wild. Single hands and bulk counts both read this."""

from functools import cache
from itertools import combinations

import numpy as np

from teenpatti.cards import DECK, DECK_AND_JOKERS, Card, Rank
from teenpatti.hands.wilds import Flags

MERGE_GAPS = (0, 1, 2)
Couple = tuple[Card, Card]
Places = tuple[tuple[int, int], ...]  # couples, as places in a hand


def _gap(first: Rank, second: Rank) -> int:
    """Return how far apart two ranks are. The ace is high or low, whichever is nearer."""
    low, high = sorted((first, second))
    return min(high - low, low - 1) if high is Rank.ACE else high - low


@cache
def couples_for(gaps: tuple[int, ...]) -> Flags:
    """Return a table of whether two cards may merge, by their indexes. A printed joker never does."""
    table = np.zeros((len(DECK_AND_JOKERS),) * 2, dtype=np.bool_)
    table[: len(DECK), : len(DECK)] = [[_gap(a.rank, b.rank) in gaps for b in DECK] for a in DECK]
    return table


@cache
def mergings(size: int) -> tuple[Places, ...]:
    """Return every choice of no couple, one or two from this many cards, the fewest first."""
    couples = list(combinations(range(size), 2))
    two_couples = [
        (first, second) for first, second in combinations(couples, 2) if set(first).isdisjoint(second)
    ]
    return ((), *((couple,) for couple in couples), *two_couples)
