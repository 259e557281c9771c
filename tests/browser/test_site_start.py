"""The static site while Python starts, and when it can't."""

import re
import threading

import pytest
from playwright.sync_api import expect

from teenpatti_course.language.wording import wording
from tests.browser.driver import PHONE, Tab
from tests.browser.test_compare import SIX, VERDICT
from tests.browser.test_everyone import FAULTS
from tests.tools import ROOT, node_package

say = wording()
TRANSPARENT = "rgba(0, 0, 0, 0)"
OWN_RULES = (ROOT / "tests/saved/rules-v1.json").read_text()
# Notes the text of `main` in every frame in which it can be seen before Python has answered.
WATCH_MAIN = """window.seenEarly = new Set();
(function everyFrame() {
    const main = document.querySelector("main");
    const isEarly = document.documentElement?.dataset.python !== "running";
    if (isEarly && main?.checkVisibility({ visibilityProperty: true })) seenEarly.add(main.innerText);
    requestAnimationFrame(everyFrame);
})()"""


class Gate:
    """Holds the host's answers for some files until it is opened. `fault` then answers in the host's place."""

    def __init__(self, host):
        self.files = "packs/runtime"
        self.fault = None
        self._is_open = threading.Event()
        host.intercept = self._intercept

    def open(self, fault=None):
        self.fault = fault
        self._is_open.set()

    def _intercept(self, handler):
        if self.files not in handler.path:
            return False
        self._is_open.wait()
        fault = self.fault
        if fault:
            fault(handler)
        return bool(fault)


def unavailable(handler):
    handler.send_error(503)


def sending(change):
    """Return a fault that sends the file's bytes changed."""

    def fault(handler):
        with handler.send_head() as file:
            handler.wfile.write(change(file.read()))

    return fault


def sign_in_page(handler):
    handler.send_response(200)
    handler.end_headers()
    handler.wfile.write(b"<h1>Sign in to the Wi-Fi</h1>")


@pytest.fixture
def gate(host):
    gate = Gate(host)
    yield gate
    gate.open()


@pytest.fixture
def new_tab(visitor, host):
    def new(*scripts, **options):
        tab = visitor(url=f"{host.url}/tutor", service_workers="block", **options)
        for script in scripts:
            tab.page.add_init_script(script)
        return tab

    return new


def storing(name, text):
    return f"localStorage.setItem('teen-patti.{name}', {text!r})"


def begin(tab, path):
    """Open a page, and wait only until its scripts have started."""
    tab.page.goto(tab.url + path)
    tab.page.wait_for_function("!window.earlyInput && document.querySelector('.tutor')")
    return tab


def press(tab, *names):
    """Tap without waiting for an answer."""
    for name in names:
        tab.page.get_by_role("button", name=name).or_(tab.page.get_by_role("link", name=name)).first.click()


def wait_for_text(tab, text):
    tab.page.get_by_text(text).locator("visible=true").first.wait_for(timeout=60_000)


def test_taps_made_while_python_starts_are_kept_and_the_start_shows_its_progress(new_tab, gate):
    tab = begin(new_tab(), "/")
    press(tab, "Which hand wins?", *SIX)
    tab.page.wait_for_function("document.querySelector('progress').value > 20")
    assert re.match(r"Getting ready… \d\d% Your taps are kept", tab.text("#site-status"))
    assert "wins" not in tab.status
    gate.open()
    assert tab.settle().status == VERDICT
    assert tab.page.url == tab.url + "/compare?hands=JsJhAd-JdJc8s"
    assert not tab.page.is_visible("#site-status")
    assert tab.reload().status == VERDICT


def test_pages_and_languages_can_be_read_while_python_starts(new_tab, gate):
    tab = begin(new_tab(locale="gu-IN"), "/")
    wait_for_text(tab, wording("gu")("site.starting"))
    press(tab, wording("gu")("page.rulings.title"))
    tab.page.locator(".ruling button").nth(2).click()
    assert tab.page.locator(".ruling-text:visible").count() == 1
    tab.page.go_back()
    tab.page.locator("#footer button[lang=hi]").click()
    wait_for_text(tab, wording("hi")("app.footer"))
    assert tab.page.title() == wording("hi")("page.home.title")
    gate.open()
    tab.settle()
    assert tab.page.evaluate("localStorage['teen-patti.language']") == "hi"


