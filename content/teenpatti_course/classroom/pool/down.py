"""Sheets with the kinds of hand down a column: tables, blocks, group-kind-count, or a row for each deal."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.cells import Cell, Row, is_empty, is_figure
from teenpatti_course.classroom.pool.reading import (
    COUNT,
    KINDS,
    NAME,
    Entry,
    Reading,
    Series,
    column_place,
    line_place,
)
from teenpatti_course.language.numbers import read_digits
from teenpatti_course.language.wording import Text

_FEWEST_IN_A_BLOCK = 4  # kinds. Shorter runs without a repeat also happen in a list of deals


class _Line(NamedTuple):
    """A row that is about one kind of hand."""

    row: Row
    label: Cell
    kind: Category
    block: Cell  # the first label of its block
    heading: Row | None
    title: str


@dataclass
class _Columns:
    counts: list[int]  # with none, each row is one deal
    names: int | None
    span: range


def kind_columns(rows: list[Row], kinds: dict[Cell, Category], has_heading: bool) -> list[int]:
    """Return the columns that list kinds of hand. Groups named "Royal Flush" don't make one."""
    found: dict[int, list[Cell]] = {}
    in_short_rows = Counter[int]()
    for row in rows:
        is_short = len(row.figures) < len(Category) - 1
        for cell in row.cells:
            if cell in kinds:
                found.setdefault(cell.column, []).append(cell)
                in_short_rows[cell.column] += is_short and not words.labelled_count(cell.text)
    has_long_rows = has_heading or any(len(row.figures) >= len(Category) - 1 for row in rows)
    columns = []
    for column, cells in sorted(found.items()):
        called = {kinds[cell] for cell in cells if words.kind_called(cell.text)}
        is_listed = len(called) >= 3 or len({kinds[cell] for cell in cells}) == len(Category)
        if is_listed or (not has_heading and in_short_rows[column] > (has_long_rows or not called)):
            columns.append(column)
    return columns


def read_down(
    reading: Reading, rows: list[Row], kinds: dict[Cell, Category], columns: list[int]
) -> list[Series]:
    width = max((len(row.cells) for row in rows), default=0)
    found: list[Series] = []
    shared_names = None
    for at, (column, end) in enumerate(pairwise([*columns, width])):
        # Tables side by side each have the columns from their kinds up to the next table's.
        span = range(column if at else 0, end)
        lines = _lines(reading, rows, kinds, column, span)
        if not lines:
            continue
        layout = _columns(reading, lines, span)
        if not layout.counts:  # a row may hold several deals
            layout.names = shared_names = shared_names if layout.names is None else layout.names
        found += _series(reading, lines, layout, is_only_table=len(columns) == 1)
    return found


def _lines(
    reading: Reading, rows: list[Row], kinds: dict[Cell, Category], column: int, span: range
) -> list[_Line]:
    """Return the rows that name a kind, each with the heading and title above it."""
    named = [row for row in rows if row.at(column) in kinds]
    has_figures = any(cell.column in span for row in named for cell in row.figures)
    missing = set(Category) - {kinds[row.at(column)] for row in named}
    lines: list[_Line] = []
    between: list[Row] = []
    seen: set[Category] = set()
    for row in rows:
        label = row.at(column)
        kind = kinds.get(label)
        key = f"heading {' '.join(words.words_of(label.text))}/1"
        has_count = any(cell.column in span for cell in row.figures)
        is_like_a_line = has_count if has_figures else bool(lines or kind)
        if kind and not words.kind_called(label.text) and not has_count:
            kind = None  # "Pair work" may be a title
        use = reading.answers.get(key)
        if not kind and is_like_a_line and (missing or not has_figures) and _may_be_kind(label.text, lines):
            asked = reading.ask_kind(key, line_place(label, label.text), Category)
            use = use or asked
        if use:
            kind = KINDS.get(use)
            reading.mark(row.cells[span.start : span.stop], "chosen")
        elif key in reading.questions:
            reading.mark(row.cells[span.start : span.stop], "waiting")
        if kind:
            if not lines or kind in seen or (between and not has_figures):
                lines.append(_first_line(reading, row, label, kind, between, span, lines))
                seen = set()
            else:
                lines.append(lines[-1]._replace(row=row, label=label, kind=kind))
            seen.add(kind)
            between = []
        elif words.is_summary(label.text) and has_count:
            reading.mark(row.cells[span.start : span.stop], "total")
        elif not use and key not in reading.questions and row.text(span):
            between.append(row)
            if not has_count:
                seen = set(Category)  # a title ends the block
    return lines


