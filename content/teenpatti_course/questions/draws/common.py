"""What the questions on drawn cards share: exact marking, and ways to choose their cards."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from random import Random
from typing import Any

from teenpatti.counting.draws import Experiment
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE
from teenpatti_course.probability.card_kinds import (
    COLOURS,
    KINDS,
    NARROW,
    RANKS,
    SINGLES,
    SUITS,
    all_of,
    cards_of,
)
from teenpatti_course.questions.probability import Calculation
from teenpatti_course.questions.puzzle import Builder, Situation

Given = dict[str, Any]
_HIGH_RANKS = list(RANKS)[:5]


class Worked(Calculation):
    """A number to find, with its working in steps."""

    has_steps = True

    def others(self, situation: Situation, rng: Random) -> Iterable[Any]:
        right = self.solve(situation, ENGINE)
        if isinstance(right, int):
            return super().others(situation, rng)
        slips = list(self.slips(situation).values())
        near = [1 - right, 2 * right, right / 2, Fraction(1, 2), Fraction(1, 13), Fraction(1, 4)]
        return [guess for guess in rng.sample(slips, len(slips)) + near if 0 <= guess <= 1]

    def why_not(self, situation: Situation, answer: Any) -> list[Text]:
        slips = self.slips(situation)
        exact = [name for name in slips if slips[name] == getattr(answer, "value", answer)]
        return [Text(f"slip.{exact[0]}")] if exact else super().why_not(situation, answer)


def stating(choose: Callable[[Random], Given | None]) -> Builder:
    """A builder from a function that chooses what the question states, or None to try again."""

    def build(rng: Random, rules: HouseRules) -> Situation | None:
        given = choose(rng)
        return Situation(Setup(rules=rules), given=given) if given else None

    return build


def experiment_of(situation: Situation) -> Experiment:
    given = situation.given
    return Experiment(given.get("replaced", False), cards_of(given.get("removed", ())))


def deck_words(situation: Situation) -> Text:
    """The sentence that opens a question."""
    return deck_without(situation.given.get("removed", ()))


def deck_without(removed: tuple[str, ...]) -> Text:
    if removed:
        return Text("draws.deck.removed", cards=[all_of(kind) for kind in removed])
    return Text("draws.deck.full")


def broad_kind(rng: Random) -> str:
    """A kind with at least four cards."""
    groups = [[*SUITS], [*SUITS, *COLOURS], ["face", "face", "number", "even"], _HIGH_RANKS, [*RANKS]]
    return rng.choice(rng.choice([*groups, ["red_face", "black_face", *COLOURS]]))


def any_kind(rng: Random) -> str:
    return rng.choice([broad_kind(rng)] * 5 + [rng.choice([*NARROW])] * 2 + [rng.choice([*SINGLES])])


def two_kinds(rng: Random, *, overlap: bool | None = None) -> tuple[str, str]:
    """Neither holds the other. They share cards, or share none, or may do either."""
    while True:
        a = broad_kind(rng)
        b = broad_kind(rng)
        first = KINDS[a]
        second = KINDS[b]
        if first - second and second - first and overlap in (None, bool(first & second)):
            return a, b


def removed_kinds(rng: Random) -> tuple[str, ...]:
    """One to three kinds that share no card."""
    groups = [[*NARROW], [*NARROW], _HIGH_RANKS, [*RANKS], [*SINGLES], [*SUITS, "face"]]
    while True:
        group = rng.choice(groups)
        kinds = sorted(rng.sample(group, rng.choice([1, 1, 2, 3])), key=group.index)
        if sum(len(KINDS[kind]) for kind in kinds) == len(cards_of(kinds)) <= len(KINDS["spade"]):
            return tuple(kinds)
