"""A task on screen: a question, a move in a scripted round, or something to read."""

from contextlib import nullcontext

from markupsafe import Markup

from teenpatti.hands.evaluation import evaluate
from teenpatti_course.language.narration import describe_history, table_names
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.course import Step
from teenpatti_course.learning.study import Study
from teenpatti_course.questions import TEACHING_TOPICS
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.motion import animate_round
from tutor_app.felt.scene import Scene, show_moves
from tutor_app.layout.in_english import in_english
from tutor_app.reference.pictures import show_picture
from tutor_app.study.activity import show_activity
from tutor_app.study.handlers import StudyState
from tutor_app.study.meanings import with_meanings
from tutor_app.study.outcome import OutcomeBox
from tutor_app.study.question import show_question

_LEARNER_SEAT = 0


def show_task(visit: Visit, study: Study, state: StudyState) -> Markup:
    """Return the current task, after any notes that it was set under earlier rules or is in English."""
    rules_have_changed = study.task_rules != study.rules
    rules_note = render("study/earlier_rules", visit) if rules_have_changed else Markup()
    needs_teaching_messages = study.question and study.question.topic in TEACHING_TOPICS
    with visit.teaching() if needs_teaching_messages else nullcontext():
        # In classroom mode the whole page carries this note.
        language_note = Markup() if visit.in_classroom else in_english(visit, "question")
        body = with_meanings(visit.say, _show_body(visit, study, state), study.withheld_words)
    return rules_note + language_note + body


def _show_body(visit: Visit, study: Study, state: StudyState) -> Markup:
    step = study.step
    task = study.task
    introduction = study.introduction
    if question := study.question:
        return show_question(visit, task, question, introduction, state.problem, _show_examples(visit, step))
    assert step is not None
    if step.activity:
        return show_activity(visit, study, step, state.problem, state.playback)
    if step.move:
        return _show_move(visit, study, step, introduction, state)
    picture = show_picture(visit, step.picture)
    return render("study/reading", visit, task=task, introduction=introduction, picture=picture)


def _show_examples(visit: Visit, step: Step | None) -> Markup:
    if not (step and step.examples):
        return Markup()
    return render("study/examples", visit, examples=[evaluate(hand) for hand in step.examples])


def _show_move(visit: Visit, study: Study, step: Step, introduction: list[Text], state: StudyState) -> Markup:
    """Return a step of a scripted round, before or after the learner makes its move."""
    is_played = study.task.given is not None
    before = step.round(study.task_rules)
    now = step.round(study.task_rules, is_played)
    view = now.view(_LEARNER_SEAT)
    names = table_names(len(step.hands))
    scene = Scene(visit, names, dealer=len(names) - 1)
    animate_round(state.playback, scene, now, _LEARNER_SEAT, str(study.task.seed))
    return render(
        "study/move",
        visit,
        task=study.task,
        introduction=introduction,
        outcome=OutcomeBox("right" if is_played else "", state.problem),
        scene=scene.whole(view),
        moves=Markup() if is_played else show_moves(visit, view, study.task.seed, step.move),
        comparisons=describe_history(now, now.history[len(before.history) :], names, _LEARNER_SEAT),
    )
