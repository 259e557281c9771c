"""One definition of a wild serves single hands, bulk counts, the deal and the choice of suits."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest

import teenpatti as tp
from teenpatti.betting.game import Game
from teenpatti.cards import DECK, SuitsNeeded
from teenpatti.errors import ShownCardNeeded
from teenpatti.hands import variants
from teenpatti.hands.setup import Setup
from teenpatti.hands.suiting import give_suits
from teenpatti.hands.wilds import ROLES, WILDS, WildRule


@pytest.fixture
def two_turned_up(monkeypatch):
    """Add a new kind of wild, in the one place, and return a variant that has it."""
    monkeypatch.setitem(WILDS, "rank_and_suit", WildRule(roles=(ROLES["rank"], ROLES["suit"])))
    monkeypatch.setattr(variants, "WILD_RULES", tuple(WILDS))
    return tp.Variant(wild_rule="rank_and_suit")


def test_a_new_kind_serves_single_hands_and_counts(two_turned_up):
    setup = Setup.of(two_turned_up, shown="7s 2h")
    assert setup.evaluate("7d Kh 2s").wilds == tp.parse_cards("7d Kh")
    pack = [card for card in DECK if card not in setup.shown]
    counts = tp.frequencies(variant=two_turned_up, shown="7s 2h")
    assert Counter(counts) == Counter(setup.evaluate(hand).category for hand in combinations(pack, 3))
    assert tp.odds("As Kd 3c", variant=two_turned_up, shown="7s 2h").deals == comb(47, 3)


def test_a_new_kind_is_dealt_and_asks_for_suits(two_turned_up):
    dealt = Game.start(7, 100, 1, 0, two_turned_up, tp.HouseRules()).deal()
    assert len({*dealt.view(0).setup.shown}.difference(*dealt.hands)) == 2
    with pytest.raises(SuitsNeeded):
        give_suits([(tp.Rank.ACE, tp.Rank.KING, tp.Rank.TWO)], two_turned_up)


@pytest.mark.parametrize("count", [0, 1, 3])
def test_a_setup_has_one_card_for_each_role(two_turned_up, count):
    with pytest.raises(ShownCardNeeded):
        Setup(two_turned_up, shown=DECK[:count])


def test_a_rule_with_no_definition_fails_loudly(monkeypatch):
    monkeypatch.setattr(variants, "WILD_RULES", (*WILDS, "undefined"))
    variant = tp.Variant(wild_rule="undefined")
    with pytest.raises(KeyError, match="undefined"):
        tp.evaluate("As Kd 3c", variant=variant)
    with pytest.raises(KeyError, match="undefined"):
        tp.frequencies(variant=variant)
