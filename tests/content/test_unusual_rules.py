"""Nobody is ready for a table without meeting the rules in which it differs."""

import json
from dataclasses import replace

import pytest

import teenpatti as tp
from teenpatti_course.language.wording import wording
from teenpatti_course.learning.course import lessons
from teenpatti_course.learning.progress import read_progress
from teenpatti_course.learning.skills import PARTS
from teenpatti_course.questions import question_from_recipe
from tests.content.independent import is_right
from tests.content.learners import Learner
from tests.content.test_mastery import FAMILY, RIGHT, SAVED, unshown
from tests.tools import quick_and_full

STANDARD = tp.PRESETS["standard"]


def as_at_home(question):
    """Return the question with the same cards and bets, under Family rules."""
    situation = question.situation
    round_ = situation.betting
    if round_:
        round_ = replace(round_, position=replace(round_.position, rules=FAMILY))
    situation = replace(situation, setup=replace(situation.setup, rules=FAMILY), betting=round_)
    return replace(question, situation=situation)


def by_family_rules(question):
    at_home = as_at_home(question)
    options = [option for option in question.options if is_right(at_home, option)]
    return options[0] if options else next(each for each in question.options if each != question.answer)


@pytest.mark.parametrize("seeds", quick_and_full(1, 15))
@pytest.mark.parametrize(
    ("change", "skill"),
    [
        ({"tie": "asker_loses"}, "ties"),
        ({"tie": "by_suit"}, "ties"),
        ({"a23": "highest"}, "colours_and_runs"),
        ({"a23": "lowest"}, "colours_and_runs"),
        ({"seen_asks_blind": "forbidden"}, "show"),
        ({"seen_asks_blind": "double"}, "show"),
        ({"side_show": "all_seen"}, "side_show"),
        ({"max_stake": 37}, "raising"),
        ({"max_stake": 1_000_000}, "raising"),
    ],
    ids=str,
)
def test_a_player_who_knows_only_family_rules_is_not_ready_under_another(change, skill, seeds):
    for seed in range(seeds):
        learner = Learner(FAMILY.but(**change), seed).sit("check", by_family_rules)
        assert skill in unshown(learner)
        assert learner.sit("finish", RIGHT).mastery.is_ready


def test_under_standard_equal_hands_needs_a_show_that_the_asker_loses():
    say, prompts = wording(), set()
    for seed in range(8):
        question = question_from_recipe("tied_show", "asker_loses", seed, STANDARD)
        prompts.add((say(question.prompt), say.show(question.label(question.answer))))
        assert len(question.options) == 3 and is_right(question, question.answer)
    assert prompts == {
        ("Two are left, and you pay for a show. What happens?", "Elephant takes the pot"),
        ("Two are left, and Elephant pays for a show. What happens?", "You take the pot"),
    }
    assert "tied_show" in {task.topic for task in Learner(STANDARD).sit("check", RIGHT).tasks}
    assert "tied_show" not in {task.topic for task in Learner(FAMILY).sit("check", RIGHT).tasks}


def test_the_lesson_on_equal_hands_states_the_rule():
    step = next(step for step in lessons()["plain_hands"].all_steps if step.id == "level")
    assert "paid for the show loses" in wording().all(step.introduction(STANDARD))
    assert "loses" not in wording().all(step.introduction(FAMILY))


def test_earlier_credit_for_equal_hands_is_kept_and_one_question_completes_it():
    text = (SAVED / "progress-v1-skills.json").read_text().replace("/split", "/asker_loses")
    learner = Learner(FAMILY.but(tie="asker_loses"), progress=read_progress(text))
    assert learner.study.progress.to_record() == json.loads(text)
    assert [learner.mastery.owed(PARTS[name]) for name in ("suits_rank", "asker_loses")] == [0, 1]


@pytest.mark.parametrize("limits", [{}, {"turn_limit": 1}, {"pot_limit": 9, "blind_limit": 1}], ids=str)
@pytest.mark.parametrize("cap", [1, 3, 500])
def test_the_question_on_the_cap_is_right_under_any_limits(cap, limits):
    for seed in range(10):
        question = question_from_recipe("price", "stake_cap", seed, FAMILY.but(max_stake=cap, **limits))
        assert [option for option in question.options if is_right(question, option)] == [question.answer]
        assert not question.relaxed and (limits or not is_right(as_at_home(question), question.answer))
