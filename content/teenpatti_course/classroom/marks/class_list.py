"""Reading a class list, whether typed a name to a line or copied from a spreadsheet."""

import csv
import re
from functools import cache
from typing import NamedTuple

from teenpatti_course.classroom.homework import MAX_ROLL
from teenpatti_course.classroom.marks.book import MAX_PUPILS, BookRefusal, Pupil
from teenpatti_course.classroom.marks.names import checked_name
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import name_key, tidy_name
from teenpatti_course.language.typed_numbers import read_digits
from teenpatti_course.language.wording import languages, wording

MAX_TEXT = 100_000  # characters
_SEPARATORS = "\t;|,"  # the likeliest first, since a cell may hold a comma but no tab
_BULLET = re.compile(r"^[-•*·]\s+")
_NUMBER_FIRST = re.compile(r"(\d+)(?:\s*[.):–-]\s*|\s+)(\D.*)")  # "7. Asha"
_NUMBER_LAST = re.compile(r"(.*?[^\d\s])(?:\s*[(:–-]\s*|\s+)(\+?\d[\d -]*)\)?")  # "Asha (7)"


class ClassList(NamedTuple):
    pupils: list[Pupil]
    left_out: list[str]  # titles, totals and other lines that name no pupil


class _Columns(NamedTuple):
    names: list[int]  # several, if first names and surnames are apart
    roll: int | None


def read_class_list(text: str) -> ClassList:
    """Return the names and roll numbers in a list. Other columns are dropped.

    Raises `BookRefusal` if the list is past a limit, or if it is unclear which cells are the names.

    >>> [(pupil.roll, pupil.name) for pupil in read_class_list("Class 10 A\\n1. Asha\\n2. Ravi").pupils]
    [(1, 'Asha'), (2, 'Ravi')]
    """
    if len(text) > MAX_TEXT:
        raise BookRefusal("long_list", limit=MAX_TEXT)
    rows = _rows(text)
    heading_at = next((index for index, row in enumerate(rows) if _columns(row)), None)
    pupils = _read_plain_rows(rows) if heading_at is None else _read_table(rows, heading_at)
    listed = [pupil for pupil in pupils if isinstance(pupil, Pupil)]
    if len(listed) > MAX_PUPILS:
        raise BookRefusal("pupils", limit=MAX_PUPILS)
    return ClassList(listed, [line for line in pupils if isinstance(line, str)])


def write_class_list(pupils: list[Pupil]) -> str:
    """Return a list as text to edit, which `read_class_list` reads back."""
    return "\n".join(f"{pupil.roll}. {pupil.name}" if pupil.roll else pupil.name for pupil in pupils)


def _rows(text: str) -> list[list[str]]:
    lines = [f"{line}\n" for line in text.splitlines() if tidy_name(line)]
    # A table has its separator on most lines. Any other is part of a name.
    is_common = (each for each in _SEPARATORS if 2 * sum(each in line for line in lines) >= len(lines))
    cells = csv.reader(lines, delimiter=next(is_common, "\t"), skipinitialspace=True)
    try:
        rows = [[tidy_name(cell) for cell in row] for row in cells]
    except csv.Error as error:
        raise BookRefusal("not_a_list") from error
    return [row for row in rows if any(map(_has_letter_or_digit, row))]


def _columns(row: list[str]) -> _Columns | None:
    """Return the columns that a heading names, or None if the row is no heading."""
    headings = [_words(cell) for cell in row]
    known = _vocabulary("name") | _vocabulary("filler")
    names = [index for index, words in enumerate(headings) if words & _vocabulary("name") and words <= known]
    if not names:
        return None
    parts = [index for index in names if headings[index] & _vocabulary("part")]
    parts.sort(key=lambda index: bool(headings[index] & _vocabulary("surname")))
    has_surname = any(headings[index] & _vocabulary("surname") for index in parts)
    whole = [index for index in names if index not in parts][:1]
    roll = next((index for index, words in enumerate(headings) if words & _vocabulary("roll")), None)
    if whole and has_surname and len(parts) == 1:
        return _Columns(whole + parts, roll)
    return _Columns(whole or parts, roll)


def _read_table(rows: list[list[str]], heading_at: int) -> list[Pupil | str]:
    heading = rows[heading_at]
    columns = _columns(heading)
    assert columns, "it was found as a heading"
    results: list[Pupil | str] = [_joined(row) for row in rows[:heading_at]]
    for row in rows[heading_at + 1 :]:
        if row == heading:
            continue
        if len(heading) == 1:
            results.append(_read_line(_joined(row)))
            continue
        cells = dict(enumerate(row))
        name = _joined([cells.get(index, "") for index in columns.names])
        roll = cells.get(columns.roll, "") if columns.roll is not None else ""
        results.append(_pupil(name, roll) or _joined(row))
    return results


def _read_plain_rows(rows: list[list[str]]) -> list[Pupil | str]:
    if len(rows) == 1 and not any(map(_is_number, rows[0])):
        rows = [[cell] for cell in rows[0] if cell]  # "Asha, Ravi, Meena"
    results: list[Pupil | str] = []
    for row in rows:
        texts = [cell for cell in row if _has_letter(cell)]
        numbers = [cell for cell in row if _is_number(cell) and _roll(cell)]
        if len(texts) != 1 and (not texts or _is_title(_joined(row))):
            results.append(_joined(row))
        elif len(texts) > 1:
            raise BookRefusal("which_column", line=quoted(", ".join(texts)))
        elif numbers:
            results.append(_pupil(texts[0], numbers[0]) or _joined(row))
        else:
            results.append(_read_line(texts[0]))
    return results


def _read_line(line: str) -> Pupil | str:
    text = _BULLET.sub("", line)
    if _is_title(text):
        return line
    roll = ""
    if match := _NUMBER_FIRST.fullmatch(text):
        roll, text = match.groups()
    if match := _NUMBER_LAST.fullmatch(text):
        text = match[1]
        roll = roll or match[2]
    return _pupil(text, roll) or line


def _pupil(name: str, roll: str) -> Pupil | None:
    if not _has_letter(name) or _is_title(name):
        return None
    return Pupil(checked_name(name), _roll(roll))


def _roll(text: str) -> int:
    """Return the roll number in a cell, or 0. A phone number is too long to be one."""
    number = read_digits(text.rstrip(".)")) or 0
    return number if number <= MAX_ROLL else 0


def _is_title(text: str) -> bool:
    return bool(_words(text) & _vocabulary("title"))


def _is_number(text: str) -> bool:
    return _has_letter_or_digit(text) and not _has_letter(text)


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def _has_letter_or_digit(text: str) -> bool:
    return any(map(str.isalnum, text))


def _joined(cells: list[str]) -> str:
    return " ".join(cell for cell in cells if cell)


def _words(text: str) -> frozenset[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)  # "RollNo"
    return frozenset(re.split(r"[\s.,:;/()_#*'’-]+", name_key(spaced))) - {""}


@cache
def _vocabulary(role: str) -> frozenset[str]:
    """Return the words under `marks.words.<role>`, in any of our languages."""
    return frozenset().union(*(_words(wording(language)(f"marks.words.{role}")) for language in languages()))
