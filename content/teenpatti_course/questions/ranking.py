"""Questions on what beats what."""

from collections.abc import Iterable
from itertools import permutations
from random import Random
from typing import Any

from teenpatti.cards import Hand, Rank
from teenpatti.counting.census import census
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.hands.showdown import judge
from teenpatti_course.language.explain import explain_verdict, explain_wilds, hand_name, numbered_hands
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.questions.dealing import any_category, close, dealt, hand_of, one_ink, only_if, rival
from teenpatti_course.questions.puzzle import Puzzle, Recipe, Recipes, Situation

TRAIL, PURE, SEQUENCE, COLOUR, PAIR, HIGH = Category


def _worths(situation: Situation, hands: Iterable[Hand], mind: Mind) -> list[tuple[float, ...]]:
    return [mind.worth(hand, situation.setup) for hand in hands]


def _winners(situation: Situation, mind: Mind, *more: Hand) -> tuple[int, ...]:
    """Of two hands. A tie that is really there goes by the house rule."""
    worths = _worths(situation, [*situation.hands, *more], mind)
    best = tuple(seat for seat, worth in enumerate(worths) if worth == max(worths))
    return situation.verdict(*more).winners if len(best) > 1 and situation.are_level(*more) else best


def _round_the_corner(situation: Situation) -> list[Text]:
    wraps = any(situation.value(hand).ranks == (Rank.ACE, Rank.KING, Rank.TWO) for hand in situation.hands)
    return [Text("rankings.ace")] if wraps and situation.variant.scoring == "categories" else []


class NameHand(Puzzle):
    name = "name_hand"

    def solve(self, situation: Situation, mind: Mind) -> Category:
        return mind.category(situation.hands[0], situation.rules)

    def others(self, situation: Situation, rng: Random) -> list[Category]:
        return rng.sample(list(Category), len(Category))

    def facts(self, situation: Situation) -> dict[str, Any]:
        (hand,) = situation.hands
        return {"ranks": situation.value(hand).ranks, "n": len({card.suit for card in hand})}

    def why(self, situation: Situation) -> list[Text]:
        category = self.solve(situation, ENGINE)
        return [
            self.text("why", category=category),
            Text(f"about.{category}.is"),
            *_round_the_corner(situation),
        ]

    def marked(self, situation: Situation) -> Hand:
        value = situation.value(situation.hands[0])
        return value.in_order[: 2 if value.category is PAIR else 3]


class Duel(Puzzle):
    name = "which_wins"

    def solve(self, situation: Situation, mind: Mind) -> tuple[int, ...]:
        return _winners(situation, mind)

    def others(self, situation: Situation, rng: Random) -> list[tuple[int, ...]]:
        return [(0,), (1,), (0, 1)]

    def arrange(self, answers: list[Any], rng: Random) -> list[Any]:
        """The hands are shuffled already, so only the tie needs to move."""
        in_order: list[Any] = [(0,), (1,)]
        in_order.insert(rng.randrange(3), (0, 1))
        return in_order

    def label(self, situation: Situation, answer: tuple[int, ...]) -> Text:
        return numbered_hands(2)[answer[0]] if len(answer) == 1 else self.text("tie")

    def facts(self, situation: Situation) -> dict[str, Any]:
        first, second = (hand_name(situation.value(hand)) for hand in situation.hands)
        return {"first": first, "second": second}

    def why(self, situation: Situation) -> list[Text]:
        verdict = situation.verdict()
        return [
            *(line for hand in verdict.hands for line in explain_wilds(hand)),
            *_round_the_corner(situation),
            *explain_verdict(verdict),
        ]

    def marked(self, situation: Situation) -> Hand:
        return situation.verdict().reason.deciding


class PutInOrder(Puzzle):
    name = "order_hands"
    form = "order"

    def solve(self, situation: Situation, mind: Mind) -> tuple[int, ...]:
        worths = _worths(situation, situation.hands, mind)
        if len(set(worths)) < len(worths):
            return self.solve(situation, ENGINE)  # a mind that sees a tie has no order of its own
        return tuple(sorted(range(len(worths)), key=worths.__getitem__, reverse=True))

    def others(self, situation: Situation, rng: Random) -> list[tuple[int, ...]]:
        return rng.sample(list(permutations(range(3))), 6)

    def label(self, situation: Situation, answer: tuple[int, ...]) -> Text:
        return self.text("order", **{place: seat + 1 for place, seat in zip("abc", answer, strict=True)})

    def facts(self, situation: Situation) -> dict[str, Any]:
        return {
            place: hand_name(situation.value(hand))
            for place, hand in zip("abc", situation.hands, strict=True)
        }

    def why(self, situation: Situation) -> list[Text]:
        order = self.solve(situation, ENGINE)
        names = numbered_hands(3)
        told = []
        for pair in (order[:2], order[1:]):
            verdict = judge([situation.hands[seat] for seat in pair], rules=situation.rules)
            seats = [names[seat] for seat in pair]
            told += [self.text("against", first=seats[0], second=seats[1]), *explain_verdict(verdict, seats)]
        return told


