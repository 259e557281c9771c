"""Redoing misses: how many questions that takes, and a next one whose right answer brings that down."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from teenpatti_course.learning import reviews
from teenpatti_course.learning.mastery import SEEDS_SEARCHED, Mastery
from teenpatti_course.learning.reviews import Source
from teenpatti_course.learning.skills import PARTS, Part, parts
from teenpatti_course.questions import question_from_recipe, recipes_for

_SEEDS_TRIED = 8
_PART_OF_RECIPE = {(part.topic, part.focus): part for part in PARTS.values()}


class Redo(NamedTuple):
    """A question that brings back a miss."""

    seed: int
    topic: str
    focus: str
    part: str = ""  # the part of a skill, if only an answer without hints will count for it


@dataclass(frozen=True)
class Misses:
    """A learner's misses that are still to be put right.

    Those in skills are counted by `Mastery`, so the number agrees with the result page's.
    """

    mastery: Mastery
    topics: Collection[str]  # the topics on which a miss may be brought back

    @property
    def questions_left(self) -> int:
        return sum(self._questions_by_part.values()) + sum(self._questions_by_source.values())

    @property
    def sources(self) -> list[Source]:
        """The topic and focus of each miss."""
        missed_parts = [self._as_missed(part) for part in self._questions_by_part]
        part_sources = [(part.topic, part.focus) for part in missed_parts]
        return [*part_sources, *self._questions_by_source]

    def next(self, seed: int) -> Redo | None:
        """Return the first question whose right answer lowers `questions_left`, or else the first tried.

        Return None if there are no misses.
        """
        first = None
        for redo in self._candidates(seed):
            if self._after_right_answer(redo).questions_left < self.questions_left:
                return redo
            first = first or redo
        return first

    @cached_property
    def _open_mistakes(self) -> list[str]:
        return reviews.open_mistakes(self.mastery.progress, self.mastery.rules)

    @cached_property
    def _waiting_parts(self) -> list[Part]:
        """The parts of skills that were missed and are not shown yet."""
        mastery = self.mastery
        unshown = (part for part in parts(mastery.rules) if mastery.owed(part) and part.topic in self.topics)
        return [part for part in unshown if mastery.standing(part) or part.id in self._open_mistakes]

    @cached_property
    def _questions_by_part(self) -> dict[Part, int]:
        owed = {part: self.mastery.owed(part) for part in self._waiting_parts}
        return self.mastery.questions_needed(owed)

    @cached_property
    def _questions_by_source(self) -> dict[Source, int]:
        """The right answers owed for each miss that no skill accounts for."""
        progress = self.mastery.progress
        owed: dict[Source, int] = {}
        # One belief spans several variants, and getting it right in one says nothing about another.
        for source, answer in progress.latest_answers().items():
            if not answer.right and reviews.is_variant(source):
                owed[source] = 1
        for source in progress.unexplained_misses():
            if not self._is_left_to_a_skill(source):
                owed[source] = 1
        for mistake in self._open_mistakes:
            if mistake not in PARTS:
                source = self._source_of(mistake)
                owed[source] = max(owed.get(source, 0), progress.open_mistakes()[mistake].owed)
        return {source: count for source, count in owed.items() if self._may_ask(source)}

    def _source_of(self, mistake: str) -> Source:
        """Return the best topic and focus with which to bring a mistake back."""
        return reviews.sources_for(self.mastery.progress, mistake)[0]

    def _may_ask(self, source: Source) -> bool:
        topic, _ = source
        return topic in self.topics and reviews.can_ask(source, self.mastery.rules)

    def _is_left_to_a_skill(self, source: Source) -> bool:
        """Return whether the miss was on a part's own question, and so isn't counted separately.

        Such a miss counts against that part, or not at all where the rules don't need the part.
        """
        _, focus = source
        part = _PART_OF_RECIPE.get(source) or PARTS.get(focus)
        if part is None:
            return False
        return self.mastery.standing(part) is not None or part not in parts(self.mastery.rules)

    def _as_missed(self, part: Part) -> Part:
        """Return the part with the topic and recipe in which it was missed.

        It keeps its own if its own question tests other waiting parts too.
        """
        if part.id not in self._open_mistakes:
            return part
        if any(PARTS[other_id] in self._waiting_parts for other_id in part.also_tests):
            return part
        topic, focus = self._source_of(part.id)
        return replace(part, topic=topic, recipe=focus) if topic in self.topics else part

    def _candidates(self, seed: int) -> Iterator[Redo]:
        """Yield questions to try, starting with those for the miss that has waited longest."""
        # The seeds are spaced out, since `Mastery.seed_for` searches on from each.
        seeds = range(seed, seed + _SEEDS_TRIED * SEEDS_SEARCHED, SEEDS_SEARCHED)
        latest_answers = self.mastery.progress.latest_answers()
        last_tried: dict[Part | Source, int] = {}
        for part in self._questions_by_part:
            last_tried[part] = self.mastery.last_tried(part)
        for source in self._questions_by_source:
            last_tried[source] = latest_answers[source].n if source in latest_answers else 0
        for miss in sorted(last_tried, key=lambda miss: last_tried[miss]):
            if isinstance(miss, Part):
                yield from self._candidates_for_part(miss, seeds)
            else:
                yield from self._candidates_for_source(miss, seeds)

    def _candidates_for_part(self, part: Part, seeds: range) -> Iterator[Redo]:
        missed = self._as_missed(part)
        unaided_part = "" if self.mastery.is_missed(part) else part.id
        for start in seeds:
            seed = self.mastery.seed_for(missed, self._waiting_parts, start)
            yield Redo(seed, missed.topic, missed.focus, unaided_part)

    def _candidates_for_source(self, source: Source, seeds: range) -> Iterator[Redo]:
        """Yield questions from the source, and then from the other recipes for its false beliefs.

        The others are for a belief that showed in a question which seldom tests it.
        """
        sources = [source]
        for mistake in self._open_mistakes:
            if self._source_of(mistake) == source:
                sources += recipes_for(mistake)
        for topic, focus in sources:
            for seed in seeds:
                yield Redo(seed, topic, focus)

    def _after_right_answer(self, redo: Redo) -> "Misses":
        mastery = self.mastery
        question = question_from_recipe(redo.topic, redo.focus, redo.seed, mastery.rules)
        progress = mastery.progress_after(
            question, question.mark(question.answer), aided=False, asked_for=redo.part
        )
        return Misses(Mastery(progress, mastery.rules), self.topics)
