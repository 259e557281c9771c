"""A hint fits its own question, and no question offers what the house rules don't have."""

import pytest

import teenpatti as tp
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.questions import RECIPES, TOPICS, question_from_recipe
from tests.content.independent import is_right

FAMILY = tp.HouseRules()
say = wording()


def asked(topic, focus, rules=FAMILY, seeds=20):
    return [question_from_recipe(topic, focus, seed, rules) for seed in range(seeds)]


def words_of(question):
    marks = map(question.mark, question.options)
    told = [*question.setting, question.prompt, *question.hints, *map(question.label, question.options)]
    return " ".join(map(say.show, told + [line for mark in marks for line in mark.belief + mark.reason]))


@pytest.mark.parametrize(
    "limits", [{}, {"pot_limit": 1}, {"pot_limit": 4}, {"turn_limit": 1, "max_stake": 1}]
)
def test_what_to_say_never_offers_a_side_show_where_there_are_none(limits):
    for focus in RECIPES["what_to_say"]:
        for question in asked("what_to_say", focus, FAMILY.but(side_show="off", **limits)):
            assert "side show" not in words_of(question).lower()
            assert "compare in private" not in words_of(question)
            assert [each for each in question.options if is_right(question, each)] == [question.answer]


def test_a_side_show_is_still_offered_where_there_are_some():
    assert any("side_show" in question.options for question in asked("what_to_say", "staying_in"))


def test_no_other_topic_names_a_side_show_where_there_are_none():
    for topic in RECIPES.keys() - {"may_side_show", "who_packs"}:
        for focus in [None] if topic in TOPICS else RECIPES[topic]:
            for question in asked(topic, focus, FAMILY.but(side_show="off"), seeds=3):
                assert "side show" not in words_of(question).lower(), topic


@pytest.mark.parametrize("limit", ["blind_limit", "turn_limit"])
def test_no_more_blind_turns_are_imagined_than_the_table_allows(limit):
    questions = asked("sensible_play", "blind_saves", FAMILY.but(**{limit: 3}))
    assert {question.situation.facts.turns for question in questions} == {2, 3}
    question = question_from_recipe("sensible_play", "blind_saves", 0, FAMILY.but(**{limit: 1}))
    assert "set its limits aside" in say.all(question.setting)


def test_each_call_has_hints_of_its_own():
    questions = [*asked("what_to_say", "others", seeds=60), *asked("what_to_say", "staying_in", seeds=1)]
    hints = {question.situation.facts.action: question.hints for question in questions}
    about = {"see": "looked", "chaal": "staying in", "pack": "pack", "show": "show", "side_show": "side"}
    assert hints.keys() == about.keys()
    for wish, word in about.items():
        assert word in say.all(hints[wish])
        assert ("stay" in say.all(hints[wish])) == (wish == "chaal")
    for language in languages():
        assert len({wording(language)(line) for lines in hints.values() for line in lines}) == 10


@pytest.mark.parametrize(
    ("topic", "focus", "words"),
    [
        ("which_wins", "any", "same kind"),
        ("muflis", "any", "usually lose"),
        ("number_999", "usual_worth", "nearer to 999"),
        ("best_wild", "joker_duel", "wild cards"),
        ("best_wild", "usual_worth", "wild cards"),
        ("best_three", "duel", "best three"),
        ("may_side_show", "side_show_anyone", "who is blind"),
    ],
)
def test_the_first_hint_names_what_decides(topic, focus, words):
    assert words in say(question_from_recipe(topic, focus, 0, FAMILY).hints[0])


def test_the_hint_for_a_wild_goes_as_low_as_the_answer():
    for question in asked("best_wild", "ak47"):
        category = question.situation.evaluate(question.hands[0]).category.value.removeprefix("pure_")
        assert category in say(question.hints[0])


def test_the_hint_says_double_only_where_the_stake_can_double():
    questions = asked("price", "most", FAMILY.but(max_stake=4))
    can_double = [question.situation.round.stake <= 2 for question in questions]
    assert set(can_double) == {True, False}
    assert ["double" in say(question.hints[0]) for question in questions] == can_double
