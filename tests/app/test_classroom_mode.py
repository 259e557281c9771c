"""A classroom link leads to no betting page and no betting word."""

import json
from dataclasses import replace
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

import teenpatti as tp
from teenpatti_course.classroom.mode import classroom_wording
from teenpatti_course.classroom.topics import CLASSROOM_TOPICS
from teenpatti_course.language.table_words import table_words
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.questions import RECIPES, question_from_recipe
from tests.app.classroom_crawl import Crawl, betting_words, links_in
from tests.app.visitor import Visitor
from tests.languages import COMPLETE
from tests.tools import ROOT, quick_and_full, slow_except

BETTING_PAGES = ["learn", "table", "compare", "stakes", "rulings", "score", "rules", "variants"]
OWN_RULES = {"a23": "highest", "boot": 5, "tie": "asker_loses"}
# A family's phone: its own rules, and a course under way with misses in it.
SAVED = {
    "rules": json.dumps({"version": 1, "rules": OWN_RULES, "tonight": ["muflis"], "from_link": False}),
    "progress": (ROOT / "tests/saved/progress-v1.json").read_text(encoding="utf-8"),
    "tallies": "Red,0,1,2,3,8,36",
}


def fetch(server, address):
    try:
        with urlopen(server.url + address) as reply:
            return reply.status, reply.read().decode()
    except HTTPError as refusal:
        return refusal.code, refusal.read().decode()


@pytest.mark.parametrize("taps", quick_and_full(False, True))
@pytest.mark.parametrize("language", slow_except(["en", "hi"], "en"))
def test_nothing_within_reach_of_a_classroom_link_is_about_betting(server, language, taps):
    rules = "tie=by_suit&boot=5&tonight=ak47"
    crawl = Crawl(f"/homework?classroom=on&lang={language}&{rules}&class=10&length=2&set=1", SAVED, taps=taps)
    pages = set()
    for visitor in crawl.screens():
        reply, where = visitor.reply, f"/{visitor.page}?{visitor.query}"
        pages.add(reply["page"])
        download = (reply["download"] or {}).values()
        assert (
            betting_words(" ".join([visitor.html, reply["title"], reply["description"], *download])) == []
        ), where
        assert [link for link in links_in(visitor.html) if "classroom=on" not in link.query] == [], where
        assert "classroom=on" in visitor.query, where
        was_deleted = visitor.page == "saved" and visitor.saved["rules"] is None
        assert was_deleted or visitor.saved["rules"] == SAVED["rules"], where
    assert pages >= {"home", "homework", "quiz", "rankings", "odds", "teach", "data"}
    assert pages.isdisjoint([*BETTING_PAGES, "missing"])
    assert {"hands.csv", "worksheets.html", "keys.html", "frame"} <= {file[0] for file in crawl.files}
    for address in crawl.files.values():
        status, text = fetch(server, address)
        assert (status, betting_words(text)) == (200, []), address


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_crawl_would_notice_the_game(language):
    assert all(
        betting_words(Visitor(f"/{page}?lang={language}").send().html) for page in ["", *BETTING_PAGES]
    )


@pytest.mark.parametrize("seeds", quick_and_full(1, 6))
def test_no_question_hint_or_reason_is_about_betting(seeds):
    texts, recipes = [], [(topic, focus) for topic in CLASSROOM_TOPICS for focus in RECIPES[topic]]
    for rules in (tp.HouseRules(), tp.HouseRules(tie="by_suit", wild_ties="fewer_wilds"))[:seeds]:
        for topic, focus in recipes:
            for question in (question_from_recipe(topic, focus, seed, rules) for seed in range(seeds)):
                marks = [question.mark(option) for option in question.options]
                texts += [*question.setting, question.prompt, *question.hints]
                texts += [line for mark in marks for line in (*mark.belief, *mark.reason)]
    for language in COMPLETE:
        assert betting_words(classroom_wording(wording(language)).all(texts)) == []


@pytest.mark.parametrize("language", COMPLETE)
def test_nor_are_tappable_words_or_the_data_pages_own(language):
    say = classroom_wording(wording(language))
    texts = [say.all([word.name, word.meaning]) for word in table_words(say)]
    texts += [text for key, text in say.messages.items() if key.startswith(("data.", "framed."))]
    assert betting_words(" ".join(texts)) == []
    assert {"suit", "pair"} <= {word.id for word in table_words(say)}


def test_a_language_without_the_classrooms_words_gets_them_in_english():
    unfinished = replace(wording("hi"), messages={"app.name": wording("hi")("app.name")})
    assert classroom_wording(unfinished)("app.name") == "Cards and Chance"


def test_every_classroom_message_replaces_one():
    replaced = [
        key.removeprefix("in_classroom.") for key in wording().messages if key.startswith("in_classroom.")
    ]
    assert replaced and [key for key in replaced if key not in wording().messages] == []


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/?", 200),
        ("/homework?class=12&length=5&set=7&", 200),
        ("/no/such?", 404),
        ("/table?", 404),
        ("/Learn/?", 404),
    ],
)
@pytest.mark.parametrize("language", languages())
def test_the_page_as_served_and_its_preview(server, address, status, language):
    found, page = fetch(server, f"{address}classroom=on&lang={language}")
    assert (found, betting_words(page)) == (status, [])
    assert "classroom-preview.png" in page and "icon.svg" not in page and "manifest" not in page
    assert all("classroom=on" in link.query for link in links_in(page))


def test_a_mangled_value_still_hides_the_game():
    visitor = Visitor("/?classroom=on.").send()
    assert "taken as on" in visitor.notices[0] and betting_words(visitor.html) == []


def test_a_miss_about_betting_does_not_come_back():
    visitor = Visitor("/quiz?topic=price").send()
    while "Redo my misses (0)" in visitor.text:
        visitor.tap("answer").tap("next")
    assert (
        "Nothing left to redo" in Visitor("/quiz?topic=misses&classroom=on", saved=visitor.saved).send().text
    )


def test_a_classroom_link_leaves_no_rules_behind():
    visitor = Visitor("/rankings?classroom=on&a23=lowest").send("land")
    assert "A-2-3 is the lowest run" in visitor.text
    assert "rules" not in visitor.saved and "rules-offer" not in visitor.html


def test_the_switch_goes_both_ways_and_keeps_the_teachers_rules():
    teacher = Visitor("/teach", saved=SAVED).send().tap("classroom")
    assert sorted(teacher.query.split("&")) == ["a23=highest", "classroom=on"]
    parent = Visitor(f"/teach?{teacher.query}").send()
    assert "classroom" not in [name for name, _ in parent.taps()]
    teacher = Visitor(f"/teach?{teacher.query}", saved=teacher.saved).send().tap("classroom")
    assert sorted(teacher.query.split("&")) == ["a23=highest", "boot=5", "tie=asker_loses", "tonight=muflis"]
    assert teacher.saved["rules"] == SAVED["rules"] and "Teen Patti" in teacher.text
