"""What one browser tab knows about the mark book, beyond the stored marks."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from teenpatti_course.classroom.marks.chat import Account
from teenpatti_course.language.wording import Text
from tutor_app.exchange.state import State, this_reply

Place = Literal["book", "chat", "new_mark", "paper", "list", "pupil"]  # on the page, for a message


class Problem(NamedTuple):
    place: Place
    message: Text


class Undo(NamedTuple):
    action: str  # has a message under `marks.done`
    before: str  # the book's text
    after: int  # the checksum of the book as the change left it


@dataclass
class ListDraft:
    """A class list that is being written or changed."""

    old_group: str | None = None  # None for a new list
    group: str = ""
    text: str = ""


@dataclass
class MarksState(State):
    account: Account | None = None  # of the last chat
    book_undo: Undo | None = None
    # The text of the mark last typed, and of any that is invalid, by "sheet/pupil".
    typed_marks: dict[str, str] = field(default_factory=dict)
    list_draft: ListDraft = field(default_factory=ListDraft)
    chosen_pupil: int = 0
    has_new_account: bool = this_reply(False)
    book_problem: Problem | None = this_reply(None)
    refused_fields: dict[str, str] | None = this_reply(None)  # what the refused form held
    lines_left_out: tuple[str, ...] = this_reply(())  # of a class list
