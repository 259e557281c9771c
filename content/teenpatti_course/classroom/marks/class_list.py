"""Reading a class list, whether typed a name to a line or copied from a spreadsheet."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from teenpatti_course.classroom.marks.book import MAX_PUPILS, BookRefusal, Pupil
from teenpatti_course.classroom.marks.list_headings import Columns, read_heading
from teenpatti_course.classroom.marks.list_lines import (
    EXACT_LINE,
    Item,
    read_line,
    read_roll,
    without_contact,
)
from teenpatti_course.classroom.marks.list_words import (
    has_letter,
    is_number,
    is_only_title,
    is_title,
    sections_in,
    words,
)
from teenpatti_course.classroom.marks.names import checked_name
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import tidy_name

MAX_TEXT = 100_000  # characters
_MAX_ROWS = 5 * MAX_PUPILS  # with titles and unused roll numbers
_SEPARATORS = "\t;|,"  # the likeliest first, since a cell may hold a comma but no tab


class ClassList(NamedTuple):
    pupils: list[Pupil]
    left_out: list[str]  # titles, totals and other lines that name no pupil


def read_class_list(text: str) -> ClassList:
    """Return the names and roll numbers in a list. Other columns are dropped.

    Raises `BookRefusal` if the list is past a limit, has several sections, or leaves unclear who is on it.

    >>> [(pupil.roll, pupil.name) for pupil in read_class_list("Class 10 A\\n1. Asha\\n2. Ravi").pupils]
    [(1, 'Asha'), (2, 'Ravi')]
    """
    if len(text) > MAX_TEXT:
        raise BookRefusal("long_list", limit=MAX_TEXT)
    rows = _rows(text)
    if len(rows) > _MAX_ROWS:
        raise BookRefusal("pupils", limit=MAX_PUPILS)
    items = list(_without_strays(list(_read_rows(rows))))
    _check_one_section(items)
    pupils = [Pupil(checked_name(item.name), item.roll) for item in items if item.name]
    if len(pupils) > MAX_PUPILS:
        raise BookRefusal("pupils", limit=MAX_PUPILS)
    return ClassList(pupils, [item.text for item in items if item.text and not item.name])


def write_class_list(pupils: list[Pupil]) -> str:
    """Return a list as text to edit, which `read_class_list` reads back as the same pupils."""
    bullet = "- " if any(pupil.roll or not _is_plain(pupil, "") for pupil in pupils) else ""
    lines = []
    for pupil in pupils:
        marker = f"{pupil.roll}. " if pupil.roll else bullet
        lines.append(marker + (pupil.name if _is_plain(pupil, marker) else f"“{pupil.name}”"))
    return "\n".join(lines)


def _is_plain(pupil: Pupil, marker: str) -> bool:
    """Return whether a pupil's line reads back with no quotation marks around the name."""
    if set(pupil.name).isdisjoint(f'{_SEPARATORS}"'):
        with suppress(BookRefusal):
            return read_class_list(marker + pupil.name).pupils == [Pupil(pupil.name, pupil.roll)]
    return False


def _rows(text: str) -> list[list[str]]:
    lines = [line for line in text.splitlines() if tidy_name(line)]
    loose = [line for line in lines if not EXACT_LINE.fullmatch(line.strip())]
    # A table has its separator on most lines. Any other is part of a name.
    is_common = (each for each in _SEPARATORS if 2 * sum(each in line for line in loose) >= len(loose))
    escaped = [f"{_as_one_cell(line) if EXACT_LINE.fullmatch(line.strip()) else line}\n" for line in lines]
    cells = csv.reader(escaped, delimiter=next(is_common, "\t"), skipinitialspace=True)
    try:
        rows = [[tidy_name(cell) for cell in row] for row in cells]
    except csv.Error as error:
        raise BookRefusal("not_a_list") from error
    rows = [row for row in rows if any(map(str.isalnum, "".join(row))) or EXACT_LINE.fullmatch(row[0])]
    if len(rows) == 1 and not any(map(is_number, rows[0])) and not read_heading(rows[0]):
        return [[cell] for cell in rows[0] if cell]  # "Asha, Ravi, Meena"
    return rows


def _as_one_cell(line: str) -> str:
    return '"' + line.replace('"', '""') + '"'


