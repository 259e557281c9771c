"""Reading a pasted sheet of tallies. Every cell is counted or left out for a reason, and doubts are asked."""

from collections.abc import Mapping

from teenpatti_course.classroom.pool.across import read_across
from teenpatti_course.classroom.pool.cells import read_count, read_rows
from teenpatti_course.classroom.pool.down import kind_columns, read_down
from teenpatti_course.classroom.pool.judging import judge
from teenpatti_course.classroom.pool.reading import Reading, Series
from teenpatti_course.classroom.pool.record import MAX_COUNT, MAX_GROUPS, MAX_NAME, Group, Refused
from teenpatti_course.classroom.pool.tables import find_tables
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import tidy_name
from teenpatti_course.language.wording import Text


def read_sheet(text: str, answers: Mapping[str, str] | None = None) -> Reading:
    """Return the reading of a sheet, given the answers to its questions so far. Raises Refused."""
    reading = Reading(read_rows(text), answers or {})
    found: list[Series] = []
    for table in find_tables(reading.rows):
        for row in table.above:
            reading.mark(
                row.cells, "title" if row is table.title or row.line < table.heading.line else "heading"
            )
        if table.body:
            columns = kind_columns(table)
            found += read_down(reading, table, columns) if columns else read_across(reading, table)
        if len(found) > MAX_GROUPS + 100:  # with room for totals and the like
            raise Refused("too_many_groups", limit=MAX_GROUPS)
    judge(reading, found)
    for series in found:
        if series.reason:
            _leave_out(reading, series)
        else:
            _take(reading, series)
    for row in reading.rows:
        if any(reading.mark_of(cell) == "stray" for cell in row.figures):
            reading.warn("stray", row.cells[0], row.text)
    return reading


def _leave_out(reading: Reading, series: Series) -> None:
    reading.mark([entry.cell for entry in series.entries], series.reason)
    if series.reason == "no_counts" and series.bad_entries:
        reading.warnings.append(Text("pool.warning.words", place=series.place))


def _take(reading: Reading, series: Series) -> None:
    if max(series.numbers) > MAX_COUNT:
        raise Refused("big_count", limit=MAX_COUNT)
    for entry in series.entries:
        reading.mark([entry.cell], entry.kind)
    for entry in series.bad_entries:
        reading.mark([entry.cell], "bad")
        facts = {"kind": entry.kind, "cell": quoted(entry.number), "limit": MAX_COUNT}
        reading.warnings.append(Text("pool.warning.bad_cell", place=series.place, **facts))
    if (
        series.total
        and series.total.is_figure
        and reading.mark_of(series.total) in ("beyond", "total", "stray")
    ):
        reading.mark([series.total], "total")
        if read_count(series.total.text) != series.deals and not series.bad_entries:
            facts = {"deals": series.deals, "total": quoted(series.total.text)}
            reading.warnings.append(Text("pool.warning.total", place=series.place, **facts))
    name = tidy_name(series.name[: 2 * MAX_NAME])
    if len(name) > MAX_NAME:
        name = name[: MAX_NAME - 1] + "…"
    group = Group(len(reading.groups) + 1, name, series.numbers)
    reading.groups[f"{series.first.line}.{series.first.column}"] = group
