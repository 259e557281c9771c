"""The homework record: its versions, its limits, and copying and merging it."""

import json
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

import msgspec
import pytest

from teenpatti_course.classroom.attempts import MAX_PUPILS, MAX_RECORD, MAX_SETS, Attempts, RecordFull
from teenpatti_course.classroom.homework import CLASS_TOPICS, Homework
from teenpatti_course.classroom.marked_work import MAX_ANSWER, MAX_NAME, Answer, Attempt, mark_answer
from teenpatti_course.classroom.topics import CLASSROOM_TOPICS
from teenpatti_course.language.names import name_key, tidy_name
from teenpatti_course.records import UnreadableRecord
from tests.tools import quick_and_full

SAMPLE = (Path(__file__).parents[1] / "saved" / "homework-v2.json").read_text(encoding="utf-8")


def key_of(number, length=20):
    return f"class=10&length={length}&set={number}"


def typed(*answers, number=1, hints=(0, 0, 0)):
    return Attempt(number, tuple(Answer(given, True, {}) for given in answers), hints)


def record_with(attempts, name="Asha"):
    return Attempts({}).with_attempts(name, key_of(1), attempts)


def with_blanks(names, sets):
    record = Attempts({})
    for name, number in product(names, range(1, sets + 1)):
        record = record.with_attempts(name, key_of(number), [Attempt.blank(1, 20)])
    return record


def full_to_the_brim(text):
    """Add other pupils' long answers until not one more character fits."""
    record = Attempts.read(text)
    places = product(range(MAX_PUPILS - 2), range(1, MAX_SETS))
    record = record.with_attempts("Filler 0", key_of(99), [typed("1")])
    for answers in (["1" * MAX_ANSWER] * 20, ["1"]):
        attempt = typed(*answers, hints=(0,) * len(answers))
        with suppress(RecordFull):
            for pupil, number in places:
                record = _checked(record.with_attempts(f"Filler {pupil}", key_of(number), [attempt]))
    with suppress(RecordFull):
        for length in range(1, MAX_ANSWER):
            record = _checked(record.with_attempts("Filler 0", key_of(99), [typed("1" * length)]))
    return record


def _checked(record):
    record.text()
    return record


def _given(question, pupil):
    """Return a pupil's answer.

    Pupils differ over the options, and otherwise give answers as long as the right one.
    """
    if question.puzzle.form == "choice":
        return str(pupil % len(question.options))
    return str(question.answer) if question.puzzle.form == "number" else " ".join(map(str, question.answer))


def whole_class(school_class, topics):
    """Return a record in which sixty pupils have each done twenty sets twice."""
    record = Attempts({})
    for number in range(1, 21):
        homework = Homework(school_class, topics, 20, number)
        ways = [
            tuple(mark_answer(each, _given(each, way)) for each in homework.questions) for way in range(6)
        ]
        for pupil in range(60):
            first = Attempt(1, ways[pupil % 6], (2,) * len(homework.questions))
            name = f"Lakshmi Subramanian {pupil}"
            record = record.with_attempts(name, homework.key, [first, replace(first, number=2)])
    return record


def whole_class_by_roll(school_class, topics, length):
    """Return a record in which sixty pupils have each done their own copies of twenty sets twice."""
    record = Attempts({})
    for number, roll in product(range(1, 21), range(1, 61)):
        copy = Homework(school_class, topics, length, number, is_personal=True, roll=roll)
        answers = tuple(mark_answer(each, _given(each, roll)) for each in copy.questions)
        first = Attempt(1, answers, (2,) * len(answers))
        record = record.with_attempts(
            f"Lakshmi Subramanian {roll}", copy.key, [first, replace(first, number=2)]
        )
    return record


def version_1(*attempts, key="class=10&length=3&set=1"):
    listed = [
        {"number": number, "name": name, "answers": answers, "hints": [0, 0, 0]}
        for number, name, answers in attempts
    ]
    return Attempts.read(json.dumps({"version": 1, "sets": {key: listed}}))


@pytest.mark.parametrize("name", ["क्\u200dष", "Zoë", "👩\u200d🎓", "O'Neil-Rao 2"])
def test_a_name_keeps_its_spelling(name):
    assert tidy_name(f" \u202e{name}\u200b\n") == name


def test_names_that_look_different_are_different():
    assert len({name_key(name) for name in ("आशा", "आश", "Zoë", "Zoe", "Asha 1", "Asha 2")}) == 6
    assert name_key("Zoë") == name_key("ZOE\u0308")


def test_version_1_attempts_under_two_names_become_two_first_attempts():
    record = version_1((1, "Asha", ["4/13", "1/2", "1/2"]), (3, "Ravi", ["1/5"]))
    (asha,), (ravi,) = (record.attempts_at(name, key_of(1, 3)) for name in ("Asha", "Ravi"))
    assert [(each.number, each.score, len(each.answers)) for each in (asha, ravi)] == [(1, 2, 3), (1, 0, 1)]
    assert record.pupil == "Ravi" and not record.token


def test_version_1_spellings_of_one_name_stay_one_pupil():
    record = version_1((1, "asha", ["4/13", "1/2", "1/2"]), (3, "Asha\u200b", []))
    assert [each.number for each in record.attempts_at("Asha", key_of(1, 3))] == [1, 3]


