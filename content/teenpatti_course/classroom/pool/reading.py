"""The records that the importer's steps share: a `Series` of numbers, and the `Reading` of a whole sheet."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool.cells import Cell, Entry, Row, read_count
from teenpatti_course.classroom.pool.record import Group
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text

# Answers to questions. A pool stores them with its old sheets, so their values can't change.
COUNT_IT = "count"
LEAVE_OUT = "nothing"
USE_AS_NAME = "name"
KIND_BY_ANSWER = {str(kind): kind for kind in Category}


class Mark(StrEnum):
    """Why a cell is not counted. Each mark has a message under `pool.mark`."""

    # The cell says what other cells are.
    TITLE = auto()
    HEADING = auto()
    NAME = auto()
    KIND = auto()
    # No step found a use for the cell.
    WORDS = auto()
    STRAY = auto()  # a number
    # A question keeps the cell out.
    WAITING = auto()
    CHOSEN = auto()
    # The cell stands where a count could.
    BAD = auto()  # it is not a whole number
    BEYOND = auto()  # it comes after the six counts
    NO_KIND = auto()  # its heading names no kind of hand
    # Its whole row or column holds something other than counts.
    TOTAL = auto()
    WORKED_OUT = auto()
    DECIMALS = auto()
    CONSTANT = auto()
    NUMBERING = auto()
    STROKES = auto()
    NO_COUNTS = auto()


class Doubt(StrEnum):
    """Why the teacher is asked whether to count a series. Each doubt has a question under `pool.ask`."""

    # These concern its layout.
    TOO_FEW = auto()
    TOO_MANY = auto()
    NUMBERED = auto()  # the first count may be the group's number
    REPEATED = auto()  # the heading names its kinds for a second time
    REVERSED = auto()  # high card may come first
    # These concern its numbers.
    ENDS_IN_TOTAL = auto()
    SUM = auto()  # of other groups
    COPY = auto()  # of an earlier group
    EXPECTED = auto()
    WORKED_OUT = auto()
    UNLIKELY = auto()  # it has few high cards


class Position(NamedTuple):
    line: int
    column: int


@dataclass
class Series:
    """A row or column of numbers, which may be one group's counts or something worked out from them."""

    first_cell: Cell
    is_column: bool
    name: str
    labels: list[str]  # the words that head it
    title: str  # of its table
    table_start: Position  # the same for every series of one table
    entries: list[Entry] = field(default_factory=list)
    total_cell: Cell | None = None
    is_positional: bool = False  # nothing but their order gives the counts their kinds
    is_list_of_deals: bool = False  # each entry is one deal
    layout_doubt: Doubt | None = None
    excluded_as: Mark | None = None

    @cached_property
    def bad_entries(self) -> list[Entry]:
        return [entry for entry in self.entries if read_count(entry.text) is None]

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """The count of each kind, from trail down to high card. A bad entry counts as 0."""
        by_kind = dict.fromkeys(KIND_BY_ANSWER.values(), 0)
        for entry in self.entries:
            by_kind[entry.kind] += read_count(entry.text) or 0
        return tuple(by_kind.values())

    @property
    def deals(self) -> int:
        return sum(self.counts)

    @property
    def label(self) -> str:
        return " ".join(filter(None, self.labels))

    @property
    def key(self) -> str:
        """The key of an answer that counts this series, or leaves it out, whatever else is found."""
        return column_key(self.first_cell.column) if self.is_column else line_key(self.first_cell.line)

    @property
    def place(self) -> Text:
        label = self.label or self.name
        if self.is_column:
            return describe_column(self.first_cell.column, label)
        return describe_line(self.first_cell.line, label)

    def reverse_kinds(self) -> None:
        """Read the entries from high card up to trail instead."""
        opposite = dict(zip(Category, reversed(Category), strict=True))
        self.entries = [entry._replace(kind=opposite[entry.kind]) for entry in self.entries]
        del self.counts, self.bad_entries


class Question(NamedTuple):
    text: Text
    options: Mapping[str, Text]  # the label of each possible answer
    answer: str | None


@dataclass
class Reading:
    """All that the importer has found in a sheet."""

    rows: list[Row]
    answers: Mapping[str, str]  # by the key of a question, or of a series
    groups: dict[str, Group] = field(default_factory=dict)  # by where each begins in the sheet
    questions: dict[str, Question] = field(default_factory=dict)
    warnings: list[Text] = field(default_factory=list)
    _marks: dict[tuple[int, int], Category | Mark] = field(default_factory=dict)  # by line and column

    @property
    def open_questions(self) -> dict[str, Question]:
        return {key: question for key, question in self.questions.items() if question.answer is None}

    def mark(self, cells: Iterable[Cell], mark: Category | Mark) -> None:
        """Record the kind that these cells are counted as, or the reason why they are not."""
        for cell in cells:
            self._marks[cell.line, cell.column] = mark

    def mark_of(self, cell: Cell) -> Category | Mark:
        if mark := self._marks.get((cell.line, cell.column)):
            return mark
        return Mark.STRAY if cell.is_number else Mark.WORDS

    def warn(self, warning: str, /, **facts: object) -> None:
        self.warnings.append(Text(f"pool.warning.{warning}", **facts))

    def ask(self, key: str, text: Text, options: Mapping[str, Text], guess: str = LEAVE_OUT) -> str:
        """Add a question, and return the teacher's answer to it, or the guess until there is one.

        Leaving the cells out is always an option. Calls with the same key share one question.
        """
        options = {**options, LEAVE_OUT: Text("pool.answer.leave")}
        answer = self.answers.get(key)
        if answer not in options:
            answer = None
        self.questions.setdefault(key, Question(text, options, answer))
        return answer or guess

    def ask_which_kind(self, key: str, place: Text, kinds: list[Category]) -> None:
        """Ask which of these kinds a label means, unless a stored answer has given it another use."""
        if key not in self.questions and self.answers.get(key, LEAVE_OUT) in (LEAVE_OUT, *kinds):
            options = {str(kind): Text("pool.answer.kind", kind=kind) for kind in kinds}
            self.ask(key, Text("pool.ask.kind", place=place), options)

    def is_up_to_teacher(self, key: str) -> bool:
        """Return whether there is a question or an answer with this key."""
        return key in self.answers or key in self.questions

    def mark_for_question(self, key: str) -> Mark:
        """Return the mark for cells that this question keeps out of the count."""
        return Mark.CHOSEN if key in self.answers else Mark.WAITING


# The keys of answers are stored too, so their form can't change.


def line_key(line: int) -> str:
    return f"line {line}"


def column_key(column: int) -> str:
    return f"column {column}"


def heading_key(heading: str) -> str:
    return f"heading {heading}"


def describe_line(line: int, label: str) -> Text:
    """Return a place to name in a message, such as "Line 3 (Blue)"."""
    return _with_label(Text("pool.place.line", n=line), label)


def describe_column(column: int, label: str) -> Text:
    """Return a place to name in a message, such as "Column 3 (Blue)"."""
    return _with_label(Text("pool.place.column", n=column + 1), label)


def _with_label(place: Text, label: str) -> Text:
    return Text("pool.place.named", place=place, name=quoted(label)) if label else place
