"""What the computer players probably hold, from one seat's view: Bayes' rule over their known rules.

Cards that the seat has seen are left out exactly. The hidden hands are taken to be independent of each
other, though they can't share a card. That is the one approximation.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from teenpatti.betting.bots import MAX_BETS, Shares, Style, move_chances, standings
from teenpatti.betting.history import HistoryEntry, Outcome, SeatView
from teenpatti.betting.legality import check
from teenpatti.betting.position import Action
from teenpatti.betting.steps import retrace
from teenpatti.cards import Card
from teenpatti.counting.census import census
from teenpatti.hands.setup import Setup

# A lead is the chance of beating a rival: a column for each strength of one's own, and a row for each worth
# that a tie might be given. Leads multiply, since rivals are independent. A tie among n is worth 1/n, which
# is the mean of t^(n-1) for t from 0 to 1, and four Gauss-Legendre points give that mean exactly.
Lead = NDArray[np.float64]
_POINTS, _POINT_WEIGHTS = np.polynomial.legendre.leggauss(4)
_TIE_WORTHS = np.array([0, 1, *(_POINTS + 1) / 2])[:, None]


def losing_ties(lead: Lead) -> Shares:
    return np.asarray(lead[0])


def winning_ties(lead: Lead) -> Shares:
    return np.asarray(lead[1])


def sharing_ties(lead: Lead) -> Shares:
    return _POINT_WEIGHTS / 2 @ lead[2:]


@dataclass(frozen=True, eq=False)
class Reading:
    """Each array runs over the strengths that a hand can have in this round, weakest first."""

    view: SeatView
    styles: Mapping[int, Style]
    standing: Shares
    holds: Mapping[int, Shares]  # by seat, the chance of each strength
    mine: NDArray[np.intp]  # the places of the strengths that the viewer may hold: only one, once seen

    @property
    def rivals(self) -> list[int]:
        return [seat for seat in self.view.position.still_in if seat != self.view.seat]

    @property
    def ahead(self) -> float:
        """The chance that the viewer's hand is the best still in. A tie for best among n counts as 1/n."""
        return min(self.mean(sharing_ties(self.lead_over_all(self.rivals))), 1)

    def ahead_of(self, seat: int) -> float:
        return min(self.mean(sharing_ties(self.lead_over_all([seat]))), 1)

    def lead(self, held: Shares) -> Lead:
        level = held[self.mine]
        return np.asarray(held.cumsum()[self.mine] - level + _TIE_WORTHS * level)

    def lead_over_all(self, seats: Iterable[int]) -> Lead:
        lead = np.ones((len(_TIE_WORTHS), len(self.mine)))
        for seat in seats:
            lead *= self._leads[seat]
        return lead

    @cached_property
    def _leads(self) -> dict[int, Lead]:
        return {seat: self.lead(self.holds[seat]) for seat in self.rivals}

    def mean(self, by_own_strength: NDArray[np.float64]) -> float:
        return float(self.holds[self.view.seat][self.mine] @ by_own_strength)


def read_table(view: SeatView, styles: Mapping[int, Style]) -> Reading:
    """For a round in play. `styles` is by seat, and the moves of a seat that has none tell nothing."""
    setup = view.setup
    strengths = np.flatnonzero(census(setup).hands_by_strength)
    standing = standings(setup)[strengths]
    unseen = _unseen(setup, frozenset(card for hand in view.hands for card in hand or ()))[strengths]
    holds = {
        seat: unseen if hand is None else (strengths == setup.evaluate(hand).strength).astype(float)
        for seat, hand in enumerate(view.hands)
    }

    def learn(seat: int, likelihood: Shares) -> None:
        """A move that no hand explains, as in a game saved under older rules of thumb, teaches nothing."""
        weighted = holds[seat] * likelihood
        if (total := weighted.sum()) > 0:
            holds[seat] = weighted / total

    for step, (position, entry) in enumerate(retrace(view)):
        player = position.seats[entry.seat]
        if entry.kind is Outcome.LOSES_SIDE_SHOW and entry.other is not None:
            loser = holds[entry.seat]
            loser_asked = view.history[step - 1].other == entry.seat  # and so would lose a tie
            learn(entry.other, loser.cumsum() - (0 if loser_asked else loser))
        elif entry.seat in styles and entry.seat != view.seat and player.seen and player.bets <= MAX_BETS:
            then = replace(view, seat=entry.seat, position=position, history=view.history[:step])
            learn(entry.seat, _likelihood(entry, then, styles[entry.seat], standing))
    return Reading(view, styles, standing, holds, np.flatnonzero(holds[view.seat]))


def _likelihood(entry: HistoryEntry, then: SeatView, style: Style, standing: Shares) -> Shares:
    """At the greatest stake a raise pays no more than a chaal, so either may lie behind one entry."""
    likelihood = np.zeros(len(standing))
    for (action, amount), chance in move_chances(then, style, standing).items():
        if action is entry.kind and (
            action is not Action.CHAAL or check(then.position, action, amount) == entry.amount
        ):
            likelihood += chance
    return likelihood


@lru_cache(maxsize=64)  # five cards take a moment, and a round asks at every turn
def _unseen(setup: Setup, seen: frozenset[Card]) -> Shares:
    """The chance of each strength, for a hand dealt from the cards not seen."""
    counted = census(setup)
    tally = counted.hands_by_strength
    if seen:
        gone = counted.possible() & ~counted.holding_none(seen)
        tally = tally - np.bincount(counted.strengths[gone], minlength=len(tally))
    shares: Shares = tally / tally.sum()
    return shares
