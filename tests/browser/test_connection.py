"""The tutor on bad links, across restarts, and in browsers that lack scripts or storage."""

import os
import shutil
import sys
import time

import pytest

from teenpatti_course.language.wording import wording
from teenpatti_course.mistakes import ENGINE
from tests.browser.learner import do_task, stored
from tests.browser.test_compare import SIX, VERDICT
from tests.relay import Relay
from tests.server import Server
from tests.tools import ROOT

# Each POST takes 6 s, as a large one does on a slow link, while small files still come at once.
SLOW_POSTS = """() => {
    const fetchNow = fetch;
    window.fetch = async (url, options) => {
        if (options.method === "POST") await new Promise((resume) => setTimeout(resume, 6000));
        return fetchNow(url, options);
    };
}"""


@pytest.fixture
def link(server):
    with Relay(server.port) as relay:
        yield relay


def hold_back(tab, pattern):
    """Return a function that lets the matching requests through."""
    held = []
    tab.page.route(pattern, lambda route: held.append(route))

    def release():
        deadline = time.monotonic() + 60
        while not held:
            assert time.monotonic() < deadline, f"nothing asked for {pattern}"
            tab.page.wait_for_timeout(20)
        for route in held:
            route.continue_()
        tab.page.unroute(pattern)

    return release


def test_taps_and_text_from_before_the_scripts_came_count(tab):
    release = hold_back(tab, "**/js/main.js")
    tab.page.goto(tab.url + "/compare", wait_until="commit")
    tab.page.fill("#typed", "half typed")
    for name in SIX:
        tab.page.get_by_role("button", name=name).click()
    release()
    assert tab.settle().status == VERDICT and tab.page.input_value("#typed") == "half typed"


@pytest.mark.parametrize("fault", ["cut", "stall"])
def test_six_taps_across_a_dropped_link(visitor, link, fault):
    tab = visitor(url=link.url).open("/compare?lang=en")
    tab.tap(*SIX[:2])
    getattr(link, fault)()
    for name in SIX[2:]:
        tab.page.get_by_role("button", name=name).click()
    tab.page.wait_for_selector(".when-cut-off")
    assert "progress is safe" in tab.text("#connection")
    link.mend()
    assert tab.settle().status == VERDICT and tab.text("#connection") == ""


def test_a_link_tapped_while_cut_off_is_followed_afterwards(visitor, link):
    tab = visitor(url=link.url, locale="hi-IN").open("/compare")
    link.cut()
    tab.page.click(".brand")
    tab.page.wait_for_selector(".when-cut-off")
    assert "प्रगति सुरक्षित" in tab.text("#connection")
    link.mend()
    assert tab.settle().has(".page-home") and tab.page.url == tab.url + "/?lang=hi"
    tab.click(".ways a[href*=compare]")
    assert tab.has("#picker")


def test_going_offline_is_said_before_any_tap(tab):
    tab.open("/compare").page.context.set_offline(True)
    tab.page.wait_for_selector(".when-cut-off")
    assert "progress is safe" in tab.text("#connection")
    tab.page.context.set_offline(False)
    tab.page.wait_for_selector(".when-cut-off", state="hidden")
    tab.tap(*SIX)
    assert tab.status == VERDICT


def test_a_tap_whose_reply_is_lost_counts_once(tab):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    tab.open("/compare").tap(*SIX[:5])
    tab.page.route("**/respond", lose_the_reply, times=1)
    tab.tap(SIX[5])  # a second tap would take the card back
    assert tab.status == VERDICT


def test_a_request_that_outlasts_two_timeouts_is_answered(tab):
    tab.open("/compare").tap(*SIX[:5])
    tab.page.evaluate(SLOW_POSTS)
    tab.tap(SIX[5])
    assert tab.status == VERDICT


def test_an_unanswered_tap_survives_a_reload(tab):
    tab.open("/compare").tap(*SIX[:5])
    tab.page.route("**/respond", lambda route: route.abort(), times=1)
    tab.page.get_by_role("button", name=SIX[5]).click()
    assert tab.reload().status == VERDICT


