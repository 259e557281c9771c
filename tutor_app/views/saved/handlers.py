"""The page's state, and what each tap does: saving a copy, taking in a file, undoing that, and deleting."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple
from zlib import crc32

from teenpatti_course.language.wording import Text
from tutor_app.exchange.page import Handler
from tutor_app.exchange.reply import Download
from tutor_app.exchange.state import State, this_reply
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.copies import MAX_FILE, BadFile, compress, decompress, read_copy, write_copy
from tutor_app.views.saved.kind import Kind, Record, Texts, TooFull
from tutor_app.views.saved.kinds import KINDS, kinds_in, row_of, stored_records, title_of
from tutor_app.views.saved.plan import Plan, plan_for

Result = Literal["added", "replaced", "kept"]


@dataclass
class Undo:
    """What the last file did, and what is needed to take that back."""

    results: dict[str, Result]  # by kind
    before: str  # the compressed texts of the records that changed
    after: dict[str, str]  # by kind, the fingerprint of each as it was left


class Upload(NamedTuple):
    text: str
    size: int  # bytes


@dataclass
class SavedState(State):
    file: str = ""  # the compressed texts of the file's records, until it is confirmed or cancelled
    taken_rows: list[str] = field(default_factory=list)  # where the visitor chose the file's record
    undo: Undo | None = None
    deleting_row: str = ""  # the row that awaits "Delete?"
    upload: Upload | None = this_reply(None)  # a file that is not yet read
    copied: Literal["", "mine", "everyone"] = this_reply("")  # whose work is in this reply's copy
    report: tuple[Text, ...] = this_reply(())
    problem: tuple[Text, ...] = this_reply(())


# Saving a copy


def save_copy(visit: Visit, state: SavedState, everyone: bool = False) -> None:
    """Download a copy. A reply carries one file, so a queued tap counts only if it asks for more."""
    if state.copied == "everyone" or (state.copied == "mine" and not everyone):
        return
    state.copied = "everyone" if everyone else "mine"
    records = _records_to_copy(visit, everyone)
    if not records:
        state.report = (Text("saved.nothing_to_save"),)
        return
    name = "cards-and-chance-copy.json" if visit.in_classroom else "teen-patti-copy.json"
    visit.reply.download = Download(name, "application/json", write_copy(records, visit.in_classroom))
    state.report = (Text("saved.downloaded", name=name),)


def _records_to_copy(visit: Visit, everyone: bool) -> list[Record]:
    records = stored_records(visit)
    if everyone:
        return records
    return [share for record in records if (share := record.kind.own_share(visit, record))]


# Opening a file


def choose_file(_visit: Visit, state: SavedState, text: str, size: int) -> None:
    """Keep a file to be read when the page is shown, so that only the last of several queued is read."""
    state.upload = Upload(text, size)
    state.file = ""
    state.taken_rows = []
    state.deleting_row = ""


def read_upload(visit: Visit, state: SavedState, upload: Upload) -> list[Plan]:
    """Keep a new file's records in the state, and return their plans. For a bad file, say why instead."""
    try:
        if upload.size > MAX_FILE:
            raise BadFile("too_big")
        records = read_copy(upload.text)
    except BadFile as error:
        title = title_of(row_of(visit, error.kind)) if error.kind else None
        state.problem = (error.message(title), Text("saved.unchanged"))
        return []
    state.file = compress({record.kind.name: "" if record.fault else record.text for record in records})
    return [plan_for(visit, record) for record in records]


def plans_for_file(visit: Visit, file: str) -> list[Plan]:
    """Return a plan for each record in `SavedState.file`."""
    records = [KINDS[name].check(text or "") for name, text in decompress(file).items()]
    return [plan_for(visit, record) for record in records]


def choose_record(_visit: Visit, state: SavedState, row: str, take: bool) -> None:
    """Note whether the visitor wants the file's record for a row, or this browser's."""
    state.taken_rows = [other for other in state.taken_rows if other != row]
    if take:
        state.taken_rows.append(row)


def close_file(_visit: Visit, state: SavedState) -> None:
    state.file = ""
    state.taken_rows = []


class _Decision(NamedTuple):
    plan: Plan
    takes_theirs: bool  # the visitor was asked, and chose the file's record
    text: str | None  # to store


def confirm_file(visit: Visit, state: SavedState, seen: str) -> None:
    """Store the file's records, unless anything has changed since the preview with the fingerprint `seen`."""
    if not state.file:
        return
    if seen != preview_fingerprint(visit, state.file):
        state.problem = (Text("saved.look_again"),)
        return
    decisions = []
    for plan in plans_for_file(visit, state.file):
        row = row_of(visit, plan.kind)
        takes_theirs = plan.needs_choice and row in state.taken_rows
        try:
            text = plan.text_to_store(takes_theirs, visit.seed)
        except TooFull:
            state.problem = (Text("saved.no_room", record=title_of(row)), Text("saved.unchanged"))
            state.taken_rows.remove(row)
            return
        decisions.append(_Decision(plan, takes_theirs, text))
    close_file(visit, state)
    if any(decision.text for decision in decisions):
        state.undo = _apply(visit, decisions)
    else:
        state.report = (Text("saved.unchanged"),)


