"""A hand's chances against opponents who hold random hands."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import ceil, sqrt

import numpy as np

from teenpatti.cards import DECK, Hand
from teenpatti.counting.census import census
from teenpatti.counting.sampled_tables import opponents_strengths
from teenpatti.errors import require_number
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import Variant
from teenpatti.hands.wilds import Hands
from teenpatti.parsing.cards import Cards
from teenpatti.rules import FAMILY, MAX_PLAYERS, HouseRules

MAX_OPPONENTS = MAX_PLAYERS - 1
Z_95 = 1.96
# Enough deals for ±0.25 percentage points at 95%, even at a chance of one half.
SAMPLES = ceil((Z_95 * 0.5 / 0.0025) ** 2 / 1000) * 1000


@dataclass(frozen=True, slots=True)
class Odds:
    """Counts of deals. A win beats every opponent; a tie is unbeaten but equalled."""

    wins: int
    ties: int
    losses: int
    exact: bool

    @property
    def deals(self) -> int:
        """How many deals were counted or sampled."""
        return self.wins + self.ties + self.losses

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval round the share of wins (Agresti and Coull's). 0 if exact."""
        count = self.deals + Z_95**2
        share = (self.wins + Z_95**2 / 2) / count
        return 0 if self.exact else Z_95 * sqrt(share * (1 - share) / count)


def odds(
    cards: Cards,
    opponents: int = 1,
    *,
    variant: str | Variant = "classic",
    rules: HouseRules = FAMILY,
    shown: Cards | None = None,
    seed: int = 0,
) -> Odds:
    """Exact against one opponent, and against two with three-card hands. Otherwise sampled, from `seed`."""
    return odds_under(Setup.of(variant, rules, shown), cards, opponents, seed)


def odds_under(setup: Setup, cards: Cards, opponents: int = 1, seed: int = 0) -> Odds:
    """`odds`, for a caller that has a setup already."""
    require_number("opponents", opponents, 1, MAX_OPPONENTS)
    require_number("seed", seed, 0)
    mine = setup.evaluate(cards)
    if opponents > (2 if setup.variant.hand_size == 3 else 1):
        hand = tuple(sorted(mine.cards, key=lambda card: card.index))
        return sample(hand, setup, seed)[opponents - 1]

    counted = census(setup)
    possible = counted.possible(without=mine.cards)
    beaten = possible & (counted.strengths < mine.strength)
    not_better = possible & (counted.strengths <= mine.strength)
    wins, unbeaten, deals = (
        int(np.count_nonzero(chosen))
        if opponents == 1
        else _disjoint_pairs(counted.hands.T.compress(chosen, axis=1))
        for chosen in (beaten, not_better, possible)
    )
    return Odds(wins, unbeaten - wins, deals - unbeaten, exact=True)


def _disjoint_pairs(cards: Hands) -> int:
    """Ordered pairs of three-card hands (a column each) that share no card, by inclusion and exclusion."""
    hands = cards.shape[1]
    columns = cards.astype(np.intp)
    with_card = np.bincount(columns.ravel())
    with_two = np.bincount(np.concatenate([a * len(DECK) + b for a, b in combinations(columns, 2)]))
    return int(hands**2 - (with_card**2).sum() + (with_two**2).sum() - hands)


@lru_cache(maxsize=256)
def sample(hand: Hand, setup: Setup, seed: int, deals: int = SAMPLES) -> tuple[Odds, ...]:
    """Deal to a full table, and count against the first opponent, the first two, and so on."""
    strength = setup.evaluate(hand).strength
    best = np.zeros(deals, dtype=np.int16)
    results = []
    for theirs in opponents_strengths(hand, setup, MAX_OPPONENTS, deals, seed):
        np.maximum(best, theirs, out=best)
        wins = int(np.count_nonzero(best < strength))
        losses = int(np.count_nonzero(best > strength))
        results.append(Odds(wins, deals - wins - losses, losses, exact=False))
    return tuple(results)
