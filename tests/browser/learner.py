"""Does the task on screen as a learner with given beliefs would."""

import json

import teenpatti as tp
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.study import Study, Task
from tests.taps import moves_for, taps_for


def task_of(tab):
    return tab.page.evaluate("history.state.memory.task")


def stored(tab):
    return json.loads(tab.page.evaluate("localStorage.getItem('teen-patti.progress')"))


def controls_for(tab, mind):
    study = Study(tp.HouseRules(), Progress(), Task(**task_of(tab)))
    question = study.question
    if question is None:
        return [f"#move-{move}" for move in moves_for(study)] if study.step else []
    answer = question.puzzle.solve(question.situation, mind)
    return [tap.selector for tap in taps_for(question, answer)]


def do_task(tab, mind):
    for control in controls_for(tab, mind):
        tab.click(control)
