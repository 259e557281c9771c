"""Endless questions: on everything, on one topic, or on the learner's misses."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from teenpatti_course.classroom.mode import CLASSROOM_GROUPS, CLASSROOM_TOPICS
from teenpatti_course.language.teaching import for_teaching
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.reviews import is_played
from teenpatti_course.learning.study import Study
from teenpatti_course.questions import GROUPS, TEACHING_TOPICS, TOPICS, Use, topics_used_in
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.study.handlers import StudyState, resume, study_handlers, study_to_show, studying
from tutor_app.study.task import show_task

_TABLE_TOPICS = [topic for group in ("hands", "betting") for topic in GROUPS[group]]


def _mixtures(visit: Visit) -> dict[str, Sequence[str]]:
    if visit.in_classroom:
        return {"all": CLASSROOM_TOPICS}
    is_all_translated = for_teaching(visit.say) is visit.say
    translated = [
        topic for topic in topics_used_in(Use.MIXED_QUIZ) if is_all_translated or topic not in TEACHING_TOPICS
    ]
    return {"table": _TABLE_TOPICS, "all": translated}


def _wanted(visit: Visit) -> str:
    topics = CLASSROOM_TOPICS if visit.in_classroom else TOPICS
    wanted = visit.address.choice("topic", [*_mixtures(visit), "misses", *topics])
    if is_played(wanted, visit.rules):
        return wanted
    visit.reply.notify(Text("quiz.no_side_shows"))
    return "table"


def _offered(visit: Visit, topics: Iterable[str]) -> list[str]:
    return [topic for topic in topics if is_played(topic, visit.rules)]


def _advance(visit: Visit, study: Study) -> None:
    wanted = _wanted(visit)
    if wanted == "misses":
        study.next_miss(visit.seed)
    else:
        study.next_in_quiz(_mixtures(visit).get(wanted, [wanted]), visit.seed)


def change_topic(visit: Visit, state: StudyState, topic: str) -> None:
    visit.address.update({"topic": topic})
    state.task = None
    with studying(visit, state) as study:
        _advance(visit, study)


def _is_outdated(visit: Visit, study: Study) -> bool:
    """Whether other rules, another language or another tab's misses call for a new question."""
    task = study.task
    wanted = _wanted(visit)
    if task.finished:
        return study.misses.questions_left > 0
    if not task.is_open:
        return False
    if task.review and study.task_rules != study.rules:
        return True
    return wanted == "all" and task.topic in TEACHING_TOPICS and task.topic not in _mixtures(visit)[wanted]


def show(visit: Visit, state: StudyState) -> Markup:
    if state.task is None:
        return render("layout/waiting", visit)
    if _is_outdated(visit, study := resume(visit, state)):
        _advance(visit, study)
        state.task = study.task
    study = study_to_show(visit, state)
    body = Markup() if study.task.finished else show_task(visit, study, state)
    groups = CLASSROOM_GROUPS if visit.in_classroom else GROUPS
    return render(
        "quiz/page",
        visit,
        task=study.task,
        misses=study.misses.questions_left,
        mastery=study.mastery,
        mixtures=[*_mixtures(visit), "misses"],
        groups={name: _offered(visit, group) for name, group in groups.items()},
        wanted=_wanted(visit),
        body=body,
        can_save=visit.request.can_save,
    )


PAGE = Page(StudyState, show, {**study_handlers(_advance), "topic": change_topic}, reads=("progress",))
