"""Two hands of one kind, and the learner points to the card that wins."""

from itertools import chain
from random import Random
from typing import Any

from teenpatti.cards import Hand
from teenpatti.hands.ranking import Category
from teenpatti_course.language.explain import explain_verdict
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.mistakes.about_hands import Misreading
from teenpatti_course.questions.dealing import close, hand_of, one_ink, only_if
from teenpatti_course.questions.puzzle import Puzzle, Recipe, Recipes, Situation
from teenpatti_course.questions.ranking import HIGH, PAIR
from teenpatti_course.questions.taught import is_taught


class DecidingCard(Puzzle):
    name = "deciding_card"
    form = "deciding"

    def solve(self, situation: Situation, mind: Mind) -> Hand:
        cards = _winning_cards(situation, mind)
        return next(((card,) for card in cards if card in _winning_cards(situation, ENGINE)), cards[:1])

    def accepts(self, situation: Situation, answer: Hand, mind: Mind) -> bool:
        return answer[0] in _winning_cards(situation, mind)

    def others(self, situation: Situation, rng: Random) -> list[Hand]:
        return [(card,) for card in rng.sample([*chain(*situation.hands)], 6)]

    def facts(self, situation: Situation) -> dict[str, Any]:
        first, second = (situation.value(hand).ranks for hand in situation.hands)
        return {"first": first, "second": second}

    def hint(self, situation: Situation) -> Text:
        return Text(f"about.{situation.value(situation.hands[0]).category}.ties")

    def why(self, situation: Situation) -> list[Text]:
        return explain_verdict(situation.verdict())

    def why_not(self, situation: Situation, answer: Hand) -> list[Text]:
        (winner,) = situation.verdict().winners
        return [self.text("right_hand")] if answer[0] in situation.hands[winner] else []


def _winning_cards(situation: Situation, mind: Mind) -> Hand:
    """Where the hands first differ. That is the whole hand if totals decide, and both tops in a tie."""
    if not isinstance(mind, Misreading):
        return situation.verdict().reason.cards[0]
    hands = [situation.value(hand).in_order for hand in situation.hands]
    for worths in zip(*(mind.worth(hand, situation.setup)[1:] for hand in hands), strict=True):
        if worths[0] != worths[1]:
            winner = hands[worths.index(max(worths))]
            return tuple(card for card in winner if card.rank == max(worths)) or winner
    return tuple(hand[0] for hand in hands)


def _parted_at(category: Category, shared: int) -> Recipe:
    def is_plain(situation: Situation) -> bool:
        return all(
            is_taught(hand, category) and not one_ink(situation.value(hand)) for hand in situation.hands
        )

    return Recipe(DecidingCard(), only_if(close(hand_of(category), shared), is_plain), 1 + bool(shared))


TOPICS: dict[str, Recipes] = {
    "deciding_card": {
        "adds_values": _parted_at(HIGH, 0),
        "top_card_only": _parted_at(HIGH, 1),
        "third_card": _parted_at(HIGH, 2),
        "odd_card_first": _parted_at(PAIR, 0),
        "odd_card": _parted_at(PAIR, 2),
    }
}
