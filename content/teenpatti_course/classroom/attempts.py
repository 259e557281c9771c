"""The homework record: every pupil's attempts, as one browser keeps them.

A record is frozen, so each change returns a new one. To copy a record, and to take one in:

    record = Attempts.read(text)                # any version, or "" for none
    record.pupils()                             # [Pupil(name="Asha", sets=2), ...]
    record.only(["Asha"]).text()                # a copy with one pupil; `only([])` has none
    record.for_copy().text()                    # a copy with everyone
    changes = record.changes_from(other)        # [Change(name="Asha", set_key=..., kind="conflict"), ...]
    record.merged(other, take_theirs=changes)   # a conflict that isn't listed keeps this record's work

A pupil is known by name. `find` gives the stored spelling, which the other methods expect.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from teenpatti_course.classroom.attempts_migration import migrate, needs_migration
from teenpatti_course.classroom.homework import Homework
from teenpatti_course.classroom.marked_work import MAX_NAME, Attempt
from teenpatti_course.classroom.packed_sets import PackedSet
from teenpatti_course.language.names import name_key
from teenpatti_course.language.wording import Text
from teenpatti_course.records import UnreadableRecord, check_size, read_record

MAX_PUPILS = 80
MAX_SETS = 30  # for each pupil
MAX_RECORD = 700_000  # characters, as a browser counts them
_MAX_LABELS = 500  # for each set: several times the options of its questions
_ROOM_TO_SIGN_IN = 200  # characters, so that a pupil can still open a full record and remove work from it

Limit = Literal["pupils", "sets", "size"]


class RecordFull(ValueError):
    """A change would take the record past a limit. `message` tells a pupil which."""

    def __init__(self, limit: Limit) -> None:
        super().__init__(f"The homework record is past its limit of {limit}.")
        self.limit = limit
        self.message = Text(f"homework.full.{limit}", pupils=MAX_PUPILS, sets=MAX_SETS)


class Pupil(NamedTuple):
    name: str
    sets: int  # how many they have begun


class Change(NamedTuple):
    """One pupil's set that another record would add, take further, or overwrite."""

    name: str
    set_key: str  # `Homework.from_key` reads it
    kind: Literal["new", "further", "conflict"]


