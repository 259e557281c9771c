"""Accounting for every slip in a chat.

The chat itself never leaves the browser. `static/js/pages/slips.js` searches it by `search_settings`, and
sends only what the patterns capture: each code, and the heading of each slip.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from string import Formatter
from typing import NamedTuple

from teenpatti_course.classroom.homework import CLASS_TOPICS, Homework
from teenpatti_course.classroom.marked_work import MAX_NAME
from teenpatti_course.classroom.marks.book import Book, Fault, Sheet, Stated
from teenpatti_course.classroom.marks.filing import file_slips
from teenpatti_course.classroom.marks.names import is_part_of_other
from teenpatti_course.classroom.marks.stated import list_slips
from teenpatti_course.classroom.mode import classroom_wording
from teenpatti_course.classroom.slip_codes import CodedSlip, read_code
from teenpatti_course.classroom.topics import CLASSROOM_TOPICS
from teenpatti_course.language.names import tidy_name
from teenpatti_course.language.teaching import for_teaching
from teenpatti_course.language.wording import Wording, languages, wording
from teenpatti_course.records import UnreadableRecord

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_FOUND = 1_500_000  # characters of codes and headings from one chat
CODE_ENDING = 4  # letters of a code, which are enough to find it in the chat
_CODE = r"(?<code>CC\d-[a-z\d]{12,9000})"
_NEXT_LINE = r"\s*\n[ \t]*"
_ONE_CLASS = 40  # slips


@dataclass(frozen=True)
class Found:
    """One match in the chat: either a code, or a slip's heading."""

    code: str = ""
    summary: str = ""
    name: str = ""
    right: str = ""
    first_line: str = ""  # which says that this is a first attempt
    first_right: str = ""  # on a repeat's slip


class OtherSet(NamedTuple):
    set_key: str
    slips: int


@dataclass
class Account:
    """What became of a chat's slips."""

    sheet_id: int | None = None  # of the set that most of the latest slips are for
    counts: dict[str, int] = field(default_factory=dict)  # by their message under `marks.account`
    other_sets: list[OtherSet] = field(default_factory=list)  # not in the book, and left out
    left_out: list[Found] = field(default_factory=list)  # the other sets' slips, in case they are wanted
    unplaced: list[str] = field(default_factory=list)  # slips of no known set, by name or a code's end

    @property
    def total(self) -> int:
        return sum(self.counts.values()) + sum(other.slips for other in self.other_sets) + len(self.unplaced)


class _Message(NamedTuple):
    found: list[Found]
    homework: Homework | None  # as the teacher sent it
    slip: CodedSlip | Stated


@cache
def search_settings() -> dict[str, object]:
    """Return the limits, and the JavaScript patterns whose named groups are the fields of `Found`."""
    patterns = [_CODE, *map(_heading_pattern, _slip_wordings())]
    return {"patterns": patterns, "max_bytes": MAX_BYTES, "max_found": MAX_FOUND}


def read_chat(book: Book, found: Sequence[Found], wanted: Homework | None = None) -> Account:
    """File a chat's slips for one set, and any for the sets that are in the book already.

    The set is `wanted`, or else the one that most of the latest slips are for. Raises `BookRefusal` if the
    book has no room.
    """
    messages = _messages(book, found)
    latest = Counter([message.homework for message in reversed(messages) if message.homework][:_ONE_CLASS])
    chosen = wanted or next((homework for homework, _ in latest.most_common(1)), None)
    account = Account()
    if chosen:
        new_sheet = Sheet(len(chosen.questions), chosen.key)
        account.sheet_id = book.sheet_id_for(chosen) or book.add_sheet(new_sheet)
    by_set: dict[Homework | None, list[_Message]] = {}
    for message in messages:
        by_set.setdefault(message.homework, []).append(message)
    counts: Counter[str] = Counter()
    for homework, its_messages in by_set.items():
        if homework is None:
            account.unplaced = [message.slip.name for message in its_messages]
        elif sheet_id := book.sheet_id_for(homework):
            outcomes = _file_set(book, book.sheets[sheet_id], [message.slip for message in its_messages])
            is_late = homework != chosen
            counts.update("earlier_sets" if is_late and each == "counted" else each for each in outcomes)
        else:
            account.other_sets.append(OtherSet(homework.key, len(its_messages)))
            account.left_out += [found for message in its_messages for found in message.found]
    account.counts = dict(counts)
    return account


def _file_set(book: Book, sheet: Sheet, slips: list[CodedSlip | Stated]) -> list[str]:
    """File one set's slips, list those that can't be marked, and return what became of each."""
    coded = [slip for slip in slips if isinstance(slip, CodedSlip)]
    outcomes = list(zip(coded, file_slips(book, sheet, coded), strict=True))
    unmarked = [slip for slip in slips if isinstance(slip, Stated)]
    unmarked += [Stated(slip.name, None, "changed") for slip, outcome in outcomes if outcome == "changed"]
    list_slips(book, sheet, unmarked)
    return [outcome for _, outcome in outcomes if outcome != "changed"] + ["unmarked"] * len(unmarked)


