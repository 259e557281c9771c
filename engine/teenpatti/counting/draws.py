"""Exact chances for cards drawn one at a time. An event is the set of cards that make it happen."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from math import prod

from teenpatti.cards import DECK, Card
from teenpatti.errors import require_number

CardSet = frozenset[Card]
Route = tuple[bool, ...]  # for each card in turn, whether its event happened
ANY_CARD: CardSet = frozenset(DECK)
MOST_DRAWN = 3


@dataclass(frozen=True)
class Ratio:
    """A chance as it was counted, before any cancelling."""

    fitting: int
    total: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.fitting, self.total)


@dataclass(frozen=True)
class Branch:
    """One step in a probability tree."""

    step: Ratio  # its chance, given the steps before it
    chance: Fraction  # of the whole route so far
    is_counted: bool  # False if the step is an average over the cards that may have gone before


@dataclass(frozen=True)
class Experiment:
    """Known cards are removed, one may be lost unseen, and then cards are drawn from the rest."""

    replaced: bool = False  # each drawn card is shuffled back before the next
    removed: CardSet = frozenset()
    lost: CardSet = frozenset()  # the cards that the lost one may be; empty if none is lost

    @cached_property
    def deck(self) -> CardSet:
        """The cards before any is lost or drawn."""
        return ANY_CARD - self.removed

    @property
    def size(self) -> int:
        """How many cards there are to draw from."""
        return max(0, len(self.deck) - bool(self.lost))

    def can_draw(self, count: int) -> bool:
        return self._most_drawn >= count

    def chance(self, *events: CardSet) -> Fraction:
        """That the first card drawn is in the first event, the second in the second, and so on."""
        return _joint(self, (self.lost, *events) if self.lost else events)

    def one_card(self, event: CardSet) -> Ratio:
        return _over(self.chance(event), self.size)

    def tree(self, events: Sequence[CardSet]) -> dict[Route, Branch]:
        """Every branch, each after its parent. None grows from a branch that can't happen.

        Each card has an event. If a card is lost, the first event is about that one.
        """
        require_number("cards", len(events) - bool(self.lost), 1, self._most_drawn)
        branches: dict[Route, Branch] = {}
        for depth in range(1, len(events) + 1):
            for route in product((True, False), repeat=depth):
                parent = branches.get(route[:-1])
                if depth > 1 and not (parent and parent.chance):
                    continue
                sides = [
                    event if yes else ANY_CARD - event for event, yes in zip(events, route, strict=False)
                ]
                chance = _joint(self, tuple(sides))
                choices = self._choices(depth - 1)
                step = _over(chance / parent.chance if parent else chance, choices)
                branches[route] = Branch(step, chance, step.total == choices)
        return branches

    @property
    def _most_drawn(self) -> int:
        if self.lost and not self.lost & self.deck:
            return 0
        return MOST_DRAWN if self.replaced and self.size else min(MOST_DRAWN, self.size)

    def _is_lost(self, place: int) -> bool:
        return place == 0 and bool(self.lost)

    def _choices(self, place: int) -> int:
        """How many cards could come at this place in the order. A lost card has the first."""
        if self._is_lost(place):
            return len(self.lost & self.deck)
        return self.size if self.replaced else len(self.deck) - place


@lru_cache(maxsize=2048)
def _joint(experiment: Experiment, events: tuple[CardSet, ...]) -> Fraction:
    """Remembered, since marking one question asks for the same few chances many times."""
    lost = experiment.lost
    require_number("cards", max(1, len(events) - bool(lost)), 1, experiment._most_drawn)
    if len(events) == 1 and not lost:
        return Fraction(len(events[0] & experiment.deck), experiment.size)
    # Cards that are in just the same events need only be counted.
    sorts: dict[Route, CardSet] = {(): experiment.deck}
    for place, event in enumerate(events):
        fitting = event & lost if experiment._is_lost(place) else event
        sorts = {
            (*sort, is_in): part
            for sort, cards in sorts.items()
            for is_in, part in ((True, cards & fitting), (False, cards - fitting))
            if part
        }
    left = {sort: len(cards) for sort, cards in sorts.items()}

    def ways(place: int) -> int:
        if place == len(events):
            return 1
        total = 0
        stays_out = experiment._is_lost(place) or not experiment.replaced
        for sort, count in list(left.items()):
            if sort[place] and count:
                left[sort] -= stays_out
                total += count * ways(place + 1)
                left[sort] += stays_out
        return total

    return Fraction(ways(0), prod(map(experiment._choices, range(len(events)))))


def _over(chance: Fraction, total: int) -> Ratio:
    """Out of `total` if that takes a whole number, and otherwise in lowest terms."""
    fitting = chance * total
    return Ratio(int(fitting), total) if fitting.denominator == 1 else Ratio(*chance.as_integer_ratio())


def are_exclusive(first: CardSet, second: CardSet, deck: CardSet = ANY_CARD) -> bool:
    return not first & second & deck


def are_exhaustive(first: CardSet, second: CardSet, deck: CardSet = ANY_CARD) -> bool:
    return deck <= first | second


def are_independent(first: CardSet, second: CardSet, deck: CardSet = ANY_CARD) -> bool:
    """Of two events about one and the same card."""
    return len(first & second & deck) * len(deck) == len(first & deck) * len(second & deck)
