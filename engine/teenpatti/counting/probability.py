"""Exact probabilities, by counting equally likely hands."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from teenpatti.cards import DECK, Card, Hand, Suit, require_distinct
from teenpatti.counting.census import Census, Kind, census
from teenpatti.errors import ImpossibleCondition
from teenpatti.hands.wilds import Flags
from teenpatti.parsing.cards import Cards, as_cards


@dataclass(frozen=True)
class HandSet:
    """A set of hands. Combine events with &, | and ~."""

    hands: Callable[[Census], Flags]

    def __and__(self, other: "HandSet") -> "HandSet":
        return HandSet(lambda counted: self.hands(counted) & other.hands(counted))

    def __or__(self, other: "HandSet") -> "HandSet":
        return HandSet(lambda counted: self.hands(counted) | other.hands(counted))

    def __invert__(self) -> "HandSet":
        return HandSet(lambda counted: ~self.hands(counted))


def is_a(*kinds: Kind) -> HandSet:
    return HandSet(lambda counted: np.array([kind in kinds for kind in counted.kinds])[counted.kind_places])


def holds_any(cards: Iterable[Card]) -> HandSet:
    wanted = tuple(cards)
    return HandSet(lambda counted: ~counted.holding_none(wanted))


def holds_only(cards: Iterable[Card]) -> HandSet:
    return ~holds_any({*DECK} - {*cards})


ANYTHING = holds_only(DECK)
_SPADES, _HEARTS, _DIAMONDS, _CLUBS = (
    holds_only(card for card in DECK if card.suit is suit) for suit in Suit
)
ONE_SUIT = _SPADES | _HEARTS | _DIAMONDS | _CLUBS


class Space:
    """The hands that can be dealt from a pack, once some of the hand's own cards are known."""

    def __init__(
        self, counted: Census | None = None, *, known: Cards = (), pack: Cards | None = None
    ) -> None:
        self.census = counted or census()
        self._possible = self.census.possible(() if pack is None else {*DECK} - {*as_cards(pack)})
        held = as_cards(known)
        require_distinct([*held, *self.census.setup.shown])
        for card in held:
            self._possible &= holds_any([card]).hands(self.census)

    def count(self, event: HandSet = ANYTHING) -> int:
        return int(np.count_nonzero(self._possible & event.hands(self.census)))

    def probability(self, event: HandSet, given: HandSet = ANYTHING) -> Fraction:
        if not (outcomes := self.count(given)):
            raise ImpossibleCondition()
        return Fraction(self.count(event & given), outcomes)

    def two_way(self, first: HandSet, second: HandSet) -> list[list[int]]:
        """Rows are the first event and its opposite; columns, the second and its opposite."""
        rows = first.hands(self.census)
        columns = second.hands(self.census)
        return [
            [int(np.count_nonzero(self._possible & a & b)) for b in (columns, ~columns)]
            for a in (rows, ~rows)
        ]

    def independent(self, first: HandSet, second: HandSet) -> bool:
        return self.probability(first & second) == self.probability(first) * self.probability(second)

    def frequencies(self) -> dict[Kind, int]:
        return self.census.counts(self._possible)

    def hands(self, event: HandSet = ANYTHING) -> list[Hand]:
        return [self.census.hand(row) for row in np.flatnonzero(self._possible & event.hands(self.census))]
