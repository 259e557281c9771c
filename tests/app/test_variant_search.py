"""One list of names for the typed box, /variants and the chooser, and a search that says only what is so."""

import html
import re

import pytest

import teenpatti as tp
from teenpatti.hands.questions import Question, read_question
from teenpatti_course.language.games import find_game, games
from teenpatti_course.language.wording import languages, wording
from tests.app.visitor import Visitor
from tests.reference import cases
from tests.tools import slow_except
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import read_variant

UNKNOWN = "We don't know a variant by that name"


def searched(query):
    return Visitor("/variants").send("set", q=query), Visitor("/compare").send("find_variant", text=query)


@pytest.mark.parametrize(
    ("query", "name"),
    {
        "Mufliss": "muflis",
        "muphlis": "muflis",
        "mufflish": "muflis",
        "low ball": "muflis",
        "मुफ़लिस": "muflis",
        "मुफलीस": "muflis",
        "joker hunt": "three_jokers",
        "joker h": "three_jokers",
        "muflis kaise khelte hain": "muflis",
        "lowest wins": "muflis",
        "revolv": "three_jokers",
        "Kissing-Missing": "kiss_miss_bliss",
        "kissmiss": "kiss_miss_bliss",
        "in and out": "up_and_down",
        "in & out": "up_and_down",
        "ak 47": "ak47",
        "५५५": "555",
        "235": "235",
        "color": "colour_joker",
        "hukum": "hukam",
        "4 card": "four_card",
        "private joker": "own",
    }.items(),
)
def test_a_variant_is_found_by_any_name(query, name):
    assert find_game(query).variants[0] == name


@pytest.mark.parametrize("case", cases("variant_names"), ids=lambda case: case["sought"])
def test_sample_names(case):
    listing, chooser = searched(case["sought"])
    for page in (listing, chooser):
        assert ("One variant fits" in page.text) == ("is" in case)
        assert ("We can't judge this game" in page.text) == ("cannot_judge" in case)
        assert ("hands are auctioned" in page.text) == ("explain" in case)
        assert UNKNOWN in page.text or "unknown" not in case
    assert re.findall(r'id="variant-(\w+)', listing.html) == ([case["is"]] if "is" in case else [])
    if "cannot_judge" in case:
        assert "variant" not in dict(chooser.taps())
    if "offer" in case:
        link = html.unescape(re.search(r'id="take-offer"\s+href="[^?]*\?([^"]*)"', listing.html)[1])
        assert read_variant(Address(link)) == tp.Variant(**case["offer"])
        assert read_variant(Address(chooser.tap("variant").query)) == tp.Variant(**case["offer"])


@pytest.mark.parametrize(
    "query",
    [
        "AK4",
        "AK48",
        "998",
        "1947",
        "236",
        "odd joker",
        "one card",
        "banana joker",
        "red and black",
        "six card",
        "muflsi",
        "open sesame",
    ],
)
def test_a_shared_word_or_a_near_number_is_no_match(query):
    assert find_game(query).variants == []
    for page in searched(query):
        assert UNKNOWN in page.text
        assert ("may be different games" in page.text) == bool(find_game(query).similar)


def test_an_offer_replaces_every_part_of_an_own_variant():
    chooser = Visitor("/odds?variant=own&wins=low&turned_up=bust").send("find_variant", text="777")
    assert read_variant(Address(chooser.tap("variant").query)) == tp.Variant(scoring="digits", target=777)


def test_a_search_that_finds_nothing_says_so():
    listing, chooser = searched("<xyzzy>")
    assert f"{UNKNOWN}: “<xyzzy>”" in listing.text and "<xyzzy>" not in listing.html
    assert [values for name, values in chooser.taps() if name == "variant"] == [{"variant": "own"}]


@pytest.mark.parametrize("language", slow_except(languages(), "en"))
def test_every_name_that_is_shown_is_found_by_the_search_and_read_by_the_typed_box(language):
    say = wording(language)
    for name, variant in tp.VARIANTS.items():
        hands = " vs ".join(cards[: variant.hand_size] for cards in ("KK852", "QJ369"))
        for typed in [say(f"variant.{name}"), *say(f"variant.{name}.also").split(", ")]:
            assert find_game(typed).variants == [name]
            found = read_question(f"{typed}: {hands}", games())
            assert (found if isinstance(found, Question) else found.readings[0]).variant == variant, typed
