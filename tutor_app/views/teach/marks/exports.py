"""The book as CSV: one sheet question by question, or every sheet's marks."""

from collections.abc import Iterable

from teenpatti_course.classroom.marks.book import Book, Entry, Sheet
from teenpatti_course.language.wording import Wording
from tutor_app.exchange.reply import Download
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import escape_formula, to_csv
from tutor_app.views.teach.marks.results import shown_mark
from tutor_app.views.teach.marks.state import MarksState
from tutor_app.views.teach.marks.stored import stored_book


def export_marks(visit: Visit, _state: MarksState, sheet: int = 0) -> None:
    """Download one sheet, or all of them for 0."""
    book = stored_book(visit)
    if book and sheet in book.sheets:
        text = _sheet_csv(visit.say, book, book.sheets[sheet])
        visit.reply.download = Download(f"marks-{sheet}.csv", "text/csv", text)
    elif book and not sheet:
        visit.reply.download = Download("marks.csv", "text/csv", _book_csv(visit.say, book))


def _book_csv(say: Wording, book: Book) -> str:
    sheets = book.sheets.values()
    rows = {pupil_id: [_mark(sheet.entries.get(pupil_id)) for sheet in sheets] for pupil_id in book.pupils}
    return _pupils_csv(say, book, [say(sheet.heading) for sheet in sheets], rows)


def _sheet_csv(say: Wording, book: Book, sheet: Sheet) -> str:
    """Return a row for each pupil with a mark, and a blank one for each who is missing."""
    headings = [say("marks.column.mark"), say("marks.column.total")]
    if sheet.set_key:
        headings += [say("marks.column.repeat"), say("marks.column.hints")]
        headings += [say("marks.question.title", n=number) for number in range(1, sheet.total + 1)]
    rows: dict[int, list[object]] = {pupil_id: [None, sheet.total] for pupil_id in book.missing_from(sheet)}
    for pupil_id, entry in sheet.entries.items():
        rows[pupil_id] = [_mark(entry), sheet.total]
        if sheet.set_key:
            rows[pupil_id].append(entry.repeat[1] if entry.repeat else None)
        if first := entry.first:
            rows[pupil_id] += [sum(first.hints_taken), *(int(mark == "+") for mark in first.marks)]
    padded = {pupil_id: row + [None] * (len(headings) - len(row)) for pupil_id, row in rows.items()}
    return _pupils_csv(say, book, headings, padded)


def _pupils_csv(say: Wording, book: Book, headings: Iterable[str], rows: dict[int, list[object]]) -> str:
    """Return the rows in the order of the register, each after its pupil's class, roll number and name."""
    first_headings = [say(f"marks.column.{name}") for name in ("group", "roll", "name")]
    lines = []
    for pupil_id, label in book.labels().items():
        if pupil_id in rows:
            pupil = book.pupils[pupil_id]
            who = [escape_formula(pupil.group or ""), pupil.roll or None, escape_formula(label)]
            lines.append(who + rows[pupil_id])
    return to_csv(map(escape_formula, [*first_headings, *headings]), lines)


def _mark(entry: Entry | None) -> object:
    return None if entry is None or entry.score is None else shown_mark(entry.score)
