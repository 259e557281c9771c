"""Questions on the variants: Muflis, wild cards, 999 and the best three of four cards."""

from collections.abc import Iterable
from itertools import combinations, permutations
from random import Random

from teenpatti.cards import DECK, Card, Hand, Rank
from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import Category, digit
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import VARIANTS
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_wilds, hand_name, three_digits
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.questions.dealing import (
    COLOUR,
    HIGH,
    PAIR,
    PURE,
    SEQUENCE,
    Shape,
    any_cards,
    any_category,
    deal,
    deal_close,
    hand_of,
    lay_out,
    only_if,
    rival,
)
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic, Use
from teenpatti_course.questions.ranking import Duel


class VariantDuel(Duel):
    """`Duel`, with a hint about what the variant changes."""

    def hint(self, situation: Situation[None]) -> Text:
        variant = situation.variant
        if variant.scoring == "digits":
            return self.text("hint_digits")
        if variant.low_wins:
            return self.text("hint_low")
        return self.text("hint_wilds" if variant.has_wilds else "hint_spare")


class OneHand(Puzzle[None]):
    """A puzzle about the best way to play a single hand."""

    def highlighted(self, situation: Situation[None]) -> Hand:
        return _only_hand(situation).played

    def describe(self, situation: Situation[None], cards: Hand) -> Text:
        """Return the sentence that says what three cards make at face value."""
        return self.text("makes", cards=cards, name=hand_name(evaluate(cards, rules=situation.rules)))

    def is_best(self, situation: Situation[None], cards: Hand) -> bool:
        """Return whether three cards at face value are as good as the hand can be."""
        return evaluate(cards, rules=situation.rules).score == _only_hand(situation).score


class BestWild(OneHand):
    """Which card should the wild stand for? An answer is a tuple of one card."""

    name = "best_wild"

    def solve(self, situation: Situation[None], mind: Mind) -> Hand:
        return (mind.stand_in(_only_hand(situation)),)

    def accepts(self, situation: Situation[None], answer: Hand, mind: Mind) -> bool:
        hand = _only_hand(situation)
        stand_in = mind.stand_in(hand)
        if stand_in != ENGINE.stand_in(hand):
            return answer == (stand_in,)
        return self.is_best(situation, _with_wild_as(hand, answer[0]))

    def distractors(self, situation: Situation[None], rng: Random) -> list[Hand]:
        """Return one stand-in for each strength that the hand could have, the strongest first."""
        hand = _only_hand(situation)
        card_by_strength = {}
        for card in rng.sample(DECK, len(DECK)):
            if card not in hand.cards:
                strength = evaluate(_with_wild_as(hand, card), rules=situation.rules).strength
                card_by_strength[strength] = card
        return [(card_by_strength[strength],) for strength in sorted(card_by_strength, reverse=True)]

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        hand = _only_hand(situation)
        return {"wild": hand.wilds, "category": hand.category}

    def why(self, situation: Situation[None]) -> list[Text]:
        hand = _only_hand(situation)
        return [*explain_wilds(hand), self.describe(situation, hand.faces)]

    def why_not(self, situation: Situation[None], answer: Hand) -> list[Text]:
        return [self.describe(situation, _with_wild_as(_only_hand(situation), answer[0]))]


class BestNumber(OneHand):
    """What number does this hand make in 999?"""

    name = "number_999"

    def solve(self, situation: Situation[None], mind: Mind) -> str:
        return three_digits(int(_only_hand(situation).category))

    def distractors(self, situation: Situation[None], rng: Random) -> list[str]:
        digits = self._digits(situation)
        tens_as_ones = ["1" if card.rank >= Rank.TEN else str(int(card.rank)) for card in situation.hands[0]]
        misread = "".join(sorted(tens_as_ones, reverse=True))
        reordered = ["".join(order) for order in permutations(digits)]
        added_up = three_digits(sum(map(int, digits)))
        return [misread, *reordered, added_up, "999", "100"]

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        return {"digits": self._digits(situation)}

    def why(self, situation: Situation[None]) -> list[Text]:
        return [self.text("why", digits=self._digits(situation), number=self.solve(situation, ENGINE))]

    def _digits(self, situation: Situation[None]) -> list[str]:
        return [str(digit(card.rank)) for card in situation.hands[0]]


