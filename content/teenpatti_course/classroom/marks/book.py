"""The mark book as it is stored. Unlike the other records it changes in place, so change a `copy` of it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from teenpatti_course.classroom.homework import MAX_QUESTIONS, MAX_ROLL, Homework
from teenpatti_course.classroom.marked_work import MAX_NAME
from teenpatti_course.language.names import name_key
from teenpatti_course.language.wording import Text
from teenpatti_course.records import UnreadableRecord, read_record

MAX_PUPILS = 200
MAX_SHEETS = 20
MAX_WAITING = 200  # slips of one set, of each kind that waits for the teacher
MAX_TOTAL = 1000  # marks for a paper
MAX_RECORD = 780_000  # characters

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
Roll = Annotated[int, Meta(ge=0, le=MAX_ROLL)]  # 0 if it isn't known
# Why a slip can't be marked. Each has a message under `marks.fault`.
Fault = Literal["no_code", "damaged", "newer", "changed"]


class BookRefusal(Exception):
    """The book can't take a change. `message` says why."""

    def __init__(self, cause: str, /, **facts: object) -> None:
        super().__init__(cause)
        self.message = Text(f"marks.refused.{cause}", **facts)


class Pupil(Struct, omit_defaults=True):
    name: Name
    roll: Roll = 0
    group: str | None = None  # the name of the class list that they are on, which may be empty
    aliases: list[str] = []  # other names that their slips have had
    sender: int | None = None  # of their latest slip


class Marked(Struct, frozen=True, array_like=True):
    """A pupil's first attempt at a set, as the book marked it."""

    marks: Annotated[str, Meta(pattern=r"\A[+-]+\Z", max_length=MAX_QUESTIONS)]
    hints: Annotated[str, Meta(pattern=r"\A[0-9]*\Z", max_length=MAX_QUESTIONS)]  # without trailing zeros
    wrong_answers: str  # in order, with "|" between them
    roll: Roll  # whose cards they were, in a personal set
    mistakes: list[int]  # in a personal set, each wrong answer's place in `Sheet.mistakes`

    def __post_init__(self) -> None:
        wrong = self.marks.count("-")
        if len(self.wrong_answers.split("|")) != max(wrong, 1) or len(self.mistakes) not in (0, wrong):
            raise ValueError("Each wrong mark has its answer.")

    @property
    def score(self) -> int:
        return self.marks.count("+")

    @property
    def hints_taken(self) -> list[int]:
        return [int(digit) for digit in self.hints.ljust(len(self.marks), "0")]


class Entry(Struct, array_like=True, omit_defaults=True):
    """What the book knows of one pupil on one sheet."""

    first: Marked | None = None
    slips: list[int] = []  # the fingerprint of each first attempt that has been filed here
    repeat: tuple[int, int] | None = None  # the latest repeat's number and score
    typed: Annotated[float, Meta(ge=0, le=MAX_TOTAL)] | None = None  # it counts in place of a slip's
    is_stated: bool = False  # `typed` is only what an unmarked slip said
    order: int = 0  # of `first` among the sheet's slips, as they arrived

    @property
    def score(self) -> float | None:
        if self.typed is not None:
            return self.typed
        return self.first.score if self.first else None


class Stated(Struct, frozen=True, array_like=True):
    """What the words of a slip say, when its code can't be used."""

    name: Name
    score: Annotated[int, Meta(ge=0, le=MAX_QUESTIONS)] | None  # of the first attempt
    fault: Fault


class Sheet(Struct, omit_defaults=True):
    """The marks for one homework set, or for a paper that has only a title."""

    total: Annotated[int, Meta(ge=1, le=MAX_TOTAL)]
    set_key: str = ""
    title: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    entries: dict[int, Entry] = {}  # by pupil
    mistakes: list[str] = []  # the keys of their messages, or "" for a wrong answer that none explains
    waiting: dict[str, int] = {}  # the codes of slips that may be either of two pupils', with their order
    unmarked: list[Stated] = []  # to enter by hand
    dismissed: list[int] = []  # the fingerprints of slips that reading the chat again mustn't bring back

    def next_order(self) -> int:
        return max([0, *self.waiting.values(), *(entry.order for entry in self.entries.values())]) + 1

    @property
    def homework(self) -> Homework | None:
        return Homework.from_key(self.set_key)

    @property
    def heading(self) -> Text:
        if homework := self.homework:
            return homework.summary_for(self.total)
        return Text("marks.paper.heading", title=self.title, total=self.total)


