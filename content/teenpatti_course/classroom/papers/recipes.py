"""Forms of question that papers take from the quiz's recipes."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from teenpatti.rules import FAMILY
from teenpatti_course.classroom.papers.items import Form, Item, Part
from teenpatti_course.mistakes import ENGINE
from teenpatti_course.questions import RECIPES

_OPTIONS = 4


def from_recipe(source: str, where: Callable[[Any], object] = bool, *, scheme: str = "") -> Form:
    """Return a form for a topic's recipe, such as "one_card/full", with only the facts that pass `where`.

    With a marking scheme the answer is written, and without one the question is multiple choice.
    """
    topic, focus = source.split("/")

    def make(rng: Random) -> Item | None:
        recipe = RECIPES[topic][focus]
        situation = recipe.build(rng, FAMILY)
        if not situation or not where(situation.facts):
            return None
        puzzle = recipe.puzzle
        answer = puzzle.solve(situation, ENGINE)
        part = Part(puzzle.prompt(situation), answer, puzzle.why(situation))
        if scheme:
            return Item(puzzle.name, situation.facts, (replace(part, scheme=scheme),))
        options = pick_options(rng, answer, list(puzzle.distractors(situation, rng)))
        # Examinations give a probability as a fraction alone.
        labels = {
            each: each if isinstance(each, Fraction) else puzzle.label(situation, each) for each in options
        }
        return Item(puzzle.name, situation.facts, (part,), options=labels) if options else None

    return make


def pick_options(rng: Random, answer: Any, wrong: list[Any]) -> list[Any]:
    """Return the answer and the first few wrong ones, shuffled, or nothing if too few of them differ."""
    options = list(dict.fromkeys([answer, *wrong]))[:_OPTIONS]
    return rng.sample(options, _OPTIONS) if len(options) == _OPTIONS else []
