"""Turning a topic and a seed into a fair question.

Progress, homework and printed sheets store only seeds, so the order of the calls on a `Random` matters.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from teenpatti.errors import require_choice
from teenpatti.rules import FAMILY, HouseRules
from teenpatti_course.mistakes import ENGINE, MISTAKES, is_mistake
from teenpatti_course.questions.marking import Question
from teenpatti_course.questions.puzzle import FREE_FORMS, Puzzle, Recipe, Situation, Use
from teenpatti_course.questions.registry import RECIPES, TOPICS, recipes_used_in
from teenpatti_course.questions.shows import SIDE_SHOW_TOPICS
from teenpatti_course.rulebook import scripts

_TRIES = 100  # for each recipe
_TRIES_WITH_RELAXED_RULES = 2000
_MIN_OPTIONS = 3


class _Candidate(NamedTuple):
    recipe: Recipe
    situation: Situation[Any]
    is_relaxed: bool  # some house rules were set aside to build it


def question(topic: str, seed: int = 0, *, rules: HouseRules = FAMILY) -> Question:
    """Return a question on one of `TOPICS`. The same topic, seed and rules always give the same question.

    Raises a `TeenPattiError` if there is no such topic.

    >>> asked = question("name_hand", seed=1)
    >>> [str(card) for card in asked.hands[0]]
    ['6h', 'Ah', '5d']
    >>> asked.answer.value
    'high_card'
    >>> asked.mark(asked.answer).right
    True
    """
    require_choice("topic", topic, TOPICS)
    return question_from_recipe(topic, None, seed, rules)


@lru_cache(maxsize=512)
def question_from_recipe(topic: str, focus: str | None, seed: int, rules: HouseRules) -> Question:
    """Return a question from the recipe named `focus`, or from any of the topic's quiz recipes if it is None.

    The table's limits are set aside only if they leave no fair question.
    """
    rng = _rng_for(topic, focus, seed)
    for recipe, situation, is_relaxed in _candidates(topic, focus, rng, rules):
        traps = _fair_traps(recipe, situation)
        if traps is None:
            continue
        puzzle = recipe.puzzle
        answer = puzzle.solve(situation, ENGINE)
        options = _options(puzzle, situation, [answer, *traps.values()], rng)
        if len(options) >= _MIN_OPTIONS:
            return Question(topic, recipe.name, seed, puzzle, situation, answer, options, traps, is_relaxed)
    raise AssertionError(f"no fair question on {topic}/{focus}")


def numeric_answer(topic: str, focus: str, seed: int, rules: HouseRules) -> object:
    """Return the answer to `question_from_recipe(...)` at half the cost, for a recipe that asks for a number.

    Such a recipe's first situation is always fair, so its options needn't be built.
    """
    rng = _rng_for(topic, focus, seed)
    first = next(_candidates(topic, focus, rng, rules))
    return first.recipe.puzzle.solve(first.situation, ENGINE)


def _rng_for(topic: str, focus: str | None, seed: int) -> Random:
    return Random(f"{topic}/{focus}/{seed}")


def _candidates(topic: str, focus: str | None, rng: Random, rules: HouseRules) -> Iterator[_Candidate]:
    """Yield situations built under the house rules, and after those, situations under relaxed rules."""
    recipes = [RECIPES[topic][focus]] if focus else _shuffled_quiz_recipes(topic, rng)
    stages = [(rules, _TRIES), (_relaxed(rules, topic), _TRIES_WITH_RELAXED_RULES)]
    for stage_rules, tries in stages:
        for recipe in recipes:
            for _ in range(tries):
                if situation := recipe.build(rng, stage_rules):
                    yield _Candidate(recipe, situation, is_relaxed=stage_rules != rules)


def _shuffled_quiz_recipes(topic: str, rng: Random) -> list[Recipe]:
    recipes = list(recipes_used_in(Use.QUIZ, topic).values())
    if not recipes:
        raise ValueError(f"{topic} has no quiz recipes, so a focus must name one of its recipes")
    return rng.sample(recipes, len(recipes))


@lru_cache(maxsize=64)
def _relaxed(rules: HouseRules, topic: str) -> HouseRules:
    """Return the rules without their limits, and with side shows allowed if the topic is about them."""
    relaxed = scripts.without_limits(rules).but(max_stake=None)
    return scripts.with_side_shows(relaxed) if topic in SIDE_SHOW_TOPICS else relaxed


def _fair_traps(recipe: Recipe, situation: Situation[Any]) -> dict[str, object] | None:
    """Return the wrong answer that each mistake leads to, or None if the situation is unfair.

    It is unfair if two mistakes share an answer, or if the mistake that names the recipe isn't caught.
    """
    puzzle = recipe.puzzle
    if puzzle.form in FREE_FORMS:
        return {}  # a free answer is diagnosed when it is marked
    right_answer = puzzle.solve(situation, ENGINE)
    targets_mistake = is_mistake(recipe.name, situation.rules)
    if targets_mistake and puzzle.solve(situation, MISTAKES[recipe.name]) == right_answer:
        return None  # early, to save trying every other mistake
    traps = {}
    for name, mind in MISTAKES.items():
        answer = puzzle.solve(situation, mind)
        if answer != right_answer and not puzzle.accepts(situation, answer, ENGINE):
            traps[name] = answer
    if len(set(traps.values())) < len(traps):
        return None
    if targets_mistake and recipe.name not in traps:
        return None
    return traps


def _options(
    puzzle: Puzzle[Any], situation: Situation[Any], required: list[object], rng: Random
) -> tuple[object, ...]:
    """Return the required answers, topped up with wrong ones, in the order in which they are shown."""
    options = list(required)
    for distractor in puzzle.distractors(situation, rng):
        if len(options) >= puzzle.option_count:
            break
        if distractor not in options and not puzzle.accepts(situation, distractor, ENGINE):
            options.append(distractor)
    return tuple(puzzle.arrange(options, rng))