class Book(Struct, tag_field="version", tag=1):
    pupils: dict[int, Pupil]
    sheets: dict[int, Sheet]

    @staticmethod
    def read(text: str) -> "Book":
        """Return the book in a text, or an empty one for "". Raises `UnreadableRecord`."""
        if not text:
            return Book({}, {})
        book = read_record(text, Book, MAX_RECORD)
        if book._refusal() or not all(map(book._is_sound, book.sheets.values())):
            raise UnreadableRecord("The book is past a limit, or its sheets don't fit its pupils.")
        return book

    def text(self) -> str:
        """Return the text to store. Raises `BookRefusal` if the book is past a limit."""
        if refusal := self._refusal():
            raise refusal
        text = msgspec.json.encode(self).decode()
        if len(text.encode("utf-16-le")) > 2 * MAX_RECORD:  # as a browser counts, an emoji is two characters
            raise BookRefusal("size")
        return text

    def copy(self) -> "Book":
        return msgspec.json.decode(msgspec.json.encode(self), type=Book)

    def add_pupil(self, pupil: Pupil) -> int:
        """Add a pupil and return their id. Raises `BookRefusal` if there is no room."""
        if len(self.pupils) >= MAX_PUPILS:
            raise BookRefusal("pupils", limit=MAX_PUPILS)
        pupil_id = _next_id(self.pupils)
        self.pupils[pupil_id] = pupil
        return pupil_id

    def add_sheet(self, sheet: Sheet) -> int:
        """Add a sheet and return its id. Raises `BookRefusal` if there is no room."""
        if len(self.sheets) >= MAX_SHEETS:
            raise BookRefusal("sheets", limit=MAX_SHEETS)
        sheet_id = _next_id(self.sheets)
        self.sheets[sheet_id] = sheet
        return sheet_id

    def sheet_id_for(self, homework: Homework) -> int | None:
        """Return the id of this set's sheet, if it has one. All copies of a personal set share it."""
        set_key = homework.for_roll(0).key
        return next((sheet_id for sheet_id, sheet in self.sheets.items() if sheet.set_key == set_key), None)

    def has_marks(self, pupil_id: int) -> bool:
        return any(pupil_id in sheet.entries for sheet in self.sheets.values())

    def groups(self) -> list[str]:
        """Return the names of the class lists."""
        return sorted({pupil.group for pupil in self.pupils.values() if pupil.group is not None})

    def labels(self) -> dict[int, str]:
        """Return each pupil's name in the order of a register. A namesake's has their class or a number."""
        keys = {pupil_id: name_key(pupil.name) for pupil_id, pupil in self.pupils.items()}
        groups = defaultdict(set)
        for pupil_id, pupil in self.pupils.items():
            groups[keys[pupil_id]].add(pupil.group)
        seen: Counter[str] = Counter()
        labels = {}
        for pupil_id, pupil in sorted(self.pupils.items()):
            needs_group = pupil.group and len(groups[keys[pupil_id]]) > 1
            label = f"{pupil.name} ({pupil.group})" if needs_group else pupil.name
            seen[key := name_key(label)] += 1
            labels[pupil_id] = label if seen[key] == 1 else f"{label} ({seen[key]})"
        return {pupil_id: labels[pupil_id] for pupil_id in sorted(labels, key=self._place_in_register)}

    def groups_set(self, sheet: Sheet) -> list[str]:
        """Return the class lists that were set this work: those with a mark on it, or all if none has."""
        with_marks = {self.pupils[pupil_id].group for pupil_id in sheet.entries}
        return [group for group in self.groups() if group in with_marks] or self.groups()

    def missing_from(self, sheet: Sheet) -> list[int]:
        """Return the pupils who were set this work and have no mark for it."""
        groups = self.groups_set(sheet)
        listed = [pupil_id for pupil_id in self.labels() if self.pupils[pupil_id].group in groups]
        return [pupil_id for pupil_id in listed if pupil_id not in sheet.entries]

    def _place_in_register(self, pupil_id: int) -> tuple[object, ...]:
        pupil = self.pupils[pupil_id]
        return pupil.group is None, pupil.group or "", not pupil.roll, pupil.roll, name_key(pupil.name)

    def _refusal(self) -> BookRefusal | None:
        waiting = [len(slips) for sheet in self.sheets.values() for slips in (sheet.waiting, sheet.unmarked)]
        for cause, size, limit in [
            ("pupils", len(self.pupils), MAX_PUPILS),
            ("sheets", len(self.sheets), MAX_SHEETS),
            ("waiting", max(waiting, default=0), MAX_WAITING),
        ]:
            if size > limit:
                return BookRefusal(cause, limit=limit)
        return None

    def _is_sound(self, sheet: Sheet) -> bool:
        firsts = [entry.first for entry in sheet.entries.values() if entry.first]
        return (
            bool(sheet.homework if sheet.set_key else sheet.title and not firsts)
            and sheet.entries.keys() <= self.pupils.keys()
            and all(entry.score is not None for entry in sheet.entries.values())
            and all((slip.score or 0) <= sheet.total for slip in sheet.unmarked)
            and all(len(first.hints) <= len(first.marks) == sheet.total for first in firsts)
        )


def _next_id(table: Mapping[int, object]) -> int:
    return max(table, default=0) + 1
