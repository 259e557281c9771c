"""Questions on the chances of three-card hands: one event, either of two, one given another, and Bayes.

The recipes that are only for worksheets give each topic enough different questions to fill 40 versions.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from random import Random
from typing import NamedTuple

from teenpatti.cards import DECK, Card, Hand, Rank
from teenpatti.counting.draws import Ratio
from teenpatti.counting.probability import ANYTHING, Space
from teenpatti.hands.ranking import Category
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.sums import as_written, conclusion, divided, equation, minus, plus, times
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.bayes import good_given_keen, pair_or_better
from teenpatti_course.probability.card_kinds import KINDS, kind_words, sorted_by_suit
from teenpatti_course.probability.events import (
    AT_LEAST_ONE_CARDS,
    EVENTS,
    count_hands,
    describe_event,
    small_deck,
)
from teenpatti_course.questions.calculation import (
    Calculation,
    Slips,
    WorkedCalculation,
    from_facts,
    n_choose_r,
)
from teenpatti_course.questions.draws.kinds import broad_kind
from teenpatti_course.questions.puzzle import Builder, Recipe, Situation, Topic, Use

_MAX_HANDS_LISTED = 12
_CATEGORIES = [category.value for category in Category]
_PATTERNS = [*_CATEGORIES, "run", "one_suit"]
_COMMON_EVENTS = ["high_card", "pair", "colour", "sequence", "one_suit", "all_red", "ace", "picture"]
_RANKS_AND_SUITS = [(3, 2), (2, 3), (2, 4), (4, 2), (3, 3), (5, 2)]  # how many of each a small deck has


@dataclass(frozen=True)
class HandEvent:
    """An event about a hand, which may be dealt from a small deck or be known to hold a card."""

    a: str  # a key of EVENTS
    deck: Hand | None = None  # None for the full deck
    known: Hand = ()

    @property
    def count(self) -> int:
        """How many of the possible hands are in the event."""
        return count_hands(self.a, known=self.known, deck=self.deck)

    @property
    def total(self) -> int:
        """How many hands are possible."""
        return count_hands(known=self.known, deck=self.deck)

    @property
    def ratio(self) -> Ratio:
        return Ratio(self.count, self.total)


class Chance(Calculation[HandEvent]):
    """What is the chance of this event?"""

    name = "chance"

    def solve(self, situation: Situation[HandEvent], mind: Mind) -> Fraction:
        return situation.facts.ratio.value

    def slips(self, situation: Situation[HandEvent]) -> Slips:
        right = self.solve(situation, ENGINE)
        return {"equally_likely": Fraction(1, len(Category)), "against_rest": right / (1 - right)}

    def slips_to_explain(self, situation: Situation[HandEvent]) -> Slips:
        slips = self.slips(situation)
        if situation.facts.a not in _CATEGORIES:
            slips.pop("equally_likely", None)  # one in six is then a guess, and not this belief
        return slips

    def placeholders(self, situation: Situation[HandEvent]) -> dict[str, object]:
        event = situation.facts
        return {"a": describe_event(event.a), "count_a": event.count, "total": event.total}


class ChanceInSmallDeck(Chance):
    name = "chance_small"

    def placeholders(self, situation: Situation[HandEvent]) -> dict[str, object]:
        return super().placeholders(situation) | {"deck": situation.facts.deck}

    def why(self, situation: Situation[HandEvent]) -> list[Text]:
        lines = super().why(situation)
        hands = Space(pack=situation.facts.deck).hands(EVENTS[situation.facts.a])
        if len(hands) <= _MAX_HANDS_LISTED:
            lines.append(self.text("listed", hands=hands))
        return lines


class ChanceGivenCard(Chance):
    name = "given_card"

    def slips(self, situation: Situation[HandEvent]) -> Slips:
        event = situation.facts
        return {
            "ignored_condition": Fraction(count_hands(event.a), count_hands()),
            "whole_space": Fraction(event.count, count_hands()),
        }

    def placeholders(self, situation: Situation[HandEvent]) -> dict[str, object]:
        return super().placeholders(situation) | {"known": situation.facts.known}

    def why(self, situation: Situation[HandEvent]) -> list[Text]:
        runs = count_hands("pure_sequence", known=situation.facts.known)
        return [self.text(f"how.{situation.facts.a}", runs=runs), *super().why(situation)]


class AtLeastOne(Chance):
    """What is the chance that a hand holds at least one of some cards?

    The event is a key of `AT_LEAST_ONE_CARDS`.
    """

    name = "at_least_one"

    def slips(self, situation: Situation[HandEvent]) -> Slips:
        for_one_card = Fraction(len(AT_LEAST_ONE_CARDS[situation.facts.a]), len(DECK))
        return {"tripled": 3 * for_one_card, "replaced": 1 - (1 - for_one_card) ** 3}

    def placeholders(self, situation: Situation[HandEvent]) -> dict[str, object]:
        others = len(DECK) - len(AT_LEAST_ONE_CARDS[situation.facts.a])
        return super().placeholders(situation) | {"others": others, "none": comb(others, 3)}


class ListHands(WorkedCalculation[HandEvent]):
    """What is the chance of an event, in a deck so small that class 10 can write out every hand?"""

    name = "list_hands"

    def solve(self, situation: Situation[HandEvent], mind: Mind) -> Fraction:
        return situation.facts.ratio.value

    def placeholders(self, situation: Situation[HandEvent]) -> dict[str, object]:
        event = situation.facts
        return {"deck": event.deck, "a": describe_event(event.a), "total": event.total}

    def why(self, situation: Situation[HandEvent]) -> list[Text]:
        event = situation.facts
        space = Space(pack=event.deck)
        return [
            self.text(
                "all", total=event.total, hands=[sorted_by_suit(hand) for hand in space.hands(ANYTHING)]
            ),
            self.text("favourable", hands=[sorted_by_suit(hand) for hand in space.hands(EVENTS[event.a])]),
            conclusion("P(E)", event.ratio, answer=event.ratio.value),
        ]


@dataclass(frozen=True)
class RepeatedDeals:
    a: str  # a key of EVENTS
    deals: int

    @property
    def ratio(self) -> Ratio:
        """The chance of the event in one deal."""
        return HandEvent(self.a).ratio

    @property
    def expected(self) -> Fraction:
        return self.deals * self.ratio.value


class ExpectedNumber(WorkedCalculation[RepeatedDeals]):
    """About how many times is the event expected in this many deals?"""

    name = "expected_number"

    def solve(self, situation: Situation[RepeatedDeals], mind: Mind) -> int:
        return round(situation.facts.expected)

    def placeholders(self, situation: Situation[RepeatedDeals]) -> dict[str, object]:
        facts = situation.facts
        return {
            "a": describe_event(facts.a),
            "deals": facts.deals,
            "count": facts.ratio.favourable,
            "total": facts.ratio.total,
        }

    def why(self, situation: Situation[RepeatedDeals]) -> list[Text]:
        facts = situation.facts
        product = times(facts.deals, facts.ratio.value)
        figure = rounded(facts.expected, 2)
        return [
            conclusion("P(E)", facts.ratio, answer=facts.ratio.value),
            self.text("about", sum=product, figure=figure, answer=self.solve(situation, ENGINE)),
        ]


@dataclass(frozen=True)
class DrawnTogether:
    a: str  # a key of KINDS
    size: int  # how many cards are drawn

    @property
    def other_cards(self) -> int:
        return len(DECK) - len(KINDS[self.a])

    @property
    def ratio_of_none(self) -> Ratio:
        """The chance that no card drawn is of the kind."""
        return Ratio(comb(self.other_cards, self.size), comb(len(DECK), self.size))


class AnyOfKind(WorkedCalculation[DrawnTogether]):
    """What is the chance that at least one of the cards drawn is of this kind? It uses combinations."""

    name = "any_of"

    def solve(self, situation: Situation[DrawnTogether], mind: Mind) -> Fraction:
        return 1 - situation.facts.ratio_of_none.value

    def slips(self, situation: Situation[DrawnTogether]) -> Slips:
        facts = situation.facts
        return {
            "added_draws": Fraction(len(KINDS[facts.a]) * facts.size, len(DECK)),
            "opposite": facts.ratio_of_none.value,
        }

    def placeholders(self, situation: Situation[DrawnTogether]) -> dict[str, object]:
        facts = situation.facts
        return {"drawn": Text("draws.way.together", n=facts.size), "a": kind_words(facts.a)}

    def why(self, situation: Situation[DrawnTogether]) -> list[Text]:
        facts = situation.facts
        none = facts.ratio_of_none
        return [
            self.text("named", **self.placeholders(situation)),
            equation("n(S)", n_choose_r(len(DECK), facts.size), none.total),
            equation("n(E′)", n_choose_r(facts.other_cards, facts.size), none.favourable),
            conclusion("P(E)", "1 − P(E′)", minus(1, none), answer=self.solve(situation, ENGINE)),
        ]


@dataclass(frozen=True)
class TwoHandEvents:
    """Two keys of EVENTS, about one hand from a full deck."""

    a: str
    b: str

    def ratios(self) -> tuple[Ratio, Ratio, Ratio]:
        """Return the chances of A, of B, and of both."""
        total = count_hands()
        return (
            Ratio(count_hands(self.a), total),
            Ratio(count_hands(self.b), total),
            Ratio(count_hands(self.a, self.b), total),
        )


class AboutTwoEvents(Calculation[TwoHandEvents]):
    def placeholders(self, situation: Situation[TwoHandEvents]) -> dict[str, object]:
        events = situation.facts
        a, b, both = events.ratios()
        return {
            "a": describe_event(events.a),
            "b": describe_event(events.b),
            "count_a": a.favourable,
            "count_b": b.favourable,
            "both": both.favourable,
            "total": both.total,
        }


class Either(AboutTwoEvents):
    """What is the chance of A or B?"""

    name = "either"

    def solve(self, situation: Situation[TwoHandEvents], mind: Mind) -> Fraction:
        a, b, both = situation.facts.ratios()
        return Fraction(a.favourable + b.favourable - both.favourable, both.total)

    def slips(self, situation: Situation[TwoHandEvents]) -> Slips:
        a, b, both = situation.facts.ratios()
        return {"counted_twice": a.value + b.value, "both_not_either": both.value}


class GivenEvent(AboutTwoEvents):
    """What is the chance of A, given B?"""

    name = "given_event"

    def solve(self, situation: Situation[TwoHandEvents], mind: Mind) -> Fraction:
        _, b, both = situation.facts.ratios()
        return Fraction(both.favourable, b.favourable)

    def slips(self, situation: Situation[TwoHandEvents]) -> Slips:
        a, _, both = situation.facts.ratios()
        return {"swapped": both.value / a.value, "whole_space": both.value, "ignored_condition": a.value}


class InSteps(AboutTwoEvents):
    """A mixin that sets a question on two events as an examination does, with its working in symbols."""

    def last_step(self, a: Ratio, b: Ratio, both: Ratio) -> list[object]:
        """Return the sides of the equation that leads to the answer."""
        raise NotImplementedError

    def prompt(self, situation: Situation[TwoHandEvents]) -> Text:
        """Say that three cards are dealt, since a paper's other questions are about one card."""
        return Text("ask.three_dealt", question=super().prompt(situation))

    def why(self, situation: Situation[TwoHandEvents]) -> list[Text]:
        events = situation.facts
        a, b, both = events.ratios()
        return [
            Text("ask.hand_events", a=describe_event(events.a), b=describe_event(events.b)),
            Text("draws.three_chances", a=as_written(a), b=as_written(b), both=as_written(both)),
            conclusion(*self.last_step(a, b, both), answer=self.solve(situation, ENGINE)),
        ]


