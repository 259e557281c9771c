"""What a visitor waits for and downloads: python -m tests.benchmarks.browser [start | chart | taps]"""

import sys
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.baseline import one_button
from tests.browser.driver import PHONE, Tab, launch
from tests.browser.test_compare import SIX, VERDICT
from tests.server import Server

SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
STARTS, TAPS, PAUSE_MS = 5, 60, 300
IDLE_MS = 2000
DRAWN_CHART = ".chart .trace"
# Taps in the first frame that shows the key. The times are from the start of the navigation.
TAP_AT_ONCE = """window.firstTap = new Promise((done) => {
    let tapped;
    (function everyFrame() {
        const key = document.querySelector(".key[data-card='As']");
        if (!tapped && key?.offsetHeight) {
            tapped = performance.now();
            key.click();
        }
        if (document.querySelector(".tutor:not([data-busy]) .seat [data-card='As']")) done([tapped, performance.now()]);
        else if (performance.now() > 30000) done(null);
        else requestAnimationFrame(everyFrame);
    })();
})"""
# Until the page has changed, and until the frame that shows it has been drawn.
TIME_A_TAP = """([button, watched]) => new Promise((done) => {
    const read = () => document.querySelector(watched).innerHTML;
    const [before, start] = [read(), performance.now()];
    new MutationObserver((_, observer) => {
        if (read() === before) return;
        observer.disconnect();
        const changed = performance.now() - start;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done([changed, performance.now() - start]);
        requestAnimationFrame(() => port2.postMessage(null));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    document.querySelector(button).click();
})"""
A_KEY = ".key[data-card='2c']"
READY = ".tutor:not([data-busy])"


def new_visitor(browser):
    """Return a page with an empty cache, and Chromium's network tools for it."""
    page = browser.new_page(viewport=PHONE)
    page.set_default_timeout(60_000)
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    return page, tools


class Meter:
    """Bytes on the wire, headers included."""

    def __init__(self, tools):
        self.asked, self.sizes = set(), {}
        tools.on("Network.requestWillBeSent", self._ask)
        tools.on("Network.loadingFinished", self._finish)

    def _ask(self, event):
        if event["request"]["url"].startswith("http"):
            self.asked.add(event["requestId"])

    def _finish(self, event):
        self.sizes[event["requestId"]] = event["encodedDataLength"]

    def kilobytes(self, requests):
        return sum(self.sizes.get(request, 0) for request in requests) / 1000


def cold_start(browser, url):
    """Return a first visit's milliseconds to show the keys and to answer a tap, and its kilobytes so far.

    A file that was asked for before the answer counts in full, even if it comes after.
    """
    page, tools = new_visitor(browser)
    meter = Meter(tools)
    tools.send("Network.emulateNetworkConditions", SLOW_LINK)
    page.add_init_script(f"if (window === top) {TAP_AT_ONCE}")
    page.goto(f"{url}/compare", wait_until="commit")
    times = page.evaluate("firstTap")
    assert times, "the first tap was never answered"
    asked = set(meter.asked)
    page.wait_for_load_state("networkidle")
    page.close()
    return *times, meter.kilobytes(asked)


def whole_visit(browser, url):
    """Return the kilobytes that a first visit takes in all, with six taps to a verdict."""
    page, tools = new_visitor(browser)
    meter = Meter(tools)
    tab = Tab(page, url).open("/compare")
    tab.tap(*SIX)
    assert tab.status == VERDICT
    page.wait_for_timeout(IDLE_MS)
    page.close()
    return meter.kilobytes(meter.asked)


def report_start(browser, url):
    runs = [cold_start(browser, url) for _ in range(STARTS)]
    shown, answered, size = map(median, zip(*runs, strict=True))
    print(
        f"/compare at 1.6 Mbit/s and 150 ms (medians of {STARTS}): keys shown at {shown / 1000:.2f} s,",
        f"tap answered at {answered / 1000:.2f} s, {size:.0f} KB",
    )
    print(f"/compare, six taps to a verdict and then idle: {whole_visit(browser, url):.0f} KB in all")


def report_chart(browser, url):
    page, tools = new_visitor(browser)
    meter = Meter(tools)
    page.goto(f"{url}/learn")
    page.wait_for_selector(READY)
    before = set(meter.asked)
    page.locator("#menu a[href='./rankings']").dispatch_event("click")
    page.wait_for_selector(DRAWN_CHART, state="attached")
    print(f"a first chart adds {meter.kilobytes(meter.asked - before):.0f} KB")
    page.close()


def tap_times(*contestants):
    """Return the two medians for each (page, button, watched).

    They take turns, so that noise falls on all alike.
    """
    times = [[] for _ in contestants]
    for _ in range(TAPS):
        for taken, (page, *selectors) in zip(times, contestants, strict=True):
            page.wait_for_timeout(PAUSE_MS)
            taken.append(page.evaluate(TIME_A_TAP, selectors))
    return [[median(each) for each in zip(*taken, strict=True)] for taken in times]


def report_taps(browser, url):
    page = Tab(browser.new_page(viewport=PHONE), url).open("/compare?hands=AsKsQs-2h2d").page
    with one_button() as baseline:
        stock = browser.new_page(viewport=PHONE)
        stock.goto(baseline.url)
        stock.wait_for_selector(".stText")
        theirs, ours = tap_times((stock, ".stButton button", ".stText"), (page, A_KEY, "#verdict"))
        stock.close()
    page.close()
    for name, (changed, drawn) in {"one stock button": theirs, "tap to verdict": ours}.items():
        print(f"{name}: changed {changed:.0f} ms, drawn {drawn:.0f} ms (medians of {TAPS})")


REPORTS = {"start": report_start, "chart": report_chart, "taps": report_taps}

if __name__ == "__main__":
    with sync_playwright() as playwright, Server() as tutor:
        chromium = launch(playwright)
        for name in sys.argv[1:] or REPORTS:
            REPORTS[name](chromium, tutor.url)
