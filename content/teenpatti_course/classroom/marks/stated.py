"""Slips that the book can't mark. They stay listed until the teacher enters the score that they state."""

from zlib import crc32

from teenpatti_course.classroom.marks.book import Book, Pupil, Sheet, Stated
from teenpatti_course.classroom.marks.names import name_words, pupils_named
from teenpatti_course.classroom.marks.pupils import note_repeat
from teenpatti_course.classroom.marks.typed import set_mark


def fingerprint(slip: Stated) -> int:
    """Return a number that slips share if they state the same name and score."""
    return crc32(f"{sorted(name_words(slip.name))} {slip.score}".encode(errors="replace"))


def list_slips(book: Book, sheet: Sheet, slips: list[Stated]) -> None:
    """Add slips to a sheet's list, and take off any whose score is in the book by now."""
    listed: dict[int, Stated] = {}
    for slip in sheet.unmarked + slips:
        if fingerprint(slip) not in sheet.dismissed and not _is_in_book(book, sheet, slip):
            listed.setdefault(fingerprint(slip), slip)
    sheet.unmarked = list(listed.values())


def enter(book: Book, sheet: Sheet, slip: Stated, pupil_id: int | None) -> None:
    """Give a slip's score to a pupil, or to a new one for None. A mark that they had is shown as a repeat."""
    pupil_id = pupil_id or book.add_pupil(Pupil(slip.name))
    entry = sheet.entries.get(pupil_id)
    if entry and entry.score is not None:
        note_repeat(entry, 1, int(entry.score))
    set_mark(sheet, pupil_id, slip.score, is_stated=not (entry and entry.first))
    dismiss(sheet, slip)


def dismiss(sheet: Sheet, slip: Stated) -> None:
    sheet.unmarked.remove(slip)
    sheet.dismissed.append(fingerprint(slip))


def _is_in_book(book: Book, sheet: Sheet, slip: Stated) -> bool:
    """Return whether every pupil of the slip's name has a mark, and one of them has its score."""
    entries = [sheet.entries.get(pupil_id) for pupil_id in pupils_named(book, slip.name)]
    scores = [entry.first.score if entry.first else entry.typed for entry in entries if entry]
    return bool(scores) and len(scores) == len(entries) and slip.score in (None, *scores)
