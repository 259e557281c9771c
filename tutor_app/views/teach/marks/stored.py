"""Reading and changing the mark book in the browser's storage."""

from collections.abc import Iterator
from contextlib import contextmanager
from zlib import crc32

from teenpatti_course.classroom.marks.book import Book, BookRefusal
from teenpatti_course.records import UnreadableRecord
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.marks.state import MarksState, Place, Problem, Undo

RECORD = "marks"


def stored_book(visit: Visit) -> Book | None:
    """Return the book, which may be empty. Return None, and leave it alone, if it is unreadable."""
    try:
        return visit.saved.read(RECORD, Book.read) or Book.read("")
    except UnreadableRecord:
        return None


def chosen_sheet_id(visit: Visit, book: Book) -> int | None:
    """Return the id of the sheet in the address, or else the latest."""
    wanted = visit.address.get("sheet")
    sheet_id = next((each for each in book.sheets if str(each) == wanted), max(book.sheets, default=None))
    if wanted and wanted != str(sheet_id):
        visit.address.update({"sheet": None, "question": None})  # removed since, or another browser's
    return sheet_id


@contextmanager
def changing_book(visit: Visit, state: MarksState, action: str = "", place: Place = "book") -> Iterator[Book]:
    """Yield a copy of the book and then store it, unless a `BookRefusal` sets `state.book_problem`.

    A change that names its `action` can be undone.
    """
    before = stored_book(visit)
    book = before.copy() if before else Book.read("")
    state.book_problem = None
    try:
        yield book
        text = book.text()
    except BookRefusal as refusal:
        state.book_problem = Problem(place, refusal.message)
        return
    if before and book != before:
        state.book_undo = Undo(action, before.text(), crc32(text.encode())) if action else None
        visit.saved.replace(RECORD, text, parsed=book)


def undoable(visit: Visit, state: MarksState) -> Undo | None:
    """Return the last change, and forget it if another tab has changed the book since."""
    text = visit.saved.text(RECORD) or ""
    if state.book_undo and state.book_undo.after != crc32(text.encode(errors="replace")):
        state.book_undo = None
    return state.book_undo


def undo_change(visit: Visit, state: MarksState) -> None:
    if undo := undoable(visit, state):
        visit.saved.replace(RECORD, undo.before)
        state.book_undo = None
        if undo.action == "chat":
            state.account = None
