"""What is made of a sheet: a mark on every cell, the groups found, and the questions left to ask."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool.cells import Cell, Row, read_count
from teenpatti_course.classroom.pool.record import Group
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text

COUNT = "count"
LEAVE = "nothing"
NAME = "name"
KINDS = {str(kind): kind for kind in Category}


class Question(NamedTuple):
    text: Text
    options: Mapping[str, Text]
    answer: str | None


class Entry(NamedTuple):
    """A cell that would be counted as a kind of hand."""

    cell: Cell
    kind: Category
    number: str  # as written in the cell, or "1" where the cell is itself a deal


@dataclass
class Series:
    """A row or column of figures, which may be one group's counts or something worked out from them."""

    first: Cell
    is_column: bool
    name: str
    labels: list[str]  # the words that head it
    title: str
    table: tuple[int, int]  # the line and column at which its table begins
    entries: list[Entry] = field(default_factory=list)
    total: Cell | None = None
    is_in_order: bool = False  # nothing but their order gives the counts their kinds
    is_deals: bool = False  # each entry is one deal
    doubt: str = ""  # about how it is laid out
    reason: str = ""  # for leaving it out

    @cached_property
    def bad_entries(self) -> list[Entry]:
        return [entry for entry in self.entries if read_count(entry.number) is None]

    @cached_property
    def counts(self) -> dict[Category, int]:
        counts = dict.fromkeys(KINDS.values(), 0)
        for entry in self.entries:
            counts[entry.kind] += read_count(entry.number) or 0
        return counts

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(self.counts.values())

    @property
    def deals(self) -> int:
        return sum(self.counts.values())

    @property
    def label(self) -> str:
        return " ".join(filter(None, self.labels))

    @property
    def key(self) -> str:
        return f"column {self.first.column}" if self.is_column else f"line {self.first.line}"

    @property
    def place(self) -> Text:
        return place_of(self.first, self.label or self.name, self.is_column)

    def reverse(self) -> None:
        opposite = dict(zip(Category, reversed(Category), strict=True))
        self.entries = [entry._replace(kind=opposite[entry.kind]) for entry in self.entries]
        del self.counts, self.bad_entries


@dataclass
class Reading:
    rows: list[Row]
    answers: Mapping[str, str]  # by the key of a question, or of a series
    groups: dict[str, Group] = field(default_factory=dict)  # by where each begins in the sheet
    questions: dict[str, Question] = field(default_factory=dict)
    warnings: list[Text] = field(default_factory=list)
    _marks: dict[tuple[int, int], Category | str] = field(default_factory=dict)

    @property
    def open_questions(self) -> dict[str, Question]:
        return {key: question for key, question in self.questions.items() if question.answer is None}

    def mark(self, cells: Iterable[Cell], mark: Category | str) -> None:
        """Record the kind that these cells are counted as, or the reason why they are not."""
        for cell in cells:
            self._marks[cell.line, cell.column] = mark

    def mark_of(self, cell: Cell) -> Category | str:
        return self._marks.get((cell.line, cell.column)) or ("stray" if cell.is_figure else "words")

    def warn(self, warning: str, cell: Cell, label: str) -> None:
        self.warnings.append(Text(f"pool.warning.{warning}", place=place_of(cell, label)))

    def ask(self, key: str, text: Text, options: Mapping[str, Text], guess: str = LEAVE) -> str:
        """Return the teacher's answer, or the guess until there is one. Equal keys share one question."""
        options = {**options, LEAVE: Text("pool.answer.leave")}
        answer = self.answers.get(key) if self.answers.get(key) in options else None
        self.questions.setdefault(key, Question(text, options, answer))
        return answer or guess

    def ask_kind(self, key: str, place: Text, kinds: list[Category]) -> None:
        if key not in self.questions and self.answers.get(key, LEAVE) in (LEAVE, *kinds):
            options = {str(kind): Text("pool.answer.kind", kind=kind) for kind in kinds}
            self.ask(key, Text("pool.ask.kind", place=place), options)

    def left_out(self, key: str) -> str:
        """Return the mark for cells that a question keeps out of the count."""
        return "chosen" if key in self.answers else "waiting"


def place_of(cell: Cell, label: str, is_column: bool = False) -> Text:
    place = (
        Text("pool.place.column", n=cell.column + 1) if is_column else Text("pool.place.line", n=cell.line)
    )
    return Text("pool.place.named", place=place, name=quoted(label)) if label else place
