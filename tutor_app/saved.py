"""What the browser has stored, and the changes to ask it for."""

import json
from typing import Any


class Saved:
    def __init__(self, texts: dict[str, str | None]) -> None:
        self._texts = dict(texts)
        self.changes: list[dict[str, Any]] = []

    def text(self, name: str) -> str | None:
        return self._texts.get(name)

    def replace(self, name: str, value: Any) -> None:
        """Store a value whole."""
        text = value if isinstance(value, str) else json.dumps(value, separators=(",", ":"))
        self._texts[name] = text
        self.changes = [change for change in self.changes if change["name"] != name]
        self.changes.append({"name": name, "text": text})

    def merge(self, name: str, before: dict[str, Any], after: dict[str, Any]) -> None:
        """Send only the difference, which the browser lays over whatever another tab has stored since."""
        if patch := merge_patch(before, after):
            self.changes.append({"name": name, "patch": patch, "blank": _emptied(after)})


def merge_patch(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    """For a record of tables: the entries to set, and None for those to drop."""
    patch = {}
    for name, table in after.items():
        if isinstance(table, dict) and table != before[name]:
            changed = {key: entry for key, entry in table.items() if before[name].get(key) != entry}
            patch[name] = dict.fromkeys(before[name].keys() - table.keys()) | changed
    return patch


def _emptied(record: dict[str, Any]) -> dict[str, Any]:
    return {name: {} if isinstance(value, dict) else value for name, value in record.items()}
