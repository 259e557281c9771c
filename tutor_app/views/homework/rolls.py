"""A pupil's roll number, which chooses their copy of a personal set."""

from teenpatti_course.classroom.homework import MAX_ROLL
from teenpatti_course.classroom.marked_work import one_line
from teenpatti_course.language.typed_numbers import read_digits
from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit
from tutor_app.views.homework.desk import Desk
from tutor_app.views.homework.state import HomeworkState

_MAX_TYPED_ROLL = 40  # characters that are handed back in the field


def give_roll(visit: Visit, state: HomeworkState, roll: str) -> None:
    """Start a signed-in pupil's copy of the set, or change to another copy if they have answered nothing."""
    desk = Desk(visit, state)
    if not (desk.pupil and desk.homework and desk.homework.is_personal):
        return
    if not desk.can_change_roll:
        state.confirmation = Text("homework.roll.too_late", roll=str(desk.homework.roll))
    elif (number := checked_roll(state, roll)) and desk.start(number):
        state.start_afresh(desk.record.token)


def checked_roll(state: HomeworkState, typed: str) -> int:
    """Return the roll number, or 0 after saying what is wrong with it. The text stays in its field."""
    state.typed_roll = one_line(typed)[:_MAX_TYPED_ROLL]
    number = read_digits(typed)
    if not typed.strip():
        state.roll_problem = Text("homework.roll.missing")
    elif number is None:
        state.roll_problem = Text("homework.roll.not_digits")
    elif not 1 <= number <= MAX_ROLL:
        state.roll_problem = Text("homework.roll.out_of_range", n=len(str(MAX_ROLL)))
    else:
        state.roll_problem = None
        return number
    return 0
