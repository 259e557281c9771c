"""The questions that only lessons ask, and what is said of a near miss."""

import re
from itertools import chain, combinations, product

import pytest

import teenpatti as tp
from teenpatti.hands.setup import Setup
from teenpatti_course.language.wording import wording
from teenpatti_course.mistakes import MISTAKES
from teenpatti_course.questions import RECIPES, Use, question_from_recipe, recipes_used_in
from teenpatti_course.questions.chips import chip_values
from teenpatti_course.questions.puzzle import Situation
from teenpatti_course.questions.variants import BestThree
from tests import reference
from tests.content.independent import is_right
from tests.content.test_questions import some_rules
from tests.reference import names
from tests.taps import fewest_chips
from tests.tools import quick_and_full

TOUCHED = [
    (topic, focus)
    for topic in ("complete_hand", "swap_card", "deciding_card", "count_chips")
    for focus in RECIPES[topic]
]
TAUGHT_IN_ORDER = ["high_card", "pair", "colour", "sequence", "pure_sequence", "trail"]
TAUGHT_UP_TO = {
    "high_card": "deciding_card/adds_values deciding_card/top_card_only deciding_card/third_card "
    "order_hands/up_to_high_card",
    "pair": "complete_hand/pair swap_card/pair_over_high swap_card/odd_card_first "
    "deciding_card/odd_card_first deciding_card/odd_card order_hands/up_to_pair",
    "colour": "complete_hand/colour complete_hand/colour_is_ink swap_card/big_pair name_hand/one_ink "
    "name_hand/up_to_colour order_hands/up_to_colour",
    "sequence": "complete_hand/sequence swap_card/colour_over_sequence name_hand/up_to_sequence "
    "order_hands/up_to_sequence",
    "pure_sequence": "complete_hand/pure_sequence name_hand/up_to_pure_sequence "
    "order_hands/up_to_pure_sequence",
}


def every_answer(question):
    offered = question.situation.offered
    match question.puzzle.form:
        case "card":
            return [frozenset([card]) for card in offered]
        case "cards":
            return [frozenset(some) for size in range(1, 6) for some in combinations(offered, size)]
        case "swap":
            return list(product(question.hands[1], offered))
        case "deciding":
            return [(card,) for card in chain(*question.hands)]
    return question.options


def every_hand(question):
    """Return every hand that is dealt, or made by any tap."""
    offered, last = question.situation.offered, question.hands[-1]
    made = [(*two, card) for two in combinations(last, 2) for card in offered]
    return [names(hand) for hand in [*question.hands, *made] if len(hand) == 3]


@pytest.mark.parametrize("seeds", quick_and_full(8, 200))
@pytest.mark.parametrize(("topic", "focus"), TOUCHED)
def test_every_possible_answer_is_marked_as_an_independent_check_marks_it(topic, focus, seeds):
    for seed in range(seeds):
        question = question_from_recipe(topic, focus, seed, some_rules(seed))
        cards = [*chain(*question.hands), *question.situation.offered]
        assert len(set(cards)) == len(cards)
        assert is_right(question, question.answer)
        assert topic == "count_chips" or not question.relaxed
        for answer in every_answer(question):
            assert question.mark(answer).right == is_right(question, answer), (seed, answer)
        if focus in MISTAKES:
            assert question.mark(question.puzzle.solve(question.situation, MISTAKES[focus])).mistake == focus


@pytest.mark.parametrize("seeds", quick_and_full(8, 200))
@pytest.mark.parametrize("top", TAUGHT_UP_TO)
def test_an_early_recipe_keeps_to_what_is_taught(top, seeds):
    taught = TAUGHT_IN_ORDER[: TAUGHT_IN_ORDER.index(top) + 1]
    for recipe, seed in product(TAUGHT_UP_TO[top].split(), range(seeds)):
        question = question_from_recipe(*recipe.split("/"), seed, some_rules(seed))
        for hand in every_hand(question):
            assert reference.category(hand) in taught, (recipe, seed)
            assert {card[0] for card in hand} not in ({*"A23"}, {*"KA2"})
        assert question.topic != "name_hand" or set(question.options) <= set(taught)


@pytest.mark.parametrize(
    "rules",
    [tp.HouseRules(boot=boot, max_stake=limit) for boot, limit in [(1, 3), (2, 5), (10, 25), (10**6, None)]],
)
def test_a_few_chips_make_any_price(rules):
    assert len(chip_values(rules)) <= 6
    for focus, seed in product(RECIPES["count_chips"], range(5)):
        assert len(fewest_chips(question_from_recipe("count_chips", focus, seed, rules).answer, rules)) <= 5


def test_a_lessons_own_recipe_is_never_chosen_by_chance():
    asked = {question_from_recipe("name_hand", None, seed, tp.HouseRules()).focus for seed in range(100)}
    assert asked == set(recipes_used_in(Use.QUIZ, "name_hand")) < set(RECIPES["name_hand"])


def test_a_choice_that_shares_the_best_ones_name_is_told_which_card_decides():
    say, met = wording(), 0
    recipes = ["best_three/pair", "best_three/colour", "best_wild/joker", "best_wild/ak47"]
    for recipe, seed in product(recipes, range(25)):
        question = question_from_recipe(*recipe.split("/"), seed, tp.HouseRules())
        for option in set(question.options) - {question.answer}:
            told = say.all(question.mark(option).reason)
            chosen, best = re.findall(r"would be: ([^.]*)\.", told)
            met += chosen == best
            assert ("decide" in told) == (chosen == best), told
    assert met


def test_five_ace_ace_from_five_nine_ace_ace_loses_on_the_odd_card():
    cards = tp.parse_cards("5s 9d Ah Ac")
    situation = Situation(Setup.of("four_card", tp.HouseRules(), None), (cards,), facts=None)
    told = wording().all(BestThree().why_not(situation, (cards[0], *cards[2:])))
    assert told.endswith("Between equal pairs the odd card decides, and the nine beats the five.")
