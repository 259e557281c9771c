import json
import random
from itertools import count
from pathlib import Path

import pytest

import teenpatti as tp
import teenpatti_course as course
from teenpatti.hands.setup import Setup
from teenpatti_course.learning.course import lessons, lessons_in_part, resume_point
from teenpatti_course.learning.progress import MAX_SIZE, Progress, read_progress
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.mistakes import ENGINE, MISTAKES
from teenpatti_course.practice.game import Practice, UnreadableGame
from teenpatti_course.records import UnreadableRecord
from tests.content.learners import answer_as, take_course
from tests.tools import quick_and_full, slow_except

SAVED = Path(__file__).parents[1] / "saved"
VERSION_1 = (SAVED / "progress-v1.json").read_text()
RULE_SETS = [
    *tp.PRESETS.values(),
    tp.HouseRules(a23="lowest", boot=5, seen_asks_blind="double", blind_limit=3),
]


def test_all_twenty_beliefs_can_be_run():
    assert {mind.belief for mind in MISTAKES.values()} == set(range(1, 21))


@pytest.mark.parametrize(
    ("name", "hands", "variant", "believed"),
    [
        ("colour_is_ink", "Ah9d4h 3s3c7d", "classic", [0]),
        ("adds_values", "As4h2d KcQdTs", "classic", [1]),
        ("top_card_only", "Ks9h4d Kd9c3s", "classic", [0, 1]),
        ("big_pair", "AsAhKd 5c3c2c", "classic", [0]),
        ("odd_card_first", "5s5hAd 6c6d2s", "classic", [0]),
        ("colour_over_sequence", "AsKsJs 4h3d2c", "classic", [0]),
        ("runs_wrap", "KsAh2d 4c4d7s", "classic", [0]),
        ("pure_over_trail", "AhKhQh 2s2d2c", "classic", [0]),
        ("misplaced_a23", "As2h3d KcQdJs", "classic", [1]),
        ("suits_rank", "Ks9h4d Kh9c4s", "classic", [0]),
        ("muflis_by_face", "4s3h2d Kc9d5s", "muflis", [0]),
        ("usual_worth", "KsQhJd 2cAdTs", "999", [0]),
    ],
)
def test_each_wrong_rule_gets_the_textbook_example_wrong(name, hands, variant, believed):
    worths = [MISTAKES[name].worth(tp.parse_cards(hand), Setup.of(variant)) for hand in hands.split()]
    assert [seat for seat in (0, 1) if worths[seat] == max(worths)] == believed
    assert list(tp.judge(hands.split(), variant=variant).winners) != believed


@pytest.mark.parametrize("name", slow_except(MISTAKES, "adds_values", "follows_pot"))
def test_a_learner_with_one_false_belief_is_told_that_and_nothing_else(name):
    for seed, rules in enumerate(RULE_SETS):
        assert set(take_course(MISTAKES[name], rules, seed)) == {name, None}


@pytest.mark.parametrize("learners", quick_and_full(3, 20))
def test_a_learner_with_none_is_never_told_of_one(learners):
    for seed in range(learners):
        assert set(take_course(ENGINE, RULE_SETS[seed % len(RULE_SETS)], seed)) == {None}


def test_a_missed_belief_returns_with_new_cards_until_it_is_right_twice():
    study, seeds, reviews = (
        Study(tp.HouseRules(), Progress(), Task(1, "which_wins", "adds_values")),
        count(2),
        [],
    )
    missed = study.question
    assert answer_as(MISTAKES["adds_values"], study) == "adds_values"
    for asked in range(1, 30):
        study.next_in_quiz(["which_wins", "price", "muflis", "name_hand", "may_show"], next(seeds))
        if study.task.review:
            assert "adds_values" in study.question.traps and study.question.hands != missed.hands
            reviews.append(asked)
        answer_as(ENGINE, study)
    assert reviews == [4, 8] and study.misses.sources == []


def test_a_second_answer_is_ignored():
    study = Study(tp.HouseRules(), Progress(), Task(1, "which_wins", "adds_values"))
    answer_as(ENGINE, study)
    answer_as(MISTAKES["adds_values"], study)
    assert (study.task.asked, [answer.right for answer in study.progress.answers_in_order]) == (1, [True])


