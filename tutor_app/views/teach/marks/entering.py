"""Typing marks in, and adding or removing the sheets that hold them."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.classroom.marks.book import MAX_TOTAL, Book, BookRefusal, Pupil, Sheet
from teenpatti_course.classroom.marks.names import checked_name, pupils_named
from teenpatti_course.classroom.marks.pupils import drop_unused
from teenpatti_course.classroom.marks.typed import read_mark, set_mark
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.marks.results import shown_mark
from tutor_app.views.teach.marks.state import MarksState
from tutor_app.views.teach.marks.stored import changing_book

_MAX_TYPED = 40  # characters kept of a mark's field


class MarkField(NamedTuple):
    text: str
    slip_score: int | None  # which counts while the field is empty
    problem: Text | None


def type_mark(visit: Visit, state: MarksState, sheet: int, pupil: int, text: str) -> None:
    """Store a mark as it is typed. An invalid one stays in its field, and counts as none."""
    text = text[:_MAX_TYPED]
    with changing_book(visit, state) as book:
        if sheet not in book.sheets or pupil not in book.pupils:
            raise BookRefusal("gone")
        total = book.sheets[sheet].total
        # "12" on the way to "125" mustn't be left as the mark.
        set_mark(book.sheets[sheet], pupil, None if _problem(text, total) else read_mark(text, total))
        invalid = {key: old for key, old in state.typed_marks.items() if _problem(old, total)}
        state.typed_marks = invalid | {f"{sheet}/{pupil}": text}


def add_mark(visit: Visit, state: MarksState, sheet: int, name: str, mark: str) -> None:
    """Type a mark for a pupil who has no field yet."""
    with changing_book(visit, state, place="new_mark") as book:
        if sheet not in book.sheets:
            raise BookRefusal("gone")
        pupil = Pupil(checked_name(name))
        if pupils_named(book, pupil.name):
            raise BookRefusal("has_field", name=quoted(pupil.name))
        score = read_mark(mark, book.sheets[sheet].total)
        set_mark(book.sheets[sheet], book.add_pupil(pupil), score)
    state.refused_fields = {"name": name, "mark": mark} if state.book_problem else None


def add_paper(visit: Visit, state: MarksState, title: str, total: str) -> None:
    with changing_book(visit, state, place="paper") as book:
        marks = read_whole_number(total)
        if not title.strip():
            raise BookRefusal("no_title")
        if not marks or marks > MAX_TOTAL:
            raise BookRefusal("bad_total", limit=MAX_TOTAL)
        sheet_id = book.add_sheet(Sheet(marks, title=checked_name(title)))
    if state.book_problem:
        state.refused_fields = {"title": title, "total": total}
    else:
        visit.address.update({"sheet": sheet_id, "book": "typing"})


def remove_sheet(visit: Visit, state: MarksState, sheet: int) -> None:
    with changing_book(visit, state, "sheet_removed") as book:
        if sheet in book.sheets:
            del book.sheets[sheet]
            drop_unused(book)
    state.typed_marks = {}


def show_fields(visit: Visit, state: MarksState, book: Book, sheet_id: int | None) -> Markup:
    labels = book.labels() if sheet_id else {}
    return render(
        "teach/marks/entering",
        visit,
        state=state,
        sheet_id=sheet_id,
        sheet=book.sheets.get(sheet_id or 0),
        labels=labels,
        pupils=book.pupils,
        fields={each: _field(state, book, sheet_id or 0, each) for each in labels},
    )


def _field(state: MarksState, book: Book, sheet_id: int, pupil_id: int) -> MarkField:
    sheet = book.sheets[sheet_id]
    entry = sheet.entries.get(pupil_id)
    slip_score = entry.first.score if entry and entry.first else None
    stored = entry.typed if entry else None
    text = state.typed_marks.get(f"{sheet_id}/{pupil_id}", "")
    problem = _problem(text, sheet.total)
    if stored == (None if problem else read_mark(text, sheet.total)):  # unless another tab has changed it
        return MarkField(text, slip_score, problem)
    return MarkField("" if stored is None else str(shown_mark(stored)), slip_score, None)


def _problem(text: str, total: int) -> Text | None:
    try:
        read_mark(text, total)
    except BookRefusal as refusal:
        return refusal.message
    return None


HANDLERS: dict[str, Handler[MarksState]] = {
    "type_mark": type_mark,
    "add_mark": add_mark,
    "add_paper": add_paper,
    "remove_sheet": remove_sheet,
}
