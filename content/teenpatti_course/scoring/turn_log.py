"""Rounds that are entered turn by turn, as the sheet stores them. `turns` plays them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_MOVES = 500  # in one round

# The engine's actions, except that an accepted side show is stored as the player who `loses` it.
MoveKind = Literal["see", "chaal", "pack", "side_show", "refuse", "loses", "show"]


class Move(Struct, frozen=True, array_like=True):
    player: str
    kind: MoveKind
    points: Annotated[int, Meta(ge=0, le=1_000_000)] = 0  # what it cost


class TurnLog(Struct, frozen=True):
    """One round's moves, with the rules and the seats that it began with."""

    boot: Annotated[int, Meta(ge=1, le=1_000_000)]
    rules: dict[str, str | int | None]  # the other house rules that differ from the defaults
    seats: Annotated[tuple[str, ...], Meta(min_length=1)]  # players, from the dealer's left
    moves: Annotated[tuple[Move, ...], Meta(max_length=MAX_MOVES)] = ()

    @property
    def dealer(self) -> str:
        return self.seats[-1]

    def starts_like(self, other: "TurnLog") -> bool:
        return (self.boot, self.rules, self.seats) == (other.boot, other.rules, other.seats)

    def paid(self) -> dict[str, int]:
        """Return what each player has put in the pot so far."""
        return {
            player: self.boot + sum(move.points for move in self.moves if move.player == player)
            for player in self.seats
        }


class RecordedTurns(Struct, frozen=True):
    """The turns of the last round, which are kept so that Undo can go back into it."""

    log: TurnLog
    key: str  # of the round
    checksum: int  # of its players' scores just after it, which shows any later change to them
