"""Personal homework: the same recipe at each place for the whole class, and a question from it for each roll.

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
from teenpatti_course.classroom.versions import duplicate_key_of
from teenpatti_course.language.wording import wording
from teenpatti_course.questions import RECIPES, Use, question_from_recipe, recipes_used_in
from teenpatti_course.questions.marking import Question

_STOCK_SIZE = 60  # questions built from each recipe, before repeats are dropped
_ENOUGH_NUMBERS = 6  # different answers, for a recipe whose answer is typed
_ENOUGH_CHOICES = 2  # and for any other, since "Which hand wins?" has no more


class Place(NamedTuple):
    """What one question of a set has in common across the class."""

    topic: str
    focus: str
    earlier_uses: int  # of this recipe in the set

    @property
    def has_one_answer(self) -> bool:
        """Whether every pupil has the same answer here, though their cards differ."""
        return len(_stock(self.topic, self.focus).by_answer) == 1


class _Stock(NamedTuple):
    by_answer: list[list[Question]]
    max_uses: int  # in one set: half of its different questions, so that no pupil has them all
    is_varied: bool  # it has enough different answers to be hard to copy


def places_on(topic: str, number: int) -> Iterator[Place]:
    """Yield places for a topic in set `number`, using each of its recipes before any is used again.

    Recipes with few answers are left out, unless the topic has no others.
    """
    rng = Random(f"personal/{topic}/{number}")
    focuses = sorted(recipes_used_in(Use.QUIZ, topic) | recipes_used_in(Use.WORKSHEETS, topic))
    for uses in count():
        for focus in rng.sample(focuses, len(focuses)):
            if uses < _uses_allowed(topic, focus, focuses):
                yield Place(topic, focus, uses)
        if all(_uses_allowed(topic, focus, focuses) <= uses for focus in focuses):
            return


def questions_for_roll(places: Sequence[Place], number: int, roll: int) -> tuple[Question, ...]:
    """Return one pupil's questions for the places of set `number`. None comes twice."""
    chosen: dict[Hashable, Question] = {}
    for place in places:
        question = next(each for each in _candidates(place, number, roll) if _identity(each) not in chosen)
        seed = f"options/{number}/{place.topic}/{place.focus}/{place.earlier_uses}"
        chosen[_identity(question)] = _with_answer_moved(question, seed, roll)
    return tuple(chosen.values())


def _uses_allowed(topic: str, focus: str, focuses: Sequence[str]) -> int:
    stock = _stock(topic, focus)
    is_left_out = not stock.is_varied and any(_stock(topic, other).is_varied for other in focuses)
    return 0 if is_left_out else stock.max_uses


@cache
def _stock(topic: str, focus: str) -> _Stock:
    built = (question_from_recipe(topic, focus, seed, FAMILY) for seed in range(_STOCK_SIZE))
    questions = {_identity(question): question for question in built}.values()
    by_answer: dict[str, list[Question]] = {}
    for question in questions:
        # The label is what one pupil can tell another: "Trail", say, wherever it is among the options.
        by_answer.setdefault(wording().show(question.label(question.answer)), []).append(question)
    enough = _ENOUGH_NUMBERS if RECIPES[topic][focus].puzzle.form == "number" else _ENOUGH_CHOICES
    different = {duplicate_key_of(question) for question in questions}
    return _Stock(list(by_answer.values()), len(different) // 2, len(by_answer) >= enough)


def _identity(question: Question) -> Hashable:
    return question.puzzle.name, question.hands, question.puzzle.facts_key(question.situation)


def _candidates(place: Place, number: int, roll: int) -> Iterator[Question]:
    """Yield the recipe's whole stock, starting with the question that is dealt to this roll."""
    by_answer = _stock(place.topic, place.focus).by_answer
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
    if question.puzzle.form != "choice":
        return question
    options = [option for option in question.options if option != question.answer]
    options.insert(_dealt_to(roll, len(question.options), seed), question.answer)
    return replace(question, options=tuple(options))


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