def test_more_taps_than_one_request_holds(visitor, link):
    tab = visitor(url=link.url).open("/compare?hands=JsJhAd-JdJc")
    link.cut()
    tab.page.evaluate("for (let n = 0; n < 71; n++) document.querySelector('.key[data-card=\"8s\"]').click()")
    link.mend()
    assert tab.settle().status == VERDICT


def test_a_refused_request_is_said_and_not_repeated(tab):
    tab.open("/compare").page.route("**/respond", lambda route: route.fulfill(status=413), times=1)
    tab.tap("Two of clubs")
    assert "couldn't be sent" in tab.text("#connection") and not tab.has(".key[aria-pressed=true]")
    tab.tap(*SIX)
    assert tab.status == VERDICT and tab.text("#connection") == ""


def test_a_tab_open_across_an_upgrade_loses_no_tap(visitor, tmp_path):
    shutil.copytree(ROOT / "tutor_app", tmp_path / "tutor_app")
    command = [
        sys.executable,
        "-c",
        "from tutor_app.cli import main; main()",
        "--no-browser",
        "--port={port}",
    ]
    with Server(command, tmp_path) as server:
        tab = visitor(url=server.url).open("/compare")
        tab.tap(*SIX[:3])
        server.stop()
        for name, addition in {"js/connection.js": "// newer", "css/base.css": "h1 { order: 7 }"}.items():
            with (tmp_path / "tutor_app" / "static" / name).open("a") as file:
                file.write(addition + os.linesep)
        server.start()
        tab.tap(*SIX[3:])
        assert tab.status == VERDICT
        tab.page.wait_for_function("getComputedStyle(document.querySelector('h1')).order === '7'")
        with tab.page.expect_event("load"):  # the next page brings the new scripts
            tab.page.click(".brand")
        assert tab.settle().has(".page-home")


def test_without_scripts_the_page_can_be_read_and_says_so(visitor):
    tab = visitor(java_script_enabled=False)
    tab.page.goto(tab.url + "/compare?hands=JsJhAd-JdJc8s")
    assert tab.status == VERDICT and "Scripts are off" in tab.page.inner_text("body")
    assert not tab.page.is_visible("#too-old")


def test_below_the_floor_the_page_says_so(tab):
    tab.page.add_init_script("CSS.supports = () => false")
    tab.page.goto(tab.url + "/compare?hands=JsJhAd-JdJc8s")
    assert tab.page.is_visible("#too-old") and "iOS 15.4" in tab.text("#too-old") and tab.status == VERDICT


@pytest.mark.parametrize("spoil", ["'\\ufeff' + text", "text.replace('{', '{\"extra\": NaN,')"])
def test_a_record_that_the_browser_cannot_parse_breaks_nothing(tab, spoil):
    do_task(tab.open("/learn?lesson=plain_hands"), ENGINE)
    tab.page.evaluate(
        f"const text = localStorage['teen-patti.progress']; localStorage['teen-patti.progress'] = {spoil}"
    )
    tab.reload().click("#next")
    do_task(tab, ENGINE)
    assert tab.status.startswith("Right!")
    if "NaN" in spoil:
        assert wording()("progress.damaged") in tab.text(".notice")
        assert '"extra": NaN' in tab.page.evaluate("localStorage['teen-patti.progress']")
    else:
        assert len(stored(tab)["answers"]) == 2


@pytest.mark.parametrize(
    ("address", "button"),
    [
        ("/teach?view=pool", "#pooled-example"),
        ("/table", "#setup .primary"),
        ("/quiz?topic=price", ".option"),
    ],
)
def test_full_storage_is_said_at_once(tab, address, button):
    tab.open(address).page.evaluate(
        "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }"
    )
    assert "isn't letting us save" not in tab.text()
    tab.click(button)
    assert "isn't letting us save" in tab.text()


def test_saving_asks_the_browser_to_keep_the_records(tab):
    tab.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    assert not tab.open("/table").page.evaluate("window.asked")
    tab.tap("Deal me in")
    assert tab.page.evaluate("window.asked")
