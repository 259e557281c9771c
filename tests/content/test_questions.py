import random
import re
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations

import pytest

import teenpatti as tp
import teenpatti_course as course
from teenpatti.cards import DECK
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.learning.answers import UnreadableAnswer, read_answer
from teenpatti_course.questions import RECIPES, Use, question_from_recipe, recipes_used_in
from tests import reference
from tests.content.independent import is_right
from tests.tools import quick_and_full, slow_except

TIGHTEST = tp.HouseRules(side_show="off", max_stake=1, pot_limit=1, turn_limit=1, blind_limit=1)


def some_rules(seed):
    """Return rules that are mostly presets and mixes of choices.

    Limits, which make generation retry, come up now and then.
    """
    presets = list(tp.PRESETS.values())
    if seed % 2:
        return presets[seed % len(presets)]
    return tp.HouseRules(**reference.random_rules(random.Random(seed), limits=seed % 10 == 0))


@pytest.mark.parametrize("seeds", quick_and_full(120, 2000))
@pytest.mark.parametrize(
    "topic", slow_except(course.TOPICS, "which_wins", "price", "muflis", "chance", "one_card")
)
def test_answers_agree_with_an_independent_check_and_position_gives_nothing_away(topic, seeds):
    places, focuses = defaultdict(Counter), set()
    for seed in range(seeds):
        question = course.question(topic, seed=seed, rules=some_rules(seed))
        assert [option for option in question.options if is_right(question, option)] == [question.answer], (
            seed
        )
        assert len(set(question.options)) == len(question.options) > 2
        places[len(question.options)][question.options.index(question.answer)] += 1
        focuses.add(question.focus)
    assert focuses == set(recipes_used_in(Use.QUIZ, topic))
    for size, counts in places.items():
        expected = counts.total() / size
        assert sum((counts[place] - expected) ** 2 / expected for place in range(size)) < 25


@pytest.mark.parametrize(
    "rules",
    slow_except(
        [*tp.PRESETS.values(), TIGHTEST, tp.HouseRules(boot=1_000_000, a23="lowest")],
        tp.HouseRules(),
        TIGHTEST,
    ),
)
def test_every_recipe_can_be_asked_marked_and_put_into_words(rules):
    for topic, recipes in RECIPES.items():
        for focus in recipes:
            question = question_from_recipe(topic, focus, 1, rules)
            marks = [question.mark(option) for option in question.options]
            assert [mark.right for mark in marks] == [
                is_right(question, option) for option in question.options
            ]
            for name, answer in question.traps.items():
                assert question.mark(answer).mistake == name
            assert not question.relaxed or rules == TIGHTEST
            for say in map(wording, languages()):
                assert len({say.show(question.label(option)) for option in question.options}) == len(marks)
                told = [question.prompt, *question.setting, *question.hints]
                words = say.all(told + [line for mark in marks for line in mark.belief + mark.reason])
                assert not re.search(r"\{(?![\dAKQJ]+[♠♥♦♣])", words)  # only a set of cards has braces


def test_the_public_question_is_classic_hands_and_their_winning_seats():
    question = course.question("which_wins", seed=7, rules=tp.PRESETS["traditional"])
    assert question.answer == tp.judge(question.hands, rules=tp.PRESETS["traditional"]).winners
    with pytest.raises(tp.TeenPattiError):
        course.question("poker")


@pytest.mark.parametrize("seed", range(4))
def test_every_right_hand_is_accepted_when_building(seed):
    question = course.question("build_hand", seed=seed)
    hands = combinations([card for card in DECK if card not in question.hands[0]], 3)
    same_kind = [
        hand for hand in hands if tp.evaluate(hand).category == tp.evaluate(question.answer).category
    ]
    for hand in random.Random(seed).sample(same_kind, min(len(same_kind), 100)):
        assert question.mark(hand).right == is_right(question, hand)


def pair_question():
    questions = (question_from_recipe("chance", "full", seed, tp.HouseRules()) for seed in range(100))
    return next(question for question in questions if question.answer == Fraction(72, 425))


@pytest.mark.parametrize(
    "typed", ["72/425", "3,744 / 22,100", "72 in 425", "0.169", ".17", "0,1694", "16.94%", "17 %", "७२/४२५"]
)
def test_equal_fractions_decimals_and_percentages_are_accepted(typed):
    assert pair_question().mark(read_answer(pair_question(), typed)).right


@pytest.mark.parametrize("typed", ["1/6", "0.15", "16.8%", "17/100", "0", "1"])
def test_other_numbers_are_wrong(typed):
    assert not pair_question().mark(read_answer(pair_question(), typed)).right


@pytest.mark.parametrize(
    "typed", ["", "about a sixth", "1/0", "17", "-0.17", "0.2", "0.16", "1e-1", "9" * 5000, "nan", "%"]
)
def test_unreadable_or_too_rough_is_not_marked(typed):
    with pytest.raises(UnreadableAnswer):
        read_answer(pair_question(), typed)
