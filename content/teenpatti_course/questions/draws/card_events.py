"""Class 11: sample spaces, events as sets, and the addition rule. Nothing here is conditional."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from math import comb, perm
from random import Random

from teenpatti.cards import DECK, Card, Hand
from teenpatti.counting.draws import ANY_CARD, CardSet, Experiment, Ratio, are_exclusive, are_exhaustive
from teenpatti_course.language.sums import as_written, conclusion, equation, minus, plus, times
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.card_kinds import (
    BINARY_OPERATORS,
    KINDS,
    CardEvent,
    kind_words,
    sorted_by_suit,
)
from teenpatti_course.questions.calculation import Slips, WorkedCalculation, from_facts, n_choose_r
from teenpatti_course.questions.draws.kinds import broad_kind, two_kinds
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic, Use

_NOTATION = {"not": "A′", "and": "A ∩ B", "or": "A ∪ B", "neither": "A′ ∩ B′", "but_not": "A ∩ B′"}
_RELATIONS = ["both", "exclusive", "exhaustive", "neither"]


@dataclass(frozen=True)
class SmallExperiment:
    deck: Hand
    count: int  # how many cards are drawn
    way: str  # "replaced", "kept" or "together"

    def outcomes_by_way(self) -> dict[str, int]:
        """Return how many outcomes there would be for each way of drawing."""
        size = len(self.deck)
        return {
            "replaced": size**self.count,
            "kept": perm(size, self.count),
            "together": comb(size, self.count),
        }


class SampleSpace(WorkedCalculation[SmallExperiment]):
    """How many outcomes does this experiment have?"""

    name = "sample_space"

    def solve(self, situation: Situation[SmallExperiment], mind: Mind) -> int:
        return situation.facts.outcomes_by_way()[situation.facts.way]

    def slips(self, situation: Situation[SmallExperiment]) -> Slips:
        return {f"as_if_{way}": outcomes for way, outcomes in situation.facts.outcomes_by_way().items()}

    def placeholders(self, situation: Situation[SmallExperiment]) -> dict[str, object]:
        facts = situation.facts
        return {"cards": facts.deck, "drawn": Text(f"draws.way.{facts.way}", n=facts.count)}

    def why(self, situation: Situation[SmallExperiment]) -> list[Text]:
        facts = situation.facts
        size = len(facts.deck)
        working = {
            "replaced": times(*[size] * facts.count),
            "kept": times(*range(size, size - facts.count, -1)),
            "together": n_choose_r(size, facts.count),
        }
        return [self.text(facts.way), equation("n(S)", working[facts.way], self.solve(situation, ENGINE))]


@dataclass(frozen=True)
class CompoundEvent:
    """An event made from two kinds of card, A and B."""

    event: CardEvent
    deck: Hand = DECK

    @cached_property
    def deck_as_set(self) -> CardSet:
        return frozenset(self.deck)

    def cards_of_a_and_b(self) -> tuple[CardSet, CardSet]:
        return KINDS[self.event.a] & self.deck_as_set, KINDS[self.event.b] & self.deck_as_set

    def cards_joined_by(self, how: str) -> CardSet:
        """Return the deck's cards that would be in the event if A and B were joined in this way."""
        return replace(self.event, how=how).cards & self.deck_as_set

    def kinds_in_words(self) -> dict[str, object]:
        return {"a": kind_words(self.event.a), "b": kind_words(self.event.b)}


class EventAsSet(Puzzle[CompoundEvent]):
    """Which set of cards is this event?"""

    name = "event_as_set"

    def solve(self, situation: Situation[CompoundEvent], mind: Mind) -> CardSet:
        return situation.facts.event.cards & situation.facts.deck_as_set

    def distractors(self, situation: Situation[CompoundEvent], rng: Random) -> list[CardSet]:
        return [situation.facts.cards_joined_by(how) for how in rng.sample(list(_NOTATION), len(_NOTATION))]

    def label(self, situation: Situation[CompoundEvent], answer: CardSet) -> str:
        return _in_set_notation(answer)

    def placeholders(self, situation: Situation[CompoundEvent]) -> dict[str, object]:
        facts = situation.facts
        return facts.kinds_in_words() | {
            "space": _in_set_notation(facts.deck),
            "event": _NOTATION[facts.event.how],
            "meaning": self.text(facts.event.how),
        }

    def why(self, situation: Situation[CompoundEvent]) -> list[Text]:
        a, b = situation.facts.cards_of_a_and_b()
        how = situation.facts.event.how
        return [
            equation("A", _in_set_notation(a)),
            equation("B", _in_set_notation(b)),
            self.text(how),
            equation(_NOTATION[how], _in_set_notation(self.solve(situation, ENGINE))),
        ]

    def why_not(self, situation: Situation[CompoundEvent], answer: CardSet) -> list[Text]:
        for how, notation in _NOTATION.items():
            if situation.facts.cards_joined_by(how) == answer:
                return [self.text("why_not", event=notation)]
        return []


