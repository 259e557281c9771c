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
_OPENING_DUELS = 3  # the quiz on hands opens with this many of "which wins?"


def short_quiz_handlers(group: str) -> dict[str, Handler[StudyState]]:
    """Return the handlers for a quiz on one group of topics."""

    def advance(visit: Visit, study: Study) -> None:
        task = study.task
        if task.asked >= LENGTH and not task.finished:
            study.task = Task(visit.seed, finished=True, asked=task.asked, scored=task.scored)
            return
        if task.finished:
            study.task = Task(visit.seed)
        is_opening = group == "hands" and study.task.asked < _OPENING_DUELS
        study.next_in_quiz(["which_wins"] if is_opening else GROUPS[group], visit.seed)

    return study_handlers(advance)


def show_short_quiz(visit: Visit, state: StudyState) -> Markup:
    if state.task is None:
        return Markup()
    study = study_to_show(visit, state)
    task = study.task
    body = Markup() if task.finished else show_task(visit, study, state)
    return render("study/short_quiz", visit, task=task, number=task.number, length=LENGTH, body=body)
