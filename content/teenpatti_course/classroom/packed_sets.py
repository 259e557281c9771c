"""Every pupil's attempts at one homework set, in their compact stored form. They are unpacked on demand."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import Annotated

import msgspec

from teenpatti_course.classroom.homework import MAX_QUESTIONS
from teenpatti_course.classroom.marked_work import MAX_ANSWER, MAX_NAME, Answer, Attempt

_Name = Annotated[str, msgspec.Meta(min_length=1, max_length=MAX_NAME)]
_SEPARATOR = "|"
_LABEL_SIGN = "#"


class Label(msgspec.Struct, frozen=True, array_like=True):
    """An answer that is stored once for all who gave it, such as an option with its words."""

    given: str
    words: dict[str, str]


class PackedAttempt(msgspec.Struct, frozen=True, array_like=True):
    """An attempt as it is stored: a digit of `hints` for each question, and a + or - for each answer."""

    number: Annotated[int, msgspec.Meta(ge=1)]
    hints: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]+\Z", max_length=MAX_QUESTIONS)]
    marks: Annotated[str, msgspec.Meta(pattern=r"\A[+-]*\Z")]
    # Each answer as given, or the key of its label, with `_SEPARATOR` between them.
    answers: Annotated[str, msgspec.Meta(max_length=MAX_QUESTIONS * (MAX_ANSWER + 1))]

    def __post_init__(self) -> None:
        if not len(self.entries) == len(self.marks) <= len(self.hints):
            raise ValueError("An attempt has a mark for each answer, and no more answers than questions.")

    @property
    def entries(self) -> list[str]:
        return self.answers.split(_SEPARATOR) if self.answers else []


# A pupil's first attempt and, after a repeat, their latest.
_FirstAndLatest = Annotated[list[PackedAttempt], msgspec.Meta(min_length=1, max_length=2)]


class PackedSet(msgspec.Struct, frozen=True, omit_defaults=True):
    """One set's attempts by pupil, and the labels that they share."""

    pupils: Annotated[dict[_Name, _FirstAndLatest], msgspec.Meta(min_length=1)]
    labels: dict[str, Label] = {}

    def attempts_of(self, name: str) -> list[Attempt]:
        return [self._unpack(packed) for packed in self.pupils.get(name, [])]

    def with_attempts(self, name: str, attempts: Sequence[Attempt]) -> "PackedSet":
        labels = dict(self.labels)
        packed = [_pack(attempt, labels) for attempt in attempts]
        return PackedSet(self.pupils | {name: packed}, labels)

    def renamed(self, old: str, new: str) -> "PackedSet":
        pupils = {new if name == old else name: attempts for name, attempts in self.pupils.items()}
        return PackedSet(pupils, self.labels)

    def without(self, names: Collection[str]) -> "PackedSet":
        """Return the set without these pupils, and without the labels that only they used."""
        pupils = {name: attempts for name, attempts in self.pupils.items() if name not in names}
        entries_in_use: set[str] = set()
        for attempts in pupils.values():
            for packed in attempts:
                entries_in_use.update(packed.entries)
        labels = {key: label for key, label in self.labels.items() if key in entries_in_use}
        return PackedSet(pupils, labels)

    def _unpack(self, packed: PackedAttempt) -> Attempt:
        answers = []
        for entry, mark in zip(packed.entries, packed.marks, strict=True):
            label = self.labels.get(entry) or Label(entry, {})
            answers.append(Answer(label.given, mark == "+", label.words))
        return Attempt(packed.number, tuple(answers), tuple(map(int, packed.hints)))


def _pack(attempt: Attempt, labels: dict[str, Label]) -> PackedAttempt:
    """Return the attempt in its stored form, and add any new labels that it needs to `labels`."""
    return PackedAttempt(
        number=attempt.number,
        hints="".join(map(str, attempt.hints)),
        marks="".join("+" if answer.is_right else "-" for answer in attempt.answers),
        answers=_SEPARATOR.join(_entry_for(answer, labels) for answer in attempt.answers),
    )


def _entry_for(answer: Answer, labels: dict[str, Label]) -> str:
    """Return the answer itself, or else its key in `labels`, to which it is added if it is new."""
    given = answer.given
    is_ambiguous = not given or _SEPARATOR in given or given.startswith(_LABEL_SIGN)
    if not answer.words and not is_ambiguous:
        return given
    label = Label(given, answer.words)
    for key, known_label in labels.items():
        if key and known_label == label:  # an empty key would read back as no answer
            return key
    possible_keys = (f"{_LABEL_SIGN}{number}" for number in count())
    new_key = next(key for key in possible_keys if key not in labels)
    labels[new_key] = label
    return new_key
