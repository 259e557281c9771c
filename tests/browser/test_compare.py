import random

import pytest

from tests.reference import PACK

SIX = [
    "Jack of spades",
    "Jack of hearts",
    "Ace of diamonds",
    "Jack of diamonds",
    "Jack of clubs",
    "Eight of spades",
]
VERDICT = "Hand 1 wins: both have a pair of jacks, and the ace beats the eight."


@pytest.mark.smoke
def test_six_taps_give_the_verdict_and_the_link_gives_it_again(tab, visitor):
    tab.open("/").tap("Which hand wins?", *SIX[:3])
    assert "Pair of jacks" in tab.text("#board")
    tab.tap(*SIX[3:])
    assert tab.status == VERDICT
    assert tab.on_screen("#board") and tab.on_screen("#picker")
    assert [card.get_attribute("data-card") for card in tab.page.locator(".marked").all()] == ["Ad", "8s"]
    assert tab.page.url == tab.url + "/compare?hands=JsJhAd-JdJc8s"
    assert tab.reload().status == VERDICT
    assert visitor().open("/compare?hands=JsJhAd-JdJc8s").status == VERDICT
    tab.tap("Jack of hearts")
    assert tab.status == "Tap one more card for Hand 1."
    tab.tap("Undo")
    assert tab.status == VERDICT


def test_no_tap_is_lost_however_fast(tab):
    cards = random.Random(1).sample(PACK, 21)
    tab.open("/compare?hands=------")
    tab.page.evaluate(
        """async (cards) => {
            for (const [count, card] of cards.entries()) {
                document.querySelector(`.key[data-card="${card}"]`).click();
                if (count % 2) await new Promise((resume) => setTimeout(resume, count));
            }
        }""",
        cards,
    )
    assert tab.settle().page.url.partition("hands=")[2].replace("-", "") == "".join(cards)


def test_a_broken_link_says_why_and_the_page_still_works(tab):
    tab.open("/compare?hands=AsAsKd-2h2d2c&a23=<b>top</b>")
    assert "The ace of spades is there twice" in tab.text("#notices")
    assert "“<b>top</b>” is not one of the choices" in tab.text("#notices")
    tab.tap(*SIX)
    assert tab.status == VERDICT


def test_typed_ranks_are_mixed_until_one_tap_suits_them(tab):
    tab.open("/compare").enter("#typed", "AKQ vs A23")
    assert "Hand 1 wins: both have a sequence" in tab.status and "mixed" in tab.status
    assert tab.on_screen("#verdict")
    tab.tap("Make Hand 2 suited")
    assert tab.reload().status.startswith("Hand 2 wins: a pure sequence beats a sequence.")
    tab.enter("#typed", "AKQ vs A2x")
    assert "“A2x”" in tab.text("#unreadable")
    assert tab.page.input_value("#typed") == "AKQ vs A2x"


def test_a_reading_is_chosen_by_a_tap_and_a_double_tap_does_no_more(tab):
    tab.open("/compare").enter("#typed", "AK4 vs 987, 999")
    assert tab.on_screen("#reading-2") and tab.reload().has("#reading-2")
    tab.page.click("#reading-1")
    tab.settle().page.locator("#undo").dispatch_event("click", {"detail": 2})
    assert tab.settle().status.startswith("Hand 2 wins: 987 is nearer to 999") and tab.on_screen("#verdict")
    tab.reload().enter("#typed", "AK4 vs 987")
    assert "We read: A-K-4 against 9-8-7, in Classic." in tab.status


def test_undo_after_back_keeps_the_rules_that_were_chosen_meanwhile(tab):
    tab.open("/compare?hands=AKQ-A23").tap("Use that rule")
    tab.open("/rules").tap("Standard")
    tab.page.go_back()
    tab.settle().tap("Undo")
    assert "Standard" in tab.open("/compare").text("header")


def test_house_rules_travel_and_the_back_button_works(tab):
    tab.open("/compare?hands=As2h3d-AhKdQc").tap("Use that rule")
    assert tab.status.startswith("Hand 1 wins")
    assert tab.on_screen("#picker")
    tab.click("#menu summary")
    tab.tap("Rankings")
    assert "A-2-3 is the best run" in tab.text()
    tab.page.wait_for_selector(".js-plotly-plot .bars")
    tab.page.go_back()
    tab.page.wait_for_selector("#picker")
    assert tab.settle().status.startswith("Hand 1 wins")
