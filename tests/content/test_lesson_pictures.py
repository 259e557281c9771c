"""A lesson's cards show what its words say. The reference reads the cards."""

import pytest

from tests import reference
from tests.content.independent import is_right
from tests.content.test_lessons import FAMILY, TABLES, asked_at, step_at

ORDER = "23456789TJQKA"


def ranks(hand):
    """Return the hand's ranks, highest first, as places in the order."""
    return sorted((ORDER.index(str(card)[0]) for card in hand), reverse=True)


def has_two_and_three_wilds(question):
    return sorted(sum(str(card)[0] in "AK47" for card in hand) for hand in question.hands) == [2, 3]


def top_cards_differ(question):
    first, second = map(ranks, question.hands)
    return first[0] != second[0]


def copies_the_turned_up_card(question):
    return question.answer == tuple(question.situation.setup.shown)


def has_a_king_and_a_queen(question):
    return any({"K", "Q"} <= {str(card)[0] for card in hand} for hand in question.hands)


def hides_a_run_under_a_high_card(question):
    is_run = "sequence" in reference.category([str(card) for card in question.answer])
    return is_run and ranks(question.hands[0])[0] > ranks(question.answer)[0]


def differ_only_in_the_spare_card(question):
    first, second = map(ranks, question.hands)
    is_tied = question.answer == (0, 1) or question.situation.rules.tie == "by_suit"
    return is_tied and first[:3] == second[:3] and first[3] != second[3]


def has_an_odd_pot(question):
    return question.situation.facts.round.pot % 2 == 1


SHOWN = {
    "ak47/many": has_two_and_three_wilds,
    "muflis/top_card": top_cards_differ,
    "joker/limits": copies_the_turned_up_card,
    "999/duel": has_a_king_and_a_queen,
    "four_card/hidden": hides_a_run_under_a_high_card,
    "four_card/duel": differ_only_in_the_spare_card,
    "scoring/split": has_an_odd_pot,
}


@pytest.mark.parametrize("key", SHOWN)
def test_the_cards_show_what_the_step_says(key):
    for rules in TABLES:
        for seed in range(5):
            question = asked_at(step_at(key), seed, rules)
            assert SHOWN[key](question) and is_right(question, question.answer), (seed, rules)


def test_an_even_boot_still_has_a_pot_to_split():
    question = asked_at(step_at("scoring/split"), 0, FAMILY.but(boot=2))
    assert 2 * question.answer == question.situation.facts.round.pot
