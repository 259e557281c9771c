"""Class 12: two or three cards with and without replacement, the multiplication rule and independence."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Any

from teenpatti.counting.draws import ANY_CARD, Experiment, are_exclusive, are_independent
from teenpatti_course.language.sums import conclusion, divided, equation, times, written
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.card_kinds import KINDS, CardEvent, cards_of, kind_words
from teenpatti_course.probability.draw_working import Trial
from teenpatti_course.questions.draws.common import (
    Given,
    Worked,
    broad_kind,
    deck_words,
    experiment_of,
    removed_kinds,
    stating,
    two_kinds,
)
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Recipes, Situation


def _trial(situation: Situation) -> Trial:
    return _shared_trial(experiment_of(situation), situation.given["kinds"], situation.given["outcome"])


@lru_cache(maxsize=512)
def _shared_trial(experiment: Experiment, kinds: tuple[str, ...], outcome: str) -> Trial:
    """A trial keeps its tree, which is the dear part of making and marking a question."""
    letters = "".join("ABC"[list(dict.fromkeys(kinds)).index(kind)] for kind in kinds)
    return Trial(experiment, tuple(map(CardEvent, kinds)), letters, outcome)


def _two_events(situation: Situation) -> dict[str, Any]:
    return {"deck": deck_words(situation), **{name: kind_words(situation.given[name]) for name in "ab"}}


class SeveralCards(Worked):
    """`given` holds one of the `kinds` for each card, the `outcome`, and whether cards are `replaced`."""

    name = "several_cards"

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        return _trial(situation).chance

    def facts(self, situation: Situation) -> dict[str, Any]:
        trial = _trial(situation)
        drawn = Text(f"draws.way.{'replaced' if trial.experiment.replaced else 'kept'}", n=len(trial.events))
        return {
            "deck": deck_words(situation),
            "drawn": drawn,
            "outcome": trial.words,
            "rule": trial.working()[0],
        }

    def why(self, situation: Situation) -> list[Text]:
        trial = _trial(situation)
        return [*trial.key(), *trial.working()]

    def slips(self, situation: Situation) -> dict[str, Any]:
        trial = _trial(situation)
        experiment = trial.experiment
        turned = replace(experiment, replaced=not experiment.replaced)
        other_way = _shared_trial(turned, situation.given["kinds"], trial.outcome)
        slips = {"as_if_kept" if experiment.replaced else "as_if_replaced": other_way.chance}
        added = sum((experiment.chance(event.cards) for event in trial.events), Fraction(0))
        if trial.outcome == "at_least_one":
            slips |= {"added_draws": added, "opposite": 1 - trial.chance}
        elif trial.outcome in ("all", "in_order"):
            slips["added_for_and"] = added
        elif trial.outcome != "none":
            slips["one_order"] = trial.tree[trial.favourable[0]].chance
        return slips


class NextCard(Worked):
    """The chance that the second card is of kind `b`, given that the first, kept out, was of kind `a`."""

    name = "next_card"

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        a, b = (KINDS[situation.given[name]] for name in "ab")
        return Experiment().tree([a, b])[True, True].step.value

    def facts(self, situation: Situation) -> dict[str, Any]:
        return _two_events(situation)

    def why(self, situation: Situation) -> list[Text]:
        a, b = (KINDS[situation.given[name]] for name in "ab")
        step = Experiment().tree([a, b])[True, True].step
        counted = self.text("counted", **self.facts(situation), left=step.total, n=step.fitting)
        return [
            self.text("named", **self.facts(situation)),
            counted,
            conclusion("P(B|A)", step, answer=step.value),
        ]

    def slips(self, situation: Situation) -> dict[str, Any]:
        a, b = (KINDS[situation.given[name]] for name in "ab")
        return {
            "ignored_condition": Experiment().chance(b),
            "gone_but_counted": Fraction(len(b), len(ANY_CARD) - 1),
            "both_not_given": Experiment().chance(a, b),
        }


class GivenKind(Worked):
    """The chance that one card is of kind `a`, given that it is of kind `b`."""

    name = "given_kind"

    def _chances(self, situation: Situation) -> list[Fraction]:
        a, b = (KINDS[situation.given[name]] for name in "ab")
        return [experiment_of(situation).chance(cards) for cards in (a, b, a & b)]

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        _, b, both = self._chances(situation)
        return both / b

    def facts(self, situation: Situation) -> dict[str, Any]:
        return _two_events(situation)

    def why(self, situation: Situation) -> list[Text]:
        _, b, both = self._chances(situation)
        worked = divided(both, b)
        answer = conclusion("P(A|B)", "P(A ∩ B) ÷ P(B)", worked, answer=self.solve(situation, ENGINE))
        return [*_counted(situation), answer]

    def slips(self, situation: Situation) -> dict[str, Any]:
        a, _, both = self._chances(situation)
        return {"swapped": both / a, "both_not_given": both, "ignored_condition": a}


class Independence(Puzzle):
    name = "independence"

    def solve(self, situation: Situation, mind: Mind) -> str:
        return _relation(situation.given)

    def others(self, situation: Situation, rng: Random) -> Iterable[Any]:
        return ["independent", "exclusive", "both", "neither"]

    def label(self, situation: Situation, answer: Any) -> object:
        return self.text(f"option.{answer}")

    def facts(self, situation: Situation) -> dict[str, Any]:
        return _two_events(situation)

    def why(self, situation: Situation) -> list[Text]:
        a, b = (experiment_of(situation).one_card(KINDS[situation.given[name]]) for name in "ab")
        multiplied = equation("P(A) × P(B)", times(a, b), a.value * b.value)
        return [*_counted(situation), multiplied, self.text(self.solve(situation, ENGINE))]

    def why_not(self, situation: Situation, answer: Any) -> list[Text]:
        confused = answer == "both" or {answer, self.solve(situation, ENGINE)} == {"independent", "exclusive"}
        return [Text("slip.exclusive_as_independent")] if confused else []


def _counted(situation: Situation) -> list[Text]:
    """Names A and B, and gives the chance of each and of both."""
    given = situation.given
    experiment = experiment_of(situation)
    a = KINDS[given["a"]]
    b = KINDS[given["b"]]
    chances = {
        name: written(experiment.one_card(cards)) for name, cards in {"a": a, "b": b, "both": a & b}.items()
    }
    named = [Text("draws.means", letter=name.upper(), event=CardEvent(given[name]).words) for name in "ab"]
    return [*named, Text("draws.three_chances", **chances)]


def _relation(given: Any) -> str:
    events = KINDS[given["a"]], KINDS[given["b"]], ANY_CARD - cards_of(given["removed"])
    if are_exclusive(*events):
        return "exclusive"
    return "independent" if are_independent(*events) else "neither"


def _of_one_kind(count: int, *outcomes: str) -> Builder:
    def choose(rng: Random) -> Given:
        kinds = (broad_kind(rng),) * count
        replaced = rng.random() < 0.4
        return {"kinds": kinds, "outcome": rng.choice(outcomes), "replaced": replaced}

    return stating(choose)


def _in_order(count: int) -> Builder:
    """Two kinds that share no card, so that every step can be counted."""

    def choose(rng: Random) -> Given:
        a, b = two_kinds(rng, overlap=False)
        kinds = (a, b) if count == 2 else rng.choice([(a, a, b), (a, b, b), (a, b, a)])
        return {"kinds": kinds, "outcome": "in_order", "replaced": rng.random() < 0.4}

    return stating(choose)


@stating
def _one_after_another(rng: Random) -> Given | None:
    a = broad_kind(rng)
    b = broad_kind(rng)
    a, b = rng.choice([(a, a), (a, b)])
    return {"a": a, "b": b} if KINDS[a] <= KINDS[b] or not KINDS[a] & KINDS[b] else None


def _two_possible_kinds(rng: Random, overlap: bool) -> Given | None:
    (a, b) = two_kinds(rng, overlap=overlap)
    removed = rng.choice([(), removed_kinds(rng)])
    first = KINDS[a] - cards_of(removed)
    second = KINDS[b] - cards_of(removed)
    is_fair = first - second and second - first and bool(first & second) == overlap
    return {"a": a, "b": b, "removed": removed} if is_fair else None


@stating
def _related_somehow(rng: Random) -> Given:
    wanted = rng.choice(["independent", "independent", "exclusive", "neither", "neither"])
    while True:
        if (given := _two_possible_kinds(rng, wanted != "exclusive")) and _relation(given) == wanted:
            return given


RECIPES: Recipes = {
    "both": Recipe(SeveralCards(), _of_one_kind(2, "all", "all", "none")),
    "then": Recipe(SeveralCards(), _in_order(2)),
    "next": Recipe(NextCard(), _one_after_another),
    "three": Recipe(SeveralCards(), _of_one_kind(3, "all", "all", "none"), 2),
    "some_of_two": Recipe(SeveralCards(), _of_one_kind(2, "at_least_one", "exactly_one"), 2),
    "given": Recipe(GivenKind(), stating(lambda rng: _two_possible_kinds(rng, overlap=True)), 2),
    "independent": Recipe(Independence(), _related_somehow, 2),
    "three_in_order": Recipe(SeveralCards(), _in_order(3), 3),
    "some_of_three": Recipe(SeveralCards(), _of_one_kind(3, "at_least_one", "exactly_one", "exactly_two"), 3),
}
