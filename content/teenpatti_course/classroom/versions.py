"""Numbered versions of a worksheet or paper that differ from their neighbours, and the teacher's swaps."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from teenpatti_course.questions.marking import Question

MAX_VERSIONS = 40
MAX_SWAPS = 40
# A question's alternatives are numbered. The first few dozen are at its own level.
_CLOSE_ALTERNATIVES = 60
ALTERNATIVES = 99
# The first tries want a question that no version has had. The last may leave the level.
_TRIES_FOR_UNUSED = 2
_TRIES_AT_LEVEL = 5
_TRIES = 12
_NEVER = -1
T = TypeVar("T")


class Design(Protocol[T]):
    """What is to be printed. It is a frozen value, so that its versions can be remembered."""

    @property
    def length(self) -> int: ...

    def __hash__(self) -> int: ...

    def candidate(self, place: int, rng: Random, *, at_any_level: bool) -> T:
        """A question for this place, counted from 0."""

    def duplicate_key(self, question: T, /) -> Hashable:
        """The same for two questions that need the same working."""


class Swap(NamedTuple):
    version: int
    number: int  # of the question, as printed
    alternative: int


def duplicate_key_of(question: Question) -> Hashable:
    if question.puzzle.form == "number":
        return question.puzzle.name, question.answer
    given = {
        name: frozenset(value) if isinstance(value, list) else value
        for name, value in question.situation.given.items()
    }
    return question.puzzle.name, question.hands, frozenset(given.items())


def kept_apart(design: Design[T], version: int) -> Sequence[T]:
    """No question twice, and none from the version before, unless there are too few to choose from."""
    return _dealt(design, version)[0]


@lru_cache(maxsize=2 * MAX_VERSIONS)
def _dealt(design: Design[Any], version: int) -> tuple[tuple[Any, ...], Mapping[Hashable, int]]:
    """A version's questions, and the latest version so far to use each duplicate_key."""
    last_used = dict(_dealt(design, version - 1)[1]) if version > 1 else {}
    rng = Random(f"version/{version}")
    questions = []
    for place in range(design.length):
        tried = []
        for attempt in range(_TRIES):
            question = design.candidate(place, rng, at_any_level=attempt >= _TRIES_AT_LEVEL)
            duplicate_key = design.duplicate_key(question)
            used = last_used.get(duplicate_key, _NEVER)
            tried.append((used, attempt, duplicate_key, question))
            if used == _NEVER or (attempt + 1 >= _TRIES_FOR_UNUSED and min(tried)[0] < version - 1):
                break
        *_, duplicate_key, question = min(tried)
        last_used[duplicate_key] = version
        questions.append(question)
    return tuple(questions), last_used


def with_swaps(design: Design[T], version: int, swaps: Sequence[Swap]) -> list[T]:
    """A swap changes its own question and no other. The latest for each question holds."""
    latest = {swap.number: swap for swap in swaps if swap.version == version}
    return [
        _swapped_in(design, latest[number]) if number in latest else question
        for number, question in enumerate(kept_apart(design, version), 1)
    ]


def next_swap(design: Design[Any], version: int, number: int, swaps: Sequence[Swap]) -> Swap | None:
    """To a question that this version has never held, if there is one."""
    earlier = [_swapped_in(design, swap) for swap in swaps if swap.version == version]
    held = {design.duplicate_key(question) for question in [*kept_apart(design, version), *earlier]}
    possible = (Swap(version, number, alternative) for alternative in range(1, ALTERNATIVES + 1))
    unseen = (swap for swap in possible if design.duplicate_key(_swapped_in(design, swap)) not in held)
    return next(unseen, None)


def _swapped_in(design: Design[T], swap: Swap) -> T:
    rng = Random(f"swap/{swap.version}/{swap.number}/{swap.alternative}")
    return design.candidate(swap.number - 1, rng, at_any_level=swap.alternative > _CLOSE_ALTERNATIVES)
