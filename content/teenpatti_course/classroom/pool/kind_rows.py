"""Step 4 of the importer, for a table whose kinds of hand run down a column.

There are three such layouts:

    A column for each group      Group, kind and count      A row for each deal

    Hand       Red  Blue         Red   Pair        8        Red   Pair
    Pair         8     9         Red   High card  36        Red   High card
    High card   36    37         Blue  Pair        9        Blue  High card
"""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import vocabulary
from teenpatti_course.classroom.pool.cells import (
    Cell,
    Entry,
    Row,
    has_letter,
    is_empty,
    may_be_strokes,
    read_count,
    starts_with_letter,
)
from teenpatti_course.classroom.pool.reading import (
    COUNT_IT,
    KIND_BY_ANSWER,
    Mark,
    Position,
    Reading,
    Series,
    describe_column,
    describe_line,
    heading_key,
)
from teenpatti_course.classroom.pool.record import KIND_COUNT, Refused
from teenpatti_course.classroom.pool.tables import MAX_SIDE_BY_SIDE, MIN_KINDS, Table
from teenpatti_course.language.wording import Text

_MIN_BLOCK_LENGTH = 4  # a shorter cycle of kinds also happens by chance in a list of deals


class _KindRow(NamedTuple):
    """A row whose kind of hand is known."""

    row: Row
    kind: Category
    name: str = ""  # of its group


def find_kind_columns(table: Table) -> list[int]:
    """Return the columns that list kinds of hand. Groups with names such as "Royal Flush" don't make one."""
    kinds_by_column: defaultdict[int, list[Category]] = defaultdict(list)
    for row in table.body:
        if row.labelled_counts:
            continue
        for cell in row.filled:
            if cell.kind and (not _may_be_group_row(row) or vocabulary.kind_named(cell.text)):
                kinds_by_column[cell.column].append(cell.kind)
    has_group_rows = any(map(_may_be_group_row, table.body))
    columns = []
    for column, kinds in sorted(kinds_by_column.items()):
        is_mostly_kinds = 2 * len(kinds) >= len(table.body)
        if len(set(kinds)) >= MIN_KINDS or (is_mostly_kinds and not has_group_rows):
            columns.append(column)
    return columns


def _may_be_group_row(row: Row) -> bool:
    return len(row.numbers) >= KIND_COUNT - 1


def read_kind_rows(reading: Reading, table: Table, kind_columns: list[int]) -> list[Series]:
    """Return the series that go with each column of kinds. Raises `Refused` if the table is too wide.

    Where tables stand side by side, each has the columns from its own kinds up to the next table's.
    """
    if len(kind_columns) > MAX_SIDE_BY_SIDE:
        raise Refused("too_wide")
    width = max(table.columns) + 1
    margin = range(kind_columns[0])
    found = []
    for kind_column, end in pairwise([*kind_columns, width]):
        start = 0 if kind_column == kind_columns[0] else kind_column
        columns = [column for column in range(start, end) if column != kind_column]
        found += _read_section(reading, table, kind_column, columns, margin)
    return found


def _read_section(
    reading: Reading, table: Table, kind_column: int, columns: list[int], margin: range
) -> list[Series]:
    """Return the series in the columns that go with one column of kinds.

    `margin` is the columns to the left of the table's first column of kinds. All sections share its names.
    """
    number_columns = [column for column in columns if _holds_numbers(table, column)]
    text_columns = [column for column in columns if column not in number_columns]
    rows = _find_kind_rows(reading, table, kind_column, number_columns)

    # Counts follow their kind, if anything does. A number before the kind is then only a label.
    has_numbers_after = any(column > kind_column for column in number_columns)
    label_columns = [column for column in margin if has_numbers_after or column not in number_columns]
    name_column = _find_name_column(table, rows, label_columns, text_columns)
    if name_column is not None:
        rows = _with_names(reading, rows, name_column)

    count_columns = []
    for column in number_columns:
        if column == name_column:
            continue
        mark = Mark.NUMBERING if column in label_columns else _why_not_counts(reading, table, rows, column)
        if mark:
            reading.mark(table.columns[column], mark)
        else:
            count_columns.append(column)

    note_columns = [column for column in text_columns if column != name_column]
    if count_columns:
        return _collect_series(reading, table, rows, kind_column, count_columns, note_columns)
    if not _is_list_of_deals(reading, rows, kind_column, note_columns):
        return []
    if _block_length(rows) == KIND_COUNT:
        return []  # a form that nobody has filled in
    return _collect_series(reading, table, rows, kind_column, count_columns=[], note_columns=[])


