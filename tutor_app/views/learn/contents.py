"""The list of lessons with the learner's progress, and the glossary."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.learning.course import Lesson, in_part
from teenpatti_course.learning.mastery import CHECK, FINISH
from teenpatti_course.learning.skills import skills
from teenpatti_course.learning.study import Study
from teenpatti_course.rulebook.rulings import glossary, usual_questions
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.learn.records import LearnState
from tutor_app.views.learn.result import finishing

TABS = ("lessons", "words")


class LessonTile(NamedTuple):
    id: str
    done: int
    total: int
    mastered: int
    skills: int

    @property
    def is_complete(self) -> bool:
        return self.mastered == self.skills if self.skills else self.done == self.total


def show_contents(visit: Visit, state: LearnState, study: Study) -> Markup:
    if visit.address.choice("view", TABS) == "words":
        groups = {"faq.title": usual_questions(visit.rules), "glossary.title": glossary()}
        return render("learn/words", visit, tabs=TABS, groups=groups)
    mastery = study.mastery
    progress = study.progress
    way = mastery.shortest_way()
    return render(
        "learn/contents",
        visit,
        tabs=TABS,
        resume_at=mastery.carry_on().id if progress.has_begun else None,
        ready=mastery.is_ready,
        summary=mastery.summary,
        finishing=finishing(mastery) if way and way.id == FINISH else None,
        checked=CHECK in progress.finished,
        quick=[_tile(study, lesson) for lesson in in_part("quick")],
        further=[_tile(study, lesson) for lesson in in_part("further")],
        misses=study.misses.questions_left,
        mistakes=study.open_mistakes(),
        state=state,
        can_save=visit.request.can_save,
    )


def _tile(study: Study, lesson: Lesson) -> LessonTile:
    total = len(lesson.steps(study.rules))
    left = len(lesson.left_to_do(study.progress, study.rules))
    states = [study.mastery.state(skill) for skill in skills(study.rules) if skill.lesson == lesson.id]
    return LessonTile(lesson.id, total - left, total, states.count("shown"), len(states))
