"""The Mark book tab: the box for a chat, and below it the results, the typed marks or the class lists."""

import json

from markupsafe import Markup

from teenpatti_course.classroom.marks import chat, filing
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.marks import entering, register, slips, waiting
from tutor_app.views.teach.marks.exports import export_marks
from tutor_app.views.teach.marks.results import show_results
from tutor_app.views.teach.marks.state import MarksState
from tutor_app.views.teach.marks.stored import chosen_sheet_id, stored_book, undo_change, undoable

_PARTS = ("results", "typing", "pupils")

HANDLERS: dict[str, Handler[MarksState]] = {
    **slips.HANDLERS,
    **waiting.HANDLERS,
    **entering.HANDLERS,
    **register.HANDLERS,
    "export_marks": export_marks,
    "undo_marks": undo_change,
}


def show(visit: Visit, state: MarksState) -> Markup:
    book = stored_book(visit)
    if book is None or visit.request.id is None:
        return render("teach/marks/closed", visit, is_unreadable=book is None)
    if state.account and state.account.sheet_id not in (None, *book.sheets):
        state.account = None  # its sheet has been removed, here or in another tab
    sheet_id = chosen_sheet_id(visit, book)
    doubts = filing.doubts(book)
    part = visit.address.choice("book", _PARTS)
    if part == "pupils":
        body = register.show_register(visit, state, book)
    elif part == "typing":
        body = entering.show_fields(visit, state, book, sheet_id)
    else:
        body = show_results(visit, book, sheet_id, doubts) if sheet_id else Markup()
    return render(
        "teach/marks/page",
        visit,
        state=state,
        search=json.dumps(chat.search_settings(), ensure_ascii=False),
        account=slips.show_account(visit, state.account, book) if state.account else "",
        waiting=waiting.show_waiting(visit, book, doubts),
        undo=undoable(visit, state),
        parts=_PARTS,
        part=part,
        sheets={each: visit.say(sheet.heading) for each, sheet in reversed(book.sheets.items())},
        sheet_id=sheet_id,
        body=body,
        can_save=visit.request.can_save,
    )
