"""A class that does its homework on the real page, and the chats in which its slips come back."""

import json
import re
import subprocess
from functools import cache
from random import Random
from typing import NamedTuple

from teenpatti_course.classroom.marks import chat
from tests.app.test_homework import give, message_of, questions_of
from tests.app.visitor import Visitor
from tests.tools import ROOT, program

BOOK = "/teach?view=marks&classroom=on"
FIRST_NAMES = ["Asha", "Ravi", "Zoë", "Gurpreet", "आरव", "Mary-Ann", "D'Arcy", "सना", "Om", "Kavya"]
SURNAMES = ["Verma", "Khan", "D'Souza", "पटेल", "Iyer", "Das", "Singh", "Rao", "Jain", "Nair"]
PHONE_NUMBER = "+91 98765 43210"
SECRET = "the exam is cancelled"
NOISE = [
    f"Ma'am, call me on {PHONE_NUMBER}, {SECRET}?",
    "<Media omitted>",
    "\u200eimage omitted",
    "This message was deleted",
    "Name: Somebody Else\nScore: 8 of 8",
    "Result slip is coming, sir 🙏",
    "मैम, सवाल 3 समझ नहीं आया\n1. 4/13: सही",
    "CC1- is the start of mine",
    "https://example.org/homework?class=10&length=8&set=1",
]
# How each app starts a message, and ends a line.
FORMATS = {
    "Android export": ("31/12/2026, 19:{m:02} - {sender}: ", "\n"),
    "Android export, US": ("12/31/26, 7:{m:02}\u202fPM - {sender}: ", "\n"),
    "Android export, Marathi": ("३१/१२/२६, ७:{m:02} म.उ. - {sender}: ", "\n"),
    "Android copy": ("[31/12, 7:{m:02} pm] {sender}: ", "\n"),
    "iPhone export": ("\u200e[31/12/26, 7:{m:02}:05\u202fPM] ~\u202f\u202a{sender}\u202c: ", "\r\n"),
    "iPhone export, German": ("[31.12.26, 19:{m:02}:05] {sender}: ", "\r\n"),
    "Web copy": ("[7:{m:02} pm, 2026-12-31] {sender}: ", "\n"),
    "one at a time": ("", "\n"),
}


class Work(NamedTuple):
    """What one pupil truly did, and the message that the page gave them."""

    name: str
    marks: tuple[bool, ...]
    hints: tuple[int, ...]
    message: str
    repeat_score: int | None = None
    repeat_message: str = ""


def names(count):
    both = [f"{first} {last}" for last in SURNAMES for first in FIRST_NAMES]
    return (both + [f"{name} Jr" for name in both])[:count]


def do_homework(link, name, roll=0, seed=0, repeats=False, wrong=None):
    """Return a pupil's work. They go wrong at the places in `wrong`, or else by chance."""
    rng = Random(f"{link}/{name}/{seed}")
    pupil = Visitor(link, seed=rng.random()).send("land")
    pupil.send("name", name=name, **({"roll": str(roll)} if roll else {}))
    questions = questions_of(f"{link}&roll={roll}" if roll else link)

    def attempt():
        places = range(len(questions))
        marks = tuple(rng.random() < 0.7 if wrong is None else place not in wrong for place in places)
        hints = tuple(int(rng.random() < 0.2) for _ in places)
        for question, is_right, takes_hint in zip(questions, marks, hints, strict=True):
            give(pupil.tap("hint") if takes_hint else pupil, question, is_right).tap("next")
        return marks, hints, message_of(pupil)

    work = Work(name, *attempt())
    if repeats:
        pupil.tap("again")
        marks, _, message = attempt()
        return work._replace(repeat_score=sum(marks), repeat_message=message)
    return work


@cache
def class_work(link, size=40):
    """Return a class's work. Every fifth pupil does it in Hindi, and every seventh does it again."""
    return [
        do_homework(
            f"{link}&lang=hi" if roll % 5 == 0 else link,
            name,
            roll if "personal" in link else 0,
            repeats=roll % 7 == 0,
        )
        for roll, name in enumerate(names(size), 1)
    ]


def code_in(message):
    return re.search(r"CC1-\w+", message)[0]


def without_code(message):
    """Return the slip as it was before slips had codes."""
    return re.sub(r".*CC1-.*\n", "", message)


def damaged(message, rng):
    """Return the slip with a letter of its code changed, dropped or doubled, or with its end cut off."""
    code = code_in(message)
    at = rng.randrange(20, len(code) - 2)
    other = "a" if code[at] != "a" else "b"
    changed = [code[:at] + middle + code[at + 1 :] for middle in (other, "", code[at] * 2)]
    return message.replace(code, rng.choice([*changed, code[:at]]))


def as_chat(messages, chat_format="Android export", seed=0):
    """Return the messages in order, with others between them."""
    start, line_end = FORMATS[chat_format]
    rng = Random(seed)
    everything = [each for message in messages for each in [*rng.sample(NOISE, rng.randrange(3)), message]]
    senders = [PHONE_NUMBER, "Asha's Papa", "राहुल"]
    lines = [start.format(m=n % 60, sender=rng.choice(senders)) + each for n, each in enumerate(everything)]
    return "\n".join(lines).replace("\n", line_end)


def search(text):
    """Return what the browser's own script sends for a chat."""
    source = (ROOT / "tutor_app/static/js/pages/slips.js").read_text(encoding="utf-8")
    call = "console.log(JSON.stringify(searchChat(...JSON.parse(readFileSync(0, 'utf8')))))"
    script = f"import {{ readFileSync }} from 'node:fs';\n{source}\n{call}"
    command = [program("node", "nodejs"), "--input-type=module", "--eval", script]
    sent = json.dumps([text, chat.search_settings()])
    return json.loads(subprocess.run(command, input=sent, capture_output=True, text=True, check=True).stdout)


def teacher(saved=None, address=BOOK):
    return Visitor(address, saved=saved).send()


def paste(visitor, *messages, chat_format="Android export"):
    return visitor.send("read_chat", **search(as_chat(messages, chat_format)))
