"""Hands as a table: a row for each hand, and a column for each thing that can be said of it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from teenpatti.cards import DECK, Card, Rank, Suit
from teenpatti.counting.census import Census, census
from teenpatti.counting.simulation import Simulation
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import Variant
from teenpatti.hands.wilds import Flags
from teenpatti.parsing.cards import Cards
from teenpatti.rules import FAMILY, HouseRules

Rows = NDArray[np.integer]


class Column(NamedTuple):
    """Kept as places in a short list, so that millions of rows take a byte each."""

    values: Sequence[str] | Sequence[int]  # all that it can hold, in order
    places: NDArray[np.integer]  # for each row, its place in `values`


def rows_of(counted: Census, deals: int | None = None, seed: int = 0) -> Rows:
    """Every hand that can be dealt, from the aces down, or else a run of deals."""
    if deals is None:
        return np.flatnonzero(counted.possible()).astype(np.int32)[::-1]
    return Simulation(counted, deals, seed).rows


def card_columns(counted: Census, rows: Rows) -> dict[str, Column]:
    names = list(map(str, DECK))
    highest_first = counted.hands[rows].T[::-1]
    return {f"card_{place}": Column(names, cards) for place, cards in enumerate(highest_first, 1)}


def trait_columns(counted: Census, rows: Rows) -> dict[str, Column]:
    """But for its kind, a hand is described by the cards as dealt, at face value."""
    hands = np.asfortranarray(counted.hands[rows])
    variant = counted.variant
    ranks = [rank.value for rank in Rank]
    numbers = list(range(variant.hand_size + 1))
    rank_places = np.array([ranks.index(card.rank) for card in DECK], dtype=np.uint8)

    def cards_where(is_so: Callable[[Card], bool]) -> Flags:
        return np.array(list(map(is_so, DECK))).take(hands.T)

    def how_many(flags: Flags) -> Column:
        return Column(numbers, flags.sum(axis=0, dtype=np.uint8))

    suits = np.array([list(Suit).index(card.suit) for card in DECK], dtype=np.uint8).take(hands.T)
    different_suits = np.sum([(suits == suit).any(axis=0) for suit in range(len(Suit))], axis=0)
    kinds = [f"{kind:03}" if isinstance(kind, int) else str(kind) for kind in counted.kinds]
    columns = {
        "kind": Column(kinds, counted.kind_places[rows]),
        "top_rank": Column(ranks, rank_places[hands[:, -1]]),
        "low_rank": Column(ranks, rank_places[hands[:, 0]]),
        "suits": Column(numbers[1 : len(Suit) + 1], different_suits - 1),
        "reds": how_many(cards_where(lambda card: card.suit.is_red)),
        "faces": how_many(cards_where(lambda card: Rank.JACK <= card.rank <= Rank.KING)),
        "aces": how_many(cards_where(lambda card: card.rank is Rank.ACE)),
    }
    if variant.has_wilds:
        columns["wilds"] = how_many(variant.wilds_among(hands, counted.setup.shown).T)
    return columns


def hand_table(
    *,
    variant: str | Variant = "classic",
    rules: HouseRules = FAMILY,
    shown: Cards | None = None,
    deals: int | None = None,
    seed: int = 0,
) -> dict[str, NDArray[Any]]:
    """Every hand, or `deals` hands dealt from `seed`, as columns for `pandas.DataFrame`."""
    counted = census(Setup.of(variant, rules, shown))
    rows = rows_of(counted, deals, seed)
    columns = card_columns(counted, rows) | trait_columns(counted, rows)
    table = {name: np.array(values)[places] for name, (values, places) in columns.items()}
    return table | {"strength": counted.strengths[rows]}
