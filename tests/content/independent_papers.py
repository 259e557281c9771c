"""Answers to the printed questions, from lists of every way that the cards can fall."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, permutations

from tests.content.independent_draws import is_a, share
from tests.reference import PACK, names


def selections(_, facts):
    """Count by taking or leaving each card in turn, since five-card hands are too many to list."""
    ways = Counter({(0,) * (len(facts.wanted) + 1): 1})
    for card in PACK:
        step = [1, *(is_a(kind, card) for kind, _ in facts.wanted)]
        ways += {
            tuple(map(sum, zip(held, step, strict=True))): n
            for held, n in ways.items()
            if held[0] < facts.size
        }
    return ways[facts.size, *(n for _, n in facts.wanted)]


@cache
def any_of(_, facts):
    wanted = {card for card in PACK if is_a(facts.a, card)}
    return share(combinations(PACK, facts.size), wanted.intersection)


def list_hands(in_event, facts):
    return share(combinations(names(facts.deck), 3), lambda hand: in_event(facts.a, hand))


def expected_number(in_event, facts):
    return round(facts.deals * share(combinations(PACK, 3), lambda hand: in_event(facts.a, hand)))


ANSWERS_BY_PUZZLE = {check.__name__: check for check in (selections, any_of, list_hands, expected_number)}


def deck_without(removed):
    return [card for card in PACK if not any(is_a(kind, card) for kind in removed)]


def assertion_facts(item):
    """Return the true value of everything that an assertion or a reason may claim."""
    setting = item.facts.setting
    deck = deck_without(setting.removed)
    first, second = ({card for card in deck if is_a(kind, card)} for kind in (setting.e, setting.f))
    outcomes = set(permutations(deck, 2)) if item.name.endswith("two_cards") else {(card,) for card in deck}
    e, f = (
        {cards for cards in outcomes if cards[0] in first},
        {cards for cards in outcomes if cards[-1] in second},
    )

    def chance(event, given=outcomes):
        return Fraction(len(event & given), len(given)) if given else None

    return {
        "size": len(outcomes),
        "sure_event": chance(outcomes),
        "either": chance(e | f),
        "neither": chance(outcomes - e - f),
        "outside": chance((outcomes - e) & (outcomes - f)),
        "not_both": chance((outcomes - e) | (outcomes - f)),
        "only_e": chance(e - f),
        "only_f": chance(f - e),
        "removed_e": sum(is_a(setting.e, card) and card not in deck for card in PACK),
        "count_either": len(e | f),
        "count_union": len(e | f),
        "count_only_e": len(e - f),
        "count_left": len(second - {min(first, default=None)}),
        "likelier": chance(e) > chance(f),
        "equally_likely": chance(e) == chance(f),
        "impossible": not e,
        "subset": e <= f,
        "complementary": f == outcomes - e,
        "not_e_given_f": chance(outcomes - e, f),
        "e": chance(e),
        "f": chance(f),
        "not_e": chance(outcomes - e),
        "count_e": len(e),
        "count_f": len(f),
        "count_both": len(e & f),
        "both": chance(e & f),
        "union": chance(e | f),
        "e_given_f": chance(e, f),
        "f_given_e": chance(f, e),
        "f_given_not_e": chance(f, outcomes - e),
        "exclusive": not e & f,
        "exhaustive": e | f == outcomes,
        "independent": chance(e & f) == chance(e) * chance(f),
    }
