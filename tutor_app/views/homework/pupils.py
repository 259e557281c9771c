"""What a pupil does about themselves: sign in, hand on, correct their name and remove their work."""

from random import Random

from msgspec.structs import replace

from teenpatti_course.classroom.marked_work import MAX_NAME, Attempt, one_line
from teenpatti_course.language.names import tidy_name
from teenpatti_course.language.wording import Text
from tutor_app.controls import stored_rules
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.homework.desk import Desk
from tutor_app.views.homework.keyboard import sign_in, sign_out
from tutor_app.views.homework.rolls import checked_roll, give_roll
from tutor_app.views.homework.state import HomeworkState

_MAX_TYPED_NAME = 10 * MAX_NAME  # before spaces and invisible marks are tidied away


def land(visit: Visit, state: HomeworkState) -> None:
    """Sign the tab out, since whoever opens the link afresh may not be the pupil who last used it."""
    stored_rules.land(visit, state)
    sign_out(visit)
    state.start_afresh()


def give_name(visit: Visit, state: HomeworkState, name: str, roll: str = "") -> None:
    """Start the set for a new pupil. For a name that is already in the record, ask "Is that you?" first."""
    desk = Desk(visit, state)
    if not desk.asks_who:
        return
    name = _checked_name(state, name)
    known_name = desk.record.find(name)
    # A pupil who has worked here needn't type a roll number: they have one already, or are asked next.
    needs_roll = desk.homework and desk.homework.is_personal and (roll.strip() or not known_name)
    number = checked_roll(state, roll) if needs_roll else 0
    if not name:
        return
    if needs_roll and not number:
        state.refused_name = name
    elif known_name:
        state.claimed_name = known_name
        state.claimed_roll = number
        state.lists_names = False
    elif desk.homework is None:
        _refuse_name(state, name, "homework.who.unknown")
    else:
        copy = desk.homework.for_roll(number)
        record = desk.record.with_attempts(name, copy.key, [Attempt.blank(1, len(copy.questions))])
        if desk.store(replace(record, pupil=name, token=_new_token(visit, name))):
            _start_session(visit, state, desk)
        else:
            state.refused_name = name


def carry_on(visit: Visit, state: HomeworkState, name: str) -> None:
    """Sign in a pupil who is already in the record, and start this set if they haven't begun it.

    One who already has the keyboard keeps their token, so that their other tabs stay signed in.
    """
    desk = Desk(visit, state)
    record = desk.record
    if not desk.asks_who or not record.sets_of(name):
        return
    token = record.token if record.token and record.pupil == name else _new_token(visit, name)
    roll = state.claimed_roll if name == state.claimed_name else 0
    if not desk.store(replace(record, pupil=name, token=token)):
        return
    _start_session(visit, state, desk)
    homework = desk.homework
    if homework and not homework.is_personal and not desk.attempts:
        desk.start(roll=0)
    elif homework and roll not in (0, homework.roll):
        give_roll(visit, state, str(roll))


def _new_token(visit: Visit, name: str) -> str:
    return Random(f"{visit.seed}/{name}").randbytes(6).hex()


def _start_session(visit: Visit, state: HomeworkState, desk: Desk) -> None:
    sign_in(visit, desk.record)
    state.start_afresh(desk.record.token)


def deny_name(visit: Visit, state: HomeworkState) -> None:
    """Take no as the answer to "Is that you?", and ask for a different name."""
    name = state.claimed_name
    state.claimed_name = ""
    if name and Desk(visit, state).homework:
        _refuse_name(state, name, "homework.who.taken")
        state.typed_roll = str(state.claimed_roll or "")


def list_names(_visit: Visit, state: HomeworkState, shown: bool) -> None:
    state.lists_names = shown


def hand_on(visit: Visit, state: HomeworkState, name: str) -> None:
    """Sign a pupil out. The event names them, so that a late tap can't sign out the next pupil."""
    desk = Desk(visit, state)
    if desk.record.pupil == name:
        desk.store(desk.record.for_copy())
    if not desk.pupil:
        sign_out(visit)
        state.start_afresh()


def rename(visit: Visit, state: HomeworkState, name: str) -> None:
    desk = Desk(visit, state)
    if not desk.pupil:
        return
    name = _checked_name(state, name)
    if not name:
        return
    if desk.record.find(name) not in (None, desk.pupil):
        _refuse_name(state, name, "homework.who.taken")
    elif desk.store(desk.record.renamed(desk.pupil, name)):
        sign_in(visit, desk.record)
    else:
        state.refused_name = name


def _checked_name(state: HomeworkState, typed: str) -> str:
    """Return the name tidied, or "" after saying what is wrong with it."""
    state.problem = None
    state.refused_name = None
    name = tidy_name(typed)
    if len(typed) > _MAX_TYPED_NAME or len(name) > MAX_NAME:
        _refuse_name(state, one_line(typed), "homework.who.long_name")
        return ""
    if not name:
        _refuse_name(state, "", "homework.who.no_name")
    return name


def _refuse_name(state: HomeworkState, name: str, message_key: str) -> None:
    state.refused_name = name
    state.problem = Text(message_key, limit=MAX_NAME)


def ask_to_remove(_visit: Visit, state: HomeworkState, set_keys: list[str]) -> None:
    state.removing = set_keys


def keep_work(_visit: Visit, state: HomeworkState) -> None:
    state.removing = []


def remove(visit: Visit, state: HomeworkState) -> None:
    desk = Desk(visit, state)
    if not (desk.pupil and state.removing):
        return
    if desk.store(desk.record.without(desk.pupil, state.removing)):
        state.start_afresh(desk.record.token)
        state.confirmation = Text("homework.remove.done")
        if not desk.pupil:
            sign_out(visit)


PUPIL_HANDLERS: dict[str, Handler[HomeworkState]] = {
    "land": land,
    "name": give_name,
    "carry_on": carry_on,
    "roll": give_roll,
    "not_me": deny_name,
    "list_names": list_names,
    "hand_on": hand_on,
    "rename": rename,
    "ask_to_remove": ask_to_remove,
    "keep_work": keep_work,
    "remove": remove,
}
