"""What one tab knows, and the sheet that all tabs share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from inspect import signature
from typing import Concatenate, NamedTuple
from zlib import crc32

import msgspec
from msgspec.structs import replace

from teenpatti_course.language.wording import Text
from teenpatti_course.scoring.corrections import Correction
from teenpatti_course.scoring.record import Refused, Round, Sheet, read_sheet
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State, this_reply
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.forms import Forms


class HeldBack(NamedTuple):
    """An event that would leave someone short of points, and can be sent again with a top-up."""

    event: str
    key: str
    reasons: list[Text]


@dataclass
class ScoreState(State):
    epoch: int | None = None  # of the sheet that the rest is about
    recorded: int = 0  # how many rounds this tab last saw
    checksum: int = 0  # of the rounds' keys and the draft, as this tab last saw them
    correcting: Correction | None = None
    in_show: list[str] | None = None  # while asking who is in it
    is_overtaken: bool = False  # the draft has entries that may have been meant for an earlier round
    is_replacing: bool = False  # a new sheet has been agreed to
    forms: Forms = field(default_factory=Forms)
    # These say that the request's events were made on a page that no longer showed the truth.
    missed_sheet: bool = this_reply(False)
    missed_round: bool = this_reply(False)
    missed_entry: bool = this_reply(False)
    problem: Text | None = this_reply(None)  # one that belongs to no field
    held_back: HeldBack | None = this_reply(None)
    has_saved_terms: bool = this_reply(False)


def stored_sheet(visit: Visit) -> Sheet | None:
    """None if there is none, or if it can't be read. It is then left alone."""
    try:
        return visit.saved.read("score", read_sheet)
    except Refused as why:
        visit.reply.notify(why.message, Text("score.left_alone"))
        return None


def catch_up(state: ScoreState, sheet: Sheet) -> None:
    """Another page may have started a new sheet, or entered, recorded or undone a round."""
    if state.epoch != sheet.epoch:
        state.missed_sheet = state.epoch is not None
        state.correcting = state.in_show = None
        state.is_replacing = state.is_overtaken = False
        state.forms = Forms()
    else:
        state.missed_round |= state.recorded != len(sheet.rounds)
        state.missed_entry |= state.checksum != _checksum(sheet)
    if state.correcting and state.correcting.key not in sheet.rounds | sheet.undone_rounds:
        state.correcting = None
    note_seen(state, sheet)


def note_seen(state: ScoreState, sheet: Sheet) -> None:
    if state.recorded != len(sheet.rounds):
        state.in_show = None
        state.is_overtaken = False
    state.epoch = sheet.epoch
    state.recorded = len(sheet.rounds)
    state.checksum = _checksum(sheet)


def new_key(visit: Visit) -> str:
    return f"{visit.seed % 16**8:x}"


def on_sheet(
    change: Callable[Concatenate[Visit, ScoreState, Sheet, ...], Sheet | None],
) -> Handler[ScoreState]:
    """A handler that also takes the sheet, and returns it if changed. Only the difference is stored."""

    @wraps(change)
    def handler(visit: Visit, state: ScoreState, /, **values: object) -> None:
        if not (before := stored_sheet(visit)):
            if state.epoch is not None:  # it has been deleted since this tab saw it
                visit.reply.notify(Text("score.refused.changed"))
            return
        catch_up(state, before)
        if state.missed_sheet:
            visit.reply.notify(Text("score.other_sheet"))
            return
        try:
            if after := change(visit, state, before, **values):
                _store(visit, before, after)
                note_seen(state, after)
        except Refused as why:
            state.problem = why.message

    # Seen from outside, it takes a visit, a state and its event's values.
    whole = signature(change)
    visit, state, _sheet, *values = whole.parameters.values()
    vars(handler)["__signature__"] = whole.replace(parameters=[visit, state, *values])
    return handler


def _store(visit: Visit, before: Sheet, after: Sheet) -> None:
    """The rounds are most of a sheet, so they are left out of the comparison unless they have changed."""
    skipped: dict[str, dict[str, Round]] = {
        name: {} for name in ("rounds", "undone_rounds") if getattr(before, name) is getattr(after, name)
    }
    old = replace(before, **skipped).to_record()
    new = replace(after, **skipped).to_record()
    visit.saved.merge("score", old, new, parsed=after)


def _checksum(sheet: Sheet) -> int:
    return crc32(msgspec.json.encode([sorted(sheet.rounds), sheet.draft], order="sorted"))
