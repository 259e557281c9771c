"""Bringing a paste or a file into the pool: read it, answer its questions, then add or replace."""

import base64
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
from tutor_app.views.teach.pool.state import Import, PoolState, Upload
from tutor_app.views.teach.pool.stored import (
    key_prefix,
    remove_old_records,
    store_change,
    store_pool,
    stored_pool,
)

_RESET_PAGING = {"row_part": None, "column_part": None}


def keep_paste(_visit: Visit, state: PoolState, text: str) -> None:
    """Remember the text in the box. Text that is too long stays only in the box, where it can be cut down."""
    if len(text) > MAX_TEXT:
        state.pasted = ""
        state.sheet_problem = Text("pool.refused.too_long", limit=MAX_TEXT)
    else:
        state.pasted = text
        state.sheet_problem = None


def paste(visit: Visit, state: PoolState, text: str) -> None:
    keep_paste(visit, state, text)
    if state.pasted.strip():
        _start_preview(visit, state, Import({"": text}, chosen=[""]))
        state.pasted = ""
    elif not state.sheet_problem:
        state.sheet_problem = Text("pool.refused.blank")


def upload(_visit: Visit, state: PoolState, name: str, size: int, content: str) -> None:
    """Keep a file for `open_upload`, so that of several files in one request only the last is opened."""
    if size > MAX_BYTES or len(content) > 2 * MAX_BYTES:
        state.sheet_problem = Text("pool.refused.too_big", limit=MAX_MEGABYTES)
    else:
        state.upload = Upload(name, content)


def open_upload(visit: Visit, state: PoolState) -> None:
    """Start importing any file that this request brought. Ask which sheet, unless just one has counts."""
    if not state.upload:
        return
    try:
        sheets = read_file(state.upload.name, base64.b64decode(state.upload.content))
        with_counts = [title for title, text in sheets.items() if len(sheets) == 1 or _has_counts(text)]
    except ValueError:  # it isn't base64
        state.sheet_problem = Text("pool.refused.not_text")
    except Refused as refusal:
        state.sheet_problem = refusal.message
    else:
        _start_preview(visit, state, Import(sheets, chosen=with_counts if len(with_counts) == 1 else []))


def _has_counts(text: str) -> bool:
    reading = read_sheet(text)
    return bool(reading.groups or reading.questions)


def check_old(visit: Visit, state: PoolState, key: str) -> None:
    """Show the teacher how tallies that were stored as text have been read."""
    pool = stored_pool(visit)
    if pool and key in pool.old_sheets:
        old = pool.old_sheets[key]
        importing = Import({"": old.text}, chosen=[""], answers=dict(old.answers), old_key=key)
        _start_preview(visit, state, importing)


def _start_preview(visit: Visit, state: PoolState, importing: Import) -> None:
    state.importing = importing
    visit.address.update(_RESET_PAGING)


def choose_sheets(visit: Visit, state: PoolState, names: list[str]) -> None:
    if state.importing:
        sheets = state.importing.sheets
        _start_preview(visit, state, Import(sheets, chosen=[name for name in sheets if name in names]))


def answer(_visit: Visit, state: PoolState, key: str, option: str) -> None:
    if state.importing:
        state.importing.answers[key] = option
        state.importing.is_ready = False


def cancel(visit: Visit, state: PoolState) -> None:
    """Abandon the import. A paste goes back to its box."""
    if state.importing and not state.importing.old_key:
        state.pasted = state.importing.sheets.get("", state.pasted)
    _close_preview(visit, state)


def finish(visit: Visit, state: PoolState, how: Literal["add", "add_new", "replace"]) -> None:
    """Put the imported groups in the pool, if the page has shown them with no question open."""
    importing = state.importing
    pool = stored_pool(visit)
    if not (importing and importing.is_ready and pool):
        return
    importing.is_ready = False
    reading = read_sheet(importing.text, importing.answers)
    groups = new_groups(pool, reading.groups) if how == "add_new" else reading.groups
    prefix = key_prefix(visit)
    added = pool.number_groups({f"{prefix}.{position}": group for position, group in groups.items()})
    removed = dict.fromkeys(pool.groups if how == "replace" else ())
    if store_change(visit, state, "replace" if removed else "import", removed | added):
        state.import_report = Text("pool.added", n=len(added), deals=sum(totals(added.values()).values()))
        _close_preview(visit, state)


def finish_old(visit: Visit, state: PoolState, uses_answers: bool) -> None:
    """Delete an old sheet's text, either applying the teacher's answers or keeping the groups as they are."""
    importing = state.importing
    pool = stored_pool(visit)
    if not (importing and pool and importing.old_key in pool.old_sheets):
        return
    if uses_answers and not importing.is_ready:
        return
    importing.is_ready = False
    try:
        reading = read_sheet(importing.text, importing.answers) if uses_answers else None
        store_pool(visit, migration.finish_check(pool, importing.old_key, reading))
    except Refused as refusal:
        state.problem = refusal.message
    else:
        remove_old_records(visit)
        _close_preview(visit, state)


def _close_preview(visit: Visit, state: PoolState) -> None:
    state.importing = None
    visit.address.update(_RESET_PAGING)


def new_groups(pool: Pool, groups: Mapping[str, Group]) -> dict[str, Group]:
    """Return the groups that the pool doesn't hold already, with the same name and counts."""
    unmatched = Counter((name_key(group.name), group.counts) for group in pool.groups.values())
    new = {}
    for key, group in groups.items():
        identity = (name_key(group.name), group.counts)
        if unmatched[identity]:
            unmatched[identity] -= 1
        else:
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