def _may_be_kind(text: str, lines: list[_Line]) -> bool:
    is_heading = bool(lines and lines[0].heading and text == lines[0].heading.at(lines[0].label.column).text)
    is_explained = words.is_summary(text) or words.only_says(text, "filler", "group")
    return any(map(str.isalpha, text)) and not is_heading and not is_explained


def _first_line(
    reading: Reading, row: Row, label: Cell, kind: Category, above: list[Row], span: range, lines: list[_Line]
) -> _Line:
    """A block keeps the last block's heading, unless it has its own."""
    heading = lines[-1].heading if lines else None
    title = lines[-1].title if lines and not above else ""
    for each in above[-3:]:
        cells = [cell for cell in each.filled if cell.column in span]
        is_heading = len(cells) > 1 or cells[0].column > label.column
        if each.is_spaced:
            # Names with only spaces between them have no empty corner.
            corner = len(row.cells) - len(each.cells)
            is_heading = len(row.cells) > 2 and corner in (0, 1)
            shifted = [cell._replace(column=cell.column + corner) for cell in each.cells]
            each = each._replace(cells=[Cell(each.line, 0, "")] * corner + shifted) if is_heading else each
        elif len(cells) == 1 and not row.figures:
            is_heading = not lines
        reading.mark(cells, "heading" if is_heading else "title")
        if not is_heading:
            title = " ".join(cell.text for cell in cells)
        elif heading and heading.line > (lines[-1].row.line if lines else 0):
            heading = _joined(heading, each, label.column)
        else:
            heading = each
    return _Line(row, label, kind, label, heading, title)


def _joined(upper: Row, lower: Row, labels: int) -> Row:
    """A heading in two rows. An upper cell reaches over the gaps to its right."""
    cells = []
    above = ""
    for column in range(max(len(upper.cells), len(lower.cells))):
        above = upper.at(column).text or (above if column > labels + 1 else "")
        cells.append(Cell(lower.line, column, f"{above} {lower.at(column).text}".strip()))
    return lower._replace(cells=cells)


def _columns(reading: Reading, lines: list[_Line], span: range) -> _Columns:
    labels = lines[0].label.column
    heading = lines[0].heading
    numeric = {}
    names = {}
    for column in span:
        cells = [line.row.at(column) for line in lines]
        texts = [cell.text for cell in cells if not is_empty(cell.text)]
        head = heading.at(column).text if heading else ""
        if column == labels or not texts:
            continue
        is_before = column < labels
        if 2 * sum(map(_is_tally, texts)) >= len(texts) and not (
            is_before and words.has(head, "group", "name")
        ):
            numeric[column] = head
        elif words.has(head, "group", "name") or (is_before and len(set(texts)) < len(lines)):
            is_label = all(words.is_summary(text) or words.only_says(text, "observed") for text in set(texts))
            names[column] = (not is_label, words.has(head, "group"), words.has(head, "name"))
    after = [column for column in numeric if column > labels]
    for column in [column for column in numeric if after and column < labels]:
        # Counts follow their kind, so a number before it is a serial number or the group's.
        del numeric[column]
        reading.mark([line.row.at(column) for line in lines], "numbering")
        if len({line.row.at(column).text for line in lines}) <= len(lines) // 2 and not heading:
            names[column] = (True, False, False)
    layout = _Columns([], max(names, key=names.__getitem__, default=None), span)
    for column, head in numeric.items():
        if reason := _not_counts(reading, lines, layout.names, column, head):
            reading.mark([line.row.at(column) for line in lines], reason)
        else:
            layout.counts.append(column)
    return layout


