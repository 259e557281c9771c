"""A learner at work: the current task, answering it, and choosing what comes next.

A task belongs to a quiz, to a lesson, or to a sitting. A sitting is a check of the learner's skills, which
asks about one part of a skill after another, in place of a lesson's steps.
"""

from collections.abc import Sequence, Set
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.learning import picking, reviews
from teenpatti_course.learning.course import Lesson, Step, ideas_taught_by, lessons
from teenpatti_course.learning.ideas import ideas_needed
from teenpatti_course.learning.mastery import CHECK, FINISH, Mastery
from teenpatti_course.learning.misses import Misses
from teenpatti_course.learning.progress import Place, Progress
from teenpatti_course.learning.skills import PARTS, Part, giveaway_words
from teenpatti_course.questions import GROUPS, RECIPES, question_from_recipe
from teenpatti_course.questions.marking import Question

MISSES_BEFORE_A_PAUSE = 4  # while finishing; the learner is then offered a stop
_ANY_PART = "any"  # the step that is saved for a sitting when it is between two questions
_REVIEWS_TRIED = 4
_SEEDS_TRIED = 8


@dataclass
class Task:
    """The question or lesson step on the screen. It is plain data, which the browser keeps between taps."""

    seed: int  # with the topic, focus and rules, it makes the same question again
    topic: str = ""  # empty when there is no question, as on a step that is only read
    focus: str | None = None  # which of the topic's recipes to use; None lets the seed choose
    lesson: str = ""  # empty in a quiz
    step: str = ""  # the lesson's step; in a review, the step that it follows; in a briefing, a point
    alone: bool = False  # the lesson is taken by itself, and the course doesn't run on from it
    in_briefing: bool = False  # it gets a guest ready for one table
    review: bool = False  # the question brings back an earlier mistake
    part: str = ""  # in a check or a redo, the part of a skill that is asked for
    retaught: bool = False  # that part is taught again above the question
    finished: bool = False  # the end of a lesson or a quiz, with nothing to answer
    hints: int = 0  # how many the learner has asked for
    picks: list[str] = field(default_factory=list)  # the cards or hands tapped so far towards an answer
    given: str | None = None  # the learner's answer, once there is one
    asked: int = 0  # questions answered in this sitting; carried from task to task
    scored: int = 0  # how many of those were right
    rules: dict[str, str | int | None] | None = None  # the house rules that it was set under

    @property
    def is_open(self) -> bool:
        """Whether the task is waiting for an answer."""
        return self.given is None and not self.finished

    @property
    def allows_hints(self) -> bool:
        return not self.part or self.retaught

    @property
    def number(self) -> int:
        """The number of this question in the sitting or quiz, from 1."""
        return self.asked + 1 if self.given is None else self.asked


class _Review(NamedTuple):
    seed: int
    topic: str
    focus: str


