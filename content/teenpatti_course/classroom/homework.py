"""Numbered homework sets. A set's link is a promise: nothing here may change the questions that it gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import islice, zip_longest
from random import Random
from urllib.parse import parse_qsl, urlencode

from teenpatti.rules import FAMILY
from teenpatti_course.classroom.mode import CLASSROOM_TOPICS
from teenpatti_course.language.wording import Text
from teenpatti_course.questions import RECIPES, Use, focused, recipes_used_in
from teenpatti_course.questions.marking import Question

MAX_QUESTIONS = 20
USUAL_QUESTIONS = 8
MAX_SET = 99
CLASS_TOPICS = {
    "10": ("one_card",),
    "11": ("card_events", "counting", "either_or"),
    "12": ("card_draws", "conditional", "lost_card"),
}
_REPEATS_BEFORE_GIVING_UP = 30


@dataclass(frozen=True)
class Homework:
    school_class: str  # empty if the teacher chose the topics
    topics: tuple[str, ...]
    length: int
    number: int

    @staticmethod
    def from_key(key: str) -> "Homework | None":
        """Returns the set that has exactly this key, if there is one."""
        try:
            values = dict(parse_qsl(key))
            school_class = values.get("class", "")
            listed = values.get("topics", "").split(",")
            own_topics = tuple(topic for topic in CLASSROOM_TOPICS if topic in listed)
            topics = CLASS_TOPICS[school_class] if school_class else own_topics
            homework = Homework(school_class, topics, int(values["length"]), int(values["set"]))
        except (KeyError, ValueError):
            return None
        is_in_range = 1 <= homework.length <= MAX_QUESTIONS and 1 <= homework.number <= MAX_SET
        return homework if topics and is_in_range and homework.key == key else None

    @property
    def key(self) -> str:
        """Its name in the browser's record."""
        return urlencode(self.parameters(), safe=",")

    @property
    def questions(self) -> tuple[Question, ...]:
        """Easiest first, under Family rules. Fewer than `length` if the topics run out of different ones."""
        return _questions(tuple(sorted(self.topics)), self.length, self.number)

    @property
    def topics_left_out(self) -> list[str]:
        asked = {question.topic for question in self.questions}
        return [topic for topic in self.topics if topic not in asked]

    def parameters(self) -> dict[str, object]:
        """As its link spells it. The number is last, so a link that is cut short names no set."""
        subject = (
            {"class": self.school_class} if self.school_class else {"topics": ",".join(sorted(self.topics))}
        )
        return {**subject, "length": self.length, "set": self.number}

    @property
    def summary(self) -> Text:
        return self.summary_for(len(self.questions))

    def summary_for(self, total: int) -> Text:
        """Describes the set as an attempt of this length had it, without building its questions."""
        school_class = Text("teach.class", **{"class": self.school_class})
        return Text(
            "homework.summary",
            subject=school_class if self.school_class else named(self.topics),
            set=Text("homework.set", n=self.number),
            questions=Text("homework.questions", n=total),
        )


def named(topics: Sequence[str]) -> Text:
    """Not the usual list, since a topic's own name may hold commas."""
    names = (Text(f"topic.{topic}") for topic in topics)
    return reduce(lambda others, last: Text("homework.topics", others=others, last=last), names)


@lru_cache(maxsize=64)
def _questions(topics: tuple[str, ...], length: int, number: int) -> tuple[Question, ...]:
    """The topics take turns, and one that runs out leaves its turns to the others."""
    turns = zip_longest(*(_different_questions(topic, number) for topic in topics))
    chosen = islice((question for turn in turns for question in turn if question), length)
    return tuple(sorted(chosen, key=lambda question: RECIPES[question.topic][question.focus].level))


def _different_questions(topic: str, number: int) -> Iterator[Question]:
    """Each of the topic's recipes is used before any is used again."""
    rng = Random(f"homework/{topic}/{number}")
    recipes = sorted(recipes_used_in(Use.QUIZ, topic))
    asked = list[object]()
    repeats = 0
    while repeats < _REPEATS_BEFORE_GIVING_UP:
        for recipe in rng.sample(recipes, len(recipes)):
            question = focused(topic, recipe, rng.randrange(2**32), FAMILY)
            duplicate_key = question.puzzle.name, question.hands, question.answer
            repeats = repeats + 1 if duplicate_key in asked else 0
            if not repeats:
                asked.append(duplicate_key)
                yield question
