"""A walk-through in a browser, whether in the tutor's frame or in the plain app."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.app.walker import ADDRESSES

PATIENCE = 60_000


class Walking:
    def __init__(self, page, url, is_framed):
        self.page = page
        self.url = url
        self.is_framed = is_framed
        self.script = page.frame_locator("#framed iframe") if is_framed else page
        page.set_default_timeout(PATIENCE)

    def open(self, walk, query=""):
        path = f"{ADDRESSES[walk]}&" if self.is_framed else f"/{walk}?"
        self.page.goto(self.url + path + query)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def settle(self):
        self.script.locator(".st-key-onward button").first.wait_for()
        self.script.locator(".stApp[data-test-script-state=notRunning]").wait_for()
        return self

    def button(self, name):
        return self.script.locator(".stMain button").filter(has_text=name).first

    def tap(self, *names):
        """Tap buttons by their text, without waiting for the replies."""
        for name in names:
            self.button(name).click()
        return self

    def shows(self, text):
        expect(self.script.locator(".stMain")).to_contain_text(text, timeout=PATIENCE)
        return self

    def reaches(self, **values):
        """Wait until the address bar has these parameters."""
        self.page.wait_for_url(lambda url: dict(parse_qsl(urlsplit(url).query)).items() >= values.items())
        return self
