"""The slips that wait for the teacher: to say whose they are, or to enter their scores by hand."""

from collections import Counter
from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.classroom.marks import filing, stated
from teenpatti_course.classroom.marks.book import Book, Sheet, Stated
from teenpatti_course.classroom.marks.chat import CODE_ENDING
from teenpatti_course.classroom.marks.names import name_words, pupils_named
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.marks.results import shown_mark
from tutor_app.views.teach.marks.state import MarksState
from tutor_app.views.teach.marks.stored import changing_book

_NEW_PUPIL = 0  # in place of a pupil's id


class HandEntry(NamedTuple):
    key: str
    sheet: Sheet
    slip: Stated
    named: list[int]  # the pupils of its name


def settle_slip(visit: Visit, state: MarksState, code: str, pupil: int) -> None:
    with changing_book(visit, state, "settled") as book:
        if pupil == _NEW_PUPIL or pupil in book.pupils:
            filing.settle(book, code, pupil or None)


def dismiss_slip(visit: Visit, state: MarksState, key: str) -> None:
    """Leave out the slip that has this code, or the hand entry that has this key."""
    with changing_book(visit, state, "dismissed") as book:
        filing.dismiss(book, key)
        for entry in _hand_entries(book):
            if entry.key == key:
                stated.dismiss(entry.sheet, entry.slip)


def enter_slip(visit: Visit, state: MarksState, key: str, pupil: int) -> None:
    with changing_book(visit, state, "entered") as book:
        for entry in _hand_entries(book):
            if entry.key == key and entry.slip.score is not None and pupil in (_NEW_PUPIL, *entry.named):
                stated.enter(book, entry.sheet, entry.slip, pupil or None)


def enter_plain_slips(visit: Visit, state: MarksState) -> None:
    with changing_book(visit, state, "entered") as book:
        for entry in _plain(_hand_entries(book)):
            named = pupils_named(book, entry.slip.name)  # their slip for another set may have just added them
            stated.enter(book, entry.sheet, entry.slip, named[0] if named else None)


def show_waiting(visit: Visit, book: Book, doubts: list[filing.Doubt]) -> Markup:
    entries = _hand_entries(book)
    return render(
        "teach/marks/waiting",
        visit,
        doubts=doubts,
        code_ending=CODE_ENDING,
        entries=entries,
        plain_count=len(_plain(entries)),
        book=book,
        labels=book.labels(),
        shown_mark=shown_mark,
    )


def _hand_entries(book: Book) -> list[HandEntry]:
    return [
        HandEntry(f"{sheet_id}-{stated.fingerprint(slip)}", sheet, slip, pupils_named(book, slip.name))
        for sheet_id, sheet in book.sheets.items()
        for slip in sheet.unmarked
    ]


def _plain(entries: list[HandEntry]) -> list[HandEntry]:
    """Return the entries that leave nothing to decide: one score, for one pupil who has none."""
    slips_by_name = Counter((entry.sheet.set_key, name_words(entry.slip.name)) for entry in entries)
    return [
        entry
        for entry in entries
        if entry.slip.score is not None
        and slips_by_name[entry.sheet.set_key, name_words(entry.slip.name)] == 1
        and len(entry.named) <= 1
        and entry.sheet.entries.keys().isdisjoint(entry.named)
    ]


HANDLERS: dict[str, Handler[MarksState]] = {
    "settle_slip": settle_slip,
    "dismiss_slip": dismiss_slip,
    "enter_slip": enter_slip,
    "enter_plain_slips": enter_plain_slips,
}
