"""Reordering the seats. The sheet keeps each old order, since it decides a round's spare points."""

from collections.abc import Sequence

from msgspec.structs import replace

from teenpatti_course.scoring.record import MAX_SEATINGS, Refused, Seating, Sheet, in_order, last_number
from teenpatti_course.scoring.table import present_players


def move_player(sheet: Sheet, player: str, step: int) -> Sheet:
    """Swap a player with the one who sits `step` seats later, if there is one. Those who left are skipped."""
    present = present_players(sheet)
    target = present.index(player) + step
    if not 0 <= target < len(present):
        return sheet
    swap = {player: present[target], present[target]: player}
    seats = [swap.get(key, key) for key in in_order(sheet.players)]
    return _seated(_with_seating_kept(sheet), seats)


def as_seated_in(sheet: Sheet, round_number: int) -> Sheet:
    """Return the sheet with its players in the order in which they sat for the round with this `n`."""
    for seating in in_order(sheet.seatings).values():
        if round_number <= seating.n:
            later_joiners = [player for player in in_order(sheet.players) if player not in seating.players]
            return _seated(sheet, [*seating.players, *later_joiners])
    return sheet


def _with_seating_kept(sheet: Sheet) -> Sheet:
    """Return the sheet with the present order among its old ones, if a round was played in it."""
    last_round = last_number(sheet.rounds, sheet.undone_rounds)
    if last_round <= last_number(sheet.seatings):
        return sheet
    if len(sheet.seatings) >= MAX_SEATINGS:
        raise Refused("many_seatings", most=MAX_SEATINGS)
    seating = Seating(last_round, tuple(in_order(sheet.players)))
    return replace(sheet, seatings=sheet.seatings | {f"s{last_round}": seating})


def _seated(sheet: Sheet, seats: Sequence[str]) -> Sheet:
    players = {key: replace(sheet.players[key], n=seat) for seat, key in enumerate(seats, 1)}
    return replace(sheet, players=players)
