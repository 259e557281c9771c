"""A guest is taught only what one table needs, and has to earn being ready."""

import random
from dataclasses import replace
from functools import cache

import pytest

import teenpatti as tp
from teenpatti.hands.variants import VARIANTS
from teenpatti_course.learning.briefing import Briefing
from teenpatti_course.learning.progress import Progress, read_progress
from teenpatti_course.learning.skills import VARIANT_PARTS
from teenpatti_course.questions import question_from_recipe
from tests import reference
from tests.content.independent import is_right
from tests.content.learners import Learner, brief, guessing
from tests.tools import quick_and_full

FAMILY = tp.HouseRules()
STANDARD = tp.PRESETS["standard"].but(boot=5)


def rightly(question):
    return question.answer


def wrongly(question):
    return next(option for option in question.options if option != question.answer)


def taught(briefing, tasks):
    points = [briefing.point_in(task) for task in tasks if not task.topic]
    return [point.variant or " ".join(point.rules) for point in points]


def asked(tasks):
    return [task.focus for task in tasks if task.topic]


@cache
def graduate(rules):
    learner = Learner(rules).sit("check", rightly)
    assert learner.mastery.is_ready
    return learner.study.progress


@pytest.mark.parametrize("seeds", quick_and_full(2, 15))
@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "classic"])
def test_each_variants_questions_agree_with_the_reference_and_classic_rules_get_them_wrong(variant, seeds):
    assert len(VARIANT_PARTS[variant]) == 2
    for part in VARIANT_PARTS[variant]:
        for seed in range(seeds):
            rules = tp.HouseRules(**reference.random_rules(random.Random(seed)))
            question = question_from_recipe(part.topic, part.focus, seed, rules)
            assert question.situation.variant == VARIANTS[variant] and not question.relaxed
            assert [option for option in question.options if is_right(question, option)] == [question.answer]
            shown = question.situation.setup.shown
            as_classic = [reference.names((*hand, *shown)[:3]) for hand in question.hands]
            if len(as_classic) == 1:
                assert reference.category(as_classic[0]) != question.answer
            else:
                powers = [reference.power(as_classic[seat], a23=rules.a23) for seat in question.answer]
                assert powers != sorted(powers, reverse=True)


def test_a_player_gets_only_the_rules_that_differ_and_tonights_variants():
    start = Briefing(Progress(), STANDARD, ("classic", "muflis", "ak47"))
    end, tasks = brief(start, rightly)
    assert taught(start, tasks) == ["boot", "tie", "seen_asks_blind", "muflis", "ak47"]
    variants = ["muflis/order", "muflis/look_low", "ak47/hand", "ak47/order"]
    assert asked(tasks) == ["asker_loses", "seen_asks_blind", *variants]
    assert end.is_ready and not start.is_ready and start.screens_left == len(tasks)
    assert read_progress(end.progress.to_text()) == end.progress


@pytest.mark.parametrize("seeds", quick_and_full(12, 150))
def test_at_any_table_exactly_what_is_unusual_is_taught(seeds):
    for seed in range(seeds):
        rng = random.Random(seed)
        settings = reference.random_rules(rng)
        variants = rng.sample(sorted(VARIANTS), rng.randrange(4))
        start = Briefing(Progress(), tp.HouseRules(**settings), variants)
        end, tasks = brief(start, rightly, seed)
        unusual = {name for name, value in settings.items() if value != getattr(FAMILY, name)}
        if not any(VARIANTS[name].has_wilds for name in variants):
            unusual -= {"wild_ties"}
        assert sorted(" ".join(taught(start, tasks)).split()) == sorted(unusual | set(variants) - {"classic"})
        assert end.is_ready and len(asked(tasks)) >= 4, seed


def test_a_table_with_nothing_unusual_still_asks_a_stranger_something():
    start = Briefing(Progress(), FAMILY, ())
    assert not start.taking_their_word().is_ready
    _, tasks = brief(start, rightly)
    assert taught(start, tasks) == [] and len(asked(tasks)) == 4


def test_a_guest_is_told_where_the_table_differs_from_their_own_rules():
    start = Briefing(Progress(), FAMILY, (), own_rules=FAMILY.but(a23="highest", pot_limit=50))
    assert taught(start, brief(start, rightly)[1]) == ["pot_limit", "a23"]


def test_a_graduate_needs_no_basics_and_relearns_only_what_has_changed():
    assert Briefing(graduate(FAMILY), FAMILY, ()).is_ready
    same_rules = Briefing(graduate(STANDARD), STANDARD, ("joker",))
    assert asked(brief(same_rules, rightly, seed=1)[1]) == ["joker/hand", "joker/order"]
    other_rules = Briefing(graduate(STANDARD), FAMILY, ())
    assert other_rules.knows_game
    assert taught(other_rules, brief(other_rules, rightly, seed=1)[1])[0] == "tie"


def test_another_variant_added_later_is_all_that_is_left():
    end, _ = brief(Briefing(Progress(), STANDARD, ("muflis",)), rightly)
    later = replace(end, variants=("muflis", "999"))
    assert not later.is_ready
    assert asked(brief(later, rightly, seed=1)[1]) == ["999/hand", "999/order"]


@pytest.mark.parametrize("missed", range(6))
def test_a_miss_takes_two_right_answers_and_the_last_has_no_help(missed):
    answers = iter([*[rightly] * missed, wrongly, *[rightly] * 20])
    end, tasks = brief(Briefing(Progress(), STANDARD, ("muflis", "ak47")), lambda q: next(answers)(q))
    questions = [task for task in tasks if task.topic]
    assert end.is_ready and len(questions) >= 8
    assert questions[-2].allows_hints and not questions[-1].allows_hints


def test_someone_who_is_mostly_wrong_needs_the_course_and_is_ready_only_after_it():
    end, tasks = brief(Briefing(Progress(), STANDARD, ("muflis",)), wrongly)
    assert len(asked(tasks)) == 4 and end.needs_course
    assert brief(end, rightly)[1] == [] and not end.taking_their_word().is_ready
    learner = Learner(STANDARD, 1, end.progress).sit("check", rightly).sit("finish", rightly)
    assert brief(replace(end, progress=learner.study.progress), rightly, seed=2)[0].is_ready


@pytest.mark.parametrize("guessers", quick_and_full(25, 200))
@pytest.mark.parametrize(("rules", "variants"), [(STANDARD, ("muflis", "ak47")), (FAMILY, ())])
def test_guessing_however_long_hardly_ever_makes_a_guest_ready(rules, variants, guessers):
    start = Briefing(Progress(), rules, variants)
    ends = [brief(start, guessing(random.Random(seed)), seed)[0] for seed in range(guessers)]
    assert all(end.is_ready or end.needs_course for end in ends)
    assert sum(end.is_ready for end in ends) <= 0.04 * guessers
