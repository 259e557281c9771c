"""An invitation, from the host's phone to a guest who is ready."""

import pytest

from teenpatti_course.language.wording import languages
from teenpatti_course.mistakes import ENGINE
from tests.browser.driver import DESK
from tests.browser.learner import do_task, task_of
from tests.browser.test_history import back

INVITATION = "/tonight?preset=standard&boot=5&tonight=muflis,ak47&title=Diwali+at+ours"


def go_through(tab):
    for _ in tab.steps_until("#finished"):
        do_task(tab, ENGINE)
        assert tab.on_screen("#next")
        tab.click("#next")


def test_a_link_copied_straight_after_typing_the_title_has_it(visitor):
    host = visitor(permissions=["clipboard-read", "clipboard-write"]).open("/rules?view=share&boot=5")
    host.page.locator("#title").fill("Diwali at ours")
    host.click("[data-copy]")
    host.page.get_by_text("Copied").wait_for()
    link = host.page.evaluate("navigator.clipboard.readText()")
    guest = visitor().open(link.removeprefix(host.url))
    assert guest.text("h1") == "Diwali at ours" and "boot of 5" in guest.text("#table-rules")
    assert host.open("/rules?view=share&boot=5").page.input_value("#title") == "Diwali at ours"


@pytest.mark.parametrize("language", languages())
def test_the_button_and_the_tables_rules_are_in_the_first_screen(tab, language):
    tab.open(f"{INVITATION}&lang={language}")
    assert tab.on_screen("#get-ready") and tab.on_screen("#table-rules") and not tab.has("#rules-offer")


@pytest.mark.smoke
def test_a_guest_who_strays_still_ends_ready_with_a_card_that_prints_on_one_page(tab):
    tab.open(INVITATION).click("#get-ready")
    tab.page.locator("#know-game").dblclick()
    assert tab.settle().text(".lesson-top .small") == "1 of 11"
    for _ in range(5):
        do_task(tab, ENGINE)
        tab.click("#next")
    task = task_of(tab)
    assert task_of(tab.reload()) == task
    assert back(tab).text("h1") == "Diwali at ours"
    other = tab.beside().open("/")
    other.click("#open-invitation .primary")
    go_through(other)
    assert other.text("h1") == "You're ready for tonight!" and other.pages_in_print() == 1
    tab.page.get_by_text("You're ready for tonight!").wait_for()


@pytest.mark.parametrize("viewport", [{"width": 320, "height": 740}, DESK], ids=["narrow", "desk"])
def test_the_variants_with_most_cards_fit(visitor, viewport):
    tab = visitor(viewport).open("/tonight?tonight=open_cards,community,kiss_miss_bliss&lang=gu")
    tab.click("#get-ready")
    tab.click("#know-game")
    for _ in tab.steps_until("#finished"):
        do_task(tab, ENGINE)
        assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        tab.click("#next")
