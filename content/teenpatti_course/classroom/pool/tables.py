"""Step 3 of the importer: dividing a sheet's rows into tables, each with its title and its heading."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from teenpatti_course.classroom.pool import vocabulary
from teenpatti_course.classroom.pool.cells import Cell, Row
from teenpatti_course.classroom.pool.record import KIND_COUNT, Refused

MAX_SIDE_BY_SIDE = 60  # tables
MIN_KINDS = 3  # different ones, for a row or a column to be a list of the kinds
_MAX_HEADING_CELLS = 4_000  # counted again for each table that they head
_NO_ROW = Row(0, [], is_space_separated=False)


@dataclass
class Table:
    rows_above: list[Row]  # its titles and its heading, as they are in the sheet
    body: list[Row] = field(default_factory=list)
    title: Row = _NO_ROW
    heading: Row = _NO_ROW

    @cached_property
    def columns(self) -> defaultdict[int, list[Cell]]:
        """The filled cells of the body, by column."""
        columns = defaultdict(list)
        for row in self.body:
            for cell in row.filled:
                columns[cell.column].append(cell)
        return columns

    def heading_over(self, column: int) -> str:
        return self.heading.at(column).text

    def title_over(self, column: int) -> str:
        """Return a column's title. A title reaches over the gaps to its right, as a merged cell does."""
        if self.title.is_space_separated:
            return self.title.text
        return next((cell.text for cell in reversed(self.title.filled) if cell.column <= column), "")


def find_tables(rows: list[Row]) -> list[Table]:
    """Return the tables from top to bottom. Raises `Refused` if their headings have too many cells."""
    tables = [Table([])]
    for row, next_row in pairwise([*rows, _NO_ROW]):
        table = tables[-1]
        if not _is_title_or_heading(row, next_row, table):
            table.body.append(row)
        elif table.body:
            tables.append(Table([row]))
        else:
            table.rows_above.append(row)
    last_heading = _NO_ROW
    for table in tables:
        _set_title_and_heading(table, last_heading)
        last_heading = table.heading
    if sum(len(table.heading.cells) for table in tables) > _MAX_HEADING_CELLS:
        raise Refused("too_wide")
    return tables


def lists_kinds(row: Row) -> bool:
    """Return whether the row has the kinds of hand across it, as a heading does."""
    kinds = {cell.kind for cell in row.filled if cell.kind}
    return len(kinds) >= MIN_KINDS and not row.labelled_counts


def _is_title_or_heading(row: Row, next_row: Row, table: Table) -> bool:
    """Return whether a row stands above a table's body. `table` holds the rows that come before it."""
    previous_row = table.body[-1] if table.body else _NO_ROW
    follows_a_kind = previous_row.has_kind and previous_row.line == row.line - 1
    if row.labelled_counts:
        return False
    if lists_kinds(row):
        return not _is_row_of_deals(row, previous_row, next_row)
    if row.has_kind:  # "Pair work" is a title
        return not (row.numbers or table.body or any(vocabulary.kind_named(cell.text) for cell in row.filled))
    if not row.numbers:
        # An unknown word in a list of deals stays in the list, where it is asked about.
        is_in_list_of_deals = follows_a_kind and not previous_row.numbers
        return not is_in_list_of_deals
    if next_row.has_kind and not (lists_kinds(next_row) or next_row.labelled_counts):
        return _heads_kind_rows(row, previous_row, next_row)
    if follows_a_kind and not vocabulary.mentions(row.text, "group"):
        return False
    # A title may hold a number or two, as "Class 10" does.
    is_at_top = not table.body and not any(map(lists_kinds, table.rows_above[-3:]))
    return len(row.numbers) < 3 and (is_at_top or row.is_space_separated or lists_kinds(next_row))


def _is_row_of_deals(row: Row, previous_row: Row, next_row: Row) -> bool:
    """Return whether a row of kinds lists the hands that someone was dealt, and so is no heading.

    Such a row has no counts below it, and it repeats a kind or has rows like it nearby.
    """
    kind_cells = [cell for cell in row.cells if cell.kind]
    if any(next_row.at(cell.column).is_number for cell in kind_cells):
        return False
    if next_row.filled and not next_row.has_kind:
        return False
    repeats_a_kind = len({cell.kind for cell in kind_cells}) < len(kind_cells)
    last_column = kind_cells[-1].column
    return repeats_a_kind or any(other.at(last_column).kind for other in (previous_row, next_row))


def _heads_kind_rows(row: Row, previous_row: Row, next_row: Row) -> bool:
    """Return whether a row with numbers is a title or a heading for the row of a kind that follows it.

    "Group 1" and "Hand, 1, 2, 3" are. "Twins, 8" and "Total, 50" belong to the table's body.
    """
    kind_column = next(cell.column for cell in next_row.cells if cell.kind)
    label = row.at(kind_column).text
    if vocabulary.is_summary(label) or (previous_row.filled and not label):
        return False
    if len(row.numbers) > len(next_row.numbers) + 2:
        return False  # a group's counts, above a group with a name such as "Royal Flush"
    has_gap_below = next_row.line > row.line + 1
    if not label or vocabulary.only_says(label, "filler", "group") or has_gap_below:
        return True
    is_like_next_row = [cell.column for cell in row.numbers] == [cell.column for cell in next_row.numbers]
    return not (is_like_next_row or previous_row.filled)


def _set_title_and_heading(table: Table, last_heading: Row) -> None:
    """Choose them from the rows above the body. A table with only a title keeps the last one's heading."""
    rows = list(table.rows_above)
    if len(rows) > 1 and lists_kinds(rows[-2]) and len(rows[-1].filled) >= KIND_COUNT:
        rows[-2:] = [_join_heading_rows(rows[-2], rows[-1])]
    rows.sort(key=lists_kinds)  # the heading goes last, since a title may also stand below it
    heading = _aligned_heading(rows[-1], table.body[0]) if rows and table.body else None
    table.heading = heading or last_heading
    titles = rows[:-1] if heading else rows
    table.title = titles[-1] if titles else _NO_ROW


def _aligned_heading(row: Row, first_row: Row) -> Row | None:
    """Return the row with its cells over the columns of the body's first row, or None if it is a title."""
    is_one_cell_short = len(row.cells) == len(first_row.cells) - 1
    has_kind_over_name = row.cells[0].kind and not first_row.cells[0].is_number
    if is_one_cell_short and (row.is_space_separated or has_kind_over_name):
        # There is no word over the names.
        shifted = [cell._replace(column=cell.column + 1) for cell in row.cells]
        row = Row(row.line, [Cell(row.line, 0, ""), *shifted], row.is_space_separated)
    if row.is_space_separated and not lists_kinds(row):
        is_heading = first_row.is_space_separated and len(row.cells) == len(first_row.cells) > 2
    else:
        is_indented = row.filled[0].column > first_row.filled[0].column
        is_over_deals = first_row.has_kind and not first_row.numbers
        is_heading = len(row.filled) > 1 or is_indented or is_over_deals
    return row if is_heading else None


def _join_heading_rows(upper: Row, lower: Row) -> Row:
    """Return one row for a heading in two, such as "Pair" over "O" and "E"."""
    cells = []
    upper_cell = Cell(upper.line, 0, "")
    for column in range(max(len(upper.cells), len(lower.cells))):
        if upper.at(column).text:
            upper_cell = upper.at(column)
        text = f"{upper_cell.text} {lower.at(column).text}".strip()
        cells.append(upper_cell._replace(column=column, text=text))
    return Row(upper.line, cells, is_space_separated=False)
