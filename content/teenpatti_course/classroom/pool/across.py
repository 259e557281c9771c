"""Sheets with a row for each group, whose counts are under a heading, labelled, or in the usual order."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.cells import Cell, Row, adds_up, is_empty, is_figure
from teenpatti_course.classroom.pool.reading import (
    COUNT,
    COUNT_OR_LEAVE,
    KINDS,
    LEAVE,
    NAME,
    Entry,
    Reading,
    Series,
    column_place,
    line_place,
)
from teenpatti_course.classroom.pool.unheaded import check_total, in_order, is_group_word, labelled
from teenpatti_course.language.wording import Text

_FEWEST_KINDS = 3  # that make a heading


@dataclass
class _Table:
    """One set of the six kinds in a heading. A heading has several when tables stand side by side."""

    kinds: dict[Cell, Category] = field(default_factory=dict)  # by the heading's cell
    span: range = range(0)  # of columns
    names: int | None = None  # the column
    total: int | None = None


def heading_lines(rows: list[Row], kinds: dict[Cell, Category]) -> set[int]:
    """Return the lines that name the kinds of hand across the sheet. A row of several deals doesn't."""
    lines = set()
    for at, row in enumerate(rows):
        named = [cell for cell in row.cells if cell in kinds]
        distinct = len({kinds[cell] for cell in named})
        if distinct < _FEWEST_KINDS or labelled(row):
            continue
        columns = [cell.column for cell in named]
        neighbours = rows[at - 1 : at] + rows[at + 1 : at + 2]
        is_among_deals = any(other.at(column) in kinds for other in neighbours for column in columns[-2:])
        has_counts = any(is_figure(other.at(columns[-1]).text) for other in rows[at + 1 : at + 3])
        if has_counts or not (is_among_deals or distinct < len(named)):
            lines.add(row.line)
    return lines


def read_across(reading: Reading, rows: list[Row], headings: set[int]) -> list[Series]:
    starts = [at for at, row in enumerate(rows) if row.line in headings]
    found: list[Series] = []
    title = None
    for start, end in pairwise([0, *starts, len(rows)]):
        body = rows[start:end]
        heading = None
        tables = []
        if body and body[0].line in headings:
            heading, body = _whole_heading(reading, body)
            tables = _tables(reading, heading, body)
        for row in body:
            is_above_table = not (heading or found) or (row is body[-1] and end < len(rows))
            if _is_title(row, is_above_table):
                title = row
                _mark_title(reading, row, heads_counts=not headings and not found)
            elif heading and not labelled(row):
                found += _under(reading, heading, tables, row, title)
            else:
                found += in_order(reading, row, rows[start:end], title)
        if body and body[-1] is not title:
            title = None
    return found


def _is_title(row: Row, is_above_table: bool) -> bool:
    figures = len(row.figures)
    return not labelled(row) and (not figures or (figures < 3 and (row.is_spaced or is_above_table)))


def _mark_title(reading: Reading, row: Row, heads_counts: bool) -> None:
    reading.mark(row.cells, "title")
    place = line_place(row.filled[0], row.text())
    if row.figures and not heads_counts and not words.has(row.text(), "group", "filler"):
        reading.warnings.append(Text("pool.warning.stray", place=place))
    elif len(row.filled) >= len(Category) and not row.is_spaced:
        reading.warnings.append(Text(f"pool.warning.{'order' if heads_counts else 'words'}", place=place))


def _whole_heading(reading: Reading, rows: list[Row]) -> tuple[Row, list[Row]]:
    """A second row, such as "O, E, O, E", joins the heading, whose cells then reach over their gaps."""
    heading, *body = rows
    reading.mark(heading.cells, "heading")
    if not body or body[0].figures or body[0].is_spaced or len(body[0].filled) < 2 * _FEWEST_KINDS:
        return heading, body
    second = body.pop(0)
    reading.mark(second.cells, "heading")
    cells = []
    above = ""
    for column in range(max(len(heading.cells), len(second.cells))):
        above = heading.at(column).text or above
        cells.append(Cell(heading.line, column, f"{above} {second.at(column).text}".strip()))
    return heading._replace(cells=cells), body


def _tables(reading: Reading, heading: Row, body: list[Row]) -> list[_Table]:
    tables = [_Table()]
    repeats = Counter[Category]()
    seen = Counter[str]()
    unknown = {}
    names = None
    for cell in heading.cells:
        spelling = " ".join(words.words_of(cell.text))
        seen[spelling] += 1
        key = f"heading {spelling}/{seen[spelling]}"
        kind = words.kind_in(cell.text)
        column = [row.at(cell.column) for row in body]
        if reading.answers.get(key) == NAME:
            names = cell.column
        elif not kind or key in reading.answers:
            unknown[key] = cell
            reading.mark(column, "total" if words.has(cell.text, "total") else "no_kind")
        elif words.has(cell.text, "expected", "derived"):
            reading.mark(column, "worked_out")
        else:
            if repeats[kind] == len(tables):
                tables.append(_Table())
            tables[repeats[kind]].kinds[cell] = kind
            repeats[kind] += 1
    _ask_about_columns(reading, tables[0], unknown, body)
    tables = [table for table in tables if table.kinds]
    _find_spans(tables, heading, body)
    if tables and names is not None:
        tables[0].names = names
    return tables


