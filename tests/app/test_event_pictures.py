"""The lab's Venn diagram and Bayes grid."""

import re
from itertools import product
from math import hypot

import pytest

from teenpatti_course.probability.events import Regions
from tests.app.visitor import Visitor
from tutor_app.exchange.request import Request
from tutor_app.exchange.visit import Visit
from tutor_app.figures.venn import show_venn


def lab(query):
    return Visitor(f"/odds?{query}").send()


@pytest.mark.parametrize("sizes", [sizes for sizes in product((0, 7), repeat=4) if any(sizes)])
def test_the_circles_leave_room_for_exactly_the_regions_that_hold_hands(sizes):
    counts = Regions(*sizes)
    picture = show_venn(Visit(Request(id="1", page="odds")), counts)
    circles = [
        tuple(map(int, found)) for found in re.findall(r'event ." cx="(\d+)" cy="(\d+)" r="(\d+)"', picture)
    ]

    def region(x):
        in_a, in_b = (hypot(x - cx, 122 - cy) < radius for cx, cy, radius in circles)
        return Regions._fields[2 * (not in_a) + (not in_b)]

    filled = {name for name, hands in counts._asdict().items() if hands} - {"neither"}
    assert {region(x) for x in range(400)} - {"neither"} == filled
    labels = re.findall(r'id="venn-(both|only_.)" style="transform: translate\((\d+)px', picture)
    assert {name for name, x in labels if region(int(x)) == name} == filled
    assert ("all empty" in picture) == (counts.neither == 0)


@pytest.mark.parametrize(
    ("pair", "named", "test"),
    [
        ("a=trail&b=run", ["exclusive"], "P(A ∩ B) = 0/22,100 = 0"),
        ("a=some_red&b=some_black", ["exhaustive"], "P(A ∪ B) = 22,100/22,100 = 1"),
        ("a=high_card&b=pair_or_better", ["exclusive", "exhaustive"], "A and B lie apart."),
        ("a=pair&b=ace_of_spades", ["independent"], "72/425 × 3/52 = 54/5,525"),
        ("a=run&b=one_suit", [], "P(A ∪ B) = 1,864/22,100 < 1"),
    ],
)
def test_each_relation_is_named_with_its_test(pair, named, test):
    page = lab(f"view=events&{pair}")
    assert re.findall(r'class="holds" id="relation-(\w+)', page.html) == named and test in page.text


def test_two_events_follow_the_variant_or_say_why_not():
    assert "In both: 5,780." in lab("view=events&variant=ak47&a=trail&b=trail").html
    digits = lab("view=events&variant=999&a=trail&b=trail")
    assert "In both: 52." in digits.html and "classic game's figures" in digits.text and not digits.notices
    assert (
        "too small"
        in lab("view=events&variant=own&hand_size=4&turned_up=rank,rank,rank&shown=AsKsQs&deck=tiny").text
    )
    assert "not your variant's" in lab("view=bayes&variant=ak47").text


@pytest.mark.parametrize("table", ["two-way", "chances"])
def test_a_download_names_both_events(table):
    text = lab("view=events&a=ace&b=pair").send("csv", name=table).reply["download"]["text"]
    assert "A: At least one ace" in text and "B: A pair" in text


def test_bayes_gives_exact_figures_beside_the_rounded_grid():
    page = lab("view=bayes&prior=1&if_so=99&if_not=5")
    assert "P(A | B) = 1/6 ≈ 16.7%" in page.text and "10 of the 60" in page.text and "297/5,000" in page.text
    drawn = re.findall(
        r'<rect width="(\d+)" height="250"/>\s*<rect x="\d+" width="10" height="(\d+)"', page.html
    )
    assert [(int(width) * 25 + int(height)) // 10 for width, height in drawn] == [1000, 60, 10, 0]


def test_evidence_that_never_comes_is_explained():
    assert "never says" in lab("view=bayes&if_so=0&if_not=0").text
