"""Class 12: two or three cards with and without replacement, the multiplication rule and independence."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from random import Random

from teenpatti.counting.draws import ANY_CARD, Experiment, Ratio, are_exclusive, are_independent
from teenpatti_course.language.sums import as_written, conclusion, divided, equation, times
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.card_kinds import KINDS, CardEvent, cards_of, kind_words
from teenpatti_course.probability.draw_working import Trial
from teenpatti_course.questions.calculation import Slips, WorkedCalculation, from_facts
from teenpatti_course.questions.draws.kinds import broad_kind, describe_deck, maybe_removed_kinds, two_kinds
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic, Use

_SHARE_WITH_REPLACEMENT = 0.4


@dataclass(frozen=True)
class SeveralDraws:
    kinds: tuple[str, ...]  # one for each card drawn
    outcome: str  # as `Trial` names it, such as "all" or "at_least_one"
    replaced: bool


@lru_cache(maxsize=512)  # a trial keeps its tree, which is the slow part of making and marking a question
def _trial(draws: SeveralDraws) -> Trial:
    different_kinds = list(dict.fromkeys(draws.kinds))
    letters = "".join("ABC"[different_kinds.index(kind)] for kind in draws.kinds)
    events = tuple(CardEvent(kind) for kind in draws.kinds)
    return Trial(Experiment(draws.replaced), events, letters, draws.outcome)


class SeveralCards(WorkedCalculation[SeveralDraws]):
    """What is the chance of this outcome, when cards are drawn one after another?"""

    name = "several_cards"

    def solve(self, situation: Situation[SeveralDraws], mind: Mind) -> Fraction:
        return _trial(situation.facts).chance

    def placeholders(self, situation: Situation[SeveralDraws]) -> dict[str, object]:
        draws = situation.facts
        trial = _trial(draws)
        way = "replaced" if draws.replaced else "kept"
        return {
            "deck": describe_deck(),
            "drawn": Text(f"draws.way.{way}", n=len(draws.kinds)),
            "outcome": trial.words,
            "rule": trial.working()[0],
        }

    def why(self, situation: Situation[SeveralDraws]) -> list[Text]:
        trial = _trial(situation.facts)
        return [*trial.legend(), *trial.working()]

    def slips(self, situation: Situation[SeveralDraws]) -> Slips:
        draws = situation.facts
        trial = _trial(draws)
        other_way = _trial(replace(draws, replaced=not draws.replaced))
        slips: Slips = {"as_if_kept" if draws.replaced else "as_if_replaced": other_way.chance}
        added = sum(trial.experiment.chance(event.cards) for event in trial.events)
        if draws.outcome == "at_least_one":
            slips["added_draws"] = added
            slips["opposite"] = 1 - trial.chance
        elif draws.outcome in ("all", "in_order"):
            slips["added_for_and"] = added
        elif draws.outcome != "none":
            slips["one_order"] = trial.tree[trial.favourable[0]].chance
        return slips


@dataclass(frozen=True)
class KindsInTurn:
    a: str  # the kind of the first card, which is kept out
    b: str  # the kind wanted for the second

    @property
    def b_given_a(self) -> Ratio:
        return Experiment().tree([KINDS[self.a], KINDS[self.b]])[True, True].step


class NextCard(WorkedCalculation[KindsInTurn]):
    """What is the chance that the second card is of one kind, given that the first was of another?"""

    name = "next_card"

    def solve(self, situation: Situation[KindsInTurn], mind: Mind) -> Fraction:
        return situation.facts.b_given_a.value

    def placeholders(self, situation: Situation[KindsInTurn]) -> dict[str, object]:
        return {
            "deck": describe_deck(),
            "a": kind_words(situation.facts.a),
            "b": kind_words(situation.facts.b),
        }

    def why(self, situation: Situation[KindsInTurn]) -> list[Text]:
        ratio = situation.facts.b_given_a
        placeholders = self.placeholders(situation)
        return [
            self.text("named", **placeholders),
            self.text("counted", **placeholders, left=ratio.total, n=ratio.favourable),
            conclusion("P(B|A)", ratio, answer=ratio.value),
        ]

    def slips(self, situation: Situation[KindsInTurn]) -> Slips:
        a = KINDS[situation.facts.a]
        b = KINDS[situation.facts.b]
        return {
            "ignored_condition": Experiment().chance(b),
            "gone_but_counted": Fraction(len(b), len(ANY_CARD) - 1),
            "both_not_given": Experiment().chance(a, b),
        }


@dataclass(frozen=True)
class TwoKinds:
    """Two kinds that one card may be, and the kinds taken out of the deck."""

    a: str
    b: str
    removed: tuple[str, ...]

    def ratios(self) -> tuple[Ratio, Ratio, Ratio]:
        """Return the chances of A, of B, and of both."""
        experiment = Experiment(removed=cards_of(self.removed))
        a = KINDS[self.a]
        b = KINDS[self.b]
        return experiment.one_card(a), experiment.one_card(b), experiment.one_card(a & b)

    @property
    def relation(self) -> str:
        deck = ANY_CARD - cards_of(self.removed)
        if are_exclusive(KINDS[self.a], KINDS[self.b], deck):
            return "exclusive"
        return "independent" if are_independent(KINDS[self.a], KINDS[self.b], deck) else "neither"

    def in_words(self) -> dict[str, object]:
        return {"deck": describe_deck(self.removed), "a": kind_words(self.a), "b": kind_words(self.b)}

    def first_steps(self) -> list[Text]:
        """Return the working that defines A and B, and gives the chance of each and of both."""
        a, b, both = self.ratios()
        return [
            Text("draws.means", letter="A", event=CardEvent(self.a).words),
            Text("draws.means", letter="B", event=CardEvent(self.b).words),
            Text("draws.three_chances", a=as_written(a), b=as_written(b), both=as_written(both)),
        ]


class GivenKind(WorkedCalculation[TwoKinds]):
    """What is the chance that a card is of kind A, given that it is of kind B?"""

    name = "given_kind"

    def solve(self, situation: Situation[TwoKinds], mind: Mind) -> Fraction:
        _, b, both = situation.facts.ratios()
        return both.value / b.value

    def placeholders(self, situation: Situation[TwoKinds]) -> dict[str, object]:
        return situation.facts.in_words()

    def why(self, situation: Situation[TwoKinds]) -> list[Text]:
        _, b, both = situation.facts.ratios()
        working = divided(both.value, b.value)
        last_step = conclusion("P(A|B)", "P(A ∩ B) ÷ P(B)", working, answer=self.solve(situation, ENGINE))
        return [*situation.facts.first_steps(), last_step]

    def slips(self, situation: Situation[TwoKinds]) -> Slips:
        a, _, both = situation.facts.ratios()
        return {"swapped": both.value / a.value, "both_not_given": both.value, "ignored_condition": a.value}


class Independence(Puzzle[TwoKinds]):
    """Are these events independent, mutually exclusive, both or neither?"""

    name = "independence"

    def solve(self, situation: Situation[TwoKinds], mind: Mind) -> str:
        return situation.facts.relation

    def distractors(self, situation: Situation[TwoKinds], rng: Random) -> list[str]:
        return ["independent", "exclusive", "both", "neither"]

    def label(self, situation: Situation[TwoKinds], answer: str) -> Text:
        return self.text(f"option.{answer}")

    def placeholders(self, situation: Situation[TwoKinds]) -> dict[str, object]:
        return situation.facts.in_words()

    def why(self, situation: Situation[TwoKinds]) -> list[Text]:
        a, b, _ = situation.facts.ratios()
        product = equation("P(A) × P(B)", times(a, b), a.value * b.value)
        return [*situation.facts.first_steps(), product, self.text(situation.facts.relation)]

    def why_not(self, situation: Situation[TwoKinds], answer: str) -> list[Text]:
        if answer == "both" or {answer, situation.facts.relation} == {"independent", "exclusive"}:
            return [Text("slip.exclusive_as_independent")]
        return []


def _of_one_kind(count: int, *outcomes: str) -> Builder[SeveralDraws]:
    """Return a builder that draws `count` cards, and asks how many of them are of one kind."""

    def choose(rng: Random) -> SeveralDraws:
        kinds = (broad_kind(rng),) * count
        replaced = rng.random() < _SHARE_WITH_REPLACEMENT
        return SeveralDraws(kinds, rng.choice(outcomes), replaced)

    return from_facts(choose)


def _in_order(count: int) -> Builder[SeveralDraws]:
    """Return a builder for two kinds in a set order. They share no card, so every step can be counted."""

    def choose(rng: Random) -> SeveralDraws:
        a, b = two_kinds(rng, overlap=False)
        kinds = (a, b) if count == 2 else rng.choice([(a, a, b), (a, b, b), (a, b, a)])
        return SeveralDraws(kinds, "in_order", replaced=rng.random() < _SHARE_WITH_REPLACEMENT)

    return from_facts(choose)


@from_facts
def _one_after_another(rng: Random) -> KindsInTurn | None:
    """Choose kinds such that the first card's kind settles whether it was of the second kind too."""
    a = broad_kind(rng)
    b = rng.choice([a, broad_kind(rng)])
    is_settled = KINDS[a] <= KINDS[b] or KINDS[a].isdisjoint(KINDS[b])
    return KindsInTurn(a, b) if is_settled else None


