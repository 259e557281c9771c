"""What the browser sends."""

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
    saved: dict[str, str | None] = field(default_factory=dict)
    can_save: bool = True
    events: list[Event] = field(default_factory=list)

    @staticmethod
    def read(sent: Any, page: str) -> "Request | None":
        """None unless the browser has sent a well-formed request for this page."""
        try:
            request = Request(**sent | {"events": [Event(**event) for event in sent["events"]]})
        except (TypeError, KeyError):
            return None
        return request if request.page == page else None