class EitherInSteps(InSteps, Either):
    def last_step(self, a: Ratio, b: Ratio, both: Ratio) -> list[object]:
        return ["P(A ∪ B)", "P(A) + P(B) − P(A ∩ B)", minus(plus(a, b), both)]


class GivenEventInSteps(InSteps, GivenEvent):
    def last_step(self, a: Ratio, b: Ratio, both: Ratio) -> list[object]:
        return ["P(A|B)", "P(A ∩ B) ÷ P(B)", divided(both, b), Ratio(both.favourable, b.favourable)]


@dataclass(frozen=True)
class Keenness:
    """How often a player is keen on their hand when it is a pair or better, and when it is less."""

    if_good: Fraction
    if_poor: Fraction


class Bayes(Calculation[Keenness]):
    """What is the chance that a hand is a pair or better, given that the player is keen on it?"""

    name = "bayes"

    def solve(self, situation: Situation[Keenness], mind: Mind) -> Fraction:
        return good_given_keen(situation.facts.if_good, situation.facts.if_poor)

    def slips(self, situation: Situation[Keenness]) -> Slips:
        facts = situation.facts
        return {
            "swapped": facts.if_good,
            "base_rate": facts.if_good / (facts.if_good + facts.if_poor),
            "ignored_condition": pair_or_better(),
        }

    def placeholders(self, situation: Situation[Keenness]) -> dict[str, object]:
        good = count_hands("pair_or_better")
        return {
            "if_good": percent(situation.facts.if_good, 0),
            "if_poor": percent(situation.facts.if_poor, 0),
            "good": good,
            "poor": count_hands() - good,
        }


