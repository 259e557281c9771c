"""A pupil's homework: who they are, the set's questions one at a time, and the result slip."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.parsing.cards import parse_cards
from teenpatti.rules import FAMILY
from teenpatti_course.classroom.homework import Homework
from teenpatti_course.classroom.marked_work import Attempt, still_fits
from teenpatti_course.classroom.slips import rows_of, slip_for, slip_message
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.study import Task
from teenpatti_course.questions import GROUPS
from teenpatti_course.rulebook.house_rules import rule_says
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import send_buttons
from tutor_app.study.meanings import with_meanings
from tutor_app.study.question import show_question
from tutor_app.views.homework.desk import Desk
from tutor_app.views.homework.keyboard import RECORD, TAB_RECORD
from tutor_app.views.homework.link import explain_faults
from tutor_app.views.homework.pupils import PUPIL_HANDLERS
from tutor_app.views.homework.state import HomeworkState
from tutor_app.views.homework.work import WORK_HANDLERS


class SetBegun(NamedTuple):
    homework: Homework
    latest: Attempt


def show(visit: Visit, state: HomeworkState) -> Markup:
    desk = Desk(visit, state)
    homework = desk.homework
    if homework:
        visit.reply.description = [Text("homework.preview", summary=homework.summary)]
    else:
        explain_faults(visit.address)
    if desk.asks_who:
        return _ask_who(visit, state, desk)
    state.token = desk.record.token
    if doomed := _sets_begun(desk, state.removing):
        return _render("remove", visit, state, desk, doomed=doomed)
    if homework is None:
        set_keys = desk.record.sets_of(desk.record.pupil)
        return _render("list", visit, state, desk, begun=_sets_begun(desk, set_keys), set_keys=set_keys)
    desk.store_fitted_attempts()
    first = desk.attempts[0]
    attempt = first if state.shows_first and first.is_finished else desk.attempts[-1]
    if state.looking_at is not None and 0 <= state.looking_at < len(attempt.answers):
        return _look_back(visit, state, desk, homework, attempt, state.looking_at)
    state.looking_at = None
    if attempt.is_finished:
        return _show_slip(visit, state, desk, homework, attempt)
    return _show_question(visit, state, desk, homework, attempt, len(attempt.answers))


def _render(template: str, visit: Visit, state: HomeworkState, desk: Desk, **values: object) -> Markup:
    return render(
        f"homework/{template}",
        visit,
        homework=desk.homework,
        pupil=desk.pupil,
        token=state.token,
        nudge=state.nudge,
        news=state.news,
        refused_name=state.refused_name,
        can_save=visit.request.can_save,
        **values,
    )


def _ask_who(visit: Visit, state: HomeworkState, desk: Desk) -> Markup:
    names = [pupil.name for pupil in desk.record.pupils()]
    return _render(
        "who",
        visit,
        state,
        desk,
        names=names,
        claimed_name=state.claimed_name if state.claimed_name in names else "",
        # A name that was handed back stays in its field, even if another tab has signed in meanwhile.
        last_pupil=desk.record.pupil if state.refused_name is None else "",
        lists_names=state.lists_names,
    )


def _sets_begun(desk: Desk, set_keys: list[str]) -> list[SetBegun]:
    """Returns those of these sets that the pupil has begun, the newest first."""
    pupil = desk.record.pupil
    own = (Homework.from_key(key) for key in reversed(desk.record.sets_of(pupil)) if key in set_keys)
    return [SetBegun(each, desk.record.attempts_at(pupil, each.key)[-1]) for each in own if each]


def _look_back(
    visit: Visit, state: HomeworkState, desk: Desk, homework: Homework, attempt: Attempt, place: int
) -> Markup:
    """If the question or its marking has changed since, only the stored answer and mark are shown."""
    if place < len(homework.questions) and still_fits(homework.questions[place], attempt.answers[place]):
        return _show_question(visit, state, desk, homework, attempt, place)
    row = rows_of(visit.say, attempt)[place]
    return _render("changed", visit, state, desk, at=place + 1, row=row, task=desk.task_at(attempt, place))


def _show_question(
    visit: Visit, state: HomeworkState, desk: Desk, homework: Homework, attempt: Attempt, place: int
) -> Markup:
    question = homework.questions[place]
    task = Task(desk.task_at(attempt, place), hints=attempt.hints[place])
    if state.task != task.seed:
        state.task = task.seed
        state.picks = []
    task.picks = state.picks
    if place < len(attempt.answers):
        task.given = attempt.answers[place].given
        is_hand = question.puzzle.form == "build"
        task.picks = [*map(str, parse_cards(task.given))] if is_hand else task.given.split()
    return _render(
        "question",
        visit,
        state,
        desk,
        at=place + 1,
        total=attempt.total,
        body=with_meanings(visit.say, show_question(visit, task, question, [], state.nudge, Markup())),
        reminder=[] if question.topic in GROUPS["draws"] else [Text("sheet.kinds"), rule_says(FAMILY, "a23")],
        offers_first=attempt.number > 1 and not attempt.is_finished,
    )


def _show_slip(
    visit: Visit, state: HomeworkState, desk: Desk, homework: Homework, attempt: Attempt
) -> Markup:
    slip = slip_for(visit.say, homework, desk.record.pupil, attempt, desk.attempts[0])
    poster = render("homework/poster", visit, slip=slip)
    return _render(
        "slip",
        visit,
        state,
        desk,
        slip=slip,
        attempt=attempt,
        is_latest=attempt.number == desk.attempts[-1].number,
        send=send_buttons(visit, f"homework-set-{homework.number}", slip_message(visit.say, slip), poster),
    )


PAGE = Page(HomeworkState, show, PUPIL_HANDLERS | WORK_HANDLERS, reads=(RECORD, TAB_RECORD))
