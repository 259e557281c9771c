import json
import random
from itertools import count
from pathlib import Path

import pytest

import teenpatti as tp
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.learning import progress_migration
from teenpatti_course.learning.course import ideas_taught_by, lessons
from teenpatti_course.learning.ideas import ideas_needed
from teenpatti_course.learning.progress import Progress, read_progress
from teenpatti_course.learning.skills import PARTS, skills
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.mistakes import ENGINE, MISTAKES, is_mistake
from teenpatti_course.records import UnreadableRecord
from tests.content.learners import Learner, answer_as, believing, guessing, right_sometimes
from tests.tools import quick_and_full

SAVED = Path(__file__).parents[1] / "saved"
FAMILY, RIGHT = tp.HouseRules(), believing(ENGINE)
CLASSIC_MISTAKES = [name for name, mind in MISTAKES.items() if mind.belief <= 18]
RULE_SETS = [
    *tp.PRESETS.values(),
    tp.HouseRules(a23="lowest", tie="by_suit", boot=5, seen_asks_blind="double", side_show="off"),
    tp.HouseRules(max_stake=1, blind_limit=1, turn_limit=1, pot_limit=4),
]


def wrongly(question):
    return next(option for option in question.options if not question.mark(option).right)


def unshown(learner):
    return [skill.id for skill in learner.mastery.unshown]


def test_every_false_belief_about_the_classic_game_is_part_of_a_skill():
    assert set(CLASSIC_MISTAKES) <= PARTS.keys()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_right_answers_earn_ready_by_the_course_or_by_the_check(rules):
    learner = Learner(rules).sit("first_round", RIGHT)
    assert not learner.mastery.is_ready and learner.mastery.shortest_way().id == "finish"
    assert learner.sit("finish", RIGHT).mastery.is_ready
    checked = Learner(rules).sit("check", RIGHT)
    assert checked.mastery.is_ready and len(checked.tasks) <= 20
    assert checked.mastery.next_lesson().id == "muflis"


@pytest.mark.parametrize("runs", quick_and_full(3, 100))
@pytest.mark.parametrize("route", [["check"], ["first_round", "finish"]])
def test_random_answers_do_not_earn_ready(route, runs):
    for seed in range(runs):
        learner, guess = Learner(FAMILY, seed), guessing(random.Random(seed))
        for lesson in route:
            assert not learner.sit(lesson, guess).mastery.is_ready


@pytest.mark.parametrize("rule_sets", quick_and_full(RULE_SETS[:1], RULE_SETS))
@pytest.mark.parametrize("name", CLASSIC_MISTAKES)
def test_one_false_belief_keeps_a_learner_from_ready_until_it_is_corrected(name, rule_sets):
    for seed, rules in enumerate(rule_sets):
        if not is_mistake(name, rules) or (rules.side_show == "off" and name.startswith("side_show")):
            continue
        learner = Learner(rules, seed)
        if seed % 2:  # parrots each lesson's sentence, and keeps the belief
            study = learner.open("first_round").study
            while not study.task.finished:
                learner.do_task(RIGHT if study.step and not study.step.unaided else believing(MISTAKES[name]))
        for lesson in ("finish" if seed % 2 else "check", "finish"):
            assert learner.sit(lesson, believing(MISTAKES[name])).mastery.owed(PARTS[name])
        assert learner.sit("finish", RIGHT).mastery.is_ready and not learner.study.open_mistakes()


def test_after_the_check_only_what_was_missed_is_taught_and_then_asked_on_new_cards():
    learner = Learner(FAMILY).sit("check", believing(MISTAKES["odd_card_first"]))
    assert unshown(learner) == ["pairs"] and not any(task.allows_hints for task in learner.tasks)
    assert learner.mastery.shortest_way().id == "finish" and learner.mastery.questions_left("finish") == 2
    learner.tasks = []
    learner.sit("finish", RIGHT)
    assert [(task.part, task.retaught) for task in learner.tasks] == [
        ("odd_card_first", True),
        ("odd_card_first", False),
    ]
    assert len({Study(FAMILY, Progress(), task).question.hands for task in learner.tasks}) == 2


def test_someone_who_misses_most_of_the_check_is_sent_to_the_course():
    assert Learner(FAMILY).sit("check", wrongly).mastery.shortest_way().id == "first_round"


