"""A hand's chances against opponents who hold random hands: counted where that is quick, or else sampled."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import ceil, comb

import numpy as np
from numpy.typing import NDArray

from teenpatti.cards import DECK, Hand
from teenpatti.counting.census import census
from teenpatti.counting.outcomes import Z_95, Odds
from teenpatti.errors import require_number
from teenpatti.hands import bulk
from teenpatti.hands.bulk import Flags, Hands
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import Variant
from teenpatti.parsing.cards import Cards
from teenpatti.rules import FAMILY, MAX_PLAYERS, HouseRules

MAX_OPPONENTS = MAX_PLAYERS - 1
# Enough deals for ±0.25 percentage points at 95%, even at a chance of one half.
SAMPLES = ceil((Z_95 * 0.5 / 0.0025) ** 2 / 1000) * 1000


def odds(
    cards: Cards,
    opponents: int = 1,
    *,
    variant: str | Variant = "classic",
    rules: HouseRules = FAMILY,
    shown: Cards | None = None,
    seed: int = 0,
) -> Odds:
    """Return in how many deals a hand wins, ties and loses against opponents with random hands.

    The counts are exact against one opponent, and against two with three-card hands. Otherwise deals are
    sampled, and the same `seed` gives the same result.

    >>> odds("As Ah Ad")
    Odds(wins=18424, ties=0, losses=0, exact=True)
    >>> odds("Qs Qh 4d", opponents=3).exact
    False
    """
    return odds_under(Setup.of(variant, rules, shown), cards, opponents, seed)


def odds_under(setup: Setup, cards: Cards, opponents: int = 1, seed: int = 0) -> Odds:
    """Return the same as `odds`, for a caller that already has a setup."""
    require_number("opponents", opponents, 1, MAX_OPPONENTS)
    require_number("seed", seed, 0)
    own_hand = setup.evaluate(cards)
    most_counted_exactly = 2 if setup.variant.hand_size == 3 else 1
    if opponents > most_counted_exactly:
        hand = tuple(sorted(own_hand.cards, key=lambda card: card.index))
        return sample(hand, setup, seed)[opponents - 1]

    hand_census = census(setup)
    possible = hand_census.possible(without=own_hand.cards)

    def count_deals(allowed: Flags) -> int:
        """Return the number of deals in which every opponent holds one of the `allowed` hands."""
        if opponents == 1:
            return int(np.count_nonzero(allowed))
        return _disjoint_pairs(hand_census.hands.T.compress(allowed, axis=1))

    wins = count_deals(possible & (hand_census.strengths < own_hand.strength))
    unbeaten = count_deals(possible & (hand_census.strengths <= own_hand.strength))
    deals = count_deals(possible)
    return Odds(wins, unbeaten - wins, deals - unbeaten, exact=True)


def _disjoint_pairs(cards: Hands) -> int:
    """Count the ordered pairs of three-card hands that share no card, by inclusion and exclusion.

    `cards` has a column for each hand.
    """
    hands = cards.shape[1]
    indices = cards.astype(np.intp)
    card_pairs = [first * len(DECK) + second for first, second in combinations(indices, 2)]
    hands_by_card = np.bincount(indices.ravel())
    hands_by_card_pair = np.bincount(np.concatenate(card_pairs))
    return int(hands**2 - (hands_by_card**2).sum() + (hands_by_card_pair**2).sum() - hands)


@lru_cache(maxsize=256)
def sample(hand: Hand, setup: Setup, seed: int, deals: int = SAMPLES) -> tuple[Odds, ...]:
    """Deal many full tables, and return the odds against one opponent, against two, and so on."""
    strength = setup.evaluate(hand).strength
    best_opponent = np.zeros(deals, dtype=np.int16)
    results = []
    for opponent_strengths in _sampled_strengths(hand, setup, MAX_OPPONENTS, deals, seed):
        np.maximum(best_opponent, opponent_strengths, out=best_opponent)
        wins = int(np.count_nonzero(best_opponent < strength))
        losses = int(np.count_nonzero(best_opponent > strength))
        results.append(Odds(wins, deals - wins - losses, losses, exact=False))
    return tuple(results)


def _sampled_strengths(
    hand: Hand, setup: Setup, opponents: int, deals: int, seed: int
) -> Iterator[bulk.Strengths]:
    """Yield, for each opponent in turn, the strength of their hand in each deal."""
    remaining_pack = bytes(card.index for card in DECK if card not in hand and card not in setup.shown)
    size = setup.variant.hand_size
    if size == 3:  # there are far fewer hands than deals, so each is graded once
        triples = bulk.all_hands(3)[: comb(len(remaining_pack), 3)]
        strengths = bulk.strengths(_cards_at(triples, remaining_pack), setup)
        for rows in _rows_dealt(len(remaining_pack), opponents, deals, seed):
            yield strengths.take(rows)
    else:
        for places in np.split(_shuffles(len(remaining_pack), opponents * size, deals, seed), opponents):
            yield bulk.strengths(_cards_at(places, remaining_pack).T, setup)


def _cards_at(places: Hands, pack: bytes) -> Hands:
    """Return the card at each place in `pack`. Translating bytes is several times quicker than indexing."""
    cards = places.tobytes().translate(pack.ljust(256))
    return np.frombuffer(cards, dtype=np.uint8).reshape(places.shape)


@lru_cache(maxsize=4)
def _rows_dealt(size: int, opponents: int, deals: int, seed: int) -> NDArray[np.uint16]:
    """Return, for each opponent and deal, the row of `all_hands(3)` that holds their places in the pack."""
    places = _shuffles(size, opponents * 3, deals, seed).reshape(opponents, 3, deals)
    low, middle, high = np.sort(places, axis=1).swapaxes(0, 1)
    pairs_below = np.array([comb(place, 2) for place in range(size)], dtype=np.uint16)
    triples_below = np.array([comb(place, 3) for place in range(size)], dtype=np.uint16)
    rows: NDArray[np.uint16] = low + pairs_below[middle] + triples_below[high]
    return rows


@lru_cache(maxsize=4)
def _shuffles(size: int, count: int, deals: int, seed: int) -> Hands:
    """Return the top `count` places of many shuffled packs, with a column for each deal.

    This is a Fisher-Yates shuffle, run on all the packs at once.
    """
    rng = np.random.Generator(np.random.PCG64(seed))
    packs = np.repeat(np.arange(size, dtype=np.uint8)[:, None], deals, axis=1)
    flat = packs.ravel()
    deal_numbers = np.arange(deals)
    for place in range(count):
        drawn = rng.integers(place, size, deals) * deals + deal_numbers
        packs[place], flat[drawn] = flat[drawn], packs[place].copy()
    return packs[:count].copy()