def _is_tally(text: str) -> bool:
    return (is_figure(text) and text.count("/") < 2) or not text.strip("1|Il/\\卌 ")


def _not_counts(reading: Reading, lines: list[_Line], names: int | None, column: int, head: str) -> str:
    """Return why a column of numbers can't be counts. In a list of deals, it may only number them."""
    if words.has(head, "serial") and not words.has(head, "group"):
        return "numbering"
    blocks = Counter(line.block for line in lines)
    are_titled = len({line.title for line in lines}) == len(blocks)
    if are_titled or min(blocks.values()) >= _FEWEST_IN_A_BLOCK:
        return ""
    numbers = [read_digits(line.row.at(column).text) for line in lines]
    if all(before and number in (1, before + 1) for before, number in pairwise(numbers)):
        return "numbering" if len(set(numbers)) > 1 else "constant"
    if words.only_says(head, "observed"):
        return ""
    by_group: dict[str, dict[Category, int]] = {}
    for line, name, number in zip(lines, _names(lines, names), numbers, strict=True):
        by_group.setdefault(name, {})[line.kind] = number or 0
    has_repeats = sum(map(len, by_group.values())) < len(lines)
    if words.has(head, "expected", "derived", "total"):
        return "worked_out" if has_repeats else ""
    are_likely = all(max(each, key=each.__getitem__) == Category.HIGH_CARD for each in by_group.values())
    if not has_repeats and are_likely and len(lines) >= 2 * len(by_group) and len(set(numbers)) > 2:
        return ""
    key = f"counts in {column}"
    text = Text("pool.ask.counts", place=column_place(lines[0].row.at(column), head))
    options = {COUNT: Text("pool.answer.how_many"), "other": Text("pool.answer.something_else")}
    return "" if reading.ask(key, text, options) == COUNT else reading.left_out(key)


def _names(lines: list[_Line], column: int | None) -> list[str]:
    """A name may be written only on its group's first row."""
    names = [""]
    for line in lines:
        names.append("" if column is None else line.row.at(column).text or names[-1])
    return names[1:]


def _series(reading: Reading, lines: list[_Line], layout: _Columns, is_only_table: bool) -> list[Series]:
    blocks = Counter(line.block for line in lines)
    if not layout.counts and min(blocks.values()) == len(Category):
        return []  # a form that nobody has filled in
    is_list = not layout.counts or min(blocks.values()) < _FEWEST_IN_A_BLOCK
    found: dict[object, Series] = {}
    for line, name in zip(lines, _names(lines, layout.names), strict=True):
        others = [cell for cell in line.row.cells[layout.span.start : layout.span.stop] if cell != line.label]
        notes = [cell.text for cell in others if cell.text[:1].isalpha() and _is_note(cell.text)]
        reading.mark([line.label], "kind")
        if layout.names is not None:
            reading.mark([line.row.at(layout.names)], NAME)
        block = line.title if is_list or layout.names is not None else line.block
        for column in layout.counts or [line.label.column]:
            cell = line.row.at(column)
            head = line.heading.at(column).text if line.heading else ""
            key = (block, name.casefold(), *notes, column)
            if key not in found:
                is_plain = words.only_says(head, "observed", "filler") and not words.has(head, "group")
                shown = "" if is_plain or (not layout.counts and (is_only_table or name)) else head
                title = "" if words.only_says(line.title, "observed", "filler") else line.title
                found[key] = Series(
                    first=cell,
                    is_column=True,
                    name=" ".join(filter(None, [name, shown])) or title,
                    labels=list(dict.fromkeys([name, *notes, head])),
                    title=line.title,
                    table=line.label,
                    is_deals=not layout.counts,
                )
            found[key].entries.append(Entry(cell, line.kind, cell.text if layout.counts else "1"))
    return list(found.values())


def _is_note(text: str) -> bool:
    """A cell beside a count may say what sort of figure it is."""
    return words.is_summary(text) or words.only_says(text, "observed")
