"""What a learner has done. The browser stores it; docs/saved-data.md describes the format."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar

from teenpatti_course.learning import earlier

FORMAT = "teen-patti-progress"
VERSION = 1
MAX_SIZE = 200_000  # characters
RIGHT_TO_CLEAR = 2  # right answers in a row that close a mistake
REVIEW_GAP = 3  # answers between a mistake and its return
_KEPT_ANYWAY = 30
_NAME = re.compile(r"[a-z0-9_/]{1,60}")


class UnreadableProgress(ValueError):
    """Its one argument is the cause: `damaged`, `newer` or `too_big`."""


@dataclass(frozen=True)
class Entry:
    n: int  # counts upwards, to keep things in order without a clock


@dataclass(frozen=True)
class Done(Entry):
    right: bool


@dataclass(frozen=True)
class Answer(Done):
    topic: str
    focus: str
    mistake: str | None  # the belief that a wrong answer showed
    avoided: list[str]  # the beliefs that a right answer ruled out


@dataclass(frozen=True)
class Standing(Entry):
    """How far one part of a skill is from being shown."""

    owed: int  # right answers still needed
    cards: int  # a fingerprint of the last question on it


@dataclass(frozen=True)
class Place(Entry):
    """Where a lesson or a check was left."""

    step: str = ""  # or the part of a skill; empty once the end is reached
    seed: int | None = None  # None if that task hasn't been seen yet
    hints: int = 0
    since: int = 0  # in a check: the `n` at which it began
    asked: int = 0  # and how many questions it has had
    picks: list[str] = field(default_factory=list)  # the taps made so far in the task
    review: list[str] = field(default_factory=list)  # the topic and focus of a review that follows the step
    alone: bool = False  # the lesson is taken by itself, and not as part of the course
    untouched: bool = False  # it was opened, and nothing was done in it


class OpenMistake(NamedTuple):
    wait: int  # answers since it last came up
    owed: int  # right answers still needed


E = TypeVar("E", bound=Entry)
_TABLES: dict[str, type[Entry]] = {
    "steps": Done,
    "answers": Answer,
    "skills": Standing,
    "places": Place,
    "finished": Entry,
}
_LATER_TABLES = ("skills", "places", "finished")  # which a record may lack
_STORED_IF_SET = ("picks", "review", "alone", "untouched")


@dataclass(frozen=True)
class Progress:
    epoch: int = 0  # a reset raises it, so that another tab can't bring old entries back
    steps: Mapping[str, Done] = field(default_factory=dict)
    answers: Mapping[str, Answer] = field(default_factory=dict)
    skills: Mapping[str, Standing] = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict)
    finished: Mapping[str, Entry] = field(default_factory=dict)  # the check, and lessons that grew later

    @property
    def next_n(self) -> int:
        return 1 + max((entry.n for table in self.tables.values() for entry in table.values()), default=0)

    @property
    def tables(self) -> dict[str, Mapping[str, Entry]]:
        return {name: getattr(self, name) for name in _TABLES}

    @property
    def log(self) -> list[Answer]:
        return [self.answers[key] for key in self._in_order()]

    @property
    def has_begun(self) -> bool:
        """Whether any lesson or check has been opened."""
        return bool(self.steps or self.places)

    def has_done(self, key: str) -> bool:
        """Whether a step is done, or was added to a lesson that was already finished."""
        lesson, _, step = key.partition("/")
        return key in self.steps or (lesson in self.finished and step not in earlier.STEPS.get(lesson, ()))

    def with_skill(self, key: str, standing: Standing) -> "Progress":
        return replace(self, skills={**self.skills, key: standing})

    def with_place(self, lesson: str, place: Place) -> "Progress":
        return replace(self, places={**self.places, lesson: place})

    def with_finished(self, lesson: str) -> "Progress":
        return replace(self, finished={**self.finished, lesson: Entry(self.next_n)})

    def with_step(self, key: str, right: bool) -> "Progress":
        return replace(self, steps={**self.steps, key: Done(self.next_n, right)})

    def with_answer(self, key: str, answer: Answer) -> "Progress":
        return replace(self, answers={**self.answers, key: answer})._pruned()

    def merged(self, other: "Progress") -> "Progress":
        """With the better result for each step and skill, and the later place in each lesson."""
        both = Progress(
            self.epoch,
            steps=_best(self.steps, other.steps, lambda done: (done.right, done.n)),
            answers={**other.answers, **self.answers},
            skills=_best(self.skills, other.skills, lambda standing: (-standing.owed, standing.n)),
            places=_best(self.places, other.places, lambda place: (place.n,)),
            finished={**other.finished, **self.finished},
        )._pruned()
        if len(both.to_text()) > MAX_SIZE // 2:
            raise UnreadableProgress("too_big")
        return both

    def open_mistakes(self) -> dict[str, OpenMistake]:
        """Each belief not yet put right."""
        rights: dict[str, int] = {}
        last_seen: dict[str, int] = {}
        log = self.log
        for number, answer in enumerate(log, 1):
            age = len(log) - number
            if answer.mistake:
                rights[answer.mistake] = 0
                last_seen[answer.mistake] = age
            for name in rights.keys() & answer.avoided:
                rights[name] = rights[name] + 1
                last_seen[name] = age
        owed = {name: RIGHT_TO_CLEAR - count for name, count in rights.items()}
        return {name: OpenMistake(last_seen[name], owed[name]) for name in owed if owed[name] > 0}

    def other_misses(self) -> list[tuple[str, str]]:
        """Each topic and focus whose latest answer was wrong for no known reason."""
        latest = {(answer.topic, answer.focus): answer for answer in self.log}
        return [recipe for recipe, answer in latest.items() if not answer.right and not answer.mistake]

    def _in_order(self) -> list[str]:
        return sorted(self.answers, key=lambda key: (self.answers[key].n, key))

    def _pruned(self) -> "Progress":
        """Keep only the answers that still decide something, and the latest few."""
        keys = self._in_order()
        about = dict[object, list[str]]()
        for key in keys:
            answer = self.answers[key]
            about[answer.topic, answer.focus] = [key]
            for name in filter(None, [answer.mistake, *answer.avoided]):
                about[name] = [*about.get(name, []), key][-RIGHT_TO_CLEAR:]
        kept = {key for group in about.values() for key in group} | {*keys[-_KEPT_ANYWAY:]}
        return replace(self, answers={key: self.answers[key] for key in keys if key in kept})

    def to_record(self) -> dict[str, Any]:
        entries = {
            name: {key: _stored(entry) for key, entry in table.items()} for name, table in self.tables.items()
        }
        return {"format": FORMAT, "version": VERSION, "epoch": self.epoch, **entries}

    def to_text(self) -> str:
        return json.dumps(self.to_record(), separators=(",", ":"))


def _stored(entry: Entry) -> dict[str, Any]:
    return {name: value for name, value in vars(entry).items() if value or name not in _STORED_IF_SET}


def _best(
    mine: Mapping[str, E], theirs: Mapping[str, E], merit: Callable[[E], tuple[int, ...]]
) -> dict[str, E]:
    in_both = {key: max(mine[key], theirs[key], key=merit) for key in mine.keys() & theirs.keys()}
    return {**theirs, **mine, **in_both}


def read_progress(text: str) -> Progress:
    if len(text) > MAX_SIZE:
        raise UnreadableProgress("too_big")
    try:
        record = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise UnreadableProgress("damaged") from None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise UnreadableProgress("damaged")
    if _is_count(record.get("version")) and record["version"] > VERSION:
        raise UnreadableProgress("newer")
    try:
        whole: dict[str, Any] = {name: {} for name in _LATER_TABLES} | record
        tables: dict[str, Any] = {
            name: {key: kind(**entry) for key, entry in whole[name].items()} for name, kind in _TABLES.items()
        }
        sound = record["version"] == VERSION and _is_count(record["epoch"])
    except (KeyError, TypeError, AttributeError):
        sound = False
    if not (
        sound and all(_are_names(table) and all(map(_is_sound, table.values())) for table in tables.values())
    ):
        raise UnreadableProgress("damaged")
    progress = Progress(record["epoch"], **tables)
    return progress if record.keys() & _LATER_TABLES else _brought_up_to_date(progress)


def _brought_up_to_date(progress: Progress) -> Progress:
    """A record from before skills were kept, with the credit that it had earned."""
    steps = progress.steps
    mistakes = progress.open_mistakes()
    skills = {
        part: Standing(steps[key].n, owed=0, cards=0)
        for key, part in earlier.PART_SHOWN_BY.items()
        if key in steps and steps[key].right and part not in mistakes
    }
    return replace(progress, skills=skills, finished=dict.fromkeys(earlier.finished_lessons(steps), Entry(0)))


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**52


def _are_names(values: Iterable[object]) -> bool:
    return all(isinstance(value, str) and _NAME.fullmatch(value) for value in values)


def _is_sound(entry: Entry) -> bool:
    counts: list[object] = [entry.n]
    names: list[object] = []
    match entry:
        case Answer(avoided=list()):
            names = [entry.topic, entry.focus, *entry.avoided]
            names += [] if entry.mistake is None else [entry.mistake]
        case Answer():
            return False
        case Standing():
            if entry.owed not in range(RIGHT_TO_CLEAR + 1):
                return False
            counts += [entry.owed, entry.cards]
        case Place(picks=list(), review=[] | [_, _], alone=bool(), untouched=bool()):
            if not all(isinstance(pick, str) for pick in entry.picks):
                return False
            names = [*entry.review] if entry.step == "" else [entry.step, *entry.review]
            counts += [0 if entry.seed is None else entry.seed, entry.hints, entry.since, entry.asked]
        case Place():
            return False
    is_marked = not isinstance(entry, Done) or isinstance(entry.right, bool)
    return is_marked and all(map(_is_count, counts)) and _are_names(names)
