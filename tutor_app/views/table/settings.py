"""The table's settings as they were last chosen. They fill in for any that the address doesn't name."""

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
    """The stored settings, as address parameters."""

    version: Literal[1]
    settings: dict[str, str]


def names_game(visit: Visit) -> bool:
    """Return whether the address gives any setting of the game."""
    return bool(_subset(visit.address.values, GAME))


def fill_address(visit: Visit) -> None:
    """Put into the address each stored group of settings that it doesn't mention."""
    stored = _read_stored(visit) or {}
    for group in _GROUPS:
        stored_group = _subset(stored, group)
        if stored_group and not _subset(visit.address.values, group):
            visit.address.update(stored_group)


def store(visit: Visit, group: tuple[str, ...]) -> None:
    """Store a group of settings as the address has them now, leaving out any invalid value."""
    stored = _read_stored(visit)
    if stored is None:
        return
    valid_names = tuple(name for name in group if name not in visit.address.problems)
    others = {name: value for name, value in stored.items() if name not in group}
    updated = others | _subset(visit.address.values, valid_names)
    if updated != stored:
        visit.saved.replace("table", msgspec.to_builtins(TableRecord(version=1, settings=updated)))


def storing_changes(handler: Handler[State]) -> Handler[State]:
    """Return a handler that runs `handler`, and then stores each setting that it changed."""

    @wraps(handler)
    def wrapper(visit: Visit, state: State, /, **values: object) -> None:
        before = dict(visit.address.values)
        handler(visit, state, **values)
        for setting in _SETTINGS:
            if _subset(before, setting) != _subset(visit.address.values, setting):
                store(visit, setting)

    return wrapper


def _subset(values: dict[str, str], group: tuple[str, ...]) -> dict[str, str]:
    return {name: values[name] for name in group if name in values}


def _read_stored(visit: Visit) -> dict[str, str] | None:
    """Return the stored settings, which are empty if there is no record.

    Returns None for a record that is damaged, too big or from a later release. That is reported and left
    alone.
    """
    text = visit.saved.text("table")
    if not text:
        return {}
    try:
        return read_record(text, TableRecord, MAX_RECORD).settings
    except UnreadableRecord:
        visit.reply.notify(Text("setup.unreadable"))
        return None
