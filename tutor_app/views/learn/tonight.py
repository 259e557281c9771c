"""Getting ready for the table in an invitation: who the guest is, what they need, and the pocket card."""

from markupsafe import Markup

from teenpatti.hands.variants import VARIANTS
from teenpatti_course.learning.briefing import Briefing, Point
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.rulebook.house_rules import describe_rule
from tutor_app.controls.invitation import invitation_title
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.reference.pictures import show_picture
from tutor_app.reference.variant_example import show_variant_example
from tutor_app.study.handlers import StudyState, study_to_show, studying
from tutor_app.study.progress import briefing_for
from tutor_app.study.task import show_task

LESSON = "tonight"  # in the address


def show_tonight(visit: Visit, state: StudyState) -> Markup:
    if state.task is None:
        return render("layout/waiting", visit)
    study = study_to_show(visit, state)
    briefing = _briefing(visit, study)
    if not (study.question or briefing.point_in(study.task)):
        # Another tab, or a change of rules, may have left more to do.
        study.task = briefing.next_task(study.task, study.task.seed)
        state.task = study.task
    if study.task.finished:
        return _show_ready(visit) if briefing.is_ready else _show_ways(visit, briefing)

    task = study.task
    point = briefing.point_in(task)
    return render(
        "learn/tonight",
        visit,
        number=task.number,
        total=max(task.number, task.asked + briefing.screens_left),
        body=_show_point(visit, task, point) if point else show_task(visit, study, state),
        can_save=visit.request.can_save,
    )


def _show_ways(visit: Visit, briefing: Briefing) -> Markup:
    return render(
        "learn/tonight_ways", visit, needs_course=briefing.needs_course, has_begun=briefing.progress.has_begun
    )


def _show_point(visit: Visit, task: Task, point: Point) -> Markup:
    if point.variant:
        picture = show_variant_example(visit, point.variant)
    else:
        picture = show_picture(visit, point.rules[0]) if len(point.rules) == 1 else Markup()
    return render(
        "learn/tonight_point",
        visit,
        task=task,
        variant=point.variant,
        has_wilds=bool(point.variant) and VARIANTS[point.variant].has_wilds,
        rules=[describe_rule(visit.rules, name) for name in point.rules],
        picture=picture,
    )


def _show_ready(visit: Visit) -> Markup:
    return render(
        "learn/tonight_ready",
        visit,
        title=invitation_title(visit),
        card=show_picture(visit, "pocket_card"),
        variants=visit.table_rules.tonight,
    )


def advance(visit: Visit, study: Study) -> None:
    _go_on(visit, study, _briefing(visit, study).after(study.task))


def know_game(visit: Visit, state: StudyState) -> None:
    with studying(visit, state) as study:
        if study.task.finished:
            _go_on(visit, study, _briefing(visit, study).taking_their_word())


def _go_on(visit: Visit, study: Study, briefing: Briefing) -> None:
    study.progress = briefing.progress
    study.task = briefing.next_task(study.task, visit.seed)


def _briefing(visit: Visit, study: Study) -> Briefing:
    return briefing_for(visit, visit.table_rules, study.progress)
