"""A table's house rules with tonight's variants, and the record in which a browser stores them."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec

from teenpatti.hands.variants import VARIANTS
from teenpatti.rules import FAMILY, HouseRules
from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.exchange.address import MAX_POINTS
from tutor_app.exchange.links import rule_parameters

MAX_RECORD = 2000  # characters


class _Record(msgspec.Struct):
    version: Literal[1]
    rules: dict[str, str | Annotated[int, msgspec.Meta(le=MAX_POINTS)]]
    tonight: list[str]
    from_link: bool


@dataclass(frozen=True)
class TableRules:
    rules: HouseRules = FAMILY
    tonight: tuple[str, ...] = ()
    from_link: bool = False  # a link brought them, and nobody has yet said whether to keep them

    @staticmethod
    def read(text: str) -> "TableRules":
        """Return the stored rules. Raises `UnreadableRecord` if they are damaged or too new."""
        record = read_record(text, _Record, MAX_RECORD)
        try:
            rules = FAMILY.but(**record.rules)
        except (TypeError, ValueError) as why:
            raise UnreadableRecord(str(why)) from why
        if unknown := set(record.tonight) - set(VARIANTS):
            raise UnreadableRecord(f"Unknown variants: {sorted(unknown)}")
        return TableRules(rules, tuple(name for name in VARIANTS if name in record.tonight), record.from_link)

    def record(self) -> dict[str, Any]:
        rules = rule_parameters(self.rules)
        return {"version": 1, "rules": rules, "tonight": self.tonight, "from_link": self.from_link}

    def parameters(self) -> dict[str, str]:
        """Return these rules as a link's parameters. Family rules with no variants need none."""
        values = rule_parameters(self.rules) | {"tonight": ",".join(self.tonight)}
        return {name: str(value) for name, value in values.items() if value}
