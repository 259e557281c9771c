"""Rounds played from a script, for lessons and worked examples."""

from collections.abc import Iterable, Sequence

from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.parsing.cards import Cards
from teenpatti.rules import HouseRules

EXAMPLE_DEAL = ("Qs Qh 4d", "5c 4c 2c", "As Kh 9d")
_POINTS_IN_BOOTS = 1000  # so that nobody runs short


def without_limits(rules: HouseRules) -> HouseRules:
    """Return the rules without the limits that would cut an example short."""
    return rules.but(pot_limit=None, turn_limit=None, blind_limit=None)


def with_side_shows(rules: HouseRules) -> HouseRules:
    """Return the rules with side shows turned on, if they were off."""
    return rules.but(side_show="both_seen") if rules.side_show == "off" else rules


def start(hands: Sequence[Cards], rules: HouseRules) -> Round:
    """Return a new round in which everyone has plenty of points."""
    return Round.start(hands, _POINTS_IN_BOOTS * rules.boot, rules=rules)


def play(round_: Round, moves: Iterable[str]) -> Round:
    """Return the round after these moves. Each is an action's name, or "raise" for the greatest chaal."""
    for move in moves:
        if move == "raise":
            greatest = round_.legal_actions()[Action.CHAAL][-1]
            round_ = round_.play(Action.CHAAL, greatest)
        else:
            round_ = round_.play(move)
    return round_
