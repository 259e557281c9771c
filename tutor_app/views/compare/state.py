"""What the page knows beyond its address."""

from dataclasses import dataclass, field

from teenpatti.hands.entries import Spot
from teenpatti.hands.ranking import Category
from teenpatti_course.language.wording import Text
from tutor_app.exchange.state import State, this_reply

RuleValue = str | int | None


@dataclass
class UndoStep:
    """What Undo needs to take one change back."""

    query: str  # from before the change, without the house rules
    rules: dict[str, tuple[RuleValue, RuleValue]]  # the old and new value of each house rule that changed
    chosen_variant: str | None


@dataclass
class CompareState(State):
    undo: list[UndoStep] = field(default_factory=list)
    aim: Spot | None = None  # the empty slot that was tapped
    is_marking: bool = False  # the next card tapped becomes wild
    typed: str | None = None
    is_unread: bool = False  # the typed text was refused, or needs a choice
    shows_reading: bool = False  # the board is as the typed text left it
    categories: list[Category] = field(default_factory=list)  # compared, or asked of one hand
    asks: str = "wins"  # as in `Question.asks`
    chosen_variant: str | None = None  # the query of the variant to restore after a question's own game
    remark: Text | None = this_reply(None)
    scrolls_to_board: bool = this_reply(False)
    chose_variant: bool = this_reply(False)

    @property
    def hides_verdict(self) -> bool:
        """Whether the last thing typed was about something other than the cards on the board."""
        return self.is_unread or len(self.categories) > 1

    def drop_question(self) -> None:
        self.typed = None
        self.is_unread = False
        self.shows_reading = False
        self.categories = []
        self.asks = "wins"
