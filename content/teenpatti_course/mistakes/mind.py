"""A `Mind` answers by the engine. A mistake overrides the one thing that it has wrong."""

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

Key = tuple[float, ...]


@lru_cache(maxsize=64)  # every mistake in turn asks about the same few hands
def _strength(hand: Hand, setup: Setup) -> int:
    return setup.evaluate(hand).strength


class Mind:
    name: ClassVar[str] = ""
    belief: ClassVar[int] = 0

    def __init_subclass__(cls, name: str = "", belief: int = 0) -> None:
        cls.name = name
        cls.belief = belief
        if name:
            MISTAKES[name] = cls()

    def is_wrong_under(self, rules: HouseRules) -> bool:
        return True

    def category(self, hand: Hand, rules: HouseRules) -> Category:
        return Category(str(evaluate(hand, rules=rules).category))

    def worth(self, hand: Hand, setup: Setup) -> Key:
        """The greater wins."""
        return (_strength(tuple(hand), setup),)

    def stand_in(self, hand: Evaluation) -> Card:
        """What a hand's only wild plays as."""
        return next(iter(hand.stand_ins.values()))

    def price(self, round_: Round) -> int:
        return check(round_.position, Action.CHAAL)

    def show_price(self, round_: Round) -> int | None:
        """None if a show is not allowed."""
        return None if refusal(round_.position, Action.SHOW) else check(round_.position, Action.SHOW)

    def side_show(self, round_: Round) -> str:
        return "no" if refusal(round_.position, Action.SIDE_SHOW) else "may_refuse"

    def after_side_show(self, round_: Round) -> tuple[str, int]:
        """What accepting leads to, and for which seat."""
        (loser,) = {*round_.position.still_in} - {*round_.play(Action.ACCEPT).position.still_in}
        return "packs", loser


ENGINE = Mind()
MISTAKES: dict[str, Mind] = {}


def is_mistake(name: str, rules: HouseRules) -> bool:
    """One table's false belief can be another's house rule."""
    return name in MISTAKES and MISTAKES[name].is_wrong_under(rules)