def _holds_numbers(table: Table, column: int) -> bool:
    """Return whether at least half of a column's filled cells are numbers, and it isn't headed "Name"."""
    cells = [cell for cell in table.columns[column] if not is_empty(cell.text)]
    numbers = [cell for cell in cells if cell.is_number or may_be_strokes(cell.text)]
    if not cells or 2 * len(numbers) < len(cells):
        return False
    return not vocabulary.only_says(table.heading_over(column), "name")


def _find_kind_rows(
    reading: Reading, table: Table, kind_column: int, number_columns: list[int]
) -> list[_KindRow]:
    """Return the rows whose kind is known. Mark the rows of totals, and ask about any other label."""
    labels = {cell.text for cell in table.columns[kind_column]}
    normalised = {label: vocabulary.normalise(label) for label in labels}
    exact_names = set(filter(vocabulary.kind_named, labels))
    rows = []
    for row in table.body:
        label = row.at(kind_column)
        cells = [label, *map(row.at, number_columns)]
        key = heading_key(f"{normalised.get(label.text)}/1")
        kind = label.kind
        if exact_names and label.text not in exact_names:
            kind = None  # among exact names, one such as "pur sequence" may be a misspelling
        if not kind and vocabulary.is_summary(label.text or row.filled[0].text):
            reading.mark(cells, Mark.TOTAL)
            continue
        if not kind and has_letter(label.text):
            reading.ask_which_kind(key, describe_line(row.line, label.text), list(Category))
        if key in reading.answers:
            kind = KIND_BY_ANSWER.get(reading.answers[key])
        if kind:
            reading.mark([label], Mark.KIND)
            rows.append(_KindRow(row, kind))
        elif reading.is_up_to_teacher(key):
            reading.mark(cells, reading.mark_for_question(key))
    return rows


def _cells_in(rows: list[_KindRow], column: int) -> list[Cell]:
    return [kind_row.row.at(column) for kind_row in rows]


def _find_name_column(
    table: Table, rows: list[_KindRow], label_columns: list[int], text_columns: list[int]
) -> int | None:
    """Return the column of groups' names: it is headed as one, or stands before the kinds and has repeats."""
    likelihoods = {}
    for column in label_columns + text_columns:
        texts = {cell.text for cell in _cells_in(rows, column) if cell.text}
        heading = table.heading_over(column)
        is_headed_as_names = vocabulary.mentions(heading, "group", "name")
        looks_like_names = not heading and column in label_columns and len(texts) < len(rows)
        if texts and (is_headed_as_names or looks_like_names):
            likelihoods[column] = (
                vocabulary.mentions(heading, "group"),
                is_headed_as_names,
                not all(map(vocabulary.is_note, texts)),
                any(map(starts_with_letter, texts)),  # a form's timestamps also repeat
            )
    return max(likelihoods, key=lambda column: likelihoods[column], default=None)


def _with_names(reading: Reading, rows: list[_KindRow], name_column: int) -> list[_KindRow]:
    """Return the rows with their groups' names. A name may be written only on its group's first row."""
    reading.mark(_cells_in(rows, name_column), Mark.NAME)
    named_rows = []
    name = ""
    for kind_row in rows:
        name = kind_row.row.at(name_column).text or name
        named_rows.append(kind_row._replace(name=name))
    return named_rows


def _why_not_counts(reading: Reading, table: Table, rows: list[_KindRow], column: int) -> Mark | None:
    """Return the mark for a column of numbers that aren't counts, or None if they are. Ask if unsure.

    In a list, such a column may say how many deals, or only number the deals or the pupils.
    """
    heading = table.heading_over(column)
    numbers = [read_count(cell.text) for cell in _cells_in(rows, column)]
    if vocabulary.only_says(heading, "observed"):
        return None
    if vocabulary.mentions(heading, "serial") or _counts_up(numbers):
        return Mark.NUMBERING
    if _block_length(rows):
        return None
    if vocabulary.mentions(heading, "expected", "derived"):
        return Mark.WORKED_OUT
    names = {kind_row.name for kind_row in rows}
    if _has_each_kind_once(rows) and len(set(numbers)) > len(names):
        return None
    key = f"counts in {column}"
    question = Text("pool.ask.counts", place=describe_column(column, heading))
    if reading.ask(key, question, {COUNT_IT: Text("pool.answer.how_many")}) == COUNT_IT:
        return None
    return reading.mark_for_question(key)


