"""Gujarati and Hinglish: all that a family uses is translated, and the rest is marked as English."""

import json
import re
from html.parser import HTMLParser

import pytest
from starlette.requests import Request

from teenpatti_course.language.search import search
from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.language.wording import Wording, languages, wording
from teenpatti_course.learning.course import lessons
from teenpatti_course.questions import TEACHING_TOPICS, TOPICS
from tests.app.addresses import SCREENS
from tests.app.visitor import Visitor
from tests.languages import FAMILY_ONLY
from tests.tools import quick_and_full, run_async
from tutor_app.exchange.sitemap import ROUTES
from tutor_app.host.document import serve_manifest, serve_page
from tutor_app.host.downloads import serve_download
from tutor_app.host.framed import serve_frame

GUJARATI = re.compile("[\u0a80-\u0aff]")
QUIZZES = [f"/quiz?topic={topic}" for topic in TOPICS]


def is_teaching(address):
    page, _, query = address[1:].partition("?")
    return (
        ROUTES[page or "home"].is_teaching
        or "classroom=on" in query
        or query.removeprefix("topic=") in TEACHING_TOPICS
    )


TEACHING = [address for address in dict.fromkeys([*SCREENS, *QUIZZES]) if is_teaching(address)]
FAMILY = [address for address in dict.fromkeys([*SCREENS, "/quiz", *QUIZZES]) if not is_teaching(address)]


def opened(address, language):
    return Visitor(f"{address}{'&' if '?' in address else '?'}lang={language}", seed=address).send()


def http(query="", accept=""):
    headers = [(b"accept-language", accept.encode())]
    scope = {"type": "http", "scheme": "http", "path": "/", "headers": headers}
    return Request(scope | {"query_string": query.encode()})


class TextByLanguage(HTMLParser):
    """A page's text and attributes, under the `lang` by which a screen reader would say them."""

    def __init__(self, html, language):
        super().__init__()
        self.open, self.text = [("html", language)], dict.fromkeys(languages(), "")
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.open.append((tag, dict(attrs).get("lang", self.open[-1][1])))
        self.handle_data(" ".join(value or "" for _, value in attrs))
        if tag in ("input", "img", "br", "hr", "col", "wbr"):
            self.open.pop()

    def handle_endtag(self, tag):
        if self.open[-1][0] == tag:
            self.open.pop()

    def handle_data(self, data):
        self.text[self.open[-1][1]] += f" {data}"


@pytest.fixture
def fallen_back(monkeypatch):
    """Collect the keys that another language left to English, one message at a time."""
    keys, say = set(), Wording._say

    def watched(self, key, values):
        try:
            return say(self, key, values)
        except KeyError:
            keys.add(key)
            raise

    monkeypatch.setattr(Wording, "_say", watched)
    return keys


def tap_about(visitor, times):
    """Yield after each tap that stays with the language and the topic."""
    for _ in range(times):
        if taps := [tap for tap in visitor.taps() if tap[0] not in ("language", "topic")]:
            name = visitor.rng.choice(sorted({name for name, _ in taps}))
            yield visitor.send(name, **visitor.rng.choice([values for each, values in taps if each == name]))


@pytest.mark.parametrize("taps", quick_and_full(3, 40))
@pytest.mark.parametrize("language", FAMILY_ONLY)
def test_no_family_page_or_shared_message_falls_back(fallen_back, language, taps):
    for address in FAMILY:
        visitor = opened(address, language)
        for page in [visitor.html, *(after.html for after in tap_about(visitor, taps))]:
            assert 'class="in-english"' not in page, address
    assert fallen_back == set()


@pytest.mark.slow
@pytest.mark.parametrize("language", FAMILY_ONLY)
def test_no_lesson_falls_back(fallen_back, language):
    for lesson in {lesson.sitting_lessons[0].id for lesson in lessons().values()}:
        visitor = opened(f"/learn?lesson={lesson}", language)
        while 'id="finished"' not in visitor.html:
            assert 'class="in-english"' not in visitor.html, lesson
            onward = ("next", "answer", "hint", "pick", "hand_in", "card", "move")
            name, values = visitor.rng.choice([tap for tap in visitor.taps() if tap[0] in onward])
            visitor.send(name, **values)
    assert fallen_back == set()


@pytest.mark.parametrize("address", TEACHING)
def test_the_lab_and_the_kit_are_wholly_english_marked_so_and_say_so(fallen_back, address):
    visitor = opened(address, "gu")
    text = TextByLanguage(visitor.html, visitor.reply["lang"]).text
    heading = re.findall(r'<(?:h1|h2 class="prompt")[^>]*>([^<&]*)', visitor.html)[-1]
    notes = [
        note for part in ("page", "question") if (note := wording("gu")(f"in_english.{part}")) in text["gu"]
    ]
    assert len(notes) == 1 and heading.strip() in text["en"] and not GUJARATI.search(text["en"])
    assert fallen_back == set() and visitor.reply["lang"] == "gu" and "lang=gu" in visitor.html


@pytest.mark.parametrize("address", ["/odds", "/quiz?topic=bayes", "/?classroom=on"])
@pytest.mark.parametrize("language", ["en", "hi"])
def test_a_complete_language_has_no_such_note(address, language):
    assert 'class="in-english"' not in opened(address, language).html


def test_choosing_a_language_in_the_lab_is_remembered():
    visitor = Visitor("/odds").send("language", lang="gu")
    assert visitor.saved["language"] == "gu" and 'lang="gu" aria-pressed="true"' in visitor.html


@pytest.mark.parametrize("name", ["worksheets.html", "paper-keys.html"])
def test_a_printout_is_marked_as_english(name):
    async def read(response):
        return "".join([part async for part in response.body_iterator])

    html = run_async(read(serve_download(name, http("lang=gu"))))
    text = TextByLanguage(html, "gu").text
    assert text["gu"].split() == ["in-english", "gu", *wording("gu")("in_english.page").split()]
    assert not GUJARATI.search(text["en"])


def test_the_data_frame_is_marked_as_english_and_keeps_the_visitors_fonts():
    html = serve_frame(http("lang=gu&script=data")).body.decode()
    assert '<html lang="gu"' in html and '<body lang="en">' in html


@pytest.mark.parametrize(
    ("query", "accept", "language"), [("", "gu-IN,en", "gu"), ("lang=hi-Latn", "", "hi-Latn")]
)
def test_what_is_read_before_any_script_runs(query, accept, language):
    html, own = serve_page("home", http(query, accept)).body.decode(), wording(language).messages
    keys = [
        "app.too_old",
        "app.no_scripts",
        "app.cut_off",
        "app.picture",
        "app.translation",
        "page.home.about",
    ]
    assert [key for key in keys if own[key] not in html] == [] and "AI" in own["app.translation"]
    assert f'href="./{language}.webmanifest"' in html
    manifest = json.loads(
        serve_manifest(Request({"type": "http", "path_params": {"language": language}})).body
    )
    assert (manifest["lang"], manifest["description"]) == (language, own["page.home.about"])


@pytest.mark.parametrize("query", ["સાઈડ શો", "સાઇડ શોમાં", "પેક", "પૅકની"])
def test_search_forgives_gujarati_spellings_and_endings(query):
    assert search(query, {"found": ["સાઇડ શો પછી પૅક"], "other": ["પત્તું પડી ગયું"]}) == ["found"]


def test_gujarati_digits_are_numbers():
    assert read_whole_number("૧,૨૫૦") == 1250
