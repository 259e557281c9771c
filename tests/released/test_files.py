"""The routes, over HTTP."""

import csv
import re
import urllib.error
import urllib.request
from collections import Counter
from itertools import islice

import pytest

from tests.released import pins, private
from tests.released.test_pages import ROUTES

WORKSHEETS, FILES = pins.pinned("worksheets.txt"), pins.pinned("files.txt")
USUAL = "topics=name_hand,likelier,counting,chance&level=1&length=8&versions="
WITH_CARDS = "topics=name_hand,which_wins,order_hands,build_hand,muflis,best_wild,best_three&level=3&length=14&versions=4&preset=traditional"


@pytest.fixture(scope="module")
def get(server):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    return lambda link: opener.open(server.url + link, timeout=60)


def text(get, link):
    with get(link) as reply:
        return reply.read().decode("utf-8-sig")


def starred(line):
    return next(place for place, option in enumerate(line.partition("?")[2].split()) if option[0] == "*")


def right_options(gift):
    """The place of each question's right option, by its version and number."""
    questions = re.findall(r"^::\D*(\d+)\D+(\d+)(.*?)^}", gift, re.MULTILINE | re.DOTALL)
    return {
        (int(version), int(number)): re.findall(r"^\s*([=~])", text, re.MULTILINE).index("=")
        for version, number, text in questions
    }


@pytest.mark.parametrize("route", ROUTES)
def test_every_page_is_served(get, route):
    with get(route) as reply:
        assert (reply.status, reply.headers.get_content_type()) == (200, "text/html")


@pytest.mark.parametrize("link", FILES)
def test_a_list_of_hands_begins_as_it_did(get, link):
    with get(link) as reply:
        assert [line.decode().strip() for line in islice(reply, 1, 1 + len(FILES[link]))] == FILES[link]


def test_the_lists_of_hands_are_whole(get):
    _, *rows = csv.reader(text(get, "/hands.csv").splitlines())
    assert sorted(Counter(row[3] for row in rows).values()) == [48, 52, 720, 1096, 3744, 16440]
    assert len(text(get, "/deals.csv?deals=250").splitlines()) == 1 + 250


@pytest.mark.parametrize("route", ["/worksheets.html", "/keys.html"])
def test_a_paper_prints_the_pinned_cards(get, route):
    sheets = private.printed_sheets(text(get, f"{route}?{WITH_CARDS}"))
    stated = [re.findall("[2-9TJQKA][shdc]", line.partition("?")[0]) for line in WORKSHEETS[WITH_CARDS]]
    assert len(sheets) == 4
    assert [sorted(private.cards_drawn(question)) for question in sheets[-1]] == list(map(sorted, stated))


def test_the_question_bank_marks_the_pinned_answers(get):
    usual = right_options(text(get, "/questions.gift.txt"))
    with_cards = right_options(text(get, f"/questions.gift.txt?{WITH_CARDS}"))
    for bank, version, order in [
        (usual, 1, USUAL + "1"),
        (usual, 2, USUAL + "2"),
        (with_cards, 4, WITH_CARDS),
    ]:
        pinned = {(version, number): starred(line) for number, line in enumerate(WORKSHEETS[order], 1)}
        assert {place: bank.get(place) for place in pinned} == pinned


def test_the_order_of_topics_in_a_link_does_not_matter(get):
    assert text(get, "/questions.gift.txt?topics=chance,counting,likelier,name_hand") == text(
        get, "/questions.gift.txt"
    )


def test_only_the_key_holds_the_answers_and_in_either_language(get):
    order = "topics=bayes&level=3&length=8&versions=3"
    answer = re.search(r"\*(\S+)", WORKSHEETS[order][0])[1]
    assert answer not in private.printed_sheets(text(get, f"/worksheets.html?{order}"))[-1][0].replace(
        ",", ""
    )
    english, hindi = (
        private.printed_sheets(text(get, f"/keys.html?{order}&lang={code}"))[-1][0] for code in ("en", "hi")
    )
    assert answer in english.replace(",", "") and answer in hindi.replace(",", "") and english != hindi


def test_the_largest_numbers_are_accepted(get):
    assert len(right_options(text(get, "/questions.gift.txt?topics=name_hand&length=30&versions=1"))) == 30
    assert len(right_options(text(get, "/questions.gift.txt?topics=name_hand&length=1&versions=40"))) == 40


@pytest.mark.parametrize(
    "link",
    [
        "/hands.csv?part=77",
        "/deals.csv?seed=-77",
        "/worksheets.html?level=77",
        "/keys.html?length=77",
        "/questions.gift.txt?versions=77",
    ],
)
def test_a_bad_parameter_gets_status_400_and_is_named(get, link):
    with pytest.raises(urllib.error.HTTPError) as refused:
        get(link)
    with refused.value as reply:
        assert reply.status == 400 and "77" in reply.read().decode()
