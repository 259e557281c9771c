"""The browser's half of the conversation, without a browser."""

import html
import inspect
import json
import random
import re
from functools import cache

from tutor_app.controls.handlers import SHARED_HANDLERS
from tutor_app.exchange.request import Request
from tutor_app.reply import respond
from tutor_app.views import load_page

_SENDER = re.compile(r'<(\w+)([^<>]*\sdata-event="([^"]*)"[^<>]*)>')
_FIELD_NAME = re.compile(r'<(?:input|select|textarea|button)[^<>]*\sname="([^"]*)"')


def respond_to(sent):
    return json.loads(respond(Request.read(json.dumps(sent))).to_json())


def events_in(page_html):
    """Yield each element's event, as its `data-event` and the names of the values that controls.js adds."""
    for found in _SENDER.finditer(page_html):
        tag, attributes, event = found.groups()
        if tag == "form":
            added = _FIELD_NAME.findall(page_html[found.end() :].partition("</form>")[0])
        elif 'type="file"' in attributes:
            added = ["name", "size", "content"] if "data-binary" in attributes else ["text", "size"]
        else:
            added = [] if tag == "button" else _FIELD_NAME.findall(found[0])
        yield event, tuple(added)


@cache
def check_event(page, event, added):
    name, values = json.loads(html.unescape(event))
    handlers = {**SHARED_HANDLERS, **load_page(page).handlers}
    assert name in handlers, f"the {page} page has no handler for {name!r}"
    try:
        inspect.signature(handlers[name]).bind("visit", "state", **values | dict.fromkeys(added))
    except TypeError as why:
        raise AssertionError(f"the {page} page's handler for {name!r} can't take its values: {why}") from None


class Visitor:
    def __init__(self, address, seed=0, saved=None):
        page, _, self.query = address.lstrip("/").partition("?")
        self.page, self.rng = page or "home", random.Random(seed)
        self.memory, self.saved, self.html = {}, dict(saved or {}), ""

    def request(self, name, values):
        return {
            "id": str(self.rng.getrandbits(48)),
            "page": self.page,
            "query": self.query,
            "origin": "http://127.0.0.1/",
            "memory": self.memory,
            "saved": self.saved,
            "events": [{"name": name, "values": values, "seed": self.rng.getrandbits(48)}],
        }

    def receive(self, reply):
        for event, added in events_in(reply["html"]):
            check_event(reply["page"], event, added)
        return self.take_in(reply)

    def take_in(self, reply):
        """Take in a reply without checking the page's events, which would slow a benchmark's clients."""
        self.reply, self.query, self.memory, self.html = reply, reply["query"], reply["memory"], reply["html"]
        for change in reply["save"]:
            self.saved[change["name"]] = self._merged(change) if "patch" in change else change["text"]
        return self

    def send(self, name="arrive", /, **values):
        return self.receive(respond_to(self.request(name, values)))

    def _merged(self, change):
        record = json.loads(self.saved.get(change["name"]) or json.dumps(change["blank"]))
        current = record.get("epoch") == change["blank"].get("epoch")
        for table, entries in change["patch"].items() if current else ():
            record[table] = {
                key: entry for key, entry in (record.get(table, {}) | entries).items() if entry is not None
            }
        return json.dumps(record)

    def taps(self):
        """Return every event that a tap could send now, as (name, values)."""
        buttons = re.findall(r'<button[^>]* data-event="([^"]*)"(?![^>]*disabled)', self.html)
        cards = re.findall(r'<button[^>]* data-card="(..)"', self.html)
        return [tuple(json.loads(html.unescape(event))) for event in buttons] + [
            ("card", {"card": card}) for card in cards
        ]

    def tap(self, name):
        """Press the first button that sends the event of this name."""
        matches = [values for event, values in self.taps() if event == name]
        assert matches, f"no button sends {name!r}. The page's notices: {self.notices}"
        return self.send(name, **matches[0])

    @property
    def text(self):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    @property
    def notices(self):
        return re.findall(r'class="notice">\s*<p>(.*?)</p>', self.html)