def test_a_language_chosen_early_holds_up_no_link_and_goes_from_page_to_page(new_tab, gate):
    hindi = wording("hi")
    tab = begin(new_tab(), "/")
    tab.page.locator("#footer button[lang=hi]").click()
    press(tab, hindi("page.rulings.title"))
    wait_for_text(tab, hindi("rulings.lead"))
    tab.page.locator(".ruling button").nth(2).click()
    tab.page.go_back()
    tab.page.go_forward()
    wait_for_text(tab, hindi("rulings.lead"))
    tab.page.locator(".ruling button").nth(1).click()
    reading = tab.text(".ruling-text:visible")
    gate.open()
    tab.page.wait_for_selector(".ruling.chosen")
    assert tab.text(".ruling-text:visible").startswith(reading)
    assert tab.page.evaluate("localStorage['teen-patti.language']") == "hi"


def test_a_price_that_early_taps_have_outdated_is_hidden(new_tab, gate):
    tab = begin(new_tab(), "/stakes.html")
    price = tab.page.locator("#price p").first
    expect(price).not_to_have_css("color", TRANSPARENT)
    tab.page.get_by_role("button", name="8", exact=True).click()
    expect(price).to_have_css("color", TRANSPARENT)
    assert tab.text("[data-tapped]") == "8"
    gate.open()
    assert tab.settle().status.startswith("Pay 16") and not tab.has("[data-tapped]")
    expect(price).not_to_have_css("color", TRANSPARENT)


@pytest.mark.parametrize(
    ("path", "stored"),
    [("/stakes?boot=5", ""), ("/stakes", storing("rules", OWN_RULES))],
    ids=["link", "stored"],
)
def test_the_way_home_keeps_the_rules_that_python_has_yet_to_read(new_tab, gate, path, stored):
    tab = begin(new_tab(stored, locale="hi-IN"), path)
    tab.page.wait_for_selector("html[lang=hi]")
    tab.page.click(".brand")
    gate.open()
    tab.page.wait_for_selector(".page-home")
    assert "boot=5" in tab.page.url


def test_a_file_asked_for_before_a_failure_comes_after_it(new_tab, gate):
    tab = begin(new_tab(), "/odds.html")
    tab.page.locator("a[download]").dispatch_event("click")
    gate.open(unavailable)
    wait_for_text(tab, say("site.cut_off"))
    gate.open()
    with tab.page.expect_download(timeout=60_000) as download:
        press(tab, "Try again")
    assert len(download.value.path().read_bytes().splitlines()) == 1 + 22_100


@pytest.mark.parametrize(
    ("path", "stored"),
    [
        ("/compare?hands=A23-AKQ&a23=highest", None),
        ("/stakes.html?preset=family&boot=50", None),
        ("/rankings?lang=hi&preset=traditional", None),
        ("/rankings", storing("rules", OWN_RULES)),
        ("/rules", storing("rules", OWN_RULES)),
        ("/score", storing("score", (ROOT / "tests/saved/score-v1.json").read_text())),
    ],
    ids=["verdict", "price", "preset", "stored ranking", "stored rules", "stored score"],
)
def test_nothing_that_python_would_change_is_shown_before_it_answers(new_tab, path, stored):
    tab = new_tab(WATCH_MAIN, stored or "").open(path)
    assert tab.page.evaluate("[...seenEarly]") == []
    assert tab.page.is_visible("main") and tab.page.is_visible(".menu")


@pytest.mark.parametrize("path", ["/rankings", "/rankings?preset=family&lang=en"])
def test_a_page_that_nothing_would_change_is_shown_at_once(new_tab, gate, path):
    tab = begin(new_tab(storing("rules", OWN_RULES) if "?" in path else ""), path)
    assert tab.page.is_visible("main") and "Trail" in tab.text()


def test_a_held_back_page_leads_to_something_to_read_while_python_starts(new_tab, gate):
    tab = begin(new_tab(), "/learn.html?lesson=next")
    wait_for_text(tab, say("site.first_time"))
    press(tab, "Rankings")
    wait_for_text(tab, "Pure sequence")
    assert tab.text(".rules-chip") == "Family rules"


