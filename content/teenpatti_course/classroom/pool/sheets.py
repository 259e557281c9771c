"""The importer's entry point: the text of a sheet in, groups of counts out."""

from collections.abc import Mapping

from teenpatti_course.classroom.pool.cells import read_count, read_rows
from teenpatti_course.classroom.pool.exclusions import exclude_non_groups
from teenpatti_course.classroom.pool.group_rows import read_group_rows
from teenpatti_course.classroom.pool.kind_rows import find_kind_columns, read_kind_rows
from teenpatti_course.classroom.pool.reading import Mark, Reading, Series, describe_line
from teenpatti_course.classroom.pool.record import MAX_COUNT, MAX_GROUPS, MAX_NAME, Group, Refused
from teenpatti_course.classroom.pool.tables import Table, find_tables
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import tidy_name

_MAX_SERIES = MAX_GROUPS + 100  # with room for totals and the like


def read_sheet(text: str, answers: Mapping[str, str] | None = None) -> Reading:
    """Return the groups in a sheet, with its questions, its warnings and a mark on every cell.

    `answers` holds the teacher's answers to the questions of earlier readings of the same text.
    Raises `Refused` if the sheet is past a limit.

    >>> read_sheet("Red, 0, 1, 2, 3, 8, 36").groups
    {'1.1': Group(n=1, name='Red', counts=(0, 1, 2, 3, 8, 36))}
    """
    reading = Reading(read_rows(text), answers or {})
    all_series: list[Series] = []
    for table in find_tables(reading.rows):
        all_series += _read_table(reading, table)
        if len(all_series) > _MAX_SERIES:
            raise Refused("too_many_groups", limit=MAX_GROUPS)
    exclude_non_groups(reading, all_series)
    for series in all_series:
        if series.excluded_as:
            _mark_excluded(reading, series, series.excluded_as)
        else:
            _add_group(reading, series)
    _warn_of_stray_numbers(reading)
    return reading


def _read_table(reading: Reading, table: Table) -> list[Series]:
    for row in table.rows_above:
        is_title = row is table.title or row.line < table.heading.line
        reading.mark(row.cells, Mark.TITLE if is_title else Mark.HEADING)
    if not table.body:
        return []
    if kind_columns := find_kind_columns(table):
        return read_kind_rows(reading, table, kind_columns)
    return read_group_rows(reading, table)


def _mark_excluded(reading: Reading, series: Series, mark: Mark) -> None:
    reading.mark([entry.cell for entry in series.entries], mark)
    if mark is Mark.NO_COUNTS and series.bad_entries:
        reading.warn("words", place=series.place)


def _add_group(reading: Reading, series: Series) -> None:
    if max(series.counts) > MAX_COUNT:
        raise Refused("big_count", limit=MAX_COUNT)
    for entry in series.entries:
        reading.mark([entry.cell], entry.kind)
    for entry in series.bad_entries:
        reading.mark([entry.cell], Mark.BAD)
        reading.warn(
            "bad_cell", place=series.place, kind=entry.kind, cell=quoted(entry.text), limit=MAX_COUNT
        )
    _check_total(reading, series)
    key = f"{series.first_cell.line}.{series.first_cell.column}"
    reading.groups[key] = Group(len(reading.groups) + 1, _shortened_name(series.name), series.counts)


def _check_total(reading: Reading, series: Series) -> None:
    """Warn if the sheet gives a total for the series, and its counts add up to something else."""
    cell = series.total_cell
    if not (cell and cell.is_number):
        return
    if reading.mark_of(cell) not in (Mark.BEYOND, Mark.TOTAL, Mark.STRAY):
        return  # the cell has another use
    reading.mark([cell], Mark.TOTAL)
    if read_count(cell.text) != series.deals and not series.bad_entries:
        reading.warn("total", place=series.place, deals=series.deals, total=quoted(cell.text))


def _shortened_name(text: str) -> str:
    name = tidy_name(text[: 2 * MAX_NAME])
    return name if len(name) <= MAX_NAME else name[: MAX_NAME - 1] + "…"


def _warn_of_stray_numbers(reading: Reading) -> None:
    for row in reading.rows:
        if any(reading.mark_of(cell) is Mark.STRAY for cell in row.numbers):
            reading.warn("stray", place=describe_line(row.line, row.text))
