"""Browsers with records in them, and the taps that carry a copy from one to another."""

import json

from teenpatti_course.classroom.attempts import Attempts
from teenpatti_course.classroom.marked_work import Answer, Attempt
from teenpatti_course.classroom.pool.record import Group, Pool
from tests.app.visitor import Visitor
from tests.tools import ROOT

SAMPLES = ROOT / "tests" / "saved"
SET = "class=10&length=3&set=1"


def sample(name):
    return (SAMPLES / f"{name}.json").read_text(encoding="utf-8")


def edited(name, **changes):
    return json.dumps(json.loads(sample(name)) | changes)


def homework(at_keyboard=None, **answers):
    """Return the records of a browser in which each of these pupils has given one answer."""
    record = Attempts({}, at_keyboard or "", "secret" if at_keyboard else "")
    for name, given in answers.items():
        record = record.with_attempts(name, SET, [Attempt(1, (Answer(given, False, {}),), (0, 0, 0))])
    tab = {"pupil": json.dumps({"pupil": at_keyboard, "token": "secret"})} if at_keyboard else {}
    return {"homework": record.text(), **tab}


def answers_in(saved):
    record = Attempts.read(saved.get("homework") or "")
    return {name: record.attempts_at(name, SET)[0].answers[0].given for name, _ in record.pupils()}


def pool(*groups):
    """Return a pool. Each group is its key, its name and its number of high cards."""
    numbered = enumerate(groups, 1)
    return Pool(1, {key: Group(n, name, (0, 0, 0, 0, 0, count)) for n, (key, name, count) in numbered}).text()


def every_kind():
    """Return one record of each kind."""
    return {
        "progress": sample("progress-v1-skills"),
        "game": sample("game-v4"),
        "table": sample("table-v1"),
        "rules": sample("rules-v1"),
        "score": sample("score-v1"),
        "pool": pool(("z", "Red", 50), ("a", "नीला", 40)),
        **homework(Asha="4/13"),
        "marks": sample("marks-v1"),
        "slides": sample("slides-v1"),
        "language": "en",
        "classroom": "switched",
    }


def browser(saved=None, query=""):
    return Visitor(f"/saved?{query}", saved=saved).send()


def copy_of(saved, query="", **values):
    return browser(saved, query).send("save", **values).reply["download"]["text"]


def choose(visitor, text):
    return visitor.send("open", text=text, size=len(text.encode(errors="replace")))


def bring_in(visitor, text, take=()):
    choose(visitor, text)
    for row in take:
        visitor.send("choose", row=row, take=True)
    return visitor.tap("confirm")


def held(visitor):
    return {name: text for name, text in visitor.saved.items() if text is not None}
