"""The kinds of card that examinations name, and the events about one card that are made from them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from teenpatti.cards import DECK, Card, Rank, Suit
from teenpatti.counting.draws import ANY_CARD, CardSet
from teenpatti_course.language.wording import Text


def _cards_where(condition: Callable[[Card], bool]) -> CardSet:
    return frozenset(filter(condition, DECK))


def _of_suit(suit: Suit) -> CardSet:
    return _cards_where(lambda card: card.suit is suit)


def _of_rank(rank: Rank) -> CardSet:
    return _cards_where(lambda card: card.rank is rank)


_SUIT_ORDER = {suit: place for place, suit in enumerate(Suit)}
_FACES = _cards_where(lambda card: Rank.JACK <= card.rank <= Rank.KING)

# Each table below maps the name of a kind to its cards.
SUITS = {suit.name.lower().removesuffix("s"): _of_suit(suit) for suit in Suit}
COLOURS = {
    "red": _cards_where(lambda card: card.suit.is_red),
    "black": _cards_where(lambda card: not card.suit.is_red),
}
_RANK_GROUPS = {
    "face": _FACES,
    "number": _cards_where(lambda card: card.rank <= Rank.TEN),
    "even": _cards_where(lambda card: card.rank <= Rank.TEN and card.rank % 2 == 0),
}
RANKS = {rank.name.lower(): _of_rank(rank) for rank in reversed(Rank)}
_FACES_AND_RANKS = {"face": _FACES} | {name: RANKS[name] for name in ("ace", "king", "queen", "jack")}
_BY_COLOUR = {
    f"{colour}_{name}": COLOURS[colour] & cards
    for name, cards in _FACES_AND_RANKS.items()
    for colour in COLOURS
}
_FACES_BY_SUIT = {f"{suit}_face": cards & _FACES for suit, cards in SUITS.items()}
COMPOUND_KINDS = _BY_COLOUR | _FACES_BY_SUIT  # such as "red_king" and "spade_face"
SINGLES = {str(card): frozenset([card]) for suit in Suit for card in DECK[::-1] if card.suit is suit}
KIND_GROUPS = {
    "suits": SUITS | COLOURS,
    "ranks": _RANK_GROUPS | RANKS,
    "narrow": COMPOUND_KINDS,
    "singles": SINGLES,
}
KINDS = {name: cards for group in KIND_GROUPS.values() for name, cards in group.items()}

_SET_OPERATIONS: dict[str, Callable[[CardSet, CardSet], CardSet]] = {
    "is": lambda a, _: a,
    "not": lambda a, _: ANY_CARD - a,
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "neither": lambda a, b: ANY_CARD - a - b,
    "but_not": lambda a, b: a - b,
}
OPERATORS = tuple(_SET_OPERATIONS)  # the ways to make an event from one kind or two
BINARY_OPERATORS = ("and", "or", "neither", "but_not")


def kind_words(kind: str) -> Text:
    """Return the phrase for a kind, such as "a king". Its form `plural` is "kings"."""
    if kind in SINGLES:
        (card,) = SINGLES[kind]
        return Text("card_kind.single", card=card)
    return Text(f"card_kind.{kind}")


def all_of(kind: str) -> Text:
    """Return the phrase for every card of a kind, such as "all the kings"."""
    return kind_words(kind) if kind in SINGLES else Text("card_kind.all", kind=kind_words(kind))


def cards_of(kinds: Iterable[str]) -> CardSet:
    """Return the cards that are of any of these kinds."""
    return frozenset[Card]().union(*(KINDS[kind] for kind in kinds))


def sorted_by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Return the cards sorted suit by suit, from the ace down."""
    return tuple(sorted(cards, key=lambda card: (_SUIT_ORDER[card.suit], -card.rank)))


@dataclass(frozen=True)
class CardEvent:
    """Something that one card may be: of kind `a`, or `a` joined to `b` in one of `OPERATORS`."""

    a: str
    how: str = "is"
    b: str = ""

    @property
    def cards(self) -> CardSet:
        return _SET_OPERATIONS[self.how](KINDS[self.a], KINDS.get(self.b, frozenset()))

    @property
    def words(self) -> Text:
        """Return the phrase that completes "the card …"."""
        key = f"card_event.{self.how}"
        if self.how in BINARY_OPERATORS:
            return Text(key, a=kind_words(self.a), b=kind_words(self.b))
        return Text(key, a=kind_words(self.a))
