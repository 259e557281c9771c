"""What everyone at the table can see of a round: points, prices and who is in."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from teenpatti.rules import HouseRules


class Action(StrEnum):
    """A move that a player can choose. Each equals its name in lower case.

    >>> Action.CHAAL == "chaal"
    True
    >>> Action("side_show")
    <Action.SIDE_SHOW: 'side_show'>
    """

    SEE = "see"
    CHAAL = "chaal"
    PACK = "pack"
    SIDE_SHOW = "side_show"
    ACCEPT = "accept"
    REFUSE = "refuse"
    SHOW = "show"


@dataclass(frozen=True, slots=True)
class Seat:
    """One player's part in a round: points in hand, points paid, and whether seen or packed."""

    points: int
    paid: int = 0
    seen: bool = False
    packed: bool = False
    bets: int = 0  # how many bets the player has made, not counting the boot
    last_bet: int = 0


@dataclass(frozen=True, slots=True)
class Position:
    """What everyone at the table can see of a round. It holds no cards."""

    rules: HouseRules
    seats: tuple[Seat, ...]
    stake: int
    turn: int | None  # None once the round is over
    asker: int | None = None  # who is waiting for the answer to a side show

    @property
    def pot(self) -> int:
        """All that has been paid in, boots included."""
        return sum(seat.paid for seat in self.seats)

    @property
    def still_in(self) -> tuple[int, ...]:
        """The seats that have not packed."""
        return tuple(number for number, seat in enumerate(self.seats) if not seat.packed)

    def after(self, seat: int) -> int:
        """Return the next seat that is still in after `seat`."""
        still_in = self.still_in
        return next((other for other in still_in if other > seat), still_in[0])

    def before(self, seat: int) -> int:
        """Return the nearest seat that is still in before `seat`."""
        still_in = self.still_in
        return next((other for other in reversed(still_in) if other < seat), still_in[-1])

    def with_seat(self, number: int, **changes: Any) -> "Position":
        """Return this position with some fields of one seat changed."""
        seats = list(self.seats)
        seats[number] = replace(seats[number], **changes)
        return Position(self.rules, tuple(seats), self.stake, self.turn, self.asker)
