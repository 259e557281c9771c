"""One question on the whole page, with its working and the class's commonest mistake. It names nobody."""

from markupsafe import Markup

from teenpatti_course.classroom.marks import analysis
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.marks.stored import chosen_sheet_id, stored_book


def show_question(visit: Visit) -> Markup | None:
    """Draw the question that the address names, or return None if it names none that the book has."""
    book = stored_book(visit)
    if not (book and visit.request.id and visit.address.get("question")):
        return None
    sheet_id = chosen_sheet_id(visit, book)
    sheet = book.sheets.get(sheet_id or 0)
    tallies = analysis.tallies(sheet) if sheet else []
    if not (sheet and sheet.homework and tallies and visit.address.get("question")):
        return None
    place = visit.address.number("question", 1, len(tallies), 1) - 1
    wrong = analysis.commonest_wrong_answer(sheet, place)
    return render(
        "teach/marks/projector",
        visit,
        sheet=sheet,
        sheet_id=sheet_id,
        numbers=list(range(1, len(tallies) + 1)),
        tally=tallies[place],
        wrong=wrong,
        question=wrong.question if wrong else sheet.homework.questions[place],
    )
