"""Two questions on each variant, built from its parts. Each is on cards for which the variant matters."""

from collections.abc import Callable, Iterator
from itertools import chain, permutations
from random import Random

from teenpatti.cards import DECK, Hand, Rank
from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import BUST, Category, Kind, digit
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import CLASSIC, VARIANTS, Variant
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import (
    explain_hand,
    explain_hands,
    hand_name,
    kind_name,
    numbered_hands,
)
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.questions.dealing import HIGH, SEQUENCE, any_category, hand_of
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic
from teenpatti_course.questions.ranking import PutInOrder, Seats

TOPIC = "any_variant"
_DEALS_TRIED = 500  # in search of a hand that the variant changes, which may be one in 350

Dealer = Callable[[Random, Setup], list[Hand]]


class CountsAs(Puzzle[None]):
    """What does this hand count as in this variant?"""

    name = "counts_as"
    option_count = 6

    def solve(self, situation: Situation[None], mind: Mind) -> Kind:
        return situation.evaluate(situation.hands[0]).category

    def distractors(self, situation: Situation[None], rng: Random) -> list[Kind]:
        if situation.variant.scoring == "digits":
            return list(self._other_numbers(situation, rng))
        classic_kind = _as_classic(situation.hands[0], situation.setup).category
        bust = [BUST] if situation.variant.can_bust else []
        return [classic_kind, *bust, *rng.sample(list(Category), len(Category))]

    def _other_numbers(self, situation: Situation[None], rng: Random) -> Iterator[int]:
        """Yield the hand's digits in each order, then any numbers. None is as near the target as the best."""
        (hand,) = situation.hands
        target = situation.variant.target
        best = int(self.solve(situation, ENGINE))
        orders = [100 * a + 10 * b + c for a, b, c in permutations(digit(card.rank) for card in hand)]
        for number in [*orders, *rng.sample(range(1000), 2 * self.option_count)]:
            if abs(number - target) != abs(best - target):
                yield number

    def arrange(self, options: list[Kind], rng: Random) -> list[Kind]:
        """Return kinds of hand in the order of the rankings, and numbers from the least."""
        kinds: list[Kind] = [*Category, BUST]
        return sorted(options, key=lambda kind: kinds.index(kind) if kind in kinds else int(kind))

    def label(self, situation: Situation[None], answer: Kind) -> object:
        return kind_name(answer)

    def hint(self, situation: Situation[None]) -> Text:
        return self.text("hint_digits" if situation.variant.scoring == "digits" else "hint")

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        hand = situation.evaluate(situation.hands[0])
        merged = tuple(chain(*hand.merged))
        return {"cards": hand.bust_cards or hand.wilds or merged or hand.in_order}

    def why(self, situation: Situation[None]) -> list[Text]:
        hand = situation.evaluate(situation.hands[0])
        return [*explain_hand(hand, Text("player.your_hand")), self.text("why", name=hand_name(hand))]

    def highlighted(self, situation: Situation[None]) -> Hand:
        return situation.evaluate(situation.hands[0]).played


class VariantOrder(PutInOrder):
    """`PutInOrder`, which says first how each hand plays. No false belief explains a wrong order."""

    def solve(self, situation: Situation[None], mind: Mind) -> Seats:
        return super().solve(situation, ENGINE)

    def hint(self, situation: Situation[None]) -> Text:
        return self.text("hint_variant")

    def why(self, situation: Situation[None]) -> list[Text]:
        return [*explain_hands(situation.verdict(), numbered_hands(3)), *super().why(situation)]


def _as_classic(hand: Hand, setup: Setup) -> Evaluation:
    """Return what someone who ignores the variant sees: the first three cards, at face value."""
    return evaluate((*hand, *setup.shown)[:3], rules=setup.rules)


