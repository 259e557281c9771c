"""Simulated learners, who answer every question by one set of beliefs."""

from dataclasses import replace
from itertools import count

from teenpatti_course.learning.course import lessons, lessons_in_part
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.study import Study, Task


def answer_as(mind, study):
    """Answer, and return the mistake that the learner is told of, if any."""
    question = study.question
    answer = question.puzzle.solve(question.situation, mind)
    assert question.puzzle.form != "choice" or answer in question.options
    study.record("given", answer)
    return question.mark(answer).mistake


def take_course(mind, rules, seed):
    """Take every lesson once, and yield what the learner is told after each question."""
    study, seeds = Study(rules, Progress(), Task(0)), count(1000 * seed)
    for lesson in [lessons_in_part("quick")[0], lessons()["check"], *lessons_in_part("further")]:
        study.start(lesson, next(seeds))
        while not study.task.finished:
            if study.question:
                yield answer_as(mind, study)
            study.next_in_lesson(next(seeds))


def believing(mind):
    return lambda question: question.puzzle.solve(question.situation, mind)


def guessing(rng):
    """Return a learner who picks among a question's options, even where the screen leaves a wider choice."""
    return lambda question: rng.choice(question.options)


def right_sometimes(share, rng):
    def choose(question):
        wrong = [option for option in question.options if not question.mark(option).right]
        return question.answer if rng.random() < share else rng.choice(wrong)

    return choose


class Learner:
    """Works through whole sittings, keeping each task that was set."""

    def __init__(self, rules, seed=0, progress=None):
        self.study = Study(rules, progress or Progress(), Task(0))
        self.seeds, self.tasks = count(100_000 * (seed + 1), 100), []

    @property
    def mastery(self):
        return self.study.mastery

    def open(self, lesson):
        self.study.task = Task(0)
        self.study.start(lessons()[lesson], next(self.seeds))
        return self

    def do_task(self, choose):
        self.tasks.append(self.study.task)
        if question := self.study.question:
            self.study.record("given", choose(question))
        self.study.next_in_lesson(next(self.seeds))

    def sit(self, lesson, choose):
        self.open(lesson)
        while not self.study.task.finished:
            self.do_task(choose)
        return self


def brief(briefing, choose, seed=0):
    """Take a briefing as a guest who says that they know the game. Return how it ends, and its tasks."""
    briefing, tasks, task = briefing.taking_their_word(), [], Task(0)
    for task_seed in range(100_000 * (seed + 1), 100_000 * (seed + 2), 100):
        task = briefing.next_task(task, task_seed)
        if task.finished:
            return briefing, tasks
        tasks.append(task)
        study = Study(briefing.rules, briefing.progress, task)
        if question := study.question:
            study.record("given", choose(question))
        briefing = replace(briefing, progress=study.progress).after(task)
    raise AssertionError("the briefing never ended")
