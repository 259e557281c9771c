"""The few questions that end a walk-through. A seed and the options chosen so far replay the whole quiz."""

from dataclasses import dataclass, replace

from teenpatti.rules import HouseRules
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.reviews import is_played
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.questions import GROUPS, question_from_recipe
from teenpatti_course.questions.marking import Mark, Question

LENGTH = 5
_SEEDS_TRIED = 4
# Each walk-through's topics, which are asked in turn. Their questions must all be multiple choice.
TOPICS = {
    "rankings": ("which_wins", "name_hand", "which_wins"),
    "stakes": ("price", "stake_after", "price", "pot_after_lap"),
    "side_show": ("may_side_show", "who_packs", "may_show"),
    "variants": GROUPS["variants"],
}


@dataclass(frozen=True)
class ShortQuiz:
    """Questions are numbered from 0."""

    walk: str
    seed: int
    rules: HouseRules
    answers: tuple[int, ...] = ()  # the index of the option chosen for each question so far
    hints: tuple[int, ...] = (0,) * LENGTH  # how many were taken for each question

    def question(self, number: int) -> Question:
        """Return a question, and if possible one that a false belief would get wrong."""
        topics = [topic for topic in TOPICS[self.walk] if is_played(topic, self.rules)]
        first_seed = (self.seed * LENGTH + number) * _SEEDS_TRIED
        for seed in range(first_seed, first_seed + _SEEDS_TRIED):
            question = question_from_recipe(topics[number % len(topics)], None, seed, self.rules)
            if question.traps:
                break
        return question

    def mark(self, number: int) -> Mark | None:
        """Return how a question was marked, or None if it is unanswered."""
        if number >= len(self.answers):
            return None
        question = self.question(number)
        return question.mark(question.options[self.answers[number]])

    def with_answer(self, option: int) -> "ShortQuiz":
        return replace(self, answers=(*self.answers, option))

    def with_hint(self) -> "ShortQuiz":
        """Return the quiz with one more hint taken for the first unanswered question."""
        hints = list(self.hints)
        hints[len(self.answers)] += 1
        return replace(self, hints=tuple(hints))

    @property
    def score(self) -> int:
        marks = map(self.mark, range(LENGTH))
        return sum(mark.right for mark in marks if mark)

    def add_to(self, progress: Progress, number: int) -> Progress:
        """Return the progress with one of the answers counted, as any other quiz counts it."""
        question = self.question(number)
        option = self.answers[number]
        study = Study(self.rules, progress, Task(question.seed, question.topic, hints=self.hints[number]))
        study.record(str(option), question.options[option])
        return study.progress
