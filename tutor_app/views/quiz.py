"""Endless questions: on everything, on one topic, or on the learner's misses."""

from markupsafe import Markup

from teenpatti_course.questions import GROUPS, TOPICS
from teenpatti_course.study import Study
from tutor_app.rendering import render
from tutor_app.request import Event
from tutor_app.visit import Visit
from tutor_app.widgets.study import handle, resume
from tutor_app.widgets.task import show_task

_TABLE_TOPICS = [topic for group in ("hands", "betting") for topic in GROUPS[group]]


def _wanted(visit: Visit) -> str:
    return visit.address.choice("topic", ["table", "all", "misses", *TOPICS])


def act(visit: Visit, event: Event) -> None:
    if event.name == "topic":
        visit.address.update(event.values)
        visit.memory.pop("task", None)
        event = Event("arrive", event.seed)
    wanted = _wanted(visit)

    def advance(study: Study, seed: int) -> None:
        if wanted == "misses":
            study.next_miss(seed)
        else:
            study.next_in_quiz({"table": _TABLE_TOPICS, "all": TOPICS}.get(wanted, [wanted]), seed)

    handle(visit, event, advance)


def show(visit: Visit) -> Markup:
    if "task" not in visit.memory:
        return render("waiting", visit)
    study = resume(visit)
    body = Markup() if study.task.finished else show_task(visit, study)
    return render("quiz", visit, study=study, groups=GROUPS, wanted=_wanted(visit), body=body)
