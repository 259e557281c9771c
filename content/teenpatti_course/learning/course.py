"""The lessons in lessons/*.toml. Their words are in the catalogue; their figures come from the engine."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from teenpatti.betting.round import Round
from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.activities import ACTIVITIES, Activity
from teenpatti_course.learning.figures import lesson_figures
from teenpatti_course.learning.ideas import is_unusual, seed_within
from teenpatti_course.learning.progress import Progress
from teenpatti_course.rulebook import scripts
from teenpatti_course.rulebook.house_rules import describe_rule, for_tie_rule

_LESSONS = Path(__file__).parents[1] / "lessons"


@dataclass(frozen=True)
class Step:
    """A question (`topic`), a move in a scripted round (`move`), an `activity`, or something to read."""

    lesson: str
    id: str  # saved progress holds it, so it never changes
    topic: str = ""
    focus: str | None = None
    activity: str = ""
    examples: Sequence[str] = ()  # hands to show, with their names, before the question
    hands: Sequence[str] = ()  # the scripted round's deal; the learner has seat 0
    before: str = ""  # the moves that lead up to the learner's turn
    move: str = ""  # the move that the learner is asked to make
    then: str = ""  # the moves that follow it
    picture: str = ""  # "ladder", "pocket_card" or a house rule to illustrate
    says: Sequence[str] = ()  # house rules to state
    warns: Sequence[str] = ()  # house rules to state only where the table's differ from the usual
    teaches: Sequence[str] = ()  # ideas, as in ideas.py, besides the rules that it states
    needs_side_shows: bool = False
    retired: bool = False  # no longer asked, though saved progress or an open tab may still name it
    unaided: bool = False  # its words give nothing away, so a right answer shows a skill

    @property
    def key(self) -> str:
        return f"{self.lesson}/{self.id}"

    def introduction(self, rules: HouseRules) -> list[Text]:
        if self.retired:
            return []
        text = Text(f"lesson.{self.lesson}.{self.id}", **lesson_figures(rules))
        rule_sentences = [describe_rule(rules, name) for name in self.rules_stated(rules)]
        return [for_tie_rule(rules, text), *rule_sentences]

    def rules_stated(self, rules: HouseRules) -> list[str]:
        unusual = [name for name in self.warns if is_unusual(rules, name)]
        return [*self.says, *unusual]

    def ideas(self, rules: HouseRules) -> set[str]:
        return {*self.teaches, *self.rules_stated(rules)}

    def fair_seed(self, seed: int, rules: HouseRules) -> int:
        """Return a seed for this step's task, whose question needs nothing that the course teaches later."""
        if not self.topic:
            return seed
        found = seed_within(ideas_taught_by(self, rules), self.topic, self.focus, seed, rules)
        return seed if found is None else found

    def activity_after(self, taps: Sequence[str], seed: int, rules: HouseRules) -> Activity:
        return ACTIVITIES[self.activity](seed, rules, tuple(taps))

    def replay_taps(self, stored_taps: Sequence[str], seed: int, rules: HouseRules) -> list[str]:
        """Return an activity's stored taps as far as these rules allow them, stopping short of its end."""
        if not self.activity:
            return []
        taps: list[str] = []
        for tap in stored_taps:
            objection = self.activity_after(taps, seed, rules).objection(tap)
            if objection or self.activity_after([*taps, tap], seed, rules).is_over:
                break
            taps.append(tap)
        return taps

    def round(self, rules: HouseRules, played: bool = False) -> Round:
        """Return the scripted round at the learner's turn, or after all its moves if it has been `played`."""
        moves = f"{self.before} {self.move} {self.then}" if played else self.before
        dealt = scripts.start(self.hands, scripts.without_limits(rules))
        return scripts.play(dealt, moves.split())


@dataclass(frozen=True)
class Lesson:
    id: str
    part: str  # "quick", "check" or "further"
    all_steps: tuple[Step, ...]  # including those that are retired, or that some rules leave out

    @property
    def sitting_lessons(self) -> list["Lesson"]:
        """The lessons that are taken in one sitting with this one."""
        return lessons_in_part("quick") if self.part == "quick" else [self]

    def steps(self, rules: HouseRules) -> list[Step]:
        """Return the steps that are taught under these rules."""
        current = (step for step in self.all_steps if not step.retired)
        return [step for step in current if rules.side_show != "off" or not step.needs_side_shows]

    def step_named(self, name: str, rules: HouseRules) -> Step | None:
        return next((step for step in self.steps(rules) if step.id == name), None)

    def left_to_do(self, progress: Progress, rules: HouseRules) -> list[Step]:
        return [step for step in self.steps(rules) if not progress.has_done(step.key)]


@cache
def lessons() -> Mapping[str, Lesson]:
    """Return every lesson by its id, in the order of the course."""
    by_id = {}
    for path in sorted(_LESSONS.glob("*.toml")):
        file = tomllib.loads(path.read_text(encoding="utf-8"))
        for lesson_id, step_tables in file["lessons"].items():
            steps = tuple(Step(lesson_id, **table) for table in step_tables)
            by_id[lesson_id] = Lesson(lesson_id, file["part"], steps)
    return by_id


def lessons_in_part(part: str) -> list[Lesson]:
    return [lesson for lesson in lessons().values() if lesson.part == part]


def ideas_taught_by(step: Step, rules: HouseRules) -> frozenset[str]:
    """Return the ideas taught up to and in a step.

    The lessons after the quick course build on it, and not on each other.
    """
    course = lessons_in_part("quick")
    own_lesson = lessons()[step.lesson]
    if own_lesson.part != "quick":
        course.append(own_lesson)
    ideas: set[str] = set()
    for lesson in course:
        for earlier_step in lesson.steps(rules):
            ideas |= earlier_step.ideas(rules)
            if earlier_step.key == step.key:
                return frozenset(ideas)
    return frozenset(ideas)


def resume_point(progress: Progress, rules: HouseRules) -> Lesson:
    """Return the first unfinished lesson, counting on from the one that was last worked at.

    If all are finished, return the first of the course.
    """
    course = list(lessons().values())
    latest_step = max(progress.steps, key=lambda key: progress.steps[key].n, default="")
    latest_lesson, _, _ = latest_step.partition("/")
    start = list(lessons()).index(latest_lesson) if latest_lesson in lessons() else 0
    for lesson in course[start:] + course[:start]:
        if lesson.left_to_do(progress, rules):
            return lesson
    return course[0]
