"""The 52 cards, the printed jokers, and the refusals that name a card or a rank."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from teenpatti.errors import TeenPattiError, UnknownWord


class Rank(IntEnum):
    """A card's rank, from 2 up to the ace at 14.

    >>> Rank.ACE > Rank.KING
    True
    >>> Rank.TEN.letter, Rank.TEN.printed
    ('T', '10')
    """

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
        """The rank as one character, with T for the ten."""
        return "23456789TJQKA"[self - 2]

    @property
    def printed(self) -> str:
        """What the corner of the card shows."""
        return "10" if self is Rank.TEN else self.letter


class Suit(StrEnum):
    """A card's suit. Its value is its first letter. Only `tie="by_suit"` ranks suits, in this order.

    >>> Suit("h").symbol, Suit.HEARTS.is_red
    ('♥', True)
    """

    SPADES = "s"
    HEARTS = "h"
    DIAMONDS = "d"
    CLUBS = "c"

    @property
    def is_red(self) -> bool:
        """Whether this is hearts or diamonds."""
        return self in "hd"

    @property
    def symbol(self) -> str:
        """The sign printed on the card, such as ♠."""
        return "♠♥♦♣"["shdc".index(self)]


@dataclass(frozen=True, slots=True)
class Card:
    """One of the 52 cards. `str(card)` is its short form, such as `Th`, which `parse_cards` reads back.

    >>> card = Card(Rank.TEN, Suit.HEARTS)
    >>> str(card), card.printed
    ('Th', '10♥')
    """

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
        """The card as its corner shows it, such as 10♥."""
        return self.rank.printed + self.suit.symbol

    @property
    def is_joker(self) -> bool:
        """Whether this is a printed joker, and so none of the 52."""
        return isinstance(self, PrintedJoker)


class PrintedJoker(Card):
    """A card that is always wild. It has no `rank` or `suit`; its number tells it from the others."""

    __slots__ = ()

    def __init__(self, number: int) -> None:
        object.__setattr__(self, "index", len(DECK) + number - 1)

    @property
    def number(self) -> int:
        return self.index - len(DECK) + 1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PrintedJoker) and other.index == self.index

    def __hash__(self) -> int:
        return self.index

    def __reduce__(self) -> tuple[type, tuple[int]]:
        return PrintedJoker, (self.number,)

    def __repr__(self) -> str:
        return f"X{self.number}"

    @property
    def printed(self) -> str:
        return "🃏"


Hand = tuple[Card, ...]
Ranks = tuple[Rank, ...]
Face = Card | Rank  # a card, or a rank whose suit is still to be assumed
DECK: Hand = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
JOKERS: Hand = tuple(map(PrintedJoker, (1, 2, 3)))
DECK_AND_JOKERS = DECK + JOKERS


class RepeatedCard(TeenPattiError):
    """The same card appears twice, but there is only one pack.

    >>> from teenpatti import parse_cards
    >>> try:
    ...     parse_cards("As Kh As")
    ... except RepeatedCard as error:
    ...     print(error.card)
    As
    """

    card: Card


class TooManyOfRank(TeenPattiError):
    """There are more than four cards of one rank."""

    rank: Rank


class MissingSuit(TeenPattiError):
    """A rank was given with no suit."""

    rank: Rank


class SuitsNeeded(TeenPattiError):
    """Ranks alone can't settle this: suits decide what the hand is, or no mixed suits fit."""

    ranks: tuple[Rank, ...]


class SuitsBreakTie(SuitsNeeded):
    """The hands are level and the table breaks ties by suit, so ranks alone can't settle this."""


def require_distinct(cards: Iterable[Card]) -> None:
    """Raise RepeatedCard if any card appears twice."""
    seen: set[Card] = set()
    for card in cards:
        if card in seen:
            raise RepeatedCard(card)
        seen.add(card)