class BestThree(OneHand):
    """Which three of these four cards make the best hand?"""

    name = "best_three"

    def solve(self, situation: Situation[None], mind: Mind) -> Hand:
        played = _only_hand(situation).played
        return tuple(card for card in situation.hands[0] if card in played)

    def accepts(self, situation: Situation[None], answer: Hand, mind: Mind) -> bool:
        return self.is_best(situation, answer)

    def distractors(self, situation: Situation[None], rng: Random) -> Iterable[Hand]:
        return combinations(situation.hands[0], 3)

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        return {"category": _only_hand(situation).category}

    def why(self, situation: Situation[None]) -> list[Text]:
        return [self.describe(situation, self.solve(situation, ENGINE)), self.text("why")]

    def why_not(self, situation: Situation[None], answer: Hand) -> list[Text]:
        chosen = evaluate(answer, rules=situation.rules)
        best = _only_hand(situation)
        lines = [self.describe(situation, answer)]
        if best.category is PAIR and chosen.category is PAIR and chosen.ranks[0] == best.ranks[0]:
            # Equal pairs have the same name, so the odd card has to be pointed out.
            lines.append(self.text("odd_card", won=best.ranks[-1], lost=chosen.ranks[-1]))
        return lines


def _only_hand(situation: Situation[None]) -> Evaluation:
    return situation.evaluate(situation.hands[0])


def _with_wild_as(hand: Evaluation, stand_in: Card) -> Hand:
    return tuple(stand_in if card in hand.wilds else card for card in hand.cards)


def _one_wild(variant: str) -> Builder[None]:
    """Return a builder for a hand with one wild, which does best to stand for some other card."""

    def has_one_useful_wild(situation: Situation[None]) -> bool:
        hand = _only_hand(situation)
        return len(hand.wilds) == 1 and set(hand.faces) != set(hand.cards)

    return only_if(deal(any_cards(), variant=variant), has_one_useful_wild)


def _wild_copies_turned_up(rng: Random, rules: HouseRules) -> Situation[None]:
    """Deal a pure sequence with a gap in it, where the missing card is the one turned up."""
    run = hand_of(PURE, where=lambda hand: Rank.ACE not in hand.ranks)(rng)
    top, turned_up, bottom = evaluate(run).in_order
    wild = rng.choice([card for card in DECK if card.rank == turned_up.rank and card != turned_up])
    hand = tuple(rng.sample([top, wild, bottom], 3))
    return Situation(Setup.of("joker", rules, turned_up), (hand,), facts=None)


def _with_ak47_wilds(count: int) -> Shape:
    wilds = [card for card in DECK if card.rank in VARIANTS["ak47"].wild_ranks]
    others = [card for card in DECK if card not in wilds]
    return lambda rng: (*rng.sample(wilds, count), *rng.sample(others, 3 - count))


def _four_with(category: Category) -> Builder[None]:
    """Return a builder for four cards, of which three make this category."""
    return deal(lambda rng: (*hand_of(category)(rng), rng.choice(DECK)), variant="four_card")


def _highest_card_is_spare(situation: Situation[None]) -> bool:
    hand = _only_hand(situation)
    return max(card.rank for card in hand.cards) > max(card.rank for card in hand.played)


def _equal_but_for_spares(rng: Random, rules: HouseRules) -> Situation[None] | None:
    """Deal two hands of four cards that tie, although their spare cards differ."""
    first = hand_of(HIGH, where=lambda hand: hand.ranks[-1] > Rank.FOUR)(rng)
    lowest = min(card.rank for card in first)
    first_spare, second_spare = rng.sample([card for card in DECK if card.rank < lowest], 2)
    second = rival(first, 3, rng)
    situation = lay_out(rng, rules, [(*first, first_spare), (*second, second_spare)], "four_card")
    if situation and situation.has_tie() and first_spare.rank != second_spare.rank:
        return situation
    return None


