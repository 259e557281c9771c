"""Numbered worksheets, from the quiz's generators."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from teenpatti.rules import HouseRules
from teenpatti_course.classroom.versions import Swap, duplicate_key_of, with_swaps
from teenpatti_course.questions import RECIPES, Use, focused, numeric_answer, recipes_used_in, topics_used_in
from teenpatti_course.questions.marking import Question
from teenpatti_course.questions.puzzle import Recipe

MAX_LENGTH = 30
LEVELS = (1, 2, 3)
# Classroom material has no betting in it.
SHEET_TOPICS = list(topics_used_in(Use.WORKSHEETS, ["hands", "probability", "variants", "draws"]))


class Pick(NamedTuple):
    """A question that has not been made yet. Most are only ever compared."""

    topic: str
    focus: str
    seed: int


@dataclass(frozen=True)
class Worksheets:
    topics: tuple[str, ...]
    level: int
    length: int
    versions: int = field(compare=False)
    rules: HouseRules
    swaps: tuple[Swap, ...] = field(default=(), compare=False)

    def sheet(self, version: int) -> list[Question]:
        """A version depends on its number, and never on how many others are printed."""
        return [focused(*pick, self.rules) for pick in with_swaps(self, version, self.swaps)]

    @property
    def left_out(self) -> tuple[str, ...]:
        """The topics that a sheet is too short for."""
        return self.topics[self.length :]

    def level_of(self, topic: str) -> int:
        """The level asked for, or the nearest that the topic has."""
        return self._recipes(topic)[self._focuses(topic)[0]].level

    def candidate(self, place: int, rng: Random, *, at_any_level: bool) -> Pick:
        topic = self._topic_by_place[place]
        focuses = list(self._recipes(topic)) if at_any_level else self._focuses_at_level[topic]
        return Pick(topic, rng.choice(focuses), rng.randrange(2**32))

    def duplicate_key(self, pick: Pick, /) -> Hashable:
        puzzle = RECIPES[pick.topic][pick.focus].puzzle
        if puzzle.form == "number":
            return puzzle.name, numeric_answer(*pick, self.rules)
        return duplicate_key_of(focused(*pick, self.rules))

    @cached_property
    def _topic_by_place(self) -> list[str]:
        in_turn = (self.topics[place % len(self.topics)] for place in range(self.length))
        return sorted(in_turn, key=self.topics.index)

    @cached_property
    def _focuses_at_level(self) -> dict[str, list[str]]:
        return {topic: self._focuses(topic) for topic in self.topics}

    def _recipes(self, topic: str) -> dict[str, Recipe]:
        return recipes_used_in(Use.WORKSHEETS, topic)

    def _focuses(self, topic: str) -> list[str]:
        """The topic's recipes at this level, or at the nearest that it has."""
        gaps = {focus: abs(recipe.level - self.level) for focus, recipe in self._recipes(topic).items()}
        return [focus for focus, gap in gaps.items() if gap == min(gaps.values())]