def test_version_1_keeps_a_nameless_pupil_and_answers_that_are_now_wrong_or_handed_back():
    (attempt,) = version_1((1, "\u200b", ["3/10", "a|b", "#0"])).attempts_at("?", key_of(1, 3))
    assert attempt.answers == tuple(Answer(given, False, {}) for given in ("3/10", "a|b", "#0"))


@pytest.mark.parametrize("key", ["", "class=9&length=3&set=1", "topics=price&length=3&set=1", key_of(1, 999)])
def test_a_key_that_names_no_set_cant_be_marked(key):
    with pytest.raises(UnreadableRecord):
        version_1((1, "Asha", []), key=key)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"version":2', '"version":3'),
        ('"version":2,', ""),
        ('"-+-+"', '"-+-"'),
        ('"-+-+"', '"-+-?"'),
        ('"1000"', '"100"'),
        ('"Asha"', '"RAVI"'),
        ('"Asha"', '"\\u200b"'),
    ],
)
def test_a_damaged_record_is_refused(good, bad):
    assert good in SAMPLE
    with pytest.raises(UnreadableRecord):
        Attempts.read(SAMPLE.replace(good, bad))


@pytest.mark.parametrize("given", ["1/2", "", "|", "#0", 'P(A|B) "\\', "१/२ 🙂"])
def test_any_answer_is_read_back_as_it_was(given):
    attempts = [typed(given, "1", given), typed(given, number=2, hints=(2, 1, 0))]
    assert Attempts.read(record_with(attempts).text()).attempts_at("Asha", key_of(1)) == attempts


def test_a_copy_has_no_token_and_nothing_of_those_left_out():
    record = Attempts.read(SAMPLE)
    assert record.token and record.token not in record.for_copy().text() + record.only(["Ravi"]).text()
    assert record.for_copy().pupils() == [("Asha", 1), ("Ravi", 1), ("आशा", 1)]
    assert record.only(["ravi"]).pupils() == [("Ravi", 1)] and "Hand" not in record.only(["Ravi"]).text()
    assert record.only([]) == Attempts.read("")


def test_copies_of_each_pupil_merge_back_into_the_whole():
    record = Attempts.read(SAMPLE)
    merged = Attempts({})
    for pupil in record.pupils():
        merged = merged.merged(record.only([pupil.name]))
    assert merged.changes_from(record) == record.changes_from(merged) == []
    assert not Attempts({}).merged(record).token and record.merged(merged) == record


def test_merged_options_keep_their_own_words():
    options = [Attempt(1, (Answer("0", True, {"en": words}),), (0,)) for words in ("Pair", "Colour")]
    merged = record_with([options[0]]).merged(record_with([options[1]], "Ravi"))
    assert [merged.attempts_at(name, key_of(1))[0] for name in ("Asha", "Ravi")] == options


DONE = typed("1", "2", "3")


@pytest.mark.parametrize(
    ("mine", "theirs", "kinds"),
    [
        ([typed("1")], [typed("1", "2")], ["further"]),
        ([typed("1")], [typed("1", hints=(0, 1, 0))], ["further"]),
        ([DONE], [DONE, typed(number=2)], ["further"]),
        ([typed("1", "2")], [typed("1")], []),
        ([DONE, typed(number=2)], [DONE], []),
        ([typed("1")], [typed("9", "2")], ["conflict"]),
        ([typed("1", hints=(0, 2, 0))], [typed("1", "2")], ["conflict"]),
        ([DONE, replace(DONE, number=2)], [DONE, typed(number=3)], ["conflict"]),
    ],
)
def test_a_merge_overwrites_only_where_the_caller_chooses(mine, theirs, kinds):
    record = record_with(mine)
    other = record_with(theirs, "ASHA")
    changes = record.changes_from(other)
    assert [change.kind for change in changes] == kinds
    assert record.merged(other).attempts_at("Asha", key_of(1)) == (theirs if "further" in kinds else mine)
    assert record.merged(other, changes).attempts_at("Asha", key_of(1)) == (theirs if kinds else mine)


def test_a_merge_past_a_limit_is_refused():
    with pytest.raises(RecordFull, match="pupils"):
        with_blanks(map(str, range(MAX_PUPILS)), sets=1).merged(record_with([DONE]))
    with pytest.raises(RecordFull, match="sets"):
        record_with([DONE]).merged(with_blanks(["Asha"], sets=MAX_SETS + 1))
    with pytest.raises(RecordFull, match="size"):
        full_to_the_brim("").merged(record_with([DONE]))


def test_the_fullest_record_can_be_read_back_whoever_signs_in():
    full = full_to_the_brim("")
    text = msgspec.structs.replace(full, pupil='"' * MAX_NAME, token="f" * 32).text()
    assert MAX_RECORD - 200 < len(text) <= MAX_RECORD and Attempts.read(text).sets == full.sets


SUBJECTS = {
    **CLASS_TOPICS,
    "every topic": CLASSROOM_TOPICS,
    **{topic: (topic,) for topic in CLASSROOM_TOPICS},
}


@pytest.mark.parametrize("subjects", quick_and_full(["12"], [*SUBJECTS]))
def test_sixty_pupils_fit_with_twenty_sets_and_a_repeat_of_each(subjects):
    for subject in subjects:
        record = whole_class(subject if subject in CLASS_TOPICS else "", SUBJECTS[subject])
        assert Attempts.read(record.text()) == record
        assert [pupil.sets for pupil in record.pupils()] == [20] * 60
