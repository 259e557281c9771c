"""A correction to a round, merged field by field with whatever another tab has saved meanwhile."""

from typing import Any, NamedTuple

from msgspec import Struct

from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.scoring.record import Draft, Sheet, in_order

AMOUNT_PREFIX = "put/"  # with a player's key, it names the field that holds their amount


class Correction(Struct, frozen=True):
    key: str  # of the round
    original: Draft  # the round as this tab found it
    draft: Draft  # with this tab's changes


class Conflict(NamedTuple):
    """A field that this tab and another have changed to different values."""

    ours: Any
    theirs: Any


def start_correction(sheet: Sheet, key: str) -> Correction:
    draft = _stored_round_as_draft(sheet, key)
    return Correction(key, original=draft, draft=draft)


def find_conflicts(sheet: Sheet, correction: Correction) -> dict[str, Conflict]:
    """Return the conflicts between a correction and the round as it is now stored, by field."""
    original = _fields(correction.original)
    stored = _fields(_stored_round_as_draft(sheet, correction.key))
    return {
        name: Conflict(ours, stored[name])
        for name, ours in _changed_fields(correction).items()
        if stored[name] not in (ours, original[name])
    }


def merge(sheet: Sheet, correction: Correction, *, keep_ours: bool) -> Correction:
    """Return the same changes, made to the round as it is now stored. `keep_ours` decides any conflict."""
    stored = _stored_round_as_draft(sheet, correction.key)
    changes = _changed_fields(correction)
    if not keep_ours:
        for name in find_conflicts(sheet, correction):
            del changes[name]
    fields = _fields(stored) | changes
    amounts = {player: fields.pop(AMOUNT_PREFIX + player) for player in stored.put}
    return Correction(correction.key, original=stored, draft=Draft(put=amounts, **fields))


def _stored_round_as_draft(sheet: Sheet, key: str) -> Draft:
    round_ = sheet.rounds.get(key) or sheet.undone_rounds[key]
    # Whoever wasn't in the round has an empty amount, so that a correction can bring them in.
    amounts = {player: str(round_.put.get(player, "")) for player in in_order(sheet.players)}
    return Draft(round_.dealer, round_.call, amounts, round_.winners, round_.trail)


def _changed_fields(correction: Correction) -> dict[str, Any]:
    original = _fields(correction.original)
    return {name: value for name, value in _fields(correction.draft).items() if value != original[name]}


def _fields(draft: Draft) -> dict[str, Any]:
    """Return a draft as the fields that are merged one by one."""
    return {
        "dealer": draft.dealer,
        "call": draft.call,
        # These are one field, since a mixture of two tabs' winners is a split that nobody meant.
        "winners": tuple(sorted(draft.winners)),
        "trail": draft.trail,
        **{AMOUNT_PREFIX + player: _normalised_amount(text) for player, text in draft.put.items()},
    }


def _normalised_amount(text: str) -> str:
    number = read_whole_number(text)
    return text.strip() if number is None else str(number)
