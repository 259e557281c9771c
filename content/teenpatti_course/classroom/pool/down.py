"""Tables with the kinds of hand down a column: a column for each group, group-kind-count, or deals."""

from itertools import pairwise
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.cells import Cell, Row, is_empty, is_strokes, read_count
from teenpatti_course.classroom.pool.reading import COUNT, KINDS, NAME, Entry, Reading, Series, place_of
from teenpatti_course.classroom.pool.record import Refused
from teenpatti_course.classroom.pool.tables import MOST_SIDE_BY_SIDE, Table
from teenpatti_course.language.wording import Text

_FEWEST_IN_A_BLOCK = 4  # kinds. Shorter cycles also happen in a list of deals


class _Line(NamedTuple):
    row: Row
    kind: Category
    name: str = ""


class _Columns(NamedTuple):
    kinds: int
    counts: list[int]  # with none, each line is one deal
    notes: list[int]  # which may say what sort of figure a line holds


def kind_columns(table: Table) -> list[int]:
    """Return the columns that list kinds of hand. Groups with names such as "Royal Flush" don't make one."""
    found: dict[int, list[Category]] = {}
    for row in table.body:
        for cell in row.cells if not row.labelled_counts else ():
            if cell.kind and (len(row.figures) < len(Category) - 1 or words.kind_called(cell.text)):
                found.setdefault(cell.column, []).append(cell.kind)
    has_six_counts = any(len(row.figures) >= len(Category) - 1 for row in table.body)
    return [
        column
        for column, kinds in sorted(found.items())
        if len(set(kinds)) >= 3 or (2 * len(kinds) >= len(table.body) and not has_six_counts)
    ]


def read_down(reading: Reading, table: Table, columns: list[int]) -> list[Series]:
    """Tables side by side each have the columns from their kinds up to the next table's."""
    if len(columns) > MOST_SIDE_BY_SIDE:
        raise Refused("too_wide")
    width = max(table.columns) + 1
    found = []
    for labels, end in pairwise([*columns, width]):
        span = [column for column in range(labels if labels > columns[0] else 0, end) if column != labels]
        numeric = [column for column in span if _is_numeric(table, column)]
        lines = _lines(reading, table, labels, numeric)
        is_counted_after = any(column > labels for column in numeric)
        before = [column for column in range(columns[0]) if column not in numeric or is_counted_after]
        names = _name_column(table, lines, before, [column for column in span if column not in numeric])
        if names is not None:
            lines = _named(reading, lines, names)
        counts = []
        for column in (column for column in numeric if column != names):
            # Counts follow their kind, so a number before it is only the row's own.
            reason = "numbering" if column in before else _why_not_counts(reading, table, lines, column)
            if reason:
                reading.mark(table.columns[column], reason)
            else:
                counts.append(column)
        notes = [column for column in span if column not in numeric and column != names]
        if counts:
            found += _series(reading, table, lines, _Columns(labels, counts, notes))
        elif _are_deals(reading, lines, labels, [column for column in notes if column > labels]):
            found += _series(reading, table, lines, _Columns(labels, [], []))
    return found


def _is_numeric(table: Table, column: int) -> bool:
    cells = [cell for cell in table.columns[column] if not is_empty(cell.text)]
    numbers = sum(cell.is_figure or is_strokes(cell.text) for cell in cells)
    return 2 * numbers >= len(cells) > 0 and not words.only_says(table.head(column), "name")


def _lines(reading: Reading, table: Table, labels: int, numeric: list[int]) -> list[_Line]:
    spellings = {
        text: " ".join(words.words_of(text)) for text in {cell.text for cell in table.columns[labels]}
    }
    exact = set(filter(words.kind_called, spellings))
    lines = []
    for row in table.body:
        label = row.at(labels)
        cells = [label, *map(row.at, numeric)]
        key = f"heading {spellings.get(label.text)}/1"
        # Among exact names, one that only mentions a kind may be a slip, as "pur sequence" is.
        known = label.kind if label.text in exact or not exact else None
        if not known and words.is_summary(label.text or row.filled[0].text):
            reading.mark(cells, "total")
            continue
        if not known and any(map(str.isalpha, label.text)):
            reading.ask_kind(key, place_of(label, label.text), list(Category))
        if kind := KINDS.get(reading.answers.get(key, known or "")):
            reading.mark([label], "kind")
            lines.append(_Line(row, kind))
        elif key in reading.answers or key in reading.questions:
            reading.mark(cells, reading.left_out(key))
    return lines


