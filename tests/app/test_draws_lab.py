"""The lab's view of drawn cards, and the slides that share its pictures."""

import random
import re

import pytest

from teenpatti_course.probability.card_kinds import KINDS, OPERATORS
from teenpatti_course.probability.draw_working import OUTCOMES
from tests.app.visitor import Visitor
from tests.content.test_draw_questions import false_sums
from tests.tools import quick_and_full


def lab(query):
    return Visitor(f"/odds?view=draws&{query}").send()


def in_deck(visitor, look):
    return len(re.findall(rf'<span class="{look} \w+" data-rank', visitor.html))


@pytest.mark.parametrize(
    ("query", "figures"),
    [
        ("how=neither", "9/13"),
        ("removed=face&card_a=ace", "4/40 1/10"),
        ("lost=on", "3/51 4/51 1/13"),
        ("draw=2", "3/51 1/221"),
        ("draw=2&replace=on", "1/169"),
        ("draw=2&outcome=last", "1/13"),
        ("draw=2&outcome=in_order", "1/52"),
        ("draw=3&card_a=ace&outcome=at_least_one", "1,201/5,525"),
        ("draw=2&card_a=diamond&lost=on", "1/17 11/50"),
    ],
)
def test_the_working_gives_the_textbook_figures(query, figures):
    working = lab(query).text.partition("The working")[2]
    assert {*figures.split()} <= {*re.findall(r"[\d,]+/[\d,]*\d", working)}


def test_the_deck_and_the_tree_follow_the_choices():
    visitor = lab("how=or&removed=red_face")
    assert [in_deck(visitor, look) for look in ("lit", "dim", "gone")] == [12, 34, 6]
    assert 'class="tree' not in visitor.html
    visitor.send("set", draw=3, outcome="exactly_one")
    assert re.findall(r'class="end \w+ lit ?"[^>]*>([^<]*)', visitor.html) == ["43/1,035"] * 3


def test_a_deck_with_too_few_cards_says_so_and_can_be_put_right():
    visitor = lab("removed=red,black")
    assert "Too few cards" in visitor.text
    assert "is 1/13" in visitor.tap("toggle").text


@pytest.mark.parametrize("seeds", quick_and_full(40, 600))
def test_any_choices_give_working_that_adds_up(seeds):
    for rng in map(random.Random, range(seeds)):
        kinds = [rng.choice([*KINDS][: rng.choice([10, None])]) for _ in range(3)]
        visitor = lab(
            f"draw={rng.randint(1, 3)}&how={rng.choice(OPERATORS)}&outcome={rng.choice([*OUTCOMES])}"
            f"&card_a={kinds[0]}&card_b={kinds[1]}&removed={kinds[2]}"
            f"&replace={rng.choice(['on', 'off'])}&lost={rng.choice(['on', 'off'])}"
        )
        verdict = re.search(r"is ([\d,/]+ \([\d.]+%\))\.", visitor.text)[1]
        working = visitor.text.partition("The working")[2]
        assert f"= {verdict}" in working and [*false_sums(working)] == [] and not visitor.notices


def test_the_clicker_asks_and_then_lights_each_one_card_exercise():
    visitor, lit = Visitor("/teach?view=present&class=10&slide=8").send(), []
    for _ in range(8):
        lit.append(in_deck(visitor, "lit"))
        visitor.send("take_step", by=1)
    assert lit == [52, 12, 52, 36, 40, 4, 40, 0]
    assert "The six kinds of hand" in visitor.text


def test_the_tree_on_the_slide_keeps_its_figures_for_the_answer():
    visitor = Visitor("/teach?view=present&class=12&slide=2").send()
    assert "Card 3" in visitor.text and "/51" not in visitor.text
    assert "376/425" in visitor.send("take_step", by=1).text
