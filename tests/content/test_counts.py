"""The remembered counts behind the probability questions, against listing every hand."""

from itertools import combinations

import pytest

import teenpatti as tp
from teenpatti.cards import DECK
from teenpatti_course.probability.events import count_hands, small_deck

PLAINLY = {
    "pair": lambda hand: len({card.rank for card in hand}) == 2,
    "one_suit": lambda hand: len({card.suit for card in hand}) == 1,
    "ace": lambda hand: any(card.rank == 14 for card in hand),
}


@pytest.mark.parametrize("deck", [None, small_deck(14, 3, 3), small_deck(14, 5, 2)])
@pytest.mark.parametrize("known", ["", "As", "Kh"])
def test_counts_agree_with_listing_the_hands(deck, known):
    held = tp.parse_cards(known)
    hands = [hand for hand in combinations(deck or DECK, 3) if set(held) <= set(hand)]
    for events in [(), *combinations(PLAINLY, 1), *combinations(PLAINLY, 2)]:
        expected = sum(all(PLAINLY[name](hand) for name in events) for hand in hands)
        assert count_hands(*events, known=held, deck=deck) == expected