def _read_rows(rows: list[list[str]]) -> Iterator[Item]:
    """Read each row by the heading above it, if there is one."""
    headings = [[] if EXACT_LINE.fullmatch(row[0]) else read_heading(row) for row in rows]
    found = [index for index, lists in enumerate(headings) if lists]
    # A row of several headings outranks a lone one, such as the title "Students".
    start = next((index for index in found if _is_wide(rows[index])), found[0] if found else 0)
    if not found or not _heads_columns(rows[start], rows[start + 1 :]):
        yield from (_read_plain_row(row, is_under_heading=bool(found)) for row in rows)
        return
    yield from (Item(_joined(row)) for row in rows[:start])
    heading, lists = rows[start], headings[start]
    for row, new_lists in zip(rows[start + 1 :], headings[start + 1 :], strict=True):
        if row == heading or (_is_wide(row) and any(each.roll is not None for each in new_lists)):
            heading, lists = row, new_lists
        else:
            yield from _read_table_row(row, heading, lists)


def _heads_columns(heading: list[str], below: list[list[str]]) -> bool:
    """Return whether a heading tells columns apart, unlike a "Names" above the roll numbers."""
    is_above_numbers = bool(heading[0]) and any(is_number(row[0]) for row in below)
    return _is_wide(heading) or (len(heading) > 1 and not is_above_numbers)


def _is_wide(row: list[str]) -> bool:
    return sum(map(bool, row)) > 1


def _read_table_row(row: list[str], heading: list[str], lists: list[Columns]) -> list[Item]:
    last_heading = max(index for index, cell in enumerate(heading) if cell)
    if any(read_roll(cell) and has_letter(after) for cell, after in pairwise(row[last_heading + 1 :])):
        raise BookRefusal("crowded_line", line=quoted(_joined(row)))
    items = [_read_cells(dict(enumerate(row)), columns) for columns in lists]
    return items if any(item.name for item in items) else [Item(_joined(row))]


def _read_cells(cells: dict[int, str], columns: Columns) -> Item:
    name = _joined([without_contact(cells.get(index, "")) for index in columns.names])
    section = _joined([cells.get(index, "") for index in columns.sections])
    if columns.roll is None:
        return read_line(name)._replace(is_certain=True, section=section)
    return _read_numbered(name, read_roll(cells.get(columns.roll, "")))._replace(section=section)


def _read_numbered(cell: str, roll: int) -> Item:
    name = without_contact(cell)
    if not has_letter(name) or (is_only_title(name) if roll else is_title(name)):
        return Item(cell)
    return Item(cell, name, roll, is_certain=True)


def _read_plain_row(row: list[str], is_under_heading: bool) -> Item:
    line = _joined(row)
    texts = [cell for cell in row if has_letter(cell) or EXACT_LINE.fullmatch(cell)]
    roll = next(filter(None, map(read_roll, row)), 0)
    if not texts or (len(texts) > 1 and not roll and is_title(line)):
        return Item(line)
    if len(texts) == 2 and is_under_heading and not roll:
        return read_line(line)  # "Verma, Asha"
    if len(texts) > 1:
        raise BookRefusal("which_column", line=quoted(", ".join(texts)))
    if roll:
        return _read_numbered(texts[0], roll)._replace(text=line)
    return read_line(texts[0])


def _without_strays(items: list[Item]) -> Iterator[Item]:
    """In a numbered list, take a line with no number as a title if it is above, and ask about any other."""
    named = [item for item in items if item.name]
    is_numbered = 2 * sum(item.roll > 0 for item in named) >= len(named)
    has_begun = False
    for item in items:
        has_begun = has_begun or (bool(item.name) and item.is_certain)
        if item.is_certain or not item.name or not is_numbered:
            yield item
        elif has_begun:
            raise BookRefusal("no_number", line=quoted(item.name))
        else:
            yield Item(item.text)


def _check_one_section(items: list[Item]) -> None:
    """Raise `BookRefusal` if the pupils' own cells, or the titles above them, name different sections."""
    in_cells = [item.section for item in items if item.name]
    in_titles: list[str] = []
    latest: list[str] = []
    for item in items:
        if item.name:
            in_titles += latest
        else:
            latest = sections_in(item.text) or latest
    for sections in (in_cells, in_titles):
        named = [section for section in sections if section]
        # A merged cell leaves part of a section blank, so "A" is no different from "10 A".
        if other := next((each for each in named if not _parts(each) <= _parts(named[0])), None):
            raise BookRefusal("several_sections", first=quoted(named[0]), other=quoted(other))


def _parts(section: str) -> set[str]:
    return {part for word in words(section) for part in re.findall(r"\d+|\D+", word)}  # "10A" is "10-A"


def _joined(cells: list[str]) -> str:
    return " ".join(cell for cell in cells if cell)
