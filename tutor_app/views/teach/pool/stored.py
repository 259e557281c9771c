"""Reading and writing the pool in the browser's storage."""

from collections.abc import Mapping

from teenpatti_course.classroom.pool.migration import migrate
from teenpatti_course.classroom.pool.record import Action, Group, Pool, Refused
from teenpatti_course.records import UnreadableRecord
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.pool.state import PoolState

_OLD_RECORDS = ("tallies", "overrulings")
RECORDS = ("pool", *_OLD_RECORDS)


def stored_pool(visit: Visit) -> Pool | None:
    """Return the pool, with any old tallies moved into it. Return None, and leave it alone, if unreadable."""
    try:
        pool = visit.saved.read("pool", Pool.read) or Pool.read("")
    except UnreadableRecord:
        return None
    tallies, overrulings = (visit.saved.text(name) or "" for name in _OLD_RECORDS)
    if not (tallies or overrulings):
        return pool
    migration = migrate(pool, tallies, overrulings)
    if migration.pool is not pool:
        store_pool(visit, migration.pool)
    if not migration.needs_checking:
        remove_old_records(visit)
    return migration.pool


def store_pool(visit: Visit, pool: Pool) -> None:
    visit.saved.replace("pool", pool.text(), parsed=pool)


def store_change(
    visit: Visit, state: PoolState, action: Action, changes: Mapping[str, Group | None], field_id: str = ""
) -> bool:
    """Store a change as one step that can be undone, and return whether there was room for it."""
    pool = stored_pool(visit)
    if not pool:
        return False
    try:
        store_pool(visit, pool.with_change(action, changes, field_id))
    except Refused as refusal:
        state.problem = refusal.message
        return False
    return True


def key_prefix(visit: Visit) -> str:
    """Return a start for the keys of the groups that this event adds."""
    return f"{visit.seed:x}"[-8:]


def remove_old_records(visit: Visit) -> None:
    for name in _OLD_RECORDS:
        visit.saved.remove(name)