class Attempts(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="version", tag=2):
    """Version 2 of the homework record."""

    sets: dict[str, PackedSet]  # by `Homework.key`, in the order that they were begun
    # Who last had the keyboard, and the token that their tabs hold. Handing on clears both.
    pupil: Annotated[str, msgspec.Meta(max_length=MAX_NAME)] = ""
    token: Annotated[str, msgspec.Meta(max_length=32)] = ""

    @staticmethod
    def read(text: str) -> "Attempts":
        """Return the record in a text of any version, or an empty one for "". Raises `UnreadableRecord`."""
        if not text:
            return Attempts({})
        check_size(text, MAX_RECORD)
        if needs_migration(text):
            migrated = migrate(text)
            return Attempts(migrated.sets, migrated.last_pupil)
        record = read_record(text, Attempts)
        names = record._set_counts()
        if record._exceeded_limit():
            raise UnreadableRecord("The record has too many pupils, sets or labels.")
        distinct_names = {name_key(name) for name in names} - {""}
        if len(distinct_names) != len(names):
            raise UnreadableRecord("Each pupil needs a name of their own.")
        return record if record.pupil in names else record.for_copy()

    def text(self) -> str:
        """Return the text to store. Raises `RecordFull` if `read` would refuse it."""
        if limit := self._exceeded_limit():
            raise RecordFull(limit)
        text = msgspec.json.encode(self).decode()
        without_work = msgspec.json.encode(replace(self, sets={})).decode()
        size_of_work = _browser_length(text) - _browser_length(without_work)
        if size_of_work > MAX_RECORD - _ROOM_TO_SIGN_IN:
            raise RecordFull("size")
        return text

    def pupils(self) -> list[Pupil]:
        """Return the pupils in alphabetical order."""
        counts = self._set_counts()
        return [Pupil(name, counts[name]) for name in sorted(counts, key=name_key)]

    def find(self, name: str) -> str | None:
        """Return this pupil's name as it is stored, whatever its case, spacing or invisible marks."""
        key = name_key(name)
        return next((known for known in self._set_counts() if name_key(known) == key), None)

    def sets_of(self, name: str) -> list[str]:
        """Return the keys of the sets that this pupil has begun."""
        return [set_key for set_key, packed in self.sets.items() if name in packed.pupils]

    def rolls_of(self, name: str) -> list[int]:
        """Return the roll number of each personal set that this pupil has begun, the newest last."""
        begun = map(Homework.from_key, self.sets_of(name))
        return [homework.roll for homework in begun if homework and homework.roll]

    def copy_of(self, name: str, homework: Homework) -> Homework:
        """Return the pupil's copy of a personal set, or the set as the teacher sent it if they have none.

        Merging two records may leave a pupil with several. Then `homework.roll` chooses, or else the one with
        the most first answers, or else the newest.
        """
        copies = (homework.for_roll(roll) for roll in reversed(self.rolls_of(name)))
        answered = {
            copy: len(attempts[0].answers)
            for copy in copies
            if (attempts := self.attempts_at(name, copy.key))
        }
        if homework in answered:
            return homework
        return max(answered, key=answered.__getitem__, default=homework.for_roll(0))

    def attempts_at(self, name: str, set_key: str) -> list[Attempt]:
        """Return the pupil's attempts at a set: none, the first, or the first and the latest."""
        return self.sets[set_key].attempts_of(name) if set_key in self.sets else []

    def with_attempts(self, name: str, set_key: str, attempts: Sequence[Attempt]) -> "Attempts":
        packed = self.sets.get(set_key, PackedSet({}))
        return replace(self, sets=self.sets | {set_key: packed.with_attempts(name, attempts)})

    def renamed(self, old: str, new: str) -> "Attempts":
        """Return the record with a pupil renamed. Raises `ValueError` if the new name is another pupil's."""
        if self.find(new) not in (None, old):
            raise ValueError("Two pupils can't share a name.")
        sets = {set_key: packed.renamed(old, new) for set_key, packed in self.sets.items()}
        pupil = new if self.pupil == old else self.pupil
        return Attempts(sets, pupil, self.token)

    def without(self, name: str, set_keys: Collection[str]) -> "Attempts":
        """Return the record without these sets of a pupil's. The pupil goes with the last of their sets."""
        sets = dict(self.sets)
        for set_key in sets.keys() & set_keys:
            sets[set_key] = sets[set_key].without([name])
        record = replace(self, sets=_without_empty_sets(sets))
        return record if record.sets_of(record.pupil) else record.for_copy()

    def for_copy(self) -> "Attempts":
        """Return everyone's work, with nobody at the keyboard and so no token."""
        return Attempts(self.sets)

    def only(self, names: Collection[str]) -> "Attempts":
        """Return a copy with only these pupils' work, and no token."""
        others = self._set_counts().keys() - map(self.find, names)
        sets = {set_key: packed.without(others) for set_key, packed in self.sets.items()}
        return Attempts(_without_empty_sets(sets))

    def changes_from(self, other: "Attempts") -> list[Change]:
        """Return the other record's work that this one lacks."""
        return [change for change, _ in self._compare(other)]

    def merged(self, other: "Attempts", take_theirs: Collection[Change] = ()) -> "Attempts":
        """Return this record with the other's work that is new, further along or in `take_theirs`.

        Raises `RecordFull` if the result is past a limit.
        """
        record = self
        chosen = set(take_theirs)
        for change, attempts in self._compare(other):
            if change.kind != "conflict" or change in chosen:
                record = record.with_attempts(change.name, change.set_key, attempts)
        record.text()  # checks the limits
        return record

    def _compare(self, other: "Attempts") -> Iterator[tuple[Change, list[Attempt]]]:
        """Yield each change that the other record would make, with its attempts."""
        spellings = {name_key(name): name for name in self._set_counts()}
        for their_name in other._set_counts():
            name = spellings.get(name_key(their_name), their_name)
            for set_key in other.sets_of(their_name):
                mine = self.attempts_at(name, set_key)
                theirs = other.attempts_at(their_name, set_key)
                if not mine:
                    yield Change(name, set_key, "new"), theirs
                elif _is_continued_by(theirs, mine):
                    continue  # this record has all of that work already
                elif _is_continued_by(mine, theirs):
                    yield Change(name, set_key, "further"), theirs
                else:
                    yield Change(name, set_key, "conflict"), theirs

    def _set_counts(self) -> Counter[str]:
        """Return how many sets each pupil has begun."""
        return Counter(name for packed in self.sets.values() for name in packed.pupils)

    def _exceeded_limit(self) -> Limit | None:
        if any(len(packed.labels) > _MAX_LABELS for packed in self.sets.values()):
            return "size"
        counts = self._set_counts()
        if len(counts) > MAX_PUPILS:
            return "pupils"
        if any(count > MAX_SETS for count in counts.values()):
            return "sets"
        return None


def _is_continued_by(earlier: list[Attempt], later: list[Attempt]) -> bool:
    return len(earlier) <= len(later) and all(map(Attempt.is_continued_by, earlier, later))


def _without_empty_sets(sets: dict[str, PackedSet]) -> dict[str, PackedSet]:
    return {set_key: packed for set_key, packed in sets.items() if packed.pupils}


def _browser_length(text: str) -> int:
    """Return the text's length as a browser counts it, where an emoji is two characters."""
    return len(text.encode("utf-16-le")) // 2
