"""Personal homework: one kind of question at each place for the whole class, and its own cards for each roll.

Each recipe has a fixed stock of questions, grouped by answer. The answers are dealt out in order of roll
number, and none comes round again until all have been dealt. So pupils share as few answers as the stock
allows, and a whole class's copies cost little more to build than one.

These sets' links are a promise too: every constant and random draw here decides the questions that they give.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import count
from random import Random
from typing import NamedTuple

from teenpatti.rules import FAMILY
from teenpatti_course.language.wording import wording
from teenpatti_course.questions import RECIPES, Use, question_from_recipe, recipes_used_in
from teenpatti_course.questions.marking import Question

_STOCK_SIZE = 60  # questions built from each recipe, before repeats are dropped
_ENOUGH_NUMBERS = 6  # different answers, for a recipe whose answer is typed
_ENOUGH_CHOICES = 2  # and for any other, since "Which wins?" has no more


class Place(NamedTuple):
    """What one question of a set has in common across the class."""

    topic: str
    focuses: tuple[str, ...]  # one recipe, unless several of a level had to be pooled
    earlier_uses: int  # of these recipes in the set

    @property
    def focus(self) -> str:
        """The first recipe, which stands for them all."""
        return self.focuses[0]


class _Stock(NamedTuple):
    by_answer: list[list[Question]]
    max_uses: int  # in one set. It is 0 if there are so few answers that copying would work


def places_on(topic: str, number: int) -> Iterator[Place]:
    """Yield places for a topic in set `number`, using each of its recipes before any is used again."""
    rng = Random(f"personal/{topic}/{number}")
    pools = _pools(topic)
    for uses in count():
        for focuses in rng.sample(pools, len(pools)):
            if uses < _stock(topic, focuses).max_uses:
                yield Place(topic, focuses, uses)
        if all(_stock(topic, focuses).max_uses <= uses for focuses in pools):
            return


def questions_for_roll(places: Sequence[Place], number: int, roll: int) -> tuple[Question, ...]:
    """Return one pupil's questions for the places of set `number`. None comes twice."""
    chosen: dict[Hashable, Question] = {}
    for place in places:
        question = next(each for each in _candidates(place, number, roll) if _identity(each) not in chosen)
        seed = f"options/{number}/{place.topic}/{place.focus}/{place.earlier_uses}"
        chosen[_identity(question)] = _with_answer_moved(question, seed, roll)
    return tuple(chosen.values())


def _pools(topic: str) -> list[tuple[str, ...]]:
    """Return each recipe by itself, or those of each level together if none is varied enough alone.

    In "Name the hand", for one, a recipe that deals a pair has no answer but "Pair".
    """
    recipes = recipes_used_in(Use.QUIZ, topic) | recipes_used_in(Use.WORKSHEETS, topic)
    focuses = sorted(recipes)
    if any(_stock(topic, (focus,)).max_uses for focus in focuses):
        return [(focus,) for focus in focuses]
    levels = sorted({recipe.level for recipe in recipes.values()})
    return [tuple(focus for focus in focuses if recipes[focus].level == level) for level in levels]


@cache
def _stock(topic: str, focuses: tuple[str, ...]) -> _Stock:
    seeds = range(_STOCK_SIZE)
    built = (question_from_recipe(topic, focus, seed, FAMILY) for focus in focuses for seed in seeds)
    questions = {_identity(question): question for question in built}.values()
    by_answer: dict[str, list[Question]] = {}
    for question in questions:
        # The label is what one pupil can tell another: "Trail", say, wherever it is among the options.
        by_answer.setdefault(wording().show(question.label(question.answer)), []).append(question)
    form = RECIPES[topic][focuses[0]].puzzle.form
    if form == "build":
        is_varied = len(focuses) > 1  # one strong pair beats everyone's pair, so the category must vary too
    else:
        is_varied = len(by_answer) >= (_ENOUGH_NUMBERS if form == "number" else _ENOUGH_CHOICES)
    # A pupil gets at most half of the different questions, so that another's copy can differ throughout.
    different = len(by_answer) if form == "number" else len(questions)
    return _Stock(list(by_answer.values()), different // 2 if is_varied else 0)


def _identity(question: Question) -> Hashable:
    return question.puzzle.name, question.hands, question.puzzle.facts_key(question.situation)


def _candidates(place: Place, number: int, roll: int) -> Iterator[Question]:
    """Yield the recipe's whole stock, starting with the question that is dealt to this roll."""
    by_answer = _stock(place.topic, place.focuses).by_answer
    size = len(by_answer)
    lap = roll // size
    seed = f"{number}/{place.topic}/{place.focus}"
    # A recipe's later uses move on by other steps in each lap, so that sharing one answer isn't sharing all.
    shifts = _shuffled(size, f"{seed}/{lap}/shifts")
    dealt = _dealt_to(roll, size, seed) + shifts[place.earlier_uses % size] - shifts[0]
    for step in range(size):
        questions = by_answer[(dealt + step) % size]
        # Pupils who share an answer take its questions in turn, so that their cards still differ.
        start = (number + lap) % len(questions)
        yield from questions[start:] + questions[:start]


def _with_answer_moved(question: Question, seed: str, roll: int) -> Question:
    """Return the question with its right option at the position that is dealt to this roll."""
    if question.puzzle.form != "choice" or _has_fixed_order(question):
        return question
    options = [option for option in question.options if option != question.answer]
    options.insert(_dealt_to(roll, len(question.options), seed), question.answer)
    return replace(question, options=tuple(options))


def _has_fixed_order(question: Question) -> bool:
    """Return whether the options have an order of their own, so that an answer out of place would show."""
    arrange = question.puzzle.arrange
    return arrange(list(question.options), Random(0)) == arrange(list(question.options[::-1]), Random(0))


def _dealt_to(roll: int, size: int, seed: str) -> int:
    """Return the number below `size` that is dealt to a roll. Each lap of `size` rolls gets them all.

    Consecutive rolls get different numbers if there are three or more. With two they would have to alternate,
    and pupils two apart could then copy everything.
    """
    lap, turn = divmod(roll, size)
    order = _shuffled(size, f"{seed}/{lap}")
    if size > 2 and turn < 2 and order[0] == _shuffled(size, f"{seed}/{lap - 1}")[-1]:
        return order[1 - turn]
    return order[turn]


@lru_cache(maxsize=1024)
def _shuffled(size: int, seed: str) -> tuple[int, ...]:
    return tuple(Random(seed).sample(range(size), size))
