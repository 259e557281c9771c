"""Tallies that an earlier release stored as text, with the teacher's overrulings, as groups in the pool."""

import zlib
from collections import Counter
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from teenpatti_course.classroom.pool.cells import Cell, read_rows
from teenpatti_course.classroom.pool.reading import COUNT, LEAVE, Reading
from teenpatti_course.classroom.pool.record import Group, OldSheet, Pool, Refused
from teenpatti_course.classroom.pool.sheets import read_sheet
from teenpatti_course.records import UnreadableRecord, read_record


class _Choices(Struct):
    text: str = ""
    rows: dict[str, bool] = {}  # whether it is counted, by the checksum of its cells
    columns: dict[str, str] = {}  # its use, by its heading


class _Overrulings(_Choices):
    version: Literal[1] = 1
    cleared: _Choices | None = None


def migrate(pool: Pool, tallies: str, overrulings: str) -> tuple[Pool, bool]:
    """Return the pool with the old tallies added, and whether it keeps them for the teacher to check."""
    try:
        choices = read_record(overrulings or "{}", _Overrulings)
    except UnreadableRecord:
        choices = None
    cleared = choices.cleared if choices and not tallies.strip() else None
    text = cleared.text if cleared else tallies
    key = _checksum(text)
    if key in pool.old_sheets or not text.strip():
        return pool, key in pool.old_sheets
    sheet = OldSheet(text, {}, {}, was_cleared=bool(cleared))
    try:
        sheet = replace(sheet, answers=_answers(text, cleared or choices or _Choices()))
        reading = read_sheet(text, sheet.answers)
        if not cleared:
            added = _groups(key, reading)
            pool = replace(pool.changed("import", pool.numbered(added)), steps=pool.steps)
            sheet = replace(sheet, added=added)
            if choices and added and not reading.open_questions and not reading.warnings:
                return pool, False
    except Refused:
        pass  # the check shows the text, and why it can't be read
    return replace(pool, old_sheets=pool.old_sheets | {key: sheet}), True


def checked(pool: Pool, key: str, reading: Reading | None) -> Pool:
    """Return the pool without the old text. Only groups that the answers changed are changed in it."""
    first = pool.old_sheets[key].added
    final = _groups(key, reading) if reading else first
    differing = {each: group for each, group in final.items() if first.get(each) != group}
    changes: dict[str, Group | None] = dict.fromkeys(first.keys() - final.keys()) | pool.numbered(differing)
    others = {each: sheet for each, sheet in pool.old_sheets.items() if each != key}
    return replace(pool, old_sheets=others).changed("import", changes)


def _groups(key: str, reading: Reading) -> dict[str, Group]:
    return {f"{key}.{place}": replace(group, n=0) for place, group in reading.groups.items()}


def _answers(text: str, choices: _Choices) -> dict[str, str]:
    """An overruled "row" was a line of the sheet, or a column where the kinds ran down it."""
    answers = {f"heading {key}": use for key, use in choices.columns.items()}
    lines: dict[str, list[Cell]] = {}
    for row in read_rows(text) if choices.rows else []:
        for cell in row.filled:
            lines.setdefault(f"line {cell.line}", []).append(cell)
            lines.setdefault(f"column {cell.column}", []).append(cell)
    seen = Counter[str]()
    for place, cells in lines.items():
        checksum = _checksum(", ".join(cell.text for cell in cells))
        seen[checksum] += 1
        is_counted = choices.rows.get(f"{checksum}/{seen[checksum]}")
        if is_counted is not None:
            answers[place] = COUNT if is_counted else LEAVE
    return answers


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
