"""Getting a guest ready for one table: the rules that differ there, and tonight's variants.

Each is shown, and then asked about on new cards. Answers count as they do in the course: see `mastery`.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from zlib import crc32

from teenpatti.hands.variants import VARIANTS
from teenpatti.rules import FAMILY, HouseRules
from teenpatti_course.learning.mastery import Mastery
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.skills import PARTS, VARIANT_PARTS, Part, parts
from teenpatti_course.learning.study import MISSES_BEFORE_A_PAUSE, Task

# Keys in `Progress.finished`, which also has one for each `Point` that has been shown.
_KNOWS_GAME = "tonight/knows_game"
_NEEDS_COURSE = "tonight/needs_course"

# Fewer questions could be guessed, so a table that needs fewer gets some of the basics too.
_MIN_QUESTIONS = 4
_BASICS = ("colour_over_sequence", "seen_doubles", "blind_matches", "show_always_open")


@dataclass(frozen=True)
class Point:
    """One screen of teaching, about some house rules or a variant, and the parts that test it."""

    key: str
    rules: tuple[str, ...] = ()
    variant: str = ""
    parts: tuple[Part, ...] = ()


@dataclass(frozen=True)
class Briefing:
    """A guest's progress, judged against what this table needs."""

    progress: Progress
    rules: HouseRules
    variants: Sequence[str]
    own_rules: HouseRules = FAMILY  # those that the guest plays by at home

    @property
    def knows_game(self) -> bool:
        """Whether the guest has mastered the course, or says that they play and hasn't shown otherwise."""
        has_said_so = _KNOWS_GAME in self.progress.finished
        return self._mastery.knows_the_game or (has_said_so and not self.needs_course)

    @property
    def needs_course(self) -> bool:
        """Whether the guest has missed so much that their word is no longer enough."""
        return _NEEDS_COURSE in self.progress.finished

    @property
    def is_ready(self) -> bool:
        return self.knows_game and not self.screens_left

    @property
    def screens_left(self) -> int:
        """About how many points and questions remain, if every answer is right."""
        points = [point for point in self.points if self._is_to_be_shown(point)]
        return len(points) + self._count_questions({part: self._mastery.owed(part) for part in self._waiting})

    @cached_property
    def points(self) -> list[Point]:
        """All that this table needs taught, in order. Rules that no question tests share one screen."""
        untested = []
        points = []
        for name in self._differing_rules():
            if rule_parts := tuple(part for part in parts(self.rules) if part.rule == name):
                points.append(Point(self._key_of([name]), (name,), parts=rule_parts))
            else:
                untested.append(name)
        if untested:
            points.insert(0, Point(self._key_of(untested), tuple(untested)))
        for name in self.variants:
            if name in VARIANT_PARTS:
                points.append(Point(f"tonight/{name}", variant=name, parts=VARIANT_PARTS[name]))
        return points

    def point_in(self, task: Task) -> Point | None:
        return next((point for point in self.points if point.key == task.step), None)

    def taking_their_word(self) -> "Briefing":
        """Return the briefing once the guest has said that they know the game."""
        return self._with_finished(_KNOWS_GAME)

    def after(self, task: Task) -> "Briefing":
        """Return the briefing once the guest has left this task."""
        briefing = self._with_finished(task.step) if self.point_in(task) else self
        if self.knows_game:  # so that one slip doesn't send a graduate of the course back to it
            briefing = briefing.taking_their_word()
        return briefing._with_finished(_NEEDS_COURSE) if self._is_mostly_wrong() else briefing

    def next_task(self, previous: Task, seed: int) -> Task:
        """Return the next point or question, or a finished task if there is none to set."""
        screens_done = previous.asked + bool(previous.step)
        task = Task(seed, in_briefing=True, asked=screens_done)
        if not self.knows_game:
            return replace(task, finished=True)
        for point in self.points:
            if self._is_to_be_shown(point):
                return replace(task, step=point.key)
            if untried := [part for part in point.parts if not self._mastery.standing(part)]:
                return self._asking(untried[0], task)
        if self._waiting:
            return self._asking(min(self._waiting, key=self._mastery.last_tried), task)
        return replace(task, finished=True)

    def _asking(self, part: Part, task: Task) -> Task:
        """Return the task with a question on a part. After a miss, the question comes with help."""
        is_missed = self._mastery.is_missed(part)
        is_variant = part.id not in PARTS
        return replace(
            task,
            seed=self._mastery.seed_for(part, self._waiting, task.seed),
            topic=part.topic,
            focus=part.focus,
            part="" if is_missed and is_variant else part.id,  # it states its rule, so it gains only hints
            retaught=is_missed and not is_variant,
            rules=asdict(self.rules),
        )

    @cached_property
    def _mastery(self) -> Mastery:
        return Mastery(self.progress, self.rules)

    def _differing_rules(self) -> list[str]:
        """Return the rules that aren't the usual ones, the guest's own, or those that they learnt."""
        mastery = self._mastery
        learnt_otherwise = {part.rule for part in parts(self.rules) if mastery.is_shown_only_elsewhere(part)}
        names = [
            name
            for name, value in asdict(self.rules).items()
            if {getattr(FAMILY, name), getattr(self.own_rules, name)} != {value} or name in learnt_otherwise
        ]
        has_wilds = any(VARIANTS[name].has_wilds for name in self.variants)
        return [name for name in names if has_wilds or name != "wild_ties"]

    def _key_of(self, names: list[str]) -> str:
        settings = [f"{name}={getattr(self.rules, name)}" for name in names]
        return f"tonight/rules/{crc32(' '.join(settings).encode()):x}"

    @cached_property
    def _needed(self) -> list[Part]:
        """The parts to show: the table's own, perhaps some basics, and any that the guest has missed."""
        own = [part for point in self.points for part in point.parts]
        basics = _BASICS[: max(0, _MIN_QUESTIONS - self._count_questions(dict.fromkeys(own, 1)))]
        tried = [part for part in parts(self.rules) if self._mastery.standing(part)]
        return list(dict.fromkeys([*own, *(PARTS[name] for name in basics), *tried]))

    @cached_property
    def _waiting(self) -> list[Part]:
        return [part for part in self._needed if self._mastery.owed(part)]

    def _count_questions(self, owed: dict[Part, int]) -> int:
        on_variants = sum(count for part, count in owed.items() if part.id not in PARTS)
        return on_variants + sum(self._mastery.questions_needed(owed).values())

    def _is_to_be_shown(self, point: Point) -> bool:
        is_mastered = point.parts and not any(map(self._mastery.owed, point.parts))
        return not is_mastered and point.key not in self.progress.finished

    def _is_mostly_wrong(self) -> bool:
        """Return whether most answers since the guest began were wrong, and enough of them to tell."""
        began = self.progress.finished.get(_KNOWS_GAME)
        topics = {part.topic for part in self._needed}
        answers = self.progress.answers.values()
        marks = [each.right for each in answers if began and each.n > began.n and each.topic in topics]
        misses = marks.count(False)
        return misses >= MISSES_BEFORE_A_PAUSE and misses > marks.count(True)

    def _with_finished(self, key: str) -> "Briefing":
        if key in self.progress.finished:
            return self
        return replace(self, progress=self.progress.with_finished(key))
