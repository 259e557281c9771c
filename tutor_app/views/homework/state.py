"""What the homework page remembers beyond the stored records."""

from dataclasses import dataclass, field

from teenpatti_course.classroom.attempts import Attempts
from teenpatti_course.language.wording import Text
from tutor_app.exchange.state import State, this_reply


@dataclass
class HomeworkState(State):
    token: str = ""  # the token of the pupil to whom this place in the tab's history was shown
    claimed_name: str = ""  # a pupil already in the record, awaiting "Is that you?"
    claimed_roll: int = 0  # the roll number that was typed with that name, if any
    lists_names: bool = False  # the known names are shown, in place of the field for typing one
    looking_at: int | None = None  # the place of an answered question that is on screen
    shows_first: bool = False  # the first attempt's slip is shown, in place of the latest
    task: int = 0  # `Desk.task_at` for the question last on screen
    picks: list[str] = field(default_factory=list)  # the hands or cards tapped for it so far
    removing: list[str] = field(default_factory=list)  # the keys of the sets awaiting "Remove?"
    stand_in: str = ""  # the text of the record that is used while the stored one can't be read
    record: Attempts | None = this_reply(None)  # read once for all of a request's events
    is_stand_in: bool = this_reply(False)  # `record` came from `stand_in`
    problem: Text | None = this_reply(None)  # says why the last tap didn't count
    confirmation: Text | None = this_reply(None)  # says what the last tap did
    refused_name: str | None = this_reply(None)  # stays in its field, to be corrected
    typed_roll: str | None = this_reply(None)  # stays in its field too
    roll_problem: Text | None = this_reply(None)  # says what is wrong with it

    def start_afresh(self, token: str = "") -> None:
        """Forget what was on screen, which may have been another pupil's."""
        self.token = token
        self.claimed_name = ""
        self.claimed_roll = 0
        self.lists_names = False
        self.looking_at = None
        self.shows_first = False
        self.task = 0
        self.picks = []
        self.removing = []
        self.problem = None
        self.refused_name = None
        self.typed_roll = None
        self.roll_problem = None
