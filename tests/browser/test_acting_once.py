"""Enter pressed twice does one thing, and a refusal is seen."""

import json

import pytest

from teenpatti.betting.position import Action
from tests.app.test_table_messages import games

AMOUNT = "#other-amount input"


def stored(tab, name):
    return json.loads(tab.page.evaluate(f"localStorage.getItem('teen-patti.{name}')"))


def press(tab, key, after_ms=0):
    tab.page.wait_for_timeout(after_ms)
    tab.page.keyboard.press(key)
    tab.settle()


def may_bet_again(practice):
    now = practice.round
    return now.turn is not None and now.stake <= 2 and Action.CHAAL in now.legal_actions()


@pytest.fixture
def table(tab):
    """Open the table at a stake of 1, in a round that goes on after the learner pays 1 or 2."""
    practice = next(
        each
        for each in games()
        if each.round.stake == 1 and all(may_bet_again(each.play("chaal", paid)) for paid in (1, 2))
    )
    tab.open("/").page.evaluate(
        "game => localStorage.setItem('teen-patti.game', game)", json.dumps(practice.to_record())
    )
    return tab.open("/table")


@pytest.mark.parametrize("after_ms", [0, 600])
def test_an_amount_is_paid_once(table, after_ms):
    table.click("#other-amount summary")
    table.enter(AMOUNT, "2")
    moves = stored(table, "game")["moves"]
    press(table, "Enter", after_ms)
    assert stored(table, "game")["moves"] == moves and table.page.input_value(AMOUNT) == ""


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_key_bets_once_and_a_later_press_bets_again(table, key):
    bets = "document.querySelector('#whole-round').textContent.match(/You pay/g).length"
    table.page.focus("#move-chaal")
    for _ in range(3):
        table.page.keyboard.down(key)
        table.settle()
    table.page.keyboard.up(key)
    assert table.settle().page.evaluate(bets) == 1
    table.page.focus("#move-pack")
    press(table, key, after_ms=600)
    assert "You pack" in table.status


def test_a_refused_amount_is_explained_in_view_and_kept(table):
    table.page.set_viewport_size({"width": 360, "height": 420})  # as with the keyboard up
    table.click("#other-amount summary")
    table.enter(AMOUNT, "999")
    assert table.on_screen("#story .problem") and "You can pay 1 or 2." in table.status
    assert table.page.input_value(AMOUNT) == "999"


@pytest.mark.parametrize("after_ms", [0, 600])
def test_a_top_up_is_given_once(tab, after_ms):
    tab.open("/score").page.fill("#start [name=names]", "A, B, C")
    tab.click("#start .primary")
    tab.open("/score?view=players").enter("#top-up", "50")
    press(tab, "Enter", after_ms)
    assert len(stored(tab, "score")["top_ups"]) == 1


def test_enter_twice_on_an_answer_leaves_its_explanation_to_be_read(tab):
    tab.open("/quiz?topic=counting").page.fill("[name=given]", "1")
    tab.page.keyboard.down("Enter")
    tab.settle().page.keyboard.down("Enter")
    assert tab.settle().has("#outcome #next")


def test_settings_outlast_the_page(tab):
    tab.open("/table").click("#choose summary")
    tab.click("#seats-5")
    tab.open("/")
    assert "5 players" in tab.open("/table").text()
