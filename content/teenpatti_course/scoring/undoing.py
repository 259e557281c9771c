"""Undoing a round, a top-up or a listed variant. The sheet keeps it, so that any tab can put it back."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from teenpatti_course.scoring.record import MOST_ROUNDS, MOST_TOP_UPS, MOST_VARIANTS, Refused, Sheet
from teenpatti_course.scoring.table import list_variant, without

T = TypeVar("T")


def undo_round(sheet: Sheet, key: str) -> Sheet:
    rounds, undone = _moved(key, sheet.rounds, sheet.undone_rounds, MOST_ROUNDS, "many_undone")
    return replace(sheet, rounds=rounds, undone_rounds=undone)


def put_round_back(sheet: Sheet, key: str) -> Sheet:
    undone, rounds = _moved(key, sheet.undone_rounds, sheet.rounds, MOST_ROUNDS, "many_rounds")
    return replace(sheet, rounds=rounds, undone_rounds=undone)


def undo_top_up(sheet: Sheet, key: str) -> Sheet:
    top_ups, undone = _moved(key, sheet.top_ups, sheet.undone_top_ups, MOST_TOP_UPS, "many_undone")
    return replace(sheet, top_ups=top_ups, undone_top_ups=undone)


def put_top_up_back(sheet: Sheet, key: str) -> Sheet:
    undone, top_ups = _moved(key, sheet.undone_top_ups, sheet.top_ups, MOST_TOP_UPS, "many_top_ups")
    return replace(sheet, top_ups=top_ups, undone_top_ups=undone)


def unlist_variant(sheet: Sheet, key: str) -> Sheet:
    variants, undone = _moved(key, sheet.variants, sheet.undone_variants, MOST_VARIANTS, "many_undone")
    return replace(sheet, variants=variants, undone_variants=undone)


def relist_variant(sheet: Sheet, key: str) -> Sheet:
    if key not in sheet.undone_variants:
        return sheet
    call = sheet.undone_variants[key].call
    return list_variant(sheet, key, call.link, call.name)


def _moved(
    key: str, source: Mapping[str, T], target: Mapping[str, T], most: int, when_full: str
) -> tuple[dict[str, T], dict[str, T]]:
    """Both tables, once the entry has moved. Another tab may have moved it already."""
    if key not in source:
        return dict(source), dict(target)
    if len(target) >= most:
        raise Refused(when_full, most=most)
    return without(source, key), {**target, key: source[key]}
