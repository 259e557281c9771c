"""Pupils take turns at one browser, with its tabs, its history and a link that fails."""

import pytest

from tests.app.test_homework import LINK, questions_of
from tests.browser.test_everyone import FAULTS
from tests.browser.test_homework import answer_rightly
from tests.tools import node_package

ASKS = "Carry on as Asha, or someone else?"


@pytest.fixture
def asha(tab):
    """Return Asha's tab, with her first answer marked and on screen."""
    tab.open(LINK).enter("#pupil", "Asha")
    answer_rightly(tab, questions_of(LINK)[0])
    return tab


def shows_work(tab):
    return tab.page.locator("[data-private]").is_visible()


def cut_link(tab):
    tab.page.route("**/respond", lambda route: route.abort())


def mend_link(tab):
    tab.page.unroute("**/respond")
    return tab.settle()


def test_a_new_tab_asks_and_the_next_pupil_shuts_the_first_tab(asha):
    ravi = asha.beside().open(LINK)
    assert ASKS in ravi.text() and not shows_work(ravi)
    ravi.tap("Someone else")
    ravi.enter("#pupil", "Ravi")
    assert "Question 1 of 3" in ravi.text() and "Asha" not in ravi.page.content()
    asha.page.wait_for_selector("#carry-on")
    assert not shows_work(asha) and not shows_work(asha.reload())


def test_back_and_reload_ask_nothing_in_mid_work_and_show_nothing_after_handing_on(asha):
    asha.tap("All my sets")
    asha.page.go_back()
    asha.page.wait_for_selector("#next")
    assert "Right!" in asha.reload().status
    asha.tap("All my sets", "Class 10")
    asha.tap("Hand on")
    for move in (asha.page.go_back, asha.page.go_back, asha.page.reload, asha.page.go_forward):
        move()
        assert not shows_work(asha.settle()) and "Asha" not in asha.page.content()


def test_an_unsent_answer_is_not_left_for_the_next_pupil(tab):
    tab.open(LINK).enter("#pupil", "Asha")
    tab.page.fill("#task input", "4/13")
    other = tab.beside().open(LINK)
    other.tap("Someone else")
    other.enter("#pupil", "Ravi")
    tab.tap("Carry on as Ravi")
    assert tab.page.input_value("#task input") == ""
    tab.tap("Hand on")
    assert tab.page.input_value("#pupil") == ""


def test_an_answer_held_up_by_a_cut_link_never_reaches_the_next_pupil(tab):
    tab.open(LINK).enter("#pupil", "Asha")
    cut_link(tab)
    tab.page.fill("#task input", "4/13")
    tab.page.keyboard.press("Enter")
    ravi = tab.beside().open(LINK)
    ravi.tap("Someone else")
    ravi.enter("#pupil", "Ravi")
    assert "wasn't counted" in mend_link(tab).text()
    assert "Question 1 of 3" in ravi.reload().text() and not ravi.has("#next")


def test_an_answer_queued_before_handing_on_is_kept_for_its_own_pupil(tab):
    tab.open(LINK).enter("#pupil", "Asha")
    cut_link(tab)
    tab.page.fill("#task input", "4/13")
    tab.page.keyboard.press("Enter")
    tab.page.click("#hand-on")
    mend_link(tab).enter("#pupil", "asha")
    tab.tap("Yes, that's me")
    assert "Question 2 of 3" in tab.text()


@pytest.mark.parametrize("link", [LINK, "/homework"])
def test_a_link_opened_afresh_in_the_same_tab_asks(asha, link):
    assert ASKS in asha.open(link).text() and ASKS in asha.reload().text()


def test_handing_on_covers_the_work_in_every_tab_without_waiting_for_the_link(asha):
    second, third = (asha.beside().open(LINK) for _ in range(2))
    for tab in (second, third):
        tab.tap("Carry on as Asha")
    cut_link(asha)
    cut_link(second)
    asha.page.click("#hand-on")
    assert not shows_work(asha) and shows_work(second)
    third.tap("Hand on")
    second.page.wait_for_selector("[data-private]", state="hidden")
    assert mend_link(second).has("#pupil")


def test_a_page_from_the_back_forward_cache_is_covered_until_the_reply(asha):
    cut_link(asha)
    for event in ("pagehide", "pageshow"):
        asha.page.evaluate(f"dispatchEvent(new PageTransitionEvent('{event}', {{ persisted: true }}))")
    assert not shows_work(asha)
    assert shows_work(mend_link(asha))


def test_a_double_tap_removes_nothing_and_every_screen_is_accessible(asha):
    asha.page.add_script_tag(path=node_package("axe-core") / "axe.min.js")
    steps = (
        "Hand on",
        "Find your name",
        "Asha",
        "Yes, that's me",
        "All my sets",
        "Remove all",
        "No, keep it",
    )
    for control in steps:
        asha.tap(control)
        assert not asha.page.evaluate(FAULTS), control
    asha.page.dblclick(".homework-set button")
    assert "remove your work on this set?" in asha.settle().text()
    asha.tap("Yes, remove it")
    assert "Asha" not in asha.page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
