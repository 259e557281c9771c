"""Counting the chips: turning what the host types into a recorded count.

A count is a fact about the table. It says what each player held at that moment, so whatever is done later to
an earlier round, top-up or the starting points leaves those holdings as they were counted.
"""

from typing import NamedTuple

from msgspec.structs import replace

from teenpatti_course.language.explain import quoted
from teenpatti_course.scoring.entering import read_points
from teenpatti_course.scoring.record import (
    MAX_AMOUNT_LENGTH,
    MAX_COUNTS,
    MAX_HELD,
    Count,
    Draft,
    Refused,
    Sheet,
    TypedCount,
    in_order,
    last_number,
    latest_key,
    next_number,
)
from teenpatti_course.scoring.rounds import has_entries
from teenpatti_course.scoring.table import without
from teenpatti_course.scoring.totals import count_difference, standings


class Tally(NamedTuple):
    """The sum of the count being entered, and what it should come to."""

    counted: int
    given: int

    @property
    def difference(self) -> int:
        return self.counted - self.given


def type_count(sheet: Sheet, player: str, text: str) -> Sheet:
    """Keep the text in a player's field, whether or not it is a number yet."""
    if not text.strip():
        return replace(sheet, count_draft=without(sheet.count_draft, player))
    typed = TypedCount(quoted(text)[:MAX_AMOUNT_LENGTH], last_number(sheet.rounds, sheet.undone_rounds))
    return replace(sheet, count_draft=sheet.count_draft | {player: typed})


def read_count(sheet: Sheet, player: str) -> int | None:
    """Return the number in a player's field. Raises `Refused` if it has none.

    Someone who has left needn't be counted, and their empty field gives None.
    """
    typed = sheet.count_draft.get(player)
    if not typed and sheet.players[player].status == "left":
        return None
    return read_points(typed.text if typed else "", sheet.players[player].name, most=MAX_HELD)


def tally(sheet: Sheet) -> Tally:
    """Add up the fields that can be read. Anyone who left uncounted adds what the sheet has for them."""
    counted = 0
    given = 0
    for player, standing in standings(sheet).items():
        given += standing.given
        try:
            held = read_count(sheet, player)
        except Refused:
            continue
        counted += standing.points if held is None else held
    return Tally(counted, given)


def outdated_counts(sheet: Sheet) -> list[str]:
    """Return the players who have been in a recorded round since their count was typed."""
    return [
        player
        for player, typed in sheet.count_draft.items()
        if any(round_.n > typed.after_round and player in round_.put for round_ in sheet.rounds.values())
    ]


def require_countable(sheet: Sheet) -> None:
    """Raise `Refused` if the sheet can't take a count now."""
    if len(sheet.counts) >= MAX_COUNTS:
        raise Refused("many_counts", most=MAX_COUNTS)
    # A round recorded after the count would move chips that the count has already seen move.
    if has_entries(sheet):
        raise Refused("round_under_way")


def record_count(sheet: Sheet, key: str) -> Sheet:
    """Return the sheet with the typed count recorded under `key`, whether or not it adds up.

    Raises `Refused` if a field can't be read.
    """
    require_countable(sheet)
    fields = {player: read_count(sheet, player) for player in sheet.players}
    held = {player: points for player, points in fields.items() if points is not None}
    if not held:
        raise Refused("nobody_counted")
    count = Count(
        n=next_number(sheet.counts, sheet.undone_counts),
        held=held,
        after_round=last_number(sheet.rounds, sheet.undone_rounds),
        after_top_up=last_number(sheet.top_ups, sheet.undone_top_ups),
    )
    # A fresh draft forgets the last round's turns, so that Undo can't reopen a round that has been counted.
    draft = Draft(sheet.draft.dealer, sheet.draft.call)
    return replace(sheet, counts=sheet.counts | {key: count}, count_draft={}, draft=draft)


def top_up_behind_surplus(sheet: Sheet) -> str | None:
    """Return the key of the first top-up since the last count, if it may be why that count had too many."""
    count_key = latest_key(sheet.counts)
    if count_key is None:
        return None
    for key, top_up in in_order(sheet.top_ups).items():
        if top_up.n > sheet.counts[count_key].after_top_up:
            return key if top_up.points * len(top_up.players) <= count_difference(sheet) else None
    return None


def backdate_top_up(sheet: Sheet, key: str) -> Sheet:
    """Return the sheet with a top-up moved to before the last count, which had already seen its chips."""
    count_key = latest_key(sheet.counts)
    if count_key is None or key != top_up_behind_surplus(sheet):
        raise Refused("changed")
    count = replace(sheet.counts[count_key], after_top_up=sheet.top_ups[key].n)
    return replace(sheet, counts=sheet.counts | {count_key: count})
