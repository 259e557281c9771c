import pytest

from teenpatti_course.language.wording import languages
from tests.browser.driver import DESK, PHONE


def picker_top(tab):
    tab.page.evaluate("document.fonts.ready")
    return tab.page.locator("#picker").bounding_box()["y"]


def pick(tab, *cards):
    for card in cards:
        tab.click(f'.key[data-card="{card}"]')


def test_three_taps_rate_a_hand_and_one_more_gives_the_chance(tab):
    pick(tab.open("/compare?view=rate"), "9s", "9h", "5d")
    assert tab.status.startswith("It beats about 84 in 100 hands.")
    assert all(map(tab.on_screen, ["#verdict", "#player-count", "#picker"]))
    tab.tap("5 players")
    assert "With 5 players, it is best in about 50 of 100 deals (sampled)." in tab.reload().status
    tab.click("#to-lab")
    assert "It beats 83.9%" in tab.status


def test_a_double_tap_on_the_players_below_the_picker_picks_no_card(tab):
    tab.open("/compare?hands=9s9h5d").page.dblclick("#players-4", delay=100)
    assert "With 4 players" in tab.settle().status and tab.on_screen("#verdict")
    assert tab.page.url.endswith("hands=9s9h5d&view=rate&players=4")


@pytest.mark.parametrize(("viewport", "language"), [(DESK, "en"), *((PHONE, code) for code in languages())])
def test_the_picker_stays_put_on_the_way_to_a_second_hand(visitor, viewport, language):
    tab = visitor(viewport)
    for query in ("hands=9s9h&players=5", "hands=9s9h2dKh&variant=five_card"):
        before = picker_top(tab.open(f"/compare?{query}&lang={language}"))
        pick(tab, "5d")
        assert tab.on_screen(".rating-bar") and picker_top(tab) == pytest.approx(before, abs=0.5)
        pick(tab, "As")
        assert not tab.has(".rating-bar") and picker_top(tab) == pytest.approx(before, abs=0.5)