def _messages(book: Book, found: Sequence[Found]) -> list[_Message]:
    """Pair each heading with the code that follows it, unless that code is another pupil's."""
    messages = []
    heading = None
    for item in found:
        slip = _slip_or_fault(item.code) if item.code else None
        is_pair = slip is not None and heading is not None and _may_be_headed(slip, heading)
        if heading and not is_pair:
            messages.append(_unmarked_message(book, heading, "no_code"))
        if isinstance(slip, CodedSlip):
            messages.append(_Message([item], slip.homework.for_roll(0), slip))
        elif slip:
            messages.append(_unmarked_message(book, heading or Found(), slip, item.code))
        heading = None if slip else item
    if heading:
        messages.append(_unmarked_message(book, heading, "no_code"))
    return messages


def _slip_or_fault(code: str) -> CodedSlip | Fault:
    try:
        return read_code(code)
    except UnreadableRecord as error:
        return "newer" if error.cause == "newer" else "damaged"


def _may_be_headed(slip: CodedSlip | Fault, heading: Found) -> bool:
    return not isinstance(slip, CodedSlip) or is_part_of_other(slip.name, heading.name)


def _unmarked_message(book: Book, heading: Found, fault: Fault, code: str = "") -> _Message:
    name = tidy_name(heading.name)[:MAX_NAME]
    homework = _set_summarised(book, heading.summary) if name else None
    written = heading.right if heading.first_line else heading.first_right
    score = int(written) if re.fullmatch(r"\d{1,2}", written) else None
    if score and not (homework and score <= len(homework.questions)):
        score = None
    slip = Stated(name or code[-CODE_ENDING:], score, fault)
    return _Message([heading, Found(code)] if code else [heading], homework, slip)


def _set_summarised(book: Book, summary: str) -> Homework | None:
    """Return the set that a slip's summary names. One in the book is preferred, as it may have run short."""
    for sheet in book.sheets.values():
        if sheet.homework and summary.casefold() in _summaries(sheet.homework, sheet.total):
            return sheet.homework
    return _set_from_summary(summary.casefold())


@lru_cache(maxsize=64)
def _set_from_summary(summary: str) -> Homework | None:
    numbers = [int(digits) for digits in re.findall(r"\d{1,2}", summary)]
    if len(numbers) < 2:
        return None
    *_, number, length = numbers
    subjects = [(school_class, topics) for school_class, topics in CLASS_TOPICS.items()]
    names = re.split(" · |; ", summary)
    for say in _slip_wordings():
        named = tuple(each for each in CLASSROOM_TOPICS if say(f"topic.{each}").casefold() in names)
        subjects.append(("", named))
    for school_class, topics in subjects:
        for is_personal in (False, True):
            homework = Homework(school_class, topics, length, number, is_personal)
            if Homework.from_key(homework.key) and summary in _summaries(homework, length):
                return homework
    return None


@lru_cache(maxsize=64)
def _summaries(homework: Homework, total: int) -> list[str]:
    return [say(homework.summary_for(total)).casefold() for say in _slip_wordings()]


@cache
def _slip_wordings() -> list[Wording]:
    """Return each wording in which a slip may be written."""
    return [
        classroom_wording(wording(language))
        for language in languages()
        if for_teaching(wording(language)).language == language
    ]


def _heading_pattern(say: Wording) -> str:
    """Return a pattern for a slip's first lines. Each must follow the last, so no other message can match."""

    def line(key: str, **groups: str) -> str:
        parts = Formatter().parse(say.messages[f"homework.{key}"])
        pieces = (_literal(text) + (groups.get(name, r"\d+") if name else "") for text, name, *_ in parts)
        return "".join(pieces)

    lines = [
        line("slip.title") + r"\*?",
        r"(?<summary>[^\n]{1,1000} · [^\n]{1,80}?)",
        line("slip.pupil", name=r"(?<name>[^\n]{1,100}?)"),
        f"(?:{line('roll.is')}{_NEXT_LINE})?" + line("slip.score", right=r"(?<right>\d+)"),
    ]
    repeat = line("slip.repeat", right=r"(?<first_right>\d+)")
    attempt = f"{line('slip.hints')}{_NEXT_LINE}(?:(?<first_line>{line('slip.first')})|{repeat})"
    return _NEXT_LINE.join(lines) + f"(?:{_NEXT_LINE}{attempt})?"


def _literal(text: str) -> str:
    return re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", text)
