"""Starting a sheet, and changing its players, top-ups and list of variants."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from teenpatti_course.language.numbers import read_whole_number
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
_FIRST_LIST = ("", "variant=muflis", "variant=joker", "variant=ak47", "variant=999")


def new_sheet(names: Sequence[str], terms: Terms, epoch: int, earlier: Sheet | None = None) -> Sheet:
    """The family's list of variants is all that comes from an earlier sheet."""
    if not record.FEWEST_PLAYERS <= len(names) <= record.MOST_PLAYERS:
        raise Refused("players", given=len(names), least=record.FEWEST_PLAYERS, most=record.MOST_PLAYERS)
    first_list = {f"v{n}": Listed(n, Call(link)) for n, link in enumerate(_FIRST_LIST)}
    variants = earlier.variants if earlier else first_list
    sheet = Sheet("teen-patti-score", record.VERSION, epoch, terms, variants=variants)
    for seat, name in enumerate(names, 1):
        sheet = join(sheet, f"p{seat}", name)
    return sheet


def with_tonights(sheet: Sheet, variant_ids: Sequence[str]) -> Sheet:
    """The variants announced for tonight join the list, while it has room."""
    for name in variant_ids:
        with suppress(Refused):
            key = f"t{next_number(sheet.variants)}"
            sheet = list_variant(sheet, key, "" if name == "classic" else f"variant={name}", "")
    return sheet


def playing(sheet: Sheet) -> list[str]:
    return [key for key, player in in_order(sheet.players).items() if player.status == "playing"]


def present(sheet: Sheet) -> list[str]:
    return [key for key, player in in_order(sheet.players).items() if player.status != "left"]


def join(sheet: Sheet, key: str, name: str) -> Sheet:
    _require_a_seat(sheet)
    if len(sheet.players) >= record.MOST_NAMES:
        raise Refused("many_names", most=record.MOST_NAMES)
    name = read_name(name, (player.name for player in sheet.players.values()))
    return replace(sheet, players=sheet.players | {key: Player(next_number(sheet.players), name)})


def rename(sheet: Sheet, key: str, name: str) -> Sheet:
    name = read_name(name, (player.name for player in without(sheet.players, key).values()))
    return replace(sheet, players=sheet.players | {key: replace(sheet.players[key], name=name)})


def set_status(sheet: Sheet, key: str, status: Status) -> Sheet:
    player = sheet.players[key]
    if player.status == "left" and status != "left":
        _require_a_seat(sheet)
    if status != "playing" and key in playing(sheet) and _has_played(sheet, key):
        raise Refused("mid_round", name=player.name)
    draft = sheet.draft if status == "playing" else without_player(sheet.draft, key)
    return replace(sheet, players=sheet.players | {key: replace(player, status=status)}, draft=draft)


def without_player(draft: Draft, key: str) -> Draft:
    return replace(
        draft,
        put=without(draft.put, key),
        winners=tuple(winner for winner in draft.winners if winner != key),
        trail="" if draft.trail == key else draft.trail,
    )


def top_up(sheet: Sheet, key: str, points: int, players: Sequence[str] = ()) -> Sheet:
    """The same for each of these players, or else for everyone who hasn't left."""
    if len(sheet.top_ups) >= record.MOST_TOP_UPS:
        raise Refused("many_top_ups", most=record.MOST_TOP_UPS)
    given = TopUp(next_number(sheet.top_ups, sheet.undone_top_ups), points, tuple(players or present(sheet)))
    return replace(sheet, top_ups=sheet.top_ups | {key: given})


def list_variant(sheet: Sheet, key: str, link: str, name: str) -> Sheet:
    calls = [listed.call for listed in sheet.variants.values()]
    call = Call(link, read_name(name, (call.name for call in calls)) if name.strip() else "")
    if call in calls:
        raise Refused("listed")
    if len(calls) >= record.MOST_VARIANTS:
        raise Refused("many_variants", most=record.MOST_VARIANTS)
    return replace(
        sheet,
        variants=sheet.variants | {key: Listed(next_number(sheet.variants), call)},
        undone_variants={
            other: each for other, each in sheet.undone_variants.items() if other != key and each.call != call
        },
    )


def without(table: Mapping[str, T], key: str) -> dict[str, T]:
    return {other: entry for other, entry in table.items() if other != key}


def _has_played(sheet: Sheet, key: str) -> bool:
    """Whether the round in hand says more of this player than that they were dealt in."""
    draft = sheet.draft
    put = read_whole_number(draft.put.get(key, "").strip() or "0")
    has_trail = bool(sheet.terms.bonus) and key == draft.trail
    return put is None or put > sheet.terms.boot or key in draft.winners or has_trail


def _require_a_seat(sheet: Sheet) -> None:
    if len(present(sheet)) >= record.MOST_PLAYERS:
        raise Refused("table_full", most=record.MOST_PLAYERS)
