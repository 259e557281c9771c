"""The pool as it is stored: groups with six counts each, and the steps that can be undone."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from teenpatti.hands.ranking import Category
from teenpatti_course.language.wording import Text
from teenpatti_course.records import read_record

MAX_GROUPS = 2_000
MAX_COUNT = 100_000
MAX_NAME = 60
MAX_RECORD = 500_000  # characters
_MAX_STEPS = 30

Key = Annotated[str, Meta(max_length=40)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Counts = Annotated[tuple[Count, ...], Meta(min_length=len(Category), max_length=len(Category))]
Action = Literal["add", "rename", "count", "remove", "import", "replace", "clear"]
NO_COUNTS = (0,) * len(Category)


class Refused(Exception):
    """Why a sheet can't be read, or the pool can't take a change."""

    def __init__(self, cause: str, /, **facts: object) -> None:
        super().__init__(cause)
        self.message = Text(f"pool.refused.{cause}", **facts)


class Group(Struct, frozen=True, array_like=True):
    n: int  # orders the groups
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    counts: Counts = NO_COUNTS  # from trail down to high card


class Step(Struct, frozen=True):
    """A change that can be undone."""

    action: Action
    before: dict[Key, Group | None]  # only the groups that it touched, with None for a new one
    field: str = ""  # where it was typed, so that typing on in the same field is one step


class OldSheet(Struct, frozen=True):
    """Tallies that were stored as text. They are kept until the teacher has checked how they were read."""

    text: str
    answers: dict[str, str]
    added: dict[Key, Group]  # what the first reading put in the pool
    was_cleared: bool = False


class Pool(Struct, frozen=True):
    version: Literal[1]
    groups: Annotated[dict[Key, Group], Meta(max_length=MAX_GROUPS)]
    steps: Annotated[tuple[Step, ...], Meta(max_length=_MAX_STEPS)] = ()
    old_sheets: dict[Key, OldSheet] = {}

    @staticmethod
    def read(text: str) -> "Pool":
        """Return the pool in a stored text, or an empty one for no text. Raises UnreadableRecord."""
        return read_record(text, Pool, MAX_RECORD) if text else Pool(1, {})

    def text(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def deals(self) -> int:
        return sum(totals(self.groups.values()).values())

    @property
    def next_number(self) -> int:
        return 1 + max((group.n for group in self.groups.values()), default=0)

    def changed(self, action: Action, changes: Mapping[str, Group | None], field: str = "") -> "Pool":
        """Return the pool with these groups set, or removed for None, as one step. Raises Refused."""
        before = {key: self.groups.get(key) for key in changes if self.groups.get(key) != changes[key]}
        if not before:
            return self
        steps = self.steps
        if not (field and steps and steps[-1].field == field):
            steps = (*steps, Step(action, before, field))[-_MAX_STEPS:]
        return replace(self, groups=self._with(changes), steps=steps)._fitted()

    def undone(self) -> "Pool":
        if not self.steps:
            return self
        return replace(self, groups=self._with(self.steps[-1].before), steps=self.steps[:-1])._fitted()

    def numbered(self, groups: Mapping[str, Group]) -> dict[str, Group]:
        """Return the groups, numbered to keep their place in this pool or else to follow its last group."""
        places = enumerate(groups.items(), self.next_number)
        return {
            key: replace(new, n=self.groups[key].n if key in self.groups else n) for n, (key, new) in places
        }

    def conflicts(self, other: "Pool") -> list[Group]:
        """Return the groups of this pool that the other also has, with another name or other counts."""
        theirs = self.numbered(other.groups)
        return [group for key, group in self.groups.items() if theirs.get(key, group) != group]

    def merged(self, other: "Pool", prefers_other: bool = False) -> "Pool":
        """Return this pool with the other's groups added. Raises Refused."""
        if not (self.groups or self.steps or self.old_sheets):
            return other
        wanted = {
            key: group for key, group in other.groups.items() if prefers_other or key not in self.groups
        }
        both = replace(self, old_sheets=other.old_sheets | self.old_sheets)
        return both.changed("import", self.numbered(wanted))._fitted()

    def _with(self, changes: Mapping[str, Group | None]) -> dict[str, Group]:
        kept = [(key, group) for key, group in {**self.groups, **changes}.items() if group]
        return dict(sorted(kept, key=lambda item: item[1].n))

    def _fitted(self) -> "Pool":
        """Only the oldest steps give way, so that the latest change can always be undone."""
        if len(self.groups) > MAX_GROUPS:
            raise Refused("too_many_groups", limit=MAX_GROUPS)
        if len(self.text()) <= MAX_RECORD:
            return self
        if len(self.steps) <= 1:
            raise Refused("full")
        return replace(self, steps=self.steps[len(self.steps) // 2 :])._fitted()


def totals(groups: Iterable[Group]) -> dict[Category, int]:
    columns = zip(NO_COUNTS, *(group.counts for group in groups), strict=True)
    return dict(zip(Category, map(sum, columns), strict=True))
