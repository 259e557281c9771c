"""Reading one pupil from a line or a cell of a class list."""

import re
from typing import NamedTuple

from teenpatti_course.classroom.homework import MAX_ROLL
from teenpatti_course.classroom.marks.book import BookRefusal
from teenpatti_course.classroom.marks.list_words import has_letter, is_only_title, is_title, vocabulary, words
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.typed_numbers import read_digits

EXACT_LINE = re.compile(r"(?:(\d+)\. |- )?“(.+)”")  # a name in these quotation marks is taken as it is
_EMAIL = re.compile(r"(?<![^\s,;])[^\s,;@]+@\w+\.\w.*")  # and all that follows it
_PHONE = re.compile(r"[+(]?\d(?:[ ().–-]{0,2}\d){6,}")
_MARKER = re.compile(r"[-–•*·]\s|\d+\s*[.)]")  # as before an item of a list
# What is before the name, the name, and the rest from its first number on.
_PARTS = re.compile(r"([\W\d_]*)(.*?)(\+?\d.*|)")
_ROLL = re.compile(r"[^\w+]*(\d+)(?:\W*|[.),;]?\s\W*(?:\d\W{0,2}){10}.*)")  # alone, or before a phone number
_ANOTHER_PUPIL = re.compile(r"(?<![\d/.:-])(?<!\d{3} )\d{1,4}(?:[.)]\s*|\s+)[^\W\d][^\s\d]")
_TWO_NUMBERS = re.compile(r"\d{1,3}[.)]? \d{1,8}\W*")  # either may be the roll number
_PUNCTUATION = " ,;:|/(+#*_–-"


class Item(NamedTuple):
    """A row of the list, or one half of a row."""

    text: str
    name: str = ""  # empty if it names no pupil
    roll: int = 0
    is_certain: bool = False  # its number, its bullet or its column shows that it is a pupil
    section: str = ""


def read_line(line: str) -> Item:
    """Read a name with whatever is typed around it, as in "7. Asha", "Asha (7)" or "7 Asha 9876543210"."""
    if exact := EXACT_LINE.fullmatch(line):
        return Item(line, without_contact(exact[2]), read_roll(exact[1] or ""), is_certain=True)
    text = line.strip("*_") if line.endswith(("*", "_")) else line  # bold or italic, in a chat
    parts = _PARTS.fullmatch(_EMAIL.sub("", text))
    assert parts, "each part may be empty"
    before, name, after = parts.groups()
    is_marked = bool(_MARKER.match(text))
    if not has_letter(name) or (is_only_title(name) if is_marked else is_title(text)):
        return Item(line)
    between_phones = _PHONE.split(after)[1:-1]
    if _ANOTHER_PUPIL.search(after) or any(map(has_letter, between_phones)):
        raise BookRefusal("crowded_line", line=quoted(line))
    if _TWO_NUMBERS.fullmatch(before):
        raise BookRefusal("run_together", line=quoted(line))
    roll = _roll_in(before) or _roll_in(after)
    return Item(
        line, _without_label(name) if after else name.strip(_PUNCTUATION), roll, is_marked or roll > 0
    )


def read_roll(cell: str) -> int:
    """Return the roll number in a cell, or 0. A phone number is too long to be one."""
    number = read_digits(cell.rstrip(".)")) or 0
    return number if number <= MAX_ROLL else 0


def without_contact(name: str) -> str:
    """Return a name without a phone number or email address, or what follows one."""
    parts = _PHONE.split(_EMAIL.sub("", name))
    return name if parts == [name] else _without_label(next(filter(has_letter, parts), ""))


def _roll_in(text: str) -> int:
    match = _ROLL.fullmatch(text)
    return read_roll(match[1]) if match else 0


def _without_label(name: str) -> str:
    """Return a name without the "Mob." or "Roll No." that led up to a number."""
    kept = name.strip(_PUNCTUATION).split()
    while len(kept) > 1 and words(kept[-1]) <= vocabulary("label"):
        kept.pop()
    return " ".join(kept).strip(_PUNCTUATION)
