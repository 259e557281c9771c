"""The pool in the browser's storage."""

from teenpatti_course.classroom.pool.migration import migrate
from teenpatti_course.classroom.pool.record import Pool
from teenpatti_course.records import UnreadableRecord
from tutor_app.exchange.visit import Visit

_OLD_RECORDS = ("tallies", "overrulings")
RECORDS = ("pool", *_OLD_RECORDS)


def stored_pool(visit: Visit) -> Pool | None:
    """Return the pool, with any old tallies moved into it. None if it can't be read: it is left alone."""
    try:
        pool = visit.saved.read("pool", Pool.read) or Pool.read("")
    except UnreadableRecord:
        return None
    tallies, overrulings = (visit.saved.text(name) or "" for name in _OLD_RECORDS)
    if not (tallies or overrulings):
        return pool
    migrated, needs_checking = migrate(pool, tallies, overrulings)
    if migrated is not pool:
        store_pool(visit, migrated)
    if not needs_checking:
        forget_old_records(visit)
    return migrated


def store_pool(visit: Visit, pool: Pool) -> None:
    visit.saved.replace("pool", pool.text(), parsed=pool)


def forget_old_records(visit: Visit) -> None:
    for name in _OLD_RECORDS:
        visit.saved.remove(name)
