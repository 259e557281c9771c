"""The events and decks that the lab, the lessons and the questions talk about, by name."""

from functools import lru_cache, reduce
from operator import and_

from teenpatti.cards import DECK, Card, Hand, Rank, Suit
from teenpatti.counting.census import census
from teenpatti.counting.probability import ANYTHING, ONE_SUIT, HandSet, Space, holds_any, holds_only, is_a
from teenpatti.hands.ranking import Category
from teenpatti_course.language.wording import Text

# The cards behind each "at least one" event.
WANTED: dict[str, list[Card]] = {
    "ace": [card for card in DECK if card.rank is Rank.ACE],
    "king": [card for card in DECK if card.rank is Rank.KING],
    "picture": [card for card in DECK if Rank.JACK <= card.rank <= Rank.KING],
    "spade": [card for card in DECK if card.suit is Suit.SPADES],
    "ace_of_spades": [Card(Rank.ACE, Suit.SPADES)],
}
EVENTS: dict[str, HandSet] = {
    "run": is_a(Category.PURE_SEQUENCE, Category.SEQUENCE),
    "one_suit": ONE_SUIT,
    **{category.value: is_a(category) for category in Category},
    "pair_or_better": ~is_a(Category.HIGH_CARD),
    "all_red": holds_only(card for card in DECK if card.suit.is_red),
    **{name: holds_any(cards) for name, cards in WANTED.items()},
}


@lru_cache(maxsize=2048)
def count_hands(*events: str, known: Hand = (), deck: Hand | None = None) -> int:
    """How many classic hands are in all of these events. A worksheet asks for the same few many times."""
    return _space(known, deck).count(_all_of(events))


@lru_cache(maxsize=256)
def _all_of(events: tuple[str, ...]) -> HandSet:
    """Found once among the classic hands."""
    found = reduce(and_, map(EVENTS.__getitem__, events), ANYTHING).hands(census())
    return HandSet(lambda _: found)


@lru_cache(maxsize=8)
def _space(known: Hand, deck: Hand | None) -> Space:
    return Space(known=known, pack=deck)


def describe(name: str) -> Text:
    return Text(f"named_event.{name}")


@lru_cache(maxsize=64)
def small_deck(top: int, ranks: int, suits: int) -> Hand:
    """Some ranks in a row, counting down from `top`, in the first few suits."""
    return tuple(Card(Rank(top - step), suit) for step in range(ranks) for suit in list(Suit)[:suits])


DECKS = {"full": DECK, "high": small_deck(Rank.ACE, 5, 4), "tiny": small_deck(Rank.ACE, 3, 2)}
