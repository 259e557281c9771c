"""What one browser tab knows about the pool, beyond the stored counts."""

from dataclasses import dataclass, field
from typing import NamedTuple

from teenpatti_course.language.wording import Text
from tutor_app.exchange.state import State, this_reply


class Upload(NamedTuple):
    name: str
    content: str  # in base64


@dataclass
class Import:
    """A paste or a file, until it is added to the pool."""

    sheets: dict[str, str]  # the text of each, by name. A paste has one, with no name
    chosen: list[str]  # the names of those to read. It is empty while the teacher is asked which
    answers: dict[str, str] = field(default_factory=dict)
    old_key: str = ""  # set if the text is one of the pool's old sheets
    is_ready: bool = False  # the page has shown its total, with no question open

    @property
    def text(self) -> str:
        """The chosen sheets as one text. If there are several, each has its name as a title."""
        if len(self.chosen) == 1:
            return self.sheets[self.chosen[0]]
        return "\n".join(f"{name}\n{self.sheets[name]}" for name in self.chosen)


@dataclass
class PoolState(State):
    new_key: str = ""  # for the group that the grid's empty row will become
    # The text of the field last typed in, and of any field whose text is invalid, by "group key/field".
    typed: dict[str, str] = field(default_factory=dict)
    pasted: str = ""  # the text in the box for pasting
    importing: Import | None = None
    upload: Upload | None = this_reply(None)
    import_report: Text | None = this_reply(None)  # what has just been added
    problem: Text | None = this_reply(None)  # with a change to the pool
    sheet_problem: Text | None = this_reply(None)  # with a paste or a file
