"""A hand's odds against one opponent, in less time than there is between two taps.

NumPy and a census are too slow to load for that. So three-card hands are counted in classes that play alike,
and any others are sampled.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import comb
from random import Random

from teenpatti.cards import DECK, Card, Hand, Suit
from teenpatti.counting.outcomes import Odds
from teenpatti.hands.evaluation import strength_of
from teenpatti.hands.ranking import BUST_SCORE, scale_for
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import Variant
from teenpatti.hands.wilds import WILDS

QUICK_SAMPLES = 200  # ±7 percentage points at 95%, at a chance of one half

_Tally = Iterator[tuple[int, int]]  # strengths, each with a number of hands


def is_counted_quickly(variant: Variant) -> bool:
    """Return whether `quick_odds` is exact under this variant."""
    return variant.hand_size == 3 and not variant.shares_cards


@lru_cache(maxsize=64)
def quick_odds(setup: Setup, hand: Hand) -> Odds:
    """Return the odds against one random hand. The same hand always gets the same sample.

    >>> from teenpatti import parse_cards
    >>> quick_odds(Setup(), parse_cards("As Ah Ad"))
    Odds(wins=18424, ties=0, losses=0, exact=True)
    """
    is_exact = is_counted_quickly(setup.variant)
    if is_exact and WILDS[setup.variant.wild_rule].by_hand:
        from teenpatti.counting.chances import odds_under  # these rules need NumPy for any hand

        return odds_under(setup, hand)

    gone = {*hand, *setup.shown}
    pack = [card for card in DECK if card not in gone]
    others = list(_counted(setup, pack) if is_exact else _sampled(setup, pack))
    own = setup.evaluate(hand).strength
    return Odds(
        wins=sum(count for strength, count in others if strength < own),
        ties=sum(count for strength, count in others if strength == own),
        losses=sum(count for strength, count in others if strength > own),
        exact=is_exact,
    )


def _sampled(setup: Setup, pack: list[Card]) -> _Tally:
    rng = Random(0)
    for _ in range(QUICK_SAMPLES):
        yield setup.evaluate(tuple(rng.sample(pack, setup.variant.hand_size))).strength, 1


def _counted(setup: Setup, pack: list[Card]) -> _Tally:
    """Tally every three cards of the pack: those that are bust, those with no wild, and then the rest."""
    busting = setup.variant.busting(setup.shown)
    safe = tuple(card for card in pack if card not in busting)
    wilds = setup.variant.wilds_in(safe, setup.shown)
    naturals = [card for card in safe if card not in wilds]

    yield strength_of(BUST_SCORE), comb(len(pack), 3) - comb(len(safe), 3)
    yield from _at_face_value(setup, naturals)
    for wild_count in range(1, min(len(wilds), 3) + 1):
        for alike in _classes(naturals, 3 - wild_count):
            example = alike[0] + wilds[:wild_count]
            yield setup.evaluate(example).strength, len(alike) * comb(len(wilds), wild_count)


def _at_face_value(setup: Setup, cards: list[Card]) -> _Tally:
    """Tally every three of these cards by their ranks, and by whether they are in one suit."""
    scores = scale_for(setup.variant.ranking(setup.rules.a23)).scores
    ranks_by_suit = ([card.rank for card in cards if card.suit is suit] for suit in Suit)
    in_one_suit = Counter(three for ranks in ranks_by_suit for three in combinations(ranks, 3))
    mixed = Counter(combinations([card.rank for card in cards], 3)) - in_one_suit
    for is_one_suit, counts in ((True, in_one_suit), (False, mixed)):
        for ranks, count in counts.items():
            yield strength_of(scores[*ranks, is_one_suit]), count


def _classes(cards: list[Card], size: int) -> list[list[Hand]]:
    """Group every choice of `size` cards with those that have the same ranks and as many suits."""
    classes = defaultdict(list)
    for choice in combinations(cards, size):
        ranks = tuple(card.rank for card in choice)
        classes[ranks, len({card.suit for card in choice})].append(choice)
    return list(classes.values())
