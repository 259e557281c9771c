"""Seeded, endless questions. A generator builds a situation, and the engine answers it."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from teenpatti.errors import require_choice
from teenpatti.rules import FAMILY, HouseRules
from teenpatti_course.mistakes import ENGINE, MISTAKES, is_mistake
from teenpatti_course.questions import (
    calls,
    chips,
    completing,
    deciding,
    draws,
    for_printing,
    judgement,
    likelier,
    pictured,
    prices,
    probability,
    ranking,
    shows,
    swapping,
    taught,
    unusual_rules,
    variants,
)
from teenpatti_course.questions.marking import Question
from teenpatti_course.questions.puzzle import Puzzle, Recipes, Situation
from teenpatti_course.rulebook import scripts

GROUPS: dict[str, dict[str, Recipes]] = {
    "hands": ranking.TOPICS,
    "betting": prices.TOPICS | shows.TOPICS | calls.TOPICS,
    "variants": variants.TOPICS,
    "judgement": judgement.TOPICS,
    "probability": likelier.TOPICS | probability.TOPICS,
    "draws": draws.TOPICS,
}
# What `question`, the quiz and worksheets draw on. A change here changes numbered worksheets.
PUBLIC_RECIPES = {topic: recipes for group in GROUPS.values() for topic, recipes in group.items()}
TOPICS = tuple(PUBLIC_RECIPES)
TEACHING_TOPICS = (*probability.TOPICS, *draws.TOPICS)  # worded in the files of the teacher's kit
# New topics, and more recipes for public ones, that are only ever asked for by name.
_FOR_LESSONS = [
    taught.TOPICS,
    pictured.TOPICS,
    completing.TOPICS,
    swapping.TOPICS,
    deciding.TOPICS,
    chips.TOPICS,
    unusual_rules.TOPICS,
    for_printing.TOPICS,
]
_TRIES = 100


def _joined(*sources: dict[str, Recipes]) -> dict[str, Recipes]:
    joined: dict[str, Recipes] = {}
    for source in sources:
        for topic, recipes in source.items():
            known = joined.get(topic, {})
            assert known.keys().isdisjoint(recipes), f"{topic} has two recipes of one name"
            joined[topic] = {**known, **recipes}
    return joined


RECIPES = _joined(PUBLIC_RECIPES, *_FOR_LESSONS)


def question(topic: str, seed: int = 0, *, rules: HouseRules = FAMILY) -> Question:
    """The same topic, seed and rules always give the same question."""
    require_choice("topic", topic, TOPICS)
    return focused(topic, None, seed, rules)


@lru_cache(maxsize=512)
def focused(topic: str, focus: str | None, seed: int, rules: HouseRules) -> Question:
    """From one recipe, or any. Limits are set aside only if they leave no fair question."""
    rng = _rng_for(topic, focus, seed)
    for name, situation, is_relaxed in _situations(topic, focus, rng, rules):
        puzzle = RECIPES[topic][name].puzzle
        if (traps := _fair_traps(puzzle, situation, name)) is not None:
            answer = puzzle.solve(situation, ENGINE)
            options = _options(puzzle, situation, [answer, *traps.values()], rng)
            if len(options) > 2:
                return Question(topic, name, seed, puzzle, situation, answer, options, traps, is_relaxed)
    raise AssertionError(f"no fair question on {topic}/{focus}")


def number_sought(topic: str, focus: str, seed: int, rules: HouseRules) -> object:
    """The answer to `focused`, at half the cost, for a recipe that asks for a number: those are all fair."""
    _, situation, _ = next(_situations(topic, focus, _rng_for(topic, focus, seed), rules))
    return RECIPES[topic][focus].puzzle.solve(situation, ENGINE)


def _rng_for(topic: str, focus: str | None, seed: int) -> Random:
    return Random(f"{topic}/{focus}/{seed}")


def _situations(
    topic: str, focus: str | None, rng: Random, rules: HouseRules
) -> Iterator[tuple[str, Situation, bool]]:
    """Each with its recipe's name, and whether the rules were relaxed for it."""
    choices = list(PUBLIC_RECIPES.get(topic, RECIPES[topic]))
    names = [focus] if focus else rng.sample(choices, len(choices))
    for house, tries in ((rules, _TRIES), (_relaxed(rules, topic), 20 * _TRIES)):
        for name in names:
            for _ in range(tries):
                if situation := RECIPES[topic][name].build(rng, house):
                    yield name, situation, house != rules


@lru_cache(maxsize=64)
def _relaxed(rules: HouseRules, topic: str) -> HouseRules:
    """Without limits. Side shows come back only for a question that is about them."""
    relaxed = scripts.unhurried(rules).but(max_stake=None)
    return scripts.with_side_shows(relaxed) if topic in ("may_side_show", "who_packs") else relaxed


def _fair_traps(puzzle: Puzzle, situation: Situation, recipe: str) -> dict[str, object] | None:
    """Each mistake's wrong answer. None if two share one, or if the recipe's own mistake isn't caught."""
    if puzzle.form in ("build", "number"):
        return {}  # free answers are diagnosed as they come
    right = puzzle.solve(situation, ENGINE)
    must_catch = is_mistake(recipe, situation.rules)
    if must_catch and puzzle.solve(situation, MISTAKES[recipe]) == right:
        return None  # without asking the rest
    answers = {name: puzzle.solve(situation, mind) for name, mind in MISTAKES.items()}
    traps = {
        name: answer
        for name, answer in answers.items()
        if answer != right and not puzzle.accepts(situation, answer, ENGINE)
    }
    distinct = len(set(traps.values())) == len(traps)
    return traps if distinct and (recipe in traps or not must_catch) else None


def _options(puzzle: Puzzle, situation: Situation, answers: list[object], rng: Random) -> tuple[object, ...]:
    for other in puzzle.others(situation, rng):
        if len(answers) >= puzzle.options:
            break
        if other not in answers and not puzzle.accepts(situation, other, ENGINE):
            answers.append(other)
    return tuple(puzzle.arrange(answers, rng))


def recipes_for(mistake: str) -> list[tuple[str, str]]:
    """The topics, each with its focus, that are sure to test a mistake. Public ones come first."""
    return [(topic, mistake) for topic, recipes in RECIPES.items() if mistake in recipes]
