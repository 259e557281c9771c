"""What opening a file would do to each of this browser's records."""

from dataclasses import dataclass
from typing import Any, Literal

from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.kind import Kind, MergingKind, Record, TooFull
from tutor_app.views.saved.kinds import CLASSROOM

Outcome = Literal["new", "adds", "same", "differs", "overlaps", "left_out"]


@dataclass(frozen=True)
class Step:
    """One record of a file, beside this browser's."""

    outcome: Outcome
    theirs: Record
    mine: Record | None = None
    reason: Text | None = None  # for asking, or for leaving it out
    text: str | None = None  # to store, unless the visitor is asked and takes the file's

    @property
    def kind(self) -> Kind[Any]:
        return self.theirs.kind

    @property
    def asks(self) -> bool:
        return self.outcome in ("differs", "overlaps")

    def to_store(self, takes_theirs: bool, seed: int) -> str | None:
        """Raises TooFull if the file's entries don't fit in place of those that they conflict with."""
        if not (self.asks and takes_theirs):
            return self.text
        if self.outcome == "overlaps" and self.mine and isinstance(self.kind, MergingKind):
            return _merged(self.kind, self.mine, self.theirs, prefer_theirs=True)
        return self.kind.replacement(self.theirs.text, seed)


def plan(visit: Visit, theirs: Record) -> Step:
    kind = theirs.kind
    if theirs.fault:
        return Step("left_out", theirs, reason=Text("saved.why.unreadable_in_file"))
    mine = kind.stored(visit)
    if mine is None and kind is CLASSROOM and visit.in_classroom:
        return Step("left_out", theirs, reason=Text("saved.why.switch"))
    if mine is None:
        return Step("new", theirs, text=theirs.text)
    if mine.fault:
        return Step("differs", theirs, mine)
    if kind.is_same(mine.value, theirs.value):
        return Step("same", theirs, mine)
    if isinstance(kind, MergingKind):
        return _merging(kind, mine, theirs)
    return Step("new", theirs, text=theirs.text) if mine.is_blank else Step("differs", theirs, mine)


def _merging(kind: MergingKind[Any], mine: Record, theirs: Record) -> Step:
    try:
        adds, conflicts = kind.compare(mine.value, theirs.value)
        text = _merged(kind, mine, theirs, prefer_theirs=False) if adds else None
    except TooFull:
        return Step("differs", theirs, mine, reason=Text("saved.why.too_full"))
    if conflicts:
        return Step("overlaps", theirs, mine, conflicts, text)
    if not adds:
        return Step("same", theirs, mine)
    return Step("new" if mine.is_blank else "adds", theirs, mine, text=text)


def _merged(kind: MergingKind[Any], mine: Record, theirs: Record, prefer_theirs: bool) -> str:
    text = kind.merged(mine.value, theirs.value, prefer_theirs)
    if len(text) > kind.limit:
        raise TooFull
    return text
