"""A pupil's homework: who they are, the set's questions one at a time, and the result slip."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.parsing.cards import parse_cards
from teenpatti.rules import FAMILY
from teenpatti_course.classroom.homework import Homework
from teenpatti_course.classroom.marked_work import Attempt, has_same_mark_today
from teenpatti_course.classroom.slip_codes import code_for
from teenpatti_course.classroom.slips import rows_of, slip_for, slip_message
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.study import Task
from teenpatti_course.questions import GROUPS
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import show_send_buttons
from tutor_app.study.meanings import with_meanings
from tutor_app.study.question import show_question
from tutor_app.views.homework.desk import Desk
from tutor_app.views.homework.keyboard import RECORD, TAB_RECORD
from tutor_app.views.homework.link import explain_faults
from tutor_app.views.homework.pupils import PUPIL_HANDLERS
from tutor_app.views.homework.state import HomeworkState
from tutor_app.views.homework.work import WORK_HANDLERS


class StartedSet(NamedTuple):
    homework: Homework
    latest: Attempt


def show(visit: Visit, state: HomeworkState) -> Markup:
    """Return whichever screen the pupil has reached: signing in, their sets, a question or the slip."""
    desk = Desk(visit, state)
    homework = desk.homework
    if homework:
        visit.reply.description = [Text("homework.preview", summary=homework.summary)]
    else:
        explain_faults(visit.address)
    if desk.asks_who:
        return _ask_who(visit, state, desk)
    state.token = desk.record.token
    if sets_to_remove := _started_sets(desk, state.removing):
        return _render("remove", visit, state, desk, sets_to_remove=sets_to_remove)
    if homework is None:
        set_keys = desk.record.sets_of(desk.record.pupil)
        return _render(
            "list", visit, state, desk, started_sets=_started_sets(desk, set_keys), set_keys=set_keys
        )
    if not desk.attempts:
        rolls = desk.record.rolls_of(desk.record.pupil)
        return _render("roll", visit, state, desk, last_roll=rolls[-1] if rolls else 0)
    desk.store_fitted_attempts()
    first = desk.attempts[0]
    attempt = first if state.shows_first and first.is_finished else desk.attempts[-1]
    if state.looking_at is not None and 0 <= state.looking_at < len(attempt.answers):
        return _show_answered(visit, state, desk, homework, attempt, state.looking_at)
    state.looking_at = None
    if attempt.is_finished:
        return _show_slip(visit, state, desk, homework, attempt)
    return _show_question(visit, state, desk, homework, attempt, len(attempt.answers))


def _render(template: str, visit: Visit, state: HomeworkState, desk: Desk, **values: object) -> Markup:
    """Render one of the page's templates, with the values that they all use."""
    return render(
        f"homework/{template}",
        visit,
        homework=desk.homework,
        pupil=desk.pupil,
        token=state.token,
        problem=state.problem,
        confirmation=state.confirmation,
        refused_name=state.refused_name,
        typed_roll=state.typed_roll,
        roll_problem=state.roll_problem,
        can_change_roll=desk.can_change_roll,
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


def _started_sets(desk: Desk, set_keys: list[str]) -> list[StartedSet]:
    """Return the sets among `set_keys` that the pupil has started, the newest first."""
    pupil = desk.record.pupil
    started = []
    for key in reversed(desk.record.sets_of(pupil)):
        homework = Homework.from_key(key) if key in set_keys else None
        if homework:
            started.append(StartedSet(homework, latest=desk.record.attempts_at(pupil, key)[-1]))
    return started


def _show_answered(
    visit: Visit, state: HomeworkState, desk: Desk, homework: Homework, attempt: Attempt, index: int
) -> Markup:
    """Show an answered question. If it or its marking has changed since, show only the stored answer."""
    questions = homework.questions
    if index < len(questions) and has_same_mark_today(questions[index], attempt.answers[index]):
        return _show_question(visit, state, desk, homework, attempt, index)
    row = rows_of(visit.say, attempt)[index]
    return _render(
        "changed", visit, state, desk, number=index + 1, row=row, task=desk.task_at(attempt, index)
    )


def _show_question(
    visit: Visit, state: HomeworkState, desk: Desk, homework: Homework, attempt: Attempt, index: int
) -> Markup:
    question = homework.questions[index]
    task = Task(desk.task_at(attempt, index), hints=attempt.hints[index])
    if state.task != task.seed:
        state.task = task.seed
        state.picks = []
    task.picks = state.picks
    if index < len(attempt.answers):
        task.given = attempt.answers[index].given
        if question.puzzle.form == "build":
            task.picks = [str(card) for card in parse_cards(task.given)]
        else:
            task.picks = task.given.split()
    body = show_question(visit, task, question, introduction=[], problem=state.problem, examples=Markup())
    is_about_hands = question.topic not in GROUPS["draws"]
    return _render(
        "question",
        visit,
        state,
        desk,
        number=index + 1,
        total=attempt.total,
        body=with_meanings(visit.say, body),
        reminder=[Text("sheet.kinds"), describe_rule(FAMILY, "a23")] if is_about_hands else [],
        offers_first=attempt.number > 1 and not attempt.is_finished,
    )


def _show_slip(
    visit: Visit, state: HomeworkState, desk: Desk, homework: Homework, attempt: Attempt
) -> Markup:
    slip = slip_for(visit.say, homework, desk.record.pupil, attempt, desk.attempts[0])
    code = code_for(homework, desk.record.pupil, desk.record.token, attempt, desk.attempts[0])
    poster = render("homework/poster", visit, slip=slip)
    return _render(
        "slip",
        visit,
        state,
        desk,
        slip=slip,
        attempt=attempt,
        is_latest=attempt.number == desk.attempts[-1].number,
        send=show_send_buttons(
            visit, f"homework-set-{homework.number}", slip_message(visit.say, slip, code), poster
        ),
    )


PAGE = Page(HomeworkState, show, PUPIL_HANDLERS | WORK_HANDLERS, reads=(RECORD, TAB_RECORD))
