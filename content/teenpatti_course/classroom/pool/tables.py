"""Cutting a sheet into tables, each with the title and the heading above it."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.cells import Cell, Row
from teenpatti_course.classroom.pool.record import Refused

MOST_SIDE_BY_SIDE = 60
_MOST_HEADINGS = 4_000  # cells, counted again for each table that they head
_FEWEST_KINDS = 3  # that make a heading
_NO_ROW = Row(0, [], is_spaced=False)


@dataclass
class Table:
    above: list[Row]  # its titles and heading
    body: list[Row] = field(default_factory=list)
    title: Row = _NO_ROW
    heading: Row = _NO_ROW

    def head(self, column: int) -> str:
        return self.heading.at(column).text

    @cached_property
    def columns(self) -> defaultdict[int, list[Cell]]:
        """The filled cells of the body, by column."""
        columns = defaultdict(list)
        for row in self.body:
            for cell in row.filled:
                columns[cell.column].append(cell)
        return columns

    def title_over(self, column: int) -> str:
        """A title's cell reaches over the gaps to its right, as a merged cell does."""
        if self.title.is_spaced:
            return self.title.text
        return next((cell.text for cell in reversed(self.title.filled) if cell.column <= column), "")


def find_tables(rows: list[Row]) -> list[Table]:
    tables = [Table([])]
    for row, following in zip(rows, [*rows[1:], _NO_ROW], strict=False):
        if not _is_above_table(row, following, tables[-1]):
            tables[-1].body.append(row)
        elif tables[-1].body:
            tables.append(Table([row]))
        else:
            tables[-1].above.append(row)
    heading = _NO_ROW
    for table in tables:
        _read_above(table, heading)
        heading = table.heading
    if sum(len(table.heading.cells) for table in tables) > _MOST_HEADINGS:
        raise Refused("too_wide")
    return tables


def names_kinds(row: Row) -> bool:
    """Whether the row is a heading with the kinds of hand across it."""
    return len({cell.kind for cell in row.cells} - {None}) >= _FEWEST_KINDS and not row.labelled_counts


def _is_above_table(row: Row, following: Row, table: Table) -> bool:
    previous = table.body[-1] if table.body else _NO_ROW
    if row.labelled_counts:
        return False
    if names_kinds(row):
        return not _is_several_deals(row, previous, following)
    if row.has_kind:  # "Pair work" is a title
        return not (row.figures or table.body or any(words.kind_called(cell.text) for cell in row.filled))
    if not row.figures:  # an unknown word in a list of deals is asked about
        return not (previous.has_kind and not previous.figures and previous.line == row.line - 1)
    if following.has_kind and not (names_kinds(following) or following.labelled_counts):
        return _is_above_kinds(row, previous, following)
    if previous.has_kind and previous.line == row.line - 1 and not words.has(row.text, "group"):
        return False
    is_first = not table.body and not any(map(names_kinds, table.above[-3:]))
    return len(row.figures) < 3 and (is_first or row.is_spaced or names_kinds(following))  # "Class 10"


def _is_several_deals(row: Row, previous: Row, following: Row) -> bool:
    """Such a row repeats a kind or has others like it, and no counts below."""
    kinds = [cell for cell in row.cells if cell.kind]
    if any(following.at(cell.column).is_figure for cell in kinds) or (
        following.filled and not following.has_kind
    ):
        return False
    repeats = len({cell.kind for cell in kinds}) < len(kinds)
    return repeats or any(other.at(kinds[-1].column).kind for other in (previous, following))


def _is_above_kinds(row: Row, previous: Row, following: Row) -> bool:
    """ "Group 1" and "Hand, 1, 2, 3" are. "Twins, 8" and "Total, 50" are lines of the table."""
    label = row.at(next(cell.column for cell in following.cells if cell.kind)).text
    if words.is_summary(label) or (previous.filled and not label):
        return False
    if len(row.figures) > len(following.figures) + 2:
        return False  # a group's counts, above a group with a name such as "Royal Flush"
    is_alike = [cell.column for cell in row.figures] == [cell.column for cell in following.figures]
    is_apart = following.line > row.line + 1
    return (
        not label
        or words.only_says(label, "filler", "group")
        or is_apart
        or not (is_alike or previous.filled)
    )


def _read_above(table: Table, earlier_heading: Row) -> None:
    """A table with only a title keeps the heading of the table before."""
    above = list(table.above)
    if len(above) > 1 and names_kinds(above[-2]) and len(above[-1].filled) >= len(Category):
        lower = above.pop()
        above[-1] = _joined(above[-1], lower)
    above.sort(key=names_kinds)  # a title may also stand below the heading
    heading = _as_heading(above[-1], table.body[0]) if above and table.body else None
    table.heading = heading or earlier_heading
    titles = above[:-1] if heading else above
    table.title = titles[-1] if titles else _NO_ROW


def _as_heading(row: Row, first: Row) -> Row | None:
    """Return the row with its cells over their columns, or None if it is only a title."""
    corner = len(first.cells) - len(row.cells)
    if corner == 1 and (row.is_spaced or (row.cells[0].kind and not first.cells[0].is_figure)):
        # There is no word over the names.
        cells = [cell._replace(column=cell.column + 1) for cell in row.cells]
        row = Row(row.line, [Cell(row.line, 0, ""), *cells], row.is_spaced)
    if row.is_spaced and not names_kinds(row):
        return row if first.is_spaced and len(row.cells) == len(first.cells) > 2 else None
    is_over_list = first.has_kind and not first.figures
    return (
        row if len(row.filled) > 1 or row.filled[0].column > first.filled[0].column or is_over_list else None
    )


def _joined(upper: Row, lower: Row) -> Row:
    """A heading in two rows, such as "Pair" over "O" and "E"."""
    cells = []
    above = Cell(upper.line, 0, "")
    for column in range(max(len(upper.cells), len(lower.cells))):
        above = upper.at(column) if upper.at(column).text else above
        cells.append(above._replace(column=column, text=f"{above.text} {lower.at(column).text}".strip()))
    return Row(upper.line, cells, is_spaced=False)
