"""Who is at this tab's keyboard.

The tab's own record names a pupil and a token, and counts only while the homework record names the same.
So handing on, or another pupil signing in, shuts every tab at once.
"""

import msgspec

from teenpatti_course.classroom.attempts import Attempts
from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.exchange.visit import Visit

RECORD = "homework"
TAB_RECORD = "pupil"


class Pass(msgspec.Struct):
    """What a tab holds once its pupil has said who they are."""

    pupil: str
    token: str


def pupil_at_keyboard(visit: Visit) -> str | None:
    """Returns the pupil's name as the record has it. The page must read `homework` and `pupil`."""
    try:
        record = visit.saved.read(RECORD, Attempts.read)
    except UnreadableRecord:
        return None
    return record.pupil if record and holds_pass(visit, record) else None


def holds_pass(visit: Visit, record: Attempts) -> bool:
    try:
        held = read_record(visit.saved.text(TAB_RECORD) or "", Pass)
    except UnreadableRecord:
        return False
    return bool(record.token) and held == Pass(record.pupil, record.token)


def give_pass(visit: Visit, record: Attempts) -> None:
    visit.saved.replace(TAB_RECORD, msgspec.to_builtins(Pass(record.pupil, record.token)))


def drop_pass(visit: Visit) -> None:
    if visit.saved.text(TAB_RECORD):
        visit.saved.remove(TAB_RECORD)
