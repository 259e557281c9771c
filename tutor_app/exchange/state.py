"""State that lasts from one reply to the next. It travels as the request's `memory`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Self, TypeVar, get_type_hints

import msgspec

T = TypeVar("T")


def this_reply(default: T) -> T:
    """Mark a field of a state as forgotten once the reply has gone, such as a passing message."""
    return field(default=default, metadata={"is_transient": True})


@dataclass
class State:
    """What a page knows beyond its address and the stored records. The tab's history keeps it."""

    @classmethod
    def from_memory(cls, memory: Mapping[str, Any]) -> Self:
        """Return the state that the memory holds, or a fresh one if the memory has the wrong shape."""
        values = {name: memory[name] for name in cls._lasting_fields() if name in memory}
        try:
            return cls(**as_annotated(cls, values))
        except msgspec.ValidationError:
            return cls()

    def to_memory(self) -> dict[str, Any]:
        return {name: msgspec.to_builtins(getattr(self, name)) for name in self._lasting_fields()}

    @classmethod
    def _lasting_fields(cls) -> list[str]:
        return [each.name for each in fields(cls) if not each.metadata.get("is_transient")]


@dataclass
class CommonState(State):
    """The state of the controls that any page may have. A page's own fields need other names."""

    number_drafts: dict[str, str] = field(default_factory=dict)  # empty or invalid, so not in the address
    offers_rules: bool = False  # this is the page on which to ask about a link's rules
    has_others_rules: bool = False  # the page came with other rules than the browser's own
    is_editing_own_rules: bool = False


def as_annotated(annotated: Callable[..., object], values: Mapping[str, Any]) -> dict[str, Any]:
    """Convert the browser's plain values to the types that a class or a function declares for them.

    Raises `msgspec.ValidationError` if one doesn't fit.
    """
    types = _type_hints(annotated)
    return {name: msgspec.convert(value, types.get(name, Any)) for name, value in values.items()}


_type_hints = cache(get_type_hints)
