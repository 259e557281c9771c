"""Which skills a learner has shown, what to ask next, and the shortest way to be ready for the table.

A part of a skill is shown by a right answer, unaided and on fresh cards. After a miss it takes two right
answers in a row, of which only the first may be aided.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple
from zlib import crc32

from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.course import Lesson, lessons, lessons_in_part, resume_point
from teenpatti_course.learning.progress import RIGHT_TO_CLEAR, Answer, Progress, Standing
from teenpatti_course.learning.skills import PARTS, Part, Skill, parts, parts_at_stake, skills
from teenpatti_course.questions import question_from_recipe
from teenpatti_course.questions.marking import Mark, Question

# The two sittings, which are lessons with no steps of their own.
CHECK = "check"  # asks about every skill once, and teaches nothing
FINISH = "finish"  # asks about what isn't shown yet, and teaches what is missed
SEEDS_SEARCHED = 40

SkillState = Literal["shown", "missed", "nearly", "rules_changed", "untried"]


class _Merit(NamedTuple):
    """How well a question suits a part of a skill. An earlier field outweighs all later ones."""

    has_fresh_cards: bool
    tests_the_part: bool
    other_parts_tested: int


@dataclass(frozen=True)
class Mastery:
    """A learner's progress, judged against the skills that these rules need."""

    progress: Progress
    rules: HouseRules

    # Parts and skills

    def standing(self, part: Part) -> Standing | None:
        """Return what is stored about a part, or None if it is untried under these rules."""
        return self.progress.skills.get(part.key(self.rules))

    def owed(self, part: Part) -> int:
        """Return how many right answers a part still needs."""
        standing = self.standing(part)
        return standing.owed if standing else 1

    def last_tried(self, part: Part) -> int:
        """Return the `n` of the last answer that counted for or against a part, or 0 if none has."""
        standing = self.standing(part)
        return standing.n if standing else 0

    def is_missed(self, part: Part) -> bool:
        return self.owed(part) == RIGHT_TO_CLEAR

    def state(self, skill: Skill) -> SkillState:
        unshown = [part for part in skill.parts if self.owed(part)]
        if not unshown:
            return "shown"
        if any(self.is_missed(part) for part in unshown):
            return "missed"
        if any(self.standing(part) for part in unshown):
            return "nearly"
        always_needed = [part for part in unshown if part.needed_if is None]
        if always_needed and all(self._is_shown_under_any_rule(part) for part in always_needed):
            return "rules_changed"
        return "untried"

    def _is_shown_under_any_rule(self, part: Part) -> bool:
        for key, standing in self.progress.skills.items():
            part_id, _, _ = key.partition("/")
            if part_id == part.id and not standing.owed:
                return True
        return False

    def is_shown_only_elsewhere(self, part: Part) -> bool:
        """Return whether a part is untried under these rules, and shown under others."""
        return not self.standing(part) and self._is_shown_under_any_rule(part)

    @property
    def knows_the_game(self) -> bool:
        """Whether every skill is shown, under these house rules or others."""
        always_needed = (part for part in parts(self.rules) if part.needed_if is None)
        return all(map(self._is_shown_under_any_rule, always_needed))

    @property
    def unshown(self) -> list[Skill]:
        return [skill for skill in skills(self.rules) if self.state(skill) != "shown"]

    @property
    def is_ready(self) -> bool:
        return not self.unshown

    def has_mastered(self, lesson: str) -> bool:
        """Return whether the lesson teaches any skills, and all of them are shown."""
        states = {self.state(skill) for skill in skills(self.rules) if skill.lesson == lesson}
        return states == {"shown"}

    @property
    def skills_mastered(self) -> Text:
        total = len(skills(self.rules))
        return Text("mastery.count", shown=total - len(self.unshown), total=total)

    @property
    def summary(self) -> list[Text]:
        """Sentences that count the skills mastered and, during the course, the lessons finished."""
        course = lessons_in_part("quick")
        finished = [lesson for lesson in course if not self._is_unfinished(lesson)]
        if self.is_ready or not finished:
            return [self.skills_mastered]
        return [Text("mastery.lessons_done", done=len(finished), total=len(course)), self.skills_mastered]

    # Counting an answer

    def progress_after(self, question: Question, mark: Mark, aided: bool, asked_for: str = "") -> Progress:
        """Return the progress with an answer logged, and counted for or against each part that it tests.

        `asked_for` is the id of the part that the question was set for, if any. A question that was
        answered before counts as aided.
        """
        progress = self.progress
        n = progress.next_n
        cards = _fingerprint(question)
        answer_key = f"{question.seed:x}"
        aided = aided or answer_key in progress.answers
        for part in parts_at_stake(question, self.rules):
            is_asked_for = part.id == asked_for
            if mark.right:
                is_tested = is_asked_for or part.is_tested_by(question)
                counts = is_tested and self._right_answer_counts(part, cards, aided)
                owed = max(self.owed(part) - 1, 0)
            else:
                counts = is_asked_for or _is_to_blame(part, question, mark)
                owed = RIGHT_TO_CLEAR
            if counts:
                progress = progress.with_skill(part.key(self.rules), Standing(n, owed, cards))
        avoided = list(question.traps) if mark.right else []
        answer = Answer(progress.next_n, mark.right, question.topic, question.focus, mark.mistake, avoided)
        return progress.with_answer(answer_key, answer)

    def _right_answer_counts(self, part: Part, cards: int, aided: bool) -> bool:
        """Return whether the answer is unaided and on fresh cards, or else is the first since a miss."""
        standing = self.standing(part)
        has_fresh_cards = standing is None or standing.cards != cards
        return (has_fresh_cards and not aided) or self.is_missed(part)

    # Choosing questions

    def parts_to_ask(self, sitting: str, since: int) -> list[Part]:
        """Return the parts that a sitting has still to ask about.

        For the check, they are those not tried since it began at `since`. For finishing, they are those
        not yet shown, with the longest waiting first.
        """
        if sitting == CHECK:
            return [part for part in parts(self.rules) if self.last_tried(part) < since]
        unshown = [part for part in parts(self.rules) if self.owed(part)]
        return sorted(unshown, key=self.last_tried)

    def questions_left(self, sitting: str, since: int = 0) -> int:
        """Return about how many questions a sitting has left, if every answer is right."""
        owed = {
            part: 1 if sitting == CHECK else self.owed(part) for part in self.parts_to_ask(sitting, since)
        }
        return sum(self.questions_needed(owed).values())

    def questions_needed(self, owed: Mapping[Part, int]) -> dict[Part, int]:
        """Return how many questions each part needs, given the right answers owed for each.

        A question on one part also counts for the parts that it can test at the same time.
        """
        still_owed = Counter({part.id: count for part, count in owed.items()})
        questions = {}
        for part in parts(self.rules):
            count = still_owed[part.id]
            if count > 0:
                questions[part] = count
                for other_id in part.also_tests:
                    still_owed[other_id] -= count
        return questions

    def seed_for(self, part: Part, waiting: Sequence[Part], seed: int) -> int:
        """Return the seed of a question on fresh cards that tests the part, searching on from `seed`.

        The question also tests as many of the other waiting parts as it can.
        """
        others = [PARTS[other_id] for other_id in part.also_tests if PARTS[other_id] in waiting]
        standing = self.standing(part)
        best_possible = _Merit(True, True, len(others))
        merits = {}
        for candidate in range(seed, seed + SEEDS_SEARCHED):
            question = question_from_recipe(part.topic, part.focus, candidate, self.rules)
            merits[candidate] = _Merit(
                has_fresh_cards=standing is None or standing.cards != _fingerprint(question),
                tests_the_part=part.is_tested_by(question),
                other_parts_tested=sum(1 for other in others if other.is_tested_by(question)),
            )
            if merits[candidate] == best_possible:
                break
        return max(merits, key=lambda candidate: merits[candidate])

    # Choosing a lesson

    def shortest_way(self) -> Lesson | None:
        """Return the lesson that leads soonest to being ready, or None if the learner is ready.

        It is a lesson of the quick course while an unshown skill's lesson is unfinished, unless the check
        found little to learn. Otherwise it is the finishing sitting.
        """
        unshown = self.unshown
        if not unshown:
            return None
        knows_most = CHECK in self.progress.finished and 2 * len(unshown) <= len(skills(self.rules))
        if knows_most or not any(self._is_unfinished(lessons()[skill.lesson]) for skill in unshown):
            return lessons()[FINISH]
        candidates = [resume_point(self.progress, self.rules), *lessons_in_part("quick")]
        return next(
            lesson
            for lesson in candidates
            if lesson.part == "quick" and self._is_unfinished(lesson) and not self.has_mastered(lesson.id)
        )

    def next_lesson(self) -> Lesson:
        """Return the lesson that "Carry on" opens.

        It is whatever was left midway, else the course if that is under way, else the next thing worth doing.
        """
        progress = self.progress
        recent = self._lessons_worked_at()
        if recent and self._is_left_midway(recent[0]):
            return recent[0]

        recent_in_course = [lesson for lesson in recent if lesson.part != "further"]
        shortest_way = self.shortest_way() if recent_in_course else None
        if shortest_way:
            return recent_in_course[0] if self._is_left_midway(recent_in_course[0]) else shortest_way

        if not recent and not progress.steps:
            for lesson in lessons().values():
                if lesson.id in progress.places and lesson.part != "further":
                    return lesson  # it was opened, and nothing else has been done

        following = resume_point(progress, self.rules)
        if following.part == "further" and (not recent or recent[0].part == "further"):
            return following
        unfinished_further = (lesson for lesson in lessons_in_part("further") if self._is_unfinished(lesson))
        return self.shortest_way() or next(unfinished_further, following)

    def _lessons_worked_at(self) -> list[Lesson]:
        """Return the lessons in which something was done, the latest first. Opening one doesn't count."""
        places = self.progress.places
        worked_at = (lesson for lesson in lessons().values() if lesson.id in places and places[lesson.id].n)
        return sorted(worked_at, key=lambda lesson: places[lesson.id].n, reverse=True)

    def _is_unfinished(self, lesson: Lesson) -> bool:
        return bool(lesson.left_to_do(self.progress, self.rules))

    def _is_left_midway(self, lesson: Lesson) -> bool:
        place = self.progress.places[lesson.id]
        if place.untouched:
            return False
        if lesson.part == "check":
            return bool(place.step)
        return lesson.step_named(place.step, self.rules) is not None


def _is_to_blame(part: Part, question: Question, mark: Mark) -> bool:
    """Return whether a wrong answer counts against a part.

    It counts against the false belief that it matches, or else against what the question was built to test.
    """
    if mark.mistake:
        return part.id == mark.mistake
    return part.is_tested_by(question) and part.id not in _incidental_beliefs(question)


def _incidental_beliefs(question: Question) -> set[str]:
    """Return the false beliefs that a question built for another belief happens to test too."""
    if question.focus not in question.traps:
        return set()
    return question.traps.keys() - {question.focus}


def _fingerprint(question: Question) -> int:
    """Return a number that is the same for questions with the same cards, in any order, and the same bets."""
    cards = sorted(str(card) for hand in question.hands for card in hand)
    round_ = question.situation.betting
    bets = [(entry.seat, entry.kind.value, entry.amount) for entry in round_.history] if round_ else []
    return crc32(repr((cards, bets)).encode())
