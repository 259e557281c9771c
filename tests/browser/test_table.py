import json

import pytest

import teenpatti as tp
from teenpatti.betting.game import Game
from teenpatti.betting.position import Action
from teenpatti_course.practice.game import Practice


def game_with_a_side_show():
    """Return the first one-round game in which the learner, having looked, is granted a side show."""
    for seed in range(500):
        practice = Practice.begin(Game.start(4, 100, 1, seed, tp.Variant(), tp.HouseRules()))
        if practice.round.turn is not None and Action.SEE in practice.round.legal_actions():
            looked = practice.play(Action.SEE, None)
            if Action.SIDE_SHOW in looked.round.legal_actions():
                answer, _ = looked.play(Action.SIDE_SHOW, None).moves[len(looked.moves) + 1]
                if answer == "accept":
                    return practice
    raise AssertionError("no such game")


@pytest.mark.smoke
def test_one_tap_starts_a_game_that_survives_a_reload(tab):
    tab.open("/table").tap("Deal me in")
    scene = tab.text(".scene")
    assert "Pot" in scene and tab.on_screen("#moves")
    assert tab.reload().text(".scene") == scene


def test_a_round_with_a_side_show_through_to_the_scoreboard(tab):
    practice = game_with_a_side_show()
    tab.open("/").page.evaluate(
        "game => localStorage.setItem('teen-patti.game', game)", json.dumps(practice.to_record())
    )
    tab.open("/table")
    assert not tab.has(".card[data-card]")
    tab.click("#move-side_show")
    assert "you are blind" in tab.status
    tab.click("#move-see")
    held = [card.get_attribute("data-card") for card in tab.page.locator(".card[data-card]").all()]
    assert held == list(map(str, practice.round.hands[practice.seat]))
    assert "ou are ahead" in tab.text("#advice")
    tab.click("#move-side_show")
    assert "wins:" in tab.status and "the side show and pack" in tab.status
    for _ in tab.steps_until("#next-round"):
        tab.click("#move-accept, #move-pack, #go-on")
    assert tab.page.locator(".all-hands .card[data-card]").count() == 12
    tab.tap("Replay step by step", "Next")
    assert "Move 1 of" in tab.text()
    tab.tap("Close the replay", "See the scoreboard")
    points = tab.page.locator("#scoreboard table").first.locator("td:nth-child(2)").all_inner_texts()
    assert sum(map(int, points)) == 400
    tab.page.wait_for_selector(".js-plotly-plot .scatterlayer .trace")


def test_the_price_in_three_taps(tab):
    tab.open("/stakes")
    for choice in ("#last-4", "#them-seen", "#me-blind"):
        tab.click(choice)
    assert tab.status.startswith("Pay 2 or raise to any amount up to 4") and tab.on_screen("#price")
    assert not tab.has(".chart")
    tab.enter("#last", "5")
    assert "The nearest are 4 and 6" in tab.status