def _choose_two_kinds(rng: Random, *, overlap: bool) -> TwoKinds | None:
    """Return None if removing cards leaves one kind inside the other, or takes away their overlap."""
    a, b = two_kinds(rng, overlap=overlap)
    removed = maybe_removed_kinds(rng)
    left_of_a = KINDS[a] - cards_of(removed)
    left_of_b = KINDS[b] - cards_of(removed)
    if left_of_a <= left_of_b or left_of_b <= left_of_a or bool(left_of_a & left_of_b) != overlap:
        return None
    return TwoKinds(a, b, removed)


@from_facts
def _overlapping_kinds(rng: Random) -> TwoKinds | None:
    return _choose_two_kinds(rng, overlap=True)


@from_facts
def _any_relation(rng: Random) -> TwoKinds:
    relation = rng.choice(["independent", "independent", "exclusive", "neither", "neither"])
    while True:
        kinds = _choose_two_kinds(rng, overlap=relation != "exclusive")
        if kinds and kinds.relation == relation:
            return kinds


_SOME_OF_TWO = _of_one_kind(2, "at_least_one", "exactly_one")
_SOME_OF_THREE = _of_one_kind(3, "at_least_one", "exactly_one", "exactly_two")

TOPIC = Topic(
    "card_draws",
    [
        Recipe("both", SeveralCards(), _of_one_kind(2, "all", "all", "none"), uses=Use.CLASSWORK),
        Recipe("then", SeveralCards(), _in_order(2), uses=Use.CLASSWORK),
        Recipe("next", NextCard(), _one_after_another, uses=Use.CLASSWORK),
        Recipe("three", SeveralCards(), _of_one_kind(3, "all", "all", "none"), level=2, uses=Use.CLASSWORK),
        Recipe("some_of_two", SeveralCards(), _SOME_OF_TWO, level=2, uses=Use.CLASSWORK),
        Recipe("given", GivenKind(), _overlapping_kinds, level=2, uses=Use.CLASSWORK),
        Recipe("independent", Independence(), _any_relation, level=2, uses=Use.CLASSWORK),
        Recipe("three_in_order", SeveralCards(), _in_order(3), level=3, uses=Use.CLASSWORK),
        Recipe("some_of_three", SeveralCards(), _SOME_OF_THREE, level=3, uses=Use.CLASSWORK),
    ],
)
