"""Two cards are dealt, and the learner finds a third that makes a named kind of hand."""

from collections.abc import Iterable
from itertools import combinations
from random import Random
from typing import Any

from teenpatti.cards import DECK, Card, Hand, Rank
from teenpatti.hands.evaluation import evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, MISTAKES, Mind
from teenpatti_course.questions.dealing import hand_of
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Recipes, Situation
from teenpatti_course.questions.ranking import COLOUR, HIGH, PAIR, PURE, SEQUENCE, TRAIL
from teenpatti_course.questions.taught import is_taught

Chosen = frozenset[Card]
_OFFERED = 5


def _fitting(situation: Situation, mind: Mind) -> Chosen:
    (held,) = situation.hands
    wanted = situation.given["category"]
    return frozenset(
        card for card in situation.offered if mind.category((*held, card), situation.rules) is wanted
    )


class CompleteHand(Puzzle):
    """A mistaken learner may well tap the right card too, so a right answer rules no belief out."""

    name = "complete_hand"
    form = "card"

    def solve(self, situation: Situation, mind: Mind) -> Chosen:
        return _fitting(situation, ENGINE)

    def accepts(self, situation: Situation, answer: Chosen, mind: Mind) -> bool:
        return len(answer) == 1 and answer <= _fitting(situation, mind)

    def others(self, situation: Situation, rng: Random) -> Iterable[Chosen]:
        return [frozenset([card]) for card in situation.offered]

    def label(self, situation: Situation, answer: Chosen) -> list[Hand]:
        return [(card,) for card in situation.offered if card in answer]

    def facts(self, situation: Situation) -> dict[str, Any]:
        category = situation.given["category"]
        return {"category": category, "look_for": self.text(f"look_for.{category}")}

    def hint(self, situation: Situation) -> Text:
        return self.text(f"is.{situation.given['category']}")

    def why(self, situation: Situation) -> list[Text]:
        wraps = _fitting(situation, MISTAKES["runs_wrap"]) != _fitting(situation, ENGINE)
        return self._made_by(situation, _fitting(situation, ENGINE)) + [Text("rankings.ace")] * wraps

    def why_not(self, situation: Situation, answer: Chosen) -> list[Text]:
        wrong = self._made_by(situation, answer - _fitting(situation, ENGINE))
        return wrong[:2] or [self.text("one_more")]

    def _made_by(self, situation: Situation, cards: Chosen) -> list[Text]:
        made = (situation.value((*situation.hands[0], card)) for card in situation.offered if card in cards)
        return [self.text("makes", cards=hand.in_order, category=hand.category) for hand in made]


class CompleteEveryWay(CompleteHand):
    """Asks for every card that fits, so a belief that lets too many cards in is sure to show."""

    form = "cards"

    def solve(self, situation: Situation, mind: Mind) -> Chosen:
        return _fitting(situation, mind)

    def accepts(self, situation: Situation, answer: Chosen, mind: Mind) -> bool:
        return answer == _fitting(situation, mind)

    def others(self, situation: Situation, rng: Random) -> Iterable[Chosen]:
        choices = [*combinations(situation.offered, 1), *combinations(situation.offered, 2)]
        return map(frozenset, rng.sample(choices, len(choices)))

    def prompt(self, situation: Situation) -> Text:
        return self.text("prompt_every", **self.facts(situation))


def _near_misses(rng: Random, held: Hand, thirds: list[Card]) -> list[Card]:
    """One card for each thing that the two could become, and then any others."""
    kinds = {evaluate((*held, card)).category: card for card in thirds}
    return list(dict.fromkeys([*kinds.values(), *rng.sample(thirds, min(len(thirds), _OFFERED))]))


def _offer(rng: Random, rules: HouseRules, held: Hand, wanted: Category, lure: str, right: int) -> Situation:
    """Cards that fit, one that only seems to under the belief `lure`, and near misses."""
    fit = list[Card]()
    lures = list[Card]()
    misses = list[Card]()
    for card in rng.sample(DECK, len(DECK)):
        hand = (*held, card)
        if card in held or not (is_taught(hand, wanted) or lure == "runs_wrap"):
            continue
        kind = ENGINE.category(hand, rules)
        if kind is wanted:
            fit.append(card)
        elif lure and kind is HIGH and MISTAKES[lure].category(hand, rules) is wanted:
            lures.append(card)
        else:
            misses.append(card)
    cards = [*fit[:right], *lures[:1], *_near_misses(rng, held, misses)][:_OFFERED]
    offered = tuple(rng.sample(cards, len(cards)))
    return Situation(Setup(rules=rules), (held,), given={"category": wanted}, offered=offered)


def _two_of(wanted: Category, lure: str = "", most_right: int = 1) -> Builder:
    def build(rng: Random, rules: HouseRules) -> Situation:
        hand = hand_of(wanted, where=lambda value: is_taught(value.cards, wanted))(rng)
        by_rank = evaluate(hand).in_order
        held = by_rank[1:] if wanted is PAIR else tuple(rng.sample(hand, 2))
        return _offer(rng, rules, held, wanted, lure, rng.randint(1, most_right))

    return build


def _king_and_ace(rng: Random, rules: HouseRules) -> Situation | None:
    king, ace = (rng.choice([card for card in DECK if card.rank is rank]) for rank in (Rank.KING, Rank.ACE))
    if king.suit.is_red == ace.suit.is_red:
        return None
    return _offer(rng, rules, (king, ace), SEQUENCE, "runs_wrap", rng.randint(1, 2))


def _mixed_suits(rng: Random, rules: HouseRules) -> Situation | None:
    """Two of one suit would let in a pure sequence, which is a sequence too."""
    situation = _two_of(SEQUENCE)(rng, rules)
    return situation if situation and len({card.suit for card in situation.hands[0]}) == 2 else None


_ONE = CompleteHand()
_EVERY = CompleteEveryWay()
TOPICS: dict[str, Recipes] = {
    "complete_hand": {
        "pair": Recipe(_ONE, _two_of(PAIR)),
        "colour": Recipe(_ONE, _two_of(COLOUR, "colour_is_ink")),
        "colour_is_ink": Recipe(_EVERY, _two_of(COLOUR, "colour_is_ink", most_right=2), 2),
        "sequence": Recipe(_ONE, _mixed_suits),
        "runs_wrap": Recipe(_EVERY, _king_and_ace, 3),
        "pure_sequence": Recipe(_ONE, _two_of(PURE), 2),
        "trail": Recipe(_ONE, _two_of(TRAIL)),
    }
}
