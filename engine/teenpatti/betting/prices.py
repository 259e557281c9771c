"""The price of each move after a given bet, worked out by the usual legality check without a round."""

import sys
from dataclasses import dataclass

from teenpatti.betting.legality import check, legal_actions, require_in_range, stake_after, stake_multiple
from teenpatti.betting.position import Action, Position, Seat
from teenpatti.betting.refusals import IllegalMove
from teenpatti.rules import HouseRules

_UNLIMITED = sys.maxsize // 8  # more than any price, yet small enough to multiply within a `range`


@dataclass(frozen=True, slots=True)
class Quote:
    """What the next player may pay for each move, or why the move is not allowed."""

    stake: int
    chaal: range
    show: int | IllegalMove  # supposing that only these two players are left
    side_show: int | IllegalMove  # supposing that more are left, and the others are seen


def quote(last_bet: int, last_seen: bool, seen: bool, rules: HouseRules) -> Quote:
    """Return the prices for a player who is `seen` or blind, after a bet by a `last_seen` or blind one.

    Raises IllegalMove if nobody could have made that bet.
    """
    step = stake_multiple(last_seen)
    highest_stake = rules.max_stake or _UNLIMITED
    possible_bets = range(rules.boot * step, highest_stake * step + 1, step)
    require_in_range(last_bet, possible_bets, rules)

    stake = stake_after(last_bet, last_seen)
    seats = (Seat(_UNLIMITED, seen=last_seen, bets=1), Seat(_UNLIMITED, seen=seen))
    two_left = Position(rules, seats, stake, turn=1)
    three_left = Position(rules, (*seats, Seat(_UNLIMITED, seen=True)), stake, turn=1)
    return Quote(
        stake=stake,
        chaal=legal_actions(two_left)[Action.CHAAL],
        show=_price_or_refusal(two_left, Action.SHOW),
        side_show=_price_or_refusal(three_left, Action.SIDE_SHOW),
    )


def _price_or_refusal(position: Position, action: Action) -> int | IllegalMove:
    try:
        return check(position, action)
    except IllegalMove as error:
        return error
