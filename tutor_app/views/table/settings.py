"""The table's settings as they were last chosen, which stand in for any that the address doesn't name."""

from functools import wraps
from typing import Literal

import msgspec

from teenpatti_course.language.wording import Text
from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.exchange.links import VARIANT_PARAMETERS
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit

MAX_RECORD = 4000  # characters
# Each group is taken whole, so `?seats=7` is the same game for everyone.
GAME = ("seats", "points", "rounds", *VARIANT_PARAMETERS)
_GROUPS = (GAME, ("coach",))
# A change stores only its own setting, and so leaves alone what another tab has chosen.
_SETTINGS = (("seats",), ("points",), ("rounds",), VARIANT_PARAMETERS, ("coach",))


class TableRecord(msgspec.Struct):
    version: Literal[1]
    settings: dict[str, str]


def names_game(visit: Visit) -> bool:
    return bool(_among(visit.address.values, GAME))


def recall(visit: Visit) -> None:
    stored = _stored(visit) or {}
    for group in _GROUPS:
        if not _among(visit.address.values, group) and (kept := _among(stored, group)):
            visit.address.update(kept)


def keep(visit: Visit, group: tuple[str, ...]) -> None:
    """Store a group as the address has it now, without any value that was found to be no good."""
    if (stored := _stored(visit)) is None:
        return
    usable = tuple(name for name in group if name not in visit.address.problems)
    others = {name: value for name, value in stored.items() if name not in group}
    if (chosen := others | _among(visit.address.values, usable)) != stored:
        visit.saved.replace("table", msgspec.to_builtins(TableRecord(1, chosen)))


def keeping_changes(handler: Handler[State]) -> Handler[State]:
    @wraps(handler)
    def keeping(visit: Visit, state: State, /, **values: object) -> None:
        before = dict(visit.address.values)
        handler(visit, state, **values)
        for setting in _SETTINGS:
            if _among(before, setting) != _among(visit.address.values, setting):
                keep(visit, setting)

    return keeping


def _among(values: dict[str, str], group: tuple[str, ...]) -> dict[str, str]:
    return {name: values[name] for name in group if name in values}


def _stored(visit: Visit) -> dict[str, str] | None:
    """None for a record that is damaged, too big or from a later release. It is reported and left alone."""
    if not (text := visit.saved.text("table")):
        return {}
    try:
        return read_record(text, TableRecord, MAX_RECORD).settings
    except UnreadableRecord:
        visit.reply.notify(Text("setup.unreadable"))
        return None
