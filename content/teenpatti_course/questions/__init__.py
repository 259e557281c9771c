"""Endless questions, each made from a seed. A recipe builds a situation, and the engine answers it.

Start with `puzzle`, which defines `Situation`, `Puzzle` and `Recipe`. Then `registry` lists every recipe,
`generating` turns a recipe and a seed into a question, and `marking` marks an answer to it.

`dealing`, `moments` and `calculation` are tools for writing recipes. Each of the other modules holds
some topics, with all of their puzzles and recipes.
"""

from teenpatti_course.questions.generating import numeric_answer, question, question_from_recipe
from teenpatti_course.questions.puzzle import Use
from teenpatti_course.questions.registry import (
    GROUPS,
    RECIPES,
    TEACHING_TOPICS,
    TOPICS,
    recipes_for,
    recipes_used_in,
    topics_used_in,
)

__all__ = [
    "GROUPS",
    "RECIPES",
    "TEACHING_TOPICS",
    "TOPICS",
    "Use",
    "numeric_answer",
    "question",
    "question_from_recipe",
    "recipes_for",
    "recipes_used_in",
    "topics_used_in",
]
