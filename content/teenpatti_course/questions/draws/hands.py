"""Several cards in any order: by combinations for class 11, and by the multiplication rule for class 12."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import comb, factorial, perm, prod
from random import Random
from typing import ClassVar

from teenpatti.counting.draws import Experiment
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import Mind
from teenpatti_course.probability.card_kinds import COLOURS, RANKS, SUITS, CardEvent, cards_of, kind_cards
from teenpatti_course.probability.draw_working import cards_left
from teenpatti_course.probability.hand_working import HandTrial
from teenpatti_course.questions.calculation import (
    Slips,
    WorkedCalculation,
    from_facts,
    has_enough_slips,
    n_choose_r,
)
from teenpatti_course.questions.draws.kinds import broad_kind, describe_deck, removed_kinds, two_kinds
from teenpatti_course.questions.puzzle import Recipe, Situation, Topic, Use

_SHARE_WITH_REPLACEMENT = 0.4
_SHARE_WITH_CARDS_REMOVED = 0.4
_MAX_CHANCE = Fraction(99, 100)  # any more would be typed as 1
_HIGH_RANKS = list(RANKS)[:5]


@dataclass(frozen=True)
class DrawnHand:
    """A question about a hand. Its first fields are as `HandTrial` has them."""

    count: int
    events: tuple[CardEvent, ...]
    outcome: str
    wanted: tuple[int, ...] = ()
    replaced: bool = False
    removed: tuple[str, ...] = ()  # the kinds taken out of the deck


@lru_cache(maxsize=512)
def _trial(hand: DrawnHand) -> HandTrial:
    experiment = Experiment(hand.replaced, cards_of(hand.removed))
    return HandTrial(experiment, hand.count, hand.events, hand.outcome, hand.wanted)


class _HandChance(WorkedCalculation[DrawnHand]):
    """What is the chance of this outcome, in whatever order the cards come?"""

    method: ClassVar[str]

    def solve(self, situation: Situation[DrawnHand], mind: Mind) -> Fraction:
        return _trial(situation.facts).chance

    def placeholders(self, situation: Situation[DrawnHand]) -> dict[str, object]:
        hand = situation.facts
        trial = _trial(hand)
        way = "replaced" if hand.replaced else "kept"
        return {
            "deck": describe_deck(hand.removed),
            "left": cards_left(trial.experiment),
            "drawn": Text(f"draws.way.{'together' if self.method == 'combine' else way}", n=hand.count),
            "outcome": trial.words,
            "groups": trial.group_counts,
            "sum": n_choose_r(trial.draw.deck_size, hand.count),
            "rule": Text(f"draws.{way}"),
        }

    def why(self, situation: Situation[DrawnHand]) -> list[Text]:
        return _trial(situation.facts).working(self.method)

    def slips(self, situation: Situation[DrawnHand]) -> Slips:
        return self.slips_for(situation.facts)

    def slips_for(self, hand: DrawnHand) -> Slips:
        """Return the slips that come from misreading the question, whatever the method."""
        trial = _trial(hand)
        other_way = _trial(replace(hand, replaced=not hand.replaced))
        slips: Slips = {"as_if_kept" if hand.replaced else "as_if_replaced": other_way.chance}
        if hand.removed:
            slips["full_deck"] = _trial(replace(hand, removed=())).chance
        first = hand.events[0]
        if first.how != "is":
            slips["one_condition"] = _trial(replace(hand, events=(CardEvent(first.a),))).chance
        if hand.outcome == "all":
            slips["one_card_only"] = trial.experiment.chance(first.cards)
        elif hand.outcome == "exactly":
            slips["not_only_exactly"] = _trial(replace(hand, outcome="at_least")).chance
        elif hand.outcome in ("at_least", "at_most"):
            slips["only_exactly"] = _trial(replace(hand, outcome="exactly")).chance
            slips["opposite"] = 1 - trial.chance
        if len(trial.cases) == 1:
            slips["one_order"] = trial.chance / trial.draw.orders(trial.cases[0])
        return slips


class HandByCombinations(_HandChance):
    name = "hand_by_combinations"
    method = "combine"

    def slips_for(self, hand: DrawnHand) -> Slips:
        trial = _trial(hand)
        draw = trial.draw
        slips = super().slips_for(hand)
        if len(trial.cases) == 1:
            shares = zip(trial.groups.items(), trial.cases[0], strict=True)
            choices = {group: comb(size, n) for (group, size), n in shares if n}
            named_choices = [ways for group, ways in choices.items() if any(group)]
            slips["added_choices"] = Fraction(sum(choices.values()), draw.all_selections)
            slips["forgot_the_rest"] = Fraction(prod(named_choices), draw.all_selections)
        return {"ordered_total": trial.chance / factorial(hand.count)} | slips


class HandByMultiplying(_HandChance):
    name = "hand_by_multiplying"
    method = "multiply"

    def slips_for(self, hand: DrawnHand) -> Slips:
        trial = _trial(hand)
        size = trial.draw.deck_size
        slips = super().slips_for(hand)
        if len(trial.cases) == 1:
            slips["added_for_and"] = sum(step.value for step in trial.draw.steps(trial.cases[0]))
        if not hand.replaced:
            slips["same_total"] = trial.chance * perm(size, hand.count) / size**hand.count
        return slips


def _kinds_apart(rng: Random, count: int) -> tuple[CardEvent, ...]:
    """Return events that share no card."""
    if rng.random() < 0.4:
        return tuple(map(CardEvent, rng.sample(rng.choice([[*SUITS], _HIGH_RANKS]), count)))
    while True:
        kinds = [broad_kind(rng) for _ in range(count)]
        if len(cards_of(kinds)) == sum(len(kind_cards(kind)) for kind in kinds):
            return tuple(map(CardEvent, kinds))


def _one_each(*counts: int) -> Callable[[Random], DrawnHand]:
    def choose(rng: Random) -> DrawnHand:
        count = rng.choice(counts)
        return DrawnHand(count, _kinds_apart(rng, count), "one_each")

    return choose


def _compound(*counts: int) -> Callable[[Random], DrawnHand]:
    def choose(rng: Random) -> DrawnHand:
        a, b = two_kinds(rng, overlap=True)
        if rng.random() < 0.5:
            a = rng.choice([*COLOURS, *SUITS])
            b = rng.choice([*_HIGH_RANKS, "face"])
        event = CardEvent(a, rng.choice(["but_not", "but_not", "neither"]), b)
        return DrawnHand(rng.choice(counts), (event,), "all")

    return choose


def _make_up(*counts: int) -> Callable[[Random], DrawnHand]:
    def choose(rng: Random) -> DrawnHand:
        count = rng.choice(counts)
        first = rng.randint(1, count - 1)
        return DrawnHand(count, _kinds_apart(rng, 2), "make_up", (first, count - first))

    return choose


def _so_many(outcomes: list[str], *counts: int) -> Callable[[Random], DrawnHand]:
    def choose(rng: Random) -> DrawnHand:
        count = rng.choice(counts)
        kind = rng.choice([rng.choice(_HIGH_RANKS), broad_kind(rng)])
        wanted = rng.randint(2, min(4, count - 1))
        return DrawnHand(count, (CardEvent(kind),), rng.choice(outcomes), (wanted,))

    return choose


def _recipe(name: str, puzzle: _HandChance, choose: Callable[[Random], DrawnHand], level: int) -> Recipe:
    """Return a recipe whose wrong options all come from slips.

    Only class 12 may put the cards back, and the easiest level always has a full deck.
    """

    def choose_fairly(rng: Random) -> DrawnHand | None:
        replaced = puzzle.method == "multiply" and rng.random() < _SHARE_WITH_REPLACEMENT
        removed = removed_kinds(rng) if level > 1 and rng.random() < _SHARE_WITH_CARDS_REMOVED else ()
        hand = replace(choose(rng), replaced=replaced, removed=removed)
        chance = _trial(hand).chance
        return hand if chance <= _MAX_CHANCE and has_enough_slips(chance, puzzle.slips_for(hand)) else None

    return Recipe(name, puzzle, from_facts(choose_fairly), level, uses=Use.CLASSWORK)


TOPICS = [
    Topic(
        "card_hands",
        [
            _recipe("one_each", HandByCombinations(), _one_each(2, 2, 3, 3, 4), level=1),
            _recipe("compound", HandByCombinations(), _compound(2, 2, 3), level=1),
            _recipe("make_up", HandByCombinations(), _make_up(3, 4, 4, 5), level=2),
            _recipe("exactly", HandByCombinations(), _so_many(["exactly"], 4, 5), level=2),
            _recipe("large", HandByCombinations(), _so_many(["exactly"], 6, 7), level=3),
            _recipe("at_least", HandByCombinations(), _so_many(["at_least", "at_most"], 4, 5, 7), level=3),
        ],
    ),
    Topic(
        "mixed_draws",
        [
            _recipe("one_each", HandByMultiplying(), _one_each(2), level=1),
            _recipe("compound", HandByMultiplying(), _compound(2), level=1),
            _recipe("three_kinds", HandByMultiplying(), _one_each(3), level=2),
            _recipe("make_up", HandByMultiplying(), _make_up(3, 3, 4), level=2),
            _recipe("exactly", HandByMultiplying(), _so_many(["exactly"], 3, 4), level=3),
            _recipe("at_least", HandByMultiplying(), _so_many(["at_least"], 3, 4), level=3),
        ],
    ),
]
