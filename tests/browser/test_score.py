"""An evening with the score sheet."""

import json
from contextlib import contextmanager
from datetime import datetime

import pytest

from tests.browser.test_everyone import FAULTS
from tests.tools import node_package

NAMES = ["Asha", "Bilal", "Chitra", "Dev", "Esha", "Farid", "Gita", "Hari"]


def start(tab, names, **terms):
    tab.open("/score").page.fill("#names", "\n".join(names))
    for name, text in terms.items():
        tab.page.fill(f"#term-{name}", text)
    tab.click("#begin")


def test_an_evening_of_eight_players_and_ten_rounds(tab):
    start(tab, NAMES, rounds="10", bonus="2")
    for seat in range(1, 9):  # each wins once, and everyone ends level
        tab.click(f"#won-p{seat}")
        assert tab.on_screen("#round-title")
        assert tab.on_screen("#record")
        tab.page.dblclick("#record")
        assert f"Round {seat + 1} of 10" in tab.settle().text("#round-title")

    tab.enter("#put-p1", "9")
    tab.click("#more-p2")
    assert tab.reload().text("#pot") == "Pot 17"
    tab.click("#settle")
    tab.tap("Asha", "Bilal", "Enter their cards")
    tab.enter("#typed", "As Kd 9c vs Ah Kc 9d")
    tab.click("#to-score")
    tab.click("#record")
    assert "Bilal took 9. Asha took 8." in tab.status  # Asha dealt, so the spare point is Bilal's

    other = tab.beside().open("/score")
    other.click("#won-p8")
    other.page.select_option("#trail", "p8")
    other.settle().click("#record")
    tab.page.wait_for_selector("#finished")
    tab.click("#finished")
    tab.click("#correct-3")
    tab.click("#won-p3")
    tab.click("#won-p4")
    tab.click("#save")
    rows = [row.split() for row in tab.reload().page.locator("#standings tbody tr").all_inner_texts()]
    points = dict(zip(NAMES, [96, 104, 88, 104, 96, 96, 96, 120], strict=True))
    assert {row[0]: int(row[2]) for row in rows} == points
    tab.page.wait_for_selector("#chart-score .legend")


def test_the_browser_judges_a_finishing_time_after_midnight(tab):
    tab.page.clock.install(time=datetime(2030, 1, 1, 21, 0))
    start(tab, NAMES, ends="00:30")
    tab.page.clock.run_for(2000)
    assert not tab.page.is_visible("#finished")
    tab.page.clock.fast_forward("03:31:00")
    tab.page.wait_for_selector("#finished")


def test_the_blank_sheet_is_one_page(tab):
    start(tab, [f"A very long name {n}" for n in range(12)])
    assert tab.open("/score?view=blank").pages_in_print() == 1


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("hi", "dark")])
def test_an_open_sheet_has_no_serious_axe_finding_or_small_target(visitor, language, scheme):
    tab = visitor(locale=language, color_scheme=scheme, reduced_motion="reduce")
    tab.page.add_init_script(path=node_package("axe-core") / "axe.min.js")
    start(tab, NAMES, rounds="1", bonus="2")
    tabs = [f".tabs a[href*={view}]" for view in ("standings", "players", "variants")]
    for control in ["#won-p1", "#record", "#correct", "#cancel", "#settle", *tabs]:
        tab.click(control)
        assert tab.page.evaluate(FAULTS) == [], control


def sheet(tab):
    return json.loads(tab.page.evaluate("localStorage['teen-patti.score']"))


def winners(tab):
    return [each["winners"] for each in sorted(sheet(tab)["rounds"].values(), key=lambda each: each["n"])]


@contextmanager
def cut_off(tab):
    """Yield a function that taps as a finger does, without waiting for a control to be ready."""
    tab.page.route("**/respond", lambda route: route.abort())
    yield lambda selector: tab.page.locator(selector).first.click(force=True)
    tab.page.unroute("**/respond")
    tab.settle()


