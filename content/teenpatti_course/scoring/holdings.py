"""Nobody pays more points than they hold. This finds where a change to the sheet would have them do so."""

from collections.abc import Iterator
from typing import NamedTuple

from teenpatti_course.scoring.record import Sheet, in_order
from teenpatti_course.scoring.totals import gains, given


class Shortfall(NamedTuple):
    round: str  # its key
    player: str
    held: int  # as that round began
    lacking: int


def new_shortfalls(before: Sheet, after: Sheet) -> dict[str, Shortfall]:
    """Return the first shortfall of each player that the change causes or deepens.

    Its `lacking` is enough to cover that player's later shortfalls too.
    """
    known = {(each.round, each.player): each.lacking for each in _shortfalls(before)}
    found: dict[str, Shortfall] = {}
    for each in _shortfalls(after):
        if each.lacking > known.get((each.round, each.player), 0):
            first = found.get(each.player, each)
            found[each.player] = first._replace(lacking=max(first.lacking, each.lacking))
    return found


def _shortfalls(sheet: Sheet) -> Iterator[Shortfall]:
    """Top-ups have no place among the rounds, so they count from the start."""
    held = {player: given(sheet, player) for player in sheet.players}
    for key, played in in_order(sheet.rounds).items():
        for player, gain in gains(played).items():
            # Bets are paid before the pot is won, and a trail's bonus after.
            needed = max(played.put[player], -gain)
            if needed > max(held[player], 0):
                yield Shortfall(key, player, held[player], needed - held[player])
            held[player] += gain
