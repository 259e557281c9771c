"""Numbered worksheets, made from the question recipes."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from teenpatti.rules import HouseRules
from teenpatti_course.classroom.versions import (
    Swap,
    duplicate_key_of,
    random_originals,
    random_replacement,
    with_swaps,
)
from teenpatti_course.questions import (
    RECIPES,
    Use,
    numeric_answer,
    question_from_recipe,
    recipes_used_in,
    topics_used_in,
)
from teenpatti_course.questions.marking import Question
from teenpatti_course.questions.puzzle import Recipe

MAX_LENGTH = 30
LEVELS = (1, 2, 3)
# Classroom material has no betting in it.
SHEET_TOPICS = list(topics_used_in(Use.WORKSHEETS, ["hands", "probability", "variants", "draws"]))


class Pick(NamedTuple):
    """A question that has not been built yet. Most picks are only ever compared with others."""

    topic: str
    focus: str
    seed: int


@dataclass(frozen=True)
class Worksheets:
    """An order of worksheets. Two orders are equal if their versions have the same questions before swaps."""

    topics: tuple[str, ...]
    level: int
    length: int
    versions: int = field(compare=False)
    rules: HouseRules
    swaps: tuple[Swap, ...] = field(default=(), compare=False)

    def sheet(self, version: int) -> list[Question]:
        """Return a version's questions. They depend on its number, and not on how many others are printed."""
        return [question_from_recipe(*pick, self.rules) for pick in with_swaps(self, version, self.swaps)]

    @property
    def left_out(self) -> tuple[str, ...]:
        """The topics that a sheet is too short for."""
        return self.topics[self.length :]

    def level_of(self, topic: str) -> int:
        """Return the level that was asked for, or the nearest that the topic has."""
        return self._recipes_at_level[topic][0].level

    def originals(self, version: int) -> Sequence[Pick]:
        return random_originals(self, version)

    def replacement(self, swap: Swap) -> Pick:
        return random_replacement(self, swap)

    def repeat(self, first: Pick, second: Pick) -> bool:
        return self.duplicate_key(first) == self.duplicate_key(second)

    clash = repeat

    def candidate(self, place: int, rng: Random, *, at_any_level: bool) -> Pick:
        topic = self._topic_by_place[place]
        recipes = _sheet_recipes(topic) if at_any_level else self._recipes_at_level[topic]
        return Pick(topic, rng.choice(recipes).name, rng.randrange(2**32))

    def duplicate_key(self, pick: Pick, /) -> Hashable:
        """Return the question's `duplicate_key_of`, without building all of it where that can be avoided."""
        puzzle = RECIPES[pick.topic][pick.focus].puzzle
        if puzzle.form == "number":
            return puzzle.name, numeric_answer(*pick, self.rules)
        return duplicate_key_of(question_from_recipe(*pick, self.rules))

    @cached_property
    def _topic_by_place(self) -> list[str]:
        """Each question's topic. The topics share the places evenly, and each keeps together."""
        return sorted(islice(cycle(self.topics), self.length), key=self.topics.index)

    @cached_property
    def _recipes_at_level(self) -> dict[str, list[Recipe]]:
        return {topic: _nearest_to_level(_sheet_recipes(topic), self.level) for topic in self.topics}


def _sheet_recipes(topic: str) -> list[Recipe]:
    return list(recipes_used_in(Use.WORKSHEETS, topic).values())


def _nearest_to_level(recipes: list[Recipe], level: int) -> list[Recipe]:
    smallest_gap = min(abs(recipe.level - level) for recipe in recipes)
    return [recipe for recipe in recipes if abs(recipe.level - level) == smallest_gap]
