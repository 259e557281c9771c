"""Who is at this tab's keyboard.

The tab's own record names a pupil and a token, and counts only while the homework record names the same.
So handing on, or another pupil signing in, signs every tab out at once.
"""

import msgspec

from teenpatti_course.classroom.attempts import Attempts
from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.exchange.visit import Visit

RECORD = "homework"
TAB_RECORD = "pupil"


class _SignIn(msgspec.Struct):
    """What a tab holds once its pupil has said who they are."""

    pupil: str
    token: str


def pupil_at_keyboard(visit: Visit) -> str | None:
    """Return the name of the pupil who is signed in to this tab, if any, as the record spells it.

    The page that calls this must list `RECORD` and `TAB_RECORD` in its `reads`.
    """
    try:
        record = visit.saved.read(RECORD, Attempts.read)
    except UnreadableRecord:
        return None
    return record.pupil if record and is_signed_in(visit, record) else None


def is_signed_in(visit: Visit, record: Attempts) -> bool:
    """Return whether this tab has the pupil and the token that the homework record names."""
    try:
        tab_record = read_record(visit.saved.text(TAB_RECORD) or "", _SignIn)
    except UnreadableRecord:
        return False
    return bool(record.token) and tab_record == _SignIn(record.pupil, record.token)


def sign_in(visit: Visit, record: Attempts) -> None:
    visit.saved.replace(TAB_RECORD, msgspec.to_builtins(_SignIn(record.pupil, record.token)))


def sign_out(visit: Visit) -> None:
    if visit.saved.text(TAB_RECORD):
        visit.saved.remove(TAB_RECORD)
