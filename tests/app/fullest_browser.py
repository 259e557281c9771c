"""A browser with each large record near its limit. Names are in Devanagari, at three bytes a letter."""

import json
from random import Random

import msgspec

from teenpatti_course.classroom import attempts
from teenpatti_course.classroom.attempts import Attempts
from teenpatti_course.classroom.homework import MAX_QUESTIONS
from teenpatti_course.classroom.marked_work import MAX_NAME
from teenpatti_course.classroom.marks import book
from teenpatti_course.classroom.marks.book import Book, Entry, Marked, Pupil, Sheet
from teenpatti_course.classroom.packed_sets import PackedAttempt, PackedSet
from teenpatti_course.classroom.pool import record as pool
from teenpatti_course.classroom.pool.record import Group, Pool, Step
from teenpatti_course.scoring import record as scoring
from tests.app.copies import copy_of, every_kind, sample

_LETTERS = [chr(code) for code in range(ord("क"), ord("न"))]


def fullest_records(seed=0):
    """Return the largest records that a browser can hold.

    Whatever the seed, the pupils, sets and groups are the same, and only their contents differ.
    """
    rng = Random(seed)
    largest = {"homework": _homework(rng), "pool": _pool(rng), "score": _score(rng), "marks": _marks(rng)}
    return every_kind() | largest


def fullest_copy(seed=0):
    return copy_of(fullest_records(seed), everyone=True)


def _names(count, length):
    rng = Random(count)
    return ["".join(rng.choices(_LETTERS, k=length)) for _ in range(count)]


def _largest(build, limit, sizes):
    """Return the text of the largest size that is within the limit."""
    return next(text for size in reversed(sizes) if len(text := build(size)) <= limit)


def _homework(rng):
    def attempt(number):
        answers = "|".join(f"{rng.randint(1, 9)}/{rng.randint(10, 99)}" for _ in range(MAX_QUESTIONS))
        marks = "".join(rng.choices("+-", k=MAX_QUESTIONS))
        return PackedAttempt(number, "".join(rng.choices("012", k=MAX_QUESTIONS)), marks, answers)

    names = _names(attempts.MAX_PUPILS, MAX_NAME)
    sets = [
        (
            f"class=10&length={MAX_QUESTIONS}&set={number}",
            PackedSet({name: [attempt(1), attempt(2)] for name in names}),
        )
        for number in range(1, attempts.MAX_SETS + 1)
    ]
    return _largest(
        lambda size: msgspec.json.encode(Attempts(dict(sets[:size]))).decode(),
        attempts.MAX_RECORD - 1000,
        range(attempts.MAX_SETS + 1),
    )


def _marks(rng):
    def entry(roll):
        marks = "".join(rng.choices("+-", k=MAX_QUESTIONS - 1)) + "-"
        wrong = [f"{rng.randint(1, 9999)}/{rng.randint(10, 22100)}" for _ in range(marks.count("-"))]
        hints = "".join(rng.choices("012", k=MAX_QUESTIONS))
        first = Marked(marks, hints, "|".join(wrong), roll, [0] * len(wrong))
        return Entry(first, [rng.getrandbits(32)], (2, rng.randrange(MAX_QUESTIONS)))

    pupils = {roll: Pupil(name, roll, "") for roll, name in enumerate(_names(book.MAX_PUPILS, MAX_NAME), 1)}
    sheets = {
        number: Sheet(
            MAX_QUESTIONS,
            f"class=10&length={MAX_QUESTIONS}&personal=on&set={number}",
            entries={roll: entry(roll) for roll in pupils},
            mistakes=[""],
        )
        for number in range(1, book.MAX_SHEETS + 1)
    }
    return _largest(
        lambda size: msgspec.json.encode(Book(pupils, dict([*sheets.items()][:size]))).decode(),
        book.MAX_RECORD,
        range(book.MAX_SHEETS + 1),
    )


def _pool(rng):
    def groups():
        names = _names(pool.MAX_GROUPS, pool.MAX_NAME)
        return {
            f"g{number}": Group(number, name, tuple(rng.randrange(pool.MAX_COUNT) for _ in range(6)))
            for number, name in enumerate(names, 1)
        }

    now = groups()
    earlier = [*groups().items()]

    def with_steps(size):
        steps = (Step("replace", dict(earlier)), Step("import", dict(earlier[:size])))
        return Pool(1, now, steps).text()

    return _largest(with_steps, pool.MAX_RECORD, range(0, pool.MAX_GROUPS, 50))


def _score(rng):
    names = _names(scoring.MAX_NAMES, scoring.MAX_NAME_LENGTH)
    players = {f"{number:08x}": {"n": number, "name": name} for number, name in enumerate(names)}
    seated = [*players][: scoring.MAX_PLAYERS]
    rounds = [
        (
            f"{rng.getrandbits(32):08x}",
            {
                "n": number,
                "dealer": seated[0],
                "call": {"link": "variant=own&wild_ranks=" + "A" * 377, "name": names[0]},
                "put": {key: rng.randrange(scoring.MAX_POINTS) for key in seated},
                "winners": seated,
            },
        )
        for number in range(2 * scoring.MAX_ROUNDS)
    ]
    sheet = json.loads(sample("score-v1")) | {"players": players, "top_ups": {}, "draft": {}}
    return _largest(
        lambda size: msgspec.json.encode(sheet | {"rounds": dict(rounds[:size])}).decode(),
        scoring.MAX_RECORD,
        range(0, len(rounds) + 1, 10),
    )
