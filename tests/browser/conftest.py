from itertools import count

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import PHONE, Tab, is_outside, launch


def pytest_itemcollected(item):
    """Leave every test in this folder to `-m slow`, except the short pass marked `smoke`."""
    if not item.get_closest_marker("smoke"):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        if chromium is None:
            pytest.skip(
                "no Chromium found: put it on the PATH, set CHROMIUM, or run `playwright install chromium`"
            )
        yield chromium
        chromium.close()


@pytest.fixture
def visitor(browser, server):
    """Return a function that makes a new visitor's tab.

    A script error, or a request that leaves loopback, fails the test. Nothing moves, unless
    `reduced_motion` says otherwise. Every tab is seeded.
    """
    contexts, faults, seeds = [], [], count(1)

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    def new(viewport=PHONE, url=server.url, **options):
        context = browser.new_context(viewport=viewport, **{"reduced_motion": "reduce"} | options)
        context.route(is_outside, refuse)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        contexts.append(context)
        return Tab(context.new_page(), url).seeded(seeds)

    yield new
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def tab(visitor):
    return visitor()
