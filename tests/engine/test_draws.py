"""Cards drawn one at a time, against a list of every way that the draws can fall."""

import random
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from teenpatti.cards import DECK
from teenpatti.counting import causes, draws
from teenpatti.counting.draws import ANY_CARD, Experiment, Ratio
from teenpatti.errors import BadNumber, ImpossibleCondition
from tests.tools import quick_and_full


def where(letters):
    return frozenset(card for card in DECK if {*str(card)} & {*letters})


def every_way(experiment, count):
    """Yield every way to draw the cards. Each begins with the lost card, if there is one."""
    deck = [card for card in DECK if card not in experiment.removed]
    for lost in [(card,) for card in deck if card in experiment.lost] or [()]:
        rest = [card for card in deck if card not in lost]
        for drawn in product(rest, repeat=count) if experiment.replaced else permutations(rest, count):
            yield lost + drawn


@pytest.mark.parametrize("seeds", quick_and_full(60, 600))
def test_chances_and_trees_agree_with_enumeration(seeds):
    for seed in range(seeds):
        rng = random.Random(seed)
        count, deck = rng.randint(1, 3), rng.sample(DECK, rng.randint(4, 8))
        lost = rng.choice([frozenset(), ANY_CARD, frozenset(deck[:3])])
        experiment = Experiment(rng.random() < 0.5, ANY_CARD - {*deck}, lost)
        events = [
            frozenset(rng.sample(DECK, rng.choice([0, 13, 26, 40, 52]))) for _ in range(count + bool(lost))
        ]
        routes = [
            tuple(card in event for card, event in zip(way, events, strict=True))
            for way in every_way(experiment, count)
        ]
        ways = Counter(route[:depth] for route in routes for depth in range(len(events) + 1))

        tree = experiment.tree(events)
        assert {route for route, branch in tree.items() if branch.chance} == ways.keys() - {()}
        for route, branch in tree.items():
            assert branch.chance == Fraction(ways[route], len(routes))
            assert branch.step.value == Fraction(ways[route], ways[route[:-1]])
        fitting = sum(all(route[-count:]) for route in routes)
        assert experiment.chance(*events[-count:]) == Fraction(fitting, len(routes))


def test_steps_keep_the_counts_that_a_pupil_would_write():
    kings = where("K")
    tree = Experiment().tree([kings] * 3)
    assert [tree[(True,) * n].step for n in (1, 2, 3)] == [Ratio(4, 52), Ratio(3, 51), Ratio(2, 50)]
    assert Experiment(replaced=True).tree([kings] * 2)[True, False].step == Ratio(48, 52)
    assert Experiment(removed=where("h")).one_card(kings) == Ratio(3, 39)
    assert Experiment(lost=where("sc")).one_card(where("h")) == Ratio(13, 51)
    assert not Experiment().tree([kings, where("h")])[True, True].is_counted


@pytest.mark.parametrize(
    "experiment",
    [
        Experiment(removed=ANY_CARD - {DECK[0]}),
        Experiment(replaced=True, removed=ANY_CARD),
        Experiment(removed=where("K"), lost=where("K")),
    ],
)
def test_drawing_cards_that_are_not_there_is_refused(experiment):
    assert not experiment.can_draw(2)
    with pytest.raises(BadNumber):
        experiment.chance(ANY_CARD, ANY_CARD)


def test_how_two_events_are_related():
    red, black, kings, faces = where("hd"), where("sc"), where("K"), where("JQK")
    relations = (draws.are_exclusive, draws.are_exhaustive, draws.are_independent)
    assert [holds(red, black) for holds in relations] == [True, True, False]
    assert [holds(red, kings) for holds in relations] == [False, False, True]
    assert [holds(faces, kings, faces) for holds in relations] == [False, True, True]


@pytest.mark.parametrize(("suspected", "drawn"), [("d", "d"), ("K", "K"), ("s", "hd"), ("JQK", "h")])
def test_a_lost_card_agrees_with_enumeration(suspected, drawn):
    suspects, wanted = where(suspected), where(drawn)
    lost = [card for first, second in permutations(wanted, 2) for card in DECK if card not in (first, second)]
    evidence = causes.lost_card(suspects, wanted, wanted)
    assert evidence.total == Fraction(len(lost), 52 * 51 * 50)
    assert evidence.posterior == Fraction(sum(card in suspects for card in lost), len(lost))


def test_a_witness_who_lies_one_time_in_four():
    says_yes = [card for card in DECK for lies in (0, 0, 0, 1) if (card in where("K")) != lies]
    evidence = causes.witness(where("K"), Fraction(3, 4))
    assert evidence.total == Fraction(len(says_yes), 52 * 4)
    assert evidence.posterior == Fraction(sum(card in where("K") for card in says_yes), len(says_yes))
    with pytest.raises(ImpossibleCondition):
        _ = causes.witness(frozenset(), Fraction(1)).posterior
