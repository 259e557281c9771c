"""Taking in a chat: the account of its slips, those to enter by hand, and the questions about namesakes."""

from dataclasses import replace
from typing import Literal, NamedTuple

from markupsafe import Markup

from teenpatti_course.classroom.homework import Homework
from teenpatti_course.classroom.marks import chat, filing
from teenpatti_course.classroom.marks.book import Book, Pupil, Sheet
from teenpatti_course.classroom.marks.chat import Account, Found, Unmarked
from teenpatti_course.classroom.marks.names import name_words, pupils_named
from teenpatti_course.classroom.marks.typed import set_mark
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.marks.state import MarksState, Problem
from tutor_app.views.teach.marks.stored import changing_book

ChatFault = Literal["", "blank", "too_big", "too_many", "zip", "not_text"]  # as the browser finds them
_NEW_PUPIL = 0  # in place of a pupil's id


class HandEntry(NamedTuple):
    """A slip that the book can't mark, and whose its written score may be."""

    place: int  # among the account's unmarked slips
    slip: Unmarked
    sheet: Sheet | None  # None if the slip doesn't say enough to be entered
    owners: list[int]  # the pupils of its name who have no mark, or `_NEW_PUPIL` if nobody has the name
    is_entered: bool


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
        waiting = [slip for place, slip in enumerate(earlier.unmarked) if place not in state.entered_slips]
        _open_account(visit, state, replace(account, unmarked=account.unmarked + waiting))


def _open_account(visit: Visit, state: MarksState, account: Account | None) -> None:
    state.account = account
    state.has_new_account = account is not None
    state.entered_slips = []
    if account and account.sheet_id:
        visit.address.update({"sheet": account.sheet_id, "book": None})


def close_account(_visit: Visit, state: MarksState) -> None:
    state.account = None
    state.book_undo = None


def enter_slips(visit: Visit, state: MarksState, owners: dict[str, int]) -> None:
    """Enter the scores written on some unmarked slips. `owners` has a pupil for each slip's place."""
    entered = []
    with changing_book(visit, state, "entered") as book:
        for entry in _hand_entries(book, state):
            owner = owners.get(str(entry.place))
            if entry.sheet and not entry.is_entered and owner in (_NEW_PUPIL, *entry.owners):
                pupil_id = owner or _pupil_to_add(book, entry)
                set_mark(entry.sheet, pupil_id, entry.slip.score, is_stated=True)
                entered.append(entry.place)
    if not state.book_problem:
        state.entered_slips += entered


def _pupil_to_add(book: Book, entry: HandEntry) -> int:
    """Return a new pupil for a slip, or the one just added from their slip for another set."""
    named = pupils_named(book, entry.slip.name)
    is_just_added = entry.owners == [_NEW_PUPIL] and named
    return named[0] if is_just_added else book.add_pupil(Pupil(entry.slip.name))


def settle_slip(visit: Visit, state: MarksState, code: str, pupil: int) -> None:
    with changing_book(visit, state, "settled") as book:
        if pupil == _NEW_PUPIL or pupil in book.pupils:
            filing.settle(book, code, pupil or None)


def show_account(visit: Visit, state: MarksState, book: Book) -> Markup:
    account = state.account
    entries = _hand_entries(book, state)
    return render(
        "teach/marks/slips",
        visit,
        account=account,
        sheet=book.sheets.get(account.sheet_id or 0) if account else None,
        other_sets=_other_sets(account) if account else [],
        entries=entries,
        plain_owners=_plain_owners(entries),
        doubts=filing.doubts(book),
        book=book,
        labels=book.labels(),
    )


def _other_sets(account: Account) -> list[tuple[Homework, int]]:
    sets = [(Homework.from_key(set_key), slips) for set_key, slips in account.other_sets]
    return [(homework, slips) for homework, slips in sets if homework]


def _hand_entries(book: Book, state: MarksState) -> list[HandEntry]:
    sheets = {sheet.set_key: sheet for sheet in book.sheets.values() if sheet.set_key}
    entries = []
    for place, slip in enumerate(state.account.unmarked if state.account else []):
        sheet = sheets.get(slip.set_key)
        is_entered = place in state.entered_slips
        if sheet and slip.name and slip.score is not None and slip.score <= sheet.total:
            named = pupils_named(book, slip.name)
            owners = [each for each in named if each not in sheet.entries] if named else [_NEW_PUPIL]
            entries.append(HandEntry(place, slip, sheet, owners, is_entered))
        else:
            entries.append(HandEntry(place, slip, None, [], is_entered))
    return entries


def _plain_owners(entries: list[HandEntry]) -> dict[str, int]:
    """Return the owner of each slip that can only be one pupil's. Of a name's slips, the first is taken."""
    firsts: dict[object, HandEntry] = {}
    for entry in entries:
        firsts.setdefault((entry.slip.set_key, name_words(entry.slip.name)), entry)
    plain = [entry for entry in firsts.values() if len(entry.owners) == 1 and not entry.is_entered]
    return {str(entry.place): entry.owners[0] for entry in plain}


HANDLERS: dict[str, Handler[MarksState]] = {
    "read_chat": read_chat,
    "mark_other_set": mark_other_set,
    "close_account": close_account,
    "enter_slips": enter_slips,
    "settle_slip": settle_slip,
}
