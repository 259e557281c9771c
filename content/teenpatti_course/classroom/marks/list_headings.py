"""Finding the columns of a class list from its headings."""

from itertools import pairwise
from typing import NamedTuple

from teenpatti_course.classroom.marks.book import BookRefusal
from teenpatti_course.classroom.marks.list_words import is_number, vocabulary, words
from teenpatti_course.language.explain import quoted

_NAME_ROLES = {"name", "likely_name", "given_name", "surname"}


class Columns(NamedTuple):
    """Where one pupil's cells are in a row."""

    names: list[int]  # several, if first names and surnames are apart
    roll: int | None
    sections: list[int]  # the class, the section or both


def read_heading(row: list[str]) -> list[Columns]:
    """Return the columns of each list that stands side by side under a row, or [] if it is no heading."""
    roles = [_role(cell) for cell in row]
    if not _NAME_ROLES.intersection(roles) and roles.count("gender") > 1:  # "Boys", "Girls"
        roles = ["name" if role == "gender" else role for role in roles]
    first_name = next((index for index, role in enumerate(roles) if role in _NAME_ROLES), None)
    if first_name is None or any(map(is_number, row[:first_name])):
        return []
    return [_columns(row, roles, span) for span in _side_by_side(row, roles)]


def _role(cell: str) -> str:
    """Return what the column under a heading holds, or "" if it is of no use."""
    found = words(cell)

    def has(*kinds: str) -> bool:
        return bool(found & vocabulary(*kinds))

    def has_only(*kinds: str) -> bool:
        return found <= vocabulary("filler", *kinds)

    if has("name") and has("other") and has("roll", "serial") and has("number"):
        raise BookRefusal("run_together", line=quoted(cell))  # "Roll No Name Father's Name"
    if has("name", "pupil") and has_only("name", "pupil", "given", "surname", "gender"):
        if has("given") == has("surname"):
            return "name"
        return "surname" if has("surname") else "given_name"
    if has("name"):
        is_anothers = has("other", "title", "section") or any(map(str.isdecimal, cell))
        return "" if is_anothers else "likely_name"  # "Name as in Aadhaar"
    if has("roll") and has_only("roll", "number", "section", "pupil"):
        return "class_roll" if has("section") else "roll"
    if has("roll") and has("number", "exam"):
        return "other_roll"
    if has("section") and has_only("section", "pupil"):
        return "section"
    if has("serial", "number") and has_only("serial", "number"):
        return "serial"
    return "gender" if has("gender") and has_only("gender") else ""


def _side_by_side(row: list[str], roles: list[str]) -> list[range]:
    """Return the span of each list. Another begins wherever the first heading comes again."""
    first = next(index for index, role in enumerate(roles) if role not in ("", "section", "gender"))

    def is_repeat(index: int) -> bool:
        differences = words(row[index]) ^ words(row[first])
        is_another_name = roles[first] in _NAME_ROLES and not differences <= vocabulary("gender")
        return roles[index] == roles[first] and not is_another_name

    def start_of(repeat: int) -> int:
        """Include the columns that lead up to it, such as "Class", if the first list has the same."""
        return repeat - first if roles[repeat - first : repeat] == roles[:first] else repeat

    edges = [0, *(start_of(index) for index in range(first + 1, len(row)) if is_repeat(index)), len(row)]
    spans = [range(start, stop) for start, stop in pairwise(edges)]
    is_split = all(_NAME_ROLES.intersection(roles[index] for index in span) for span in spans)
    return spans if is_split else [range(len(row))]


def _columns(row: list[str], roles: list[str], span: range) -> Columns:
    def under(role: str) -> list[int]:
        return [index for index in span if roles[index] == role]

    whole, given, surnames = under("name"), under("given_name"), under("surname")
    if len(whole) > 1 or len(surnames) > 1:
        raise BookRefusal("two_names", headings=[quoted(row[index]) for index in (whole + surnames)[:2]])
    names = whole if whole and given else (whole or given or under("likely_name")[:1]) + surnames
    rolls = under("class_roll") or under("roll") or under("other_roll")
    return Columns(names, rolls[0] if rolls else None, under("section"))
