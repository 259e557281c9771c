"""What is made of a sheet: a mark on every cell, the groups found, and the questions left to ask."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool.cells import Cell, Row, is_figure
from teenpatti_course.classroom.pool.record import Group
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text

COUNT = "count"
LEAVE = "nothing"
NAME = "name"
KINDS = {str(kind): kind for kind in Category}
COUNT_OR_LEAVE = {COUNT: Text("pool.answer.count"), LEAVE: Text("pool.answer.leave")}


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
    title: str  # of its table
    table: Cell  # where its table begins
    entries: list[Entry] = field(default_factory=list)
    is_in_order: bool = False  # nothing but their order gives the counts their kinds
    is_deals: bool = False  # each entry is one deal
    reason: str = ""  # for leaving it out
    counts: dict[Category, int] = field(default_factory=lambda: dict.fromkeys(Category, 0))
    bad_entries: list[Entry] = field(default_factory=list)

    @property
    def key(self) -> str:
        return f"column {self.first.column}" if self.is_column else f"line {self.first.line}"

    @property
    def deals(self) -> int:
        return sum(self.counts.values())

    @property
    def place(self) -> Text:
        label = " ".join(filter(None, self.labels)) or self.name
        return column_place(self.first, label) if self.is_column else line_place(self.first, label)


@dataclass
class Reading:
    rows: list[Row]
    answers: Mapping[str, str]  # by the key of a question, or of a series
    groups: dict[str, Group] = field(default_factory=dict)  # by where each begins in the sheet
    questions: dict[str, Question] = field(default_factory=dict)
    warnings: list[Text] = field(default_factory=list)
    _marks: dict[Cell, Category | str] = field(default_factory=dict)

    @property
    def open_questions(self) -> dict[str, Question]:
        return {key: question for key, question in self.questions.items() if question.answer is None}

    def mark(self, cells: Iterable[Cell], mark: Category | str) -> None:
        """Record the kind that these cells are counted as, or the reason why they are not."""
        self._marks |= dict.fromkeys(cells, mark)

    def mark_of(self, cell: Cell) -> Category | str:
        return self._marks.get(cell) or ("stray" if is_figure(cell.text) else "words")

    def ask(self, key: str, text: Text, options: Mapping[str, Text], guess: str = LEAVE) -> str:
        """Return the teacher's answer, or the guess until there is one. Equal keys share one question."""
        answer = self.answers.get(key)
        if answer not in options:
            answer = None
        self.questions.setdefault(key, Question(text, options, answer))
        return answer or guess

    def ask_kind(self, key: str, place: Text, kinds: Iterable[Category], guess: str = LEAVE) -> str:
        options = {str(kind): Text("pool.answer.kind", kind=kind) for kind in kinds}
        options[LEAVE] = COUNT_OR_LEAVE[LEAVE]
        return self.ask(key, Text("pool.ask.kind", place=place), options, guess)

    def left_out(self, key: str) -> str:
        """Return the mark for cells that a question has kept out of the count."""
        return "chosen" if self.questions[key].answer else "waiting"


def line_place(cell: Cell, label: str) -> Text:
    return _labelled(Text("pool.place.line", n=cell.line), label)


def column_place(cell: Cell, label: str) -> Text:
    return _labelled(Text("pool.place.column", n=cell.column + 1), label)


def _labelled(place: Text, label: str) -> Text:
    return Text("pool.place.named", place=place, name=quoted(label)) if label else place
