"""A walk-through's taps beside a one-button Streamlit page, and the memory of 40 open tabs."""

import asyncio
from contextlib import AsyncExitStack
from itertools import cycle, islice

import psutil
from playwright.sync_api import sync_playwright

from tests.app.walker import STEPS
from tests.benchmarks.baseline import BARE_PICKER, one_button
from tests.benchmarks.browser import Meter, new_visitor, tap_times
from tests.browser.driver import PHONE, launch
from tests.browser.walking import Walking
from tests.server import Server
from tests.wire import wire_to

TABS = 40
LAST_CARD = ".st-key-picker button:last-of-type"
OTHER_STATE = ".st-key-states > :last-child button[aria-checked=false]"
# For each: the walk-through, its address, what to tap again and again, and what then changes.
TAPS = {
    "a card, to a verdict": (
        "rankings",
        "step=compare&hands=AsKsQs-2h2d",
        LAST_CARD,
        ".result",
    ),
    "a move": (
        "stakes",
        "step=laps",
        ".st-key-undo button:enabled, .stMain:has(.st-key-undo :disabled) .st-key-chaal button",
        ".scene",
    ),
    "blind or seen": ("side_show", "", OTHER_STATE, ".offers"),
    "a deal, judged six ways": ("variants", "step=judge", ".st-key-deal button", ".st-key-tiles"),
    "a deal, with its chart": ("rankings", "step=chart", ".st-key-deal button", ".felt"),
}


def report_taps(browser, url):
    with one_button() as baseline:
        stock = browser.new_page(viewport=PHONE)
        stock.goto(baseline.url)
        stock.wait_for_selector(".stText")

        def compare(name, *contestant):
            (_, theirs), (_, ours) = tap_times((stock, ".stButton button", ".stText"), contestant)
            print(
                f"{name}: drawn in {ours:.0f} ms, against {theirs:.0f} for one button: {ours / theirs:.1f}x"
            )

        with one_button(source=BARE_PICKER) as bare:
            page = browser.new_page(viewport=PHONE)
            page.goto(bare.url)
            page.wait_for_selector(".stText")
            compare("the picker's widgets alone", page, LAST_CARD, ".stText")
            page.close()
        for name, (walk, query, *selectors) in TAPS.items():
            page = browser.new_page(viewport=PHONE)
            Walking(page, url, is_framed=True).open(walk, query)
            page.wait_for_timeout(2000)
            frame = page.locator("#framed iframe").element_handle().content_frame()
            compare(name, frame, *selectors)
            page.close()


def report_download(browser, url):
    page, tools = new_visitor(browser)
    meter = Meter(tools)
    learner = Walking(page, url, is_framed=True).open("rankings")
    page.wait_for_load_state("networkidle")
    first = meter.kilobytes(meter.asked)
    learner.open("rankings", "step=chart").script.locator(".bars .point").first.wait_for(state="attached")
    print(
        f"a first walk-through takes {first:.0f} KB, and its chart {meter.kilobytes(meter.asked) - first:.0f} KB more"
    )
    page.close()


async def megabytes_with_tabs(server, queries):
    """Return the server's memory after a first tab has seen every address, and then with all tabs open."""
    process = psutil.Process(server.process.pid)
    for query in queries:
        async with wire_to(server.port, query):
            pass
    before = process.memory_info().rss / 1e6
    async with AsyncExitStack() as tabs:
        for query in islice(cycle(queries), TABS):
            await tabs.enter_async_context(wire_to(server.port, query))
        return before, process.memory_info().rss / 1e6


def report_memory():
    queries = [f"script={walk}&step={step}" for walk, steps in STEPS.items() for step in steps]
    with Server() as tutor, one_button() as baseline:
        for name, server, addresses in (("walk-throughs", tutor, queries), ("one button", baseline, [""])):
            before, after = asyncio.run(megabytes_with_tabs(server, addresses))
            print(f"{name}: {before:.0f} MB with no tab open, {after:.0f} MB with {TABS}")


if __name__ == "__main__":
    with sync_playwright() as playwright, Server() as tutor:
        chromium = launch(playwright)
        report_taps(chromium, tutor.url)
        report_download(chromium, tutor.url)
    report_memory()
