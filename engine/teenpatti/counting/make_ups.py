"""Exact chances for a hand of drawn cards, whose order doesn't matter.

The deck is split into groups of interchangeable cards, and a hand's make-up says how many come from each.
An event is a list of make-ups, which the functions below find for the usual questions.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, product
from math import comb, factorial, perm, prod

from teenpatti.counting.draws import Ratio, Route
from teenpatti.errors import require_number

MakeUp = tuple[int, ...]
MAX_HAND = 13


@dataclass(frozen=True)
class HandDraw:
    """A draw of `count` cards from groups of these sizes.

    >>> HandDraw((13, 13, 26), 4).chance([(3, 1, 0)])
    Fraction(286, 20825)
    """

    sizes: tuple[int, ...]
    count: int
    replaced: bool = False  # each drawn card is shuffled back before the next

    def __post_init__(self) -> None:
        most = MAX_HAND if self.replaced and self.sizes else min(MAX_HAND, self.deck_size)
        require_number("cards", self.count, 1, most)

    @property
    def deck_size(self) -> int:
        return sum(self.sizes)

    @property
    def all_selections(self) -> int:
        """How many different hands there are, if no card is put back."""
        return comb(self.deck_size, self.count)

    def selections(self, make_up: MakeUp) -> int:
        """Return how many different hands have this make-up, if no card is put back."""
        return prod(map(comb, self.sizes, make_up))

    def orders(self, make_up: MakeUp) -> int:
        """Return in how many orders the groups can take their turns."""
        return factorial(self.count) // prod(map(factorial, make_up))

    def steps(self, make_up: MakeUp) -> list[Ratio]:
        """Return each card's chance, given those before it, when the cards come group by group."""
        taken = 0 if self.replaced else 1
        groups = zip(self.sizes, make_up, strict=True)
        choices = [size - taken * earlier for size, count in groups for earlier in range(count)]
        return [Ratio(n, self.deck_size - taken * place) for place, n in enumerate(choices)]

    def can_have(self, make_up: MakeUp) -> bool:
        return self.replaced or self.selections(make_up) > 0

    def chance(self, make_ups: Iterable[MakeUp]) -> Fraction:
        """Return the chance that the hand has one of these make-ups, which must all differ."""
        arrangements = pow if self.replaced else perm
        ways = sum(self.orders(each) * prod(map(arrangements, self.sizes, each)) for each in make_ups)
        return Fraction(ways, arrangements(self.deck_size, self.count))


# Below, each group is given as a `Route`, which says for each event whether the group's cards are in it.


def with_counts(groups: Sequence[Route], count: int, wanted: Sequence[int]) -> list[MakeUp]:
    """Return the make-ups with exactly the wanted number of cards in each event.

    A card that is in two events counts towards both.
    """

    def fill(place: int, cards_left: int, needed: Sequence[int]) -> Iterator[MakeUp]:
        if place == len(groups):
            if not cards_left and not any(needed):
                yield ()
            return
        inside = [event for event, is_inside in enumerate(groups[place]) if is_inside]
        most = min([cards_left, *(needed[event] for event in inside)])
        least = max([0, *(needed[event] for event in inside if last_chance[event] == place)])
        for taken in range(least, most + 1):
            still_needed = [n - taken * is_inside for n, is_inside in zip(needed, groups[place], strict=True)]
            for rest in fill(place + 1, cards_left - taken, still_needed):
                yield (taken, *rest)

    last_chance = {
        event: place for place, group in enumerate(groups) for event, inside in enumerate(group) if inside
    }
    return list(fill(0, count, wanted))


def with_one_each(groups: Sequence[Route]) -> list[MakeUp]:
    """Return the make-ups that have a different card for each event, and no other cards."""
    places = range(len(groups))
    sources = [[place for place in places if column[place]] for column in zip(*groups, strict=True)]
    picks = {tuple(sorted(pick)) for pick in product(*sources)}
    return [_tally(pick, len(groups)) for pick in sorted(picks)]


def with_no_repeats(groups: Sequence[Route], count: int) -> list[MakeUp]:
    """Return the make-ups whose cards all come from different groups."""
    places = range(len(groups))
    return [_tally(pick, len(groups)) for pick in combinations(places, count)]


def within_one_event(groups: Sequence[Route], count: int) -> list[MakeUp]:
    """Return the make-ups whose cards are all in the same event, whichever that is."""
    found: list[MakeUp] = []
    for column in zip(*groups, strict=True):
        inside = [place for place, is_inside in enumerate(column) if is_inside]
        found += [_tally(pick, len(groups)) for pick in combinations_with_replacement(inside, count)]
    return list(dict.fromkeys(found))


def _tally(pick: tuple[int, ...], group_count: int) -> MakeUp:
    """Return the make-up of a hand that is given as the place of each card's group."""
    return tuple(pick.count(place) for place in range(group_count))
