"""What a learner has done. The browser stores it, and docs/saved-data.md describes the format."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from msgspec import Meta, Struct

from teenpatti_course.learning import progress_migration
from teenpatti_course.records import UnreadableRecord, check_size, convert_record, read_record

FORMAT = "teen-patti-progress"
VERSION = 1
MAX_SIZE = 200_000  # characters
RIGHT_TO_CLEAR = 2  # right answers in a row that close a mistake
REVIEW_GAP = 3  # answers between a mistake and its return
_RECENT_ANSWERS_KEPT = 30
_TABLES = ("steps", "answers", "skills", "places", "finished")
_OMITTED_IF_EMPTY = ("picks", "review", "alone", "untouched")  # fields of a place

Count = Annotated[int, Meta(ge=0, lt=2**52)]
Name = Annotated[str, Meta(pattern=r"\A[a-z0-9_/]{1,60}\Z")]
NameOrEmpty = Annotated[str, Meta(pattern=r"\A[a-z0-9_/]{0,60}\Z")]


@dataclass(frozen=True)
class Entry:
    """An entry in one of the record's tables."""

    n: Count  # counts upwards, to keep entries in order without a clock


@dataclass(frozen=True)
class StepResult(Entry):
    right: bool


@dataclass(frozen=True)
class Answer(Entry):
    right: bool
    topic: Name
    focus: Name
    mistake: Name | None  # the false belief that a wrong answer showed
    avoided: list[Name]  # the false beliefs that a right answer ruled out


@dataclass(frozen=True)
class Standing(Entry):
    """How far one part of a skill is from being shown."""

    owed: Annotated[int, Meta(ge=0, le=RIGHT_TO_CLEAR)]  # right answers still needed
    cards: Count  # a fingerprint of the last question on it


@dataclass(frozen=True)
class Place(Entry):
    """Where a lesson or a check was left."""

    step: NameOrEmpty = ""  # in a check, the part of a skill; empty once the end is reached
    seed: Count | None = None  # None if that task hasn't been seen yet
    hints: Count = 0
    since: Count = 0  # in a check, the `n` at which it began
    asked: Count = 0  # in a check, how many questions it has had
    picks: list[str] = field(default_factory=list)  # the taps made so far in the task
    review: list[Name] = field(default_factory=list)  # the topic and focus of a review that follows the step
    alone: bool = False  # the lesson is taken by itself, and not as part of the course
    untouched: bool = False  # the lesson was opened, and nothing was done in it

    def __post_init__(self) -> None:
        if len(self.review) not in (0, 2):
            raise ValueError("A review is a topic and a focus.")


class OpenMistake(NamedTuple):
    answers_since: int  # how many answers ago it last came up
    owed: int  # right answers still needed


E = TypeVar("E", bound=Entry)


@dataclass(frozen=True)
class Progress:
    """A learner's whole record. It is frozen, so each change returns a new one."""

    epoch: int = 0  # a reset raises it, so that another tab can't bring old entries back
    steps: Mapping[str, StepResult] = field(default_factory=dict)  # by `Step.key`
    answers: Mapping[str, Answer] = field(default_factory=dict)  # by the question's seed, in hexadecimal
    skills: Mapping[str, Standing] = field(default_factory=dict)  # by `Part.key`
    places: Mapping[str, Place] = field(default_factory=dict)  # by lesson
    finished: Mapping[str, Entry] = field(default_factory=dict)  # the check, a briefing, lessons that grew

    @property
    def next_n(self) -> int:
        numbers = (entry.n for table in self.tables.values() for entry in table.values())
        return max(numbers, default=0) + 1

    @property
    def tables(self) -> dict[str, Mapping[str, Entry]]:
        return {name: getattr(self, name) for name in _TABLES}

    @property
    def answers_in_order(self) -> list[Answer]:
        """The answers, oldest first."""
        return [self.answers[key] for key in self._answer_keys_in_order()]

    @property
    def has_begun(self) -> bool:
        """Whether any lesson or check has been opened."""
        return bool(self.steps or self.places)

    def has_done(self, key: str) -> bool:
        """Return whether a step is done, or was added to a lesson that was already finished."""
        if key in self.steps:
            return True
        lesson, _, step = key.partition("/")
        return lesson in self.finished and progress_migration.is_newer_step(lesson, step)

    def with_skill(self, key: str, standing: Standing) -> "Progress":
        return replace(self, skills={**self.skills, key: standing})

    def with_place(self, lesson: str, place: Place) -> "Progress":
        return replace(self, places={**self.places, lesson: place})

    def with_finished(self, lesson: str) -> "Progress":
        return replace(self, finished={**self.finished, lesson: Entry(self.next_n)})

    def with_step(self, key: str, right: bool) -> "Progress":
        return replace(self, steps={**self.steps, key: StepResult(self.next_n, right)})

    def with_answer(self, key: str, answer: Answer) -> "Progress":
        return replace(self, answers={**self.answers, key: answer})._pruned()

    def merged(self, other: "Progress") -> "Progress":
        """Return both records as one, which keeps this record's epoch.

        It has the better result for each step and skill, and the later place in each lesson.
        """
        both = Progress(
            self.epoch,
            steps=_merged_table(self.steps, other.steps, lambda step: (step.right, step.n)),
            answers={**other.answers, **self.answers},
            skills=_merged_table(self.skills, other.skills, lambda standing: (-standing.owed, standing.n)),
            places=_merged_table(self.places, other.places, lambda place: (place.n,)),
            finished={**other.finished, **self.finished},
        )
        return both._pruned()

    def open_mistakes(self) -> dict[str, OpenMistake]:
        """Return the false beliefs that the learner has shown and not yet put right, by name."""
        right_since: dict[str, int] = {}
        answers_since: dict[str, int] = {}
        answers = self.answers_in_order
        for number, answer in enumerate(answers, 1):
            later_answers = len(answers) - number
            if answer.mistake:
                right_since[answer.mistake] = 0
                answers_since[answer.mistake] = later_answers
            for name in right_since.keys() & answer.avoided:
                right_since[name] += 1
                answers_since[name] = later_answers
        return {
            name: OpenMistake(answers_since[name], owed=RIGHT_TO_CLEAR - count)
            for name, count in right_since.items()
            if count < RIGHT_TO_CLEAR
        }

    def latest_answers(self) -> dict[tuple[str, str], Answer]:
        """Return the latest answer for each topic and focus."""
        return {(answer.topic, answer.focus): answer for answer in self.answers_in_order}

    def unexplained_misses(self) -> list[tuple[str, str]]:
        """Return each topic and focus whose latest answer was wrong, and showed no known false belief."""
        latest = self.latest_answers()
        return [recipe for recipe, answer in latest.items() if not answer.right and not answer.mistake]

    def to_record(self) -> dict[str, Any]:
        record: dict[str, Any] = {"format": FORMAT, "version": VERSION, "epoch": self.epoch}
        for name, table in self.tables.items():
            record[name] = {key: _stored_fields(entry) for key, entry in table.items()}
        return record

    def to_text(self) -> str:
        return json.dumps(self.to_record(), separators=(",", ":"))

    def _answer_keys_in_order(self) -> list[str]:
        return sorted(self.answers, key=lambda key: (self.answers[key].n, key))

    def _pruned(self) -> "Progress":
        """Return the progress with only the latest few answers, and those that still decide something."""
        keys = self._answer_keys_in_order()
        latest_by_recipe: dict[tuple[str, str], str] = {}
        keys_by_belief: dict[str, list[str]] = {}
        for key in keys:
            answer = self.answers[key]
            latest_by_recipe[answer.topic, answer.focus] = key
            for belief in filter(None, [answer.mistake, *answer.avoided]):
                keys_by_belief.setdefault(belief, []).append(key)
        kept = {*keys[-_RECENT_ANSWERS_KEPT:], *latest_by_recipe.values()}
        for belief_keys in keys_by_belief.values():
            kept.update(belief_keys[-RIGHT_TO_CLEAR:])
        return replace(self, answers={key: self.answers[key] for key in keys if key in kept})