def _counts_up(numbers: list[int | None]) -> bool:
    """Return whether each number is one more than the last, or starts again from 1."""
    return len(numbers) > 1 and all(last and number in (1, last + 1) for last, number in pairwise(numbers))


def _block_length(rows: list[_KindRow]) -> int:
    """Return after how many rows the kinds begin again, or 0 for a list with no such order."""
    kinds = [kind_row.kind for kind_row in rows]
    length = len(set(kinds))
    is_one_block = length == len(kinds)
    is_cycle = length >= _MIN_BLOCK_LENGTH and kinds[length:] == kinds[:-length]
    return length if is_one_block or is_cycle else 0


def _has_each_kind_once(rows: list[_KindRow]) -> bool:
    """Return whether the names have several kinds each and repeat none, as in a table of counts."""
    names = {kind_row.name for kind_row in rows}
    names_and_kinds = {(kind_row.name, kind_row.kind) for kind_row in rows}
    return len(rows) >= 2 * len(names) and len(rows) == len(names_and_kinds)


def _is_list_of_deals(
    reading: Reading, rows: list[_KindRow], kind_column: int, note_columns: list[int]
) -> bool:
    """Return whether rows with no counts are one deal each. Ask if they may be like "Pair, eight"."""
    if not (rows and _has_each_kind_once(rows)):
        return True
    kind_cells = _cells_in(rows, kind_column)
    later_cells = (
        cell for column in note_columns if column > kind_column for cell in _cells_in(rows, column)
    )
    has_unread_words = any(cell.text and reading.mark_of(cell) is Mark.WORDS for cell in later_cells)
    has_digits = any(character.isdecimal() for cell in kind_cells for character in cell.text)
    if not (has_unread_words or has_digits):
        return True
    key = f"deals in {kind_column}"
    first_row = rows[0].row
    question = Text("pool.ask.deals", place=describe_line(first_row.line, first_row.text))
    if reading.ask(key, question, {COUNT_IT: Text("pool.answer.one_each")}) == COUNT_IT:
        return True
    reading.mark(kind_cells, reading.mark_for_question(key))
    return False


def _collect_series(
    reading: Reading,
    table: Table,
    rows: list[_KindRow],
    kind_column: int,
    count_columns: list[int],
    note_columns: list[int],
) -> list[Series]:
    """Return a series for each group in each column of counts. With no such column, each row is one deal.

    Groups are told apart by their names and notes, or else by where the kinds begin again.
    """
    block_length = _block_length(rows)
    is_list_of_deals = not count_columns
    found: dict[tuple[object, ...], Series] = {}
    for index, (row, kind, name) in enumerate(rows):
        block = index // block_length if block_length and not name else 0
        note_cells = [cell for cell in map(row.at, note_columns) if vocabulary.is_note(cell.text)]
        reading.mark(note_cells, Mark.NAME)
        labels = [name, *(cell.text for cell in note_cells)]
        for cell in map(row.at, count_columns or [kind_column]):
            key = (block, *map(str.casefold, labels), cell.column)
            if key not in found:
                heading = table.heading_over(cell.column)
                title = table.title_over(cell.column)
                found[key] = Series(
                    cell,
                    is_column=True,
                    name=_group_name(name, "" if is_list_of_deals else heading, title),
                    labels=[*labels, heading],
                    title=title,
                    table_start=Position(row.line, kind_column),
                    is_list_of_deals=is_list_of_deals,
                )
            found[key].entries.append(Entry(cell, kind, "1" if is_list_of_deals else cell.text))
    return list(found.values())


def _group_name(name_in_row: str, heading: str, title: str) -> str:
    """Return the name in the row with the column's heading, or else the table's title."""
    if vocabulary.may_be_name(heading):
        return f"{name_in_row} {heading}".strip()
    if not name_in_row and vocabulary.may_be_name(title):
        return title
    return name_in_row
