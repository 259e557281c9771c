"""Redoing misses: how many questions that takes, and a next one whose right answer brings that down."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from teenpatti_course.learning import reviews
from teenpatti_course.learning.mastery import SEEDS_SEARCHED, Mastery
from teenpatti_course.learning.reviews import Source
from teenpatti_course.learning.skills import PARTS, Part, parts
from teenpatti_course.questions import focused, recipes_for

_SEEDS_TRIED = 8
_PART_OF_RECIPE = {(part.topic, part.focus): part for part in PARTS.values()}


class Redo(NamedTuple):
    seed: int
    topic: str
    focus: str
    part: str = ""  # the part of a skill, if only an answer without hints will count for it


@dataclass(frozen=True)
class Misses:
    """The skills' share is counted by `Mastery`, as it is on the result page."""

    mastery: Mastery
    topics: Collection[str]  # those on which a miss may be brought back

    @property
    def questions_left(self) -> int:
        return sum(self._in_skills.values()) + sum(self._elsewhere.values())

    @property
    def sources(self) -> list[Source]:
        return [
            *((part.topic, part.focus) for part in map(self._as_missed, self._in_skills)),
            *self._elsewhere,
        ]

    def next(self, seed: int) -> Redo | None:
        first = None
        for redo in self._candidates(seed):
            if self._after_right_answer(redo).questions_left < self.questions_left:
                return redo
            first = first or redo
        return first

    @cached_property
    def _mistakes(self) -> list[str]:
        return reviews.open_mistakes(self.mastery.progress, self.mastery.rules)

    @cached_property
    def _waiting(self) -> list[Part]:
        """The parts of skills that were missed and are not shown yet."""
        mastery = self.mastery
        unshown = (part for part in parts(mastery.rules) if mastery.owed(part) and part.topic in self.topics)
        return [part for part in unshown if mastery.standing(part) or part.id in self._mistakes]

    @cached_property
    def _in_skills(self) -> dict[Part, int]:
        return self.mastery.questions_on({part: self.mastery.owed(part) for part in self._waiting})

    @cached_property
    def _elsewhere(self) -> dict[Source, int]:
        """The right answers owed for each miss that no skill accounts for."""
        progress = self.mastery.progress
        rules = self.mastery.rules
        latest = {(answer.topic, answer.focus): answer for answer in progress.log}
        # One belief spans several variants, and getting it right in one says nothing about another.
        in_variants = [
            each for each, answer in latest.items() if not answer.right and reviews.is_variant(each)
        ]
        unexplained = [each for each in progress.unexplained_misses() if not self._is_left_to_a_skill(each)]
        owed = dict.fromkeys([*in_variants, *unexplained], 1)
        for name in self._mistakes:
            if name not in PARTS:
                source = reviews.sources_for(progress, name)[0]
                owed[source] = max(owed.get(source, 0), progress.open_mistakes()[name].owed)
        return {
            each: n for each, n in owed.items() if each[0] in self.topics and reviews.can_ask(each, rules)
        }

    def _is_left_to_a_skill(self, source: Source) -> bool:
        """A miss on a part's own question counts against that part, or not at all where it isn't needed."""
        part = _PART_OF_RECIPE.get(source) or PARTS.get(source[1])
        return bool(part and (self.mastery.standing(part) or part not in parts(self.mastery.rules)))

    def _as_missed(self, part: Part) -> Part:
        """In the form in which it was missed, unless its own question tests other waiting parts too."""
        if part.id not in self._mistakes or any(PARTS[name] in self._waiting for name in part.along):
            return part
        topic, focus = reviews.sources_for(self.mastery.progress, part.id)[0]
        return replace(part, topic=topic, recipe=focus) if topic in self.topics else part

    def _candidates(self, seed: int) -> Iterator[Redo]:
        """For the longest waiting miss first."""
        mastery = self.mastery
        # They are spaced out, since `seed_for` searches on from each.
        seeds = [seed + tried * SEEDS_SEARCHED for tried in range(_SEEDS_TRIED)]
        answered = {(answer.topic, answer.focus): answer.n for answer in mastery.progress.log}
        last_tried: dict[Part | Source, int] = {part: mastery.last_tried(part) for part in self._in_skills}
        last_tried |= {source: answered.get(source, 0) for source in self._elsewhere}
        for miss in sorted(last_tried, key=last_tried.__getitem__):
            if isinstance(miss, Part):
                part = self._as_missed(miss)
                unaided = "" if mastery.is_missed(miss) else miss.id
                found = (mastery.seed_for(part, self._waiting, each) for each in seeds)
                yield from (Redo(each, part.topic, part.focus, unaided) for each in found)
            else:
                for source in [miss, *self._other_tests_of_beliefs(miss)]:
                    yield from (Redo(each, *source) for each in seeds)

    def _other_tests_of_beliefs(self, source: Source) -> list[Source]:
        """For a belief that showed in a question which seldom tests it."""
        progress = self.mastery.progress
        beliefs = (name for name in self._mistakes if reviews.sources_for(progress, name)[0] == source)
        return [other for name in beliefs for other in recipes_for(name)]

    def _after_right_answer(self, redo: Redo) -> "Misses":
        mastery = self.mastery
        question = focused(redo.topic, redo.focus, redo.seed, mastery.rules)
        progress = mastery.after(question, question.mark(question.answer), False, redo.part)
        return Misses(Mastery(progress, mastery.rules), self.topics)
