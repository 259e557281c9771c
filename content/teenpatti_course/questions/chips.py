"""The questions on prices, answered by counting out chips."""

from math import gcd

from teenpatti.rules import HouseRules
from teenpatti_course.mistakes import MISTAKES
from teenpatti_course.questions import prices
from teenpatti_course.questions.dealing import only_if
from teenpatti_course.questions.puzzle import Puzzle, Recipe, Situation, Topic, Use

_CHIPS_IN_BOOTS = (1, 2, 5, 10)
_MAX_STAKE_IN_BOOTS = 16  # the highest that a question can reach


def chip_values(rules: HouseRules) -> list[int]:
    """Return the values of the chips on offer. They depend only on the rules, so they give nothing away.

    A stake limit that is not a multiple of the boot needs two extra values.
    """
    values = {rules.boot * boots for boots in _CHIPS_IN_BOOTS}
    limit = rules.max_stake
    if limit and limit % rules.boot and limit < _MAX_STAKE_IN_BOOTS * rules.boot:
        values |= {limit, gcd(limit, rules.boot)}
    return sorted(values)


class CountPrice(prices.Price):
    form = "chips"


class CountMost(prices.MostToPay):
    form = "chips"


def _in_chips(name: str, puzzle: Puzzle[None], *, uses: Use = Use.BY_NAME) -> Recipe:
    """Return a recipe with the name, situations and level of one in the topic `price`."""
    (original,) = (recipe for recipe in prices.PRICE.recipes if recipe.name == name)
    return Recipe(name, puzzle, only_if(original.build, _costs_something), original.level, uses=uses)


def _costs_something(situation: Situation[None]) -> bool:
    """Return whether every mistake leads to a price above zero, since an empty pile can't be handed in."""
    return all(mind.price(situation.round) > 0 for mind in MISTAKES.values())


TOPICS = [
    Topic(
        "count_chips",
        [
            _in_chips("follows_boot", CountPrice(), uses=Use.REVIEWS),
            _in_chips("follows_pot", CountPrice(), uses=Use.REVIEWS),
            _in_chips("blind_price_survives", CountPrice(), uses=Use.REVIEWS),
            _in_chips("seen_doubles", CountPrice(), uses=Use.REVIEWS),
            _in_chips("blind_matches", CountPrice(), uses=Use.REVIEWS),
            _in_chips("pays_difference", CountPrice(), uses=Use.REVIEWS),
            _in_chips("most", CountMost()),
        ],
    )
]
