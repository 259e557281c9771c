"""Bringing a paste or a file into the pool: read it, answer its questions, then add or replace."""

import base64
import binascii
from collections import Counter
from collections.abc import Mapping
from typing import Literal

from teenpatti_course.classroom.pool import migration
from teenpatti_course.classroom.pool.cells import MAX_TEXT
from teenpatti_course.classroom.pool.files import MAX_BYTES, MAX_MEGABYTES, read_file
from teenpatti_course.classroom.pool.record import Group, Pool, Refused, totals
from teenpatti_course.classroom.pool.sheets import read_sheet
from teenpatti_course.language.names import name_key
from teenpatti_course.language.wording import Text
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.pool.grid import change
from tutor_app.views.teach.pool.state import Import, PoolState
from tutor_app.views.teach.pool.stored import forget_old_records, store_pool, stored_pool

_FIRST_PARTS = {"row_part": None, "column_part": None}


def keep_paste(_visit: Visit, state: PoolState, text: str) -> None:
    """The field keeps text that is too long, so that it can be cut down."""
    is_too_long = len(text) > MAX_TEXT
    state.pasted = "" if is_too_long else text
    state.sheet_problem = Text("pool.refused.too_long", limit=MAX_TEXT) if is_too_long else None


def paste(visit: Visit, state: PoolState, text: str) -> None:
    keep_paste(visit, state, text)
    if state.pasted.strip():
        _begin(visit, state, Import({"": text}, [""]))
        state.pasted = ""
    elif not state.sheet_problem:
        state.sheet_problem = Text("pool.refused.blank")


def upload(_visit: Visit, state: PoolState, name: str, size: int, content: str) -> None:
    """The file is opened by `open_upload`, so that of several queued files only the last costs time."""
    if size > MAX_BYTES or len(content) > 2 * MAX_BYTES:
        state.sheet_problem = Text("pool.refused.too_big", limit=MAX_MEGABYTES)
    else:
        state.upload = (name, content)


def open_upload(visit: Visit, state: PoolState) -> None:
    if not state.upload:
        return
    name, content = state.upload
    try:
        sheets = read_file(name, base64.b64decode(content))
        with_counts = [title for title, text in sheets.items() if len(sheets) == 1 or _has_counts(text)]
    except (binascii.Error, ValueError):
        state.sheet_problem = Text("pool.refused.not_text")
    except Refused as why:
        state.sheet_problem = why.message
    else:
        _begin(visit, state, Import(sheets, with_counts if len(with_counts) == 1 else []))


def _has_counts(text: str) -> bool:
    reading = read_sheet(text)
    return bool(reading.groups or reading.questions)


def check_old(visit: Visit, state: PoolState, key: str) -> None:
    if (pool := stored_pool(visit)) and (old := pool.old_sheets.get(key)):
        _begin(visit, state, Import({"": old.text}, [""], dict(old.answers), old_key=key))


def _begin(visit: Visit, state: PoolState, importing: Import) -> None:
    state.importing = importing
    visit.address.update(_FIRST_PARTS)


def choose_sheets(visit: Visit, state: PoolState, names: list[str]) -> None:
    if state.importing:
        sheets = state.importing.sheets
        _begin(visit, state, Import(sheets, [name for name in sheets if name in names]))


def answer(_visit: Visit, state: PoolState, key: str, option: str) -> None:
    if state.importing:
        state.importing.answers[key] = option
        state.importing.is_ready = False


def cancel(visit: Visit, state: PoolState) -> None:
    """A paste goes back to its field."""
    if state.importing and not state.importing.old_key:
        state.pasted = state.importing.sheets.get("", state.pasted)
    _end(visit, state)


def finish(visit: Visit, state: PoolState, how: Literal["add", "add_new", "replace"]) -> None:
    importing = state.importing
    pool = stored_pool(visit)
    if not (importing and importing.is_ready and pool):
        return
    importing.is_ready = False
    reading = read_sheet(importing.text, importing.answers)
    groups = new_groups(pool, reading.groups) if how == "add_new" else reading.groups
    prefix = f"{visit.seed:x}"[-8:]
    added = pool.numbered({f"{prefix}.{place}": group for place, group in groups.items()})
    removed = dict.fromkeys(pool.groups if how == "replace" else ())
    if change(visit, state, "replace" if removed else "import", removed | added):
        state.report = Text("pool.added", n=len(added), deals=sum(totals(added.values()).values()))
        _end(visit, state)


def finish_old(visit: Visit, state: PoolState, uses_answers: bool) -> None:
    importing = state.importing
    pool = stored_pool(visit)
    if not (importing and pool and importing.old_key in pool.old_sheets):
        return
    if uses_answers and not importing.is_ready:
        return
    importing.is_ready = False
    try:
        reading = read_sheet(importing.text, importing.answers) if uses_answers else None
        store_pool(visit, migration.checked(pool, importing.old_key, reading))
    except Refused as why:
        state.problem = why.message
    else:
        forget_old_records(visit)
        _end(visit, state)


def _end(visit: Visit, state: PoolState) -> None:
    state.importing = None
    visit.address.update(_FIRST_PARTS)


def new_groups(pool: Pool, groups: Mapping[str, Group]) -> dict[str, Group]:
    """Return the groups that the pool doesn't hold already, with the same name and counts."""
    held = Counter((name_key(group.name), group.counts) for group in pool.groups.values())
    new = {}
    for key, group in groups.items():
        identity = (name_key(group.name), group.counts)
        held[identity] -= 1
        if held[identity] < 0:
            new[key] = group
    return new


HANDLERS: dict[str, Handler[PoolState]] = {
    "keep_paste": keep_paste,
    "paste": paste,
    "upload": upload,
    "check_old": check_old,
    "choose_sheets": choose_sheets,
    "answer": answer,
    "cancel_import": cancel,
    "finish_import": finish,
    "finish_old": finish_old,
}
