"""Questions in which the learner is losing, and swaps one card for a spare one to win."""

from itertools import islice, product
from random import Random

from teenpatti.cards import DECK, Card, Hand
from teenpatti.hands.evaluation import evaluate
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_verdict, hand_name
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, MISTAKES, Mind
from teenpatti_course.questions.dealing import COLOUR, HIGH, PAIR, SEQUENCE, TRAIL, Shape, hand_of, is_taught
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic, Use
from teenpatti_course.questions.ranking import SMALL_COLOUR

_CARDS_OFFERED = 3


def swapped(hand: Hand, swap: Hand) -> Hand:
    """Return the hand after a swap, which is the card given up followed by the card taken."""
    given_up, taken = swap
    return tuple(taken if card == given_up else card for card in hand)


class SwapCard(Puzzle[None]):
    """Which swap wins? The first hand is the one to beat, and the second is the learner's."""

    name = "swap_card"
    form = "swap"

    def solve(self, situation: Situation[None], mind: Mind) -> Hand:
        """Return the swap that seems strongest. A mind that sees no way to win gets the right answer."""
        _, yours = situation.hands
        best = max(_all_swaps(situation), key=lambda swap: mind.worth(swapped(yours, swap), situation.setup))
        if mind is ENGINE or self.accepts(situation, best, mind):
            return best
        return self.solve(situation, ENGINE)

    def accepts(self, situation: Situation[None], answer: Hand, mind: Mind) -> bool:
        theirs, yours = situation.hands
        return mind.worth(swapped(yours, answer), situation.setup) > mind.worth(theirs, situation.setup)

    def distractors(self, situation: Situation[None], rng: Random) -> list[Hand]:
        swaps = _all_swaps(situation)
        return rng.sample(swaps, len(swaps))

    def label(self, situation: Situation[None], answer: Hand) -> Text:
        given_up, taken = answer
        return self.text("swap", given_up=(given_up,), taken=(taken,))

    def placeholders(self, situation: Situation[None]) -> dict[str, object]:
        theirs, yours = situation.hands
        best = swapped(yours, self.solve(situation, ENGINE))
        return {"theirs": hand_name(situation.evaluate(theirs)), "category": evaluate(best).category}

    def why(self, situation: Situation[None]) -> list[Text]:
        _, yours = situation.hands
        swap = self.solve(situation, ENGINE)
        given_up, taken = swap
        best = situation.evaluate(swapped(yours, swap))
        return [
            self.text(
                "why", given_up=(given_up,), taken=(taken,), cards=best.in_order, category=best.category
            )
        ]

    def why_right(self, situation: Situation[None], answer: Hand) -> list[Text]:
        return self._explain_result(situation, answer)

    def why_not(self, situation: Situation[None], answer: Hand) -> list[Text]:
        return self._explain_result(situation, answer)

    def _explain_result(self, situation: Situation[None], swap: Hand) -> list[Text]:
        theirs, yours = situation.hands
        verdict = situation.setup.judge([theirs, swapped(yours, swap)])
        return explain_verdict(verdict, [self.text("theirs"), Text("player.your_hand")])


def _all_swaps(situation: Situation[None]) -> list[Hand]:
    _, yours = situation.hands
    return list(product(yours, situation.offered))


def _one_card_from(winner: Shape, opponent: Shape, top: Category, mistake: str = "") -> Builder[None]:
    """Return a builder for a hand that is one spare card away from `winner`, which beats `opponent`.

    No swap makes a category above `top`. To a learner with the `mistake`, another card seems even better.
    """

    def build(rng: Random, rules: HouseRules) -> Situation[None]:
        setup = Setup(rules=rules)
        while True:
            if situation := _try_to_offer_cards(rng, setup, winner(rng), opponent(rng), top, mistake):
                return situation

    return build


def _try_to_offer_cards(
    rng: Random, setup: Setup, winner: Hand, theirs: Hand, top: Category, mistake: str
) -> Situation[None] | None:
    """Take one card out of `winner` and offer it among losing cards. Return None if these hands won't do."""
    to_beat = ENGINE.worth(theirs, setup)
    if set(winner) & set(theirs) or ENGINE.worth(winner, setup) <= to_beat or not is_taught(theirs, top):
        return None
    filler, *rest = (card for card in rng.sample(DECK, len(DECK)) if card not in winner + theirs)
    needed, *kept = rng.sample(winner, 3)
    yours = tuple(rng.sample([*kept, filler], 3))

    def hands_with(card: Card) -> list[Hand]:
        return [swapped(yours, (given_up, card)) for given_up in yours]

    def loses(hand: Hand) -> bool:
        return is_taught(hand, top) and ENGINE.worth(hand, setup) < to_beat

    def wins_or_loses(hand: Hand) -> bool:
        return is_taught(hand, top) and ENGINE.worth(hand, setup) != to_beat

    def always_loses(card: Card) -> bool:
        return all(map(loses, hands_with(card)))

    def is_tempting(card: Card) -> bool:
        mind = MISTAKES[mistake]
        apparent_worth = max(mind.worth(hand, setup) for hand in hands_with(card))
        return apparent_worth > max(mind.worth(hand, setup) for hand in (theirs, *hands_with(needed)))

    if not (loses(yours) and all(map(wins_or_loses, hands_with(needed)))):
        return None
    offered = [needed]
    if mistake:
        tempting = next((card for card in rest if is_tempting(card) and always_loses(card)), None)
        if tempting is None:
            return None
        offered.append(tempting)
    losing = (card for card in rest if card not in offered and always_loses(card))
    offered += islice(losing, _CARDS_OFFERED - len(offered))
    return Situation(setup, (theirs, yours), offered=tuple(rng.sample(offered, len(offered))), facts=None)


def _against_mistake(mistake: str, shape: Shape, top: Category, *, uses: Use = Use.BY_NAME) -> Recipe:
    """Return a recipe named after a mistake, in which the winning hand and its opponent have one shape."""
    return Recipe(mistake, SwapCard(), _one_card_from(shape, shape, top, mistake), level=2, uses=uses)


TOPICS = [
    Topic(
        "swap_card",
        [
            Recipe("pair_over_high", SwapCard(), _one_card_from(hand_of(PAIR), hand_of(HIGH, "A"), PAIR)),
            _against_mistake("odd_card_first", hand_of(PAIR), PAIR, uses=Use.REVIEWS),
            _against_mistake("big_pair", SMALL_COLOUR, COLOUR, uses=Use.REVIEWS),
            _against_mistake("colour_over_sequence", hand_of(SEQUENCE), SEQUENCE, uses=Use.REVIEWS),
            _against_mistake("pure_over_trail", hand_of(TRAIL), TRAIL, uses=Use.REVIEWS),
        ],
    )
]
