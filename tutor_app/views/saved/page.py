"""The list of what this browser holds, or the preview of a file.

A row shows one record. In classroom mode, the game's records share one row and go unnamed.
"""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from markupsafe import Markup

from teenpatti_course.language.wording import Text
from tutor_app.controls.stored_rules import replacing_rules
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.copies import MAX_FILE
from tutor_app.views.saved.handlers import (
    HANDLERS,
    SavedState,
    Undo,
    plans_for_file,
    preview_fingerprint,
    read_upload,
    records_fingerprint,
)
from tutor_app.views.saved.kind import Record
from tutor_app.views.saved.kinds import (
    KINDS,
    LANGUAGE,
    OTHER_ROW,
    kinds_in,
    row_of,
    stored_records,
    title_of,
)
from tutor_app.views.saved.plan import Outcome, Plan

T = TypeVar("T", Record, Plan)
# The order of the preview's rows. A row of several records takes the first of their outcomes.
_OUTCOME_ORDER: tuple[Outcome, ...] = ("differs", "overlaps", "new", "adds", "same", "left_out")


class StoredRow(NamedTuple):
    id: str
    title: Text
    description: list[Text]
    is_unreadable: bool
    fingerprint: str


class FileRow(NamedTuple):
    id: str
    title: Text
    outcome: Outcome
    needs_choice: bool
    reasons: list[Text]
    mine: list[Text]  # describes this browser's record
    theirs: list[Text]  # describes the file's


def show(visit: Visit, state: SavedState) -> Markup:
    _follow_settings(visit)
    plans = []
    if state.upload:
        plans = read_upload(visit, state, state.upload)
    elif state.file:
        plans = plans_for_file(visit, state.file)
    return _show_file(visit, state, plans) if plans else _show_stored(visit, state)


def _follow_settings(visit: Visit) -> None:
    """Update the address after a change to the stored rules or language, since links carry both.

    A handler can't do this, because rules that a handler puts in the address are then stored as a new choice.
    """
    changed_records = {change.name for change in visit.saved.changes}
    settings: dict[str, str] = {}
    if "rules" in changed_records and not visit.in_classroom:
        settings |= replacing_rules(visit.stored_table)
    # A link that names some other language than the stored one keeps it.
    earlier_language = visit.request.saved.get("language")
    if "language" in changed_records and visit.address.get("lang") in ("", earlier_language):
        language = LANGUAGE.stored(visit)
        settings["lang"] = language.value if language and not language.fault else ""
    if settings:
        visit.address.update(settings)
        visit.reply.chosen |= settings


def _show_stored(visit: Visit, state: SavedState) -> Markup:
    records = stored_records(visit)
    return render(
        "saved/stored",
        visit,
        state=state,
        rows=[_stored_row(visit, row, group) for row, group in _by_row(visit, records).items()],
        left_out=[sentence for record in records for sentence in record.kind.left_out(visit, record)],
        results=_result_sentences(visit, state.undo) if state.undo else [],
        file_limit=MAX_FILE,
        can_save=visit.request.can_save,
    )


def _stored_row(visit: Visit, row: str, records: list[Record]) -> StoredRow:
    return StoredRow(
        id=row,
        title=title_of(row),
        description=_description(row, records),
        is_unreadable=any(record.fault for record in records),
        fingerprint=records_fingerprint(visit, kinds_in(visit, row)),
    )


def _result_sentences(visit: Visit, undo: Undo) -> list[Text]:
    """Return what the last file did, as a sentence each for the records added, replaced and kept."""
    sentences = []
    for result in ("added", "replaced", "kept"):
        rows = [row_of(visit, KINDS[name]) for name in undo.results if undo.results[name] == result]
        if rows:
            titles = [title_of(row) for row in dict.fromkeys(rows)]
            sentences.append(Text(f"saved.result.{result}", records=titles))
    return sentences


def _show_file(visit: Visit, state: SavedState, plans: list[Plan]) -> Markup:
    rows = [_file_row(row, group) for row, group in _by_row(visit, plans).items()]
    return render(
        "saved/file",
        visit,
        state=state,
        rows=sorted(rows, key=lambda row: _OUTCOME_ORDER.index(row.outcome)),
        has_changes=any(plan.text or plan.needs_choice for plan in plans),
        fingerprint=preview_fingerprint(visit, state.file),
        results=[],
        can_save=visit.request.can_save,
    )


def _file_row(row: str, plans: list[Plan]) -> FileRow:
    leading = min(plans, key=lambda plan: _OUTCOME_ORDER.index(plan.outcome))
    reasons = [leading.reason] if leading.reason else []
    if row == OTHER_ROW and leading.needs_choice and any(plan.text for plan in plans):
        reasons.append(Text("saved.why.rest_added"))
    if row == OTHER_ROW and not leading.theirs.fault and any(plan.theirs.fault for plan in plans):
        reasons.append(Text("saved.why.some_unreadable"))
    return FileRow(
        id=row,
        title=title_of(row),
        outcome=leading.outcome,
        needs_choice=leading.needs_choice,
        reasons=reasons,
        mine=_description(row, [plan.mine for plan in plans if plan.mine and plan.needs_choice]),
        theirs=_description(row, [plan.theirs for plan in plans if not plan.theirs.fault]),
    )


def _description(row: str, records: list[Record]) -> list[Text]:
    """Return sentences about a row's records. The shared row only counts them."""
    if not records:
        return []
    if row != OTHER_ROW:
        return records[0].description
    sentences = [Text("saved.about.other", n=len(records))]
    unreadable = [record for record in records if record.fault]
    if unreadable:
        sentences.append(Text("saved.about.other_unreadable", n=len(unreadable)))
    return sentences


def _by_row(visit: Visit, items: Iterable[T]) -> dict[str, list[T]]:
    """Return records or plans grouped by their row, with the shared row last."""
    groups: dict[str, list[T]] = {}
    for item in items:
        groups.setdefault(row_of(visit, item.kind), []).append(item)
    if OTHER_ROW in groups:
        groups[OTHER_ROW] = groups.pop(OTHER_ROW)
    return groups


_STORED_NAMES = tuple(name for kind in KINDS.values() for name in kind.stored_names)
PAGE = Page[SavedState](SavedState, show, HANDLERS, reads=_STORED_NAMES)