def test_a_classroom_link_shows_nothing_of_the_game(new_tab, gate):
    tab = begin(new_tab(WATCH_MAIN), "/?classroom=on")
    wait_for_text(tab, "Probability with a deck of cards")
    assert tab.page.title() == "Cards and Chance" and not tab.has("link[rel=manifest]")
    gate.open()
    tab.settle()
    assert not any("Teen Patti" in text for text in tab.page.evaluate("[...seenEarly]"))


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ("packs/runtime", unavailable),
        ("packs/stdlib", sign_in_page),
        ("packs/runtime", sending(lambda content: content[:-1000])),
        ("packs/stdlib", sending(lambda content: content[:5000] + bytes(100) + content[5100:])),
        ("packs/tutor", sending(lambda content: content[:5000] + bytes(100) + content[5100:])),
        ("site/worker.js", unavailable),
    ],
    ids=["refused", "sign-in page", "cut short", "damaged gzip", "damaged zstd", "no worker"],
)
def test_a_broken_download_says_so_and_trying_again_loses_no_tap(new_tab, gate, files, fault):
    gate.files = files
    tab = begin(new_tab(), "/compare.html")
    press(tab, *SIX[:3])
    gate.open(fault)
    wait_for_text(tab, say("site.cut_off"))
    press(tab, *SIX[3:])
    gate.open()
    press(tab, "Try again")
    assert tab.settle().status == VERDICT


def test_a_late_pack_that_fails_is_fetched_when_the_signal_is_back(new_tab, gate):
    gate.files = "packs/numpy"
    tab = new_tab().open("/")
    press(tab, "Probability lab")
    wait_for_text(tab, say("site.starting"))
    gate.open(unavailable)
    wait_for_text(tab, say("site.cut_off"))
    gate.open()
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    tab.settle().page.wait_for_selector(".chart .trace")


@pytest.mark.parametrize("has_failed", [False, True])
def test_other_pages_work_without_a_late_pack(new_tab, gate, has_failed):
    gate.files = "packs/numpy"
    tab = new_tab().open("/")
    press(tab, "Probability lab")
    wait_for_text(tab, say("site.starting"))
    if has_failed:
        gate.open(unavailable)
        wait_for_text(tab, say("site.cut_off"))
    tab.page.go_back()
    tab.settle().tap("Which hand wins?", *SIX)
    assert tab.status == VERDICT and not tab.page.is_visible("#site-status")


def test_with_no_python_and_no_host_the_rankings_and_rulings_can_be_read(new_tab, gate, host):
    tab = begin(new_tab(storing("rules", OWN_RULES)), "/compare.html")
    tab.page.wait_for_function("document.querySelector('progress').value > 20")
    gate.open(unavailable)
    wait_for_text(tab, say("site.still_readable"))
    host.stop()
    press(tab, "Rankings")
    wait_for_text(tab, "Pure sequence")
    assert tab.text(".rules-chip") == "Family rules"
    tab.page.go_back()
    press(tab, "What happens if…?")
    tab.page.locator(".ruling button").first.click()
    assert tab.page.locator(".ruling-text:visible").count() == 1
    assert tab.page.evaluate("localStorage['teen-patti.rules']") == OWN_RULES


@pytest.mark.parametrize(
    "death",
    ["self.close()", "setTimeout(() => { throw new RangeError('Out of memory') })"],
    ids=["silent", "error"],
)
def test_a_worker_that_dies_is_started_again_and_nothing_is_lost(browser, host, death):
    with browser.new_context(viewport=PHONE, service_workers="block") as context:
        tab = Tab(context.new_page(), f"{host.url}/tutor").open("/compare.html")
        tab.tap(*SIX[:4])
        tab.page.workers[0].evaluate(f"void {death}")
        wait_for_text(tab, say("site.stopped"))
        press(tab, *SIX[4:], "Try again")
        assert tab.settle().status == VERDICT


def test_too_little_memory_to_start_is_said(new_tab):
    tab = new_tab()
    no_memory = "WebAssembly.instantiate = () => Promise.reject(new RangeError('Out of memory'));\n"
    tab.page.route(
        "**/site/worker.js",
        lambda route: route.fulfill(content_type="text/javascript", body=no_memory + route.fetch().text()),
    )
    wait_for_text(begin(tab, "/rankings.html"), say("site.stopped"))
    assert tab.page.is_visible("main") and "Trail" in tab.text()


