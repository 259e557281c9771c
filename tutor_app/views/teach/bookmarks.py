"""The stored record of where each lesson was left, so that it can be resumed."""

from typing import Literal

import msgspec

from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.exchange.visit import Visit

RECORD = "slides"


class Bookmark(msgspec.Struct):
    activity: str
    # For each activity shown, its slide's own query parameters as they were last.
    left: dict[str, dict[str, str]] = {}


class SlidesRecord(msgspec.Struct):
    version: Literal[1]
    classes: dict[str, Bookmark]


def read_bookmarks(visit: Visit) -> dict[str, Bookmark]:
    """By class. A record that can't be read only means that there is nothing to resume."""
    try:
        return read_record(visit.saved.text(RECORD) or "", SlidesRecord).classes
    except UnreadableRecord:
        return {}


def set_bookmark(visit: Visit, name: str, bookmark: Bookmark) -> None:
    bookmarks = read_bookmarks(visit)
    if bookmarks.get(name) != bookmark:
        visit.saved.replace(RECORD, msgspec.to_builtins(SlidesRecord(1, bookmarks | {name: bookmark})))
