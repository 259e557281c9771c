"""A learner at work: the task in hand, answering it, and what comes next."""

from collections.abc import Sequence, Set
from dataclasses import asdict, dataclass, field, replace
from itertools import islice
from random import Random
from typing import Any

from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.learning import picking, reviews
from teenpatti_course.learning.course import Lesson, Step, lessons, taught_by
from teenpatti_course.learning.ideas import needs
from teenpatti_course.learning.mastery import CHECK, FINISH, Mastery
from teenpatti_course.learning.misses import Misses
from teenpatti_course.learning.progress import Place, Progress
from teenpatti_course.learning.skills import PARTS, Part, giveaways
from teenpatti_course.questions import GROUPS, RECIPES, focused
from teenpatti_course.questions.marking import Question

MISSES_BEFORE_A_PAUSE = 4  # while finishing; the learner is then offered a stop
_ANY_PART = "any"  # the place in a check between two questions
_REVIEWS_TRIED = 4
_SEEDS_TRIED = 8


@dataclass
class Task:
    """The question or lesson step on the screen. Plain values, because the browser keeps it between taps."""

    seed: int  # with the topic, focus and rules, it makes the same question again
    topic: str = ""  # empty when there is no question, as on a step that is only read
    focus: str | None = None  # which of the topic's recipes to use; None lets the seed choose
    lesson: str = ""  # empty in a quiz
    step: str = ""  # the lesson's step; during a review, the step that the review follows
    alone: bool = False  # the lesson is taken by itself, and the course doesn't run on from it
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
        return self.given is None and not self.finished

    @property
    def allows_hints(self) -> bool:
        return not self.part or self.retaught


