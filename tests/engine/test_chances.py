import random
from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np
import pytest

import teenpatti as tp
from teenpatti import errors
from teenpatti.cards import DECK
from teenpatti.counting.census import census
from teenpatti.counting.chances import sample
from teenpatti.counting.outcomes import Odds
from teenpatti.counting.probability import ONE_SUIT, Space, holds_any, is_a
from teenpatti.counting.simulation import Simulation, chance_of_leading, expected_band
from teenpatti.hands.setup import Setup
from tests import reference
from tests.reference import PACK, cases, names


@pytest.mark.parametrize("case", cases("odds"), ids=lambda case: f"{case['cards']} {case['variant']}")
def test_published_odds(case):
    odds = tp.odds(case["cards"], opponents=case["opponents"], variant=case["variant"], shown=case["shown"])
    assert (odds.wins, odds.ties, odds.losses, odds.exact) == (
        case["wins"],
        case["ties"],
        case["losses"],
        True,
    )


def test_ties_among_all_two_hand_deals():
    every = [tp.odds(hand) for hand in combinations(DECK, 3)]
    assert (sum(odds.ties for odds in every), sum(odds.deals for odds in every)) == (450_528, 407_170_400)
    assert sum(odds.wins for odds in every) == sum(odds.losses for odds in every)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=() if name in ("classic", "open_cards") else pytest.mark.slow)
        for name, variant in tp.VARIANTS.items()
        if variant.hand_size == 3
    ],
)
def test_one_opponent_under_house_rules_matches_brute_force(name):
    gone = random.Random(name).sample(PACK, 3 + len(tp.VARIANTS[name].roles))
    hand, shown = gone[:3], " ".join(gone[3:])
    options = {"variant": name, "shown": shown, "a23": "lowest", "wild_ties": "fewer_wilds"}
    mine = reference.power(hand, **options)
    theirs = [reference.power(other, **options) for other in combinations(sorted({*PACK} - {*gone}), 3)]
    odds = tp.odds(
        hand, variant=name, shown=shown, rules=tp.HouseRules(a23="lowest", wild_ties="fewer_wilds")
    )
    assert (odds.wins, odds.ties, odds.deals) == (
        sum(key < mine for key in theirs),
        theirs.count(mine),
        len(theirs),
    )


def test_five_cards_are_exact_against_one_and_sampled_beyond():
    one, two = (tp.odds("Js Jh 4d 2c 9s", opponents, variant="five_card") for opponents in (1, 2))
    assert (one.exact, one.deals, two.exact) == (True, comb(47, 5), False)
    (sampled, *_) = sample(tp.parse_cards("Js Jh 4d 2c 9s"), Setup.of("five_card"), 0)
    assert abs(sampled.wins / sampled.deals - one.wins / one.deals) < 2 * sampled.margin


def test_samples_are_seeded_and_as_narrow_as_claimed():
    odds = tp.odds("As Kh 9d", opponents=5, seed=3)
    assert odds == tp.odds("9d Kh As", opponents=5, seed=3) != tp.odds("As Kh 9d", opponents=5, seed=4)
    assert not odds.exact
    assert Odds(odds.deals // 2, 0, odds.deals // 2, exact=False).margin <= 0.0025


@pytest.mark.slow
@pytest.mark.parametrize(("cards", "name"), [("Ks Th 4d", "classic"), ("Qs Qh 9d", "ak47")])
def test_sampled_intervals_cover_the_exact_value_as_often_as_they_claim(cards, name):
    exact, runs = tp.odds(cards, opponents=2, variant=name), 1000
    samples = [sample(tp.parse_cards(cards), Setup.of(name), seed, 2000)[1] for seed in range(runs)]
    covered = sum(abs(odds.wins / odds.deals - exact.wins / exact.deals) <= odds.margin for odds in samples)
    assert 0.93 <= covered / runs <= 0.97


@pytest.mark.parametrize("opponents", [0, 7, 1.0, "2"])
def test_impossible_tables_are_refused(opponents):
    with pytest.raises(errors.BadNumber):
        tp.odds("As Kh 9d", opponents=opponents)


@pytest.mark.parametrize("seed", range(10))
def test_events_on_a_small_pack_with_a_known_card_match_enumeration(seed):
    pack = random.Random(seed).sample(PACK, 20)
    hands = [hand for hand in combinations(pack, 3) if pack[0] in hand]
    pairs = {hand for hand in hands if reference.category(hand) == "pair"}
    others = {hand for hand in hands if {*hand} & {*pack[1:6]} or len({card[1] for card in hand}) == 1}
    space = Space(known=pack[0], pack=pack)
    a, b = is_a(tp.Category.PAIR), holds_any(tp.parse_cards(" ".join(pack[1:6]))) | ONE_SUIT
    assert space.probability(a | b) == Fraction(len(pairs | others), len(hands))
    assert space.probability(a, given=b) == Fraction(len(pairs & others), len(others))
    assert space.two_way(a, b) == [
        [len(pairs & others), len(pairs - others)],
        [len(others - pairs), len({*hands} - pairs - others)],
    ]
    with pytest.raises(errors.ImpossibleCondition):
        space.probability(a, given=a & ~a)


def test_a_pair_is_independent_of_the_ace_of_spades_and_a_sequence_is_not():
    ace = holds_any(tp.parse_cards("As"))
    assert Space().independent(is_a(tp.Category.PAIR), ace)
    assert not Space().independent(is_a(tp.Category.SEQUENCE), ace)


def test_a_simulation_is_seeded_extends_itself_and_counts_its_own_deals():
    counted = census(Setup.of("joker", shown="7s"))
    short, long = Simulation(counted, 1001, 5), Simulation(counted, 200_000, 5)
    assert np.array_equal(short.rows, long.rows[:1001])
    hands = [names(counted.hand(row)) for row in short.rows]
    assert not any("7s" in hand for hand in hands)
    pairs = sum(reference.category(hand, "joker", "7s") == "pair" for hand in hands)
    assert short.counts()["pair"] == pairs and short.running_shares(tp.Category.PAIR)[1001] == pairs / 1001
    expected = {kind: count * 200_000 / 20_825 for kind, count in cases("counts")[2]["counts"].items()}
    chi_squared = sum((seen - expected[kind]) ** 2 / expected[kind] for kind, seen in long.counts().items())
    assert chi_squared < 20.5  # the 99.9% point for five degrees of freedom


@pytest.mark.parametrize(("deals", "chance"), [(1, 0.3), (40, 0.17), (400, 1 / 425), (900, 0.74), (10, 0)])
def test_the_expected_band_is_the_binomial_one(deals, chance):
    below = np.cumsum([comb(deals, k) * chance**k * (1 - chance) ** (deals - k) for k in range(deals + 1)])
    assert expected_band(deals, chance) == tuple(
        int(np.argmax(below >= tail)) / deals for tail in (0.025, 0.975)
    )


def test_the_chance_that_trails_lead_agrees_with_sampling():
    runs = np.random.default_rng(1).multinomial(10_000, np.array([52, 48, 22_000]) / 22_100, 200_000)
    assert chance_of_leading(52 / 22_100, 48 / 22_100, 10_000) == pytest.approx(
        (runs[:, 0] > runs[:, 1]).mean(), abs=0.004
    )
