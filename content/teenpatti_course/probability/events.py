"""The events and decks that the lab, the lessons and the questions talk about, by name."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from teenpatti.cards import DECK, Card, Hand, Rank, Suit
from teenpatti.counting.census import census
from teenpatti.counting.probability import ANYTHING, ONE_SUIT, HandSet, Space, holds_any, holds_only, is_a
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti_course.language.wording import Text

# The cards behind each "at least one" event.
AT_LEAST_ONE_CARDS: dict[str, list[Card]] = {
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
    **{name: holds_any(cards) for name, cards in AT_LEAST_ONE_CARDS.items()},
}


@lru_cache(maxsize=2048)
def count_hands(*events: str, known: Hand = (), deck: Hand | None = None) -> int:
    """Return how many classic hands are in all of these events.

    It is cached because a worksheet asks for the same few many times.
    """
    return _space(known, deck).count(_intersection(events))


@lru_cache(maxsize=256)
def _intersection(events: tuple[str, ...]) -> HandSet:
    """Return the classic hands that are in all the events, worked out once for every deck and known card."""
    intersection = ANYTHING
    for name in events:
        intersection &= EVENTS[name]
    hands = intersection.hands(census())
    return HandSet(lambda _: hands)


@lru_cache(maxsize=8)
def _space(known: Hand, deck: Hand | None) -> Space:
    return Space(known=known, pack=deck)


def describe_event(name: str) -> Text:
    """Return the phrase for a named event."""
    return Text(f"named_event.{name}")


@lru_cache(maxsize=64)
def small_deck(top: int, ranks: int, suits: int) -> Hand:
    """Return a deck of `ranks` consecutive ranks down from `top`, in the first `suits` suits."""
    return tuple(Card(Rank(top - step), suit) for step in range(ranks) for suit in list(Suit)[:suits])


DECKS = {"full": DECK, "high": small_deck(Rank.ACE, 5, 4), "tiny": small_deck(Rank.ACE, 3, 2)}


# The events that a Venn diagram offers. Numbered worksheets choose among EVENTS, so that list can't grow.
PAIRED_EVENTS = EVENTS | {
    "pair_or_better": is_a(*set(Category) - {Category.HIGH_CARD}),  # which a bust hand is not
    "some_red": holds_any(card for card in DECK if card.suit.is_red),
    "some_black": holds_any(card for card in DECK if not card.suit.is_red),
}
CLASSIC = Setup()
_EXAMPLE_PAIRS = {
    "exclusive": [("trail", "run"), ("all_red", "spade")],
    "exhaustive": [("some_red", "some_black")],
    "opposite": [("high_card", "pair_or_better"), ("all_red", "some_black")],
    "independent": [("pair", "ace_of_spades")],
    "inside": [("pure_sequence", "run"), ("ace_of_spades", "ace")],
}


class Regions(NamedTuple):
    """How many hands lie in each part of a Venn diagram."""

    both: int
    only_a: int
    only_b: int
    neither: int

    @property
    def a(self) -> int:
        return self.both + self.only_a

    @property
    def b(self) -> int:
        return self.both + self.only_b

    @property
    def either(self) -> int:
        return self.total - self.neither

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def product(self) -> Fraction:
        """Return P(A) × P(B)."""
        return self.chance(self.a) * self.chance(self.b)

    def chance(self, hands: int) -> Fraction:
        return Fraction(hands, self.total)

    def relations(self) -> dict[str, bool]:
        """Return whether each relation holds between the two events."""
        return {
            "exclusive": not self.both,
            "exhaustive": not self.neither,
            "opposite": not self.both and not self.neither,
            "independent": self.chance(self.both) == self.product,
            "inside": self.shape in ("a_inside", "b_inside"),
        }

    @property
    def shape(self) -> str:
        """Return the name of the diagram's layout. An impossible event has no circle."""
        if not self.a:
            return "no_a" if self.b else "no_events"
        if not self.b:
            return "no_b"
        if not self.both:
            return "apart"
        if self.only_a:
            return "overlapping" if self.only_b else "b_inside"
        return "a_inside" if self.only_b else "same"


@lru_cache(maxsize=512)
def regions(a: str, b: str, deck: str = "full", setup: Setup = CLASSIC) -> Regions:
    """Return the counts for two of `PAIRED_EVENTS`, among the hands of one of `DECKS`."""
    in_a, outside_a = Space(census(setup), pack=DECKS[deck]).two_way(PAIRED_EVENTS[a], PAIRED_EVENTS[b])
    return Regions(*in_a, *outside_a)


def example_pairs(deck: str, setup: Setup) -> dict[str, tuple[str, str]]:
    """Return, for each relation, two possible events that have it with this deck and variant.

    A relation is left out if none of our examples has it.
    """
    examples: dict[str, tuple[str, str]] = {}
    for relation, pairs in _EXAMPLE_PAIRS.items():
        for pair in pairs:
            counts = regions(*pair, deck, setup)
            if counts.a and counts.b and counts.relations()[relation]:
                examples[relation] = pair
                break
    return examples
