"""Ordering worksheets and papers, and what their links then print."""

import html
import re

import pytest
from starlette.requests import Request
from starlette.requests import Request as HttpRequest

from teenpatti_course.classroom.worksheets import SHEET_TOPICS
from tests.app.visitor import Visitor
from tests.tools import run_async
from tutor_app.host.downloads import serve_download

ORDERS = ["/teach?view=sheets", "/teach?view=sheets&edition=2", "/teach?view=papers&class=12"]


def download(link):
    name, _, query = link.removeprefix("./").partition("?")
    response = serve_download(
        name, Request({"type": "http", "path": "/", "query_string": query.encode(), "headers": []})
    )

    async def read():
        return "".join([piece async for piece in response.body_iterator])

    return run_async(read()) if response.status_code == 200 else response


def links(visitor):
    return [html.unescape(link) for link in re.findall(r'href="(\./[\w-]+\.html\?[^"]*)"', visitor.html)]


def questions(page):
    listed = re.findall(r"<li>(.*?)</li>", page[page.index('<section class="sheet') :], re.DOTALL)
    return [" ".join(re.sub(r'(?s)<p class="swapping".*?</p>', "", question).split()) for question in listed]


def printed(visitor):
    return [questions(download(link)) for link in links(visitor)[:2]]


def grid(page):
    body = page[page.index("answer-grid") :].partition("<tbody>")[2]
    return [re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row) for row in body.split("<tr>")[1:]]


@pytest.mark.parametrize("language", ["en", "hi"])
@pytest.mark.parametrize("name", ["10", "11", "12"])
def test_the_grid_has_the_answers_of_every_key_and_is_never_among_the_papers(name, language):
    visitor = Visitor(f"/teach?view=papers&class={name}&versions=6&swap=2.11.1,5.1.1&lang={language}").send()
    papers, keys, answers = map(download, links(visitor))
    in_keys = [
        [str(version), *re.findall(r"<p><b>[^:<]+: \(?([a-d](?=\))|[\d,/]+)", key)]
        for version, key in enumerate(keys.split('class="sheet exam')[1:], 1)
    ]
    assert [len(row) for row in in_keys] == [16] * 6
    assert grid(answers) == grid(keys) == in_keys
    assert "answer-grid" not in papers and 'class="steps"' not in papers
    assert papers.count('class="or"') == keys.count('class="or"') == 2 * 6


@pytest.mark.parametrize("address", ORDERS)
def test_a_swap_changes_one_question_and_its_key_and_can_be_undone(address):
    visitor = Visitor(address + "&preview=2").send()
    states, length = [printed(visitor)], len(questions(visitor.html))
    for _ in range(2):
        states.append(printed(visitor.send("swap", version=2, number=2)))
        assert questions(Visitor(f"/teach?{visitor.query}").send().html) == states[-1][0][length:]
        for before, after in zip(states[0], states[-1], strict=True):
            assert [place for place in range(2 * length) if before[place] != after[place]] == [length + 1]
    assert states[1] != states[2] and "One question is swapped" in visitor.text
    assert printed(visitor.tap("undo_swap")) == states[1]
    assert printed(visitor.tap("undo_swap")) == states[0] and "swap=" not in visitor.query


def test_undoing_one_swap_leaves_the_others():
    visitor = Visitor(ORDERS[1] + "&topics=likelier&length=4").send()
    swapped = questions(visitor.send("swap", version=1, number=1).send("swap", version=1, number=2).html)
    assert questions(visitor.send("undo_swap", version=1, number=1).html)[1:] == swapped[1:]


def test_swaps_end_with_a_word_when_the_questions_or_the_room_run_out():
    narrow = Visitor("/teach?view=sheets&topics=counting&length=30").send()
    assert "some come twice" in narrow.text
    assert any("no other question" in narrow.send("swap", version=1, number=1).text for _ in range(38))
    full = Visitor(f"{ORDERS[1]}&length=30&versions=40&swap={','.join(['40.30.99'] * 39)}").send()
    assert full.send("swap", version=1, number=1).query.count(",") == 39 and not full.notices
    assert "up to 40 swaps" in full.send("swap", version=1, number=1).text


@pytest.mark.parametrize(
    ("event", "values", "is_kept"),
    [
        ("order", {"level": 2}, False),
        ("order", {"level": 1}, True),
        ("tick_topic", {"topic": "bayes"}, False),
        ("number", {"length": "5"}, False),
        ("number", {"versions": "9"}, True),
        ("number", {"length": "99"}, True),
    ],
)
def test_swaps_go_only_with_their_questions_and_never_in_silence(event, values, is_kept):
    visitor = Visitor(ORDERS[1] + "&swap=1.8.1").send().send(event, **values)
    assert ("swap=" in visitor.query, len(visitor.notices)) == (is_kept, not is_kept)


@pytest.mark.parametrize("swap", ["1", "1.2", "1.12.1", "41.1.1", "1.1.0", "a.b.c", "1.1.1.1"])
@pytest.mark.parametrize("address", ORDERS[1:])
def test_a_bad_swap_is_named(address, swap):
    assert swap in Visitor(f"{address}&swap={swap}").send().notices[0]
    assert download(f"paper-keys.html?swap={swap}").status_code == 400


@pytest.mark.parametrize("address", ORDERS)
def test_too_many_versions_print_nothing_whether_typed_or_linked(address):
    for visitor in (
        Visitor(address).send().send("number", versions="45"),
        Visitor(address + "&versions=45").send(),
    ):
        assert "45" in visitor.text and "40" in visitor.text and links(visitor) == []


def test_the_last_topic_stays_ticked_and_every_topic_can_be():
    visitor = Visitor(ORDERS[1] + "&topics=bayes").send().send("tick_topic", topic="bayes")
    assert "topics=bayes" in visitor.query and "at least one topic" in visitor.notices[0]
    for topic in sorted({*SHEET_TOPICS} - {"bayes"}):
        visitor.send("tick_topic", topic=topic)
    assert not visitor.notices and "has no room for these topics" in visitor.text
    lengthen = next(values for name, values in visitor.taps() if name == "order" and "length" in values)
    assert len(questions(visitor.send("order", **lengthen).html)) == len(SHEET_TOPICS)
    assert "no room" not in visitor.text


def test_a_link_prints_the_same_sheets_whether_or_not_it_names_the_edition():
    bare, named = (Visitor(order).send() for order in ORDERS[:2])
    assert len(questions(bare.html)) == 8 and questions(bare.html) == questions(named.html)
    assert links(bare) == links(named)


@pytest.mark.parametrize("name", ["worksheets.html", "keys.html", "questions.gift.txt"])
def test_the_first_edition_gets_a_message_and_prints_nothing(name):
    (notice,) = Visitor("/teach?view=sheets&edition=1").send().notices
    assert "print the sheet and its key again together" in notice
    scope = {"type": "http", "path": f"/{name}", "headers": [], "query_string": b"edition=1"}
    refusal = serve_download(name, HttpRequest(scope))
    assert (refusal.status_code, refusal.body.decode()) == (400, notice)


@pytest.mark.parametrize("edition", ["0", "3", "two"])
def test_an_unknown_edition_is_not_told_to_try_the_first(edition):
    (notice,) = Visitor(f"/teach?view=sheets&edition={edition}").send().notices
    assert edition in notice and "2" in notice and "1" not in notice