def _name_column(table: Table, lines: list[_Line], before: list[int], others: list[int]) -> int | None:
    """It is headed as one, or else stands before the kinds and repeats itself."""
    merits = {}
    for column in before + others:
        texts = {line.row.at(column).text for line in lines} - {""}
        head = table.head(column)
        is_headed = words.has(head, "group", "name")
        if texts and (is_headed or (not head and column in before and len(texts) < len(lines))):
            are_notes = all(map(words.is_note, texts))
            are_words = any(text[0].isalpha() for text in texts)  # a form's timestamps also repeat
            merits[column] = (words.has(head, "group"), is_headed, not are_notes, are_words)
    return max(merits, key=merits.__getitem__, default=None)


def _named(reading: Reading, lines: list[_Line], column: int) -> list[_Line]:
    """A name may be written only on its group's first row."""
    reading.mark([line.row.at(column) for line in lines], NAME)
    named = []
    name = ""
    for line in lines:
        name = line.row.at(column).text or name
        named.append(line._replace(name=name))
    return named


def _block_length(lines: list[_Line]) -> int:
    """Return after how many lines the kinds begin again, or 0 for a list with no such order."""
    kinds = [line.kind for line in lines]
    length = len(set(kinds))
    is_cycle = length >= _FEWEST_IN_A_BLOCK and kinds[length:] == kinds[:-length]
    return length if is_cycle or length == len(kinds) else 0


def _is_each_kind_once(lines: list[_Line]) -> bool:
    """Whether each name has several kinds and repeats none, as in a table of counts."""
    names = {line.name for line in lines}
    return 2 * len(names) <= len(lines) == len({(line.name, line.kind) for line in lines})


def _are_deals(reading: Reading, lines: list[_Line], labels: int, span: list[int]) -> bool:
    """Lines with no counts are deals, unless their unread words may be counts, as in "Pair, eight"."""
    kinds = [line.row.at(labels) for line in lines]
    beside = (line.row.at(column) for line in lines for column in span)
    has_more = any(cell.text and reading.mark_of(cell) == "words" for cell in beside)
    if not (lines and _is_each_kind_once(lines) and (has_more or any(map(_has_digit, kinds)))):
        return True
    key = f"deals in {labels}"
    text = Text("pool.ask.deals", place=place_of(kinds[0], lines[0].row.text))
    if reading.ask(key, text, {COUNT: Text("pool.answer.one_each")}) == COUNT:
        return True
    reading.mark(kinds, reading.left_out(key))
    return False


def _has_digit(cell: Cell) -> bool:
    return any(map(str.isdecimal, cell.text))


def _why_not_counts(reading: Reading, table: Table, lines: list[_Line], column: int) -> str:
    """In a list, a column of numbers may say how many, or only number the deals or the pupils."""
    head = table.head(column)
    numbers = [read_count(line.row.at(column).text) for line in lines]
    is_serial = len(numbers) > 1 and all(
        last and number in (1, last + 1) for last, number in pairwise(numbers)
    )
    if words.only_says(head, "observed"):
        return ""
    if words.has(head, "serial") or is_serial:
        return "numbering"
    if _block_length(lines):
        return ""
    if words.has(head, "expected", "derived"):
        return "worked_out"
    if _is_each_kind_once(lines) and len(set(numbers)) > len({line.name for line in lines}):
        return ""
    key = f"counts in {column}"
    text = Text("pool.ask.counts", place=place_of(lines[0].row.at(column), head, is_column=True))
    return (
        ""
        if reading.ask(key, text, {COUNT: Text("pool.answer.how_many")}) == COUNT
        else reading.left_out(key)
    )


def _series(reading: Reading, table: Table, lines: list[_Line], columns: _Columns) -> list[Series]:
    length = _block_length(lines)
    is_deals = not columns.counts
    if is_deals and length == len(Category):
        return []  # a form that nobody has filled in
    found: dict[object, Series] = {}
    for at, line in enumerate(lines):
        block = at // length if length and not line.name else 0
        notes = [cell for cell in map(line.row.at, columns.notes) if words.is_note(cell.text)]
        reading.mark(notes, NAME)
        labels = [line.name, *(note.text for note in notes)]
        for cell in map(line.row.at, columns.counts or [columns.kinds]):
            key = (block, *map(str.casefold, labels), cell.column)
            if key not in found:
                head = table.head(cell.column)
                title = table.title_over(cell.column)
                names = [line.name, head] if words.is_name(head) and not is_deals else [line.name]
                name = " ".join(names).strip() or (title if words.is_name(title) else "")
                corner = (line.row.line, columns.kinds)
                found[key] = Series(cell, True, name, [*labels, head], title, corner, is_deals=is_deals)
            found[key].entries.append(Entry(cell, line.kind, "1" if is_deals else cell.text))
    return list(found.values())
