"""The counts behind the Venn diagram and the grid of cases, against plain sets and plain arithmetic."""

from fractions import Fraction
from itertools import combinations, product

import pytest

from teenpatti.counting.causes import Evidence
from teenpatti.hands.setup import Setup
from teenpatti.rules import FAMILY
from teenpatti_course.probability.bayes import in_cases, keen_friend
from teenpatti_course.probability.events import CLASSIC, DECKS, Regions, example_pairs, regions

TESTS = {
    "some_red": lambda cards: any(card[1] in "hd" for card in cards),
    "some_black": lambda cards: any(card[1] in "sc" for card in cards),
    "all_red": lambda cards: all(card[1] in "hd" for card in cards),
    "ace": lambda cards: any(card[0] == "A" for card in cards),
    "ace_of_spades": lambda cards: "As" in cards,
    "pair": lambda cards: len({card[0] for card in cards}) == 2,
    "trail": lambda cards: len({card[0] for card in cards}) == 1,
}


@pytest.mark.parametrize("deck", ["high", "tiny"])
def test_regions_relations_and_shapes_agree_with_sets(deck):
    hands = set(combinations(map(str, DECKS[deck]), 3))
    sets = {name: set(filter(test, hands)) for name, test in TESTS.items()}
    for (first, a), (second, b) in product(sets.items(), repeat=2):
        counts = regions(first, second, deck)
        assert counts == (len(a & b), len(a - b), len(b - a), len(hands - a - b))
        holds = counts.relations()
        assert holds["exclusive"] == a.isdisjoint(b) and holds["exhaustive"] == (a | b == hands)
        assert holds["independent"] == (len(a & b) * len(hands) == len(a) * len(b))
        if a and b:
            shapes = {"apart": a.isdisjoint(b), "same": a == b, "a_inside": a < b, "b_inside": b < a}
            assert counts.shape == next((name for name, is_so in shapes.items() if is_so), "overlapping")


def test_an_impossible_event_has_no_circle():
    counts = [Regions(0, 0, 3, 1), Regions(0, 3, 0, 1), Regions(0, 0, 0, 4)]
    assert [each.shape for each in counts] == ["no_a", "no_b", "no_events"]


def test_an_example_is_offered_only_where_it_holds():
    assert set(example_pairs("full", CLASSIC)) == {
        "exclusive",
        "exhaustive",
        "opposite",
        "independent",
        "inside",
    }
    assert "independent" not in example_pairs("full", Setup.of("ak47", FAMILY, None))
    assert "exhaustive" in example_pairs("tiny", CLASSIC)


def test_a_bust_hand_is_not_a_pair_or_better():
    assert regions("high_card", "pair_or_better", "full", Setup.of("bust", FAMILY, "7s")).neither > 0


def test_the_grid_always_holds_a_thousand_and_stays_within_one_case_of_the_truth():
    assert in_cases(keen_friend()) == (26, 230, 149, 595)
    for p, q, r in product([Fraction(n, 100) for n in (0, 1, 5, 33, 50, 99, 100)], repeat=3):
        cases = in_cases(Evidence(p, q, r))
        exact = (p * (1 - q), p * q, (1 - p) * r, (1 - p) * (1 - r))
        assert sum(cases) == 1000
        assert all(abs(count - 1000 * share) < 1 for count, share in zip(cases, exact, strict=True))
