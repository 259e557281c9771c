"""What one tab knows about the pool, beyond the stored counts."""

from dataclasses import dataclass, field

from teenpatti_course.language.wording import Text
from tutor_app.exchange.state import State, this_reply


@dataclass
class Import:
    """A paste or a file, until it is added to the pool."""

    sheets: dict[str, str]  # by name. A paste has one, with no name
    chosen: list[str]  # none while the teacher is asked which
    answers: dict[str, str] = field(default_factory=dict)
    old_key: str = ""  # of tallies that were stored as text
    is_ready: bool = False  # the page has shown its total, with no question open

    @property
    def text(self) -> str:
        if len(self.chosen) == 1:
            return self.sheets[self.chosen[0]]
        return "\n".join(f"{name}\n{self.sheets[name]}" for name in self.chosen)


@dataclass
class PoolState(State):
    new_key: str = ""  # for the group that the empty row will become
    typed: dict[str, str] = field(default_factory=dict)  # by field: the latest text, and any that is no count
    pasted: str = ""
    importing: Import | None = None
    upload: tuple[str, str] | None = this_reply(None)  # a file's name, and its bytes in base64
    report: Text | None = this_reply(None)
    problem: Text | None = this_reply(None)  # with a change to the grid
    sheet_problem: Text | None = this_reply(None)
