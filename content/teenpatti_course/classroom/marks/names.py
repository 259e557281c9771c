"""Comparing pupils' names, which are seldom typed the same way twice."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from teenpatti_course.classroom.marked_work import MAX_NAME
from teenpatti_course.classroom.marks.book import Book, BookRefusal, Pupil, Sheet
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import name_key, tidy_name

_NEARLY_THE_SAME = 0.85  # the share of two spellings' letters that match


@lru_cache(maxsize=2048)
def name_words(name: str) -> frozenset[str]:
    """Return the words by which names are compared, so that "Verma, Asha" is "asha verma"."""
    key = name_key(name)
    return frozenset(re.split(r"[\s.,]+", key)) - {""} or frozenset([key])


def checked_name(typed: str) -> str:
    """Return a name tidied. Raises `BookRefusal` if it is blank or too long."""
    name = tidy_name(typed)
    if not name:
        raise BookRefusal("no_name")
    if len(name) > MAX_NAME:
        raise BookRefusal("long_name", name=quoted(name), limit=MAX_NAME)
    return name


def has_name(pupil: Pupil, name: str) -> bool:
    """Return whether a pupil has this name, or has had it on a slip."""
    return name_words(name) in map(name_words, [pupil.name, *pupil.aliases])


def pupils_named(book: Book, name: str) -> list[int]:
    return [pupil_id for pupil_id, pupil in book.pupils.items() if has_name(pupil, name)]


def is_part_of_other(name: str, other: str) -> bool:
    """Return whether either name is the other with words left out."""
    return name_words(name) <= name_words(other) or name_words(other) <= name_words(name)


def likely_senders(book: Book, sheet: Sheet) -> dict[int, list[int]]:
    """Return, for each listed pupil with no mark, the unlisted pupils on the sheet who may be them."""
    unlisted = [pupil_id for pupil_id in sheet.entries if book.pupils[pupil_id].group is None]
    return {
        missing: [each for each in unlisted if is_like(book.pupils[each].name, book.pupils[missing].name)]
        for missing in book.missing_from(sheet)
    }


def is_like(typed: str, listed: str) -> bool:
    """Return whether a name may be the listed one, cut short, with initials or misspelt."""
    words = {word for word in name_words(typed) if not any(map(str.isdigit, word))}  # "Asha 10A"
    listed_words = name_words(listed)
    shared = words & listed_words
    are_initials = (any(full.startswith(word) for full in listed_words - shared) for word in words - shared)
    if shared and (shared == listed_words or all(are_initials)):
        return True
    spellings = SequenceMatcher(a=" ".join(sorted(words)), b=" ".join(sorted(listed_words)))
    return spellings.quick_ratio() >= _NEARLY_THE_SAME and spellings.ratio() >= _NEARLY_THE_SAME
