"""Follows every link, button and menu from an address, as a curious pupil or parent might."""

import copy
import html
import json
import re
from collections import deque
from urllib.parse import parse_qsl, urlsplit

from tests.app.visitor import Visitor
from tutor_app.downloads import DOWNLOADS

_LETTER = r"[\w\u0900-\u0963]"
# A pack is also a deck, and a show also a verb, so those two are sought in their table phrases.
_ENGLISH = (
    r"bets?|betting|bettors?|pots?|stakes?|boots?|chaal|blind|raises?|raised|poker|wagers?|pay(?:s|ing)?|paid|money|"
    r"bluff\w*|gambl\w*|casino|diwali|teen[ -]patti|(?:a|the|side) show(?! )|(?:a|side) shows?|packed|"
    r"(?:to|you|who|player|loser|asker) packs?"
)
_HINDI = "बूट|पॉट|स्टेक|ब्लाइंड|सीन|चाल|चालें|पैक|शो|दाँव|दांव|बाज़ी|जुआ|सट्टा|पैसा|पैसे|पैसों|पोकर|ब्लफ़|दिवाली|तीन पत्ती"
BETTING_WORD = re.compile(f"(?<!{_LETTER})(?:{_ENGLISH}|{_HINDI})(?!{_LETTER})", re.IGNORECASE)
_SPOKEN = (
    r'\s(?:aria-label|title|alt|placeholder|content|data-(?:word|meaning|message|file|figure))="([^"]*)"'
)
_WITH_EVENT = r'<{tag}([^>]*data-event="([^"]*)"[^>]*)>(.*?)</{tag}>'
_NAME = r'\sname="(\w+)"'
_SCREEN_PARAMETERS = ("view", "class", "slide", "topic", "reveal")


def betting_words(markup):
    """Return the betting words in what is shown, read aloud, previewed or sent, each in its context."""
    markup = re.sub(r"<script.*?</script>", "", markup, flags=re.DOTALL)
    text = html.unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *re.findall(_SPOKEN, markup)]))
    text = " ".join(text.split())
    return [text[max(found.start() - 40, 0) : found.end() + 40] for found in BETTING_WORD.finditer(text)]


def links_in(markup):
    """Return the links to follow, to frame and to pass on."""
    found = re.findall(r'(?:<a [^>]*?href|data-frame)="([^"#][^"]*)"|(http://127\.0\.0\.1/[^"\s<]*)', markup)
    return [urlsplit(html.unescape(followed or shared)) for followed, shared in found]


def events_of(visitor):
    yield from visitor.taps()
    for attributes, event, options in re.findall(_WITH_EVENT.format(tag="select"), visitor.html, re.DOTALL):
        name, values = json.loads(html.unescape(event))
        field = re.search(_NAME, attributes)[1]
        for option in re.findall(r'value="([^"]*)"(?![^>]*disabled)', options):
            yield name, values | {field: option}
    for _, event, fields in re.findall(_WITH_EVENT.format(tag="form"), visitor.html, re.DOTALL):
        name, values = json.loads(html.unescape(event))
        yield name, values | dict.fromkeys(re.findall(_NAME, fields), "1")


def _screen(page, query):
    values = dict(parse_qsl(query))
    return page, *(values.get(name) for name in _SCREEN_PARAMETERS)


def _control(name, values):
    """Return a key for a control. Controls that differ only in a number or a card count as one."""
    words = [value for key, value in values.items() if isinstance(value, str | bool) and key != "card"]
    return name, *sorted(values), *(word for word in words if "class" in values or not str(word).isdigit())


class Crawl:
    """`screens` yields each reply. Each control is tried once in every view, slide, topic and homework question."""

    def __init__(self, start, saved, *, taps):
        self.waiting = deque([(Visitor(start, saved=saved), "land", {})])
        self.taps, self.tried, self.files = taps, set(), {}

    def screens(self):
        while self.waiting:
            before, name, values = self.waiting.popleft()
            visitor = copy.copy(before)
            visitor.saved = dict(before.saved)
            yield visitor.send(name, **values)
            self._follow_links(visitor)
            if self.taps:
                self._try_controls(visitor)

    def _follow_links(self, visitor):
        for link in links_in(visitor.html):
            path = link.path.lstrip("./")
            if path in DOWNLOADS or path == "frame":
                self.files.setdefault(_screen(path, link.query), f"/{path}?{link.query}")
            elif self._is_new(*_screen(path, link.query)):
                self.waiting.append((Visitor(f"/{path}?{link.query}", saved=visitor.saved), "arrive", {}))

    def _try_controls(self, visitor):
        for name, values in events_of(visitor):
            place = _screen(visitor.page, visitor.query) if name != "topic" else visitor.page
            question = values.get("task") if visitor.page == "homework" else None
            if name != "language" and self._is_new(place, _control(name, values), question):
                self.waiting.append((visitor, name, values))

    def _is_new(self, *key):
        is_new = key not in self.tried
        self.tried.add(key)
        return is_new
