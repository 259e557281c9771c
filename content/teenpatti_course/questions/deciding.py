"""Questions in which two hands are of one category, and the learner points to the card that wins."""

from itertools import chain
from random import Random

from teenpatti.cards import Hand
from teenpatti.hands.ranking import Category
from teenpatti_course.language.explain import explain_verdict
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.mistakes.about_hands import Misreading
from teenpatti_course.questions.dealing import (
    HIGH,
    PAIR,
    deal_close,
    hand_of,
    is_all_red_or_all_black,
    is_taught,
    only_if,
)
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic, Use


class DecidingCard(Puzzle[None]):
    """Which card decides between these hands? An answer is a tuple of one card."""

    name = "deciding_card"
    form = "deciding"

    def solve(self, situation: Situation[None], mind: Mind) -> Hand:
        """Return a card that `mind` thinks decides, and one that really does if there is such a card."""
        cards = _deciding_cards(situation, mind)
        for card in cards:
            if card in _deciding_cards(situation, ENGINE):
                return (card,)
        return cards[:1]

    def accepts(self, situation: Situation[None], answer: Hand, mind: Mind) -> bool:
        return answer[0] in _deciding_cards(situation, mind)

    def distractors(self, situation: Situation[None], rng: Random) -> list[Hand]:
        cards = list(chain(*situation.hands))
        return [(card,) for card in rng.sample(cards, len(cards))]

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        first, second = situation.hands
        return {"first": situation.evaluate(first).ranks, "second": situation.evaluate(second).ranks}

    def hint(self, situation: Situation[None]) -> Text:
        category = situation.evaluate(situation.hands[0]).category
        return Text(f"about.{category}.ties")

    def why(self, situation: Situation[None]) -> list[Text]:
        return explain_verdict(situation.verdict())

    def why_not(self, situation: Situation[None], answer: Hand) -> list[Text]:
        (winner,) = situation.verdict().winners
        return [self.text("right_hand")] if answer[0] in situation.hands[winner] else []


def _deciding_cards(situation: Situation[None], mind: Mind) -> Hand:
    """Return the winner's cards at the first place where `mind` thinks that the hands differ.

    That is the whole hand if it compares totals, and the top card of each hand if it sees a tie.
    """
    if not isinstance(mind, Misreading):
        return situation.verdict().reason.cards[0]
    first, second = (situation.evaluate(hand).in_order for hand in situation.hands)
    _, *first_ranks = mind.worth(first, situation.setup)
    _, *second_ranks = mind.worth(second, situation.setup)
    for first_rank, second_rank in zip(first_ranks, second_ranks, strict=True):
        if first_rank != second_rank:
            winner = first if first_rank > second_rank else second
            winning_rank = max(first_rank, second_rank)
            return tuple(card for card in winner if card.rank == winning_rank) or winner
    return first[0], second[0]


def _sharing(category: Category, shared: int) -> Builder[None]:
    """Return a builder for two hands that share their first `shared` ranks, and look like nothing better."""

    def is_plain(situation: Situation[None]) -> bool:
        return all(
            is_taught(hand, category) and not is_all_red_or_all_black(situation.evaluate(hand))
            for hand in situation.hands
        )

    return only_if(deal_close(hand_of(category), equal_ranks=shared), is_plain)


TOPICS = [
    Topic(
        "deciding_card",
        [
            Recipe("adds_values", DecidingCard(), _sharing(HIGH, 0), uses=Use.REVIEWS),
            Recipe("top_card_only", DecidingCard(), _sharing(HIGH, 1), level=2, uses=Use.REVIEWS),
            Recipe("third_card", DecidingCard(), _sharing(HIGH, 2), level=2),
            Recipe("odd_card_first", DecidingCard(), _sharing(PAIR, 0), uses=Use.REVIEWS),
            Recipe("odd_card", DecidingCard(), _sharing(PAIR, 2), level=2),
        ],
    )
]
