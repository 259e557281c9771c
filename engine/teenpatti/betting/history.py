"""What has happened in a round, and what one seat knows of it."""

from dataclasses import dataclass
from enum import StrEnum

from teenpatti.betting.legality import legal_actions
from teenpatti.betting.position import Action, Position
from teenpatti.cards import Card, Hand
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import Variant


class Outcome(StrEnum):
    """Something that the rules cause, rather than a move that a player chooses."""

    MUST_SEE = "must_see"
    LOSES_SIDE_SHOW = "loses_side_show"
    POT_LIMIT = "pot_limit"
    TURN_LIMIT = "turn_limit"
    WINS = "wins"


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    """One move or outcome. Everyone sees the history, so it holds no cards."""

    kind: Action | Outcome
    seat: int
    amount: int = 0
    other: int | None = None  # the other player in a side show
    seen: bool = False  # whether the player was seen when making this payment
    raised: bool = False  # whether this payment raised the stake


@dataclass(frozen=True, slots=True)
class SeatView:
    """All that one seat knows of a round, and no more."""

    seat: int
    position: Position
    setup: Setup
    hands: tuple[Hand | None, ...]  # None where this seat has not seen the cards
    history: tuple[HistoryEntry, ...]

    @property
    def variant(self) -> Variant:
        """The variant being played."""
        return self.setup.variant

    @property
    def shown(self) -> Card | None:
        """The turned-up card, in the variants that have one."""
        return self.setup.first_shown

    @property
    def hand(self) -> Hand | None:
        """This seat's own cards, or None while it is blind."""
        return self.hands[self.seat]

    def legal_actions(self) -> dict[Action, range]:
        """Return each move open to this seat, with the amounts that it may pay."""
        return legal_actions(self.position, self.seat)
