"""The pool as it is stored: groups with six counts each, and the steps that can be undone."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from teenpatti.hands.ranking import Category
from teenpatti_course.language.wording import Text
from teenpatti_course.records import read_record

KIND_COUNT = len(Category)
MAX_GROUPS = 2_000
MAX_COUNT = 100_000
MAX_NAME = 60
MAX_RECORD = 500_000  # characters
_MAX_STEPS = 30

Key = Annotated[str, Meta(max_length=40)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Counts = Annotated[tuple[Count, ...], Meta(min_length=KIND_COUNT, max_length=KIND_COUNT)]
Action = Literal["add", "rename", "count", "remove", "import", "replace", "clear"]
NO_COUNTS = (0,) * KIND_COUNT


class Refused(Exception):
    """Raised when a sheet can't be read, or the pool can't take a change. `message` says why."""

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
        """Return the pool in a stored text, or an empty one for no text. Raises `UnreadableRecord`."""
        return read_record(text, Pool, MAX_RECORD) if text else Pool(1, {})

    def text(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def deals(self) -> int:
        return sum(totals(self.groups.values()).values())

    @property
    def next_number(self) -> int:
        return 1 + max((group.n for group in self.groups.values()), default=0)

    def with_change(self, action: Action, changes: Mapping[str, Group | None], field: str = "") -> "Pool":
        """Return the pool with these groups set, or removed for None, as one step that can be undone.

        Raises `Refused` if the result doesn't fit.
        """
        before = {key: self.groups.get(key) for key in changes if self.groups.get(key) != changes[key]}
        if not before:
            return self
        steps = self.steps
        continues_last_step = field and steps and steps[-1].field == field
        if not continues_last_step:
            steps = (*steps, Step(action, before, field))[-_MAX_STEPS:]
        return replace(self, groups=self._groups_after(changes), steps=steps)._trimmed_to_fit()

    def with_last_step_undone(self) -> "Pool":
        if not self.steps:
            return self
        groups = self._groups_after(self.steps[-1].before)
        return replace(self, groups=groups, steps=self.steps[:-1])._trimmed_to_fit()

    def number_groups(self, groups: Mapping[str, Group]) -> dict[str, Group]:
        """Return the groups, numbered to keep their place in this pool or else to follow its last group."""
        numbered = {}
        for new_number, (key, group) in enumerate(groups.items(), self.next_number):
            number = self.groups[key].n if key in self.groups else new_number
            numbered[key] = replace(group, n=number)
        return numbered

    def conflicts(self, other: "Pool") -> list[Group]:
        """Return the groups of this pool that the other also has, with another name or other counts."""
        theirs = self.number_groups(other.groups)
        return [group for key, group in self.groups.items() if theirs.get(key, group) != group]

    def merged(self, other: "Pool", prefers_other: bool = False) -> "Pool":
        """Return this pool with the other's groups added. Raises `Refused` if they don't fit."""
        if not (self.groups or self.steps or self.old_sheets):
            return other
        incoming = {
            key: group for key, group in other.groups.items() if prefers_other or key not in self.groups
        }
        pool = replace(self, old_sheets=other.old_sheets | self.old_sheets)
        return pool.with_change("import", self.number_groups(incoming))._trimmed_to_fit()

    def _groups_after(self, changes: Mapping[str, Group | None]) -> dict[str, Group]:
        groups = {key: group for key, group in {**self.groups, **changes}.items() if group}
        return {key: groups[key] for key in sorted(groups, key=lambda key: groups[key].n)}

    def _trimmed_to_fit(self) -> "Pool":
        """Drop the oldest steps until the record fits. The latest stays, so that it can always be undone."""
        if len(self.groups) > MAX_GROUPS:
            raise Refused("too_many_groups", limit=MAX_GROUPS)
        if len(self.text()) <= MAX_RECORD:
            return self
        if len(self.steps) <= 1:
            raise Refused("full")
        return replace(self, steps=self.steps[len(self.steps) // 2 :])._trimmed_to_fit()


def totals(groups: Iterable[Group]) -> dict[Category, int]:
    """Return how many deals of each kind the groups have between them."""
    columns = zip(NO_COUNTS, *(group.counts for group in groups), strict=True)
    return dict(zip(Category, map(sum, columns), strict=True))
