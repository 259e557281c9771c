"""The 52 cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from teenpatti.errors import RepeatedCard, UnknownWord


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def letter(self) -> str:
        return "23456789TJQKA"[self - 2]

    @property
    def printed(self) -> str:
        """What the corner of the card shows."""
        return "10" if self is Rank.TEN else self.letter


class Suit(StrEnum):
    SPADES = "s"
    HEARTS = "h"
    DIAMONDS = "d"
    CLUBS = "c"

    @property
    def is_red(self) -> bool:
        return self in "hd"

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"["shdc".index(self)]


@dataclass(frozen=True, slots=True)
class Card:
    rank: Rank
    suit: Suit
    index: int = field(init=False, compare=False)  # its place in DECK

    def __post_init__(self) -> None:
        try:
            object.__setattr__(self, "rank", Rank(self.rank))
            object.__setattr__(self, "suit", Suit(self.suit))
        except ValueError:
            raise UnknownWord(f"{self.rank}{self.suit}") from None
        object.__setattr__(self, "index", (self.rank - 2) * 4 + "shdc".index(self.suit))

    def __hash__(self) -> int:
        return self.index

    def __repr__(self) -> str:
        return self.rank.letter + self.suit

    @property
    def printed(self) -> str:
        return self.rank.printed + self.suit.symbol


Hand = tuple[Card, ...]
DECK: Hand = tuple(Card(rank, suit) for rank in Rank for suit in Suit)


def require_distinct(cards: Iterable[Card]) -> None:
    met: set[Card] = set()
    for card in cards:
        if card in met:
            raise RepeatedCard(card)
        met.add(card)