def test_endless_misses_bring_an_offer_to_stop():
    learner = Learner(FAMILY).sit("finish", wrongly)
    assert len(learner.tasks) == 4 and not learner.mastery.is_ready


@pytest.mark.parametrize(
    ("details", "state"),
    [({}, "shown"), ({"hints": 1}, "untried"), ({"lesson": "plain_hands", "step": "two_pairs"}, "untried")],
)
def test_help_shows_no_skill(details, state):
    study = Study(FAMILY, Progress(), Task(1, "which_wins", "odd_card_first", **details))
    answer_as(ENGINE, study)
    assert [study.mastery.state(skill) for skill in skills(FAMILY) if skill.id == "pairs"] == [state]


def test_a_retry_on_the_same_cards_shows_no_skill_and_a_later_miss_takes_one_away():
    study, pairs = Study(FAMILY, Progress(), Task(0)), PARTS["odd_card_first"]
    owed = []
    for seed, mind in [
        (1, MISTAKES[pairs.id]),
        (1, ENGINE),
        (1, ENGINE),
        (2, ENGINE),
        (3, MISTAKES[pairs.id]),
    ]:
        study.task = Task(seed, "which_wins", "odd_card_first")
        answer_as(mind, study)
        owed.append(study.mastery.owed(pairs))
    assert owed == [2, 1, 1, 0, 2]


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        ({"a23": "highest"}, ["colours_and_runs"]),
        ({"tie": "by_suit"}, ["ties"]),
        ({"seen_asks_blind": "forbidden"}, ["show"]),
        ({"side_show": "all_seen"}, ["side_show"]),
        ({"max_stake": 4}, ["raising"]),
        ({"side_show": "off", "boot": 5}, []),
    ],
)
def test_a_skill_that_changes_with_the_rules_is_not_claimed_under_others(change, lost):
    learner = Learner(FAMILY).sit("check", RIGHT)
    learner.study.rules = FAMILY.but(**change)
    assert unshown(learner) == lost
    assert all(learner.mastery.state(skill) == "rules_changed" for skill in learner.mastery.unshown)
    assert learner.sit("finish", RIGHT).mastery.is_ready
    learner.study.rules = FAMILY
    assert learner.mastery.is_ready


def test_without_side_shows_none_is_asked_about_or_brought_back():
    learner = Learner(FAMILY).sit("check", wrongly)
    study = learner.study
    study.rules, learner.tasks = FAMILY.but(side_show="off"), []
    topics = {topic for topic, _ in study.misses.sources}
    topics |= {task.topic for task in learner.sit("check", RIGHT).tasks}
    for seed in range(20):
        study.next_in_quiz(["price", "may_side_show", "who_packs"], seed)
        topics.add(study.task.topic)
    assert topics.isdisjoint({"may_side_show", "who_packs"}) and "price" in topics


@pytest.mark.parametrize("language", languages())
def test_every_part_can_be_taught_again(language):
    say = wording(language)
    for rules in RULE_SETS:
        assert all(len(say.all(part.reteaching_sentences(rules))) > 20 for part in PARTS.values())


@pytest.mark.parametrize("runs", quick_and_full(1, 10))
def test_reviews_in_a_lesson_need_nothing_untaught(runs):
    for seed in range(runs):
        rules, choose = RULE_SETS[seed % len(RULE_SETS)], right_sometimes(0.4, random.Random(seed))
        learner = Learner(rules, seed).sit("check", choose).sit("999", choose).sit("first_round", choose)
        reviews = [task for task in learner.tasks if task.review]
        assert reviews
        for task in reviews:
            step = next(step for step in lessons()[task.lesson].all_steps if step.id == task.step)
            assert ideas_needed(Study(rules, Progress(), task).question) <= ideas_taught_by(step, rules)


@pytest.mark.parametrize("lesson", ["prices", "check", "joker"])
def test_a_redone_lesson_or_check_resumes_at_the_same_task(lesson):
    learner = Learner(FAMILY).sit("first_round", RIGHT).sit("check", RIGHT).sit("joker", RIGHT).open(lesson)
    learner.do_task(RIGHT)
    learner.study.take_hint()
    later = Learner(FAMILY, 1, read_progress(learner.study.progress.to_text()))
    assert later.mastery.next_lesson().id == lesson
    assert later.open(lesson).study.question == learner.study.question
    assert later.study.task.hints == learner.study.task.hints
    assert later.study.task_number_and_total() == learner.study.task_number_and_total()
    later.study.record("given", later.study.question.answer)  # and leaves before tapping Next
    assert later.open(lesson).study.task_number_and_total()[0] == learner.study.task_number_and_total()[0] + 1


