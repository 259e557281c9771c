"""The size of a class's homework record, and the time of taps on it: python -m tests.benchmarks.homework

Each is the CPU time of the slowest of three, and includes encoding the request and the reply.
"""

import copy
import time

from teenpatti_course.classroom.attempts import Attempts
from teenpatti_course.classroom.homework import Homework
from tests.app.test_homework import begun, task_on
from tests.app.test_homework_pupils import going_to, send_all
from tests.content.test_attempts import SUBJECTS, whole_class

PUPIL = "Lakshmi Subramanian 7"
NEW_SET = Homework("", ("either_or",), 20, 21)


def slowest(work):
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return max(times)


def main():
    texts = {name: whole_class("", topics).text() for name, topics in SUBJECTS.items()}
    for name, text in texts.items():
        print(f"{name:<28}{len(text):>10,} characters")
    text = max(texts.values(), key=len)
    tab = begun(f"/homework?{NEW_SET.key}", PUPIL, {"homework": text}).tap("carry_on")
    listing = going_to("/homework", tab)
    task = task_on(tab)
    answers = [
        ("answer", {"given": str(question.answer), "task": task + place})
        for place, question in enumerate(NEW_SET.questions)
    ]
    hints = [("hint", {"task": task})] * 10
    turns = [("hand_on", {"name": PUPIL}), ("carry_on", {"name": PUPIL})] * 15
    removals = [
        event
        for key in [*Attempts.read(text).sets][:15]
        for event in (("ask_to_remove", {"set_keys": [key]}), ("remove", {}))
    ]
    requests = {
        "one answer": (tab, answers[:1]),
        "30 hints and answers": (tab, hints + answers),
        "30 changes of pupil": (tab, turns),
        "30 changes of name": (tab, [("rename", {"name": f"Asha {n}"}) for n in range(30)]),
        "15 sets removed": (listing, removals),
        "the list of sets": (listing, []),
    }
    for name, (visitor, events) in requests.items():
        seconds = slowest(lambda visitor=visitor, events=events: send_all(copy.deepcopy(visitor), events))
        print(f"{name:<28}{seconds:>10.3f} s")
    record = Attempts.read(text)
    for name, into in (("merge into no record", Attempts({})), ("merge into itself", record)):
        print(f"{name:<28}{slowest(lambda into=into: into.merged(record)):>10.3f} s")


if __name__ == "__main__":
    main()