def _apply(visit: Visit, decisions: list[_Decision]) -> Undo:
    """Store what was decided, and return how to undo it."""
    before: dict[str, str | None] = {}
    after: dict[str, str] = {}
    results: dict[str, Result] = {}
    for plan, takes_theirs, text in decisions:
        kind = plan.kind
        if text:
            before |= kind.texts(visit)
            visit.saved.replace(kind.name, text)
            if plan.outcome == "differs":
                for name in kind.companions:
                    _remove(visit, name)
            after[kind.name] = records_fingerprint(visit, [kind])
            results[kind.name] = "replaced" if takes_theirs else "added"
        elif plan.needs_choice:
            results[kind.name] = "kept"
    return Undo(results, compress(before), after)


def undo_file(visit: Visit, state: SavedState) -> None:
    """Put back each record that is still as the file left it."""
    if not state.undo:
        return
    before = decompress(state.undo.before)
    changed_rows = []
    for name, fingerprint in state.undo.after.items():
        kind = KINDS[name]
        if fingerprint == records_fingerprint(visit, [kind]):
            _restore(visit, kind, before)
        else:
            changed_rows.append(row_of(visit, kind))
    titles = [title_of(row) for row in dict.fromkeys(changed_rows)]
    if not changed_rows:
        state.report = (Text("saved.undone"),)
    elif len(changed_rows) == len(state.undo.after):
        state.problem = (Text("saved.changed_since", records=titles),)
    else:
        state.problem = (Text("saved.changed_since", records=titles), Text("saved.rest_undone"))
    state.undo = None


def _restore(visit: Visit, kind: Kind[Any], before: Texts) -> None:
    # Whatever is put back goes first, so that the browser removes nothing if it has no room for that.
    for name in kind.stored_names:
        if before[name] is not None:
            visit.saved.replace(name, before[name])
    for name in kind.stored_names:
        if before[name] is None:
            _remove(visit, name)


# Deleting


def ask_to_delete(_visit: Visit, state: SavedState, row: str) -> None:
    state.deleting_row = row


def cancel_delete(_visit: Visit, state: SavedState) -> None:
    state.deleting_row = ""


def delete_row(visit: Visit, state: SavedState, row: str, seen: str) -> None:
    """Delete a row's records, unless they have changed since they were shown with the fingerprint `seen`."""
    kinds = kinds_in(visit, row)
    if row != state.deleting_row or not kinds:
        return
    if seen != records_fingerprint(visit, kinds):
        state.problem = (Text("saved.look_again"),)
        return
    for kind in kinds:
        for name in kind.stored_names:
            _remove(visit, name)
        _drop_from_undo(state, kind)
    state.deleting_row = ""
    state.report = (Text("saved.deleted", record=title_of(row)),)


def _drop_from_undo(state: SavedState, kind: Kind[Any]) -> None:
    """Forget how to undo a change to a deleted record, which must not linger in the tab's history."""
    undo = state.undo
    if undo is None:
        return
    undo.results.pop(kind.name, None)
    if undo.after.pop(kind.name, None):
        texts = decompress(undo.before)
        undo.before = compress({name: texts[name] for name in texts if name not in kind.stored_names})
    if not undo.after:
        state.undo = None


def _remove(visit: Visit, name: str) -> None:
    if visit.saved.text(name) is not None:
        visit.saved.remove(name)


# Fingerprints, which show whether another tab has changed a record since the visitor saw it


def preview_fingerprint(visit: Visit, file: str) -> str:
    """Return a string that changes whenever the file does, or any of this browser's records."""
    return f"{_checksum(file)}/{records_fingerprint(visit, KINDS.values())}"


def records_fingerprint(visit: Visit, kinds: Iterable[Kind[Any]]) -> str:
    """Return a string that changes whenever this browser's record of one of these kinds does."""
    return "-".join(_checksum(text or "") for kind in kinds for text in kind.texts(visit).values())


def _checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='replace')):x}"


HANDLERS: dict[str, Handler[SavedState]] = {
    "save": save_copy,
    "open": choose_file,
    "choose": choose_record,
    "cancel": close_file,
    "confirm": confirm_file,
    "undo": undo_file,
    "ask_to_delete": ask_to_delete,
    "keep": cancel_delete,
    "delete": delete_row,
}
