"""A correction to a round, merged field by field with whatever another tab has saved meanwhile."""

from typing import Any

from msgspec import Struct

from teenpatti_course.language.numbers import read_whole_number
from teenpatti_course.scoring.record import Draft, Sheet, in_order

PUT = "put/"  # with a player's key, it names the field that holds their amount


class Correction(Struct, frozen=True):
    key: str  # of the round
    original: Draft  # as this tab found it
    draft: Draft


def start_correction(sheet: Sheet, key: str) -> Correction:
    return Correction(key, stored_draft(sheet, key), stored_draft(sheet, key))


def stored_draft(sheet: Sheet, key: str) -> Draft:
    """Whoever wasn't in the round has an empty amount, so that a correction can bring them in."""
    played = sheet.rounds.get(key) or sheet.undone_rounds[key]
    put = {player: str(played.put.get(player, "")) for player in in_order(sheet.players)}
    return Draft(played.dealer, played.call, put, played.winners, played.trail)


def clashes(sheet: Sheet, correction: Correction) -> dict[str, tuple[Any, Any]]:
    """The fields that both tabs changed, and differently: this tab's value, then the stored one."""
    original = _fields(correction.original)
    stored = _fields(stored_draft(sheet, correction.key))
    return {
        name: (ours, stored[name])
        for name, ours in _changes(correction).items()
        if stored[name] not in (ours, original[name])
    }


def merged(sheet: Sheet, correction: Correction, *, keep_ours: bool) -> Correction:
    """The same changes, made to the round as it is now stored. `keep_ours` decides any clash."""
    stored = stored_draft(sheet, correction.key)
    dropped = {} if keep_ours else clashes(sheet, correction)
    changes = {name: value for name, value in _changes(correction).items() if name not in dropped}
    fields = _fields(stored) | changes
    put = {player: fields.pop(PUT + player) for player in stored.put}
    return Correction(correction.key, stored, Draft(put=put, **fields))


def _changes(correction: Correction) -> dict[str, Any]:
    original = _fields(correction.original)
    return {name: value for name, value in _fields(correction.draft).items() if value != original[name]}


def _fields(draft: Draft) -> dict[str, Any]:
    """The winners are one field, since a mixture of two tabs' winners is a split that nobody meant."""
    return {
        "dealer": draft.dealer,
        "call": draft.call,
        "winners": tuple(sorted(draft.winners)),
        "trail": draft.trail,
        **{PUT + player: _in_digits(text) for player, text in draft.put.items()},
    }


def _in_digits(text: str) -> str:
    number = read_whole_number(text)
    return text.strip() if number is None else str(number)
