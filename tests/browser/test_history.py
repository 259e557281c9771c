"""Back, Forward and reload."""

import pytest


def back(tab, step=-1):
    before = tab.page.url
    tab.page.evaluate("(step) => history.go(step)", step)
    tab.page.wait_for_url(lambda url: url != before)
    return tab.settle()


def top(tab):
    return tab.page.evaluate("Math.round(scrollY)")


def test_back_forward_and_reload_return_to_the_same_place(tab):
    tab.open("/rankings").click("#fold-frequencies summary")
    link = tab.page.locator("main a[href*=odds]")
    link.scroll_into_view_if_needed()
    place = top(tab)
    link.click()
    assert tab.settle().has(".page-odds") and top(tab) == 0
    tab.page.evaluate("scrollTo(0, 90)")
    assert top(back(tab)) == place > 800 and tab.has("#fold-frequencies[open]")
    assert top(back(tab, 1)) == 90
    assert top(back(tab).reload()) == place and tab.has("#fold-frequencies[open]")


@pytest.mark.parametrize(("start", "chosen"), [("/", "hi"), ("/?lang=en", "hi"), ("/?lang=hi", "en")])
def test_back_keeps_the_language_last_chosen(tab, start, chosen):
    tab.open(start).click(".ways a[href*=compare]")
    tab.click(f"#footer [lang={chosen}]")
    assert back(tab).has(".page-home") and tab.has(f"html[lang={chosen}]")
    assert tab.reload().has(f"html[lang={chosen}]")


def test_a_link_opened_after_a_choice_keeps_its_own_language(tab):
    tab.open("/").click("#footer [lang=en]")
    assert tab.open("/compare?lang=hi").has("html[lang=hi]") and tab.reload().has("html[lang=hi]")


def test_the_not_found_page_leads_home_and_changes_language(tab):
    assert tab.page.goto(tab.url + "/learn/quick").status == 404
    assert "Page not found" in tab.settle().text()
    tab.click("#footer [lang=hi]")
    assert "पेज नहीं मिला" in tab.text()
    with tab.page.expect_event("load"):
        tab.page.click("main .primary")
    assert tab.settle().has(".page-home") and tab.page.url == tab.url + "/?lang=hi"
