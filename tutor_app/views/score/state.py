"""What one browser tab knows, and how it keeps in step with the stored sheet that all tabs share."""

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
from teenpatti_course.scoring.record import MAX_ROUNDS, Refused, Sheet, read_sheet, upgraded_text
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State, this_reply
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.forms import Forms
from tutor_app.views.score.narration import describe_effect_on_counts


class BlockedEvent(NamedTuple):
    """An event that would leave someone short of points, and can be sent again with a top-up."""

    name: str
    key: str
    reasons: list[Text]


@dataclass
class Choosing:
    """A choice that takes more than one tap, in a round entered turn by turn: a raise, or a split pot."""

    moment: int  # it lapses once the round moves on from this
    with_side_show: bool = False
    winners: list[str] = field(default_factory=list)


@dataclass
class ScoreState(State):
    # The sheet as this tab last saw it. The other fields are about that sheet.
    epoch: int | None = None
    round_count: int = 0
    checksum: int = 0  # of the rounds' and counts' keys, and the drafts

    correction: Correction | None = None
    players_in_show: list[str] | None = None  # None unless the page is asking who they are
    is_draft_stale: bool = False  # it has entries that may have been meant for an earlier round
    is_replacing: bool = False  # the host has agreed to start a new sheet
    choosing: Choosing | None = None
    forms: Forms = field(default_factory=Forms)

    # What another tab changed before this request's events were made.
    missed_sheet: bool = this_reply(False)
    missed_round: bool = this_reply(False)
    missed_entry: bool = this_reply(False)

    # The moment that the page showed, if only this request's taps have moved the round on from it.
    tapped_moment: int | None = this_reply(None)

    problem: Text | None = this_reply(None)  # one that belongs to no field
    blocked_event: BlockedEvent | None = this_reply(None)
    has_saved_terms: bool = this_reply(False)
    count_doubts: list[Text] | None = this_reply(None)  # to be answered before the count is recorded
    last_move: tuple[str, int] | None = this_reply(None)  # a player, and the step by which their seat moved

    def cancel(self) -> None:
        """Abandon any new sheet, correction or show, and whatever was typed into a form."""
        self.is_replacing = False
        self.correction = None
        self.players_in_show = None
        self.choosing = None
        self.forms = Forms()


SheetHandler = Callable[Concatenate[Visit, ScoreState, Sheet, ...], Sheet | None]


def stored_sheet(visit: Visit) -> Sheet | None:
    """Return the stored sheet, or None. One that can't be read is reported and left alone."""
    try:
        return visit.saved.read("score", read_sheet)
    except Refused as refusal:
        visit.reply.notify(refusal.message, Text("score.left_alone"))
        return None


def catch_up(state: ScoreState, sheet: Sheet) -> None:
    """Note whether another tab has started a new sheet, or entered, recorded or undone a round."""
    if state.epoch != sheet.epoch:
        state.missed_sheet = state.epoch is not None
        state.is_draft_stale = False
        state.cancel()
    else:
        state.missed_round |= state.round_count != len(sheet.rounds)
        state.missed_entry |= state.checksum != _checksum(sheet)
    if state.correction and state.correction.key not in sheet.rounds | sheet.undone_rounds:
        state.correction = None
    mark_as_seen(state, sheet)


def mark_as_seen(state: ScoreState, sheet: Sheet) -> None:
    if state.round_count != len(sheet.rounds):
        state.players_in_show = None
        state.is_draft_stale = False
    state.epoch = sheet.epoch
    state.round_count = len(sheet.rounds)
    state.checksum = _checksum(sheet)


def round_in_form(visit: Visit, sheet: Sheet) -> int | None:
    """Return the current round's number if the host is finishing it in the form, and not turn by turn.

    The address holds this, so that it lasts from one tab of the sheet to another.
    """
    number = visit.address.number("form", 1, MAX_ROUNDS + 1, None)
    if number and (sheet.mode != "turns" or number != len(sheet.rounds) + 1):
        leave_form(visit)
        return None
    return number


def leave_form(visit: Visit) -> None:
    visit.address.update({"form": None})


def new_key(visit: Visit) -> str:
    """Return a key for a new entry. It comes from the event's seed, so a repeated request gets the same."""
    return f"{visit.seed % 16**8:x}"


def with_sheet(sheet_handler: SheetHandler) -> Handler[ScoreState]:
    """Make an event handler from a function that also takes the stored sheet.

    The function returns the changed sheet, which is then stored, or None for no change.
    If it raises `Refused`, the page shows the message.
    """

    @wraps(sheet_handler)
    def handler(visit: Visit, state: ScoreState, /, **values: object) -> None:
        before = stored_sheet(visit)
        if not before:
            if state.epoch is not None:  # it has been deleted since this tab saw it
                visit.reply.notify(Text("score.refused.changed"))
            return
        catch_up(state, before)
        if state.missed_sheet:
            visit.reply.notify(Text("score.other_sheet"))
            return
        try:
            if after := sheet_handler(visit, state, before, **values):
                _upgrade_stored_sheet(visit, before)
                _store_difference(visit, before, after)
                if effect := describe_effect_on_counts(before, after):
                    visit.reply.notify(*effect)
                mark_as_seen(state, after)
        except Refused as refusal:
            state.problem = refusal.message

    # Seen from outside, it takes a visit, a state and its event's values.
    inner_signature = signature(sheet_handler)
    visit, state, _sheet, *values = inner_signature.parameters.values()
    vars(handler)["__signature__"] = inner_signature.replace(parameters=[visit, state, *values])
    return handler


def _upgrade_stored_sheet(visit: Visit, sheet: Sheet) -> None:
    """Store an older sheet as the current version, since the browser drops a patch for another version."""
    if text := upgraded_text(visit.saved.text("score") or ""):
        visit.saved.replace("score", text, parsed=sheet)


def _store_difference(visit: Visit, before: Sheet, after: Sheet) -> None:
    if before.mode != after.mode:  # a patch can change only tables
        visit.saved.replace("score", msgspec.json.encode(after).decode(), parsed=after)
        return
    old = before
    new = after
    # The rounds are most of a sheet, so they are left out of the comparison unless they have changed.
    for name in ("rounds", "undone_rounds"):
        if getattr(before, name) is getattr(after, name):
            old = replace(old, **{name: {}})
            new = replace(new, **{name: {}})
    visit.saved.merge("score", old.to_record(), new.to_record(), parsed=after)


def _checksum(sheet: Sheet) -> int:
    parts = [sorted(sheet.rounds), sorted(sheet.counts), sheet.draft, sheet.count_draft]
    return crc32(msgspec.json.encode(parts, order="sorted"))
