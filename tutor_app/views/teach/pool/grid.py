"""The grid of counts: its rows, and the handlers that edit it.

Each event names one field of one group, so two tabs never overwrite each other's changes.
"""

from typing import NamedTuple

from msgspec.structs import replace

from teenpatti.counting.census import census
from teenpatti.counting.simulation import Simulation
from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.plans import CLASS_DEALS
from teenpatti_course.classroom.pool.record import MAX_COUNT, MAX_NAME, Group, Key, Refused
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import tidy_name
from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.language.wording import Text
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.pool.paging import PART_SIZE
from tutor_app.views.teach.pool.state import PoolState
from tutor_app.views.teach.pool.stored import key_prefix, store_change, store_pool, stored_pool

_NAME_FIELD = "name"
_FIELDS = (_NAME_FIELD, *Category)
_SAMPLE_GROUPS = 8
_MAX_INVALID_FIELDS = 150  # every count on the page
_MAX_TYPED = MAX_NAME + 1  # so that a name that is too long is still too long when cut


class Field(NamedTuple):
    name: str
    text: str
    problem: Text | None = None


class GridRow(NamedTuple):
    key: str
    label: str
    fields: list[Field]  # the name, then the six counts
    deals: int | None  # None in the empty row


def grid_row(state: PoolState, key: str, label: str, group: Group | None) -> GridRow:
    """Return the row for a group, or for None the empty row that adds one."""
    stored = group or Group(0)
    fields = [
        _shown_field(name, value, state.typed.get(f"{key}/{name}"))
        for name, value in zip(_FIELDS, [stored.name, *stored.counts], strict=True)
    ]
    return GridRow(key, label, fields, sum(group.counts) if group else None)


def _shown_field(name: str, stored: object, typed: str | None) -> Field:
    if typed is not None:
        value = _read_field(name, typed)
        if value is None:
            return Field(name, typed, _describe_problem(name, typed, stored))
        if value == stored:
            return Field(name, typed)  # as typed, so that nothing changes under the cursor
    return Field(name, str(stored or ""))


def _read_field(name: str, text: str) -> str | int | None:
    """Return the group's name or the count that was typed, or None if the field can't hold it."""
    if name == _NAME_FIELD:
        group_name = tidy_name(text)
        return group_name if len(group_name) <= MAX_NAME else None
    count = read_whole_number(text.strip() or "0")
    return count if count is not None and count <= MAX_COUNT else None


def _describe_problem(name: str, typed: str, stored: object) -> Text:
    if name == _NAME_FIELD:
        return Text("pool.long_name", limit=MAX_NAME)
    return Text("pool.bad_count", kind=Category(name), text=quoted(typed), limit=MAX_COUNT, n=stored)


def type_in(visit: Visit, state: PoolState, key: Key, field: str, text: str) -> None:
    """Set one field of a group. Typing in the empty row adds a group, as does typing in a removed one."""
    pool = stored_pool(visit)
    if not pool or field not in _FIELDS:
        return
    field_id = f"{key}/{field}"
    state.typed = _invalid_texts(state.typed) | {field_id: text[:_MAX_TYPED]}
    value = _read_field(field, state.typed[field_id])
    is_new = key not in pool.groups
    if value is None or (is_new and not text.strip()):
        return
    group = _with_value(pool.groups.get(key, Group(pool.next_number)), field, value)
    if not is_new:
        store_change(visit, state, "rename" if field == _NAME_FIELD else "count", {key: group}, field_id)
        return
    was_added = store_change(visit, state, "add", {key: group}, field_id)
    if was_added and len(pool.groups) >= PART_SIZE:
        visit.address.update({"row_part": len(pool.groups) // PART_SIZE + 1})  # where the new group is


def _invalid_texts(typed: dict[str, str]) -> dict[str, str]:
    """Return the latest of the typed texts that their fields can't hold."""
    invalid = []
    for field_id, text in typed.items():
        _, _, field = field_id.rpartition("/")
        if _read_field(field, text) is None:
            invalid.append((field_id, text))
    return dict(invalid[-_MAX_INVALID_FIELDS:])


def _with_value(group: Group, field: str, value: str | int) -> Group:
    if isinstance(value, str):
        return replace(group, name=value)
    counts = dict(zip(Category, group.counts, strict=True))
    counts[Category(field)] = value
    return replace(group, counts=tuple(counts.values()))


def remove_group(visit: Visit, state: PoolState, key: str) -> None:
    store_change(visit, state, "remove", {key: None})


def clear_pool(visit: Visit, state: PoolState) -> None:
    if pool := stored_pool(visit):
        store_change(visit, state, "clear", dict.fromkeys(pool.groups))


def undo(visit: Visit, state: PoolState) -> None:
    """Undo the last step, and forget what was typed in the groups that it changed."""
    pool = stored_pool(visit)
    if not (pool and pool.steps):
        return
    for field_id in list(state.typed):
        key, _, _ = field_id.partition("/")
        if key in pool.steps[-1].before:
            del state.typed[field_id]
    try:
        store_pool(visit, pool.with_last_step_undone())
    except Refused as refusal:
        state.problem = refusal.message


def fill_with_sample(visit: Visit, state: PoolState) -> None:
    """Fill an empty pool with the simulated deals of a class."""
    pool = stored_pool(visit)
    if not pool or pool.groups:
        return
    groups = {}
    for number in range(1, _SAMPLE_GROUPS + 1):
        counts = Simulation(census(), CLASS_DEALS // _SAMPLE_GROUPS, visit.seed + number).counts()
        name = visit.say("pool.sampled", n=number)
        groups[f"{key_prefix(visit)}.{number}"] = Group(number, name, tuple(counts.values()))
    store_change(visit, state, "import", groups)


HANDLERS: dict[str, Handler[PoolState]] = {
    "type_in": type_in,
    "remove_group": remove_group,
    "clear_pool": clear_pool,
    "undo_pool": undo,
    "sample": fill_with_sample,
}
