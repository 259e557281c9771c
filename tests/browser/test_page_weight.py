"""What the quick pages fetch, which is nothing of Streamlit's."""

import re

import pytest

from tests.browser.test_compare import SIX, VERDICT
from tests.relay import Relay
from tutor_app.exchange.sitemap import ROUTES, path_of

STREAMLITS = re.compile(r"/(_stcore|static/js|static/css)/")
IDLE_MS = 1000


def watch(tab):
    """Return two lists, which fill with the addresses that the tab fetches and the websockets that it opens."""
    fetched, websockets = [], []
    tab.page.on("request", lambda request: fetched.append(request.url))
    tab.page.on("websocket", lambda websocket: websockets.append(websocket.url))
    return fetched, websockets


@pytest.mark.parametrize("page", [name for name in ROUTES if name != "data"])
def test_a_quick_page_opens_no_websocket_and_fetches_nothing_of_streamlits(tab, page):
    fetched, websockets = watch(tab)
    tab.open(f"/{path_of(page)}").page.wait_for_timeout(IDLE_MS)
    assert f"{tab.url}/respond" in fetched
    assert [url for url in fetched if STREAMLITS.search(url) or "/js/framed/" in url] == []
    assert websockets == []
    assert not tab.has("iframe")


def test_the_same_watch_sees_streamlit_on_the_data_page(tab):
    fetched, websockets = watch(tab)
    tab.open("/data").page.wait_for_selector("#framed[data-state=running]", timeout=60_000)
    assert websockets
    assert {found[1] for found in map(STREAMLITS.search, fetched) if found} == {
        "_stcore",
        "static/js",
        "static/css",
    }


@pytest.mark.smoke
def test_a_first_visit_to_compare_takes_at_most_150_kb(visitor, server):
    with Relay(server.port) as link:
        tab = visitor(url=link.url)
        fetched, _ = watch(tab)
        tab.open("/compare").tap(*SIX)
        assert tab.status == VERDICT
        tab.page.wait_for_timeout(IDLE_MS)
        assert 50_000 < link.downloaded <= 150_000
    assert [url for url in fetched if "plotly" in url.lower() or "devanagari" in url] == []
