"""A model of what a player believes about the game."""

from functools import lru_cache
from typing import ClassVar

from teenpatti.betting.legality import check, refusal
from teenpatti.betting.position import Action
from teenpatti.betting.round import Round
from teenpatti.cards import Card, Hand
from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules

Worth = tuple[float, ...]  # of two hands, the one with the greater worth wins


@lru_cache(maxsize=64)  # every mistake in turn asks about the same few hands
def _strength(hand: Hand, setup: Setup) -> int:
    return setup.evaluate(hand).strength


class Mind:
    """A player who knows the rules, and asks the engine for every answer.

    A mistake is a subclass that overrides the one method that it gets wrong. Giving the subclass a `name`
    adds it to `MISTAKES`.
    """

    name: ClassVar[str] = ""
    belief: ClassVar[int] = 0  # the belief's number, which two forms of one belief share

    def __init_subclass__(cls, name: str = "", belief: int = 0) -> None:
        cls.name = name
        cls.belief = belief
        if name:
            MISTAKES[name] = cls()

    def is_wrong_under(self, rules: HouseRules) -> bool:
        """Return False if these house rules happen to make the belief true."""
        return True

    def category(self, hand: Hand, rules: HouseRules) -> Category:
        return Category(str(evaluate(hand, rules=rules).category))

    def worth(self, hand: Hand, setup: Setup) -> Worth:
        """Return a key that orders hands from the worst to the best."""
        return (_strength(tuple(hand), setup),)

    def stand_in(self, hand: Evaluation) -> Card:
        """Return the card that a hand's only wild plays as."""
        return next(iter(hand.stand_ins.values()))

    def price(self, round_: Round) -> int:
        """Return the least that the player on turn must pay to stay in."""
        return check(round_.position, Action.CHAAL)

    def show_price(self, round_: Round) -> int | None:
        """Return the price of a show, or None if one is not allowed."""
        return None if refusal(round_.position, Action.SHOW) else check(round_.position, Action.SHOW)

    def side_show(self, round_: Round) -> str:
        """Return "no" if a side show is not allowed, and otherwise "may_refuse" or "must_accept"."""
        return "no" if refusal(round_.position, Action.SIDE_SHOW) else "may_refuse"

    def after_side_show(self, round_: Round) -> tuple[str, int]:
        """Return what accepting a side show leads to, "packs" or "takes_pot", and for which seat."""
        after = round_.play(Action.ACCEPT)
        (loser,) = set(round_.position.still_in) - set(after.position.still_in)
        return "packs", loser


ENGINE = Mind()
MISTAKES: dict[str, Mind] = {}


def is_mistake(name: str, rules: HouseRules) -> bool:
    """Return whether this names a belief that is false here. At another table it may be the house rule."""
    return name in MISTAKES and MISTAKES[name].is_wrong_under(rules)
