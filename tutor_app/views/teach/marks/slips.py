"""Taking in a chat, and the account of its slips."""

from typing import Literal

from markupsafe import Markup

from teenpatti_course.classroom.homework import Homework
from teenpatti_course.classroom.marks import chat
from teenpatti_course.classroom.marks.book import Book
from teenpatti_course.classroom.marks.chat import Account, Found
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.marks.state import MarksState, Problem
from tutor_app.views.teach.marks.stored import changing_book

ChatFault = Literal["", "blank", "too_big", "too_many", "zip", "not_text"]  # as the browser finds them
_MAX_NAMED = 10  # of the slips that can't be placed


def read_chat(visit: Visit, state: MarksState, found: tuple[Found, ...] = (), fault: ChatFault = "") -> None:
    if fault or not found:
        message = Text(f"marks.chat.{fault or 'no_slips'}", limit=chat.MAX_MEGABYTES)
        state.book_problem = Problem("chat", message)
        state.account = None
        return
    with changing_book(visit, state, "chat", "chat") as book:
        account = chat.read_chat(book, found)
    _open_account(visit, state, None if state.book_problem else account)


def mark_other_set(visit: Visit, state: MarksState, set_key: str) -> None:
    """Add a set that the last chat had slips for, but that wasn't in the book."""
    earlier = state.account
    if not earlier or set_key not in dict(earlier.other_sets):
        return
    with changing_book(visit, state, "chat") as book:
        account = chat.read_chat(book, earlier.left_out, Homework.from_key(set_key))
    if not state.book_problem:
        _open_account(visit, state, account)


def _open_account(visit: Visit, state: MarksState, account: Account | None) -> None:
    state.account = account
    state.has_new_account = account is not None
    if account and account.sheet_id:
        visit.address.update({"sheet": account.sheet_id, "book": None})


def close_account(_visit: Visit, state: MarksState) -> None:
    state.account = None


def show_account(visit: Visit, account: Account, book: Book) -> Markup:
    other_sets = [(Homework.from_key(set_key), slips) for set_key, slips in account.other_sets]
    return render(
        "teach/marks/slips",
        visit,
        account=account,
        sheet=book.sheets.get(account.sheet_id or 0),
        other_sets=[(homework, slips) for homework, slips in other_sets if homework],
        unplaced=[quoted(name) for name in account.unplaced[:_MAX_NAMED]],
    )


HANDLERS: dict[str, Handler[MarksState]] = {
    "read_chat": read_chat,
    "mark_other_set": mark_other_set,
    "close_account": close_account,
}
