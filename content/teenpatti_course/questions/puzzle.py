"""The parts that questions are made from.

A `Situation` is what a question is about. A `Puzzle` is one kind of question: how it is worded, solved and
explained. A `Recipe` pairs a puzzle with a function that builds situations for it. A `Topic` lists recipes.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Flag, auto
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from teenpatti.betting.round import Round
from teenpatti.cards import Hand
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.setup import Setup
from teenpatti.hands.showdown import Verdict
from teenpatti.hands.variants import Variant
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import Mind

# The type of a puzzle's facts: a frozen dataclass, or None if the cards or the round say everything.
F = TypeVar("F")
F_co = TypeVar("F_co", covariant=True)
# In these forms the learner builds or types the answer. Their options appear only in GIFT files and papers.
FREE_FORMS = ("build", "number")


@dataclass(frozen=True)
class Situation(Generic[F_co]):
    """Everything that a question states. It never holds the answer."""

    setup: Setup
    hands: tuple[Hand, ...] = ()
    betting: Round | None = None  # the round so far, for a question about betting
    you: int = 0  # the learner's seat in that round
    offered: Hand = ()  # spare cards to choose from
    facts: F_co = field(kw_only=True)  # anything else that the question states

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def variant(self) -> Variant:
        return self.setup.variant

    @property
    def round(self) -> Round:
        """The round so far, in a situation that is known to have one."""
        assert self.betting is not None
        return self.betting

    def with_facts(self, facts: F) -> "Situation[F]":
        return Situation(self.setup, self.hands, self.betting, self.you, self.offered, facts=facts)

    def evaluate(self, hand: Hand) -> Evaluation:
        """Return a hand's evaluation. It is cached, as every mistake asks about the same few hands."""
        if hand not in self._evaluations:
            self._evaluations[hand] = self.setup.evaluate(hand)
        return self._evaluations[hand]

    def has_tie(self, *extra_hands: Hand) -> bool:
        """Return whether any two of the hands are equally strong."""
        hands = [*self.hands, *extra_hands]
        return len({self.evaluate(hand).strength for hand in hands}) < len(hands)

    def verdict(self, *extra_hands: Hand) -> Verdict:
        return self.setup.judge([*self.hands, *extra_hands])

    @cached_property
    def _evaluations(self) -> dict[Hand, Evaluation]:
        return {}


class Puzzle(Generic[F]):
    """One kind of question, about situations whose facts are of type `F`.

    A subclass sets `name` and defines `solve`, `distractors` and `why`. Its messages are in the catalogue
    under `ask.<name>`: a `prompt`, a `hint`, and a `clue` that goes further than the hint.
    """

    name: ClassVar[str]
    form: ClassVar[str] = "choice"  # names its template in study/forms/. Every form has options too
    option_count: ClassVar[int] = 4
    has_steps: ClassVar[bool] = False  # its explanation is working, best shown a line at a time

    def solve(self, situation: Situation[F], mind: Mind) -> Any:
        """Return the answer according to `mind`.

        A `Mind` answers questions about the game as someone would. `mistakes.ENGINE` follows the real rules,
        and each of the others holds one false belief, so the same code also finds the tempting wrong answers.
        """
        raise NotImplementedError

    def distractors(self, situation: Situation[F], rng: Random) -> Iterable[Any]:
        """Return plausible wrong answers, best first. Any that turn out to be right are dropped."""
        raise NotImplementedError

    def why(self, situation: Situation[F]) -> list[Text]:
        """Return the explanation of the right answer."""
        raise NotImplementedError

    def accepts(self, situation: Situation[F], answer: Any, mind: Mind) -> bool:
        """Return whether `mind` would call this answer right."""
        return bool(answer == self.solve(situation, mind))

    def why_right(self, situation: Situation[F], answer: Any) -> list[Text]:
        """Return an explanation of this answer to replace `why`, where several answers may be right."""
        return []

    def why_not(self, situation: Situation[F], answer: Any) -> list[Text]:
        """Return what is wrong with this particular answer. It is shown before `why`."""
        return []

    def placeholders(self, situation: Situation[F]) -> dict[str, object]:
        """Return the values that fill the placeholders in the prompt, the hint and the clue."""
        return {}

    def prompt(self, situation: Situation[F]) -> Text:
        return self.text("prompt", **self.placeholders(situation))

    def hint(self, situation: Situation[F]) -> Text:
        return self.text("hint", **self.placeholders(situation))

    def clue(self, situation: Situation[F]) -> Text:
        return self.text("clue", **self.placeholders(situation))

    def label(self, situation: Situation[F], answer: Any) -> object:
        """Return an answer as it is shown: a message, or any value that a `Wording` can show."""
        return answer

    def arrange(self, options: list[Any], rng: Random) -> list[Any]:
        """Return the options in the order in which they are shown."""
        return rng.sample(options, len(options))

    def highlighted(self, situation: Situation[F]) -> Hand:
        """Return the cards to highlight once the question is answered."""
        return ()

    def facts_key(self, situation: Situation[F]) -> Hashable:
        """Return a value that is equal for two situations whose facts amount to the same question."""
        return situation.facts

    def text(self, part: str, /, **values: object) -> Text:
        """Return this puzzle's message `ask.<name>.<part>`."""
        return Text(f"ask.{self.name}.{part}", **values)


# A builder returns None to ask for another try.
Builder = Callable[[Random, HouseRules], Situation[F] | None]


class Use(Flag):
    """The random draws that a recipe takes part in. A lesson or a paper can ask for any recipe by name.

    Joining or leaving a draw changes the questions that existing seeds and links give.
    """

    BY_NAME = 0
    QUIZ = auto()  # `question()`, the quiz, homework, and a lesson step with no focus
    MIXED_QUIZ = auto()  # with QUIZ, puts its topic in /quiz?topic=all
    WORKSHEETS = auto()
    REVIEWS = auto()  # if it is named after a mistake, it may bring that mistake back

    CLASSWORK = QUIZ | WORKSHEETS
    ON_SCREEN = QUIZ | MIXED_QUIZ | REVIEWS
    ANYWHERE = ON_SCREEN | WORKSHEETS


class Recipe:
    """A puzzle, and a way to build situations for it.

    Lessons and saved progress refer to a recipe by its name, which they call a focus. A recipe that is named
    after a mistake must build situations in which that mistake gives a wrong answer.
    """

    # This is not a dataclass, so that mypy checks that the builder makes the facts that the puzzle reads.
    def __init__(
        self, name: str, puzzle: Puzzle[F], build: Builder[F], level: int = 1, *, uses: Use = Use.BY_NAME
    ) -> None:
        self.name = name
        self.puzzle: Puzzle[Any] = puzzle
        self.build: Builder[Any] = build
        self.level = level  # from 1, the easiest, to 3
        self.uses = uses


class Topic(NamedTuple):
    name: str
    recipes: Sequence[Recipe]
