"""Questions in which two cards are dealt, and the learner finds a third that makes a named category."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from random import Random

from teenpatti.cards import DECK, Card, Hand, Rank
from teenpatti.hands.evaluation import evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, MISTAKES, Mind
from teenpatti_course.questions.dealing import (
    COLOUR,
    HIGH,
    PAIR,
    PURE,
    SEQUENCE,
    TRAIL,
    hand_of,
    is_taught,
    only_if,
)
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic, Use

ChosenCards = frozenset[Card]
_CARDS_OFFERED = 5


@dataclass(frozen=True)
class Goal:
    category: Category  # what the three cards must make


class CompleteHand(Puzzle[Goal]):
    """Which one of the offered cards completes the hand?"""

    name = "complete_hand"
    form = "card"

    def solve(self, situation: Situation[Goal], mind: Mind) -> ChosenCards:
        """Return the right card whatever the mind, since a mistaken learner may well tap it too."""
        return _completing_cards(situation, ENGINE)

    def accepts(self, situation: Situation[Goal], answer: ChosenCards, mind: Mind) -> bool:
        return len(answer) == 1 and answer <= _completing_cards(situation, mind)

    def distractors(self, situation: Situation[Goal], rng: Random) -> Iterable[ChosenCards]:
        return [frozenset([card]) for card in situation.offered]

    def label(self, situation: Situation[Goal], answer: ChosenCards) -> list[Hand]:
        return [(card,) for card in situation.offered if card in answer]

    def placeholders(self, situation: Situation[Goal]) -> dict[str, object]:
        category = situation.facts.category
        return {"category": category, "look_for": self.text(f"look_for.{category}")}

    def hint(self, situation: Situation[Goal]) -> Text:
        return self.text(f"is.{situation.facts.category}")

    def why(self, situation: Situation[Goal]) -> list[Text]:
        right_cards = _completing_cards(situation, ENGINE)
        lines = self._what_each_makes(situation, right_cards)
        if _completing_cards(situation, MISTAKES["runs_wrap"]) != right_cards:
            lines.append(Text("rankings.ace"))
        return lines

    def why_not(self, situation: Situation[Goal], answer: ChosenCards) -> list[Text]:
        wrong_cards = answer - _completing_cards(situation, ENGINE)
        return self._what_each_makes(situation, wrong_cards)[:2] or [self.text("one_more")]

    def _what_each_makes(self, situation: Situation[Goal], cards: ChosenCards) -> list[Text]:
        (two_cards,) = situation.hands
        hands = [situation.evaluate((*two_cards, card)) for card in situation.offered if card in cards]
        return [self.text("makes", cards=hand.in_order, category=hand.category) for hand in hands]


class CompleteEveryWay(CompleteHand):
    """Which of the offered cards complete the hand? A belief that accepts too many is sure to show."""

    form = "cards"

    def solve(self, situation: Situation[Goal], mind: Mind) -> ChosenCards:
        return _completing_cards(situation, mind)

    def accepts(self, situation: Situation[Goal], answer: ChosenCards, mind: Mind) -> bool:
        return answer == _completing_cards(situation, mind)

    def distractors(self, situation: Situation[Goal], rng: Random) -> Iterable[ChosenCards]:
        choices = [*combinations(situation.offered, 1), *combinations(situation.offered, 2)]
        return map(frozenset, rng.sample(choices, len(choices)))

    def prompt(self, situation: Situation[Goal]) -> Text:
        return self.text("prompt_every", **self.placeholders(situation))


def _completing_cards(situation: Situation[Goal], mind: Mind) -> ChosenCards:
    """Return the offered cards that `mind` thinks make the wanted category."""
    (two_cards,) = situation.hands
    wanted = situation.facts.category
    return frozenset(
        card for card in situation.offered if mind.category((*two_cards, card), situation.rules) is wanted
    )


def _two_of(wanted: Category, mistake: str = "", max_right: int = 1) -> Builder[Goal]:
    """Return a builder that deals two cards of a hand of the wanted category."""

    def build(rng: Random, rules: HouseRules) -> Situation[Goal]:
        hand = hand_of(wanted, where=lambda hand: is_taught(hand.cards, wanted))(rng)
        # Both cards of a pair would be a pair already.
        two_cards = evaluate(hand).in_order[1:] if wanted is PAIR else tuple(rng.sample(hand, 2))
        return _offer_cards(rng, rules, two_cards, wanted, mistake, rng.randint(1, max_right))

    return build


def _king_and_ace(rng: Random, rules: HouseRules) -> Situation[Goal] | None:
    king = rng.choice([card for card in DECK if card.rank is Rank.KING])
    ace = rng.choice([card for card in DECK if card.rank is Rank.ACE])
    if king.suit.is_red == ace.suit.is_red:
        return None
    return _offer_cards(rng, rules, (king, ace), SEQUENCE, "runs_wrap", rng.randint(1, 2))


def _has_two_suits(situation: Situation[Goal]) -> bool:
    """Return False for two cards of one suit: they could make a pure sequence, which is a sequence too."""
    first, second = situation.hands[0]
    return first.suit is not second.suit


def _offer_cards(
    rng: Random, rules: HouseRules, two_cards: Hand, wanted: Category, mistake: str, right_count: int
) -> Situation[Goal]:
    """Offer some right cards, one that seems right to a learner with the `mistake`, and some wrong ones."""
    right: list[Card] = []
    tempting: list[Card] = []
    wrong: list[Card] = []
    for card in rng.sample(DECK, len(DECK)):
        hand = (*two_cards, card)
        if card in two_cards or not (is_taught(hand, wanted) or mistake == "runs_wrap"):
            continue
        category = ENGINE.category(hand, rules)
        if category is wanted:
            right.append(card)
        elif mistake and category is HIGH and MISTAKES[mistake].category(hand, rules) is wanted:
            tempting.append(card)
        else:
            wrong.append(card)
    cards = [*right[:right_count], *tempting[:1], *_varied(rng, two_cards, wrong)][:_CARDS_OFFERED]
    offered = tuple(rng.sample(cards, len(cards)))
    return Situation(Setup(rules=rules), (two_cards,), offered=offered, facts=Goal(wanted))


def _varied(rng: Random, two_cards: Hand, thirds: list[Card]) -> list[Card]:
    """Return one of the `thirds` for each category that the two cards could become, and then some others."""
    by_category = {evaluate((*two_cards, card)).category: card for card in thirds}
    others = rng.sample(thirds, min(len(thirds), _CARDS_OFFERED))
    return list(dict.fromkeys([*by_category.values(), *others]))


_ONE = CompleteHand()
_EVERY = CompleteEveryWay()

TOPICS = [
    Topic(
        "complete_hand",
        [
            Recipe("pair", _ONE, _two_of(PAIR)),
            Recipe("colour", _ONE, _two_of(COLOUR, "colour_is_ink")),
            Recipe(
                "colour_is_ink",
                _EVERY,
                _two_of(COLOUR, "colour_is_ink", max_right=2),
                level=2,
                uses=Use.REVIEWS,
            ),
            Recipe("sequence", _ONE, only_if(_two_of(SEQUENCE), _has_two_suits)),
            Recipe("runs_wrap", _EVERY, _king_and_ace, level=3, uses=Use.REVIEWS),
            Recipe("pure_sequence", _ONE, _two_of(PURE), level=2),
            Recipe("trail", _ONE, _two_of(TRAIL)),
        ],
    )
]
