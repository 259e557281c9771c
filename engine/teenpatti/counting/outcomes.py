"""How often a hand wins, ties and loses."""

from dataclasses import dataclass
from math import sqrt

Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Odds:
    """Counts of deals. A win beats every opponent; a tie is unbeaten but equalled."""

    wins: int
    ties: int
    losses: int
    exact: bool

    @property
    def deals(self) -> int:
        """How many deals were counted or sampled."""
        return self.wins + self.ties + self.losses

    @property
    def margin(self) -> float:
        """Half the width of the 95% Agresti-Coull interval around the share of wins, or 0 if exact."""
        count = self.deals + Z_95**2
        share = (self.wins + Z_95**2 / 2) / count
        return 0 if self.exact else Z_95 * sqrt(share * (1 - share) / count)
