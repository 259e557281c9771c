"""The migration of the homework record from version 1, which had no marks and kept attempts by set alone."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from teenpatti_course.classroom.homework import MAX_QUESTIONS, Homework
from teenpatti_course.classroom.marked_work import MAX_ANSWER, MAX_NAME, Answer, Attempt, marked_if_possible
from teenpatti_course.classroom.packed_sets import PackedSet
from teenpatti_course.language.names import name_key, tidy_name
from teenpatti_course.records import UnreadableRecord, read_record

_MAX_SETS = 20
_NAMELESS = "?"  # for a name of only invisible marks, which version 1 allowed

_HintCount = Annotated[int, Meta(ge=0, le=9)]


class _OldAttempt(Struct):
    number: Annotated[int, Meta(ge=1)]
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    answers: list[Annotated[str, Meta(max_length=MAX_ANSWER)]]
    hints: Annotated[list[_HintCount], Meta(min_length=1, max_length=MAX_QUESTIONS)]


_FirstAndLatest = Annotated[list[_OldAttempt], Meta(min_length=1, max_length=2)]


class _OldRecord(Struct, tag_field="version", tag=1):
    sets: Annotated[dict[str, _FirstAndLatest], Meta(max_length=_MAX_SETS)]


class _Heading(Struct):
    version: int


class Migrated(NamedTuple):
    sets: dict[str, PackedSet]
    last_pupil: str  # whose work was done last


def needs_migration(text: str) -> bool:
    """Return whether the text is a version 1 record. Raises `UnreadableRecord` if it names no version."""
    return read_record(text, _Heading).version == 1


def migrate(text: str) -> Migrated:
    """Return the work in a version 1 record, marked and sorted by pupil. Raises `UnreadableRecord`."""
    sets: dict[str, PackedSet] = {}
    first_spellings: dict[str, str] = {}
    name = ""
    for set_key, old_attempts in read_record(text, _OldRecord).sets.items():
        packed = PackedSet({})
        for spelling, attempts in _attempts_by_pupil(set_key, old_attempts):
            name = first_spellings.setdefault(name_key(spelling), spelling)
            packed = packed.with_attempts(name, attempts)
        sets[set_key] = packed
    return Migrated(sets, last_pupil=name)


def _attempts_by_pupil(set_key: str, old_attempts: list[_OldAttempt]) -> Iterator[tuple[str, list[Attempt]]]:
    """Yield each pupil's name and attempts. A repeat under another name is that pupil's first attempt."""
    names = [tidy_name(old.name) or _NAMELESS for old in old_attempts]
    attempts = [_marked_attempt(set_key, old) for old in old_attempts]
    if name_key(names[0]) == name_key(names[-1]):
        yield names[-1], attempts
    else:
        for name, attempt in zip(names, attempts, strict=True):
            yield name, [Attempt(1, attempt.answers, attempt.hints)]


def _marked_attempt(set_key: str, old: _OldAttempt) -> Attempt:
    """Return the attempt with marks. An answer that would now be handed back is kept, and counts as wrong."""
    homework = Homework.from_key(set_key)
    if homework is None or len(old.answers) > min(len(old.hints), len(homework.questions)):
        raise UnreadableRecord("An attempt doesn't fit its set.")
    answers = [
        marked_if_possible(question, given) or Answer(given, is_right=False, words={})
        for question, given in zip(homework.questions, old.answers, strict=False)
    ]
    return Attempt(old.number, tuple(answers), tuple(old.hints))
