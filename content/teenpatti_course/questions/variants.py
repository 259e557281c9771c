"""Questions on the variants."""

from collections.abc import Iterable
from itertools import combinations, permutations
from random import Random
from typing import Any

from teenpatti.cards import DECK, Card, Hand
from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import Category, digit
from teenpatti_course.language.explain import explain_wilds, hand_name, three_digits
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.questions.dealing import any_cards, any_category, close, dealt, hand_of, only_if
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Recipes, Situation
from teenpatti_course.questions.ranking import Duel


class VariantDuel(Duel):
    def hint(self, situation: Situation) -> Text:
        """About what the variant changes."""
        variant = situation.variant
        if variant.scoring == "digits":
            return self.text("hint_digits")
        if variant.low_wins:
            return self.text("hint_low")
        return self.text("hint_wilds" if variant.has_wilds else "hint_spare")


class OneHand(Puzzle):
    def marked(self, situation: Situation) -> Hand:
        return situation.value(situation.hands[0]).played

    def makes(self, situation: Situation, cards: Hand) -> Text:
        """What three cards are at face value."""
        return self.text("makes", cards=cards, name=hand_name(evaluate(cards, rules=situation.rules)))

    def is_best(self, situation: Situation, cards: Hand) -> bool:
        return evaluate(cards, rules=situation.rules).score == situation.value(situation.hands[0]).score


class BestWild(OneHand):
    name = "best_wild"

    def solve(self, situation: Situation, mind: Mind) -> Hand:
        return (mind.stand_in(situation.value(situation.hands[0])),)

    def accepts(self, situation: Situation, answer: Hand, mind: Mind) -> bool:
        value = situation.value(situation.hands[0])
        if (chosen := mind.stand_in(value)) != ENGINE.stand_in(value):
            return answer == (chosen,)
        return self.is_best(situation, _with(value, answer[0]))

    def others(self, situation: Situation, rng: Random) -> Iterable[Hand]:
        """The next best uses, each making a different hand."""
        spare = [card for card in rng.sample(DECK, len(DECK)) if card not in situation.hands[0]]
        value = situation.value(situation.hands[0])
        uses = {evaluate(_with(value, card), rules=situation.rules).strength: card for card in spare}
        return [(uses[strength],) for strength in sorted(uses, reverse=True)]

    def facts(self, situation: Situation) -> dict[str, Any]:
        value = situation.value(situation.hands[0])
        return {"wild": value.wilds, "category": value.category}

    def why(self, situation: Situation) -> list[Text]:
        value = situation.value(situation.hands[0])
        return [*explain_wilds(value), self.makes(situation, value.faces)]

    def why_not(self, situation: Situation, answer: Hand) -> list[Text]:
        return [self.makes(situation, _with(situation.value(situation.hands[0]), answer[0]))]


def _with(value: Evaluation, face: Card) -> Hand:
    """The hand with this card in place of its wild."""
    return tuple(face if card in value.wilds else card for card in value.cards)


class Number(OneHand):
    name = "number_999"

    def solve(self, situation: Situation, mind: Mind) -> str:
        return three_digits(int(situation.value(situation.hands[0]).category))

    def others(self, situation: Situation, rng: Random) -> list[str]:
        digits = self._digits(situation)
        tens_as_ones = sorted(
            ("1" if card.rank >= 10 else str(int(card.rank)) for card in situation.hands[0]), reverse=True
        )
        orders = ["".join(order) for order in permutations(digits)]
        return ["".join(tens_as_ones), *orders, three_digits(sum(map(int, digits))), "999", "100"]

    def facts(self, situation: Situation) -> dict[str, Any]:
        return {"digits": self._digits(situation)}

    def why(self, situation: Situation) -> list[Text]:
        return [self.text("why", digits=self._digits(situation), number=self.solve(situation, ENGINE))]

    def _digits(self, situation: Situation) -> list[str]:
        return [str(digit(card.rank)) for card in situation.hands[0]]


class BestThree(OneHand):
    name = "best_three"

    def solve(self, situation: Situation, mind: Mind) -> Hand:
        played = situation.value(situation.hands[0]).played
        return tuple(card for card in situation.hands[0] if card in played)

    def accepts(self, situation: Situation, answer: Hand, mind: Mind) -> bool:
        return self.is_best(situation, answer)

    def others(self, situation: Situation, rng: Random) -> Iterable[Hand]:
        return combinations(situation.hands[0], 3)

    def facts(self, situation: Situation) -> dict[str, Any]:
        return {"category": situation.value(situation.hands[0]).category}

    def why(self, situation: Situation) -> list[Text]:
        return [self.makes(situation, self.solve(situation, ENGINE)), self.text("why")]

    def why_not(self, situation: Situation, answer: Hand) -> list[Text]:
        """Equal pairs go by one name, so the odd card has to be pointed out."""
        chosen = evaluate(answer, rules=situation.rules)
        best = situation.value(situation.hands[0])
        told = [self.makes(situation, answer)]
        if best.category is chosen.category is Category.PAIR and chosen.ranks[0] == best.ranks[0]:
            told.append(self.text("odd_card", won=best.ranks[-1], lost=chosen.ranks[-1]))
        return told


def _one_wild(variant: str) -> Builder:
    def fits(situation: Situation) -> bool:
        value = situation.value(situation.hands[0])
        return len(value.wilds) == 1 and set(value.faces) != set(value.cards)

    return only_if(dealt(any_cards(), variant=variant), fits)


def four_with(category: Category) -> Builder:
    return dealt(lambda rng: (*hand_of(category)(rng), rng.choice(DECK)), variant="four_card")


_DUEL = VariantDuel()
_HIGH = hand_of(Category.HIGH_CARD)
TOPICS: dict[str, Recipes] = {
    "muflis": {
        "any": Recipe(_DUEL, dealt(any_category, _HIGH, variant="muflis")),
        "close": Recipe(_DUEL, close(_HIGH, 1, variant="muflis"), 2),
        "low_run": Recipe(_DUEL, dealt(hand_of(Category.SEQUENCE, "4"), _HIGH, variant="muflis"), 3),
        "muflis_by_face": Recipe(_DUEL, dealt(hand_of(Category.HIGH_CARD, "A"), _HIGH, variant="muflis"), 2),
    },
    "best_wild": {
        "joker": Recipe(BestWild(), _one_wild("joker")),
        "ak47": Recipe(BestWild(), _one_wild("ak47"), 2),
        "joker_duel": Recipe(_DUEL, dealt(any_cards(), hand_of(Category.PAIR), variant="joker"), 3),
        "usual_worth": Recipe(_DUEL, dealt(any_cards(), any_cards(), variant="ak47"), 3),
    },
    "number_999": {
        "number": Recipe(Number(), dealt(any_cards(), variant="999")),
        "usual_worth": Recipe(_DUEL, dealt(any_category, any_cards(), variant="999"), 2),
    },
    "best_three": {
        "pair": Recipe(BestThree(), four_with(Category.PAIR)),
        "colour": Recipe(BestThree(), four_with(Category.COLOUR), 2),
        "sequence": Recipe(BestThree(), four_with(Category.SEQUENCE), 2),
        "duel": Recipe(_DUEL, dealt(any_cards(4), any_cards(4), variant="four_card"), 3),
    },
}
