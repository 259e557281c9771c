"""Starting a sheet, and changing its players, top-ups and list of variants.

Each change returns a new sheet. It raises `Refused` if a name won't do or a limit is reached.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.scoring import record
from teenpatti_course.scoring.entering import read_name
from teenpatti_course.scoring.record import (
    Call,
    Draft,
    Listed,
    Player,
    Refused,
    Sheet,
    Status,
    Terms,
    TopUp,
    in_order,
    next_number,
)

T = TypeVar("T")
_DEFAULT_VARIANT_LINKS = ("", "variant=muflis", "variant=joker", "variant=ak47", "variant=999")


def new_sheet(names: Sequence[str], terms: Terms, epoch: int, earlier: Sheet | None = None) -> Sheet:
    """Return a sheet for these players. The list of variants is all that it keeps from an earlier one."""
    if not record.MIN_PLAYERS <= len(names) <= record.MAX_PLAYERS:
        raise Refused("players", given=len(names), least=record.MIN_PLAYERS, most=record.MAX_PLAYERS)
    if earlier:
        variants = earlier.variants
    else:
        variants = {f"v{n}": Listed(n, Call(link)) for n, link in enumerate(_DEFAULT_VARIANT_LINKS)}
    sheet = Sheet("teen-patti-score", record.VERSION, epoch, terms, variants=variants)
    for seat, name in enumerate(names, 1):
        sheet = join(sheet, f"p{seat}", name)
    return sheet


def active_players(sheet: Sheet) -> list[str]:
    """Return the keys of those who are dealt in, in dealing order."""
    return [key for key, player in in_order(sheet.players).items() if player.status == "playing"]


def present_players(sheet: Sheet) -> list[str]:
    """Return the keys of those who are playing or sitting out, in dealing order."""
    return [key for key, player in in_order(sheet.players).items() if player.status != "left"]


def join(sheet: Sheet, key: str, name: str) -> Sheet:
    _require_free_seat(sheet)
    if len(sheet.players) >= record.MAX_NAMES:
        raise Refused("many_names", most=record.MAX_NAMES)
    name = read_name(name, taken=[player.name for player in sheet.players.values()])
    return replace(sheet, players=sheet.players | {key: Player(next_number(sheet.players), name)})


def rename(sheet: Sheet, key: str, name: str) -> Sheet:
    name = read_name(name, taken=[player.name for player in without(sheet.players, key).values()])
    return replace(sheet, players=sheet.players | {key: replace(sheet.players[key], name=name)})


def set_status(sheet: Sheet, key: str, status: Status) -> Sheet:
    """Have a player play, sit out or leave. Nobody can drop out of a round in which they have played."""
    player = sheet.players[key]
    if player.status == "left" and status != "left":
        _require_free_seat(sheet)
    if status != "playing":
        if player.status == "playing" and _has_played_this_round(sheet, key):
            raise Refused("mid_round", name=player.name)
        sheet = replace(sheet, draft=without_player(sheet.draft, key))
    return replace(sheet, players=sheet.players | {key: replace(player, status=status)})


def without_player(draft: Draft, key: str) -> Draft:
    return replace(
        draft,
        put=without(draft.put, key),
        winners=tuple(winner for winner in draft.winners if winner != key),
        trail="" if draft.trail == key else draft.trail,
    )


def top_up(sheet: Sheet, key: str, points: int, players: Sequence[str] = ()) -> Sheet:
    """Give the points to each of these players, or else to everyone who hasn't left."""
    if len(sheet.top_ups) >= record.MAX_TOP_UPS:
        raise Refused("many_top_ups", most=record.MAX_TOP_UPS)
    number = next_number(sheet.top_ups, sheet.undone_top_ups)
    recipients = tuple(players or present_players(sheet))
    return replace(sheet, top_ups=sheet.top_ups | {key: TopUp(number, points, recipients)})


def list_variant(sheet: Sheet, key: str, link: str, name: str) -> Sheet:
    """Add a variant to the list, given its link's parameters and perhaps the family's name for it."""
    calls = [listed.call for listed in sheet.variants.values()]
    name = read_name(name, taken=[call.name for call in calls]) if name.strip() else ""
    call = Call(link, name)
    if call in calls:
        raise Refused("listed")
    if len(calls) >= record.MAX_VARIANTS:
        raise Refused("many_variants", most=record.MAX_VARIANTS)
    variants = sheet.variants | {key: Listed(next_number(sheet.variants), call)}
    still_undone = {
        other_key: listed
        for other_key, listed in sheet.undone_variants.items()
        if other_key != key and listed.call != call
    }
    return replace(sheet, variants=variants, undone_variants=still_undone)


def list_tonights_variants(sheet: Sheet, variant_ids: Sequence[str]) -> Sheet:
    """Add the variants announced for tonight to the list, skipping any that are on it or don't fit."""
    for variant_id in variant_ids:
        link = "" if variant_id == "classic" else f"variant={variant_id}"
        with suppress(Refused):
            sheet = list_variant(sheet, f"t{next_number(sheet.variants)}", link, name="")
    return sheet


def without(entries: Mapping[str, T], key: str) -> dict[str, T]:
    return {other_key: entry for other_key, entry in entries.items() if other_key != key}


def _has_played_this_round(sheet: Sheet, key: str) -> bool:
    """Return whether the draft says more of this player than that they were dealt in."""
    draft = sheet.draft
    amount = read_whole_number(draft.put.get(key, "").strip() or "0")
    has_bet = amount is None or amount > sheet.terms.boot
    has_trail = bool(sheet.terms.bonus) and key == draft.trail
    return has_bet or has_trail or key in draft.winners


def _require_free_seat(sheet: Sheet) -> None:
    if len(present_players(sheet)) >= record.MAX_PLAYERS:
        raise Refused("table_full", most=record.MAX_PLAYERS)
