"""What this page must know about a kind of record, and one record as it was found."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from teenpatti_course.language.wording import Text
from teenpatti_course.records import Cause, UnreadableRecord, read_record
from tutor_app.exchange.visit import Visit

T = TypeVar("T")
Texts = Mapping[str, str | None]  # by the record's name in storage; None where nothing is stored


class TooFull(Exception):
    """Two records together would be past the limit for one."""


class Comparison(NamedTuple):
    """How a file's record differs from this browser's."""

    adds: bool  # the file has something that this browser lacks
    conflicts: Text | None = None  # about the entries that both hold and that differ


class Kind(ABC, Generic[T]):
    """A kind of record that a browser has one of, so that a file's record can only replace it.

    Throughout this package, `mine` is this browser's record and `theirs` is the file's.
    """

    name: str  # in storage, and in a copy
    companions: tuple[str, ...] = ()  # other names in storage, which go when it is deleted or replaced
    limit: int  # characters
    version = 1  # the newest that can be read
    is_about_the_game = False  # so classroom mode doesn't name it

    @property
    def stored_names(self) -> tuple[str, ...]:
        return (self.name, *self.companions)

    @abstractmethod
    def read(self, text: str) -> T:
        """Return the value in a record's text. Raises `UnreadableRecord` or another `ValueError`."""

    @abstractmethod
    def describe(self, value: T) -> list[Text]:
        """Return sentences that tell the visitor what the record holds."""

    def is_blank(self, value: T) -> bool:
        """Return whether the record holds nothing worth listing or copying."""
        return False

    def is_same(self, mine: T, theirs: T) -> bool:
        """Return whether two records mean the same, even if they differ in some bookkeeping."""
        return mine == theirs

    def portable(self, record: "Record") -> "Record":
        """Return a readable record in the form in which it may go from one browser to another."""
        return record

    def own_share(self, visit: Visit, record: "Record") -> "Record | None":
        """Return what goes into a copy when everyone's work isn't asked for, if anything does."""
        return None if self.left_out(visit, record) else record

    def left_out(self, visit: Visit, record: "Record") -> list[Text]:
        """Return sentences that say what `own_share` leaves out, or none if it leaves out nothing."""
        return []

    def replacement(self, text: str, seed: int) -> str:
        """Return the text to store when a file's record replaces this browser's."""
        return text

    def texts(self, visit: Visit) -> Texts:
        """Return the stored texts of the record and its companions."""
        return {name: visit.saved.text(name) for name in self.stored_names}

    def stored(self, visit: Visit) -> "Record | None":
        """Return this browser's record of this kind, or None if it has none."""
        text = visit.saved.text(self.name)
        if not text:
            return None
        return self._checked(text, lambda: visit.saved.read(self.name, self.read))

    def check(self, text: str) -> "Record":
        """Return the record in a text from a file, with either its value or its fault."""
        if not text:
            return Record(self, text, fault="damaged")
        return self._checked(text, lambda: self.read(text))

    def _checked(self, text: str, read: Callable[[], object]) -> "Record":
        if len(text) > self.limit:
            return Record(self, text, fault="oversized")
        try:
            return Record(self, text, read())
        except ValueError:
            # Most readers know only their own version's shape, so they can't tell newer from damaged.
            return Record(self, text, fault="newer" if _version_of(text) > self.version else "damaged")


class MergingKind(Kind[T]):
    """A kind of record that is a collection, so that a file's record can be added to it."""

    @abstractmethod
    def merged(self, mine: T, theirs: T, prefer_theirs: bool) -> str:
        """Return the text of both records together. Raises `TooFull` if that is past a limit.

        `prefer_theirs` settles the entries that both hold and that differ.
        """

    @abstractmethod
    def compare(self, mine: T, theirs: T) -> Comparison:
        """Return what the file's record would add, and where it conflicts."""


@dataclass(frozen=True)
class Record:
    """One record's text, with the value that it holds or the reason why it can't be read."""

    kind: Kind[Any]
    text: str
    value: Any = None
    fault: Cause | None = None  # why it can't be read, if it can't

    @property
    def is_blank(self) -> bool:
        return not self.fault and self.kind.is_blank(self.value)

    @property
    def portable(self) -> "Record":
        return self if self.fault else self.kind.portable(self)

    @property
    def description(self) -> list[Text]:
        return [Text(f"saved.fault.{self.fault}")] if self.fault else self.kind.describe(self.value)


class _Versioned(msgspec.Struct):
    version: int


def _version_of(text: str) -> int:
    """Return the version that a record's text names, or 0 if it names none."""
    try:
        return read_record(text, _Versioned).version
    except UnreadableRecord:
        return 0
