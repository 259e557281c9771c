"""A fair question, and the marking of an answer to it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from teenpatti.cards import Hand
from teenpatti.hands.variants import CLASSIC
from teenpatti_course.language.explain import variant_id, variant_rule
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, MISTAKES
from teenpatti_course.questions import moments
from teenpatti_course.questions.puzzle import Puzzle, Situation
from teenpatti_course.rulebook.house_rules import as_played, rule_says


class Mark(NamedTuple):
    """Whether an answer is right, the mistake behind it if one fits, and the reason."""

    right: bool
    mistake: str | None  # the false belief that gives this answer
    belief: list[Text]  # what to say about it
    reason: list[Text]


@dataclass(frozen=True)
class Question:
    """One question, with its situation, its options and the engine's answer."""

    topic: str
    focus: str  # the recipe that built it
    seed: int
    puzzle: Puzzle
    situation: Situation
    answer: Any
    options: tuple[Any, ...]
    traps: Mapping[str, Any]  # each mistake that goes wrong here, and the answer that it gives
    relaxed: bool = False  # whether some house rule had to be set aside to ask it

    @property
    def hands(self) -> tuple[Hand, ...]:
        """The hands that the question shows, if any."""
        return self.situation.hands

    @cached_property
    def setting(self) -> list[Text]:
        """What the learner must be told before the prompt."""
        situation = self.situation
        told = [Text("ask.relaxed")] if self.relaxed else []
        if situation.variant != CLASSIC:
            told += [
                Text("ask.playing", variant=Text(f"variant.{variant_id(situation.variant)}")),
                *variant_rule(situation.variant),
            ]
        if situation.variant.has_wilds and len(self.hands) > 1 and situation.rules.wild_ties != "equal":
            told.append(rule_says(situation.rules, "wild_ties"))
        is_duel = len(self.hands) > 1 and not situation.betting
        if situation.rules.tie == "by_suit" and is_duel and situation.are_level():
            told.append(rule_says(situation.rules, "tie"))
        return told + (moments.story(situation) if situation.betting and not self.hands else [])

    @cached_property
    def prompt(self) -> Text:
        """What is asked."""
        return as_played(self.situation.rules, self.puzzle.prompt(self.situation))

    @cached_property
    def hints(self) -> list[Text]:
        """A hint, then a clue that goes further."""
        told = self.puzzle.hint(self.situation), self.puzzle.clue(self.situation)
        return [as_played(self.situation.rules, line) for line in told]

    @cached_property
    def _why(self) -> list[Text]:
        return [as_played(self.situation.rules, line) for line in self.puzzle.why(self.situation)]

    def label(self, answer: Any) -> object:
        """One answer as it is shown to the learner."""
        return self.puzzle.label(self.situation, answer)

    def mark(self, answer: Any) -> Mark:
        """Mark an answer, naming the false belief that would give it."""
        puzzle = self.puzzle
        situation = self.situation
        if puzzle.accepts(situation, answer, ENGINE):
            return Mark(True, None, [], puzzle.why_right(situation, answer) or [*self._why])
        suspects = sorted(self.traps, key=lambda name: self.traps[name] != answer)
        if puzzle.form in ("build", "card", "swap"):  # a belief may allow this answer without preferring it
            suspects += MISTAKES
        mistake = next((name for name in suspects if puzzle.accepts(situation, answer, MISTAKES[name])), None)
        belief = [Text(f"mistake.{mistake}.said")] if mistake else []
        if mistake == "misplaced_a23":
            belief.append(rule_says(situation.rules, "a23"))
        return Mark(False, mistake, belief, puzzle.why_not(situation, answer) + self._why)
