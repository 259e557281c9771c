"""Five questions at the foot of a page, on that page's topics."""

from markupsafe import Markup

from teenpatti_course.learning.study import Study, Task
from teenpatti_course.questions import GROUPS
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.study.handlers import StudyState, study_handlers, study_to_show
from tutor_app.study.task import show_task

LENGTH = 5


def short_quiz_handlers(group: str) -> dict[str, Handler[StudyState]]:
    def advance(visit: Visit, study: Study) -> None:
        task = study.task
        if task.asked >= LENGTH and not task.finished:
            study.task = Task(visit.seed, finished=True, asked=task.asked, scored=task.scored)
            return
        if task.finished:
            study.task = Task(visit.seed)
        opening = group == "hands" and study.task.asked < 3  # "which wins?" comes first
        study.next_in_quiz(["which_wins"] if opening else list(GROUPS[group]), visit.seed)

    return study_handlers(advance)


def show_short_quiz(visit: Visit, state: StudyState) -> Markup:
    if state.task is None:
        return Markup()
    study = study_to_show(visit, state)
    task = study.task
    body = Markup() if task.finished else show_task(visit, study, state)
    number = task.asked + 1 if task.given is None else task.asked
    return render("study/short_quiz", visit, task=task, number=number, length=LENGTH, body=body)
