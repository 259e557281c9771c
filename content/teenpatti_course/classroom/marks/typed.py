"""Marks that the teacher types: from a paper, or from a slip that the book can't mark."""

import re
import unicodedata

from teenpatti_course.classroom.marks.book import BookRefusal, Entry, Sheet
from teenpatti_course.language.explain import quoted

_MARK = re.compile(r"(?P<mark>\d{1,4}(?:[.,]\d{0,2})?|[.,]\d\d?)(?: ?/ ?(?P<total>\d{1,4}))?")
_HALF = re.compile(r" ?½|(?<=\d) 1/2")


def read_mark(text: str, total: int) -> float | None:
    """Return the mark in a text, or None if it is blank. Raises `BookRefusal` for anything else.

    >>> [read_mark(text, 10) for text in ["7", "7½", "7,5", "७ / १०", " "]]
    [7.0, 7.5, 7.5, 7.0, None]
    """
    typed = unicodedata.normalize("NFKC", _HALF.sub(".5", text)).strip()
    if not typed:
        return None
    match = _MARK.fullmatch(typed)
    if not match or int(match["total"] or total) != total:
        raise BookRefusal("not_a_mark", text=quoted(text.strip()), total=total)
    mark = float(match["mark"].replace(",", "."))
    if mark > total:
        raise BookRefusal("above_total", text=quoted(typed), total=total)
    return mark


def set_mark(sheet: Sheet, pupil_id: int, mark: float | None, is_stated: bool = False) -> None:
    """Type a mark in. None takes a typed mark away, so that any slip's counts again."""
    entry = sheet.entries.setdefault(pupil_id, Entry())
    entry.typed = mark
    entry.is_stated = is_stated
    if entry.score is None:
        del sheet.entries[pupil_id]
