"""Numbered homework sets. A set's link is a promise: nothing here may change the questions that it gives."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from itertools import islice, zip_longest
from random import Random
from typing import TypeVar
from urllib.parse import parse_qsl, urlencode

from teenpatti.rules import FAMILY
from teenpatti_course.classroom.personal_sets import Place, places_on, questions_for_roll
from teenpatti_course.classroom.topics import CLASSROOM_TOPICS
from teenpatti_course.language.wording import Text
from teenpatti_course.questions import RECIPES, Use, question_from_recipe, recipes_used_in
from teenpatti_course.questions.marking import Question

MAX_QUESTIONS = 20
USUAL_QUESTIONS = 8
MAX_SET = 99
MAX_ROLL = 99_999_999
CLASS_TOPICS = {
    "10": ("one_card",),
    "11": ("card_events", "counting", "either_or"),
    "12": ("card_draws", "conditional", "lost_card"),
}
_REPEATS_BEFORE_GIVING_UP = 30  # in a row
_Item = TypeVar("_Item", Question, Place)


@dataclass(frozen=True)
class Homework:
    """One numbered set of questions."""

    school_class: str  # empty if the teacher chose the topics
    topics: tuple[str, ...]
    length: int
    number: int
    is_personal: bool = False  # each pupil has their own cards and numbers
    roll: int = 0  # the roll number of the pupil whose copy of a personal set this is, or 0

    @staticmethod
    def from_key(key: str) -> "Homework | None":
        """Return the set that has exactly this key, or None if there is none."""
        try:
            values = dict(parse_qsl(key))
            school_class = values.get("class", "")
            topic_names = values.get("topics", "").split(",")
            chosen_topics = tuple(topic for topic in CLASSROOM_TOPICS if topic in topic_names)
            topics = CLASS_TOPICS[school_class] if school_class else chosen_topics
            is_personal = "personal" in values
            roll = int(values.get("roll", 0)) if is_personal else 0
            homework = Homework(
                school_class, topics, int(values["length"]), int(values["set"]), is_personal, roll
            )
        except (KeyError, ValueError):
            return None
        is_in_range = 1 <= homework.length <= MAX_QUESTIONS and 1 <= homework.number <= MAX_SET
        return homework if topics and is_in_range and 0 <= roll <= MAX_ROLL and homework.key == key else None

    def for_roll(self, roll: int) -> "Homework":
        """Return a pupil's copy of the set. Roll 0 gives the set as the teacher sent it."""
        return replace(self, roll=roll if self.is_personal else 0)

    @property
    def key(self) -> str:
        """The set's name in the browser's record."""
        return urlencode(self.parameters(), safe=",")

    @property
    def questions(self) -> tuple[Question, ...]:
        """The questions under Family rules, easiest first. They fall short if the topics run out."""
        topics = tuple(sorted(self.topics))
        if self.is_personal:
            return _personal_questions(topics, self.length, self.number, self.roll)
        return _questions(topics, self.length, self.number)

    @property
    def topics_left_out(self) -> list[str]:
        """The topics that the set is too short for."""
        covered = {question.topic for question in self.questions}
        return [topic for topic in self.topics if topic not in covered]

    def parameters(self) -> dict[str, object]:
        """Return the parameters of its link. The number is last, so a link that is cut short names no set."""
        if self.school_class:
            subject = {"class": self.school_class}
        else:
            subject = {"topics": ",".join(sorted(self.topics))}
        personal = {"personal": "on"} if self.is_personal else {}
        roll = {"roll": self.roll} if self.roll else {}
        return {**subject, "length": self.length, **personal, **roll, "set": self.number}

    @property
    def roll_label(self) -> Text | None:
        """Whose copy this is, if it is a pupil's. A roll number is written without commas."""
        return Text("homework.roll.is", roll=str(self.roll)) if self.roll else None

    @property
    def summary(self) -> Text:
        return self.summary_for(len(self.questions))

    def summary_for(self, total: int) -> Text:
        """Return the summary for an attempt with `total` questions, without building the questions."""
        school_class = Text("teach.class", **{"class": self.school_class})
        return Text(
            "homework.personal_summary" if self.is_personal else "homework.summary",
            subject=school_class if self.school_class else topic_names(self.topics),
            set=Text("homework.set", n=self.number),
            questions=Text("homework.questions", n=total),
        )


def topic_names(topics: Sequence[str]) -> Text:
    """Return the topics' names. They aren't joined as a usual list, since a name may hold commas."""
    names = (Text(f"topic.{topic}") for topic in topics)
    return reduce(lambda others, last: Text("homework.topics", others=others, last=last), names)


@lru_cache(maxsize=64)
def _questions(topics: tuple[str, ...], length: int, number: int) -> tuple[Question, ...]:
    return _in_turn((_different_questions(topic, number) for topic in topics), length)


@lru_cache(maxsize=512)  # a mark book's worth. The copies share their questions, so each is small
def _personal_questions(topics: tuple[str, ...], length: int, number: int, roll: int) -> tuple[Question, ...]:
    return questions_for_roll(_places(topics, length, number), number, roll)


@lru_cache(maxsize=64)
def _places(topics: tuple[str, ...], length: int, number: int) -> tuple[Place, ...]:
    return _in_turn((places_on(topic, number) for topic in topics), length)


def _in_turn(by_topic: Iterable[Iterator[_Item]], length: int) -> tuple[_Item, ...]:
    """Return `length` items, easiest first. The topics take turns, and one that runs out is passed over."""
    items = (item for turn in zip_longest(*by_topic) for item in turn if item)
    return tuple(sorted(islice(items, length), key=_level_of))


def _level_of(item: Question | Place) -> int:
    return RECIPES[item.topic][item.focus].level


def _different_questions(topic: str, number: int) -> Iterator[Question]:
    """Yield different questions on a topic, using each of its recipes before any is used again."""
    rng = Random(f"homework/{topic}/{number}")
    focuses = sorted(recipes_used_in(Use.QUIZ, topic))
    used_keys: list[object] = []
    repeats = 0
    while repeats < _REPEATS_BEFORE_GIVING_UP:
        for focus in rng.sample(focuses, len(focuses)):
            question = question_from_recipe(topic, focus, rng.randrange(2**32), FAMILY)
            key = (question.puzzle.name, question.hands, question.answer)
            if key in used_keys:
                repeats += 1
            else:
                repeats = 0
                used_keys.append(key)
                yield question
