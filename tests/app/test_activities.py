"""Meeting the pack, dealing, and the real round."""

from itertools import product

import pytest

import teenpatti as tp
from teenpatti.betting.position import Action
from teenpatti_course.learning.activities import MeetThePack, RealRound
from tests.app.visitor import Visitor
from tests.tools import quick_and_full

MOVES = ("see", "chaal", "raise", "pack", "side_show", "show", "accept", "refuse")
TABLES = [
    tp.HouseRules(side_show=side_show, seen_asks_blind=asking, **limits)
    for side_show, asking, limits in product(
        ("both_seen", "all_seen", "off"),
        ("forbidden", "double"),
        ({}, {"boot": 5, "max_stake": 5, "pot_limit": 5, "turn_limit": 1, "blind_limit": 1}),
    )
]


def at_step(lesson, step, query=""):
    visitor = Visitor(f"/learn?lesson={lesson}&{query}").send()
    while visitor.memory["task"]["step"] != step:
        visitor.send("next")
    return visitor


def tap(visitor, *moves):
    for move in moves:
        assert visitor.send("move", move=move).notices == []
    return visitor


def endings(rules, seed, taps=()):
    """Yield every way to play the round."""
    activity = RealRound(seed, rules, taps)
    if activity.is_over:
        yield activity
        return
    assert len(taps) < 12
    for move in (move for move in MOVES if not activity.objection(move)):
        yield from endings(rules, seed, (*taps, move))


@pytest.mark.parametrize("tables", quick_and_full(TABLES[:1], TABLES))
def test_whoever_does_not_pack_is_asked_for_a_side_show(tables):
    for seed, rules in enumerate(tables):
        for ended in endings(rules, seed):
            history = ended.round.history
            is_asked = any(entry.kind is Action.SIDE_SHOW and entry.other == 0 for entry in history)
            assert is_asked == (rules.side_show != "off") or "pack" in ended.taps, ended.taps
            assert sum(ended.round.points) == 3000 * rules.boot


def test_the_real_round_has_no_prompts_and_takes_any_legal_amount():
    visitor = at_step("sitting_down", "round")
    assert "wanted" not in visitor.html and "Coach" not in visitor.text
    assert "nothing is paid. You can pay 1 or 2." in tap(visitor, "lots").text
    tap(visitor, "99", "show", "chaal")
    assert visitor.memory["task"]["picks"] == ["chaal"]
    assert "You raise to 3 blind" in tap(visitor, "3").text
    assert "asks you for a side show" in tap(visitor, "see", "chaal").text
    assert "Tiger was bluffing" in tap(visitor, "refuse", "chaal").text
    assert "sitting_down/round" in visitor.saved["progress"]


def test_packing_at_once_ends_the_round_and_offers_another():
    visitor = tap(at_step("sitting_down", "round"), "pack")
    assert "You packed before anyone could ask" in visitor.text and "bluffing" not in visitor.text
    assert 'id="move-see"' in tap(visitor, "again").html


def test_a_tap_sent_twice_plays_one_move():
    visitor = at_step("sitting_down", "round")
    chaal = next(values for _, values in visitor.taps() if values.get("move") == "chaal")
    assert visitor.send("move", **chaal).send("move", **chaal).memory["task"]["picks"] == ["chaal"]


@pytest.mark.parametrize(
    ("language", "suit", "letters"),
    [("en", "Spades hukum", "K King badshah Q Queen"), ("hi", "हुकुम", "K बादशाह राजा Q बेगम")],
)
def test_the_pack_is_named_and_then_put_in_order(language, suit, letters):
    visitor = at_step("first_round", "cards", f"lang={language}")
    right = MeetThePack(visitor.memory["task"]["seed"], tp.HouseRules()).right_taps
    assert sorted(card[1] for card in right[:4]) == list("cdhs")
    assert [card[0] for card in right[4:]] == list("AKQJT")
    assert suit in visitor.text and 'class="problem"' in tap(visitor, right[1]).html
    assert letters in tap(visitor, *right[:4]).text and 'id="next"' not in visitor.html
    assert 'id="next"' in tap(visitor, *right[4:]).html


def test_dealing_starts_on_the_left_and_shows_no_card():
    visitor = at_step("first_round", "boot", "boot=5")
    assert "Not yet" in tap(visitor, "left").text
    assert "Pot 15" in tap(visitor, "shuffle", "cut", "boot").text
    assert "goes to your left" in tap(visitor, "dealer").text
    assert "One card each" in tap(visitor, "left", "left").text
    tap(visitor, "right", "dealer", "rest")
    assert visitor.html.count("A face-down card") == 9 and "data-card" not in visitor.html


def test_a_table_without_side_shows_never_hears_of_them():
    assert "side show" not in Visitor("/rules?view=card&side_show=off").send().text.lower()
    for address in ("/quiz?", "/quiz?topic=what_to_say&", "/quiz?topic=all&", "/learn?lesson=shows&"):
        visitor = Visitor(f"{address}side_show=off").send()
        for _ in range(25):
            assert "side show" not in visitor.text.lower(), address
            visitor.send("next")