@pytest.mark.parametrize(
    "missed",
    [
        [("number_999", "usual_worth")],
        [("best_wild", "joker")],
        [("best_wild", "usual_worth"), ("number_999", "usual_worth")],
        [("which_wins", "colour_is_ink")],
    ],
)
def test_a_miss_is_redone_in_the_game_and_form_where_it_was_made(missed):
    study, seeds, redone = Study(FAMILY, Progress(), Task(0)), count(100, 100), set()
    for topic, focus in missed:
        study.task = Task(next(seeds), topic, focus)
        answer_as(MISTAKES.get(focus, MISTAKES["usual_worth"]), study)
    while study.misses.sources:
        study.next_miss(next(seeds))
        redone.add((study.task.topic, study.task.focus))
        answer_as(ENGINE, study)
    assert redone == set(missed)


def test_an_import_keeps_the_better_result_in_either_order():
    learner = Learner(FAMILY).sit("muflis", wrongly).sit("check", wrongly)
    early = learner.study.progress
    late = learner.sit("muflis", RIGHT).sit("finish", RIGHT).study.progress
    for both in (early.merged(late), late.merged(early)):
        assert all(done.right for done in both.steps.values())
        assert Learner(FAMILY, progress=both).mastery.is_ready


def finished_before_skills():
    keys = [f"{lesson}/{step}" for lesson, steps in progress_migration.STEPS.items() for step in steps]
    steps = {key: {"n": n, "right": True} for n, key in enumerate(keys, 1)}
    return json.dumps(
        {"format": "teen-patti-progress", "version": 1, "epoch": 0, "steps": steps, "answers": {}}
    )


def test_lessons_finished_before_skills_stay_finished_but_prove_only_what_they_tested():
    learner = Learner(FAMILY, progress=read_progress(finished_before_skills()))
    for name in progress_migration.STEPS:
        assert not lessons()[name].left_to_do(learner.study.progress, FAMILY)
    assert "pairs" not in unshown(learner) and "high_cards" in unshown(learner)
    assert learner.mastery.shortest_way().id == "finish"


def test_the_sample_with_skills_opens_whole():
    text = (SAVED / "progress-v1-skills.json").read_text()
    learner = Learner(FAMILY, progress=read_progress(text))
    assert learner.study.progress.to_record() == json.loads(text)
    assert unshown(learner) == ["pairs"] and learner.mastery.next_lesson().id == "finish"


@pytest.mark.parametrize(
    ("table", "entry"),
    [
        ("skills", {"n": 1, "owed": 3, "cards": 0}),
        ("skills", {"n": 1, "owed": [], "cards": 0}),
        ("places", {"n": 1, "step": "<b>"}),
        ("places", {"n": 1, "seed": "1"}),
        ("places", {"n": 1, "picks": [1]}),
        ("places", {"n": 1, "picks": "chaal"}),
        ("places", {"n": 1, "review": ["price"]}),
        ("places", {"n": 1, "review": ["price", []]}),
        ("places", {"n": 1, "alone": "yes"}),
        ("finished", {"n": -1}),
    ],
)
def test_a_damaged_skill_or_place_is_refused(table, entry):
    with pytest.raises(UnreadableRecord) as refusal:
        read_progress(json.dumps(Progress().to_record() | {table: {"a": entry}}))
    assert refusal.value.cause == "damaged"


def test_the_sample_with_tasks_under_way_opens_whole():
    text = (SAVED / "progress-v1-tasks.json").read_text()
    learner = Learner(FAMILY, progress=read_progress(text))
    assert learner.study.progress.to_record() == json.loads(text)
    learner.study.carry_on(0)
    task = learner.study.task
    assert (task.lesson, task.review, task.alone) == ("plain_hands", True, True)
    assert learner.open("sitting_down").study.task.picks == ["chaal", "see"]
