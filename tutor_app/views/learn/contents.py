"""The list of lessons with the learner's progress, resetting that progress, and the glossary."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.learning.course import Lesson, lessons_in_part
from teenpatti_course.learning.mastery import CHECK, FINISH
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.skills import skills
from teenpatti_course.learning.study import Study
from teenpatti_course.rulebook.rulings import glossary, usual_questions
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import this_reply
from tutor_app.exchange.visit import Visit
from tutor_app.study.handlers import StudyState
from tutor_app.study.progress import stored_progress
from tutor_app.study.walks import show_walk_links
from tutor_app.views.learn.result import finish_label

TABS = ("lessons", "words")


@dataclass
class LearnState(StudyState):
    confirming_reset: bool = this_reply(False)
    was_erased: bool = this_reply(False)


class LessonTile(NamedTuple):
    id: str
    steps_done: int
    step_count: int
    skills_shown: int
    skill_count: int

    @property
    def is_complete(self) -> bool:
        """Whether all the lesson's skills are shown or, if it teaches none, all its steps are done."""
        if self.skill_count:
            return self.skills_shown == self.skill_count
        return self.steps_done == self.step_count


def show_contents(visit: Visit, state: LearnState, study: Study) -> Markup:
    if visit.address.choice("view", TABS) == "words":
        groups = {"faq.title": usual_questions(visit.rules), "glossary.title": glossary()}
        return render("learn/words", visit, tabs=TABS, groups=groups)
    mastery = study.mastery
    progress = study.progress
    next_lesson = mastery.shortest_way()
    return render(
        "learn/contents",
        visit,
        tabs=TABS,
        resume_at=mastery.next_lesson().id if progress.has_begun else None,
        is_ready=mastery.is_ready,
        summary=mastery.summary,
        finish_label=finish_label(mastery) if next_lesson and next_lesson.id == FINISH else None,
        has_taken_check=CHECK in progress.finished,
        quick_lessons=[_tile(study, lesson) for lesson in lessons_in_part("quick")],
        further_lessons=[_tile(study, lesson) for lesson in lessons_in_part("further")],
        walks=show_walk_links(visit),
        miss_count=study.misses.questions_left,
        mistakes=study.open_mistakes(),
        state=state,
        can_save=visit.request.can_save,
    )


def _tile(study: Study, lesson: Lesson) -> LessonTile:
    step_count = len(lesson.steps(study.rules))
    steps_left = len(lesson.left_to_do(study.progress, study.rules))
    states = [study.mastery.state(skill) for skill in skills(study.rules) if skill.lesson == lesson.id]
    return LessonTile(
        id=lesson.id,
        steps_done=step_count - steps_left,
        step_count=step_count,
        skills_shown=states.count("shown"),
        skill_count=len(states),
    )


def ask_to_reset(_visit: Visit, state: LearnState) -> None:
    state.confirming_reset = True


def keep_progress(_visit: Visit, state: LearnState) -> None:
    state.confirming_reset = False


def erase_progress(visit: Visit, state: LearnState) -> None:
    """Store blank progress under a new epoch, so that another tab can't bring the old entries back."""
    stored = stored_progress(visit)
    new_epoch = stored.epoch + 1 if stored else visit.seed  # an unreadable record's epoch is unknown
    blank = Progress(epoch=new_epoch)
    visit.saved.replace("progress", blank.to_text(), parsed=blank)
    state.confirming_reset = False
    state.was_erased = True


RESET_HANDLERS: dict[str, Handler[LearnState]] = {
    "reset": ask_to_reset,
    "keep": keep_progress,
    "erase": erase_progress,
}