def test_a_start_that_crashed_the_tab_is_not_repeated_unasked(new_tab, host):
    tab = new_tab(
        "if (!sessionStorage.crashed) sessionStorage.crashed = sessionStorage['teen-patti.working'] = 1"
    )
    wait_for_text(begin(tab, "/compare.html?hands=JsJhAd-JdJc8s"), say("site.stopped"))
    assert not any("runtime" in path for path, _ in host.requests)
    press(tab, "Try again")
    assert tab.settle().status == VERDICT


@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream", "Array.prototype.at"])
def test_an_old_browser_is_told_and_can_read_the_rulings(new_tab, lacking):
    tab = new_tab(f"delete window.{lacking}")
    tab.page.goto(tab.url + "/stakes?boot=50")
    wait_for_text(tab, say("site.too_old"))
    assert not tab.page.is_visible("main")
    press(tab, "What happens if…?")
    tab.page.locator(".ruling-text").first.wait_for()


def test_a_script_that_does_not_come_is_said_and_trying_again_reloads(new_tab, gate):
    gate.files = "js/main.js"
    gate.open(unavailable)
    tab = new_tab()
    tab.page.goto(tab.url + "/compare.html?hands=JsJhAd-JdJc8s")
    wait_for_text(tab, say("site.cut_off"))
    gate.open()
    press(tab, "Try again")
    assert tab.settle().status == VERDICT


@pytest.mark.parametrize(
    ("path", "link", "leads_to"),
    [
        ("/rankings?view=walk", "#to-lesson", "/learn?lesson="),
        ("/stakes?laps=3", "#to-lesson", "/learn?lesson="),
        ("/data?variant=ak47&deals=500&seed=3", "#to-lab", "/odds?variant=ak47&view=deal&deals=500&seed=3"),
    ],
)
def test_streamlits_pages_say_that_they_need_a_server(new_tab, host, path, link, leads_to):
    tab = new_tab().open(path)
    assert say("framed.no_server") in tab.text() and say("framed.unable") not in tab.text()
    tab.click(link)
    assert leads_to in tab.page.url and not tab.has(".notice")
    assert not any("_stcore" in path or "frame" in path for path, _ in host.requests)


def test_the_old_address_of_the_tallies_leads_to_the_pool(new_tab):
    tab = new_tab().open("/data?view=tallies&lang=hi&classroom=on")
    tab.page.wait_for_selector("#pool-grid")
    assert tab.page.url.endswith("?view=pool&lang=hi&classroom=on") and not tab.has(".notice")


def test_files_come_from_their_links_and_their_addresses(new_tab, server):
    tab = new_tab().open("/odds?view=deal&deals=300&seed=4&reveal=on")
    from_server = tab.page.request.get(f"{server.url}/deals.csv?deals=300&seed=4").body()
    with tab.page.expect_download() as from_link:
        tab.page.locator("a[download]").dispatch_event("click")
    with tab.page.expect_download() as from_address:
        tab.open("/deals.csv?deals=300&seed=4")
    for download in (from_link.value, from_address.value):
        assert download.suggested_filename == "deals.csv" and download.path().read_bytes() == from_server
    refusal = tab.page.request.get(f"{server.url}/keys.html?versions=900").text()
    assert tab.open("/keys.html?versions=900").text(".problem") == refusal


@pytest.mark.parametrize(
    ("path", "ends_at"),
    [
        ("/Stakes/?last=4", "/stakes.html?last=4"),
        ("/stakes/index.html?last=4", "/stakes.html?last=4"),
        ("/no/such/page?lang=hi", "/missing.html?lang=hi"),
    ],
)
def test_a_stray_address_leads_to_the_page_that_was_meant(new_tab, host, site, path, ends_at):
    def send_404_page(handler):
        handler.error_message_format = (site / "404.html").read_text().replace("%", "%%")

    host.intercept = send_404_page
    tab = new_tab().open(path)
    assert tab.page.url == tab.url + ends_at


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_sites_own_messages_suit_everyone(new_tab, gate, scheme):
    axe = node_package("axe-core") / "axe.min.js"
    tabs = [
        begin(new_tab(viewport={"width": 320, "height": 740}, color_scheme=scheme), path)
        for path in ("/index.html?lang=gu", "/stakes.html?boot=50")
    ]
    for state in ("loading", "cut_off"):
        for tab in tabs:
            tab.page.wait_for_selector(f"[data-python={state}] #site-status")
            tab.page.add_script_tag(path=axe)
            assert tab.page.evaluate(FAULTS) == []
        gate.open(unavailable)
