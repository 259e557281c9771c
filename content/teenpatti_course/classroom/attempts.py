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
from teenpatti_course.classroom.marked_work import MAX_NAME, Attempt
from teenpatti_course.classroom.packed_sets import PackedSet
from teenpatti_course.language.names import name_key
from teenpatti_course.language.wording import Text
from teenpatti_course.records import UnreadableRecord, check_size, read_record

MAX_PUPILS = 80
MAX_SETS = 30  # for each pupil
MAX_RECORD = 700_000  # characters, as a browser counts them
_MAX_LABELS = 500  # for each set: several times the options of its questions
_ROOM_TO_SIGN_IN = 200  # so that a pupil can still open a full record, and remove work from it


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
        if record._count_past_limit():
            raise UnreadableRecord("The record has too many pupils, sets or labels.")
        if len({name_key(name) for name in names} - {""}) != len(names):
            raise UnreadableRecord("Each pupil needs a name of their own.")
        return record if record.pupil in names else record.for_copy()

    def text(self) -> str:
        """Returns the record to store. Raises `RecordFull`, rather than give what `read` would refuse."""
        if limit := self._count_past_limit():
            raise RecordFull(limit)
        text = msgspec.json.encode(self).decode()
        signed_in = msgspec.json.encode(replace(self, sets={})).decode()
        if _length(text) - _length(signed_in) > MAX_RECORD - _ROOM_TO_SIGN_IN:
            raise RecordFull("size")
        return text

    def pupils(self) -> list[Pupil]:
        """Lists the pupils in alphabetical order."""
        counts = self._set_counts()
        return [Pupil(name, counts[name]) for name in sorted(counts, key=name_key)]

    def find(self, name: str) -> str | None:
        """Returns this pupil's name as it is stored, whatever its case, spacing or invisible marks."""
        key = name_key(name)
        return next((known for known in self._set_counts() if name_key(known) == key), None)

    def sets_of(self, name: str) -> list[str]:
        return [set_key for set_key, packed in self.sets.items() if name in packed.pupils]

    def attempts_at(self, name: str, set_key: str) -> list[Attempt]:
        """Returns none, the first attempt, or the first and the latest."""
        return self.sets[set_key].attempts_of(name) if set_key in self.sets else []

    def with_attempts(self, name: str, set_key: str, attempts: Sequence[Attempt]) -> "Attempts":
        packed = self.sets.get(set_key, PackedSet({}))
        return replace(self, sets=self.sets | {set_key: packed.with_attempts(name, attempts)})

    def renamed(self, old: str, new: str) -> "Attempts":
        """Raises `ValueError` if the new name is another pupil's."""
        if self.find(new) not in (None, old):
            raise ValueError("Two pupils can't share a name.")
        sets = {set_key: packed.renamed(old, new) for set_key, packed in self.sets.items()}
        return Attempts(sets, new if self.pupil == old else self.pupil, self.token)

    def without(self, name: str, set_keys: Collection[str]) -> "Attempts":
        """Removes some of a pupil's sets. The pupil goes with the last of them."""
        sets = {key: each.without([name]) if key in set_keys else each for key, each in self.sets.items()}
        record = replace(self, sets=_in_use(sets))
        return record if record.sets_of(record.pupil) else record.for_copy()

    def for_copy(self) -> "Attempts":
        """Returns everyone's work, with nobody at the keyboard and so no token."""
        return Attempts(self.sets)

    def only(self, names: Collection[str]) -> "Attempts":
        """Returns a copy with only these pupils' work, and no token."""
        others = self._set_counts().keys() - map(self.find, names)
        return Attempts(_in_use({key: packed.without(others) for key, packed in self.sets.items()}))

    def changes_from(self, other: "Attempts") -> list[Change]:
        """Lists the other record's work that this one lacks."""
        return [change for change, _ in self._compare(other)]

    def merged(self, other: "Attempts", take_theirs: Collection[Change] = ()) -> "Attempts":
        """Adds what is new or further along, and the conflicts in `take_theirs`. Raises `RecordFull`."""
        record = self
        chosen = set(take_theirs)
        for change, attempts in self._compare(other):
            if change.kind != "conflict" or change in chosen:
                record = record.with_attempts(change.name, change.set_key, attempts)
        record.text()  # checks the limits
        return record

    def _compare(self, other: "Attempts") -> Iterator[tuple[Change, list[Attempt]]]:
        spellings = {name_key(name): name for name in self._set_counts()}
        for their_name in other._set_counts():
            name = spellings.get(name_key(their_name), their_name)
            for set_key in other.sets_of(their_name):
                mine = self.attempts_at(name, set_key)
                theirs = other.attempts_at(their_name, set_key)
                if not mine:
                    yield Change(name, set_key, "new"), theirs
                elif not _lead_to(theirs, mine):
                    yield Change(name, set_key, "further" if _lead_to(mine, theirs) else "conflict"), theirs

    def _set_counts(self) -> Counter[str]:
        return Counter(name for packed in self.sets.values() for name in packed.pupils)

    def _count_past_limit(self) -> Limit | None:
        if any(len(packed.labels) > _MAX_LABELS for packed in self.sets.values()):
            return "size"
        counts = self._set_counts()
        if len(counts) > MAX_PUPILS:
            return "pupils"
        return "sets" if max(counts.values(), default=0) > MAX_SETS else None


def _lead_to(earlier: list[Attempt], later: list[Attempt]) -> bool:
    return len(earlier) <= len(later) and all(map(Attempt.leads_to, earlier, later))


def _in_use(sets: dict[str, PackedSet]) -> dict[str, PackedSet]:
    return {set_key: packed for set_key, packed in sets.items() if packed.pupils}


def _length(text: str) -> int:
    """A browser counts an emoji as two characters."""
    return len(text.encode("utf-16-le")) // 2
