"""The kinds of card that examinations name, and the events about one card that are made from them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from teenpatti.cards import DECK, Card, Rank, Suit
from teenpatti.counting.draws import ANY_CARD, CardSet
from teenpatti_course.language.wording import Text


def _cards(fits: Callable[[Card], bool]) -> CardSet:
    return frozenset(filter(fits, DECK))


def _of_suit(suit: Suit) -> CardSet:
    return _cards(lambda card: card.suit is suit)


def _of_rank(rank: Rank) -> CardSet:
    return _cards(lambda card: card.rank is rank)


_SUIT_ORDER = {suit: place for place, suit in enumerate(Suit)}
_FACES = _cards(lambda card: Rank.JACK <= card.rank <= Rank.KING)
SUITS = {suit.name.lower().removesuffix("s"): _of_suit(suit) for suit in Suit}
COLOURS = {"red": _cards(lambda card: card.suit.is_red), "black": _cards(lambda card: not card.suit.is_red)}
SORTS = {
    "face": _FACES,
    "number": _cards(lambda card: card.rank <= Rank.TEN),
    "even": _cards(lambda card: card.rank <= Rank.TEN and card.rank % 2 == 0),
}
RANKS = {rank.name.lower(): _of_rank(rank) for rank in reversed(Rank)}
NARROW = {
    f"{colour}_{name}": COLOURS[colour] & (SORTS | RANKS)[name]
    for name in ("face", "ace", "king", "queen", "jack")
    for colour in COLOURS
} | {f"{suit}_face": cards & _FACES for suit, cards in SUITS.items()}
SINGLES = {str(card): frozenset([card]) for suit in Suit for card in DECK[::-1] if card.suit is suit}
KIND_GROUPS = {"suits": SUITS | COLOURS, "ranks": SORTS | RANKS, "narrow": NARROW, "singles": SINGLES}
KINDS = {name: cards for group in KIND_GROUPS.values() for name, cards in group.items()}

_WAYS_TO_JOIN: dict[str, Callable[[CardSet, CardSet], CardSet]] = {
    "is": lambda a, _: a,
    "not": lambda a, _: ANY_CARD - a,
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "neither": lambda a, b: ANY_CARD - a - b,
    "but_not": lambda a, b: a - b,
}
HOWS = tuple(_WAYS_TO_JOIN)
HOWS_OF_TWO = HOWS[2:]


def kind_words(kind: str) -> Text:
    """Such as "a king". Its form `plural` is "kings"."""
    if kind in SINGLES:
        (card,) = SINGLES[kind]
        return Text("card_kind.single", card=card)
    return Text(f"card_kind.{kind}")


def all_of(kind: str) -> Text:
    """Such as "all the kings"."""
    return kind_words(kind) if kind in SINGLES else Text("card_kind.all", kind=kind_words(kind))


def cards_of(kinds: Iterable[str]) -> CardSet:
    return frozenset[Card]().union(*(KINDS[kind] for kind in kinds))


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Suit by suit, from the ace down."""
    return tuple(sorted(cards, key=lambda card: (_SUIT_ORDER[card.suit], -card.rank)))


@dataclass(frozen=True)
class CardEvent:
    """Something that one card may be: of kind `a`, or `a` joined to `b` in one of `HOWS`."""

    a: str
    how: str = "is"
    b: str = ""

    @property
    def cards(self) -> CardSet:
        return _WAYS_TO_JOIN[self.how](KINDS[self.a], KINDS.get(self.b, frozenset()))

    @property
    def words(self) -> Text:
        """Completes "the card …"."""
        kinds = {"a": self.a, "b": self.b} if self.how in HOWS_OF_TWO else {"a": self.a}
        return Text(f"card_event.{self.how}", **{name: kind_words(kind) for name, kind in kinds.items()})
