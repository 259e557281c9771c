"""Questions on counting hands."""

from dataclasses import dataclass
from math import comb, factorial, prod
from random import Random
from typing import NamedTuple

from teenpatti.cards import DECK, Hand
from teenpatti.hands.ranking import Category
from teenpatti_course.language.sums import equation, times
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.card_kinds import KINDS, cards_of, kind_words, sorted_by_suit
from teenpatti_course.probability.counting import COUNTING_STEPS
from teenpatti_course.probability.events import count_hands, describe_event
from teenpatti_course.questions.calculation import (
    Calculation,
    Slips,
    WorkedCalculation,
    from_facts,
    n_choose_r,
)
from teenpatti_course.questions.draws.kinds import broad_kind, two_kinds
from teenpatti_course.questions.probability import HandEvent, one_event, random_ingredients
from teenpatti_course.questions.puzzle import Recipe, Situation, Topic, Use

_ORDERS_OF_A_HAND = factorial(3)


@dataclass(frozen=True)
class SmallDeck:
    deck: Hand


class CountAllHands(Calculation[SmallDeck]):
    """How many hands can be dealt from this small deck?"""

    name = "count_small"

    def solve(self, situation: Situation[SmallDeck], mind: Mind) -> int:
        return count_hands(deck=situation.facts.deck)

    def slips(self, situation: Situation[SmallDeck]) -> Slips:
        return {
            "order": _ORDERS_OF_A_HAND * self.solve(situation, ENGINE),
            "replaced": len(situation.facts.deck) ** 3,
        }

    def placeholders(self, situation: Situation[SmallDeck]) -> dict[str, object]:
        deck = situation.facts.deck
        return {"deck": deck, "size": len(deck), "second": len(deck) - 1, "third": len(deck) - 2}


class CountCategory(Calculation[HandEvent]):
    """How many hands of this category are there in a full deck?"""

    name = "count_kind"

    def solve(self, situation: Situation[HandEvent], mind: Mind) -> int:
        return situation.facts.count

    def slips(self, situation: Situation[HandEvent]) -> Slips:
        right = situation.facts.count
        slips: Slips = {"order": _ORDERS_OF_A_HAND * right}
        if situation.facts.a in ("sequence", "colour"):
            slips["kept_pure"] = right + int(COUNTING_STEPS[Category.PURE_SEQUENCE]["total"])
        return slips

    def placeholders(self, situation: Situation[HandEvent]) -> dict[str, object]:
        return {"a": describe_event(situation.facts.a), "first": self.why(situation)[0]}

    def why(self, situation: Situation[HandEvent]) -> list[Text]:
        category = Category(situation.facts.a)
        return [
            self.text("step", step=Text(f"working.{category}.{name}"), sum=str(step), value=int(step))
            for name, step in COUNTING_STEPS[category].items()
        ]


@dataclass(frozen=True)
class Selection:
    size: int  # how many cards are drawn
    wanted: tuple[tuple[str, int], ...]  # kinds that share no card, each with exactly how many are wanted


class _Choice(NamedTuple):
    """One step in counting selections: choosing some cards out of those of one kind."""

    kind: Text
    available: int
    chosen: int

    @property
    def ways(self) -> int:
        return comb(self.available, self.chosen)


class CountSelections(WorkedCalculation[Selection]):
    """In how many ways can the cards drawn hold exactly so many of each kind?"""

    name = "selections"

    def solve(self, situation: Situation[Selection], mind: Mind) -> int:
        return prod(choice.ways for choice in self._choices(situation.facts))

    def slips(self, situation: Situation[Selection]) -> Slips:
        *wanted, _rest = self._choices(situation.facts)
        return {
            "order": self.solve(situation, ENGINE) * factorial(situation.facts.size),
            "forgot_the_rest": prod(choice.ways for choice in wanted),
        }

    def placeholders(self, situation: Situation[Selection]) -> dict[str, object]:
        wanted = [self.text("exactly", n=count, a=kind_words(kind)) for kind, count in situation.facts.wanted]
        return {"drawn": Text("draws.way.together", n=situation.facts.size), "wanted": wanted}

    def why(self, situation: Situation[Selection]) -> list[Text]:
        choices = self._choices(situation.facts)
        steps = [
            self.text(
                "step", kind=choice.kind, sum=n_choose_r(choice.available, choice.chosen), ways=choice.ways
            )
            for choice in choices
        ]
        product = times(*(choice.ways for choice in choices))
        return [*steps, equation("n(E)", product, self.solve(situation, ENGINE))]

    def _choices(self, selection: Selection) -> list[_Choice]:
        """Return a choice for each wanted kind, and last, the choice from the rest of the deck."""
        wanted = dict(selection.wanted)
        choices = [_Choice(kind_words(kind), len(KINDS[kind]), count) for kind, count in wanted.items()]
        other_cards = len(DECK) - len(cards_of(wanted))
        return [*choices, _Choice(self.text("other"), other_cards, selection.size - sum(wanted.values()))]


@from_facts
def _regular_deck(rng: Random) -> SmallDeck:
    return SmallDeck(random_ingredients(rng).deck)


@from_facts
def _any_deck(rng: Random) -> SmallDeck:
    return SmallDeck(sorted_by_suit(rng.sample(DECK, rng.randint(4, 12))))


@from_facts
def _one_kind(rng: Random) -> Selection:
    size = rng.choice([3, 3, 4])
    kind = broad_kind(rng)
    count = rng.randint(1, size - 1)
    return Selection(size, ((kind, count),))


@from_facts
def _two_kinds(rng: Random) -> Selection | None:
    kinds = two_kinds(rng, overlap=False)
    counts = rng.choice([(1, 1), (2, 1), (2, 2)])
    if len(cards_of(kinds)) == len(DECK):
        return None
    return Selection(sum(counts) + 1, tuple(zip(kinds, counts, strict=True)))


_COUNTED_DIRECTLY = one_event(["trail", "pure_sequence", "pair"])
_COUNTED_BY_SUBTRACTING = one_event(["sequence", "colour", "high_card"])

TOPICS = [
    Topic(
        "counting",
        [
            Recipe("small", CountAllHands(), _regular_deck, uses=Use.ANYWHERE),
            Recipe("direct", CountCategory(), _COUNTED_DIRECTLY, level=2, uses=Use.ANYWHERE),
            Recipe("subtract", CountCategory(), _COUNTED_BY_SUBTRACTING, level=3, uses=Use.ANYWHERE),
            Recipe("any_deck", CountAllHands(), _any_deck, uses=Use.WORKSHEETS),
            Recipe("one_kind", CountSelections(), _one_kind, level=2, uses=Use.WORKSHEETS),
            Recipe("two_kinds", CountSelections(), _two_kinds, level=3, uses=Use.WORKSHEETS),
        ],
    )
]
