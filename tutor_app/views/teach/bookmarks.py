"""The stored record of where each lesson was left, so that it can be resumed."""

from typing import Literal

import msgspec

from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.exchange.visit import Visit

RECORD = "slides"


class Bookmark(msgspec.Struct):
    activity: str  # the last one shown
    # For each activity shown, its slide's own query parameters as they were last.
    left: dict[str, dict[str, str]] = {}


class SlidesRecord(msgspec.Struct):
    version: Literal[1]
    classes: dict[str, Bookmark]


def read_bookmarks(visit: Visit) -> dict[str, Bookmark]:
    """Return each class's bookmark. A record that can't be read only means that there is none to resume."""
    try:
        return read_record(visit.saved.text(RECORD) or "", SlidesRecord).classes
    except UnreadableRecord:
        return {}


def set_bookmark(visit: Visit, name: str, bookmark: Bookmark) -> None:
    """Store the bookmark of the class with this name, if it has changed."""
    bookmarks = read_bookmarks(visit)
    if bookmarks.get(name) != bookmark:
        record = SlidesRecord(version=1, classes=bookmarks | {name: bookmark})
        visit.saved.replace(RECORD, msgspec.to_builtins(record))
