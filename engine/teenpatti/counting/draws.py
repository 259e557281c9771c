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
MAX_DRAWN = 3


@dataclass(frozen=True)
class Ratio:
    """A chance as favourable cases over all cases, without reducing the fraction."""

    favourable: int
    total: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.favourable, self.total)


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
        return max(0, len(self.deck) - self._lost_count)

    def can_draw(self, count: int) -> bool:
        return self._most_drawn >= count

    def chance(self, *events: CardSet) -> Fraction:
        """Return the chance that the first card drawn is in the first event, and so on for the rest."""
        return _joint_chance(self, (self.lost, *events) if self.lost else events)

    def one_card(self, event: CardSet) -> Ratio:
        """Return the chance that one drawn card is in `event`, out of the cards left where possible."""
        return _ratio_out_of(self.chance(event), self.size)

    def tree(self, events: Sequence[CardSet]) -> dict[Route, Branch]:
        """Return every branch of the probability tree, each after its parent.

        `events` has one event for each card. If a card is lost, the first event is about that card.
        A branch that can't happen has no children.
        """
        require_number("cards", len(events) - self._lost_count, 1, self._most_drawn)
        branches: dict[Route, Branch] = {}
        for depth in range(1, len(events) + 1):
            for route in product((True, False), repeat=depth):
                parent = branches.get(route[:-1])
                if depth > 1 and not (parent and parent.chance):
                    continue
                chance = _joint_chance(self, _events_along(route, events))
                step_chance = chance / parent.chance if parent else chance
                choices = self._choices(depth - 1)
                step = _ratio_out_of(step_chance, choices)
                branches[route] = Branch(step, chance, is_counted=step.total == choices)
        return branches

    @property
    def _lost_count(self) -> int:
        return 1 if self.lost else 0

    @property
    def _most_drawn(self) -> int:
        if self.lost and not self.lost & self.deck:
            return 0
        return MAX_DRAWN if self.replaced and self.size else min(MAX_DRAWN, self.size)

    def _is_lost(self, place: int) -> bool:
        return place == 0 and bool(self.lost)

    def _choices(self, place: int) -> int:
        """Return how many cards could come at this place in the order. A lost card takes place 0."""
        if self._is_lost(place):
            return len(self.lost & self.deck)
        return self.size if self.replaced else len(self.deck) - place


def _events_along(route: Route, events: Sequence[CardSet]) -> tuple[CardSet, ...]:
    """Return each event that happens on a route, and the complement of each that doesn't."""
    steps = zip(events, route, strict=False)
    return tuple(event if happened else ANY_CARD - event for event, happened in steps)


@lru_cache(maxsize=2048)  # marking one question asks for the same few chances many times
def _joint_chance(experiment: Experiment, events: tuple[CardSet, ...]) -> Fraction:
    """Return the chance that each card in turn is in its event. Any lost card comes first."""
    cards_drawn = len(events) - experiment._lost_count
    require_number("cards", max(1, cards_drawn), 1, experiment._most_drawn)
    if len(events) == 1 and not experiment.lost:
        return Fraction(len(events[0] & experiment.deck), experiment.size)
    remaining = group_sizes(experiment, events)

    def count_ways(place: int) -> int:
        if place == len(events):
            return 1
        is_put_back = experiment.replaced and not experiment._is_lost(place)
        taken = 0 if is_put_back else 1
        total = 0
        for membership, count in list(remaining.items()):
            if membership[place] and count:
                remaining[membership] -= taken
                total += count * count_ways(place + 1)
                remaining[membership] += taken
        return total

    all_ways = prod(experiment._choices(place) for place in range(len(events)))
    return Fraction(count_ways(0), all_ways)


def group_sizes(experiment: Experiment, events: tuple[CardSet, ...]) -> dict[Route, int]:
    """Group the deck's cards by which events they are in, and return the size of each group.

    The cards of one group are interchangeable, so they need only be counted.
    """
    groups: dict[Route, CardSet] = {(): experiment.deck}
    for place, event in enumerate(events):
        matching = event & experiment.lost if experiment._is_lost(place) else event
        split_groups = {}
        for membership, cards in groups.items():
            if inside := cards & matching:
                split_groups[(*membership, True)] = inside
            if outside := cards - matching:
                split_groups[(*membership, False)] = outside
        groups = split_groups
    return {membership: len(cards) for membership, cards in groups.items()}


def _ratio_out_of(chance: Fraction, total: int) -> Ratio:
    """Return a chance as a whole number out of `total` if possible, and otherwise in lowest terms."""
    favourable = chance * total
    if favourable.denominator == 1:
        return Ratio(int(favourable), total)
    return Ratio(chance.numerator, chance.denominator)


def are_exclusive(first: CardSet, second: CardSet, deck: CardSet = ANY_CARD) -> bool:
    return not first & second & deck


def are_exhaustive(first: CardSet, second: CardSet, deck: CardSet = ANY_CARD) -> bool:
    return deck <= first | second


def are_independent(first: CardSet, second: CardSet, deck: CardSet = ANY_CARD) -> bool:
    """Return whether two events about the same drawn card are independent."""
    return len(first & second & deck) * len(deck) == len(first & deck) * len(second & deck)
