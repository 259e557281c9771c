"""The code on a result slip, from which the mark book marks it. docs/saved-data.md gives its format."""

from base64 import b32decode, b32encode
from typing import NamedTuple
from zlib import crc32

from teenpatti_course.classroom.homework import CLASS_TOPICS, Homework
from teenpatti_course.classroom.marked_work import MAX_ANSWER, MAX_NAME, Attempt
from teenpatti_course.classroom.topics import CLASSROOM_TOPICS
from teenpatti_course.language.names import tidy_name
from teenpatti_course.records import UnreadableRecord

PREFIX = "CC1-"
_CHECK_BYTES = 4
_MAX_DIGITS = 10  # of a checksum
# Nearly all of an answer is made of these, so each takes one hex digit. `_ESCAPE` leads any other byte.
_COMMON = b"0123456789/.,|\n"
_ESCAPE = "f"


class Work(NamedTuple):
    """One finished attempt, unmarked."""

    number: int
    answers: tuple[str, ...]  # as given
    hints: tuple[int, ...]

    @staticmethod
    def of(attempt: Attempt) -> "Work":
        return Work(attempt.number, tuple(answer.given for answer in attempt.answers), attempt.hints)


class CodedSlip(NamedTuple):
    homework: Homework  # the pupil's own copy
    name: str
    sender: int  # differs between browsers, and so tells two pupils of one name apart
    first: Work
    repeat: Work | None = None


def code_for(homework: Homework, name: str, token: str, attempt: Attempt, first: Attempt) -> str:
    """Return the code for an attempt. A repeat's also holds the `first`, in case that was never sent."""
    repeat = Work.of(attempt) if attempt.number > 1 else None
    return write_code(CodedSlip(homework, name, crc32(token.encode()), Work.of(first), repeat))


def write_code(slip: CodedSlip) -> str:
    """Return the code. It is letters and digits alone, which no chat app takes for formatting or a link."""
    homework = slip.homework
    subject = homework.school_class or "." + ".".join(map(_topic_id, homework.topics))
    roll = homework.roll if homework.is_personal else ""
    lines = [f"{subject},{homework.length},{homework.number},{roll},{slip.sender}"]
    for work in filter(None, [slip.first, slip.repeat]):
        hints = "".join(map(str, work.hints)).rstrip("0")
        lines += [f"{work.number},{hints}", "|".join(answer.replace("|", "¦") for answer in work.answers)]
    name = slip.name.encode()
    body = bytes([len(name)]) + name + _pack("\n".join(lines))
    return PREFIX + b32encode(body + _checksum(body)).decode().rstrip("=").lower()


def read_code(code: str) -> CodedSlip:
    """Return the slip that a code holds, in any letter case. Raises `UnreadableRecord` if it holds none."""
    prefix, dash, letters = code.upper().partition("-")
    if prefix + dash != PREFIX:
        raise UnreadableRecord("The code is of another version.", "newer")
    try:
        data = b32decode(letters + "=" * (-len(letters) % 8))
    except ValueError as error:
        raise UnreadableRecord(str(error)) from error
    body = data[:-_CHECK_BYTES]
    if not body or data[-_CHECK_BYTES:] != _checksum(body):
        raise UnreadableRecord("The code doesn't match its checksum.")
    try:
        return _read_body(body)
    except (ValueError, LookupError) as error:
        raise UnreadableRecord("The code is whole, but names no set of this release.", "newer") from error


def _read_body(body: bytes) -> CodedSlip:
    name_end = 1 + body[0]
    name = tidy_name(body[1:name_end].decode())
    heading, *lines = _unpack(body[name_end:]).split("\n")
    subject, length, number, roll, sender = heading.split(",")
    topic_ids = subject.split(".")[1:]
    topics = tuple(topic for topic in CLASSROOM_TOPICS if _topic_id(topic) in topic_ids)
    school_class = "" if topic_ids else subject
    homework = Homework(
        school_class, topics or CLASS_TOPICS[subject], int(length), int(number), bool(roll), int(roll or 0)
    )
    is_known_set = Homework.from_key(homework.key) == homework and len(topics) == len(topic_ids)
    has_pupil = 0 < len(name) <= MAX_NAME and len(sender) <= _MAX_DIGITS
    if not (is_known_set and has_pupil and len(lines) in (2, 4)):
        raise ValueError("The code has no set, name, sender or attempt.")
    return CodedSlip(homework, name, int(sender), *map(_read_work, lines[::2], lines[1::2]))


def _read_work(heading: str, answer_line: str) -> Work:
    number, hints = heading.split(",")
    answers = tuple(answer[:MAX_ANSWER] for answer in answer_line.split("|"))
    padded_hints = hints.ljust(len(answers), "0")[: len(answers)]
    return Work(int(number), answers, tuple(map(int, padded_hints)))


def _topic_id(topic: str) -> str:
    """Return a short number for a topic. It comes from the name, so adding a topic changes no other's."""
    return str(crc32(topic.encode()) % 10_000)


def _checksum(body: bytes) -> bytes:
    return crc32(body).to_bytes(_CHECK_BYTES)


def _pack(text: str) -> bytes:
    digits = "".join(
        f"{_COMMON.index(byte):x}" if byte in _COMMON else f"{_ESCAPE}{byte:02x}" for byte in text.encode()
    )
    return bytes.fromhex(digits + _ESCAPE * (len(digits) % 2))


def _unpack(packed: bytes) -> str:
    digits = iter(packed.hex())
    text = bytearray()
    for digit in digits:
        if digit != _ESCAPE:
            text.append(_COMMON[int(digit, 16)])
        elif byte := next(digits, "") + next(digits, ""):  # an escape at the very end is padding
            text.append(int(byte, 16))
    return text.decode()
