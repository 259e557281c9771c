"""The look-up pages are short, answer in a phone's first screen, and fold away nothing that matters."""

import pytest
from playwright.sync_api import expect

from teenpatti_course.language.wording import languages

# The most that a page's height may be, and what its first screen must hold.
PAGES = {
    "/variants?": (1900, "#numbers-555"),
    "/variants?variant=open_cards&": (1600, "#example"),
    "/variants?variant=kiss_miss_bliss&": (1600, "#example"),
    "/variants?q=joker+hunt&": (1600, "#example"),
    "/rules?": (2300, "#side_show-off"),
    "/rankings?": (2200, "#kind-high_card"),
    "/rulings?": (1900, "#q"),
    "/stakes?": (1400, "#price"),
}


@pytest.mark.parametrize("language", languages())
def test_each_page_is_short_and_answers_in_its_first_screen(tab, language):
    for address, (most, answer) in PAGES.items():
        tab.open(f"{address}lang={language}").page.evaluate("document.fonts.ready")
        assert tab.page.evaluate("scrollY") == 0
        assert tab.on_screen(answer), address
        assert tab.page.evaluate("document.documentElement.scrollHeight") <= most, address


def test_a_tapped_variant_takes_the_lists_place_and_back_returns_to_the_list(tab):
    tab.open("/variants").click("#wilds-ak47")
    assert tab.on_screen("#variant-ak47 #example")
    tab.click("#list-ak47 summary")
    tab.click("#list-ak47 [aria-pressed]")
    assert not tab.page.is_visible("#plain-muflis")

    tab.page.go_back()
    expect(tab.page.locator("#numbers-555")).to_be_in_viewport()
    tab.page.fill("#q", "lowball")
    expect(tab.page.locator("#outcome")).to_contain_text("One variant fits")
    assert tab.on_screen("#variant-muflis #example")
    tab.click("#to-list")
    assert tab.page.input_value("#q") == "" and tab.on_screen("#numbers-555")


def test_the_second_half_of_a_double_tap_on_a_variant_does_nothing(tab):
    tab.open("/variants").click("#wilds-ak47")
    tab.page.locator("#variant-ak47 a").dispatch_event("click", {"detail": 2})
    assert tab.settle().has("#variant-ak47")


def test_the_fold_of_rules_stays_put_as_they_change(tab):
    tab.open("/rules").click("#more-rules > summary")
    field = tab.page.locator("#pot_limit")
    field.evaluate("field => field.scrollIntoView({ block: 'center' })")
    place = field.bounding_box()
    for text in ("50", "2", "5x", ""):
        tab.enter("#pot_limit", text)
        assert field.bounding_box() == place


def test_a_shut_fold_hides_no_unusual_rule_clash_or_bad_number(tab):
    tab.open("/rules").click("#more-rules > summary")
    tab.click("#wild_ties-fewer_wilds")
    tab.enter("#pot_limit", "20")
    tab.enter("#turn_limit", "5x")
    assert tab.text().count("Once the pot reaches 20") == 1
    tab.click("#more-rules > summary")
    tab.enter("#boot", "10")
    assert not tab.page.is_visible("#pot_limit")
    kept = ("fewer wild cards wins", "Once the pot reaches 20", "the pot reaches 20 before anyone bets")
    assert all(words in tab.text() for words in (*kept, "Turn limit: “5x”"))
    next_day = tab.beside().open("/rules").text()
    assert all(words in next_day for words in kept)


def test_a_link_to_a_ruling_opens_its_fold_even_on_a_page_made_in_advance(tab):
    bare = tab.page.request.get(tab.url + "/rulings").text()
    tab.page.route("**/rulings?*", lambda route: route.fulfill(body=bare, content_type="text/html"))
    tab.open("/rulings?ruling=word_boot")
    expect(tab.page.locator("#ruling-word_boot .ruling-text")).to_be_in_viewport(ratio=1)
