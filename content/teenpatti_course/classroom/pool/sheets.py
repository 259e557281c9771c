"""Reading a pasted sheet of tallies. Every cell is counted or left out for a reason, and doubts are asked."""

from collections.abc import Mapping

from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.across import heading_lines, read_across
from teenpatti_course.classroom.pool.cells import Row, read_rows
from teenpatti_course.classroom.pool.down import kind_columns, read_down
from teenpatti_course.classroom.pool.judging import judge
from teenpatti_course.classroom.pool.reading import Reading, Series, line_place
from teenpatti_course.classroom.pool.record import MAX_COUNT, MAX_GROUPS, MAX_NAME, Group, Refused
from teenpatti_course.classroom.pool.unheaded import labelled
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import tidy_name
from teenpatti_course.language.wording import Text


def read_sheet(text: str, answers: Mapping[str, str] | None = None) -> Reading:
    """Return the reading of a sheet, given the answers to its questions so far. Raises Refused."""
    reading = Reading(read_rows(text), answers or {})
    found = _find_series(reading)
    if len(found) > 2 * MAX_GROUPS:
        raise Refused("too_many_groups", limit=MAX_GROUPS)
    judge(reading, found)
    for series in found:
        _take(reading, series)
    for row in reading.rows:
        if any(reading.mark_of(cell) == "stray" for cell in row.filled):
            reading.warnings.append(Text("pool.warning.stray", place=line_place(row.cells[0], row.text())))
    return reading


def _find_series(reading: Reading) -> list[Series]:
    rows = reading.rows
    texts = {cell.text for row in rows for cell in row.cells}
    kind_of = {text: kind for text in texts if (kind := words.kind_in(text))}
    kinds = {cell: kind_of[cell.text] for row in rows for cell in row.cells if cell.text in kind_of}
    headings = heading_lines(rows, kinds)
    unheaded = [row for row in rows if row.line not in headings and not labelled(row)]
    columns = kind_columns(unheaded, kinds, has_heading=bool(headings))
    listing = {row.line for row in unheaded if any(row.at(column) in kinds for column in columns)}
    down = _with_their_headings(rows, listing, headings)
    lines = {row.line for row in down}
    across = read_across(reading, [row for row in rows if row.line not in lines], headings)
    return sorted([*across, *read_down(reading, down, kinds, columns)], key=lambda series: series.table)


def _with_their_headings(rows: list[Row], listing: set[int], headings: set[int]) -> list[Row]:
    """Return the rows of tables with the kinds down them. The rest have a row for each group."""
    width = max((len(row.figures) for row in rows if row.line in listing), default=0)
    down = []
    is_under_heading = False
    for at, row in enumerate(rows):
        is_under_heading = row.line in headings or (is_under_heading and row.line not in listing)
        is_next_to_list = any(other.line in listing for other in rows[at + 1 : at + 3]) and not row.figures
        is_group = labelled(row) or len(row.figures) >= max(5, width + 2)
        if (
            listing
            and row.line not in headings
            and not is_group
            and (is_next_to_list or not is_under_heading)
        ):
            down.append(row)
    return down


def _take(reading: Reading, series: Series) -> None:
    if series.reason:
        reading.mark([entry.cell for entry in series.entries], series.reason)
        if series.reason == "no_counts" and series.bad_entries:
            reading.warnings.append(Text("pool.warning.words", place=series.place))
        return
    for entry in series.entries:
        reading.mark([entry.cell], entry.kind)
    for entry in series.bad_entries:
        reading.mark([entry.cell], "bad")
        facts = {"kind": entry.kind, "cell": quoted(entry.number), "limit": MAX_COUNT}
        reading.warnings.append(Text("pool.warning.bad_cell", place=series.place, **facts))
    name = tidy_name(series.name[: 2 * MAX_NAME])
    name = name if len(name) <= MAX_NAME else name[: MAX_NAME - 1] + "…"
    group = Group(len(reading.groups) + 1, name, tuple(series.counts.values()))
    reading.groups[f"{series.first.line}.{series.first.column}"] = group
