"""Tap to verdict, and the first load on a slow link: python -m tests.benchmarks.browser"""

import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.baseline import one_button
from tests.browser.driver import PHONE, launch
from tests.server import Server

SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
TAPS = 60
TIME_A_TAP = """([button, watched]) => new Promise((done) => {
    const read = () => document.querySelector(watched).textContent;
    const [before, start] = [read(), performance.now()];
    new MutationObserver((_, observer) => {
        if (read() === before) return;
        observer.disconnect();
        done(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    document.querySelector(button).click();
})"""


def first_load(browser, url, usable):
    page, sizes = browser.new_page(viewport=PHONE), []
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_LINK)
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function("usable => document.querySelector(usable)", arg=usable, timeout=60_000)
    seconds = time.perf_counter() - start
    page.wait_for_load_state("networkidle")
    page.close()
    return seconds, sum(sizes) / 1e6


def tap_times(browser, *contestants):
    """The median for each (url, button, watched). They take turns, so that noise falls on both alike."""
    pages = [browser.new_page(viewport=PHONE) for _ in contestants]
    times = [[] for _ in contestants]
    for page, (url, _, watched) in zip(pages, contestants, strict=True):
        page.goto(url)
        page.wait_for_selector(watched)
    for _ in range(TAPS):
        for page, taken, (_, *selectors) in zip(pages, times, contestants, strict=True):
            page.wait_for_timeout(300)
            taken.append(page.evaluate(TIME_A_TAP, selectors))
    for page in pages:
        page.close()
    return map(median, times)


if __name__ == "__main__":
    with sync_playwright() as playwright, Server() as tutor, one_button() as same, one_button(False) as stock:
        chromium = launch(playwright)
        ours, theirs = tap_times(
            chromium,
            (f"{tutor.url}/compare?hands=AsKsQs-2h2d", ".key[data-card='2c']", "#verdict"),
            (same.url, ".stButton button", ".stText"),
        )
        print(
            f"tap to verdict {ours:.0f} ms, one button {theirs:.0f} ms (medians of {TAPS}): {ours / theirs:.2f}×"
        )
        for name, url, usable in [
            ("/compare", f"{tutor.url}/compare", ".key"),
            ("stock", stock.url, ".stButton"),
        ]:
            seconds, size = sorted(first_load(chromium, url, usable) for _ in range(3))[1]
            print(
                f"first load of {name} at 1.6 Mbit/s and 150 ms: {seconds:.1f} s, {size:.2f} MB (median of 3)"
            )
