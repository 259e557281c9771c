"""Each kind of visitor's main path, in Firefox ESR and in WebKit."""

import json
from types import SimpleNamespace

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.expected_conditions import number_of_windows_to_be
from selenium.webdriver.support.wait import WebDriverWait

from teenpatti_course.mistakes import ENGINE
from tests.browser.learner import controls_for
from tests.browser.test_compare import SIX, VERDICT

pytestmark = pytest.mark.slow


def test_a_lesson_keeps_an_answer_across_a_reload(window):
    window.open("/learn?lesson=plain_hands")
    window.click(*controls_for(SimpleNamespace(page=window), ENGINE))
    assert window.status.startswith("Right!")
    window.click("#next")
    question = window.text()
    assert window.reload().text() == question
    progress = json.loads(window.evaluate("localStorage.getItem('teen-patti.progress')"))
    assert len(progress["answers"]) == len(progress["steps"]) == 1


def test_six_taps_give_the_verdict(window):
    window.open("/").tap("Which hand wins?", *SIX)
    assert window.status == VERDICT
    assert window.browser.current_url == window.url + "/compare?hands=JsJhAd-JdJc8s"
    assert window.reload().status == VERDICT


def test_three_taps_give_the_price(window):
    window.open("/stakes").click("#last-4", "#them-seen", "#me-blind")
    assert window.status.startswith("Pay 2 or raise to any amount up to 4")


def test_a_walk_through_ranks_a_picked_card_and_counts_an_answer(window):
    def tap_in_frame(selector):
        window.wait_for("#framed[data-state=running]").browser.switch_to.frame(window.find("#framed iframe"))
        window.wait_for(selector).evaluate("arguments[0].click()", window.find(selector))
        window.browser.switch_to.default_content()

    for _ in range(4):  # from the cache, a script can finish before Streamlit says that it has begun
        window.open("/rankings?view=walk&step=compare&hands=AsKsQs-2h2d").wait_for(
            "#framed[data-state=running]"
        )
    tap_in_frame(".st-key-picker button:last-of-type")
    window.wait_until("location.search.includes('hands=AsKsQs-2h2d2c')")
    window.wait_until("frames[0].document.body.innerText.includes('a trail beats a pure sequence')")
    window.open("/rankings?view=walk&step=quiz&quiz=1")
    tap_in_frame(".st-key-option_open_0_0 button")
    window.wait_until("localStorage.getItem('teen-patti.progress')?.includes('which_wins')")


def wait_for_stillness(window):
    """Wait until nothing moves. Motion runs to its end by itself here, as nothing skips it."""
    return window.wait_until("!document.querySelector('.in-motion') && !document.getAnimations().length")


def test_a_practice_round_is_played_to_its_end(window):
    window.open("/table").tap("Deal me in")
    scene = wait_for_stillness(window).text(".scene")
    assert "Pot" in scene and window.reload().text(".scene") == scene
    for _ in range(20):
        if not window.count("#next-round"):
            window.click("#move-accept, #move-pack, #go-on")
            wait_for_stillness(window)
    assert window.count("#next-round") == 1 and window.count(".card[data-card]") == 12


def test_slides_follow_the_arrow_keys(window):
    window.open("/teach").tap("Start on the projector")
    assert "74.4%" not in window.text()
    for _ in range(40):
        if window.count(".slide-pool #answer"):
            break
        ActionChains(window.browser).send_keys(Keys.ARROW_RIGHT).perform()
        window.settle()
    assert "The computer says 298" in window.text("#answer")


def test_a_chart_is_drawn(window):
    window.open("/odds").wait_for(".js-plotly-plot .bars .point")
    lengths = window.evaluate(
        "[...document.querySelector('.bars').querySelectorAll('.point')].map((bar) => bar.getBBox().width)"
    )
    assert len(lengths) == 6 and max(lengths) == lengths[-1] > 50  # high card is the commonest


def test_a_worksheet_opens_in_a_tab_of_its_own(window):
    browser = window.browser
    window.open("/teach").tap("Matching worksheet")
    (kit,) = browser.window_handles
    window.tap("Open the worksheets")
    WebDriverWait(browser, 60).until(number_of_windows_to_be(2))
    (paper,) = set(browser.window_handles) - {kit}
    browser.switch_to.window(paper)
    try:
        window.wait_until("location.pathname === '/worksheets.html' && document.readyState === 'complete'")
        sheets = window.count("h2")
        assert window.text("h2").startswith("Three cards and chance") and window.count("li") == 8 * sheets
    finally:
        browser.close()
        browser.switch_to.window(kit)


def test_back_returns_to_the_same_place_on_a_long_page(window):
    link = window.open("/tonight?tonight=muflis,ak47,joker").find("main a[href*=compare]")
    window.evaluate("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", link)
    place = window.evaluate("scrollY")
    link.click()
    window.wait_for("#picker").settle()
    assert window.evaluate("scrollY") == 0
    # This page is too short for the browser to find the place by itself.
    assert window.evaluate("document.documentElement.scrollHeight - innerHeight") < place
    window.browser.back()
    window.wait_until("!document.querySelector('#picker')").settle()
    assert abs(window.evaluate("scrollY") - place) <= 2


def test_card_keys_cannot_be_selected_as_text(window):
    window.open("/compare")
    styles = window.evaluate(
        "[...document.querySelectorAll('.key')].map((key) => getComputedStyle(key).webkitUserSelect)"
    )
    assert styles == ["none"] * 52
    ActionChains(window.browser).double_click(window.find(".key[data-card=Th]")).perform()
    assert window.settle().evaluate("getSelection().type") != "Range"
