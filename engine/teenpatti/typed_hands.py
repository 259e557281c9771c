"""Several hands in one line of text, each given as cards or as ranks alone ("AKQ vs A23")."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import chain, product
from typing import cast

from teenpatti import vocabulary
from teenpatti.cards import Card, Hand, Rank, Suit, require_distinct
from teenpatti.errors import SuitsNeeded, TooManyOfRank, UnknownWord, WrongHandSize
from teenpatti.parsing import parse_cards, parse_ranks
from teenpatti.tokens import normalise, require_short
from teenpatti.variants import Variant

Ranks = tuple[Rank, ...]
Typed = Hand | Ranks

_BETWEEN = "|".join(vocabulary.BETWEEN_HANDS.split())
# "v" and "vs" need no spaces round them, but "seven" and "five" must stay whole.
_SEPARATOR = re.compile(rf"(?<!se)(?<!fi)(?<!kna)(?:{_BETWEEN})(?: s\b)?", re.IGNORECASE)
_MOST_TRIES = 2000


def parse_hand(text: str) -> Typed:
    try:
        return parse_ranks(text)
    except UnknownWord:
        return parse_cards(text)


def parse_hands(text: str, hand_size: int) -> list[Typed]:
    """Hands are parted by "vs", or failing that by counting cards."""
    require_short(text)
    hands = [hand for part in _SEPARATOR.split(normalise(text)) if (hand := parse_hand(part))]
    if len(hands) == 1 and len(hands[0]) > hand_size + 1:
        hands = _by_lines(text) or [
            hands[0][at : at + hand_size] for at in range(0, len(hands[0]), hand_size)
        ]
    for hand in hands:
        if len(hand) != hand_size:
            raise WrongHandSize(len(hand), hand_size)
    require_distinct(card for card in chain(*hands) if isinstance(card, Card))
    return hands


def _by_lines(text: str) -> list[Typed]:
    """Hands parted by a strong mark, unless the marks only part single cards."""
    hands = [hand for part in re.split(r"[\n;|/]", text) if (hand := parse_hand(part))]
    return hands if len(hands) > 1 and min(map(len, hands)) > 1 else []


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