def _stored_fields(entry: Entry) -> dict[str, Any]:
    values = {each.name: getattr(entry, each.name) for each in fields(entry)}
    return {name: value for name, value in values.items() if value or name not in _OMITTED_IF_EMPTY}


def _merged_table(
    mine: Mapping[str, E], theirs: Mapping[str, E], merit: Callable[[E], tuple[int, ...]]
) -> dict[str, E]:
    """Return the entries of both tables. Of two with the same key, the one with more merit is kept."""
    better = {key: max(mine[key], theirs[key], key=merit) for key in mine.keys() & theirs.keys()}
    return {**theirs, **mine, **better}


class _Heading(Struct):
    """What a record of any version has."""

    format: Literal["teen-patti-progress"]
    version: Count


class _Record(Struct):
    version: Literal[1]
    epoch: Count
    steps: dict[Name, StepResult]
    answers: dict[Name, Answer]
    skills: dict[Name, Standing] = {}
    places: dict[Name, Place] = {}
    finished: dict[Name, Entry] = {}


def read_progress(text: str) -> Progress:
    """Return the progress in a stored text, which may start with a byte-order mark.

    Raises `UnreadableRecord` if the text is too big, newer or damaged. An unknown field is ignored
    beside the tables, and counts as damage in an entry.
    """
    decoded = _decoded(text)
    if convert_record(decoded, _Heading).version > VERSION:
        raise UnreadableRecord("The progress is from a later release.", "newer")
    record = convert_record(decoded, _Record)
    progress = Progress(
        record.epoch, record.steps, record.answers, record.skills, record.places, record.finished
    )
    _refuse_unknown_fields(decoded, progress)
    return _migrated(progress) if progress_migration.needs_migration(decoded) else progress


def missing_tables(text: str) -> list[str]:
    """Return the names of the tables that a stored text leaves out."""
    decoded = _decoded(text)
    return [name for name in _TABLES if name not in decoded]


def _decoded(text: str) -> dict[str, Any]:
    check_size(text, MAX_SIZE)
    return read_record(text.removeprefix("\ufeff"), dict[str, Any])


def _refuse_unknown_fields(decoded: dict[str, Any], progress: Progress) -> None:
    """Raise `UnreadableRecord` if reading dropped a field of an entry, as msgspec does for a dataclass."""
    for name, table in progress.tables.items():
        for key, entry in table.items():
            if unknown := decoded[name][key].keys() - vars(entry).keys():
                raise UnreadableRecord(f"Unknown fields in {name}: {sorted(unknown)}")


def _migrated(progress: Progress) -> Progress:
    """Return a record from before skills were stored, with the credit that it had earned."""
    right_steps = {key: step.n for key, step in progress.steps.items() if step.right}
    shown_at = progress_migration.parts_shown(right_steps, progress.open_mistakes())
    return replace(
        progress,
        skills={part: Standing(n, owed=0, cards=0) for part, n in shown_at.items()},
        finished=dict.fromkeys(progress_migration.finished_lessons(progress.steps), Entry(0)),
    )