def _in_set_notation(cards: Iterable[Card]) -> str:
    members = ", ".join(card.printed for card in sorted_by_suit(cards))
    return f"{{{members}}}" if members else "∅"


@dataclass(frozen=True)
class TwoEvents:
    events: tuple[CardEvent, CardEvent]

    @property
    def relation(self) -> str:
        a, b = (event.cards for event in self.events)
        if are_exclusive(a, b):
            return "both" if are_exhaustive(a, b) else "exclusive"
        return "exhaustive" if are_exhaustive(a, b) else "neither"


class ExclusiveOrExhaustive(Puzzle[TwoEvents]):
    """Are these events mutually exclusive, exhaustive, both or neither?"""

    name = "exclusive_or_exhaustive"

    def solve(self, situation: Situation[TwoEvents], mind: Mind) -> str:
        return situation.facts.relation

    def distractors(self, situation: Situation[TwoEvents], rng: Random) -> list[str]:
        return _RELATIONS

    def label(self, situation: Situation[TwoEvents], answer: str) -> Text:
        return self.text(f"option.{answer}")

    def placeholders(self, situation: Situation[TwoEvents]) -> dict[str, object]:
        a, b = situation.facts.events
        return {"a": a.words, "b": b.words}

    def why(self, situation: Situation[TwoEvents]) -> list[Text]:
        a, b = (event.cards for event in situation.facts.events)
        return [
            self.text("exclusive") if are_exclusive(a, b) else self.text("not_exclusive", n=len(a & b)),
            self.text("exhaustive") if are_exhaustive(a, b) else self.text("not_exhaustive", n=len(a | b)),
        ]


class AdditionRule(WorkedCalculation[CompoundEvent]):
    """What is the chance of A or B, of neither, or of A but not B?"""

    name = "addition_rule"

    def ratios(self, situation: Situation[CompoundEvent]) -> tuple[Ratio, Ratio, Ratio]:
        """Return the chances of A, of B, and of both."""
        a, b = situation.facts.cards_of_a_and_b()
        return _one_card_ratios(a, b, removed=ANY_CARD - situation.facts.deck_as_set)

    def chance(self, situation: Situation[CompoundEvent], how: str) -> Fraction:
        """Return the chance of A and B joined in this way."""
        a, b, both = (ratio.value for ratio in self.ratios(situation))
        either = a + b - both
        return {"and": both, "or": either, "neither": 1 - either, "but_not": a - both}[how]

    def solve(self, situation: Situation[CompoundEvent], mind: Mind) -> Fraction:
        return self.chance(situation, situation.facts.event.how)

    def slips(self, situation: Situation[CompoundEvent]) -> Slips:
        a, b, both = (ratio.value for ratio in self.ratios(situation))
        slips_by_how: dict[str, Slips] = {
            "and": {"multiplied": a * b},
            "or": {"outcome_twice": a + b, "both_not_either": both},
            "neither": {"outcome_twice": 1 - a - b, "opposite": a + b - both, "not_both": 1 - both},
            "but_not": {"took_all_of_b": a - b, "both_not_either": both},
        }
        return slips_by_how[situation.facts.event.how]

    def placeholders(self, situation: Situation[CompoundEvent]) -> dict[str, object]:
        return situation.facts.kinds_in_words() | {"event": _NOTATION[situation.facts.event.how]}

    def why(self, situation: Situation[CompoundEvent]) -> list[Text]:
        a, b, both = self.ratios(situation)
        how = situation.facts.event.how
        answer = self.solve(situation, ENGINE)
        chances = Text("draws.three_chances", a=as_written(a), b=as_written(b), both=as_written(both))
        if how == "but_not":
            return [chances, conclusion("P(A ∩ B′)", "P(A) − P(A ∩ B)", minus(a, both), answer=answer)]
        addition_rule = ["P(A ∪ B)", "P(A) + P(B) − P(A ∩ B)", minus(plus(a, b), both)]
        if how == "or":
            return [chances, conclusion(*addition_rule, answer=answer)]
        either = self.chance(situation, "or")
        complement = conclusion("P(A′ ∩ B′)", "1 − P(A ∪ B)", minus(1, either), answer=answer)
        return [chances, equation(*addition_rule, either), complement]


@lru_cache(maxsize=64)  # marking each of a question's options needs the same three
def _one_card_ratios(a: CardSet, b: CardSet, removed: CardSet) -> tuple[Ratio, Ratio, Ratio]:
    experiment = Experiment(removed=removed)
    return experiment.one_card(a), experiment.one_card(b), experiment.one_card(a & b)


