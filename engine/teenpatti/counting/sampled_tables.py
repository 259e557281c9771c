"""Many full tables, dealt from the cards that one hand leaves."""

from collections.abc import Iterator
from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from teenpatti.cards import DECK, Hand
from teenpatti.hands import bulk
from teenpatti.hands.setup import Setup
from teenpatti.hands.wilds import Hands


def opponents_strengths(
    hand: Hand, setup: Setup, opponents: int, deals: int, seed: int
) -> Iterator[bulk.Strengths]:
    """For each opponent in turn, the strength held in each deal."""
    rest = bytes(card.index for card in DECK if card not in hand and card not in setup.shown)
    size = setup.variant.hand_size
    if size == 3:  # there are far fewer hands than deals, so each is graded once
        graded = bulk.strengths(_cards_at(bulk.all_hands(3)[: comb(len(rest), 3)], rest), setup)
        for rows in _rows_dealt(len(rest), opponents, deals, seed):
            yield graded.take(rows)
    else:
        for places in np.split(_shuffles(len(rest), opponents * size, deals, seed), opponents):
            yield bulk.strengths(_cards_at(places, rest).T, setup)


def _cards_at(places: Hands, pack: bytes) -> Hands:
    """Translating bytes is several times quicker than indexing."""
    return np.frombuffer(places.tobytes().translate(pack.ljust(256)), dtype=np.uint8).reshape(places.shape)


@lru_cache(maxsize=4)
def _rows_dealt(size: int, opponents: int, deals: int, seed: int) -> NDArray[np.uint16]:
    """For each opponent and deal, the row of `all_hands(3)` that holds their three places in the pack."""
    places = _shuffles(size, opponents * 3, deals, seed).reshape(opponents, 3, deals)
    low, middle, high = np.sort(places, axis=1).swapaxes(0, 1)
    pairs_below, triples_below = (
        np.array([comb(place, count) for place in range(size)], dtype=np.uint16) for count in (2, 3)
    )
    rows: NDArray[np.uint16] = low + pairs_below[middle] + triples_below[high]
    return rows


@lru_cache(maxsize=4)
def _shuffles(size: int, count: int, deals: int, seed: int) -> Hands:
    """The top `count` places of many shuffled packs, a column for each: Fisher-Yates, on all at once."""
    rng = np.random.default_rng(seed)
    packs = np.repeat(np.arange(size, dtype=np.uint8)[:, None], deals, axis=1)
    flat = packs.ravel()
    each = np.arange(deals)
    for place in range(count):
        drawn = rng.integers(place, size, deals) * deals + each
        packs[place], flat[drawn] = flat[drawn], packs[place].copy()
    return packs[:count].copy()
