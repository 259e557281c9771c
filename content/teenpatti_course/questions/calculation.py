"""Tools for questions whose answer is a typed count or chance.

Each such puzzle knows the usual slips: the wrong numbers that common errors of method lead to.
"""

from collections.abc import Callable, Iterable
from fractions import Fraction
from random import Random

from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.typed_numbers import TypedChance
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.questions.puzzle import Builder, F, Puzzle, Situation

Number = int | Fraction
Slips = dict[str, Number]  # by the name of the message under `slip` that explains each


class Calculation(Puzzle[F]):
    """A puzzle whose answer is a count, as an int, or a chance, as a Fraction."""

    form = "number"

    def slips(self, situation: Situation[F]) -> Slips:
        return {}

    def slips_to_explain(self, situation: Situation[F]) -> Slips:
        """Return the slips that a wrong answer may be put down to."""
        return self.slips(situation)

    def accepts(self, situation: Situation[F], answer: Number | TypedChance, mind: Mind) -> bool:
        # Where 1/13 is a slip for 4/51, "1 in 13" is that slip and not the answer rounded.
        if (
            isinstance(answer, TypedChance)
            and answer.is_one_in
            and answer.value in self.slips(situation).values()
        ):
            answer = answer.value
        return _matches(answer, self.solve(situation, mind))

    def distractors(self, situation: Situation[F], rng: Random) -> Iterable[Number]:
        right = self.solve(situation, ENGINE)
        slips = self.slips(situation).values()
        if isinstance(right, int):
            return [*slips, 2 * right, 3 * right, right + 4]
        guesses = [*slips, 1 - right, right / 2, right / 3, right / 6]
        return [guess for guess in guesses if 0 < guess < 1]

    def label(self, situation: Situation[F], answer: Number) -> object:
        if isinstance(answer, int):
            return answer
        return Text("ask.a_chance", fraction=answer, percent=percent(answer, 2))

    def why(self, situation: Situation[F]) -> list[Text]:
        answer = self.label(situation, self.solve(situation, ENGINE))
        return [self.text("why", **self.placeholders(situation), answer=answer)]

    def why_not(self, situation: Situation[F], answer: Number | TypedChance) -> list[Text]:
        """Name the slip that gives this answer. If a figure fits two different slips, name neither."""
        slips = self.slips_to_explain(situation)
        matching = [name for name, slip in slips.items() if _matches(answer, slip)]
        if len({slips[name] for name in matching}) == 1:
            return [Text(f"slip.{matching[0]}")]
        if isinstance(answer, TypedChance) and answer.is_close_fraction(self.solve(situation, ENGINE)):
            return [Text("typed_chance.close_fraction")]
        return []


class WorkedCalculation(Calculation[F]):
    """A calculation as an examination sets it, with its working shown in steps."""

    has_steps = True

    def distractors(self, situation: Situation[F], rng: Random) -> Iterable[Number]:
        right = self.solve(situation, ENGINE)
        if isinstance(right, int):
            return super().distractors(situation, rng)
        slips = list(self.slips(situation).values())
        plausible = [1 - right, 2 * right, right / 2, Fraction(1, 2), Fraction(1, 13), Fraction(1, 4)]
        guesses = rng.sample(slips, len(slips)) + plausible
        return [guess for guess in guesses if 0 <= guess <= 1]

    def why_not(self, situation: Situation[F], answer: Number | TypedChance) -> list[Text]:
        """Name a slip that gives exactly this answer, before any that gives it when rounded."""
        value = answer.value if isinstance(answer, TypedChance) else answer
        for name, slip in self.slips(situation).items():
            if slip == value:
                return [Text(f"slip.{name}")]
        return super().why_not(situation, answer)


def _matches(answer: Number | TypedChance, exact: Number) -> bool:
    return answer.matches(Fraction(exact)) if isinstance(answer, TypedChance) else answer == exact


def from_facts(choose: Callable[[Random], F | None]) -> Builder[F]:
    """Return a builder for a question that has facts and no hands. `choose` returns None to try again."""

    def build(rng: Random, rules: HouseRules) -> Situation[F] | None:
        facts = choose(rng)
        return None if facts is None else Situation(Setup(rules=rules), facts=facts)

    return build


def has_enough_slips(right: Fraction, slips: Slips) -> bool:
    """Return whether every wrong option for this chance can come from a different slip."""
    wrong = {slip for slip in slips.values() if slip != right and 0 <= slip <= 1}
    return 0 < right < 1 and len(wrong) >= Puzzle.option_count - 1


def n_choose_r(n: int, r: int) -> Text:
    """Return the number of combinations as it is written, such as C(52, 3)."""
    return Text("sum.choose", n=n, r=r)
