"""A task on screen: a question, a move in a scripted round, or something to read."""

from contextlib import nullcontext

from markupsafe import Markup

from teenpatti.hands.evaluation import evaluate
from teenpatti_course.language.narration import table_names, tell_comparisons
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.course import Step
from teenpatti_course.learning.study import Study
from teenpatti_course.questions import TEACHING_TOPICS
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import set_in_motion
from tutor_app.felt.scene import Scene, show_moves
from tutor_app.layout.in_english import in_english
from tutor_app.reference.pictures import show_picture
from tutor_app.study.activity import show_activity
from tutor_app.study.handlers import StudyState
from tutor_app.study.meanings import with_meanings
from tutor_app.study.outcome import outcome_box
from tutor_app.study.question import show_question


def show_task(visit: Visit, study: Study, state: StudyState) -> Markup:
    is_outdated = study.task_rules != study.rules
    rules_note = render("study/earlier_rules", visit) if is_outdated else Markup()
    is_teaching = study.question and study.question.topic in TEACHING_TOPICS
    with visit.teaching() if is_teaching else nullcontext():
        note = Markup() if visit.in_classroom else in_english(visit, "question")  # there the page says so
        return rules_note + note + with_meanings(visit.say, _task(visit, study, state), study.withheld_words)


def _task(visit: Visit, study: Study, state: StudyState) -> Markup:
    step = study.step
    task = study.task
    introduction = study.introduction
    if question := study.question:
        return show_question(visit, task, question, introduction, state.nudge, _examples(visit, step))
    assert step is not None
    if step.activity:
        return show_activity(visit, study, step, state.nudge, state.playback)
    if step.move:
        return _move(visit, study, step, introduction, state)
    picture = show_picture(visit, step.picture)
    return render("study/reading", visit, task=task, introduction=introduction, picture=picture)


def _examples(visit: Visit, step: Step | None) -> Markup:
    if not (step and step.examples):
        return Markup()
    return render("study/examples", visit, examples=[evaluate(hand) for hand in step.examples])


def _move(visit: Visit, study: Study, step: Step, introduction: list[Text], state: StudyState) -> Markup:
    played = study.task.given is not None
    before = step.round(study.task_rules)
    now = step.round(study.task_rules, played)
    view = now.view(0)
    names = table_names(len(step.hands))
    scene = Scene(visit, names, dealer=len(names) - 1)
    set_in_motion(state.playback, scene, now, 0, str(study.task.seed))
    return render(
        "study/move",
        visit,
        task=study.task,
        introduction=introduction,
        outcome=outcome_box(visit, "right" if played else "", state.nudge),
        scene=scene.whole(view),
        moves=Markup() if played else show_moves(visit, view, study.task.seed, step.move),
        told=tell_comparisons(now, now.history[len(before.history) :], names, 0),
    )
