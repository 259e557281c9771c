import random
from collections import Counter
from itertools import combinations

import numpy as np
import pokerkit
import pytest

import teenpatti as tp
from teenpatti import errors
from teenpatti.cards import DECK, RepeatedCard
from teenpatti.counting.census import census
from teenpatti.hands import bulk
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import WILD_RULES
from tests import reference
from tests.reference import cases, names, same_order
from tests.tools import quick_and_full

RULE_SETS = [
    tp.HouseRules(),
    tp.HouseRules(a23="highest", wild_ties="fewer_wilds"),
    tp.HouseRules(a23="lowest"),
]


def in_bulk(hands, variant, rules, shown):
    rows = np.array([[card.index for card in hand] for hand in hands], dtype=np.uint8)
    return bulk.strengths(rows, Setup.of(variant, rules, shown)).tolist()


@pytest.mark.parametrize("case", cases("counts"), ids=lambda case: case["variant"])
def test_published_counts(case):
    counts = tp.frequencies(variant=case["variant"], shown=case["shown"])
    assert sum(counts.values()) == case["hands"]
    assert (
        np.count_nonzero(census(Setup.of(case["variant"], shown=case["shown"])).hands_by_strength)
        == case["strengths"]
    )
    expected = case.get("counts") or {int(number): count for number, count in case["some_numbers"].items()}
    assert {kind: counts[kind] for kind in expected} == expected


@pytest.mark.parametrize("most", quick_and_full(60, None))
@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: rules.a23)
@pytest.mark.parametrize("name", tp.VARIANTS)
def test_every_three_card_hand_and_samples_of_larger_ones_match_brute_force(name, rules, most):
    variant = tp.VARIANTS[name]
    shown = " ".join(["7s", "Qh", "2d"][: len(variant.roles)])
    pack = [card for card in DECK if str(card) not in shown]
    rng = random.Random(name)
    if variant.hand_size <= 3 and most is None:
        hands = list(combinations(pack, variant.hand_size))
    else:
        hands = [tuple(rng.sample(pack, variant.hand_size)) for _ in range(most or 3000)]
    ours = [tp.evaluate(hand, variant=name, rules=rules, shown=shown) for hand in hands]
    strengths = [value.strength for value in ours]
    assert same_order(
        strengths, [reference.power(names(h), name, shown, rules.a23, rules.wild_ties) for h in hands]
    )
    assert [value.category for value in ours] == [
        reference.category(names(h), name, shown, rules.a23) for h in hands
    ]
    assert in_bulk(hands, variant, rules, shown) == strengths


@pytest.mark.parametrize(
    "seed", [*range(7), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(7, 40))]
)
def test_a_tables_own_combination_matches_brute_force(seed):
    rng = random.Random(seed)
    ranks = rng.sample(reference.RANKS, rng.randrange(5))
    rule = WILD_RULES[seed % len(WILD_RULES)]
    parts = {
        "hand_size": rng.randint(3, 5),
        "wild_ranks": " ".join(ranks),
        "wild_rule": rule,
        "low_wins": rng.random() < 0.5,
        "scoring": rng.choice(["categories", "categories", "digits"]),
    }
    variant = tp.Variant(**parts)
    hands = [tuple(rng.sample(DECK[1:], variant.hand_size)) for _ in range(150)]
    values = [tp.evaluate(hand, variant=variant, shown="2s") for hand in hands]
    keys = []
    for hand, value in zip(map(names, hands), values, strict=True):
        wild = reference.wilds(hand, parts, "2s")
        keys.append(reference.best(hand, parts, "2s"))
        assert reference.merit(names(value.faces), *reference.scoring_of(parts)) == keys[-1]
        assert len(set(value.played)) == len(set(value.faces)) == 3
        for card, face in zip(names(value.played), names(value.faces), strict=True):
            assert card in hand
            assert face == card or (card in wild and face not in hand)
    assert same_order([value.strength for value in values], keys)
    assert in_bulk(hands, variant, tp.HouseRules(), "2s") == [value.strength for value in values]


def test_classic_order_is_pokerkits_with_the_top_two_categories_swapped():
    hands = list(combinations(DECK, 3))
    entries = [pokerkit.RhodeIslandHoldemHand("".join(names(hand))).entry for hand in hands]
    swapped = {"Straight flush": 1, "Three of a kind": 2}
    theirs = [(swapped.get(entry.label.value, 0), entry.index) for entry in entries]
    assert Counter(key[0] for key in theirs) == {0: 22000, 1: 48, 2: 52}
    rules = tp.HouseRules(a23="lowest")
    assert same_order([tp.evaluate(hand, rules=rules).strength for hand in hands], theirs)


def test_an_evaluation_says_what_played_and_what_each_wild_became():
    assert set(names(tp.evaluate("9s 2h Ad 9c", variant="four_card").played)) == {"9s", "9c", "Ad"}
    assert repr(tp.evaluate("Qh Jh 7c", variant="joker", shown="7s").stand_ins) == "{7c: Kh}"
    aces = tp.evaluate("Ac Ad Kd", variant="ak47").stand_ins
    assert [str(card) for card, face in aces.items() if card != face] == ["Kd"]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: tp.evaluate("As Kd"), errors.WrongHandSize),
        (lambda: tp.evaluate("As Kd Qc", variant="four_card"), errors.WrongHandSize),
        (lambda: tp.evaluate((DECK[0], DECK[1], DECK[0])), RepeatedCard),
        (lambda: tp.evaluate((1, 2, 3)), errors.UnknownWord),
        (lambda: tp.evaluate(None), errors.UnknownWord),
        (lambda: tp.evaluate("As Kd Qc", variant="joker"), errors.ShownCardNeeded),
        (lambda: tp.evaluate("As Kd Qc", variant="joker", shown="As"), RepeatedCard),
        (lambda: tp.evaluate("As Kd Qc", variant="poker"), errors.UnknownChoice),
        (lambda: tp.Variant(hand_size=6), errors.BadNumber),
        (lambda: tp.Variant(wild_ranks=[1]), errors.BadNumber),
        (lambda: tp.HouseRules(a23="middle"), errors.UnknownChoice),
        (lambda: tp.HouseRules(boot=0), errors.BadNumber),
        (lambda: tp.HouseRules(boot=True), errors.BadNumber),
        (lambda: tp.HouseRules(boot=1.5), errors.BadNumber),
        (lambda: tp.HouseRules(boot=5, max_stake=4), errors.BadNumber),
        (lambda: tp.HouseRules(turn_limit=0), errors.BadNumber),
    ],
)
def test_refusals_are_typed(call, error):
    with pytest.raises(error) as caught:
        call()
    assert isinstance(caught.value, ValueError)


def test_a_remembered_hand_is_not_mistaken_for_the_same_cards_under_other_rules():
    usual = tp.evaluate("2s 3h 9d", variant="joker", shown="9c")
    assert usual.ranks == (14, 2, 3)
    lowest = tp.evaluate("2s 3h 9d", variant="joker", shown="9c", rules=tp.HouseRules(a23="lowest"))
    assert lowest.ranks == (4, 3, 2)
    fewer = tp.evaluate("2s 3h 9d", variant="joker", shown="9c", rules=tp.HouseRules(wild_ties="fewer_wilds"))
    assert fewer.strength == usual.strength - 1
    assert tp.evaluate("2s 3h 9d", variant="joker", shown="8c").category == "high_card"
