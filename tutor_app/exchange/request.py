"""What the browser sends."""

import json
from dataclasses import dataclass, field
from typing import Annotated, Any

import msgspec

from teenpatti_course.records import check_depth

MAX_SIZE = 7 * 1024 * 1024  # room for every stored record, a saved copy of them, and an undo
MAX_EVENTS = 30  # the browser sends any more with its next request
_Names = Annotated[list[str], msgspec.Meta(max_length=100)]


class BadRequest(ValueError):
    """Not something that the tutor's own scripts would send."""


@dataclass(frozen=True)
class Event:
    """One tap or entry. Its seed is the only source of chance, so a request can be answered again."""

    name: str
    seed: Annotated[int, msgspec.Meta(ge=0)] = 0
    values: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Request:
    page: str
    id: str | None = None  # None for the page as served, before the browser has spoken
    query: str = ""
    origin: str = ""
    locales: _Names = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)  # the page's state, as the last reply left it
    showing: _Names = field(default_factory=list)  # the unchanging parts already on screen
    saved: dict[str, str | None] = field(default_factory=dict)
    can_save: bool = True
    events: Annotated[list[Event], msgspec.Meta(max_length=MAX_EVENTS)] = field(default_factory=list)

    def asked(self, event_name: str, value_name: str) -> str:
        """Return a value of the latest event of this name, or "" if there is none.

        This is for an event that changes no state, and only asks for something, such as a search.
        """
        for event in reversed(self.events):
            if event.name == event_name:
                return str(event.values.get(value_name, ""))
        return ""

    @staticmethod
    def read(text: str) -> "Request":
        """Return the request in some JSON, ignoring unknown fields. Raises `BadRequest` for anything else."""
        if len(text) > MAX_SIZE:
            raise BadRequest(f"A request is at most {MAX_SIZE} bytes.")
        try:
            check_depth(text)
            return msgspec.convert(json.loads(text), Request)
        except (ValueError, msgspec.ValidationError) as why:
            raise BadRequest(f"Not a request: {why}") from why
