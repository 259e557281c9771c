"""A guest who opens an invitation and follows its buttons, without a browser."""

import html
import re
from collections import Counter
from itertools import count

from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.study import Study, Task
from tests.app.visitor import Visitor
from tests.taps import moves_for, taps_for
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import read_rules

READY = "You're ready for tonight!"


def rightly(question):
    return question.answer


def words_in(page_html):
    """Count the words in the page's body, but not those of a closed fold, a dialog or the pocket card."""
    body = page_html.partition("<main")[2].partition(">")[2].partition("</main>")[0]
    body = re.sub(r"(?s)<(nav|dialog|template|article)\b.*?</\1>", "", body)
    body = re.sub(r"(?s)(<details(?![^>]*\bopen\b)[^>]*>.*?</summary>).*?</details>", r"\1", body)
    return Counter(re.findall(r"[A-Za-z0-9][\w'-]*", html.unescape(re.sub(r"<[^>]*>", " ", body))))


class Guest:
    """Counts its taps, and the words that are new on each screen. `tasks` are those of `lesson=tonight`."""

    def __init__(self, address, seed=0, saved=None):
        self.seeds = count(1000 * seed)
        self.visitor = Visitor(address, next(self.seeds), saved).send("land")
        self.taps, self.words, self.tasks = 0, 0, []
        self._seen = Counter()
        self._read()

    @property
    def task(self):
        return Task(**self.visitor.memory["task"])

    @property
    def is_ready(self):
        return READY in self.visitor.text

    def has(self, element_id):
        return f'id="{element_id}"' in self.visitor.html

    def follow(self, marker):
        """Tap the first link whose tag has this text, such as its id."""
        tag = next(tag for tag in re.findall(r"<a [^>]*>", self.visitor.html) if marker in tag)
        address = html.unescape(re.search(r'href="\.(.*?)"', tag)[1])
        self.visitor = Visitor(address, next(self.seeds), self.visitor.saved)
        self._seen = Counter()
        return self.tap("arrive")

    def tap(self, event, **values):
        self.visitor.send(event, **values)
        self.taps += 1
        self._read()
        return self

    def do_task(self, choose=rightly):
        task = self.task
        if "lesson=tonight" in self.visitor.query:
            self.tasks.append(task)
        study = Study(read_rules(Address(self.visitor.query)), Progress(), task)
        if question := study.question:
            for tap in taps_for(question, choose(question)):
                self.tap(tap.event, **tap.values)
        elif task.lesson:
            for move in moves_for(study):
                self.tap("move", move=move)
        self._seen = Counter()
        return self.tap("next", task=task.seed)

    def do_tasks(self, choose=rightly):
        for _ in range(300):
            if self.task.finished:
                return self
            self.do_task(choose)
        raise AssertionError("the tasks never ended")

    def as_a_player(self, choose=rightly):
        return self.follow('id="get-ready"').tap("know_game").do_tasks(choose)

    def as_a_newcomer(self, choose=rightly):
        self.follow('id="get-ready"').follow('id="take-course"')
        while not self.do_tasks(choose).is_ready:
            self.follow("primary")
        return self

    def _read(self):
        words = words_in(self.visitor.html)
        self.words += (words - self._seen).total()
        self._seen = words