_DUEL = VariantDuel()
_HIGH_CARD = hand_of(HIGH)
_NINE_HIGH_OR_LESS = hand_of(HIGH, where=lambda hand: hand.ranks[0] < Rank.TEN)
_MUFLIS_LOW_RUN = deal(hand_of(SEQUENCE, "4"), _HIGH_CARD, variant="muflis")
_MUFLIS_ACE = deal(hand_of(HIGH, "A"), _HIGH_CARD, variant="muflis")
_JOKER_AGAINST_PAIR = deal(any_cards(), hand_of(PAIR), variant="joker")
_TWO_AK47_HANDS = deal(any_cards(), any_cards(), variant="ak47")
_TWO_999_HANDS = deal(any_category, any_cards(), variant="999")
_TWO_HANDS_OF_FOUR = deal(any_cards(4), any_cards(4), variant="four_card")

TOPICS = [
    Topic(
        "muflis",
        [
            Recipe("any", _DUEL, deal(any_category, _HIGH_CARD, variant="muflis"), uses=Use.ANYWHERE),
            Recipe(
                "close",
                _DUEL,
                deal_close(_HIGH_CARD, equal_ranks=1, variant="muflis"),
                level=2,
                uses=Use.ANYWHERE,
            ),
            Recipe("low_run", _DUEL, _MUFLIS_LOW_RUN, level=3, uses=Use.ANYWHERE),
            Recipe("muflis_by_face", _DUEL, _MUFLIS_ACE, level=2, uses=Use.ANYWHERE),
            Recipe("top_card", _DUEL, deal_close(_HIGH_CARD, equal_ranks=0, variant="muflis")),
        ],
    ),
    Topic(
        "best_wild",
        [
            Recipe("joker", BestWild(), _one_wild("joker"), uses=Use.ANYWHERE),
            Recipe("ak47", BestWild(), _one_wild("ak47"), level=2, uses=Use.ANYWHERE),
            Recipe("joker_duel", _DUEL, _JOKER_AGAINST_PAIR, level=3, uses=Use.ANYWHERE),
            Recipe("usual_worth", _DUEL, _TWO_AK47_HANDS, level=3, uses=Use.ANYWHERE),
            Recipe("copies_turned_up", BestWild(), _wild_copies_turned_up),
            Recipe("many_wilds", _DUEL, deal(_with_ak47_wilds(2), _with_ak47_wilds(3), variant="ak47")),
        ],
    ),
    Topic(
        "number_999",
        [
            Recipe("number", BestNumber(), deal(any_cards(), variant="999"), uses=Use.ANYWHERE),
            Recipe("usual_worth", _DUEL, _TWO_999_HANDS, level=2, uses=Use.ANYWHERE),
            Recipe("king_and_queen", _DUEL, deal(hand_of(HIGH, "KQ"), _NINE_HIGH_OR_LESS, variant="999")),
        ],
    ),
    Topic(
        "best_three",
        [
            Recipe("pair", BestThree(), _four_with(PAIR), uses=Use.ANYWHERE),
            Recipe("colour", BestThree(), _four_with(COLOUR), level=2, uses=Use.ANYWHERE),
            Recipe("sequence", BestThree(), _four_with(SEQUENCE), level=2, uses=Use.ANYWHERE),
            Recipe("duel", _DUEL, _TWO_HANDS_OF_FOUR, level=3, uses=Use.ANYWHERE),
            Recipe("hidden_run", BestThree(), only_if(_four_with(SEQUENCE), _highest_card_is_spare)),
            Recipe("level", _DUEL, _equal_but_for_spares),
        ],
    ),
]
