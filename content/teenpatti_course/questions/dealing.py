"""Random hands of a wanted shape, so that rare categories and close calls come up on purpose."""

from collections.abc import Callable
from functools import cache
from itertools import chain, combinations
from random import Random

from teenpatti.cards import DECK, Card, Hand, Rank
from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import VARIANTS
from teenpatti.parsing.cards import parse_ranks
from teenpatti.rules import HouseRules
from teenpatti_course.questions.puzzle import Builder, Situation

Shape = Callable[[Random], Hand]


@cache
def _classic_hands() -> dict[tuple[object, tuple[Rank, ...]], list[Hand]]:
    """Every hand, filed under its category with none, one, two and all of its ranks."""
    index: dict[tuple[object, tuple[Rank, ...]], list[Hand]] = {}
    for hand in combinations(DECK, 3):
        value = evaluate(hand)
        for shared in range(4):
            index.setdefault((value.category, value.ranks[:shared]), []).append(hand)
    return index


def hand_of(
    category: Category, ranks: str = "", where: Callable[[Evaluation], bool] = lambda _: True
) -> Shape:
    """A hand of this category, whose ranks start as given."""

    def deal(rng: Random) -> Hand:
        hands = _classic_hands()[category, parse_ranks(ranks)]
        while not where(evaluate(hand := rng.choice(hands))):
            pass
        return hand

    return deal


def any_category(rng: Random) -> Hand:
    return hand_of(rng.choice(list(Category)))(rng)


def any_cards(count: int = 3) -> Shape:
    return lambda rng: tuple(rng.sample(DECK, count))


def one_ink(hand: Evaluation) -> bool:
    return len({card.suit.is_red for card in hand.cards}) == 1


def rival(hand: Hand, shared: int, rng: Random) -> Hand:
    """Another of the same category that shares its first ranks."""
    value = evaluate(hand)
    return rng.choice(_classic_hands()[value.category, value.ranks[:shared]])


def lay_out(rng: Random, rules: HouseRules, hands: list[Hand], variant: str = "classic") -> Situation | None:
    """Shuffle the hands and their cards. None if they clash."""
    cards: list[Card] = [*chain(*hands)]
    if len(held := set(cards)) < len(cards):
        return None
    shown = None
    if VARIANTS[variant].turns_up_a_card:
        rest = [card for card in DECK if card not in held]
        shown = rng.choice([card for card in rest if card.rank == cards[0].rank] or rest)
    mixed = tuple(tuple(rng.sample(hand, len(hand))) for hand in rng.sample(hands, len(hands)))
    return Situation(Setup.of(variant, rules, shown), mixed)


def dealt(*shapes: Shape, variant: str = "classic") -> Builder:
    return lambda rng, rules: lay_out(rng, rules, [shape(rng) for shape in shapes], variant)


def close(shape: Shape, shared: int, *more: Shape, variant: str = "classic") -> Builder:
    """Two hands that agree on exactly their first `shared` ranks."""

    def build(rng: Random, rules: HouseRules) -> Situation | None:
        first = shape(rng)
        second = rival(first, shared, rng)
        if shared < 3 and evaluate(first).ranks[: shared + 1] == evaluate(second).ranks[: shared + 1]:
            return None
        return lay_out(rng, rules, [first, second, *(other(rng) for other in more)], variant)

    return build


def only_if(build: Builder, fits: Callable[[Situation], bool]) -> Builder:
    return lambda rng, rules: situation if (situation := build(rng, rules)) and fits(situation) else None