@dataclass
class Study:
    rules: HouseRules
    progress: Progress
    task: Task
    topics: Sequence[str] = tuple(RECIPES)  # those on which a miss may be brought back

    @property
    def task_rules(self) -> HouseRules:
        """A task is shown and marked under the rules that it was set under, whatever the table's are now."""
        return self.rules.but(**self.task.rules) if self.task.rules else self.rules

    @property
    def question(self) -> Question | None:
        task = self.task
        return focused(task.topic, task.focus, task.seed, self.task_rules) if task.topic else None

    @property
    def step(self) -> Step | None:
        if self.task.review or self.task.part or self.task.finished or not self.task.lesson:
            return None
        return next(step for step in lessons()[self.task.lesson].all_steps if step.id == self.task.step)

    @property
    def mastery(self) -> Mastery:
        return Mastery(self.progress, self.rules)

    @property
    def misses(self) -> Misses:
        return Misses(self.mastery, self.topics)

    @property
    def is_helped(self) -> bool:
        """By a hint, or by a sentence that teaches the answer."""
        return bool(self.task.hints or self.task.retaught or (self.step and not self.step.unaided))

    @property
    def withheld_words(self) -> set[str]:
        """The table words that can't be looked up until the question is answered."""
        question = self.question
        if question is None or self.task.given is not None or self.is_helped:
            return set()
        return giveaways(question)

    @property
    def introduction(self) -> list[Text]:
        task = self.task
        if step := self.step:
            return step.introduction(self.task_rules)
        if task.retaught:
            return PARTS[task.part].teaching(self.task_rules)
        if task.part and task.lesson and self.sitting_so_far()[0] == 1:
            return [Text("mastery.no_help")]
        return [Text("task.review")] if task.review else []

    def record(self, given: str, answer: Any) -> None:
        """Mark an answer to the question. A second one is ignored."""
        task = self.task
        question = self.question
        if question is None or task.given is not None:
            return
        mark = question.mark(answer)
        task.given = given
        task.asked += 1
        if mark.right:
            task.scored += 1
        self.progress = Mastery(self.progress, self.task_rules).after(
            question, mark, self.is_helped, task.part
        )
        self.tick_off(mark.right)

    def take_hint(self) -> None:
        question = self.question
        task = self.task
        if question and task.allows_hints:
            task.hints = min(task.hints + 1, len(question.hints))
            self._keep_task()

    def keep_picks(self, picks: list[str]) -> None:
        self.task.picks = picks
        self._keep_task()

    def play_again(self, seed: int) -> None:
        self.task = replace(self.task, seed=seed, picks=[], given=None, rules=asdict(self.rules))
        self._keep_task()

    def tick_off(self, right: bool = True) -> None:
        """The task is done, so a learner who leaves now comes back to the next."""
        task = self.task
        if not task.lesson:
            return
        if task.part:
            place = Place(0, _ANY_PART, since=self._place(task.lesson).since, asked=task.asked)
            self._keep_place(task.lesson, place)
            if not self._parts_to_ask():
                self._close_sitting()
            return
        if step := self.step:
            self.progress = self.progress.with_step(step.key, right)
        self._keep_place(task.lesson, Place(0))
        if following := self._following_step():
            self._keep_place(following.lesson, Place(0, following.id, alone=task.alone))

    def start(self, lesson: Lesson, seed: int, alone: bool = False) -> None:
        """At the very task where it was left, else at the first step not yet done, else from the top."""
        place = self._place(lesson.id)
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
        lesson = self.mastery.carry_on()
        place = self._place(lesson.id)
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

    def place_in_run(self) -> tuple[int, list[Step]]:
        """A step that the rules have since left out has the place of the one before it."""
        lesson = lessons()[self.task.lesson]
        run = [lesson] if self.task.alone else lesson.run
        steps = [step for lesson in run for step in lesson.steps(self.rules)]
        keys = [step.key for lesson in run for step in lesson.all_steps]
        so_far = keys[: keys.index(f"{self.task.lesson}/{self.task.step}") + 1]
        return sum(step.key in so_far for step in steps) - 1, steps

    def sitting_so_far(self) -> tuple[int, int]:
        """The task's number, and how many there are if no more are missed."""
        task = self.task
        if not task.part:
            at, steps = self.place_in_run()
            return at + 1, len(steps)
        at = task.asked + 1 if task.given is None else task.asked
        left = self.mastery.questions_left(task.lesson, self._place(task.lesson).since)
        return at, max(at, task.asked + left)

    def next_in_lesson(self, seed: int) -> None:
        task = self.task
        if task.finished:
            return
        if task.given is None and not task.part:
            self.tick_off()
        if due := self._review_due(seed):
            self._set_review(*due, task.step)
        else:
            self._move_on(seed)
        self._keep_task()

    def next_in_quiz(self, topics: Sequence[str], seed: int) -> None:
        topics = [topic for topic in topics if reviews.is_played(topic, self.rules)] or topics
        if due := self._due(topics, seed):
            self._set(*due, review=True)
        else:
            others = [topic for topic in topics if topic != self.task.topic]
            self._set(seed, Random(seed).choice(others or topics))

    def next_miss(self, seed: int) -> None:
        if redo := self.misses.next(seed):
            self._set(redo.seed, redo.topic, redo.focus, review=True, part=redo.part)
        else:
            self._set(seed, finished=True)

    def open_mistakes(self) -> list[str]:
        return reviews.open_mistakes(self.progress, self.rules)

    def _move_on(self, seed: int) -> None:
        task = self.task
        if task.part:
            self._next_part(seed)
        elif following := self._following_step():
            self._set_step(following, seed)
        else:
            self._set(seed, lesson=task.lesson, step=task.step, finished=True)

    def _review_due(self, seed: int) -> tuple[int, str, str] | None:
        """At most one review to every two steps, and none in a scripted round."""
        if not (self.step and self.task.topic):
            return None
        at, steps = self.place_in_run()
        return self._due(list(RECIPES), seed, taught_by(steps[at], self.rules)) if at % 2 == 1 else None

    def _due(
        self, topics: Sequence[str], seed: int, taught: Set[str] | None = None
    ) -> tuple[int, str, str] | None:
        """The seed, topic and focus of a review."""
        for source in islice(reviews.due(self.progress, self.rules, topics, seed), _REVIEWS_TRIED):
            if (found := self._review_seed(source, seed, taught)) is not None:
                return found, *source
        return None

    def _review_seed(self, source: reviews.Source, seed: int, taught: Set[str] | None = None) -> int | None:
        """For a question that tests an open mistake, and needs nothing beyond what is `taught`."""
        mistakes = self.open_mistakes()
        for each in range(seed, seed + _SEEDS_TRIED):
            question = focused(*source, each, self.rules)
            if question.traps.keys() & mistakes and (taught is None or needs(question) <= taught):
                return each
        return None

    def _reopen(self, place: Place, seed: int) -> bool:
        """Set the task that a place names, with its hints and picks. False if it is no longer asked."""
        lesson = lessons()[self.task.lesson]
        seed = seed if place.seed is None else place.seed
        if lesson.part == "check":
            waiting = self._parts_to_ask()
            if not (part := next((part for part in waiting if part.id == place.step), None)):
                return False
            is_tested = part.is_tested_by(focused(part.topic, part.focus, seed, self.rules))
            self._set_part(part, seed if is_tested else self.mastery.seed_for(part, waiting, seed))
        elif not (step := lesson.step_named(place.step, self.rules)):
            return False
        elif place.review:
            topic, focus = place.review
            if not reviews.can_ask((topic, focus), self.rules):
                return False
            self._set_review(seed, topic, focus, step.id)
        else:
            self._set_step(step, seed)
        self._restore(place.hints, place.picks)
        return True

    def _ask_again_in_quiz(self) -> None:
        task = self.task
        if reviews.is_played(task.topic, self.rules):
            self._set(task.seed, task.topic, task.focus, review=task.review)
            self._restore(task.hints, task.picks)
        else:
            group = next(group for group in GROUPS.values() if task.topic in group)
            self.next_in_quiz(list(group), task.seed)

    def _restore(self, hints: int, picks: list[str]) -> None:
        self.task.hints = hints
        if question := self.question:
            self.task.picks = picking.replayed(question, picks)
        elif step := self.step:
            self.task.picks = step.replayed(picks, self.task.seed, self.rules)

    def _next_part(self, seed: int) -> None:
        task = self.task
        waiting = self._parts_to_ask()
        needs_pause = task.lesson == FINISH and task.asked - task.scored >= MISSES_BEFORE_A_PAUSE
        if waiting and not needs_pause:
            self._set_part(waiting[0], self.mastery.seed_for(waiting[0], waiting, seed))
        else:
            self._close_sitting()
            self._set(seed, lesson=task.lesson, finished=True)

    def _parts_to_ask(self) -> list[Part]:
        return self.mastery.to_ask(self.task.lesson, self._place(self.task.lesson).since)

    def _close_sitting(self) -> None:
        sitting = self.task.lesson
        self._keep_place(sitting, Place(0, since=self._place(sitting).since))
        if sitting == CHECK:
            self.progress = self.progress.with_finished(CHECK)

    def _following_step(self) -> Step | None:
        """The course passes over any later lesson whose skills are all mastered."""
        at, steps = self.place_in_run()
        for step in steps[at + 1 :]:
            if step.lesson == self.task.lesson or not self.mastery.has_mastered(step.lesson):
                return step
        return None

    def _place(self, lesson: str) -> Place:
        return self.progress.places.get(lesson, Place(0))

    def _place_of_task(self) -> Place:
        """All that `_reopen` needs to set the task again."""
        task = self.task
        place = Place(0, task.step, task.seed, task.hints, picks=[*task.picks], alone=task.alone)
        if task.part:
            return replace(place, step=task.part, since=self._place(task.lesson).since, asked=task.asked)
        return replace(place, review=[task.topic, task.focus or ""]) if task.review else place

    def _keep_task(self) -> None:
        if self.task.lesson and self.task.is_open:
            self._keep_place(self.task.lesson, self._place_of_task())

    def _keep_place(self, lesson: str, place: Place) -> None:
        self.progress = self.progress.with_place(lesson, replace(place, n=self.progress.next_n))

    def _set_part(self, part: Part, seed: int) -> None:
        sitting = self.task.lesson
        retaught = sitting == FINISH and self.mastery.is_missed(part)
        self._set(seed, part.topic, part.focus, lesson=sitting, part=part.id, retaught=retaught)

    def _set_step(self, step: Step, seed: int) -> None:
        self._set(step.fair_seed(seed, self.rules), step.topic, step.focus, lesson=step.lesson, step=step.id)

    def _set_review(self, seed: int, topic: str, focus: str, after_step: str) -> None:
        self._set(seed, topic, focus, lesson=self.task.lesson, step=after_step, review=True)

    def _set(self, seed: int, topic: str = "", focus: str | None = None, **details: Any) -> None:
        before = self.task
        carried: dict[str, Any] = {"alone": before.alone, "asked": before.asked, "scored": before.scored}
        self.task = Task(seed, topic, focus, rules=asdict(self.rules), **carried, **details)
