import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import pairwise, product

import pytest

import teenpatti as tp
from teenpatti.hands.setup import Setup
from teenpatti.rules import CHOICES, SHOW_RULES
from teenpatti_course.classroom import gift
from teenpatti_course.classroom.plans import plans
from teenpatti_course.classroom.worksheets import LEVELS, SHEET_TOPICS, Worksheets
from teenpatti_course.language.wording import wording
from teenpatti_course.questions import (
    GROUPS,
    RECIPES,
    Use,
    numeric_answer,
    question_from_recipe,
    recipes_used_in,
)
from tests.content.independent import is_right
from tests.content.test_classroom import BETTING_WORDS, parsed_gift
from tests.tools import quick_and_full

FAMILY = tp.HouseRules()
EVERY_TABLE = [
    tp.HouseRules(**dict(zip(SHOW_RULES, values, strict=True)))
    for values in product(*(CHOICES[name] for name in SHOW_RULES))
]


def words(question):
    labels = (wording().show(question.label(option)) for option in question.options)
    return gift.stem(question, wording()), frozenset(labels)


@pytest.mark.parametrize("seeds", quick_and_full(5, 60))
def test_the_recipes_only_for_worksheets_agree_with_brute_force(seeds):
    sources = [
        (topic, focus)
        for topic in SHEET_TOPICS
        for focus, recipe in recipes_used_in(Use.WORKSHEETS, topic).items()
        if Use.QUIZ not in recipe.uses
    ]
    assert sources
    for (topic, focus), seed in product(sources, range(seeds)):
        question = question_from_recipe(topic, focus, seed, FAMILY)
        assert [option for option in question.options if is_right(question, option)] == [question.answer]


@pytest.mark.parametrize("name", plans())
def test_a_lessons_versions_share_nothing_with_their_neighbours(name):
    plan = plans()[name]
    sheets = Worksheets(tuple(plan.topics), plan.level, 8, 40, FAMILY)
    versions = [set(map(words, sheets.sheet(version))) for version in range(1, 41)]
    assert {len(questions) for questions in versions} == {8}
    assert not any(first & second for first, second in pairwise(versions))
    assert max(Counter(question for questions in versions for question in questions).values()) <= 10


@pytest.mark.parametrize("length", [1, 5, len(SHEET_TOPICS), 30])
def test_every_topic_is_on_the_sheet_or_is_said_to_be_left_out(length):
    sheets = Worksheets(tuple(SHEET_TOPICS), 2, length, 1, FAMILY)
    assert [*dict.fromkeys(question.topic for question in sheets.sheet(1)), *sheets.left_out] == SHEET_TOPICS


@pytest.mark.parametrize("seeds", quick_and_full(2, 20))
@pytest.mark.parametrize("topic", [*GROUPS["hands"], *GROUPS["variants"]])
def test_one_gift_text_has_one_key_at_every_table(topic, seeds):
    """The same cards and options are put to every table, and marked by the reference."""
    for focus, seed in product(recipes_used_in(Use.QUIZ, topic), range(seeds)):
        question, keys = (
            question_from_recipe(topic, focus, seed, EVERY_TABLE[seed * 7 % len(EVERY_TABLE)]),
            defaultdict(set),
        )
        setup = question.situation.setup
        for rules in EVERY_TABLE:
            situation = replace(question.situation, setup=Setup(setup.variant, rules, setup.shown))
            moved = replace(question, situation=situation)
            keys[gift.stem(moved, wording())].add(tuple(is_right(moved, option) for option in moved.options))
        assert all(len(its_keys) == 1 for its_keys in keys.values()), keys


def test_a_gift_question_names_the_place_of_a23_only_where_it_could_matter():
    def stem(focus, **rules):
        return gift.stem(question_from_recipe("which_wins", focus, 1, tp.HouseRules(**rules)), wording())

    assert "A-2-3 is the second-best run" in stem("misplaced_a23")
    assert "A-2-3 is the lowest run" in stem("misplaced_a23", a23="lowest")
    assert "A-2-3" not in stem("big_pair")
    assert "Suits never break a tie" in stem("suits_rank", tie="asker_loses")
    assert not re.search(BETTING_WORDS, stem("suits_rank", tie="asker_loses") + stem("suits_rank"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_gift_file_has_each_question_once_in_its_category(level):
    sheets = Worksheets(("likelier", "counting", "bayes", "card_events"), level, 12, 12, FAMILY)
    parsed, found = parsed_gift("".join(gift.export(sheets, wording()))), []
    assert parsed[0]["type"] == "Category"
    for entry in parsed:
        if entry["type"] == "Category":
            _, topic, _ = entry["title"].split("/")
            continue
        assert entry["title"].endswith(topic)
        options = {
            choice["text"]["text"] for choice in entry["choices"] if "likelier" in entry["stem"]["text"]
        }
        found.append((entry["stem"]["text"], frozenset(options)))
    printed = {words(question)[0] for version in range(1, 13) for question in sheets.sheet(version)}
    assert len(set(found)) == len(found) and {stem for stem, _ in found} == printed


@pytest.mark.parametrize("seeds", quick_and_full(10, 300))
def test_versions_are_kept_apart_by_the_very_answers_that_they_print(seeds):
    sums = [
        (topic, focus)
        for topic in SHEET_TOPICS
        for focus, recipe in RECIPES[topic].items()
        if recipe.puzzle.form == "number"
    ]
    assert sums
    for (topic, focus), seed in product(sums, range(seeds)):
        assert (
            numeric_answer(topic, focus, seed, FAMILY)
            == question_from_recipe(topic, focus, seed, FAMILY).answer
        )
