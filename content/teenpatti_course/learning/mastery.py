"""Which skills a learner has shown, what to ask next, and the shortest way to be ready for the table.

A part of a skill is shown by a right answer, unaided and on fresh cards. After a miss it takes two right
answers in a row, of which only the first may be aided.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from zlib import crc32

from teenpatti.rules import HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.course import Lesson, in_part, lessons, resume_point
from teenpatti_course.learning.progress import RIGHT_TO_CLEAR, Answer, Progress, Standing
from teenpatti_course.learning.skills import PARTS, Part, Skill, parts, skills
from teenpatti_course.questions import focused
from teenpatti_course.questions.marking import Mark, Question

CHECK = "check"  # asks about every skill once, and teaches nothing
FINISH = "finish"  # asks about what isn't shown yet, and teaches what is missed
SEEDS_SEARCHED = 40


@dataclass(frozen=True)
class Mastery:
    progress: Progress
    rules: HouseRules

    def standing(self, part: Part) -> Standing | None:
        return self.progress.skills.get(part.key(self.rules))

    def owed(self, part: Part) -> int:
        """The right answers still needed."""
        return standing.owed if (standing := self.standing(part)) else 1

    def last_tried(self, part: Part) -> int:
        return standing.n if (standing := self.standing(part)) else 0

    def is_missed(self, part: Part) -> bool:
        return self.owed(part) == RIGHT_TO_CLEAR

    def state(self, skill: Skill) -> str:
        """One of shown, missed, nearly, rules_changed and untried."""
        unshown = [part for part in skill.parts if self.owed(part)]
        if not unshown:
            return "shown"
        if any(map(self.is_missed, unshown)):
            return "missed"
        if any(map(self.standing, unshown)):
            return "nearly"
        everywhere = [part for part in unshown if not part.needed]
        was_shown = everywhere and all(map(self._is_shown_under_any_rule, everywhere))
        return "rules_changed" if was_shown else "untried"

    def _is_shown_under_any_rule(self, part: Part) -> bool:
        return any(
            key.partition("/")[0] == part.id and not standing.owed
            for key, standing in self.progress.skills.items()
        )

    @property
    def unshown(self) -> list[Skill]:
        return [skill for skill in skills(self.rules) if self.state(skill) != "shown"]

    @property
    def is_ready(self) -> bool:
        return not self.unshown

    def has_mastered(self, lesson: str) -> bool:
        """Whether the lesson teaches any skills, and all of them are shown."""
        return {self.state(skill) for skill in skills(self.rules) if skill.lesson == lesson} == {"shown"}

    @property
    def skills_mastered(self) -> Text:
        total = len(skills(self.rules))
        return Text("mastery.count", shown=total - len(self.unshown), total=total)

    @property
    def summary(self) -> list[Text]:
        """The lessons finished, while the course is under way, and the skills mastered."""
        course = in_part("quick")
        done = sum(not lesson.left_to_do(self.progress, self.rules) for lesson in course)
        if self.is_ready or not done:
            return [self.skills_mastered]
        return [Text("mastery.lessons_done", done=done, total=len(course)), self.skills_mastered]

    def after(self, question: Question, mark: Mark, aided: bool, asked_for: str = "") -> Progress:
        """The progress once an answer is logged, and counted for or against each part that it bears on."""
        progress = self.progress
        n = self.progress.next_n
        cards = _fingerprint(question)
        key = f"{question.seed:x}"
        aided = aided or key in progress.answers
        for part in parts(self.rules):
            before = self.standing(part)
            if not mark.right:
                if _is_to_blame(part, question, mark) or part.id == asked_for:
                    progress = progress.with_skill(part.key(self.rules), Standing(n, RIGHT_TO_CLEAR, cards))
            elif part.id == asked_for or part.is_tested_by(question):
                is_proof = not aided and not (before and before.cards == cards)
                if is_proof or self.is_missed(part):
                    owed = max(self.owed(part) - 1, 0)
                    progress = progress.with_skill(part.key(self.rules), Standing(n, owed, cards))
        avoided = list(question.traps) if mark.right else []
        answer = Answer(progress.next_n, mark.right, question.topic, question.focus, mark.mistake, avoided)
        return progress.with_answer(key, answer)

    def to_ask(self, sitting: str, since: int) -> list[Part]:
        """What is left of a check that began at `since`, or of finishing: the longest waiting first."""
        if sitting == CHECK:
            return [part for part in parts(self.rules) if self.last_tried(part) < since]
        return sorted(filter(self.owed, parts(self.rules)), key=self.last_tried)

    def questions_left(self, sitting: str, since: int = 0) -> int:
        """About how many, if every answer is right."""
        owed = {part: 1 if sitting == CHECK else self.owed(part) for part in self.to_ask(sitting, since)}
        return sum(self.questions_on(owed).values())

    def questions_on(self, owed: Mapping[Part, int]) -> dict[Part, int]:
        """How many each part needs for the answers owed, leaving out those that others' questions cover."""
        left = {part.id: count for part, count in owed.items()}
        questions = {}
        for part in parts(self.rules):
            if (asked := left.get(part.id, 0)) > 0:
                questions[part] = asked
                left |= {name: left.get(name, 0) - asked for name in part.along}
        return questions

    def seed_for(self, part: Part, waiting: Sequence[Part], seed: int) -> int:
        """For a question on fresh cards that tests the part, and as many other waiting ones as it can."""
        along = [PARTS[name] for name in part.along if PARTS[name] in waiting]
        last = self.standing(part)
        merits = {}
        for each in range(seed, seed + SEEDS_SEARCHED):
            question = focused(part.topic, part.focus, each, self.rules)
            is_fresh = not last or last.cards != _fingerprint(question)
            others = sum(other.is_tested_by(question) for other in along)
            merits[each] = (is_fresh, part.is_tested_by(question), others)
            if merits[each] == (True, True, len(along)):
                break
        return max(merits, key=merits.__getitem__)

    def shortest_way(self) -> Lesson | None:
        """The course while a skill's lesson is still to come, unless the check found little to learn."""
        if self.is_ready:
            return None
        progress = self.progress
        rules = self.rules
        unshown = self.unshown
        knows_most = CHECK in progress.finished and 2 * len(unshown) <= len(skills(rules))
        if knows_most or not any(lessons()[skill.lesson].left_to_do(progress, rules) for skill in unshown):
            return lessons()[FINISH]
        course = [resume_point(progress, rules), *in_part("quick")]
        unfinished = (each for each in course if each.part == "quick" and each.left_to_do(progress, rules))
        return next(each for each in unfinished if not self.has_mastered(each.id))

    def carry_on(self) -> Lesson:
        """Whatever was left midway, else the course if it is under way, else the next thing worth doing."""
        progress = self.progress
        rules = self.rules
        recent = self._worked_at()
        in_course = [lesson for lesson in recent if lesson.part != "further"]
        if recent and self._is_left_midway(recent[0]):
            return recent[0]
        if in_course and (way := self.shortest_way()):
            return in_course[0] if self._is_left_midway(in_course[0]) else way
        opened = [
            each for each in lessons().values() if each.id in progress.places and each.part != "further"
        ]
        if opened and not (recent or progress.steps):
            return opened[0]
        following = resume_point(progress, rules)
        if following.part == "further" and (not recent or recent[0].part == "further"):
            return following
        further = (lesson for lesson in in_part("further") if lesson.left_to_do(progress, rules))
        return self.shortest_way() or next(further, following)

    def _worked_at(self) -> list[Lesson]:
        """The latest first. Opening a lesson is not working at it."""
        places = self.progress.places
        worked_at = (lesson for lesson in lessons().values() if lesson.id in places and places[lesson.id].n)
        return sorted(worked_at, key=lambda lesson: -places[lesson.id].n)

    def _is_left_midway(self, lesson: Lesson) -> bool:
        place = self.progress.places[lesson.id]
        has_task = place.step if lesson.part == "check" else lesson.step_named(place.step, self.rules)
        return bool(has_task) and not place.untouched


def _is_to_blame(part: Part, question: Question, mark: Mark) -> bool:
    """The belief that the answer matches, else whatever the question was built to test."""
    if mark.mistake:
        return part.id == mark.mistake
    return part.is_tested_by(question) and part.id not in _incidental(question)


def _incidental(question: Question) -> set[str]:
    """The beliefs that a question built for another one happens to test too."""
    return question.traps.keys() - {question.focus} if question.focus in question.traps else set()


def _fingerprint(question: Question) -> int:
    """The same for the same cards in any order, or for the same bets."""
    cards = sorted(str(card) for hand in question.hands for card in hand)
    round_ = question.situation.betting
    bets = [(entry.seat, entry.kind.value, entry.amount) for entry in round_.history] if round_ else []
    return crc32(repr((cards, bets)).encode())