class Ingredients(NamedTuple):
    a: str
    b: str
    deck: Hand
    card: Card


def random_ingredients(rng: Random, events: Iterable[str] = _PATTERNS) -> Ingredients:
    """Return one of the `events`, any other event, a small deck and a card.

    A recipe uses only some of them, but drawing fewer would change the question that each seed gives.
    """
    a = rng.choice(list(events))
    b = rng.choice([name for name in EVENTS if name != a])
    top_rank = rng.randint(Rank.SIX, Rank.ACE)
    ranks, suits = rng.choice(_RANKS_AND_SUITS)
    return Ingredients(a, b, small_deck(top_rank, ranks, suits), rng.choice(DECK))


def one_event(
    events: Iterable[str] = _PATTERNS, *, in_small_deck: bool = False, given_card: bool = False
) -> Builder[HandEvent]:
    """Return a builder that picks one of the events, such that it is neither impossible nor certain."""

    def choose(rng: Random) -> HandEvent | None:
        ingredients = random_ingredients(rng, events)
        deck = ingredients.deck if in_small_deck else None
        known = (ingredients.card,) if given_card else ()
        event = HandEvent(ingredients.a, deck, known)
        return event if 0 < event.count < event.total else None

    return from_facts(choose)


@from_facts
def _two_events(rng: Random) -> TwoHandEvents | None:
    """Choose two events that overlap, with neither inside the other."""
    ingredients = random_ingredients(rng, EVENTS)
    events = TwoHandEvents(ingredients.a, ingredients.b)
    a, b, both = events.ratios()
    return events if 0 < both.favourable < min(a.favourable, b.favourable) else None


