"""False beliefs about what beats what."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from teenpatti.cards import Card, Hand, Rank, Suit
from teenpatti.hands.evaluation import Evaluation, evaluate
from teenpatti.hands.ranking import Category, run_height
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import CLASSIC, VARIANTS, Variant
from teenpatti.rules import HouseRules
from teenpatti_course.mistakes.mind import Mind, Worth

_MUFLIS_WITHOUT_RUNS = {Category.SEQUENCE: Category.HIGH_CARD, Category.PURE_SEQUENCE: Category.COLOUR}


class Reading(NamedTuple):
    """What someone takes a hand to be."""

    category: Category
    level: float  # the category's place in the rankings; a half puts it between two others
    tiebreak: Sequence[float]  # what decides between two hands at one level


def _read_as(category: Category, tiebreak: Sequence[float]) -> Reading:
    return Reading(category, category.level, tiebreak)


@lru_cache(maxsize=64)  # every mistake in turn starts from the same few hands
def _correct_reading(hand: Hand, a23: str) -> Reading:
    evaluation = evaluate(hand)
    category = Category(str(evaluation.category))
    if category.is_run:
        return _read_as(category, (run_height(evaluation.ranks, a23),))
    return _read_as(category, evaluation.ranks)


class Misreading(Mind):
    """A wrong way to read a classic hand."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        """Return how this belief reads a hand, given the correct reading."""
        raise NotImplementedError

    def category(self, hand: Hand, rules: HouseRules) -> Category:
        return self._read(hand, rules).category

    def worth(self, hand: Hand, setup: Setup) -> Worth:
        if setup.variant != CLASSIC:
            return super().worth(hand, setup)
        reading = self._read(hand, setup.rules)
        return (reading.level, *reading.tiebreak)

    def _read(self, hand: Hand, rules: HouseRules) -> Reading:
        return self.misread(hand, _correct_reading(tuple(hand), rules.a23), rules)


class ColourIsInk(Misreading, name="colour_is_ink", belief=1):
    """Three red cards or three black cards are a colour, whatever their suits."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        if len({card.suit.is_red for card in hand}) > 1:
            return correct
        if correct.category.is_run:
            return _read_as(Category.PURE_SEQUENCE, correct.tiebreak)
        return _read_as(Category.COLOUR, sorted(correct.tiebreak, reverse=True))


class AddsValues(Misreading, name="adds_values", belief=2):
    """Between two high cards, the greater total wins."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        if correct.category is Category.HIGH_CARD:
            return correct._replace(tiebreak=[sum(correct.tiebreak)])
        return correct


class TopCardOnly(Misreading, name="top_card_only", belief=3):
    """Two hands of one category tie if their top cards do."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        return correct._replace(tiebreak=correct.tiebreak[:1])


class BigPairBeatsColour(Misreading, name="big_pair", belief=4):
    """Jacks or better beat a colour headed by a nine or less."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        if correct.category is Category.PAIR and correct.tiebreak[0] >= Rank.JACK:
            return Reading(Category.PAIR, Category.COLOUR.level, [Rank.NINE + 0.5, *correct.tiebreak])
        return correct


class OddCardFirst(Misreading, name="odd_card_first", belief=5):
    """Between two pairs, the odd cards are compared before the pairs."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        if correct.category is Category.PAIR:
            return correct._replace(tiebreak=correct.tiebreak[::-1])
        return correct


class ColourOverSequence(Misreading, name="colour_over_sequence", belief=6):
    """A colour beats a sequence, as in poker."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        if correct.category is Category.COLOUR:
            return correct._replace(level=Category.SEQUENCE.level + 0.5)
        return correct


class RunsWrap(Misreading, name="runs_wrap", belief=7):
    """K-A-2 is a run."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        if tuple(correct.tiebreak) != (Rank.ACE, Rank.KING, Rank.TWO):
            return correct
        category = Category.PURE_SEQUENCE if correct.category is Category.COLOUR else Category.SEQUENCE
        return _read_as(category, [Rank.TWO])


class PureOverTrail(Misreading, name="pure_over_trail", belief=8):
    """A pure sequence beats a trail, as in poker."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        if correct.category is Category.PURE_SEQUENCE:
            return correct._replace(level=Category.TRAIL.level + 1)
        return correct


class MisplacedA23(Misreading, name="misplaced_a23", belief=9):
    """A-2-3 is the lowest run, or the highest at a table where it really is the lowest."""

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        if not correct.category.is_run:
            return correct
        place = "highest" if rules.a23 == "lowest" else "lowest"
        return correct._replace(tiebreak=[run_height(evaluate(hand).ranks, place)])


class SuitsRank(Misreading, name="suits_rank", belief=10):
    """The suit of the top card breaks a tie."""

    def is_wrong_under(self, rules: HouseRules) -> bool:
        return rules.tie != "by_suit"

    def misread(self, hand: Hand, correct: Reading, rules: HouseRules) -> Reading:
        suits_best_first = list(Suit)
        _, suit_strength = max((card.rank, -suits_best_first.index(card.suit)) for card in hand)
        return correct._replace(tiebreak=[*correct.tiebreak, suit_strength])


class MuflisByFace(Mind, name="muflis_by_face", belief=19):
    """In Muflis the ace is a one, and a run is just three cards."""

    def worth(self, hand: Hand, setup: Setup) -> Worth:
        if setup.variant != VARIANTS["muflis"]:
            return super().worth(hand, setup)
        true_category = self.category(hand, setup.rules)
        category = _MUFLIS_WITHOUT_RUNS.get(true_category, true_category)
        values = [1 if rank is Rank.ACE else int(rank) for rank in evaluate(hand).ranks]
        if category is not Category.PAIR:
            values.sort(reverse=True)
        return tuple(-part for part in (category.level, *values))  # negated, since the lowest hand wins


class UsualWorth(Mind, name="usual_worth", belief=20):
    """A card has its usual worth, even where a variant makes it wild or a digit."""

    def worth(self, hand: Hand, setup: Setup) -> Worth:
        plain = Variant(hand_size=setup.variant.hand_size, low_wins=setup.variant.low_wins)
        return super().worth(hand, Setup(plain, setup.rules))

    def stand_in(self, hand: Evaluation) -> Card:
        return hand.wilds[0]
