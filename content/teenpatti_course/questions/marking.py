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
from teenpatti_course.rulebook.house_rules import describe_rule, for_tie_rule


class Mark(NamedTuple):
    """Whether an answer is right, the mistake behind it if one fits, and the reason."""

    right: bool
    mistake: str | None  # the false belief that gives this answer
    belief: list[Text]  # what to say about that belief
    reason: list[Text]


@dataclass(frozen=True)
class Question:
    """One question, with its situation, its options and the engine's answer."""

    topic: str
    focus: str  # the name of the recipe that built it
    seed: int
    puzzle: Puzzle[Any]
    situation: Situation[Any]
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
        rules = situation.rules
        variant = situation.variant
        compares_hands = len(self.hands) > 1
        lines = []
        if self.relaxed:
            lines.append(Text("ask.relaxed"))
        if variant != CLASSIC:
            lines.append(Text("ask.playing", variant=Text(f"variant.{variant_id(variant)}")))
            lines += variant_rule(variant)
        if compares_hands and variant.has_wilds and rules.wild_ties != "equal":
            lines.append(describe_rule(rules, "wild_ties"))
        if compares_hands and not situation.betting and rules.tie == "by_suit" and situation.has_tie():
            lines.append(describe_rule(rules, "tie"))
        if situation.betting and not self.hands:
            lines += moments.recent_moves(situation)
        return lines

    @cached_property
    def prompt(self) -> Text:
        """What is asked."""
        return for_tie_rule(self.situation.rules, self.puzzle.prompt(self.situation))

    @cached_property
    def hints(self) -> list[Text]:
        """A hint, then a clue that goes further."""
        lines = [self.puzzle.hint(self.situation), self.puzzle.clue(self.situation)]
        return [for_tie_rule(self.situation.rules, line) for line in lines]

    def label(self, answer: Any) -> object:
        """Return an answer as it is shown to the learner."""
        return self.puzzle.label(self.situation, answer)

    def mark(self, answer: Any) -> Mark:
        """Mark an answer. If it is wrong, name the false belief that would give it."""
        puzzle = self.puzzle
        situation = self.situation
        if puzzle.accepts(situation, answer, ENGINE):
            reason = puzzle.why_right(situation, answer) or list(self._explanation)
            return Mark(right=True, mistake=None, belief=[], reason=reason)
        mistake = self._mistake_behind(answer)
        belief = [Text(f"mistake.{mistake}.said")] if mistake else []
        if mistake == "misplaced_a23":
            belief.append(describe_rule(situation.rules, "a23"))
        reason = puzzle.why_not(situation, answer) + self._explanation
        return Mark(right=False, mistake=mistake, belief=belief, reason=reason)

    def _mistake_behind(self, answer: Any) -> str | None:
        """Return the name of a mistake that accepts this answer, preferring the one that would give it."""
        suspects = sorted(self.traps, key=lambda name: self.traps[name] != answer)
        if self.puzzle.form in ("build", "card", "swap"):
            # In these forms a belief may allow an answer without preferring it.
            suspects += MISTAKES
        for name in suspects:
            if self.puzzle.accepts(self.situation, answer, MISTAKES[name]):
                return name
        return None

    @cached_property
    def _explanation(self) -> list[Text]:
        return [for_tie_rule(self.situation.rules, line) for line in self.puzzle.why(self.situation)]
