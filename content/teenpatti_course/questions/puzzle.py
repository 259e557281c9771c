"""What a generator builds (a situation), and how one kind of question is asked about it (a puzzle)."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple

from teenpatti.betting.round import Round
from teenpatti.cards import Hand
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.setup import Setup
from teenpatti.hands.showdown import Verdict
from teenpatti.hands.variants import Variant
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import Mind


@dataclass(frozen=True)
class Situation:
    setup: Setup
    hands: tuple[Hand, ...] = ()
    betting: Round | None = None  # the round so far, for a question about betting
    you: int = 0  # the learner's seat in it
    given: Mapping[str, Any] = field(default_factory=dict)  # anything else that the question states
    offered: Hand = ()  # spare cards to choose from

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def variant(self) -> Variant:
        return self.setup.variant

    @property
    def round(self) -> Round:
        assert self.betting is not None
        return self.betting

    def value(self, hand: Hand) -> Evaluation:
        if hand not in self._values:
            self._values[hand] = self.setup.evaluate(hand)
        return self._values[hand]

    @cached_property
    def _values(self) -> dict[Hand, Evaluation]:
        """Every mistake in turn asks about the same few hands."""
        return {}

    def are_level(self, *more: Hand) -> bool:
        """Whether two of the hands are equally strong."""
        hands = [*self.hands, *more]
        return len({self.value(hand).strength for hand in hands}) < len(hands)

    def verdict(self, *more: Hand) -> Verdict:
        return self.setup.judge([*self.hands, *more])


class Puzzle:
    """Its words are in the catalogue under `ask.<name>`: a prompt, a hint, and a clue that goes further."""

    name: ClassVar[str]
    form: ClassVar[str] = "choice"  # its template in study/forms/. Every form has options too
    options: ClassVar[int] = 4
    has_steps: ClassVar[bool] = False  # its reason is working, best shown a line at a time

    def solve(self, situation: Situation, mind: Mind) -> Any:
        raise NotImplementedError

    def others(self, situation: Situation, rng: Random) -> Iterable[Any]:
        """Plausible answers, best first. Any that turn out to be right are dropped."""
        raise NotImplementedError

    def why(self, situation: Situation) -> list[Text]:
        raise NotImplementedError

    def accepts(self, situation: Situation, answer: Any, mind: Mind) -> bool:
        return bool(answer == self.solve(situation, mind))

    def why_right(self, situation: Situation, answer: Any) -> list[Text]:
        """What to say of one right answer in place of `why`, where there may be several."""
        return []

    def why_not(self, situation: Situation, answer: Any) -> list[Text]:
        """What is wrong with one answer in particular."""
        return []

    def facts(self, situation: Situation) -> dict[str, Any]:
        """The values for the prompt and the clue."""
        return dict(situation.given)

    def prompt(self, situation: Situation) -> Text:
        return self.text("prompt", **self.facts(situation))

    def hint(self, situation: Situation) -> Text:
        return self.text("hint", **self.facts(situation))

    def clue(self, situation: Situation) -> Text:
        return self.text("clue", **self.facts(situation))

    def label(self, situation: Situation, answer: Any) -> object:
        return answer

    def arrange(self, answers: list[Any], rng: Random) -> list[Any]:
        return rng.sample(answers, len(answers))

    def marked(self, situation: Situation) -> Hand:
        return ()

    def text(self, part: str, /, **values: Any) -> Text:
        return Text(f"ask.{self.name}.{part}", **values)


Builder = Callable[[Random, HouseRules], Situation | None]


class Recipe(NamedTuple):
    """A recipe named after a mistake must yield a situation in which that mistake goes wrong."""

    puzzle: Puzzle
    build: Builder  # None asks for another try
    level: int = 1  # 1 to 3


Recipes = Mapping[str, Recipe]