def _ask_about_columns(reading: Reading, table: _Table, unknown: dict[str, Cell], body: list[Row]) -> None:
    """A column of numbers with an unknown heading may hold a kind that no other column has."""
    missing = [kind for kind in Category if kind not in table.kinds.values()]
    for key, cell in unknown.items():
        use = reading.answers.get(key)
        column = [row.at(cell.column) for row in body]
        is_explained = words.is_summary(cell.text) or words.has(cell.text, "group", "name", "serial")
        if missing and not is_explained and any(below.text.isdecimal() for below in column):
            asked = reading.ask_kind(key, column_place(cell, cell.text), missing)
            use = use or asked
            reading.mark(column, reading.left_out(key))
        elif use == LEAVE:
            reading.mark(column, "chosen")
        if use in KINDS:
            table.kinds[cell] = KINDS[use]
    if missing := [kind for kind in missing if kind not in table.kinds.values()]:
        reading.warnings.append(Text("pool.warning.missing", kinds=missing))


def _find_spans(tables: list[_Table], heading: Row, body: list[Row]) -> None:
    """Find each table's columns of names and totals. Tables whose columns alternate share them."""
    counted = {cell.column for table in tables for cell in table.kinds}
    lettered = {cell.column for row in body for cell in row.cells if cell.text[:1].isalpha()}
    start = 0
    for table, following in zip(tables, [*tables[1:], None], strict=False):
        first = min(cell.column for cell in table.kinds)
        last = max(cell.column for cell in table.kinds)
        stands_apart = following and min(cell.column for cell in following.kinds) > last
        if stands_apart and words.has(heading.at(last + 1).text, "total"):
            last += 1
        table.span = range(start, last + 1 if stands_apart else len(heading.cells))
        start = last + 1 if stands_apart else start
        others = [heading.at(column) for column in table.span if column not in counted]
        merits = {
            cell.column: (
                cell.column in lettered,
                words.has(cell.text, "group"),
                words.has(cell.text, "name"),
            )
            for cell in others
            if not words.is_summary(cell.text)
            and (cell.column < first or words.has(cell.text, "group", "name"))
        }
        table.names = max(reversed(merits), key=merits.__getitem__, default=None)
        totals = (cell for cell in others if words.only_says(cell.text, "total"))
        table.total = next((cell.column for cell in totals), None)


def _under(reading: Reading, heading: Row, tables: list[_Table], row: Row, title: Row | None) -> list[Series]:
    # A heading may leave out the word over the names.
    lacks_corner = len(row.cells) == len(heading.cells) + 1 and words.kind_in(heading.cells[0].text)
    shift = 1 if lacks_corner and not row.cells[0].text.isdecimal() else 0
    beyond = [cell for cell in row.cells[len(heading.cells) + shift :] if is_figure(cell.text)]
    found = []
    for table in tables:
        cells = {row.at(above.column + shift): kind for above, kind in table.kinds.items()}
        if all(is_empty(cell.text) for cell in cells):
            continue
        corner = next(iter(table.kinds))
        name = row.at(0 if shift else -1 if table.names is None else table.names)
        reading.mark([name], NAME)
        texts = [cell.text for cell in row.filled if cell.column in table.span and cell not in cells]
        labels = [text for text in texts if words.is_summary(text) or words.only_says(text, "observed")]
        if len(tables) > 1 and not words.kind_called(corner.text.replace("(", " ")):
            labels.append(words.beside_kind(corner.text))
        series = Series(
            first=next(iter(cells)),
            is_column=False,
            name=name.text,
            labels=list(dict.fromkeys([name.text, *labels])),
            title=title.text(table.span if len(tables) > 1 else None) if title else "",
            table=corner._replace(line=max(corner.line, title.line if title else 0)),
            entries=[Entry(cell, kind, cell.text) for cell, kind in cells.items()],
        )
        if doubt := _doubt(row, list(cells), beyond if table is tables[-1] else []):
            _ask(reading, series, doubt, f"{doubt} under {heading.line}")
        elif table is not tables[0] and (table.span == tables[0].span or len(table.kinds) < _FEWEST_KINDS):
            _ask(reading, series, "repeated", f"repeated {corner.line}/{corner.column}")
        elif table.total is not None:
            check_total(reading, series, row.at(table.total + shift))
        found.append(series)
    return found


def _doubt(row: Row, counts: list[Cell], beyond: list[Cell]) -> str:
    if max(cell.column for cell in counts) >= len(row.cells):
        return "too_few"
    if beyond and not adds_up([cell.text for cell in counts + beyond]):
        return "too_many"
    return "numbered" if row.is_spaced and is_group_word(row.cells[0].text) else ""


def _ask(reading: Reading, series: Series, doubt: str, key: str) -> None:
    if series.key in reading.answers or any(map(words.is_summary, series.labels)):
        return
    place = column_place(series.first, series.table.text) if doubt == "repeated" else series.place
    if reading.ask(key, Text(f"pool.ask.{doubt}", place=place), COUNT_OR_LEAVE) != COUNT:
        series.reason = reading.left_out(key)