@pytest.mark.slow
def test_progress_stays_small_and_forgets_nothing_that_matters():
    rng, study, whole = random.Random(0), Study(tp.HouseRules(), Progress(), Task(0)), {}
    for seed in range(1500):
        study.next_in_quiz(course.TOPICS, seed)
        study.record("given", rng.choice([*study.question.options, *[study.question.answer] * 4]))
        whole |= study.progress.answers
        if seed % 100 == 0:
            unpruned = Progress(answers=whole)
            assert study.progress.open_mistakes().keys() == unpruned.open_mistakes().keys()
            assert {*study.progress.unexplained_misses()} == {*unpruned.unexplained_misses()}
    assert len(study.progress.to_text()) < 30_000
    assert read_progress(study.progress.to_text()) == study.progress


def test_a_version_1_export_opens_whole():
    progress = read_progress(VERSION_1)
    assert progress.to_record().items() >= json.loads(VERSION_1).items()
    assert list(progress.open_mistakes()) == ["adds_values"]
    assert {*progress.steps} <= {step.key for lesson in lessons().values() for step in lesson.all_steps}
    assert resume_point(progress, tp.HouseRules()).id == "big_hands"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged"),
        (VERSION_1[:200], "damaged"),
        ("[" * 100_000, "damaged"),
        ("[1, 2]", "damaged"),
        ('{"format": "other"}', "damaged"),
        (VERSION_1.replace('"version": 1', '"version": 2'), "newer"),
        (VERSION_1.replace('"epoch": 0', '"epoch": -1'), "damaged"),
        (VERSION_1.replace('"right": true', '"right": "yes"'), "damaged"),
        (VERSION_1.replace('"avoided": []', '"avoided": [{}]'), "damaged"),
        (VERSION_1.replace("first_round/boot", "<script>"), "damaged"),
        (VERSION_1 + " " * MAX_SIZE, "oversized"),
        ("\ufeff" + VERSION_1.ljust(MAX_SIZE), "oversized"),
        ('{"format": "teen-patti-progress", "version": 2}', "newer"),
        ('{"format": "other", "version": 2}', "damaged"),
        (VERSION_1.replace('"version": 1', '"version": 0'), "damaged"),
        (VERSION_1.replace('"answers"', '"replies"'), "damaged"),
        (VERSION_1.replace('"right": true', '"right": true, "note": 1'), "damaged"),
        (VERSION_1.replace("first_round/boot", "first_round/boot\\n"), "damaged"),
    ],
    ids=range(18),
)
def test_unreadable_progress_names_its_cause(text, cause):
    with pytest.raises(UnreadableRecord) as refusal:
        read_progress(text)
    assert refusal.value.cause == cause


def test_a_byte_order_mark_and_an_unknown_field_beside_the_tables_are_ignored():
    with_note = json.dumps(json.loads(VERSION_1) | {"note": [1]})
    assert read_progress("\ufeff" + with_note) == read_progress(VERSION_1)


def test_a_version_1_game_resumes_with_the_same_cards():
    text = (SAVED / "game-v1.json").read_text()
    practice = Practice.from_text(text)
    old, new_parts = (
        json.loads(text),
        {"turned_up": [], "wild_cards": "", "merge_gaps": [], "target": 999, "run_235": False},
    )
    assert json.loads(json.dumps(practice.to_record())) == old | {
        "version": 4,
        "reviews": [None],
        "variant": old["variant"] | new_parts,
    }
    assert (repr(practice.round.hands[practice.seat]), practice.round.pot) == ("(7d, 9h, Ad)", 24)
    for damaged in (
        text[:50],
        text.replace('"version": 1', '"version": 5'),
        text.replace("chaal", "accept"),
        "[]",
    ):
        with pytest.raises(UnreadableGame):
            Practice.from_text(damaged)


def test_the_quick_course_has_seven_lessons_and_skips_side_shows_where_there_are_none():
    assert len(lessons_in_part("quick")) == 7
    steps = [step.id for step in lessons()["shows"].steps(tp.HouseRules(side_show="off"))]
    assert steps == ["price", "when"]
