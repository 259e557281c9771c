"""The screens that follow a lesson or a check: the skills mastered so far, and where to go next."""

from markupsafe import Markup

from teenpatti_course.language.wording import Text
from teenpatti_course.learning.course import lessons_in_part
from teenpatti_course.learning.mastery import FINISH, Mastery
from teenpatti_course.learning.skills import skills
from teenpatti_course.learning.study import Study
from tutor_app.controls.invitation import is_invited
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit


def show_result(visit: Visit, study: Study) -> Markup:
    """Show which skills are mastered and which are not, with the shortest way to finish."""
    mastery = study.mastery
    task = study.task
    is_guest = is_invited(visit) or bool(visit.table_rules.tonight)
    states = {skill: mastery.state(skill) for skill in skills(study.rules)}
    unfinished = [
        lesson for lesson in lessons_in_part("further") if lesson.left_to_do(study.progress, study.rules)
    ]
    title, subtitle = _headings(study)
    return render(
        "learn/result",
        visit,
        mastery=mastery,
        is_guest=is_guest,
        title=title,
        subtitle=subtitle,
        states=states,
        is_only_check_left=_is_only_check_left(study),
        is_paused=task.finished and task.lesson == FINISH and not mastery.is_ready,
        next_lesson=mastery.shortest_way(),
        finish_label=finish_label(mastery),
        extra_lesson=unfinished[0] if unfinished else None,
        can_save=visit.request.can_save,
    )


def show_finished(visit: Visit, study: Study) -> Markup:
    """Show the end of a lesson that comes after the quick course."""
    next_lesson = study.mastery.next_lesson()
    has_work_left = next_lesson.part == "check" or next_lesson.left_to_do(study.progress, study.rules)
    return render(
        "learn/finished",
        visit,
        next_lesson=next_lesson if has_work_left else None,
        miss_count=study.misses.questions_left,
    )


def finish_label(mastery: Mastery) -> Text:
    """Return the label of the button that asks about whatever isn't mastered."""
    any_missed = any(mastery.state(skill) == "missed" for skill in mastery.unshown)
    return Text("mastery.relearn" if any_missed else "mastery.finish", n=mastery.questions_left(FINISH))


def _is_only_check_left(study: Study) -> bool:
    """Return whether the quick course is done, and the skills not yet shown are all untried."""
    mastery = study.mastery
    lessons_done = not any(
        lesson.left_to_do(study.progress, study.rules) for lesson in lessons_in_part("quick")
    )
    return lessons_done and {mastery.state(skill) for skill in mastery.unshown} == {"untried"}


def _headings(study: Study) -> tuple[Text, list[Text]]:
    """Return the result's title, and the sentences under it."""
    mastery = study.mastery
    if mastery.is_ready:
        return Text("learn.ready"), [Text("learn.ready_text")]
    if _is_only_check_left(study):
        return Text("mastery.last_step"), [Text("mastery.to_show")]
    return Text("mastery.not_yet"), mastery.summary