class BuildHand(Puzzle):
    """Asks for the same category, or three aces would answer every time."""

    name = "build_hand"
    form = "build"

    def solve(self, situation: Situation, mind: Mind) -> Hand:
        """The weakest hand that is stronger, or none."""
        target = situation.value(situation.hands[0])
        counted = census(Setup(rules=situation.rules))
        rows = counted.rows_of(target.category)
        rows = rows[counted.possible(target.cards)[rows] & (counted.strengths[rows] > target.strength)]
        return counted.hand(rows[counted.strengths[rows].argmin()]) if len(rows) else ()

    def accepts(self, situation: Situation, answer: Hand, mind: Mind) -> bool:
        if mind.category(answer, situation.rules) != situation.value(situation.hands[0]).category:
            return False
        return _winners(situation, mind, answer) == (1,)

    def others(self, situation: Situation, rng: Random) -> Iterable[Hand]:
        (target,) = situation.hands
        hands = (rival(target, 0, rng) if turn % 2 else any_category(rng) for turn in range(60))
        return (situation.value(hand).in_order for hand in hands if set(hand).isdisjoint(target))

    def facts(self, situation: Situation) -> dict[str, Any]:
        category = situation.value(situation.hands[0]).category
        return {
            "category": category,
            "ties": Text(f"about.{category}.ties"),
            "what": Text(f"about.{category}.is"),
        }

    def why(self, situation: Situation) -> list[Text]:
        return [self.text("why", cards=self.solve(situation, ENGINE))]

    def why_not(self, situation: Situation, answer: Hand) -> list[Text]:
        built = situation.value(answer).category
        wanted = self.facts(situation)["category"]
        if built != wanted:
            return [self.text("other_kind", built=built, category=wanted)]
        return explain_verdict(situation.verdict(answer), [self.text("target"), Text("player.your_hand")])


_NAME = NameHand()
_DUEL = Duel()
_ORDER = PutInOrder()
_BUILD = BuildHand()


def _no_ties(situation: Situation) -> bool:
    return not situation.are_level()


def _beatable(situation: Situation) -> bool:
    return bool(_BUILD.solve(situation, ENGINE))


TOPICS: dict[str, Recipes] = {
    "name_hand": {
        **{category.value: Recipe(_NAME, dealt(hand_of(category))) for category in Category},
        "colour_is_ink": Recipe(_NAME, dealt(hand_of(HIGH, where=one_ink)), 2),
        "ace_low": Recipe(_NAME, dealt(hand_of(SEQUENCE, "A23")), 3),
        "runs_wrap": Recipe(_NAME, dealt(hand_of(HIGH, "AK2")), 3),
    },
    "which_wins": {
        "any": Recipe(_DUEL, dealt(any_category, any_category)),
        "pair_over_high": Recipe(_DUEL, dealt(hand_of(PAIR), hand_of(HIGH, "A"))),
        "adds_values": Recipe(_DUEL, close(hand_of(HIGH), 0)),
        "colour_over_sequence": Recipe(_DUEL, dealt(hand_of(COLOUR), hand_of(SEQUENCE))),
        "pure_over_trail": Recipe(_DUEL, dealt(hand_of(PURE), hand_of(TRAIL))),
        "colour_is_ink": Recipe(_DUEL, dealt(hand_of(HIGH, where=one_ink), hand_of(PAIR)), 2),
        "top_card_only": Recipe(_DUEL, close(hand_of(HIGH), 1), 2),
        "big_pair": Recipe(
            _DUEL,
            dealt(
                hand_of(PAIR, where=lambda hand: hand.ranks[0] > Rank.TEN),
                hand_of(COLOUR, where=lambda hand: hand.ranks[0] < Rank.TEN),
            ),
            2,
        ),
        "odd_card_first": Recipe(_DUEL, close(hand_of(PAIR), 0), 2),
        "same_kind": Recipe(_DUEL, close(any_category, 0), 2),
        "odd_card": Recipe(_DUEL, close(hand_of(PAIR), 2), 3),
        "third_card": Recipe(_DUEL, close(hand_of(COLOUR), 2), 3),
        "runs_wrap": Recipe(_DUEL, dealt(hand_of(HIGH, "AK2"), hand_of(PAIR)), 3),
        "misplaced_a23": Recipe(_DUEL, dealt(hand_of(SEQUENCE, "A23"), hand_of(SEQUENCE)), 3),
        "suits_rank": Recipe(_DUEL, close(hand_of(HIGH), 3), 3),
    },
    "order_hands": {
        "any": Recipe(_ORDER, only_if(dealt(any_category, any_category, any_category), _no_ties)),
        "middle": Recipe(_ORDER, dealt(hand_of(SEQUENCE), hand_of(COLOUR), hand_of(PAIR)), 2),
        "top": Recipe(_ORDER, dealt(hand_of(TRAIL), hand_of(PURE), hand_of(SEQUENCE)), 2),
        "close": Recipe(_ORDER, only_if(close(hand_of(HIGH), 1, hand_of(HIGH)), _no_ties), 3),
    },
    "build_hand": {
        category.value: Recipe(_BUILD, only_if(dealt(hand_of(category)), _beatable), level)
        for category, level in ((PAIR, 1), (TRAIL, 1), (HIGH, 2), (COLOUR, 2), (SEQUENCE, 3), (PURE, 3))
    },
}
