"""Saving a copy, taking in a file, undoing that, and deleting."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from teenpatti_course.language.wording import Text
from tutor_app.exchange.page import Handler
from tutor_app.exchange.reply import Download
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.compression import compress, decompress, fingerprint
from tutor_app.views.saved.copies import MAX_FILE, BadFile, read_copy, write_copy
from tutor_app.views.saved.kind import Kind, TooFull
from tutor_app.views.saved.kinds import HOMEWORK, KINDS, held_records, kinds_in, row_of, title_of
from tutor_app.views.saved.plan import Step, plan
from tutor_app.views.saved.state import Result, SavedState, Undo


class _Change(NamedTuple):
    step: Step
    is_taken: bool  # the visitor was asked, and chose the file's
    text: str | None  # to store


def save(visit: Visit, state: SavedState, everyone: bool = False) -> None:
    """A reply carries one file, so a queued tap counts only if it asks for more."""
    if state.copied == "everyone" or (state.copied and not everyone):
        return
    state.copied = "everyone" if everyone else "mine"
    records = held_records(visit)
    if not everyone:
        shares = (HOMEWORK.own_share(visit, each) if each.kind is HOMEWORK else each for each in records)
        records = [share for share in shares if share]
    if not records:
        state.report = (Text("saved.nothing_to_save"),)
        return
    name = "cards-and-chance-copy.json" if visit.in_classroom else "teen-patti-copy.json"
    visit.reply.download = Download(name, "application/json", write_copy(records, visit.in_classroom))
    state.report = (Text("saved.downloaded", name=name),)


def choose_file(_visit: Visit, state: SavedState, text: str, size: int) -> None:
    """The file is read when the page is shown, so only the last of several in one request is read."""
    state.upload = (text, size)
    state.file = ""
    state.taken = []
    state.deleting = ""


def read_upload(visit: Visit, state: SavedState, text: str, size: int) -> list[Step]:
    try:
        if size > MAX_FILE:
            raise BadFile("too_big")
        records = read_copy(text)
    except BadFile as why:
        title = title_of(row_of(visit, why.kind)) if why.kind else None
        state.problem = (why.message(title), Text("saved.unchanged"))
        return []
    state.file = compress({record.kind.name: "" if record.fault else record.text for record in records})
    return [plan(visit, record) for record in records]


def steps_of(visit: Visit, file: str) -> list[Step]:
    return [plan(visit, KINDS[name].check(text or "")) for name, text in decompress(file).items()]


def seen_with(visit: Visit, file: str) -> str:
    """Tells one preview from another, whether the file has changed or this browser's records have."""
    return fingerprint({"file": file}) + "/" + seen_of(visit, KINDS.values())


def seen_of(visit: Visit, kinds: Iterable[Kind[Any]]) -> str:
    return "-".join(fingerprint(kind.texts(visit)) for kind in kinds)


def choose(_visit: Visit, state: SavedState, row: str, take: bool) -> None:
    state.taken = [other for other in state.taken if other != row] + ([row] if take else [])


def cancel(_visit: Visit, state: SavedState) -> None:
    state.file = ""
    state.taken = []


def confirm(visit: Visit, state: SavedState, seen: str) -> None:
    if not state.file:
        return
    if seen != seen_with(visit, state.file):
        state.problem = (Text("saved.look_again"),)
        return
    changes = []
    for step in steps_of(visit, state.file):
        is_taken = step.asks and row_of(visit, step.kind) in state.taken
        try:
            changes.append(_Change(step, is_taken, step.to_store(is_taken, visit.seed)))
        except TooFull:
            no_room = Text("saved.no_room", record=title_of(row_of(visit, step.kind)))
            state.problem = (no_room, Text("saved.unchanged"))
            state.taken.remove(step.kind.name)
            return
    cancel(visit, state)
    if any(change.text for change in changes):
        state.undo = _apply(visit, changes)
    else:
        state.report = (Text("saved.unchanged"),)


def _apply(visit: Visit, changes: list[_Change]) -> Undo:
    before: dict[str, str | None] = {}
    after: dict[str, str] = {}
    results: dict[str, Result] = {}
    for step, is_taken, text in changes:
        kind = step.kind
        if text:
            before |= kind.texts(visit)
            visit.saved.replace(kind.name, text)
            if step.outcome == "differs":
                for name in kind.companions:
                    _set(visit, name, None)
            after[kind.name] = seen_of(visit, [kind])
            results[kind.name] = "replaced" if is_taken else "added"
        elif step.asks:
            results[kind.name] = "kept"
    return Undo(results, compress(before), after)


def undo(visit: Visit, state: SavedState) -> None:
    """Puts back each record that is still as the file left it."""
    if not state.undo:
        return
    before = decompress(state.undo.before)
    changed_since = []
    for name, seen in state.undo.after.items():
        kind = KINDS[name]
        if seen != seen_of(visit, [kind]):
            changed_since.append(row_of(visit, kind))
            continue
        # Whatever is put back goes first, so that the browser removes nothing if it has no room for that.
        for stored_name in sorted(kind.texts(visit), key=lambda each: before[each] is None):
            _set(visit, stored_name, before[stored_name])
    titles = [title_of(row) for row in dict.fromkeys(changed_since)]
    if not titles:
        state.report = (Text("saved.undone"),)
    elif len(changed_since) == len(state.undo.after):
        state.problem = (Text("saved.changed_since", records=titles),)
    else:
        state.problem = (Text("saved.changed_since", records=titles), Text("saved.rest_undone"))
    state.undo = None


def ask_to_delete(_visit: Visit, state: SavedState, row: str) -> None:
    state.deleting = row


def keep(_visit: Visit, state: SavedState) -> None:
    state.deleting = ""


def delete(visit: Visit, state: SavedState, row: str, seen: str) -> None:
    kinds = kinds_in(visit, row)
    if row != state.deleting or not kinds:
        return
    if seen != seen_of(visit, kinds):
        state.problem = (Text("saved.look_again"),)
        return
    for kind in kinds:
        for name in kind.texts(visit):
            _set(visit, name, None)
        if state.undo:
            _forget(state, state.undo, kind)
    state.deleting = ""
    state.report = (Text("saved.deleted", record=title_of(row)),)


def _forget(state: SavedState, undo: Undo, kind: Kind[Any]) -> None:
    """A deleted record must not linger in the tab's history."""
    undo.results.pop(kind.name, None)
    if undo.after.pop(kind.name, None):
        gone = (kind.name, *kind.companions)
        undo.before = compress(
            {name: text for name, text in decompress(undo.before).items() if name not in gone}
        )
    if not undo.after:
        state.undo = None


def _set(visit: Visit, name: str, text: str | None) -> None:
    if text is not None:
        visit.saved.replace(name, text)
    elif visit.saved.text(name) is not None:
        visit.saved.remove(name)


HANDLERS: dict[str, Handler[SavedState]] = {
    "save": save,
    "open": choose_file,
    "choose": choose,
    "cancel": cancel,
    "confirm": confirm,
    "undo": undo,
    "ask_to_delete": ask_to_delete,
    "keep": keep,
    "delete": delete,
}
