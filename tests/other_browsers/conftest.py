import pytest

from tests.browser.driver import is_outside
from tests.other_browsers import browsers
from tests.other_browsers.window import Window


@pytest.fixture(scope="module", params=["firefox_esr", "webkit"])
def browser(request):
    with getattr(browsers, request.param)() as running:
        running.set_window_size(500, 800)
        yield running


@pytest.fixture
def window(browser, server):
    """Yield a window with nothing saved. A page that asked for anything beyond loopback fails the test."""
    window = Window(browser, server.url)
    yield window
    fetched = window.fetched
    window.evaluate("localStorage.clear(), sessionStorage.clear()")
    assert list(filter(is_outside, fetched)) == []
