"""The course: its contents, one task at a time, and the glossary."""

from markupsafe import Markup

from teenpatti_course.learning.course import lessons
from teenpatti_course.learning.study import Study, Task
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.study.handlers import study_handlers, study_to_show
from tutor_app.study.task import show_task
from tutor_app.views.learn.contents import TABS, show_contents
from tutor_app.views.learn.finished import show_finished
from tutor_app.views.learn.records import RECORD_HANDLERS, LearnState
from tutor_app.views.learn.result import show_result


def _wanted(visit: Visit) -> str:
    """A lesson's id, "next" for wherever the learner left off, or nothing for the contents."""
    return visit.address.choice("lesson", ["next", *lessons()], "")


def _advance(visit: Visit, study: Study) -> None:
    if not (wanted := _wanted(visit)):
        return
    if study.task.lesson:
        study.next_in_lesson(visit.seed)
    elif wanted == "next":
        study.carry_on(visit.seed)
    else:
        lesson = lessons()[wanted]
        study.start(lesson, visit.seed, alone=_wants_result_next(visit) and lesson.part == "quick")
    _name_in_address(visit, study.task)


def _wants_result_next(visit: Visit) -> bool:
    return visit.address.choice("then", ("course", "result")) == "result"


def _name_in_address(visit: Visit, task: Task) -> None:
    if task.finished and lessons()[task.lesson].part != "further":
        visit.address.update({"lesson": None, "then": None, "view": "result"})
        return
    visit.address.update({"lesson": task.lesson})
    if task.alone != _wants_result_next(visit):
        visit.address.update({"then": "result" if task.alone else None})


def show(visit: Visit, state: LearnState) -> Markup:
    before = state.task
    study = study_to_show(visit, state)
    if before and study.task is not before:
        _name_in_address(visit, study.task)
    if not _wanted(visit):
        if visit.address.choice("view", [*TABS, "result"]) == "result":
            return show_result(visit, study)
        return show_contents(visit, state, study)
    if not study.task.lesson:
        return render("layout/waiting", visit)
    lesson = lessons()[study.task.lesson]
    if study.task.finished:
        return show_finished(visit, study) if lesson.part == "further" else show_result(visit, study)
    at, total = study.sitting_so_far()
    return render(
        "learn/lesson",
        visit,
        lesson=lesson,
        alone=study.task.alone,
        at=at,
        total=total,
        body=show_task(visit, study, state),
        can_save=visit.request.can_save,
    )


PAGE = Page[LearnState](
    LearnState, show, {**study_handlers(_advance), **RECORD_HANDLERS}, reads=("progress",)
)
