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
from tutor_app.views.homework.keyboard import drop_pass, give_pass
from tutor_app.views.homework.state import HomeworkState


def land(visit: Visit, state: HomeworkState) -> None:
    """Whoever opens the link afresh may not be the pupil who last used this tab."""
    stored_rules.land(visit, state)
    drop_pass(visit)
    state.start_afresh()


def give_name(visit: Visit, state: HomeworkState, name: str) -> None:
    desk = Desk(visit, state)
    if not desk.asks_who or not (name := _checked_name(state, name)):
        return
    if known := desk.record.find(name):
        state.claimed_name = known
        state.lists_names = False
    elif desk.homework is None:
        _refuse(state, name, "homework.who.unknown")
    else:
        first = Attempt.blank(1, len(desk.homework.questions))
        record = desk.record.with_attempts(name, desk.homework.key, [first])
        if desk.keep(replace(record, pupil=name, token=_new_token(visit, name))):
            _let_in(visit, state, desk)
        else:
            state.refused_name = name


def carry_on(visit: Visit, state: HomeworkState, name: str) -> None:
    """A pupil who already has the keyboard keeps their token, so that their other tabs stay open."""
    desk = Desk(visit, state)
    record = desk.record
    if not desk.asks_who or not record.sets_of(name):
        return
    token = record.token if record.token and record.pupil == name else _new_token(visit, name)
    if desk.keep(replace(record, pupil=name, token=token)):
        _let_in(visit, state, desk)
        if desk.homework and not desk.attempts:
            desk.keep_attempts([Attempt.blank(1, len(desk.homework.questions))])


def _new_token(visit: Visit, name: str) -> str:
    return Random(f"{visit.seed}/{name}").randbytes(6).hex()


def _let_in(visit: Visit, state: HomeworkState, desk: Desk) -> None:
    give_pass(visit, desk.record)
    state.start_afresh(desk.record.token)


def deny_name(visit: Visit, state: HomeworkState) -> None:
    """The answer to "Is that you?" was no."""
    name = state.claimed_name
    state.claimed_name = ""
    if name and Desk(visit, state).homework:
        _refuse(state, name, "homework.who.taken")


def list_names(_visit: Visit, state: HomeworkState, shown: bool) -> None:
    state.lists_names = shown


def hand_on(visit: Visit, state: HomeworkState, name: str) -> None:
    """Names the pupil who is leaving, so that a late tap can't shut out the next one."""
    desk = Desk(visit, state)
    if desk.record.pupil == name:
        desk.keep(desk.record.for_copy())
    if not desk.pupil:
        drop_pass(visit)
        state.start_afresh()


def rename(visit: Visit, state: HomeworkState, name: str) -> None:
    desk = Desk(visit, state)
    if not desk.pupil or not (name := _checked_name(state, name)):
        return
    if desk.record.find(name) not in (None, desk.pupil):
        _refuse(state, name, "homework.who.taken")
    elif desk.keep(desk.record.renamed(desk.pupil, name)):
        give_pass(visit, desk.record)
    else:
        state.refused_name = name


def _checked_name(state: HomeworkState, typed: str) -> str:
    """Returns the name tidied, or "" after saying what is wrong with it."""
    state.nudge = None
    state.refused_name = None
    if len(typed) > 10 * MAX_NAME or len(name := tidy_name(typed)) > MAX_NAME:
        _refuse(state, one_line(typed), "homework.who.long_name")
    elif not name:
        _refuse(state, "", "homework.who.no_name")
    else:
        return name
    return ""


def _refuse(state: HomeworkState, name: str, cause: str) -> None:
    state.refused_name = name
    state.nudge = Text(cause, limit=MAX_NAME)


def ask_to_remove(_visit: Visit, state: HomeworkState, set_keys: list[str]) -> None:
    state.removing = set_keys


def keep_work(_visit: Visit, state: HomeworkState) -> None:
    state.removing = []


def remove(visit: Visit, state: HomeworkState) -> None:
    desk = Desk(visit, state)
    if desk.pupil and state.removing and desk.keep(desk.record.without(desk.pupil, state.removing)):
        state.start_afresh(desk.record.token)
        state.news = Text("homework.remove.done")
        if not desk.pupil:
            drop_pass(visit)


PUPIL_HANDLERS: dict[str, Handler[HomeworkState]] = {
    "land": land,
    "name": give_name,
    "carry_on": carry_on,
    "not_me": deny_name,
    "list_names": list_names,
    "hand_on": hand_on,
    "rename": rename,
    "ask_to_remove": ask_to_remove,
    "keep_work": keep_work,
    "remove": remove,
}
