"""What the browser sends."""

import json
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Event:
    """One tap or entry. Its seed is the only source of chance, so a request can be answered again."""

    name: str
    seed: int = 0
    values: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Request:
    page: str
    id: str | None = None  # None for the first paint, before the browser has spoken
    query: str = ""
    origin: str = ""
    locales: list[str] = field(default_factory=list)
    memory: dict[str, Any] = field(default_factory=dict)
    showing: list[str] = field(default_factory=list)  # the unchanging parts already on screen
    saved: dict[str, str | None] = field(default_factory=dict)
    can_save: bool = True
    events: list[Event] = field(default_factory=list)

    @staticmethod
    def read(text: Any, page: str) -> "Request | None":
        """None unless the browser has sent a well-formed request for this page."""
        try:
            sent = json.loads(text)
            request = Request(**sent | {"events": [Event(**event) for event in sent["events"]]})
        except (TypeError, KeyError, ValueError):
            return None
        return request if request.page == page else None
