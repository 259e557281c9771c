"""The course: its contents, one task at a time, and the glossary."""

from markupsafe import Markup

from teenpatti_course.course import in_part, lessons, resume_point
from teenpatti_course.progress import MAX_SIZE
from teenpatti_course.study import Study
from tutor_app.rendering import render
from tutor_app.request import Event
from tutor_app.visit import Visit
from tutor_app.widgets.progress import manage
from tutor_app.widgets.study import handle, resume
from tutor_app.widgets.task import show_task

TABS = ("lessons", "words")


def _wanted(visit: Visit) -> str:
    """A lesson's id, "next" for wherever the learner left off, or nothing for the contents."""
    return visit.address.choice("lesson", ["next", *lessons()], "")


def act(visit: Visit, event: Event) -> None:
    wanted = _wanted(visit)
    if not wanted:
        manage(visit, event)
        return

    def advance(study: Study, seed: int) -> None:
        if study.task.lesson:
            study.next_in_lesson(seed)
        else:
            study.start(lessons().get(wanted) or resume_point(study.progress, study.rules), seed)
        visit.address.update({"lesson": study.task.lesson})

    handle(visit, event, advance)


def show(visit: Visit) -> Markup:
    study = resume(visit)
    if not _wanted(visit):
        return _contents(visit, study)
    if not study.task.lesson:
        return render("waiting", visit)
    lesson = lessons()[study.task.lesson]
    if study.task.finished:
        skipped = (each for each in lesson.run if each.left_to_do(study.progress, study.rules))
        following = next(skipped, None) or resume_point(study.progress, study.rules)
        return render("learn/finished", visit, study=study, lesson=lesson, following=following)
    at, steps = study.place_in_run()
    return render(
        "learn/lesson", visit, lesson=lesson, at=at + 1, total=len(steps), body=show_task(visit, study)
    )


def _contents(visit: Visit, study: Study) -> Markup:
    tab = visit.address.choice("view", TABS)
    return render(
        "learn/contents" if tab == "lessons" else "learn/words",
        visit,
        tabs=TABS,
        study=study,
        in_part=in_part,
        following=resume_point(study.progress, study.rules),
        import_limit=MAX_SIZE,
    )
