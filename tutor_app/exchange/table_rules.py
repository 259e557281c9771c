"""A table's house rules with tonight's variants, and the record in which a browser stores them."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec

from teenpatti.hands.variants import VARIANTS
from teenpatti.rules import FAMILY, HouseRules
from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.exchange.address import MAX_POINTS
from tutor_app.exchange.links import TABLE_PARAMETERS, named_parameters, rule_parameters

MAX_RECORD = 2000  # characters
MAX_TITLE = 60  # characters
_Title = Annotated[str, msgspec.Meta(max_length=MAX_TITLE)]


class _Table(msgspec.Struct):
    rules: dict[str, str | Annotated[int, msgspec.Meta(le=MAX_POINTS)]]
    tonight: list[str]


class _Invitation(_Table):
    title: _Title


class _Record(_Table):
    version: Literal[1]
    from_link: bool
    title: _Title = ""
    invitation: _Invitation | None = None


@dataclass(frozen=True)
class TableRules:
    rules: HouseRules = FAMILY
    tonight: tuple[str, ...] = ()

    def parameters(self) -> dict[str, str]:
        """Return these rules as a link's parameters. Family rules with no variants need none."""
        values = rule_parameters(self.rules) | {"tonight": ",".join(self.tonight)}
        return {name: str(value) for name, value in values.items() if value}

    def named_parameters(self) -> dict[str, object]:
        """Return parameters that name a preset, and that clear whatever other rules a link would carry."""
        variants = {"tonight": ",".join(self.tonight)}
        named = named_parameters(self.rules) | variants
        return named | {name: None for name in TABLE_PARAMETERS if name not in named}


@dataclass(frozen=True)
class Invitation:
    table: TableRules
    title: str = ""  # the host's own words


@dataclass(frozen=True)
class StoredRules:
    table: TableRules = TableRules()
    from_link: bool = False  # a link brought them, and nobody has made them this browser's own
    title: str = ""  # for invitations to this table
    invitation: Invitation | None = None  # the latest that was opened or written here

    @staticmethod
    def read(text: str) -> "StoredRules":
        """Return the stored rules. Raises `UnreadableRecord` if they are damaged or too new."""
        record = read_record(text, _Record, MAX_RECORD)
        invited = record.invitation
        invitation = Invitation(_read_table(invited), invited.title) if invited else None
        return StoredRules(_read_table(record), record.from_link, record.title, invitation)

    def to_text(self) -> str:
        record = {"version": 1, **_table_fields(self.table), "from_link": self.from_link}
        if self.title:
            record["title"] = self.title
        if self.invitation:
            record["invitation"] = _table_fields(self.invitation.table) | {"title": self.invitation.title}
        return json.dumps(record, ensure_ascii=False, separators=(",", ":"))

    def is_invited_to(self, table: TableRules) -> bool:
        return self.invitation is not None and self.invitation.table == table


def _read_table(record: _Table) -> TableRules:
    try:
        rules = FAMILY.but(**record.rules)
    except (TypeError, ValueError) as why:
        raise UnreadableRecord(str(why)) from why
    if unknown := set(record.tonight) - set(VARIANTS):
        raise UnreadableRecord(f"Unknown variants: {sorted(unknown)}")
    return TableRules(rules, tuple(name for name in VARIANTS if name in record.tonight))


def _table_fields(table: TableRules) -> dict[str, Any]:
    return {"rules": rule_parameters(table.rules), "tonight": table.tonight}
