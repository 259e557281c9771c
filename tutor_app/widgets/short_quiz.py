"""Five questions at the foot of a page, on that page's topics."""

from collections.abc import Callable

from markupsafe import Markup

from teenpatti_course.questions import GROUPS
from teenpatti_course.study import Study, Task
from tutor_app.rendering import render
from tutor_app.request import Event
from tutor_app.visit import Visit
from tutor_app.widgets.study import handle, resume
from tutor_app.widgets.task import show_task

LENGTH = 5


def events_of(group: str) -> Callable[[Visit, Event], None]:
    def advance(study: Study, seed: int) -> None:
        task = study.task
        if task.asked >= LENGTH and not task.finished:
            study.task = Task(seed, finished=True, asked=task.asked, scored=task.scored)
            return
        if task.finished:
            study.task = Task(seed)
        topics = list(GROUPS[group])
        opening = group == "hands" and study.task.asked < 3  # "which wins?" comes first
        study.next_in_quiz(["which_wins"] if opening else topics, seed)

    return lambda visit, event: handle(visit, event, advance)


def show_short_quiz(visit: Visit) -> Markup:
    if "task" not in visit.memory:
        return Markup()
    study = resume(visit)
    body = Markup() if study.task.finished else show_task(visit, study)
    return render("task/short_quiz", visit, task=study.task, length=LENGTH, body=body)