def _changed_hand(rng: Random, setup: Setup, *, is_bust: bool) -> list[Hand]:
    """Return a list of one hand that the variant makes into another kind, or of none on giving up."""
    pack = [card for card in DECK if card not in setup.shown]
    for _ in range(_DEALS_TRIED):
        hand = tuple(rng.sample(pack, setup.variant.hand_size))
        played = setup.evaluate(hand)
        if played.is_bust == is_bust and played.category != _as_classic(hand, setup).category:
            return [hand]
    return []


def _any_hand(rng: Random, setup: Setup) -> Hand:
    """Return a hand of the variant's size. Good kinds are dealt more often than chance would deal them."""
    three = any_category(rng)
    spare = rng.sample([card for card in DECK if card not in three], 2)
    cards = [*three, *spare][: setup.variant.hand_size]
    return tuple(rng.sample(cards, len(cards)))


def _one_changed(rng: Random, setup: Setup) -> list[Hand]:
    variant = setup.variant
    return _changed_hand(rng, setup, is_bust=variant.can_bust and not variant.has_wilds)


def _three_with_one_changed(rng: Random, setup: Setup) -> list[Hand]:
    changed = _changed_hand(rng, setup, is_bust=setup.variant.can_bust)
    return changed and [*changed, _any_hand(rng, setup), _any_hand(rng, setup)]


def _any_three(rng: Random, setup: Setup) -> list[Hand]:
    return [_any_hand(rng, setup) for _ in range(3)]


def _three_that_look_low(rng: Random, _setup: Setup) -> list[Hand]:
    """Return the two hands that look best where low wins, a low run and an ace, and one that beats both."""
    low_run = hand_of(SEQUENCE, where=lambda hand: hand.ranks[1] < Rank.FIVE)
    low_with_ace = hand_of(HIGH, "A", where=lambda hand: hand.ranks[1] < Rank.EIGHT)
    no_ace = hand_of(HIGH, where=lambda hand: Rank.NINE <= hand.ranks[0] < Rank.ACE)
    return [tuple(rng.sample(shape(rng), 3)) for shape in (low_run, low_with_ace, no_ace)]


def _builder(variant: Variant, dealer: Dealer) -> Builder[None]:
    """Return a builder for the dealer's hands. Several must have no tie, and not their classic order."""

    def build(rng: Random, rules: HouseRules) -> Situation[None] | None:
        setup = Setup(variant, rules, tuple(rng.sample(DECK, len(variant.roles))))
        hands = dealer(rng, setup)
        cards = [card for group in (*hands, setup.shown) for card in group]
        if not hands or len(set(cards)) < len(cards):
            return None
        situation = Situation(setup, tuple(rng.sample(hands, len(hands))), facts=None)
        if len(hands) > 1 and (situation.has_tie() or _has_classic_order(situation)):
            return None
        return situation

    return build


def _has_classic_order(situation: Situation[None]) -> bool:
    in_order = sorted(situation.hands, key=lambda hand: situation.evaluate(hand).strength)
    classic_strengths = [_as_classic(hand, situation.setup).strength for hand in in_order]
    return classic_strengths == sorted(classic_strengths)


def _recipes(name: str, variant: Variant) -> list[Recipe]:
    if variant.low_wins:  # it changes the order of the hands, and not their kinds
        return [
            Recipe(f"{name}/order", VariantOrder(), _builder(variant, _any_three)),
            Recipe(f"{name}/look_low", VariantOrder(), _builder(variant, _three_that_look_low)),
        ]
    return [
        Recipe(f"{name}/hand", CountsAs(), _builder(variant, _one_changed)),
        Recipe(f"{name}/order", VariantOrder(), _builder(variant, _three_with_one_changed)),
    ]


RECIPES_BY_VARIANT = {name: _recipes(name, each) for name, each in VARIANTS.items() if each != CLASSIC}
TOPICS = [Topic(TOPIC, [recipe for recipes in RECIPES_BY_VARIANT.values() for recipe in recipes])]
