"""What the browser has stored, and the changes to ask it for."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Replacement:
    """Asks the browser to store a record whole, or to remove it if `text` is None."""

    name: str
    text: str | None


@dataclass(frozen=True)
class Patch:
    """Asks the browser to change some entries of a record of tables, and leave the others."""

    name: str
    patch: dict[str, dict[str, Any]]  # by table: the entries to set, and None for those to drop
    blank: dict[str, Any]  # the record to start from if none is stored


Change = Replacement | Patch


class Saved:
    """The stored records that came with a request, as text. `changes` goes back with the reply."""

    def __init__(self, texts: dict[str, str | None]) -> None:
        self._texts = dict(texts)
        self._parsed: dict[str, Any] = {}
        self.changes: list[Change] = []

    def text(self, name: str) -> str | None:
        return self._texts.get(name)

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        """Return a record as `parse` reads it, or None if there is none. It is parsed once a request."""
        if self._parsed.get(name) is None and (text := self.text(name)):
            self._parsed[name] = parse(text)
        parsed: T | None = self._parsed.get(name)
        return parsed

    def replace(self, name: str, value: Any, parsed: object = None) -> None:
        """Store a value whole. `parsed` saves `read` from parsing it again."""
        text = value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
        self._set(name, text, parsed)

    def remove(self, name: str) -> None:
        self._set(name, None, None)

    def _set(self, name: str, text: str | None, parsed: object) -> None:
        self._parsed[name] = parsed
        self._texts[name] = text
        self.changes = [change for change in self.changes if change.name != name]
        self.changes.append(Replacement(name, text))

    def merge(self, name: str, before: dict[str, Any], after: dict[str, Any], parsed: object) -> None:
        """Send only the difference, which the browser lays over whatever another tab has stored since."""
        self._parsed[name] = parsed
        if patch := merge_patch(before, after):
            self.changes.append(Patch(name, patch, _emptied(after)))


def merge_patch(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """Return the entries that differ between two records of tables, with None for those dropped."""
    patch = {}
    for name, table in after.items():
        if isinstance(table, dict) and table != before[name]:
            changed = {key: entry for key, entry in table.items() if before[name].get(key) != entry}
            dropped = {key: None for key in before[name] if key not in table}
            patch[name] = dropped | changed
    return patch


def _emptied(record: dict[str, Any]) -> dict[str, Any]:
    return {name: {} if isinstance(value, dict) else value for name, value in record.items()}