class FindOverlap(AdditionRule):
    """What is the chance of A and B? The deck's cards aren't shown, so the rule must be run backwards."""

    name = "find_overlap"

    def placeholders(self, situation: Situation[CompoundEvent]) -> dict[str, object]:
        a, b, _ = self.ratios(situation)
        chances = {"first": a.value, "second": b.value, "either": self.chance(situation, "or")}
        return situation.facts.kinds_in_words() | chances

    def why(self, situation: Situation[CompoundEvent]) -> list[Text]:
        a, b, both = self.ratios(situation)
        working = minus(plus(a.value, b.value), self.chance(situation, "or"))
        return [
            self.text("turned"),
            conclusion("P(A ∩ B)", "P(A) + P(B) − P(A ∪ B)", working, answer=both.value),
        ]


class BothOrBoth(AdditionRule):
    """What is the chance that two cards drawn together are both of one kind, or both of another?"""

    name = "both_or_both"

    def ratios(self, situation: Situation[CompoundEvent]) -> tuple[Ratio, Ratio, Ratio]:
        def two_from(cards: CardSet) -> Ratio:
            return Ratio(comb(len(cards), 2), comb(len(DECK), 2))

        a, b = situation.facts.cards_of_a_and_b()
        return two_from(a), two_from(b), two_from(a & b)

    def why(self, situation: Situation[CompoundEvent]) -> list[Text]:
        a, b = situation.facts.cards_of_a_and_b()
        sets = {"S": ANY_CARD, "A": a, "B": b, "A ∩ B": a & b}
        counts = [
            equation(f"n({name})", n_choose_r(len(cards), 2), comb(len(cards), 2))
            for name, cards in sets.items()
            if len(cards) > 1
        ]
        return [self.text("named", **situation.facts.kinds_in_words()), *counts, *super().why(situation)]


def fills_venn_diagram(pile: list[Card], a: str, b: str) -> bool:
    """Return whether the pile has a card in every region of the Venn diagram of two kinds."""
    regions = [CardEvent(a, how, b).cards for how in BINARY_OPERATORS]
    regions.append(KINDS[b] - KINDS[a])
    return all(region.intersection(pile) for region in regions)


@from_facts
def _small_experiment(rng: Random) -> SmallExperiment:
    count = rng.choice([2, 2, 3])
    way = rng.choice(["replaced", "kept", "together"])
    deck = sorted_by_suit(rng.sample(DECK, rng.randint(count + 2, 8)))
    return SmallExperiment(deck, count, way)


def _in_a_pile(sizes: list[int], *hows: str) -> Builder[CompoundEvent]:
    """Return a builder for an event about a random pile of one of these sizes."""

    def choose(rng: Random) -> CompoundEvent | None:
        a, b = two_kinds(rng, overlap=True)
        pile = rng.sample(DECK, rng.choice(sizes))
        event = CardEvent(a, rng.choice(hows), b)
        return CompoundEvent(event, sorted_by_suit(pile)) if fills_venn_diagram(pile, a, b) else None

    return from_facts(choose)


def _in_full_deck(*hows: str, overlap: bool = True) -> Builder[CompoundEvent]:
    def choose(rng: Random) -> CompoundEvent | None:
        a, b = two_kinds(rng, overlap=overlap)
        if are_exhaustive(KINDS[a], KINDS[b]):
            return None
        return CompoundEvent(CardEvent(a, rng.choice(hows), b))

    return from_facts(choose)


@from_facts
def _two_events(rng: Random) -> TwoEvents:
    """Choose the relation first, so that each comes up equally often."""
    relation = rng.choice(_RELATIONS)
    while True:
        a = CardEvent(broad_kind(rng), rng.choice(["is", "is", "not"]))
        b = CardEvent(broad_kind(rng), rng.choice(["is", "is", "not"]))
        facts = TwoEvents((a, b))
        if a.cards != b.cards and facts.relation == relation:
            return facts


TOPIC = Topic(
    "card_events",
    [
        Recipe("sample_space", SampleSpace(), _small_experiment, uses=Use.CLASSWORK),
        Recipe("as_set", EventAsSet(), _in_a_pile([5, 6, 7], *_NOTATION), uses=Use.CLASSWORK),
        Recipe("add_apart", AdditionRule(), _in_full_deck("or", overlap=False), uses=Use.CLASSWORK),
        Recipe("relation", ExclusiveOrExhaustive(), _two_events, level=2, uses=Use.CLASSWORK),
        Recipe("addition", AdditionRule(), _in_full_deck("or"), level=2, uses=Use.CLASSWORK),
        Recipe("neither", AdditionRule(), _in_full_deck("neither", "but_not"), level=2, uses=Use.CLASSWORK),
        Recipe(
            "overlap", FindOverlap(), _in_a_pile([20, 24, 30, 36, 40], "and"), level=3, uses=Use.CLASSWORK
        ),
        Recipe("two_cards", BothOrBoth(), _in_full_deck("or"), level=3, uses=Use.CLASSWORK),
    ],
)
