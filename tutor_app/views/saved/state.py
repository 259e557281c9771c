"""What one tab knows: the file being looked at, and how to undo the last one."""

from dataclasses import dataclass, field
from typing import Literal

from teenpatti_course.language.wording import Text
from tutor_app.exchange.state import State, this_reply

Result = Literal["added", "replaced", "kept"]


@dataclass
class Undo:
    results: dict[str, Result]  # by kind
    before: str  # the compressed texts of the records that changed
    after: dict[str, str]  # by kind, the fingerprint of each as it was left


@dataclass
class SavedState(State):
    file: str = ""  # the compressed texts of its records, until it is confirmed or cancelled
    taken: list[str] = field(default_factory=list)  # the rows for which the file's record is wanted
    undo: Undo | None = None
    deleting: str = ""  # the row that is being asked about
    upload: tuple[str, int] | None = this_reply(None)  # the text and size of a file not yet read
    copied: Literal["", "mine", "everyone"] = this_reply("")  # whose homework is in this reply's copy
    report: tuple[Text, ...] = this_reply(())
    problem: tuple[Text, ...] = this_reply(())
