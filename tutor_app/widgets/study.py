"""What each tap does to the task in hand."""

from collections.abc import Callable

from teenpatti.legality import refusal
from teenpatti_course.answers import UnreadableAnswer, read_answer
from teenpatti_course.explain import explain_error
from teenpatti_course.narration import move_for
from teenpatti_course.progress import Progress
from teenpatti_course.study import Study, Task
from teenpatti_course.wording import Text
from tutor_app.links import one_card
from tutor_app.request import Event
from tutor_app.visit import Visit
from tutor_app.widgets.progress import store_progress, stored_progress

Advance = Callable[[Study, int], None]


def resume(visit: Visit) -> Study:
    return Study(
        visit.rules, stored_progress(visit) or Progress(), Task(**visit.memory.get("task", {"seed": 0}))
    )


def keep(visit: Visit, study: Study) -> None:
    visit.memory["task"] = vars(study.task)
    store_progress(visit, study.progress)


def handle(visit: Visit, event: Event, advance: Advance) -> None:
    """Each event names its task, so a second tap can't land on the next one."""
    study, values = resume(visit), event.values
    task = study.task
    if event.name == "arrive":
        if "task" in visit.memory:
            return
        advance(study, event.seed)
    elif values.get("task", values.get("moment", task.seed)) != task.seed:
        return
    elif event.name == "next":
        advance(study, event.seed)
    elif task.given is None:
        visit.flash.pop("nudge", None)
        if nudge := _work_on(study, event):
            visit.flash["nudge"] = nudge
    keep(visit, study)


def _work_on(study: Study, event: Event) -> Text | None:
    """Returns a word to the learner when their tap was no answer."""
    task, question, values = study.task, study.question, event.values
    if event.name == "move":
        return _move(study, values["move"])
    if question is None:
        return None
    given = values.get("given")
    if event.name == "hint":
        task.hints = min(task.hints + 1, len(question.hints))
    elif (event.name, question.puzzle.form) in (("pick", "order"), ("card", "build")):
        pick = values[event.name]
        if event.name == "card" and one_card(pick) in question.hands[0]:
            return Text("task.already_out")
        task.picks = (
            [other for other in task.picks if other != pick] if pick in task.picks else [*task.picks, pick]
        )
        given = " ".join(task.picks) if len(task.picks) == 3 else None
    if given is not None:
        try:
            study.record(given, read_answer(question, given))
        except UnreadableAnswer as why:
            return why.message
    return None


def _move(study: Study, name: str) -> Text | None:
    step = study.step
    assert step is not None
    if name == step.move:
        study.task.given = name
        study.tick_off()
        return None
    position = step.round(study.rules).position
    why_not = refusal(position, *move_for(name, position, 0))
    return explain_error(why_not) if why_not else Text("task.try_instead", move=Text(f"move.{step.move}"))
