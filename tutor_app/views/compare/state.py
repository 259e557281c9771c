"""What the page knows beyond its address."""

from dataclasses import dataclass, field

from teenpatti.hands.ranking import Category
from teenpatti_course.language.wording import Text
from tutor_app.exchange.state import State, this_reply
from tutor_app.views.compare.entries import Spot


@dataclass
class Step:
    """What Undo needs to take one change back."""

    query: str  # before it, without the house rules
    rules: dict[str, tuple[str | int | None, str | int | None]]  # each house rule that it changed: from, to
    chosen_variant: str | None


@dataclass
class CompareState(State):
    undo: list[Step] = field(default_factory=list)
    aim: Spot | None = None  # the empty slot that was tapped
    is_marking: bool = False  # the next card tapped becomes wild
    typed: str | None = None
    is_unread: bool = False  # the typed text was refused, or needs a choice
    shows_reading: bool = False  # the table is as the typed text left it
    categories: list[Category] = field(default_factory=list)  # compared, or asked of one hand
    asks: str = "wins"
    chosen_variant: str | None = None  # its query, while a typed question's own game is on the table
    remark: Text | None = this_reply(None)
    reveal: bool = this_reply(False)  # bring the board into view
    chose_variant: bool = this_reply(False)

    @property
    def has_question(self) -> bool:
        """Whether the last thing typed was about something other than the cards on the table."""
        return self.is_unread or len(self.categories) > 1

    def drop_question(self) -> None:
        self.typed = None
        self.is_unread = self.shows_reading = False
        self.categories = []
        self.asks = "wins"
