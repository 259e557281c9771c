"""No lesson asks what it hasn't taught, whatever the house rules."""

import re
from collections import Counter
from itertools import count, pairwise
from random import Random

import pytest

import teenpatti as tp
from teenpatti_course.language.wording import wording
from teenpatti_course.learning import progress_migration
from teenpatti_course.learning.course import ideas_taught_by, lessons, lessons_in_part
from teenpatti_course.learning.ideas import ideas_needed
from teenpatti_course.learning.progress import Progress, read_progress
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.questions import question_from_recipe
from tests.taps import wrong_answer
from tests.tools import quick_and_full

FAMILY = tp.HouseRules()
# Between them, every choice of every rule, and each limit at its tightest.
TABLES = [
    FAMILY,
    tp.HouseRules(tie="by_suit", side_show="off", seen_asks_blind="double", max_stake=2, blind_limit=1),
    tp.PRESETS["traditional"],
    tp.PRESETS["standard"],
    tp.HouseRules(a23="lowest", wild_ties="fewer_wilds", boot=5, pot_limit=40, turn_limit=3),
    tp.HouseRules(side_show="off", max_stake=1, pot_limit=1, turn_limit=1, blind_limit=1),
]
say = wording()


def steps_of(rules, *parts):
    return [step for part in parts for lesson in lessons_in_part(part) for step in lesson.steps(rules)]


def step_at(key):
    lesson, _, name = key.partition("/")
    return next(step for step in lessons()[lesson].all_steps if step.id == name)


def asked_at(step, seed, rules):
    return question_from_recipe(step.topic, step.focus, step.fair_seed(1000 * seed, rules), rules)


def words_of(question):
    """Return all that a learner can meet, whichever option they choose."""
    options = () if question.puzzle.form == "build" else question.options
    marks = [question.mark(answer) for answer in (question.answer, *options)]
    told = [*question.setting, question.prompt, *question.hints, *map(question.label, options)]
    return " ".join(map(say.show, told + [line for mark in marks for line in mark.belief + mark.reason]))


@pytest.mark.parametrize("size", quick_and_full((TABLES[:2], 2), (TABLES, 25)))
def test_every_question_needs_only_what_has_been_taught(size):
    tables, seeds = size
    for rules in tables:
        for step in steps_of(rules, "quick", "further"):
            for seed in range(seeds if step.topic else 0):
                assert ideas_needed(asked_at(step, seed, rules)) <= ideas_taught_by(step, rules), (
                    step.key,
                    seed,
                    rules,
                )


@pytest.mark.parametrize("size", quick_and_full((TABLES[1:2], 1), (TABLES, 4)))
def test_a_learner_who_often_errs_meets_nothing_untaught_in_reviews_either(size):
    tables, seeds = size
    for rules, seed in ((rules, seed) for rules in tables for seed in range(seeds)):
        study, rng, later = Study(rules, Progress(), Task(0)), Random(seed), count(10_000 * seed, 100)
        study.start(lessons_in_part("quick")[0], next(later))
        while not study.task.finished and lessons()[study.task.lesson].part == "quick":
            if question := study.question:
                assert ideas_needed(question) <= ideas_taught_by(
                    step_at(f"{study.task.lesson}/{study.task.step}"), rules
                )
                study.record("given", rng.choice([question.answer, wrong_answer(question)]))
            study.next_in_lesson(next(later))


@pytest.mark.parametrize("size", quick_and_full((TABLES[:2], 2), (TABLES, 15)))
def test_no_word_is_used_before_a_lesson_has_said_it(size):
    """Goes by the English on the screen, and not by what steps and questions declare."""
    tables, seeds = size
    words = ("pair", "colour", "sequence", "trail", "A-2-3", "stake", "raise", "side show", "refuse")
    for rules in tables:
        said = ""
        for step in steps_of(rules, "quick"):
            said += say.all(step.introduction(rules)).replace("*", "")
            for seed in range(seeds if step.topic else 0):
                met = words_of(asked_at(step, seed, rules)).lower()
                early = [word for word in words if re.search(rf"\b{word}", met, re.I) and word not in said]
                assert early == [], (step.key, seed, rules)


def test_needs_come_from_the_cards_and_not_from_the_recipe():
    dealt = [question_from_recipe("which_wins", "colour_over_sequence", seed, FAMILY) for seed in range(60)]
    holds = [any({str(card)[0] for card in hand} == set("A23") for hand in each.hands) for each in dealt]
    assert any(holds) and holds == ["a23" in ideas_needed(each) for each in dealt]


def test_the_spare_point_is_needed_for_an_odd_pot_and_is_taught_first():
    for seed in range(10):
        question = question_from_recipe("scoring", "split_pot", seed, FAMILY)
        assert ("spare_point" in ideas_needed(question)) == (question.situation.facts.round.pot % 2 == 1)
    assert "spare point" in say.all(step_at("scoring/split").introduction(FAMILY))


@pytest.mark.parametrize(
    ("key", "rules", "sentence"),
    [
        ("shows/price", tp.PRESETS["traditional"], "may not ask a blind one"),
        ("shows/price", tp.HouseRules(seen_asks_blind="double"), "four times the stake"),
        ("shows/price", tp.PRESETS["standard"], "whoever paid for the show loses"),
        ("shows/when", tp.HouseRules(pot_limit=50), "pot reaches 50"),
        ("shows/when", tp.HouseRules(turn_limit=4), "has bet 4 times"),
        ("prices/blind", tp.HouseRules(blind_limit=2), "After 2 blind bets"),
        ("prices/raise", tp.HouseRules(max_stake=4), "above 4"),
    ],
)
def test_a_house_rule_is_stated_with_what_it_changes(key, rules, sentence):
    assert sentence in say.all(step_at(key).introduction(rules))
    assert sentence not in say.all(step_at(key).introduction(FAMILY))


def test_each_kind_of_hand_is_shown_by_the_step_that_teaches_it():
    for category in tp.Category:
        step = next(step for step in steps_of(FAMILY, "quick") if category.value in step.teaches)
        assert category in [tp.evaluate(hand).category for hand in step.examples]


def test_the_tasks_on_hands_are_varied():
    steps = [step for name in ("plain_hands", "big_hands") for step in lessons()[name].all_steps]
    forms = [asked_at(step, 0, FAMILY).puzzle.form for step in steps if step.topic]
    assert len(set(forms)) >= 6 and max(Counter(forms).values()) <= len(forms) / 3
    assert all(first != second for first, second in pairwise(forms))


def test_a_lesson_finished_in_version_1_stays_finished():
    steps = [f"{lesson}/{step}" for lesson, names in progress_migration.STEPS.items() for step in names]
    entries = ",".join(f'"{key}":{{"n":{n},"right":true}}' for n, key in enumerate(steps, 1))
    progress = read_progress(
        f'{{"format":"teen-patti-progress","version":1,"epoch":0,"steps":{{{entries}}},"answers":{{}}}}'
    )
    assert [name for name in progress_migration.STEPS if lessons()[name].left_to_do(progress, FAMILY)] == []


def test_every_released_step_keeps_its_id_and_an_open_tab_moves_on_from_a_retired_one():
    for step in (
        step_at(f"{name}/{each}")
        for name in progress_migration.STEPS
        for each in progress_migration.STEPS[name]
        if name != "check"
    ):
        study = Study(FAMILY, Progress(), Task(0, lesson=step.lesson, step=step.id))
        assert bool(study.introduction) != step.retired
        study.next_in_lesson(1)
        assert study.task.finished or not (study.step.retired or study.step == step)