def test_a_cut_link_shows_each_tap_and_plainly_takes_no_second_round(tab):
    start(tab, NAMES[:3])
    with cut_off(tab) as tap:
        for control in ("#won-p2", "#won-p1", "#won-p2", "#more-p3", "#more-p3"):
            tap(control)
        assert tab.text(".who[aria-pressed=true] bdi") == "Asha"
        assert tab.page.input_value("#put-p3") == "3"
        for control in ("#record", "#won-p2", "#more-p1", "#record"):
            tap(control)
        assert "takes nothing more" in tab.text("#lock-note")
        assert tab.page.is_disabled("#record")
    assert "wasn't taken" in tab.text("#lock-note")
    assert "Asha took 5." in tab.status
    assert tab.text("#pot") == "Pot 3"
    tab.click("#won-p2")
    tab.click("#record")
    assert winners(tab) == [["p1"], ["p2"]]
    assert tab.text("#lock-note") == ""


def test_a_cut_link_takes_no_second_joiner_and_no_tap_on_a_view_that_was_left(tab):
    start(tab, NAMES[:3])
    with cut_off(tab) as tap:
        tap(".tabs a[href*=players]")
        tap("#won-p1")
    assert sheet(tab)["draft"]["winners"] == []
    with cut_off(tab):
        tab.page.fill("#joiner", "Dev")
        tab.page.keyboard.press("Enter")
        tab.page.keyboard.type("Esha")
        assert tab.page.input_value("#joiner") == "Dev"
        assert "takes nothing more" in tab.text("#lock-note")
    tab.enter("#joiner", "Esha")
    assert [player["name"] for player in sheet(tab)["players"].values()] == NAMES[:5]
    with cut_off(tab):
        tab.page.go_back()
        tab.page.wait_for_selector("#sheet[aria-disabled=true]")
    assert tab.page.is_enabled("#record")


def test_a_round_recorded_in_two_tabs_is_asked_about(tab):
    start(tab, NAMES[:3])
    other = tab.beside().open("/score")
    with cut_off(other) as tap:
        tap("#won-p2")
        tap("#record")
        tab.click("#won-p1")
        tab.click("#record")
    assert other.on_screen("#overtaken")
    other.page.dblclick("#record-as")
    assert winners(other.settle()) == [["p1"], ["p2"]]
    assert other.text("#lock-note") == ""


def test_two_tabs_correct_one_round_and_one_puts_back_what_the_other_undid(tab):
    start(tab, NAMES[:3])
    tab.click("#won-p1")
    tab.click("#record")
    other = tab.beside().open("/score")
    for each, player, shared in [(tab, "p1", "5"), (other, "p2", "7")]:
        each.click("#correct")
        each.enter(f"#put-{player}", "9")
        each.enter("#put-p3", shared)
    tab.click("#save")
    other.page.wait_for_selector("#clash")
    other.click("#keep-theirs")
    other.click("#undo")
    tab.reload().tap("Standings", "Put it back")
    assert [each["put"] for each in sheet(tab)["rounds"].values()] == [{"p1": 9, "p2": 9, "p3": 5}]


def test_two_tabs_change_different_terms(tab):
    start(tab, NAMES[:3])
    other = tab.beside()
    for each in (tab, other):
        each.open("/score?view=players").click("#terms summary")
    other.page.fill("#term-bonus", "5")
    other.page.focus("#term-boot")
    tab.enter("#term-boot", "2")
    other.page.wait_for_selector("#term-boot[value='2']")
    other.click("#save-terms")
    assert (sheet(tab)["terms"]["boot"], sheet(tab)["terms"]["bonus"]) == (2, 5)


def test_an_error_is_in_view_beside_its_field(tab):
    start(tab, [*NAMES, "Ira", "Jai", "Kim"], boot="x")
    assert tab.on_screen("#term-boot-remark")
    tab.enter("#term-boot", "1")
    tab.page.fill("#put-p1", "500")
    tab.click("#won-p11")
    tab.click("#record")
    assert tab.on_screen("#put-p1") and tab.on_screen("#short-p1")
    tab.click("#fix-p1")
    tab.page.keyboard.type("5")
    tab.page.wait_for_selector("#short-p1", state="detached")
    tab.open("/score?view=players").click("#terms summary")
    for field, text in [("top-up", "lots"), ("term-boot", "0"), ("name-p1", "Kim"), ("joiner", "jai")]:
        tab.enter(f"#{field}", text)
        assert tab.on_screen(f"#{field}") and tab.on_screen(f"#{field}-remark")
        assert tab.page.input_value(f"#{field}") == text
