"""What it takes to be ready for the table, and who never is: python -m tests.benchmarks.course

The word count leaves out lesson titles, menus and the pocket card, which is optional and follows the ending.
"""

import html
import random
import re
from collections import Counter
from statistics import mean

import teenpatti as tp
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.mistakes import ENGINE, MISTAKES
from tests.app.visitor import Visitor
from tests.content.learners import Learner, believing, guessing, right_sometimes, take_course
from tests.taps import moves_for, taps_for

RULES, RUNS, GUESSERS = tp.HouseRules(), 20, 500
WORDS_A_MINUTE = 200  # assumed
ROUTES = {"course": ["first_round", "finish"], "check first": ["check"]}


def words_on_screen(visitor):
    """Count the words in the task or the result.

    Options, labels and words for screen readers count; a closed fold doesn't.
    """
    task = re.split('id="task"|id="finished"', visitor.html)[1].partition(">")[2]
    task = re.split("</main>|<nav|<dialog|<template", task)[0]
    task = re.sub("</summary>.*?</details>", "", task, flags=re.DOTALL)
    return Counter(re.findall(r"[A-Za-z0-9][\w'-]*", html.unescape(re.sub(r"<[^>]*>", " ", task))))


def events_for(task, choose):
    study = Study(RULES, Progress(), task)
    if question := study.question:
        return [(tap.event, tap.values) for tap in taps_for(question, choose(question))]
    return [("move", {"move": move}) for move in moves_for(study)]


def walk(lesson, share, seed):
    """Follow the course from the first tap until ready, for a learner who is right this share of the time."""
    choose, cost, saved = right_sometimes(share, random.Random(seed)), Counter(), {}
    while True:
        visitor = Visitor(f"/learn?lesson={lesson}", 1000 * seed + cost["taps"], saved).send()
        cost["taps"] += 1
        while not (task := Task(**visitor.memory["task"])).finished:
            seen = words_on_screen(visitor)
            cost["words"] += seen.total()
            for name, values in events_for(task, choose):
                before, seen = seen, words_on_screen(visitor.send(name, **values))
                cost.update(taps=1, words=(seen - before).total())
            cost.update(tasks=1, taps=1, on_skills=bool(task.part))
            visitor.send("next")
        cost["words"] += words_on_screen(visitor).total()
        if "You are ready for the table!" in visitor.text:
            return cost
        lesson, saved = "finish", visitor.saved


def ready_at_first_attempt(route, choose, seed):
    learner = Learner(RULES, seed)
    for lesson in route:
        learner.sit(lesson, choose)
    return learner.mastery.is_ready


def report_lengths():
    for name, route in ROUTES.items():
        for share in (1, 0.7):
            costs = [walk(route[0], share, seed) for seed in range(RUNS)]
            tasks, on_skills, taps, words = (
                mean(cost[what] for cost in costs) for what in ("tasks", "on_skills", "taps", "words")
            )
            print(
                f"{name}, {share:.0%} right: {tasks:.0f} tasks ({on_skills:.0f} on skills), {taps:.0f} taps,",
                f"{words:,.0f} words, {words / WORDS_A_MINUTE:.0f} minutes (mean of {RUNS})",
            )


def report_who_is_ready():
    classic = [mind for mind in MISTAKES.values() if mind.belief <= 18]
    for name, route in ROUTES.items():
        guessers = [ready_at_first_attempt(route, guessing(random.Random(n)), n) for n in range(GUESSERS)]
        believers = [
            ready_at_first_attempt([*route, "finish"], believing(mind), seed)
            for mind in classic
            for seed in range(RUNS)
        ]
        print(f"{name}: ready by guessing, {sum(guessers)} of {len(guessers)};", end=" ")
        print(f"with one false belief, {sum(believers)} of {len(believers)}")


def report_diagnoses():
    for name, mind in sorted(MISTAKES.items(), key=lambda item: item[1].belief):
        needed = [_questions_until_told(mind, seed) for seed in range(RUNS)]
        print(f"belief {mind.belief} ({name}): told by question {max(needed)} at most")
    told = [mistake for seed in range(RUNS) for mistake in take_course(ENGINE, RULES, seed)]
    print(f"no false belief: told of one {sum(map(bool, told))} times in {len(told)} questions")


def _questions_until_told(mind, seed):
    return next(n for n, told in enumerate(take_course(mind, RULES, seed), 1) if told == mind.name)


if __name__ == "__main__":
    report_lengths()
    report_who_is_ready()
    report_diagnoses()
