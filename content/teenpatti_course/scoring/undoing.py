"""Undoing a round, count, top-up or listed variant. The sheet keeps it, so that any tab can put it back."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from teenpatti_course.scoring.record import (
    MAX_COUNTS,
    MAX_ROUNDS,
    MAX_TOP_UPS,
    MAX_VARIANTS,
    Count,
    Refused,
    Sheet,
    TypedCount,
    latest_key,
)
from teenpatti_course.scoring.table import list_variant, without

T = TypeVar("T")


def undo_round(sheet: Sheet, key: str) -> Sheet:
    rounds, undone = _move_entry(key, sheet.rounds, sheet.undone_rounds, MAX_ROUNDS, "many_undone")
    return replace(sheet, rounds=rounds, undone_rounds=undone)


def put_round_back(sheet: Sheet, key: str) -> Sheet:
    undone, rounds = _move_entry(key, sheet.undone_rounds, sheet.rounds, MAX_ROUNDS, "many_rounds")
    return replace(sheet, rounds=rounds, undone_rounds=undone)


def undo_count(sheet: Sheet, key: str) -> Sheet:
    """Undo a count. The latest one's numbers go back in the fields, unless others are being typed."""
    counts, undone = _move_entry(key, sheet.counts, sheet.undone_counts, MAX_COUNTS, "many_undone")
    is_latest = key == latest_key(sheet.counts)
    typed = sheet.count_draft or (_as_typed(sheet.counts[key]) if is_latest else {})
    return replace(sheet, counts=counts, undone_counts=undone, count_draft=typed)


def put_count_back(sheet: Sheet, key: str) -> Sheet:
    undone, counts = _move_entry(key, sheet.undone_counts, sheet.counts, MAX_COUNTS, "many_counts")
    is_untouched = key in counts and sheet.count_draft == _as_typed(counts[key])
    typed = {} if is_untouched else sheet.count_draft
    return replace(sheet, counts=counts, undone_counts=undone, count_draft=typed)


def _as_typed(count: Count) -> dict[str, TypedCount]:
    return {player: TypedCount(str(held), count.after_round) for player, held in count.held.items()}


def undo_top_up(sheet: Sheet, key: str) -> Sheet:
    top_ups, undone = _move_entry(key, sheet.top_ups, sheet.undone_top_ups, MAX_TOP_UPS, "many_undone")
    return replace(sheet, top_ups=top_ups, undone_top_ups=undone)


def put_top_up_back(sheet: Sheet, key: str) -> Sheet:
    undone, top_ups = _move_entry(key, sheet.undone_top_ups, sheet.top_ups, MAX_TOP_UPS, "many_top_ups")
    return replace(sheet, top_ups=top_ups, undone_top_ups=undone)


def unlist_variant(sheet: Sheet, key: str) -> Sheet:
    variants, undone = _move_entry(key, sheet.variants, sheet.undone_variants, MAX_VARIANTS, "many_undone")
    return replace(sheet, variants=variants, undone_variants=undone)


def relist_variant(sheet: Sheet, key: str) -> Sheet:
    if key not in sheet.undone_variants:
        return sheet
    call = sheet.undone_variants[key].call
    return list_variant(sheet, key, call.link, call.name)


def _move_entry(
    key: str, source: Mapping[str, T], target: Mapping[str, T], limit: int, reason_if_full: str
) -> tuple[dict[str, T], dict[str, T]]:
    """Return the source and the target with an entry moved, unless another tab has moved it already.

    Raises `Refused` with `reason_if_full` if the target is at its limit.
    """
    if key not in source:
        return dict(source), dict(target)
    if len(target) >= limit:
        raise Refused(reason_if_full, most=limit)
    return without(source, key), {**target, key: source[key]}
