"""Version 1 of the homework record, which had no marks and kept attempts by set alone."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import msgspec

from teenpatti_course.classroom.homework import MAX_QUESTIONS, Homework
from teenpatti_course.classroom.marked_work import MAX_ANSWER, Answer, Attempt, marked_if_possible
from teenpatti_course.classroom.pupil_names import MAX_NAME, name_key, tidy_name
from teenpatti_course.records import UnreadableRecord

_MAX_SETS = 20
_NAMELESS = "?"  # for a name of only invisible marks, which version 1 allowed


class _OldAttempt(msgspec.Struct):
    number: Annotated[int, msgspec.Meta(ge=1)]
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME)]
    answers: list[Annotated[str, msgspec.Meta(max_length=MAX_ANSWER)]]
    hints: Annotated[
        list[Annotated[int, msgspec.Meta(ge=0, le=9)]], msgspec.Meta(min_length=1, max_length=MAX_QUESTIONS)
    ]


class Version1(msgspec.Struct, tag_field="version", tag=1):
    sets: Annotated[
        dict[str, Annotated[list[_OldAttempt], msgspec.Meta(min_length=1, max_length=2)]],
        msgspec.Meta(max_length=_MAX_SETS),
    ]


class PupilsSet(NamedTuple):
    name: str
    set_key: str
    attempts: list[Attempt]


def by_pupil(record: Version1) -> Iterator[PupilsSet]:
    """Marks every answer, and yields the work done last at the end.

    A repeat under another name becomes that pupil's first attempt.
    """
    for set_key, old_attempts in record.sets.items():
        names = [tidy_name(old.name) or _NAMELESS for old in old_attempts]
        attempts = [_marked_attempt(set_key, old) for old in old_attempts]
        if name_key(names[0]) == name_key(names[-1]):
            yield PupilsSet(names[-1], set_key, attempts)
        else:
            for name, attempt in zip(names, attempts, strict=True):
                yield PupilsSet(name, set_key, [Attempt(1, attempt.answers, attempt.hints)])


def _marked_attempt(set_key: str, old: _OldAttempt) -> Attempt:
    """An answer that would now be handed back is kept, and counts as wrong."""
    homework = Homework.from_key(set_key)
    if homework is None or len(old.answers) > min(len(old.hints), len(homework.questions)):
        raise UnreadableRecord("An attempt doesn't fit its set.")
    answered = zip(homework.questions, old.answers, strict=False)
    answers = (
        marked_if_possible(question, given) or Answer(given, False, {}) for question, given in answered
    )
    return Attempt(old.number, tuple(answers), tuple(old.hints))
