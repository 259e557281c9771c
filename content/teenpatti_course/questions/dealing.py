"""Tools for recipes about hands: random hands of a chosen shape, so that rare cases come up on purpose."""

from collections.abc import Callable
from functools import cache
from itertools import chain, combinations
from random import Random

from teenpatti.cards import DECK, Hand, Rank
from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import VARIANTS
from teenpatti.parsing.cards import parse_ranks
from teenpatti.rules import HouseRules
from teenpatti_course.questions.puzzle import Builder, F, Situation

Shape = Callable[[Random], Hand]  # deals one random hand of some sort

TRAIL = Category.TRAIL
PURE = Category.PURE_SEQUENCE
SEQUENCE = Category.SEQUENCE
COLOUR = Category.COLOUR
PAIR = Category.PAIR
HIGH = Category.HIGH_CARD
_ACE_BESIDE_TWO = ({Rank.ACE, Rank.TWO, Rank.THREE}, {Rank.KING, Rank.ACE, Rank.TWO})


def hand_of(
    category: Category, ranks: str = "", where: Callable[[Evaluation], bool] = lambda _: True
) -> Shape:
    """Return a shape for the hands of a category whose ranks start with `ranks` and that pass `where`."""

    def shape(rng: Random) -> Hand:
        hands = _classic_hands()[category, parse_ranks(ranks)]
        while True:
            hand = rng.choice(hands)
            if where(evaluate(hand)):
                return hand

    return shape


def any_category(rng: Random) -> Hand:
    """Return a random hand, with every category equally likely."""
    return hand_of(rng.choice(list(Category)))(rng)


def any_cards(count: int = 3) -> Shape:
    return lambda rng: tuple(rng.sample(DECK, count))


def rival(hand: Hand, shared: int, rng: Random) -> Hand:
    """Return a random hand of the same category as `hand`, with the same first `shared` ranks."""
    evaluation = evaluate(hand)
    return rng.choice(_classic_hands()[evaluation.category, evaluation.ranks[:shared]])


@cache
def _classic_hands() -> dict[tuple[object, tuple[Rank, ...]], list[Hand]]:
    """Return every hand, indexed by its category together with each prefix of its ranks."""
    index: dict[tuple[object, tuple[Rank, ...]], list[Hand]] = {}
    for hand in combinations(DECK, 3):
        evaluation = evaluate(hand)
        for length in range(4):
            index.setdefault((evaluation.category, evaluation.ranks[:length]), []).append(hand)
    return index


def deal(*shapes: Shape, variant: str = "classic") -> Builder[None]:
    """Return a builder that deals one hand of each shape."""
    return lambda rng, rules: lay_out(rng, rules, [shape(rng) for shape in shapes], variant)


def deal_close(
    shape: Shape, *other_shapes: Shape, equal_ranks: int, variant: str = "classic"
) -> Builder[None]:
    """Return a builder for two hands that agree on exactly their first `equal_ranks`, and any other hands."""

    def build(rng: Random, rules: HouseRules) -> Situation[None] | None:
        first = shape(rng)
        second = rival(first, equal_ranks, rng)
        if equal_ranks < 3 and evaluate(first).ranks[equal_ranks] == evaluate(second).ranks[equal_ranks]:
            return None
        others = [other_shape(rng) for other_shape in other_shapes]
        return lay_out(rng, rules, [first, second, *others], variant)

    return build


def only_if(build: Builder[F], condition: Callable[[Situation[F]], bool]) -> Builder[F]:
    """Return a builder that rejects the situations which fail a condition."""

    def build_and_check(rng: Random, rules: HouseRules) -> Situation[F] | None:
        situation = build(rng, rules)
        return situation if situation and condition(situation) else None

    return build_and_check


def lay_out(
    rng: Random, rules: HouseRules, hands: list[Hand], variant: str = "classic"
) -> Situation[None] | None:
    """Return a situation with the hands and their cards shuffled, or None if a card is dealt twice.

    If the variant turns up a card, it has the rank of the first card, so that some hand holds a wild.
    """
    cards = list(chain(*hands))
    used = set(cards)
    if len(used) < len(cards):
        return None
    turned_up = None
    if VARIANTS[variant].turns_up_a_card:
        rest = [card for card in DECK if card not in used]
        same_rank = [card for card in rest if card.rank == cards[0].rank]
        turned_up = rng.choice(same_rank or rest)
    shuffled = tuple(tuple(rng.sample(hand, len(hand))) for hand in rng.sample(hands, len(hands)))
    return Situation(Setup.of(variant, rules, turned_up), shuffled, facts=None)


def is_all_red_or_all_black(hand: Evaluation) -> bool:
    return len({card.suit.is_red for card in hand.cards}) == 1


def categories_up_to(top: Category) -> list[Category]:
    """Return the categories from `top` down. The course teaches them from the lowest up."""
    return [category for category in Category if category.level <= top.level]


def is_taught(hand: Hand, top: Category) -> bool:
    """Return whether a learner who has reached `top` can read the hand. A-2-3 and K-A-2 are taught later."""
    ranks = {card.rank for card in hand}
    return ranks not in _ACE_BESIDE_TWO and evaluate(hand).category in categories_up_to(top)
