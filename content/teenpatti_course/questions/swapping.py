"""The learner is losing, and swaps one card for a spare one to win."""

from itertools import islice, product
from random import Random
from typing import Any

from teenpatti.cards import DECK, Card, Hand, Rank
from teenpatti.hands.evaluation import evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_verdict, hand_name
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, MISTAKES, Mind
from teenpatti_course.questions.dealing import Shape, hand_of
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Recipes, Situation
from teenpatti_course.questions.ranking import COLOUR, HIGH, PAIR, SEQUENCE, TRAIL
from teenpatti_course.questions.taught import is_taught

_OFFERED = 3


def swapped(hand: Hand, swap: Hand) -> Hand:
    """A swap is the card given up, and then the card taken."""
    given_up, taken = swap
    return tuple(taken if card == given_up else card for card in hand)


class SwapCard(Puzzle):
    """The first hand is the one to beat, and the second is the learner's."""

    name = "swap_card"
    form = "swap"

    def solve(self, situation: Situation, mind: Mind) -> Hand:
        """The swap that seems strongest. A mind that sees no way to win has none of its own."""
        yours = situation.hands[1]
        best = max(_swaps(situation), key=lambda swap: mind.worth(swapped(yours, swap), situation.setup))
        return (
            best if mind is ENGINE or self.accepts(situation, best, mind) else self.solve(situation, ENGINE)
        )

    def accepts(self, situation: Situation, answer: Hand, mind: Mind) -> bool:
        theirs, yours = situation.hands
        return mind.worth(swapped(yours, answer), situation.setup) > mind.worth(theirs, situation.setup)

    def others(self, situation: Situation, rng: Random) -> list[Hand]:
        swaps = _swaps(situation)
        return rng.sample(swaps, len(swaps))

    def label(self, situation: Situation, answer: Hand) -> Text:
        return self.text("swap", given_up=answer[:1], taken=answer[1:])

    def facts(self, situation: Situation) -> dict[str, Any]:
        best = swapped(situation.hands[1], self.solve(situation, ENGINE))
        return {"theirs": hand_name(situation.value(situation.hands[0])), "category": evaluate(best).category}

    def why(self, situation: Situation) -> list[Text]:
        best = self.solve(situation, ENGINE)
        made = situation.value(swapped(situation.hands[1], best))
        return [
            self.text("why", given_up=best[:1], taken=best[1:], cards=made.in_order, category=made.category)
        ]

    def why_right(self, situation: Situation, answer: Hand) -> list[Text]:
        return self._verdict(situation, answer)

    def why_not(self, situation: Situation, answer: Hand) -> list[Text]:
        return self._verdict(situation, answer)

    def _verdict(self, situation: Situation, swap: Hand) -> list[Text]:
        theirs, yours = situation.hands
        verdict = situation.setup.judge([theirs, swapped(yours, swap)])
        return explain_verdict(verdict, [self.text("theirs"), Text("player.your_hand")])


def _swaps(situation: Situation) -> list[Hand]:
    return list(product(situation.hands[1], situation.offered))


def _one_card_from(winner: Shape, theirs: Shape, top: Category, lure: str = "") -> Builder:
    """One spare card makes `winner`. Another seems better still to a learner with the belief `lure`."""

    def attempt(rng: Random, setup: Setup) -> Situation | None:
        won = winner(rng)
        target = theirs(rng)
        to_beat = ENGINE.worth(target, setup)
        if set(won) & set(target) or ENGINE.worth(won, setup) <= to_beat or not is_taught(target, top):
            return None
        stray, *rest = (card for card in rng.sample(DECK, len(DECK)) if card not in won + target)
        needed, *kept = rng.sample(won, 3)
        yours = tuple(rng.sample([*kept, stray], 3))

        def made_with(card: Card) -> list[Hand]:
            return [swapped(yours, (given_up, card)) for given_up in yours]

        def loses(hand: Hand) -> bool:
            return is_taught(hand, top) and ENGINE.worth(hand, setup) < to_beat

        def tempts(card: Card) -> bool:
            mind = MISTAKES[lure]
            seems = max(mind.worth(hand, setup) for hand in made_with(card))
            return seems > max(mind.worth(hand, setup) for hand in (target, *made_with(needed)))

        is_clear = (
            is_taught(hand, top) and ENGINE.worth(hand, setup) != to_beat for hand in made_with(needed)
        )
        if not (loses(yours) and all(is_clear)):
            return None
        losing = (card for card in rest if all(map(loses, made_with(card))))
        spare = [needed]
        if lure:
            tempting = (card for card in rest if tempts(card) and all(map(loses, made_with(card))))
            if (card := next(tempting, None)) is None:
                return None
            spare.append(card)
        spare += islice((card for card in losing if card not in spare), _OFFERED - len(spare))
        return Situation(setup, (target, yours), offered=tuple(rng.sample(spare, len(spare))))

    def build(rng: Random, rules: HouseRules) -> Situation:
        while (situation := attempt(rng, Setup(rules=rules))) is None:
            pass
        return situation

    return build


_SWAP = SwapCard()
_SMALL_COLOUR = hand_of(COLOUR, where=lambda hand: hand.ranks[0] < Rank.TEN)
TOPICS: dict[str, Recipes] = {
    "swap_card": {
        "pair_over_high": Recipe(_SWAP, _one_card_from(hand_of(PAIR), hand_of(HIGH, "A"), PAIR)),
        "odd_card_first": Recipe(
            _SWAP, _one_card_from(hand_of(PAIR), hand_of(PAIR), PAIR, "odd_card_first"), 2
        ),
        "big_pair": Recipe(_SWAP, _one_card_from(_SMALL_COLOUR, _SMALL_COLOUR, COLOUR, "big_pair"), 2),
        "colour_over_sequence": Recipe(
            _SWAP, _one_card_from(hand_of(SEQUENCE), hand_of(SEQUENCE), SEQUENCE, "colour_over_sequence"), 2
        ),
        "pure_over_trail": Recipe(
            _SWAP, _one_card_from(hand_of(TRAIL), hand_of(TRAIL), TRAIL, "pure_over_trail"), 2
        ),
    }
}
