"""Real cards for hands that were given as ranks alone."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import cast

import numpy as np

from teenpatti.cards import (
    DECK,
    DECK_AND_JOKERS,
    Card,
    Hand,
    Rank,
    Ranks,
    Suit,
    SuitsBreakTie,
    SuitsNeeded,
    TooManyOfRank,
    require_distinct,
)
from teenpatti.hands import bulk
from teenpatti.hands.setup import Setup
from teenpatti.hands.showdown import highest_card, suit_order
from teenpatti.hands.variants import Variant
from teenpatti.hands.wilds import Hands
from teenpatti.rules import FAMILY, HouseRules

Unsuited = Sequence[Card | Rank]  # a hand in which some cards, or all, may lack their suits
_MAX_TRIES = 2000


def give_suits(
    hands: Sequence[Unsuited],
    variant: Variant,
    shown: Hand = (),
    suited: Collection[int] = (),
    rules: HouseRules = FAMILY,
) -> list[Hand]:
    """Return the hands with a real card for each bare rank: mixed suits, or one suit for seats in `suited`.

    Raises SuitsNeeded if the choice of suits would settle more than that, or if no suits fit, and
    TooManyOfRank if the pack hasn't enough cards.
    """
    taken = [*(card for card in chain(*hands) if isinstance(card, Card)), *shown]
    require_distinct(taken)
    unsuited = {seat: ranks for seat, ranks in enumerate(map(_bare_ranks, hands)) if ranks}
    ranks_taken = (card.rank for card in taken if not card.is_joker)
    for rank, count in Counter(chain(ranks_taken, *unsuited.values())).items():
        if count > len(Suit):
            raise TooManyOfRank(rank)
    for ranks in unsuited.values():
        if variant.wilds_depend_on_suits(ranks):
            raise SuitsNeeded(ranks)
    setup = Setup(variant, rules, shown) if len(shown) == len(variant.roles) else None
    choices = {seat: _suitings(hands[seat], variant, shown, seat in suited) for seat in unsuited}
    for seat, options in choices.items():
        if setup and _two_of_a_suit_can_count(variant) and len(hands[seat]) == variant.hand_size:
            _require_one_strength(hands[seat], options, taken, setup)
    dealt = _deal(hands, choices, taken)
    if setup and unsuited and rules.tie == "by_suit":
        _require_no_guess_in_a_tie(dealt, unsuited, taken, setup)
    return dealt


def _bare_ranks(hand: Unsuited) -> Ranks:
    return tuple(card for card in hand if isinstance(card, Rank))


def _as_bits(cards: Iterable[Card | Rank]) -> np.uint64:
    return np.uint64(sum(1 << card.index for card in cards if isinstance(card, Card)))


def _two_of_a_suit_can_count(variant: Variant) -> bool:
    """Return whether shared cards or merging can make them a colour, so that "mixed" says too little."""
    return variant.shares_cards or bool(variant.merge_gaps)


def _require_one_strength(hand: Unsuited, options: Hands, taken: list[Card], setup: Setup) -> None:
    """Raise SuitsNeeded unless every suiting that is still free makes the hand equally strong."""
    taken_by_others = _as_bits(taken) & ~_as_bits(hand)
    free = (bulk.as_bits(options) & taken_by_others) == 0
    if len(np.unique(bulk.strengths(options[free], setup))) > 1:
        raise SuitsNeeded(_bare_ranks(hand))


def _require_no_guess_in_a_tie(
    dealt: list[Hand], unsuited: dict[int, Ranks], taken: list[Card], setup: Setup
) -> None:
    """Raise SuitsBreakTie if an assumed suit would break a tie. The rank of the highest card may do so."""
    if any(len(hand) != setup.variant.hand_size for hand in dealt):
        return
    strengths = [setup.evaluate(hand).strength for hand in dealt]
    tied = [seat for seat, strength in enumerate(strengths) if strength == max(strengths)]
    top_cards = {seat: card for seat in tied for card in highest_card(dealt[seat])}
    rank = max((card.rank for card in top_cards.values()), default=None)
    rivals = [seat for seat, card in top_cards.items() if card.rank is rank]
    assumed = [seat for seat in rivals if rank in unsuited.get(seat, ())]
    if assumed and len(rivals) > 1:
        known = {card for seat in rivals for card in dealt[seat] if card in taken}
        in_play = (card for card in DECK if card.rank is rank and (card in known or card not in taken))
        if max(in_play, key=suit_order) not in known:
            raise SuitsBreakTie(unsuited[assumed[0]])


def _deal(hands: Sequence[Unsuited], choices: dict[int, Hands], taken: list[Card]) -> list[Hand]:
    """Give each seat the first of its suitings that leaves some for the other seats."""
    dealt = [cast(Hand, tuple(hand)) for hand in hands]
    bits = {seat: bulk.as_bits(options) & ~_as_bits(hands[seat]) for seat, options in choices.items()}
    tries = iter(range(_MAX_TRIES))  # one budget for the whole search

    def deal_to(seats: list[int], used: np.uint64) -> bool:
        if not seats:
            return True
        seat, *others = seats
        free_rows = np.flatnonzero((bits[seat] & used) == 0)
        for row, _ in zip(free_rows, tries, strict=False):
            if deal_to(others, used | bits[seat][row]):
                dealt[seat] = tuple(DECK_AND_JOKERS[index] for index in choices[seat][row])
                return True
        return False

    hardest_first = sorted(choices, key=lambda seat: len(choices[seat]))
    if not deal_to(hardest_first, _as_bits(taken)):
        raise SuitsNeeded(_bare_ranks(hands[hardest_first[0]]))
    return dealt


def _suitings(hand: Unsuited, variant: Variant, shown: Hand, suited: bool) -> Hands:
    """Return the ways to give the ranks suits, the most varied first.

    Unless `suited`, they are mixed, which means that no colour can be made, even with a wild.
    """
    patterns = _suit_patterns(len(_bare_ranks(hand)))
    in_spades = [Card(card, Suit.SPADES) if isinstance(card, Rank) else card for card in hand]
    hands = np.tile(np.array([card.index for card in in_spades], dtype=np.uint8), (len(patterns), 1))
    hands[:, [isinstance(card, Rank) for card in hand]] += patterns
    suits = hands % len(Suit)
    distinct = np.diff(np.sort(hands)).all(axis=1)
    fits = distinct
    if suited:
        suits = suits[:, [not card.is_joker for card in in_spades]]
        fits = (suits == suits[:, :1]).all(axis=1)
    elif not _two_of_a_suit_can_count(variant):
        wild = variant.wilds_among(hands, shown)
        naturals_by_suit = [((suits == suit) & ~wild).sum(axis=1) for suit in range(len(Suit))]
        fits = np.max(naturals_by_suit, axis=0) <= np.where(wild.any(axis=1), 1, 2)
    return hands.compress(distinct & fits, axis=0)


@lru_cache(maxsize=8)
def _suit_patterns(size: int) -> Hands:
    """Return every row of this many suits, each as its place in `Suit`. The most varied come first."""
    patterns = product(range(len(Suit)), repeat=size)
    return np.array(sorted(patterns, key=lambda suits: -len(set(suits))), dtype=np.uint8)
