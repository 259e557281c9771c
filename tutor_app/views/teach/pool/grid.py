"""Typing into the grid. Each event names one field of one group, so tabs never overwrite each other."""

from collections.abc import Mapping

from msgspec.structs import replace

from teenpatti.counting.census import census
from teenpatti.counting.simulation import Simulation
from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.plans import CLASS_DEALS
from teenpatti_course.classroom.pool.record import MAX_COUNT, MAX_NAME, Action, Group, Key, Refused
from teenpatti_course.language.names import tidy_name
from teenpatti_course.language.numbers import read_whole_number
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.pool.parts import AT_ONCE
from tutor_app.views.teach.pool.state import PoolState
from tutor_app.views.teach.pool.stored import store_pool, stored_pool

NAME = "name"
_SAMPLE_GROUPS = 8
_MOST_MISTYPED = 150  # every count on the page
_LONGEST_TYPED = MAX_NAME + 1


def read_field(field: str, text: str) -> str | int | None:
    """Return the name or the count that was typed, or None if the field can't hold it."""
    if field == NAME:
        name = tidy_name(text)
        return name if len(name) <= MAX_NAME else None
    count = read_whole_number(text.strip() or "0")
    return count if count is not None and count <= MAX_COUNT else None


def type_in(visit: Visit, state: PoolState, key: Key, field: str, text: str) -> None:
    """Typing in the empty row adds a group, as does typing in one that another tab has removed."""
    if not (pool := stored_pool(visit)) or field not in (NAME, *Category):
        return
    field_id = f"{key}/{field}"
    mistyped = [
        item for item in state.typed.items() if read_field(item[0].rpartition("/")[2], item[1]) is None
    ]
    state.typed = dict(mistyped[-_MOST_MISTYPED:]) | {field_id: text[:_LONGEST_TYPED]}
    value = read_field(field, state.typed[field_id])
    if value is None or not (text.strip() or key in pool.groups):
        return
    group = pool.groups.get(key, Group(pool.next_number))
    if isinstance(value, str):
        group = replace(group, name=value)
    else:
        counts = zip(Category, group.counts, strict=True)
        group = replace(group, counts=tuple(value if kind == field else count for kind, count in counts))
    if key in pool.groups:
        change(visit, state, "rename" if field == NAME else "count", {key: group}, field_id)
    elif change(visit, state, "add", {key: group}, field_id) and len(pool.groups) >= AT_ONCE:
        visit.address.update({"row_part": len(pool.groups) // AT_ONCE + 1})  # where the new group is


def remove(visit: Visit, state: PoolState, key: str) -> None:
    change(visit, state, "remove", {key: None})


def clear(visit: Visit, state: PoolState) -> None:
    if pool := stored_pool(visit):
        change(visit, state, "clear", dict.fromkeys(pool.groups))


def undo(visit: Visit, state: PoolState) -> None:
    if (pool := stored_pool(visit)) and pool.steps:
        touched = pool.steps[-1].before
        state.typed = {
            name: text for name, text in state.typed.items() if name.partition("/")[0] not in touched
        }
        try:
            store_pool(visit, pool.undone())
        except Refused as why:
            state.problem = why.message


def use_sample(visit: Visit, state: PoolState) -> None:
    if (pool := stored_pool(visit)) and not pool.groups:
        groups = {}
        for n in range(1, _SAMPLE_GROUPS + 1):
            counts = Simulation(census(), CLASS_DEALS // _SAMPLE_GROUPS, visit.seed + n).counts()
            groups[f"{visit.seed:x}"[-8:] + f".{n}"] = Group(
                n, visit.say("pool.sampled", n=n), tuple(counts.values())
            )
        change(visit, state, "import", groups)


def change(
    visit: Visit, state: PoolState, action: Action, groups: Mapping[str, Group | None], field_id: str = ""
) -> bool:
    """Store a change as one step that can be undone, and return whether there was room for it."""
    if not (pool := stored_pool(visit)):
        return False
    try:
        store_pool(visit, pool.changed(action, groups, field_id))
    except Refused as why:
        state.problem = why.message
        return False
    return True


HANDLERS: dict[str, Handler[PoolState]] = {
    "type_in": type_in,
    "remove_group": remove,
    "clear_pool": clear,
    "undo_pool": undo,
    "sample": use_sample,
}
