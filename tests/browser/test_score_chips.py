"""An evening with chips: counts, a top-up, a change of seats, and the standings sent round."""

import json
import struct

from tests.app.copies import sample
from tests.browser.test_score import NAMES, cut_off, sheet, start


def holding(tab, text):
    tab.open("/score").page.evaluate("(text) => localStorage.setItem('teen-patti.score', text)", text)
    return tab.reload()


def with_chips(tab):
    start(tab, NAMES[:5])
    return holding(tab, json.dumps(sheet(tab) | {"mode": "chips"}))


def type_counts(tab, *held):
    tab.page.click("#count-p1")
    for points in held:
        tab.page.keyboard.type(str(points))
        tab.page.keyboard.press("Tab")


def seat_order(tab):
    return tab.text("#seats bdi").split()


def test_five_players_are_topped_up_counted_and_sent(tab):
    with_chips(tab).tap("Players")
    tab.page.select_option("#top-up-for", label="Bilal")
    tab.enter("#top-up", "50")
    assert "Top-up of 50 for Bilal." in tab.text()

    tab.tap("Round")
    type_counts(tab, 180, 120, 95)
    assert tab.settle().reload().text("#tally") == "Counted 395 of 550."
    tab.page.fill("#count-p4", "100")
    tab.page.fill("#count-p5", "45")
    tab.page.dblclick("#record-count")
    assert "10 points are missing" in tab.settle().text("#count-doubts")
    assert tab.on_screen("#count-doubts")
    tab.click("#recount")
    tab.page.keyboard.type("185")
    tab.page.wait_for_selector("#count-doubts", state="detached")
    tab.settle().click("#record-count")
    tab.click("#record-anyway")
    assert tab.on_screen("#on-top")

    tab.click("#send-message")
    message = tab.page.input_value(".sent textarea")
    assert "1. Asha: +85\n2. Dev: 0\n3. Chitra: −5\n4. Bilal: −30\n5. Esha: −55" in message
    assert "5 points are missing" in message
    with tab.page.expect_download() as download:
        tab.click("#send-picture")
    width, height = struct.unpack(">II", download.value.path().read_bytes()[16:24])
    assert width == 1080 and height > 600


def test_a_count_typed_on_a_cut_link_is_recorded_once(tab):
    with_chips(tab)
    with cut_off(tab) as tap:
        type_counts(tab, 180, 20, 100, 100, 100)
        tap("#record-count")
        tap("#record-count")
    assert "On top after count 1: Asha" in tab.text("#on-top")
    assert len(sheet(tab)["counts"]) == 1


def test_the_keyboard_and_quick_taps_move_one_player(tab):
    start(tab, NAMES[:5])
    tab.tap("Players")
    tab.click("#seats summary")
    tab.page.focus("#down-p1")
    for _ in range(5):  # once more than there is room for
        tab.page.keyboard.press("Enter")
        assert tab.settle().page.evaluate("document.activeElement.id") == "down-p1"
    assert seat_order(tab) == [*NAMES[1:5], "Asha"]

    # Every tap is a quick one, however slow this machine is.
    tab.page.evaluate("() => { Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 }); }")
    box = tab.page.locator("#up-p1").bounding_box()
    for _ in range(3):  # the rows move between the taps, and the finger doesn't
        tab.page.mouse.click(box["x"] + 20, box["y"] + 20)
        tab.settle()
    assert seat_order(tab) == ["Bilal", "Asha", "Chitra", "Dev", "Esha"]


def test_two_tabs_keep_their_changes_to_a_version_1_sheet(tab):
    holding(tab, sample("score-v1")).tap("Players")
    other = tab.beside().open("/score?view=players")
    with cut_off(other):
        other.page.fill("#joiner", "Dev")
        other.page.keyboard.press("Enter")
        tab.enter("#top-up", "5")
    upgraded = sheet(other)
    assert (upgraded["version"], len(upgraded["players"]), len(upgraded["top_ups"])) == (2, 5, 2)
    assert upgraded["rounds"] == json.loads(sample("score-v1"))["rounds"]
