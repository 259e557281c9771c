"""Numbered versions of a worksheet or paper that differ from their neighbours, and the teacher's swaps."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from teenpatti_course.questions.marking import Question

MAX_VERSIONS = 40
MAX_SWAPS = 40
ALTERNATIVES = 99  # how many numbered questions a place can be swapped to
_ALTERNATIVES_AT_LEVEL = 60  # the later ones may be of any level
_TRIES = 12  # at finding a question for one place
_TRIES_FOR_UNUSED = 2  # after these, a question from an earlier version but the last will do
_TRIES_AT_LEVEL = 5  # after these, a question of any level will do
_NEVER_USED = -1
T = TypeVar("T")


class Swap(NamedTuple):
    version: int
    number: int  # the question's number, as printed
    alternative: int

    def rng(self) -> Random:
        return Random(f"swap/{self.version}/{self.number}/{self.alternative}")


class Swappable(Protocol[T]):
    """What is to be printed, with questions of type `T`."""

    def originals(self, version: int) -> Sequence[T]:
        """Return a version's questions before any swaps."""

    def replacement(self, swap: Swap) -> T: ...

    def repeat(self, first: T, second: T) -> bool:
        """Return whether two questions amount to the same one."""

    def clash(self, first: T, second: T) -> bool:
        """Return whether two questions should not be printed together."""


class Design(Protocol[T]):
    """Versions whose places are filled at random. It is hashable, so that its versions are cached."""

    @property
    def length(self) -> int: ...

    def __hash__(self) -> int: ...

    def candidate(self, place: int, rng: Random, *, at_any_level: bool) -> T:
        """Return a random question for this place, which is counted from 0."""

    def duplicate_key(self, question: T, /) -> Hashable:
        """Return a value that is equal for two questions that need the same working."""


class _Version(NamedTuple):
    questions: tuple[Any, ...]
    last_used: Mapping[Hashable, int]  # for each duplicate key, the latest version up to this one to use it


class _Candidate(NamedTuple, Generic[T]):
    question: T
    duplicate_key: Hashable
    last_used: int


def duplicate_key_of(question: Question) -> Hashable:
    """Return a value that is equal for two questions that need the same working."""
    puzzle = question.puzzle
    if puzzle.form == "number":
        return puzzle.name, question.answer
    return puzzle.name, question.hands, puzzle.facts_key(question.situation)


def with_swaps(order: Swappable[T], version: int, swaps: Sequence[Swap]) -> list[T]:
    """Return a version's questions. A swap changes only its own question, and the latest one wins."""
    latest = {swap.number: swap for swap in swaps if swap.version == version}
    return [
        order.replacement(latest[number]) if number in latest else question
        for number, question in enumerate(order.originals(version), 1)
    ]


def next_swap(order: Swappable[Any], version: int, number: int, swaps: Sequence[Swap]) -> Swap | None:
    """Return a swap to a question that this version has never held, or None if there is no such question.

    It suits every question that the other places have held, since any of them may come back with an undo.
    """
    held = list(enumerate(order.originals(version), 1))
    held += [(swap.number, order.replacement(swap)) for swap in swaps if swap.version == version]
    for alternative in range(1, ALTERNATIVES + 1):
        swap = Swap(version, number, alternative)
        new = order.replacement(swap)
        if not any(order.repeat(new, old) if at == number else order.clash(new, old) for at, old in held):
            return swap
    return None


def random_originals(design: Design[T], version: int) -> Sequence[T]:
    return _numbered_version(design, version).questions


def random_replacement(design: Design[T], swap: Swap) -> T:
    at_any_level = swap.alternative > _ALTERNATIVES_AT_LEVEL
    return design.candidate(swap.number - 1, swap.rng(), at_any_level=at_any_level)


@lru_cache(maxsize=2 * MAX_VERSIONS)
def _numbered_version(design: Design[Any], version: int) -> _Version:
    """Return a version before any swaps.

    It has no question twice and none from the version before, unless there are too few to choose from.
    """
    last_used = dict(_numbered_version(design, version - 1).last_used) if version > 1 else {}
    rng = Random(f"version/{version}")
    questions = []
    for place in range(design.length):
        chosen = _least_recently_used(design, place, rng, version, last_used)
        last_used[chosen.duplicate_key] = version
        questions.append(chosen.question)
    return _Version(tuple(questions), last_used)


def _least_recently_used(
    design: Design[T], place: int, rng: Random, version: int, last_used: Mapping[Hashable, int]
) -> _Candidate[T]:
    """Try questions for a place until one is good enough, and return the one that was used longest ago."""
    candidates: list[_Candidate[T]] = []
    for attempt in range(1, _TRIES + 1):
        question = design.candidate(place, rng, at_any_level=attempt > _TRIES_AT_LEVEL)
        key = design.duplicate_key(question)
        candidates.append(_Candidate(question, key, last_used.get(key, _NEVER_USED)))
        best = min(candidates, key=lambda candidate: candidate.last_used)
        if best.last_used == _NEVER_USED or (attempt >= _TRIES_FOR_UNUSED and best.last_used < version - 1):
            break
    return best
