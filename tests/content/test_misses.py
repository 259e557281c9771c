"""Redoing misses."""

import random

import pytest

from teenpatti_course.learning.progress import read_progress
from teenpatti_course.learning.skills import parts
from teenpatti_course.questions import TOPICS
from tests.content.learners import Learner, right_sometimes
from tests.content.test_mastery import FAMILY, RIGHT, RULE_SETS, SAVED, wrongly
from tests.tools import quick_and_full

TABLES = [*RULE_SETS, FAMILY.but(max_stake=20, a23="highest", tie="asker_loses")]


def redo_all(learner, rng, share=1.0):
    """Redo every miss, with a hint now and then, and return how many questions were asked."""
    study, choose = learner.study, right_sometimes(share, rng)
    for asked in range(400):
        before = study.misses.questions_left
        study.next_miss(next(learner.seeds))
        assert study.task.finished == (before == 0)
        if study.task.finished:
            return asked
        if rng.random() < 0.3:
            study.take_hint()
        study.record("given", choose(study.question))
        assert study.misses.questions_left < before or not study.progress.answers_in_order[-1].right, (
            study.task
        )
    raise AssertionError("the misses never end")


@pytest.mark.parametrize("runs", quick_and_full(2, 35))
def test_after_a_check_the_count_is_the_results_and_redoing_them_all_earns_ready(runs):
    for seed in range(runs):
        rng = random.Random(seed)
        learner = Learner(TABLES[seed % len(TABLES)], seed).sit("check", right_sometimes(seed % 5 / 5, rng))
        count = learner.study.misses.questions_left
        assert count == learner.mastery.questions_left("finish") > 0
        assert redo_all(learner, rng) <= count and learner.mastery.is_ready


@pytest.mark.parametrize("runs", quick_and_full(1, 35))
def test_every_right_answer_brings_the_count_down_wherever_the_misses_were_made(runs):
    for seed in range(runs):
        rng = random.Random(seed)
        learner, choose = Learner(TABLES[seed % len(TABLES)], seed), right_sometimes(0.3, rng)
        for lesson in ("first_round", "muflis", "joker", "ak47", "999", "house_rules"):
            learner.sit(lesson, choose)
        for _ in range(30):
            learner.study.next_in_quiz(TOPICS, next(learner.seeds))
            learner.study.record("given", choose(learner.study.question))
        if seed % 3 == 2:
            learner.study.rules = rng.choice(TABLES)
        assert redo_all(learner, rng, share=0.85) > 10
        standings = map(learner.mastery.standing, parts(learner.study.rules))
        assert not any(standing.owed for standing in standings if standing)
        assert learner.study.open_mistakes() == []


def test_a_mistake_stored_before_skills_is_redone():
    learner = Learner(FAMILY, progress=read_progress((SAVED / "progress-v1.json").read_text()))
    assert learner.study.misses.sources == [("which_wins", "adds_values")]
    assert redo_all(learner, random.Random(0)) == 1


def test_misses_put_right_by_finishing_are_not_asked_again():
    learner = Learner(FAMILY).sit("check", wrongly).sit("finish", RIGHT)
    assert learner.mastery.is_ready and learner.study.misses.questions_left == 0
