"""What this page must know about a kind of record, and one record as it was found."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

import msgspec

from teenpatti_course.language.wording import Text
from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.compression import Texts

T = TypeVar("T")
Fault = Literal["damaged", "newer", "oversized"]


class TooFull(Exception):
    """Two records together would be past the limit for one."""


class Comparison(NamedTuple):
    adds: bool  # the file has something that this browser lacks
    conflicts: Text | None = None  # about the entries that both hold and that differ


class Kind(ABC, Generic[T]):
    """A kind of record that a browser has one of, so that a file's can only replace it."""

    name: str  # in storage, and in a copy
    companions: tuple[str, ...] = ()  # other names in storage, which go when it is deleted or replaced
    limit: int  # characters
    version = 1  # the newest that can be read
    is_about_the_game = False  # so classroom mode doesn't name it

    @abstractmethod
    def read(self, text: str) -> T:
        """Raises ValueError if the text is no good."""

    @abstractmethod
    def describe(self, value: T) -> list[Text]: ...

    def is_blank(self, value: T) -> bool:
        return False

    def is_same(self, mine: T, theirs: T) -> bool:
        """Whether they mean the same, even if they differ in some bookkeeping."""
        return mine == theirs

    def portable(self, record: "Record") -> "Record":
        """A readable record, as it may go from one browser to another."""
        return record

    def replacement(self, text: str, seed: int) -> str:
        """A file's record, as it is stored in place of another."""
        return text

    def texts(self, visit: Visit) -> Texts:
        """Everything of this kind that is in storage."""
        return {name: visit.saved.text(name) for name in (self.name, *self.companions)}

    def stored(self, visit: Visit) -> "Record | None":
        text = visit.saved.text(self.name)
        return self._checked(text, lambda: visit.saved.read(self.name, self.read)) if text else None

    def check(self, text: str) -> "Record":
        return self._checked(text, lambda: self.read(text)) if text else Record(self, text, fault="damaged")

    def _checked(self, text: str, read: Callable[[], object]) -> "Record":
        if len(text) > self.limit:
            return Record(self, text, fault="oversized")
        try:
            return Record(self, text, read())
        except ValueError:
            return Record(self, text, fault="newer" if version_of(text) > self.version else "damaged")


class MergingKind(Kind[T]):
    """A kind of record that is a collection, so that a file's can be added to it."""

    @abstractmethod
    def merged(self, mine: T, theirs: T, prefer_theirs: bool) -> str:
        """The text of both together. Raises TooFull."""

    @abstractmethod
    def compare(self, mine: T, theirs: T) -> Comparison: ...


@dataclass(frozen=True)
class Record:
    kind: Kind[Any]
    text: str
    value: Any = None
    fault: Fault | None = None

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


def version_of(text: str) -> int:
    """Returns 0 for a text that names no version."""
    try:
        return read_record(text, _Versioned).version
    except UnreadableRecord:
        return 0
