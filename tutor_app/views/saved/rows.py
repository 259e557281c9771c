"""The page's rows. In classroom mode, the game's records share one row and go unnamed."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.handlers import seen_of
from tutor_app.views.saved.kind import Record
from tutor_app.views.saved.kinds import KINDS, OTHER, kinds_in, row_of, title_of
from tutor_app.views.saved.plan import Outcome, Step
from tutor_app.views.saved.state import Undo

T = TypeVar("T", Record, Step)
# The preview's order. A row of several records takes the first of their outcomes.
_ORDER: tuple[Outcome, ...] = ("differs", "overlaps", "new", "adds", "same", "left_out")


class HeldRow(NamedTuple):
    id: str
    title: Text
    description: list[Text]
    is_unreadable: bool
    seen: str


class FileRow(NamedTuple):
    id: str
    title: Text
    outcome: Outcome
    asks: bool
    reasons: list[Text]
    mine: list[Text]
    theirs: list[Text]


def held_rows(visit: Visit, records: Iterable[Record]) -> list[HeldRow]:
    return [
        HeldRow(
            row,
            title_of(row),
            _description(row, group),
            is_unreadable=any(record.fault for record in group),
            seen=seen_of(visit, kinds_in(visit, row)),
        )
        for row, group in _by_row(visit, records).items()
    ]


def file_rows(visit: Visit, steps: Iterable[Step]) -> list[FileRow]:
    rows = [_file_row(row, group) for row, group in _by_row(visit, steps).items()]
    return sorted(rows, key=lambda row: _ORDER.index(row.outcome))


def results(visit: Visit, undo: Undo) -> list[Text]:
    """What the last file did, as a sentence for each of added, replaced and kept."""
    sentences = []
    for result in ("added", "replaced", "kept"):
        rows = {row_of(visit, KINDS[name]): None for name, each in undo.results.items() if each == result}
        if rows:
            sentences.append(Text(f"saved.result.{result}", records=[title_of(row) for row in rows]))
    return sentences


def _file_row(row: str, steps: list[Step]) -> FileRow:
    first = min(steps, key=lambda step: _ORDER.index(step.outcome))
    reasons = [first.reason] if first.reason else []
    if row == OTHER and first.asks and any(step.text for step in steps):
        reasons.append(Text("saved.why.rest_added"))
    if row == OTHER and not first.theirs.fault and any(step.theirs.fault for step in steps):
        reasons.append(Text("saved.why.some_unreadable"))
    mine = _description(row, [step.mine for step in steps if step.mine and step.asks])
    theirs = _description(row, [step.theirs for step in steps if not step.theirs.fault])
    return FileRow(row, title_of(row), first.outcome, first.asks, reasons, mine, theirs)


def _description(row: str, records: list[Record]) -> list[Text]:
    if not records:
        return []
    if row != OTHER:
        return records[0].description
    sentences = [Text("saved.about.other", n=len(records))]
    if unreadable := sum(bool(record.fault) for record in records):
        sentences.append(Text("saved.about.other_unreadable", n=unreadable))
    return sentences


def _by_row(visit: Visit, items: Iterable[T]) -> dict[str, list[T]]:
    groups: dict[str, list[T]] = {}
    for item in items:
        groups.setdefault(row_of(visit, item.kind), []).append(item)
    return dict(sorted(groups.items(), key=lambda group: group[0] == OTHER))
