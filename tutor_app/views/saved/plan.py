"""What opening a file would do to each of this browser's records."""

from dataclasses import dataclass
from typing import Any, Literal

from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.kind import Kind, MergingKind, Record, TooFull
from tutor_app.views.saved.kinds import CLASSROOM

Outcome = Literal[
    "new",  # this browser has no such record, or a blank one
    "adds",  # the file has more entries, and none that conflict
    "same",  # the file has nothing that this browser lacks
    "differs",  # the visitor must choose one record or the other
    "overlaps",  # the records can be merged, but the visitor must choose for the entries that conflict
    "left_out",  # the file's record can't be taken
]


@dataclass(frozen=True)
class Plan:
    """What would be done with one record of a file, given this browser's record of the same kind."""

    outcome: Outcome
    theirs: Record
    mine: Record | None = None
    reason: Text | None = None  # why the visitor is asked, or why the record is left out
    text: str | None = None  # to store, unless the visitor is asked and takes the file's

    @property
    def kind(self) -> Kind[Any]:
        return self.theirs.kind

    @property
    def needs_choice(self) -> bool:
        return self.outcome in ("differs", "overlaps")

    def text_to_store(self, takes_theirs: bool, seed: int) -> str | None:
        """Return the text to store, or None to leave this browser's record as it is.

        Raises `TooFull` if the file's entries don't fit in place of those that they conflict with.
        """
        if not (self.needs_choice and takes_theirs):
            return self.text
        if self.outcome == "overlaps" and self.mine and isinstance(self.kind, MergingKind):
            return _merged_text(self.kind, self.mine, self.theirs, prefer_theirs=True)
        return self.kind.replacement(self.theirs.text, seed)


def plan_for(visit: Visit, theirs: Record) -> Plan:
    """Return the plan for one of a file's records."""
    kind = theirs.kind
    if theirs.fault:
        return Plan("left_out", theirs, reason=Text("saved.why.unreadable_in_file"))
    mine = kind.stored(visit)
    if mine is None and kind is CLASSROOM and visit.in_classroom:
        return Plan("left_out", theirs, reason=Text("saved.why.switch"))
    if mine is None:
        return Plan("new", theirs, text=theirs.text)
    if mine.fault:
        return Plan("differs", theirs, mine)
    if kind.is_same(mine.value, theirs.value):
        return Plan("same", theirs, mine)
    if isinstance(kind, MergingKind):
        return _plan_for_merging(kind, mine, theirs)
    if mine.is_blank:
        return Plan("new", theirs, text=theirs.text)
    return Plan("differs", theirs, mine)


def _plan_for_merging(kind: MergingKind[Any], mine: Record, theirs: Record) -> Plan:
    try:
        adds, conflicts = kind.compare(mine.value, theirs.value)
        text = _merged_text(kind, mine, theirs, prefer_theirs=False) if adds else None
    except TooFull:
        return Plan("differs", theirs, mine, reason=Text("saved.why.too_full"))
    if conflicts:
        return Plan("overlaps", theirs, mine, reason=conflicts, text=text)
    if not adds:
        return Plan("same", theirs, mine)
    return Plan("new" if mine.is_blank else "adds", theirs, mine, text=text)


def _merged_text(kind: MergingKind[Any], mine: Record, theirs: Record, prefer_theirs: bool) -> str:
    text = kind.merged(mine.value, theirs.value, prefer_theirs)
    if len(text) > kind.limit:
        raise TooFull
    return text
