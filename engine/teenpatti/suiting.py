"""Real cards for hands that were given as ranks alone."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, product
from typing import cast

from teenpatti.cards import Card, Hand, Rank, Suit, require_distinct
from teenpatti.errors import SuitsNeeded, TooManyOfRank
from teenpatti.ranking import Ranks
from teenpatti.typed_hands import Typed
from teenpatti.variants import Variant

_MOST_TRIES = 2000


def ranks_only(hand: Typed) -> bool:
    return bool(hand) and isinstance(hand[0], Rank)


def give_suits(
    hands: Sequence[Typed], variant: Variant, shown: Card | None = None, suited: Collection[int] = ()
) -> list[Hand]:
    """Deal real cards to hands of ranks alone: mixed suits, or one suit for the seats in `suited`."""
    dealt = [() if ranks_only(hand) else cast(Hand, hand) for hand in hands]
    taken = [*chain(*dealt), *([shown] if shown else [])]
    require_distinct(taken)
    waiting = {seat: cast(Ranks, hand) for seat, hand in enumerate(hands) if ranks_only(hand)}
    for rank, count in Counter(chain((card.rank for card in taken), *waiting.values())).items():
        if count > len(Suit):
            raise TooManyOfRank(rank)
    for ranks in waiting.values():
        if variant.wilds_depend_on_suits(ranks):
            raise SuitsNeeded(ranks)
    choices = {
        seat: list(_suitings(ranks, variant, shown, seat in suited)) for seat, ranks in waiting.items()
    }
    tries = iter(range(_MOST_TRIES))

    def fill(seats: list[int], used: set[Card]) -> bool:
        if not seats:
            return True
        for hand in choices[seats[0]]:
            if used.isdisjoint(hand) and next(tries, None) is not None:
                dealt[seats[0]] = hand
                if fill(seats[1:], used.union(hand)):
                    return True
        return False

    hardest_first = sorted(choices, key=lambda seat: len(choices[seat]))
    if not fill(hardest_first, set(taken)):
        raise SuitsNeeded(waiting[hardest_first[0]])
    return dealt


def _suitings(ranks: Ranks, variant: Variant, shown: Card | None, suited: bool) -> Iterator[Hand]:
    """Ways to suit the ranks, most varied first. Mixed means that no colour can be made, even with a wild."""
    for suits in sorted(product(Suit, repeat=len(ranks)), key=lambda suits: -len(set(suits))):
        hand = tuple(map(Card, ranks, suits))
        if len(set(hand)) < len(hand):
            continue
        wilds = variant.wilds_in(hand, shown)
        longest = max(Counter(card.suit for card in hand if card not in wilds).values(), default=0)
        if len(set(suits)) == 1 if suited else longest <= (1 if wilds else 2):
            yield hand