@from_facts
def _five_cards(rng: Random) -> HandEvent | None:
    twelve_cards = small_deck(rng.randint(Rank.FIVE, Rank.ACE), 4, 3)
    deck = sorted_by_suit(rng.sample(twelve_cards, 5))
    event = HandEvent(rng.choice(["pair", "pair", "run", "run", "one_suit", "all_red"]), deck)
    return event if 0 < event.count < event.total else None


@from_facts
def _many_deals(rng: Random) -> RepeatedDeals | None:
    """Avoid an expected number so near a half that working in decimals could round it the other way."""
    facts = RepeatedDeals(rng.choice(_COMMON_EVENTS), deals=rng.randrange(100, 1001, 50))
    return facts if abs(facts.expected - round(facts.expected)) < Fraction(2, 5) else None


@from_facts
def _few_cards(rng: Random) -> DrawnTogether:
    return DrawnTogether(broad_kind(rng), size=rng.choice([2, 3, 3]))


@from_facts
def keen_player(rng: Random) -> Keenness:
    return Keenness(if_good=Fraction(rng.randint(7, 9), 10), if_poor=Fraction(rng.randint(2, 4), 20))


@from_facts
def _any_player(rng: Random) -> Keenness:
    return Keenness(if_good=Fraction(rng.randint(12, 19), 20), if_poor=Fraction(rng.randint(1, 8), 20))


_SOME_CARDS = one_event(["ace", "king", "picture", "spade"])
_ONE_CARD_KNOWN = one_event(["trail", "pair", "one_suit", "run"], given_card=True)

TOPICS = [
    Topic(
        "chance",
        [
            Recipe("full", Chance(), one_event(), uses=Use.ANYWHERE),
            Recipe("small", ChanceInSmallDeck(), one_event(in_small_deck=True), level=2, uses=Use.ANYWHERE),
            Recipe("expected", ExpectedNumber(), _many_deals, uses=Use.WORKSHEETS),
            Recipe("listed", ListHands(), _five_cards, level=2, uses=Use.WORKSHEETS),
        ],
    ),
    Topic(
        "either_or",
        [
            Recipe("either", Either(), _two_events, uses=Use.ANYWHERE),
            Recipe("at_least_one", AtLeastOne(), _SOME_CARDS, level=2, uses=Use.ANYWHERE),
            Recipe("in_steps", EitherInSteps(), _two_events, level=2, uses=Use.WORKSHEETS),
            Recipe("any_of", AnyOfKind(), _few_cards, level=3, uses=Use.WORKSHEETS),
        ],
    ),
    Topic(
        "conditional",
        [
            Recipe("event", GivenEvent(), _two_events, level=2, uses=Use.ANYWHERE),
            Recipe("card", ChanceGivenCard(), _ONE_CARD_KNOWN, level=3, uses=Use.ANYWHERE),
            Recipe("in_steps", GivenEventInSteps(), _two_events, level=3, uses=Use.WORKSHEETS),
        ],
    ),
    Topic(
        "bayes",
        [
            Recipe("good_hand", Bayes(), keen_player, level=3, uses=Use.ANYWHERE),
            Recipe("any_friend", Bayes(), _any_player, level=3, uses=Use.WORKSHEETS),
        ],
    ),
]
