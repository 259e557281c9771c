"""The migration of the pool: tallies that an earlier release stored as text become groups.

That release kept two records. `tallies` is the pasted text, and `overrulings` holds the teacher's choices of
which rows to count and what each column means. The choices become answers, and the importer reads the text.
"""

import zlib
from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from teenpatti_course.classroom.pool.cells import read_rows
from teenpatti_course.classroom.pool.reading import (
    COUNT_IT,
    LEAVE_OUT,
    Reading,
    column_key,
    heading_key,
    line_key,
)
from teenpatti_course.classroom.pool.record import Group, OldSheet, Pool, Refused
from teenpatti_course.classroom.pool.sheets import read_sheet
from teenpatti_course.records import UnreadableRecord, read_record


class _Choices(Struct):
    text: str = ""
    rows: dict[str, bool] = {}  # whether each is counted, by the checksum of its cells
    columns: dict[str, str] = {}  # the use of each, by its heading


class _Overrulings(_Choices):
    version: Literal[1] = 1
    cleared: _Choices | None = None  # what the Clear button last took away


class Migration(NamedTuple):
    pool: Pool
    needs_checking: bool  # the pool keeps the old text until the teacher has seen how it was read


def migrate(pool: Pool, tallies: str, overrulings: str) -> Migration:
    """Add the old tallies to the pool, given the text of the two old records."""
    try:
        choices = read_record(overrulings or "{}", _Overrulings)
    except UnreadableRecord:
        choices = None
    cleared = choices.cleared if choices and not tallies.strip() else None
    text = cleared.text if cleared else tallies
    key = _checksum(text)
    if key in pool.old_sheets or not text.strip():
        return Migration(pool, needs_checking=key in pool.old_sheets)
    sheet = OldSheet(text, answers={}, added={}, was_cleared=bool(cleared))
    try:
        sheet = replace(sheet, answers=_as_answers(text, cleared or choices or _Choices()))
        reading = read_sheet(text, sheet.answers)
        if not cleared:
            added = _keyed_groups(key, reading)
            with_groups = pool.with_change("import", pool.number_groups(added))
            pool = replace(with_groups, steps=pool.steps)  # it is not a step to undo
            sheet = replace(sheet, added=added)
            if choices and added and not reading.open_questions and not reading.warnings:
                return Migration(pool, needs_checking=False)
    except Refused:
        pass  # the check shows the text, and why it can't be read
    return Migration(replace(pool, old_sheets=pool.old_sheets | {key: sheet}), needs_checking=True)


def finish_check(pool: Pool, sheet_key: str, reading: Reading | None) -> Pool:
    """Return the pool without an old sheet. Raises `Refused` if the result doesn't fit.

    `reading` is the sheet as read with the teacher's answers, or None to keep the groups as they are.
    Only groups that the answers changed are changed in the pool, so edits to the others stay.
    """
    before = pool.old_sheets[sheet_key].added
    after = _keyed_groups(sheet_key, reading) if reading else before
    changed = {key: group for key, group in after.items() if before.get(key) != group}
    removed = dict.fromkeys(before.keys() - after.keys())
    other_sheets = {key: sheet for key, sheet in pool.old_sheets.items() if key != sheet_key}
    return replace(pool, old_sheets=other_sheets).with_change("import", removed | pool.number_groups(changed))


def _keyed_groups(sheet_key: str, reading: Reading) -> dict[str, Group]:
    return {f"{sheet_key}.{position}": replace(group, n=0) for position, group in reading.groups.items()}


def _as_answers(text: str, choices: _Choices) -> dict[str, str]:
    """Return the old choices as answers. A "row" was a line, or a column where the kinds ran down one."""
    answers = {heading_key(heading): use for heading, use in choices.columns.items()}
    if not choices.rows:
        return answers
    texts_by_key = defaultdict(list)
    for row in read_rows(text):
        for cell in row.filled:
            texts_by_key[line_key(cell.line)].append(cell.text)
            texts_by_key[column_key(cell.column)].append(cell.text)
    times_seen = Counter[str]()
    for key, texts in texts_by_key.items():
        checksum = _checksum(", ".join(texts))
        times_seen[checksum] += 1
        is_counted = choices.rows.get(f"{checksum}/{times_seen[checksum]}")
        if is_counted is not None:
            answers[key] = COUNT_IT if is_counted else LEAVE_OUT
    return answers


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