@dataclass
class Study:
    """A learner's progress and current task. Its methods move both on."""

    rules: HouseRules
    progress: Progress
    task: Task
    topics: Sequence[str] = tuple(RECIPES)  # the topics in which a miss may be brought back

    @property
    def task_rules(self) -> HouseRules:
        """The rules that the task was set under. They mark it, even if the table's have changed since."""
        return self.rules.but(**self.task.rules) if self.task.rules else self.rules

    @property
    def question(self) -> Question | None:
        task = self.task
        return (
            question_from_recipe(task.topic, task.focus, task.seed, self.task_rules) if task.topic else None
        )

    @property
    def step(self) -> Step | None:
        """The lesson step that the task is, or None if it is any other sort of task."""
        task = self.task
        if task.review or task.part or task.finished or not task.lesson:
            return None
        return next(step for step in lessons()[task.lesson].all_steps if step.id == task.step)

    @property
    def mastery(self) -> Mastery:
        return Mastery(self.progress, self.rules)

    @property
    def misses(self) -> Misses:
        return Misses(self.mastery, self.topics)

    @property
    def is_helped(self) -> bool:
        """Whether the learner has had a hint, or a sentence that teaches the answer."""
        return bool(self.task.hints or self.task.retaught or (self.step and not self.step.unaided))

    @property
    def withheld_words(self) -> set[str]:
        """The table words that can't be looked up until the question is answered."""
        question = self.question
        if question is None or self.task.given is not None or self.is_helped:
            return set()
        return giveaway_words(question)

    @property
    def introduction(self) -> list[Text]:
        """The sentences that are shown above the task."""
        task = self.task
        if step := self.step:
            return step.introduction(self.task_rules)
        if task.retaught:
            return PARTS[task.part].reteaching_sentences(self.task_rules)
        if task.part and task.lesson and task.number == 1:
            return [Text("mastery.no_help")]
        return [Text("task.review")] if task.review else []

    def record(self, given: str, answer: Any) -> None:
        """Mark an answer and add it to the progress. `given` is its text. A second answer is ignored."""
        task = self.task
        question = self.question
        if question is None or task.given is not None:
            return
        mark = question.mark(answer)
        task.given = given
        task.asked += 1
        if mark.right:
            task.scored += 1
        mastery = Mastery(self.progress, self.task_rules)
        self.progress = mastery.progress_after(question, mark, self.is_helped, task.part)
        self.complete_task(mark.right)

    def take_hint(self) -> None:
        question = self.question
        task = self.task
        if question and task.allows_hints:
            task.hints = min(task.hints + 1, len(question.hints))
            self._save_task()

    def keep_picks(self, picks: list[str]) -> None:
        self.task.picks = picks
        self._save_task()

    def play_again(self, seed: int) -> None:
        """Restart the task with a new seed, under the current rules."""
        self.task = replace(self.task, seed=seed, picks=[], given=None, rules=asdict(self.rules))
        self._save_task()

    def complete_task(self, right: bool = True) -> None:
        """Record that the task is done, so that a learner who leaves now comes back to the next one."""
        task = self.task
        if not task.lesson:
            return
        if task.part:
            place = Place(0, _ANY_PART, since=self._place_in(task.lesson).since, asked=task.asked)
            self._save_place(task.lesson, place)
            if not self._parts_to_ask():
                self._close_sitting()
            return
        if step := self.step:
            self.progress = self.progress.with_step(step.key, right)
        self._save_place(task.lesson, Place(0))
        if following := self._following_step():
            self._save_place(following.lesson, Place(0, following.id, alone=task.alone))

    def start(self, lesson: Lesson, seed: int, alone: bool = False) -> None:
        """Open a lesson at the task where it was left, or else at its first step not done, or at the top."""
        place = self._place_in(lesson.id)
        is_untouched = place.untouched or not place.step
        if lesson.part == "check" and is_untouched:
            place = replace(place, since=self.progress.next_n)
            self.progress = self.progress.with_place(lesson.id, place)
        self.task = Task(seed, lesson=lesson.id, alone=alone, asked=place.asked, scored=place.asked)
        if not self._reopen(place, seed):
            if lesson.part == "check":
                self._next_part(seed)
            else:
                steps = lesson.left_to_do(self.progress, self.rules) or lesson.steps(self.rules)
                self._set_step(steps[0], seed)
        if not self.task.finished:
            # It keeps its `n`: a lesson that is only opened doesn't become the one to carry on with.
            opened = replace(self._place_of_task(), n=place.n, untouched=is_untouched)
            self.progress = self.progress.with_place(lesson.id, opened)

    def carry_on(self, seed: int) -> None:
        """Open the lesson that the learner should do next."""
        lesson = self.mastery.next_lesson()
        place = self._place_in(lesson.id)
        self.start(lesson, seed, alone=place.alone and not place.untouched)

    def follow_rules(self) -> None:
        """Set an open task again if the rules have changed, or go on if they leave it out."""
        task = self.task
        if not task.is_open or self.task_rules == self.rules:
            return
        if not task.lesson:
            self._ask_again_in_quiz()
        elif not self._reopen(self._place_of_task(), task.seed):
            self._move_on(task.seed)

    def _index_in_run(self) -> tuple[int, list[Step]]:
        """Return the task's index among the steps of its run of lessons, and those steps.

        A step that the rules have since left out has the index of the one before it.
        """
        current = lessons()[self.task.lesson]
        run = [current] if self.task.alone else current.sitting_lessons
        steps = [step for lesson in run for step in lesson.steps(self.rules)]
        keys = [step.key for lesson in run for step in lesson.all_steps]
        keys_so_far = keys[: keys.index(f"{self.task.lesson}/{self.task.step}") + 1]
        steps_so_far = [step for step in steps if step.key in keys_so_far]
        return len(steps_so_far) - 1, steps

    def task_number_and_total(self) -> tuple[int, int]:
        """Return the task's number, and how many tasks there will be if no more are missed."""
        task = self.task
        if not task.part:
            index, steps = self._index_in_run()
            return index + 1, len(steps)
        left = self.mastery.questions_left(task.lesson, self._place_in(task.lesson).since)
        return task.number, max(task.number, task.asked + left)

    def next_in_lesson(self, seed: int) -> None:
        """Go on to a review if one is due, and otherwise to the next step or part."""
        task = self.task
        if task.finished:
            return
        if task.given is None and not task.part:
            self.complete_task()
        if review := self._review_in_lesson(seed):
            self._set_review(review, task.step)
        else:
            self._move_on(seed)
        self._save_task()

    def next_in_quiz(self, topics: Sequence[str], seed: int) -> None:
        """Go on to a review if one is due, and otherwise to a question on another of the topics."""
        topics = [topic for topic in topics if reviews.is_played(topic, self.rules)] or topics
        if review := self._find_review(topics, seed):
            self._set_task(review.seed, review.topic, review.focus, review=True)
        else:
            others = [topic for topic in topics if topic != self.task.topic]
            self._set_task(seed, Random(seed).choice(others or topics))

    def next_miss(self, seed: int) -> None:
        """Go on to a question that the learner missed, or finish if none is left."""
        if redo := self.misses.next(seed):
            self._set_task(redo.seed, redo.topic, redo.focus, review=True, part=redo.part)
        else:
            self._set_task(seed, finished=True)

    def open_mistakes(self) -> list[str]:
        return reviews.open_mistakes(self.progress, self.rules)

    def _move_on(self, seed: int) -> None:
        task = self.task
        if task.part:
            self._next_part(seed)
        elif following := self._following_step():
            self._set_step(following, seed)
        else:
            self._set_task(seed, lesson=task.lesson, step=task.step, finished=True)

    def _review_in_lesson(self, seed: int) -> _Review | None:
        """Return a review to follow this step. There is one after every second step at most.

        Only a question is followed by one, so that a scripted round isn't interrupted.
        """
        if not (self.step and self.task.topic):
            return None
        index, steps = self._index_in_run()
        if index % 2 == 0:
            return None
        return self._find_review(list(RECIPES), seed, ideas_taught_by(steps[index], self.rules))

    def _find_review(
        self, topics: Sequence[str], seed: int, taught: Set[str] | None = None
    ) -> _Review | None:
        """Return a question that tests a mistake which is due, and needs no idea beyond those `taught`."""
        for topic, focus in islice(reviews.due(self.progress, self.rules, topics, seed), _REVIEWS_TRIED):
            mistakes = self.open_mistakes()
            for candidate in range(seed, seed + _SEEDS_TRIED):
                question = question_from_recipe(topic, focus, candidate, self.rules)
                if question.traps.keys() & mistakes and (taught is None or ideas_needed(question) <= taught):
                    return _Review(candidate, topic, focus)
        return None

    def _reopen(self, place: Place, seed: int) -> bool:
        """Set the task that a place names, with its hints and picks. Return False if it isn't asked now."""
        lesson = lessons()[self.task.lesson]
        seed = seed if place.seed is None else place.seed
        if lesson.part == "check":
            is_reopened = self._reopen_part(place, seed)
        else:
            is_reopened = self._reopen_step(lesson, place, seed)
        if is_reopened:
            self._restore(place.hints, place.picks)
        return is_reopened

    def _reopen_part(self, place: Place, seed: int) -> bool:
        waiting = self._parts_to_ask()
        part = next((part for part in waiting if part.id == place.step), None)
        if part is None:
            return False
        if not part.is_tested_by(question_from_recipe(part.topic, part.focus, seed, self.rules)):
            seed = self.mastery.seed_for(part, waiting, seed)
        self._set_part(part, seed)
        return True

    def _reopen_step(self, lesson: Lesson, place: Place, seed: int) -> bool:
        step = lesson.step_named(place.step, self.rules)
        if step is None:
            return False
        if not place.review:
            self._set_step(step, seed)
            return True
        topic, focus = place.review
        if not reviews.can_ask((topic, focus), self.rules):
            return False
        self._set_review(_Review(seed, topic, focus), step.id)
        return True

    def _ask_again_in_quiz(self) -> None:
        task = self.task
        if reviews.is_played(task.topic, self.rules):
            self._set_task(task.seed, task.topic, task.focus, review=task.review)
            self._restore(task.hints, task.picks)
        else:
            its_group = next(topics for topics in GROUPS.values() if task.topic in topics)
            self.next_in_quiz(its_group, task.seed)

    def _restore(self, hints: int, picks: list[str]) -> None:
        self.task.hints = hints
        if question := self.question:
            self.task.picks = picking.replay_picks(question, picks)
        elif step := self.step:
            self.task.picks = step.replay_taps(picks, self.task.seed, self.rules)

    def _next_part(self, seed: int) -> None:
        """Ask about the sitting's next part, or end it if none is left or the learner needs a pause."""
        task = self.task
        waiting = self._parts_to_ask()
        needs_pause = task.lesson == FINISH and task.asked - task.scored >= MISSES_BEFORE_A_PAUSE
        if waiting and not needs_pause:
            self._set_part(waiting[0], self.mastery.seed_for(waiting[0], waiting, seed))
        else:
            self._close_sitting()
            self._set_task(seed, lesson=task.lesson, finished=True)

    def _parts_to_ask(self) -> list[Part]:
        return self.mastery.parts_to_ask(self.task.lesson, self._place_in(self.task.lesson).since)

    def _close_sitting(self) -> None:
        sitting = self.task.lesson
        self._save_place(sitting, Place(0, since=self._place_in(sitting).since))
        if sitting == CHECK:
            self.progress = self.progress.with_finished(CHECK)

    def _following_step(self) -> Step | None:
        """Return the next step, if any, skipping later lessons whose skills are all mastered."""
        index, steps = self._index_in_run()
        for step in steps[index + 1 :]:
            if step.lesson == self.task.lesson or not self.mastery.has_mastered(step.lesson):
                return step
        return None

    def _place_in(self, lesson: str) -> Place:
        return self.progress.places.get(lesson, Place(0))

    def _place_of_task(self) -> Place:
        """Return all that `_reopen` needs to set the task again."""
        task = self.task
        place = Place(0, task.step, task.seed, task.hints, picks=[*task.picks], alone=task.alone)
        if task.part:
            return replace(place, step=task.part, since=self._place_in(task.lesson).since, asked=task.asked)
        return replace(place, review=[task.topic, task.focus or ""]) if task.review else place

    def _save_task(self) -> None:
        if self.task.lesson and self.task.is_open:
            self._save_place(self.task.lesson, self._place_of_task())

    def _save_place(self, lesson: str, place: Place) -> None:
        self.progress = self.progress.with_place(lesson, replace(place, n=self.progress.next_n))

    def _set_part(self, part: Part, seed: int) -> None:
        sitting = self.task.lesson
        retaught = sitting == FINISH and self.mastery.is_missed(part)
        self._set_task(seed, part.topic, part.focus, lesson=sitting, part=part.id, retaught=retaught)

    def _set_step(self, step: Step, seed: int) -> None:
        fair_seed = step.fair_seed(seed, self.rules)
        self._set_task(fair_seed, step.topic, step.focus, lesson=step.lesson, step=step.id)

    def _set_review(self, review: _Review, after_step: str) -> None:
        self._set_task(
            review.seed, review.topic, review.focus, lesson=self.task.lesson, step=after_step, review=True
        )

    def _set_task(self, seed: int, topic: str = "", focus: str | None = None, **details: Any) -> None:
        """Replace the task, carrying over the score and whether the lesson is taken alone."""
        previous = self.task
        self.task = Task(
            seed,
            topic,
            focus,
            alone=previous.alone,
            asked=previous.asked,
            scored=previous.scored,
            rules=asdict(self.rules),
            **details,
        )
