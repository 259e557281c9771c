"""The course: its contents, one task at a time, and the glossary."""

from markupsafe import Markup

from teenpatti_course.learning.course import Lesson, lessons
from teenpatti_course.learning.study import Study, Task
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.study.handlers import study_handlers, study_to_show
from tutor_app.study.task import show_task
from tutor_app.views.learn import tonight
from tutor_app.views.learn.contents import RESET_HANDLERS, TABS, LearnState, show_contents
from tutor_app.views.learn.result import show_finished, show_result


def show(visit: Visit, state: LearnState) -> Markup:
    if _requested_lesson(visit) == tonight.LESSON:
        return tonight.show_tonight(visit, state)
    task_before = state.task
    study = study_to_show(visit, state)
    if task_before and study.task is not task_before:
        _update_address(visit, study.task)
    if not _requested_lesson(visit):
        if visit.address.choice("view", [*TABS, "result"]) == "result":
            return show_result(visit, study)
        return show_contents(visit, state, study)
    if not study.task.lesson:
        return render("layout/waiting", visit)
    lesson = lessons()[study.task.lesson]
    if not study.task.finished:
        return _show_lesson(visit, state, study, lesson)
    return show_finished(visit, study) if lesson.part == "further" else show_result(visit, study)


def _show_lesson(visit: Visit, state: LearnState, study: Study, lesson: Lesson) -> Markup:
    number, total = study.task_number_and_total()
    return render(
        "learn/lesson",
        visit,
        lesson=lesson,
        alone=study.task.alone,
        number=number,
        total=total,
        body=show_task(visit, study, state),
        can_save=visit.request.can_save,
    )


def _advance(visit: Visit, study: Study) -> None:
    """Set the next task of the lesson under way, or else open the lesson that the address names."""
    requested = _requested_lesson(visit)
    if not requested:
        return
    if requested == tonight.LESSON:
        tonight.advance(visit, study)
        return
    if study.task.lesson:
        study.next_in_lesson(visit.seed)
    elif requested == "next":
        study.carry_on(visit.seed)
    else:
        lesson = lessons()[requested]
        study.start(lesson, visit.seed, alone=_wants_result_next(visit) and lesson.part == "quick")
    _update_address(visit, study.task)


def _requested_lesson(visit: Visit) -> str:
    """Return a lesson's id, "next" for wherever the learner left off, "tonight", or "" for the contents."""
    return visit.address.choice("lesson", ["next", tonight.LESSON, *lessons()], "")


def _wants_result_next(visit: Visit) -> bool:
    return visit.address.choice("then", ("course", "result")) == "result"


def _update_address(visit: Visit, task: Task) -> None:
    """Make the address name the task's lesson, or the result once the course or a check has ended."""
    if task.finished and lessons()[task.lesson].part != "further":
        visit.address.update({"lesson": None, "then": None, "view": "result"})
        return
    visit.address.update({"lesson": task.lesson})
    if task.alone != _wants_result_next(visit):
        visit.address.update({"then": "result" if task.alone else None})


PAGE = Page[LearnState](
    LearnState,
    show,
    {**study_handlers(_advance), **RESET_HANDLERS, "know_game": tonight.know_game},
    reads=("progress",),
)
