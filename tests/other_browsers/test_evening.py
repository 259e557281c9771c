"""An invitation, a rating and the quicker ways of scoring, in Firefox ESR and in WebKit."""

import time
from types import SimpleNamespace

import pytest
from selenium.webdriver import Keys

from teenpatti_course.mistakes import ENGINE
from tests.browser.learner import controls_for
from tests.browser.test_score_turns import PAUSE_MS

pytestmark = pytest.mark.slow


def start_sheet(window, mode):
    window.open("/score").find("#names").send_keys("Asha, Bilal, Chitra")
    window.click("#begin")
    tap_slowly(window, f"#mode-{mode}")


def tap_slowly(window, *selectors):
    for selector in selectors:
        time.sleep(PAUSE_MS / 1000)
        window.click(selector)


def test_a_guest_who_knows_the_game_gets_ready(window):
    window.open("/tonight?tonight=muflis,ak47&title=Diwali+at+ours").click("#get-ready", "#know-game")
    for _ in range(20):
        if not window.count("#finished"):
            window.click(*controls_for(SimpleNamespace(page=window), ENGINE), "#next")
    assert window.text("h1") == "You're ready for tonight!"
    assert "Diwali at ours" in window.open("/").text("#open-invitation")


def test_a_lone_hand_is_rated(window):
    window.open("/compare?view=rate").click(*(f'.key[data-card="{card}"]' for card in ("9s", "9h", "5d")))
    assert window.status.startswith("It beats about 84 in 100 hands.")
    window.click("#players-5")
    assert "With 5 players" in window.reload().status


def test_a_round_is_followed_turn_by_turn(window):
    start_sheet(window, "turns")
    tap_slowly(window, "#turn-see", "#turn-raise", "#raise-4", "#turn-pack")
    assert window.reload().text("#pot, #prices") == "Pot 7 Blind pays 2 Seen pays 4"
    tap_slowly(window, "#turn-show", "#wins-p2")
    assert "Round 1: Bilal took 9." in window.status


def test_chips_are_counted(window):
    start_sheet(window, "chips")
    for player, held in (("p1", "130"), ("p2", "90"), ("p3", "80")):
        window.click(f"#count-{player}")
        window.find(f"#count-{player}").send_keys(held, Keys.TAB)
        window.settle()
    assert window.reload().text("#tally").startswith("Counted 300 of 300.")
    window.click("#record-count")
    assert "Asha" in window.text("#on-top")
