"""The class lists, and putting right a pupil who is misnamed or in the book twice."""

from base64 import b64decode
from collections import Counter

from markupsafe import Markup

from teenpatti_course.classroom.marks import pupils
from teenpatti_course.classroom.marks.book import Book, BookRefusal
from teenpatti_course.classroom.marks.class_list import MAX_TEXT, read_class_list, write_class_list
from teenpatti_course.classroom.marks.names import checked_name
from teenpatti_course.classroom.pool import files
from teenpatti_course.classroom.pool.record import Refused
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import tidy_name
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.marks.state import ListDraft, MarksState, Problem
from tutor_app.views.teach.marks.stored import changing_book, stored_book

# The pool's other messages about a file speak of tallies.
_FILE_FAULTS = [f"pool.refused.{cause}" for cause in ("wrong_type", "not_a_workbook", "empty")]
_MAX_LINES_SHOWN = 5


def keep_list(_visit: Visit, state: MarksState, text: str | None = None, group: str | None = None) -> None:
    """Remember what is typed in the form, a field at a time."""
    draft = state.list_draft
    draft.text = draft.text if text is None else text
    draft.group = draft.group if group is None else group


def open_list(visit: Visit, state: MarksState, group: str | None = None) -> None:
    """Put a class list in the form, or empty the form for None."""
    book = stored_book(visit)
    if book and group is not None:
        listed = [book.pupils[each] for each in book.labels() if book.pupils[each].group == group]
        state.list_draft = ListDraft(group, group, write_class_list(listed))
    else:
        state.list_draft = ListDraft()


def open_list_file(_visit: Visit, state: MarksState, name: str, size: int, content: str) -> None:
    """Put a file's names and roll numbers in the form. If they can't be told apart, put all of its text."""
    try:
        text = _file_text(name, size, content)
        state.list_draft.text = text if len(text) <= MAX_TEXT else ""
        class_list = read_class_list(text)
        if not class_list.pupils:
            raise BookRefusal("no_pupils")
    except BookRefusal as refusal:
        state.book_problem = Problem("list", refusal.message)
    except Refused as refusal:
        is_apt = refusal.message.key in _FILE_FAULTS
        state.book_problem = Problem("list", refusal.message if is_apt else Text("marks.refused.not_a_list"))
    else:
        state.list_draft.text = write_class_list(class_list.pupils)
        state.lines_left_out = tuple(class_list.left_out)


def _file_text(name: str, size: int, content: str) -> str:
    if size > files.MAX_BYTES or len(content) > 2 * files.MAX_BYTES:
        raise BookRefusal("big_file", limit=files.MAX_MEGABYTES)
    try:
        text, *others = files.read_file(name, b64decode(content)).values()
    except ValueError as error:  # it isn't base64
        raise BookRefusal("not_a_list") from error
    if others:
        raise BookRefusal("several_sheets", n=len(others) + 1)
    return text


def save_list(visit: Visit, state: MarksState, text: str, group: str) -> None:
    """Store the form's list. Emptying a list removes it."""
    keep_list(visit, state, text, group)
    old_group = state.list_draft.old_group
    with changing_book(visit, state, "list_saved", "list") as book:
        name = checked_name(group) if tidy_name(group) else ""
        if name != old_group and name in book.groups():
            raise BookRefusal("list_taken" if name else "list_unnamed", name=quoted(name))
        class_list = read_class_list(text)
        if not class_list.pupils and (old_group is None or text.strip()):
            raise BookRefusal("no_pupils")
        pupils.set_class_list(book, old_group, name, class_list.pupils)
    if not state.book_problem:
        state.list_draft = ListDraft()
        state.lines_left_out = tuple(class_list.left_out)


def choose_pupil(_visit: Visit, state: MarksState, pupil: str) -> None:
    state.chosen_pupil = int(pupil) if pupil.isdecimal() else 0


def rename_pupil(visit: Visit, state: MarksState, pupil: int, name: str) -> None:
    with changing_book(visit, state, "renamed", "pupil") as book:
        if pupil in book.pupils:
            pupils.rename(book.pupils[pupil], checked_name(name))
    state.refused_fields = {"name": name} if state.book_problem else None


def join_pupils(visit: Visit, state: MarksState, pairs: list[tuple[int, int]]) -> None:
    """Make each pair of pupils one, under the second's name."""
    with changing_book(visit, state, "joined") as book:
        for pupil_id, into_id in pairs:
            if pupil_id != into_id and {pupil_id, into_id} <= book.pupils.keys():
                pupils.join(book, pupil_id, into_id)


def join_chosen(visit: Visit, state: MarksState, pupil: int, into: str) -> None:
    if into.isdecimal():
        join_pupils(visit, state, [(pupil, int(into))])


def remove_pupil(visit: Visit, state: MarksState, pupil: int) -> None:
    with changing_book(visit, state, "pupil_removed") as book:
        if pupil in book.pupils:
            pupils.remove(book, pupil)


def show_register(visit: Visit, state: MarksState, book: Book) -> Markup:
    sizes = Counter(pupil.group for pupil in book.pupils.values())
    return render(
        "teach/marks/register",
        visit,
        state=state,
        groups={group: sizes[group] for group in book.groups()},
        names={0: visit.say("marks.pupil.choose")} | book.labels(),
        pupil=book.pupils.get(state.chosen_pupil),
        left_out=[quoted(line) for line in state.lines_left_out[:_MAX_LINES_SHOWN]],
        suffixes=",".join(files.SUFFIXES),
        max_bytes=files.MAX_BYTES,
    )


HANDLERS: dict[str, Handler[MarksState]] = {
    "keep_list": keep_list,
    "open_list": open_list,
    "open_list_file": open_list_file,
    "save_list": save_list,
    "choose_pupil": choose_pupil,
    "rename_pupil": rename_pupil,
    "join_pupils": join_pupils,
    "join_chosen": join_chosen,
    "remove_pupil": remove_pupil,
}
