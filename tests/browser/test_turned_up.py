"""Several turned-up cards, at the table and in the lab, on a phone."""

import json

import pytest

import teenpatti as tp
from teenpatti.betting.game import Game
from teenpatti.betting.position import Action
from teenpatti_course.practice.game import Practice
from tests.app.addresses import MIXTURES

OVERLAPS = """() => {
  const boxes = [...document.querySelectorAll(".player > .cards, .by-role")].map(each => each.getBoundingClientRect());
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return boxes.filter((a, at) => a.left < 0 || a.right > innerWidth || boxes.slice(0, at).some(b => meet(a, b))).length;
}"""


def test_a_turned_up_card_is_changed_in_the_lab_and_survives_a_reload(tab):
    tab.open("/odds?view=hand&variant=community&cards=JsJh")
    assert "Pair of jacks" in tab.text("#verdict")
    tab.page.select_option("#shown-2", "Jd")
    tab.settle()
    assert "Trail of jacks" in tab.text("#verdict")
    assert "Trail of jacks" in tab.reload().text("#verdict")


@pytest.mark.parametrize("query", ["variant=open_cards", "variant=kiss_miss_bliss", *MIXTURES])
def test_seven_seats_and_the_buttons_fit_a_phone(tab, query):
    tab.open(f"/table?{query}&seats=7").tap("Deal me in")
    tab.click(".move >> nth=0")
    assert tab.page.evaluate(OVERLAPS) == 0
    assert tab.on_screen("#moves")


def lost_level_side_show():
    """Return a game with a lost side show.

    Every card is wild, so all hands are level, and the learner asks with the higher card.
    """
    variant = tp.Variant(hand_size=2, turned_up=("shared",), wild_ranks="A K Q J T 9 8 7 6 5 4 3 2")
    for seed in range(500):
        practice = Practice.begin(Game.start(4, 100, 1, seed, variant, tp.HouseRules(tie="by_suit")))
        for move in (Action.SEE, Action.SIDE_SHOW):
            if practice.round.turn is not None and move in practice.round.legal_actions():
                practice = practice.play(move, None)
        asked = [entry for entry in practice.round.history if entry.kind is Action.SIDE_SHOW]
        seats = next(([entry.seat, entry.other] for entry in asked if entry.seat == practice.seat), None)
        if seats and practice.round.turn is None and practice.round.compare(seats).winners == (0,):
            return practice
    raise AssertionError("no such game")


def test_a_level_side_show_is_lost_by_the_asker_even_with_the_higher_card(tab):
    record = json.dumps(lost_level_side_show().to_record())
    tab.open("/table").page.evaluate("text => localStorage.setItem('teen-patti.game', text)", record)
    assert "the player who asked must pack" in tab.reload().text("#story")
    assert "You" not in tab.text("#side-show .seat.won")
