"""A Selenium window that knows when the tutor has answered."""

from selenium.common.exceptions import JavascriptException, NoSuchFrameException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


class Window:
    def __init__(self, browser, url):
        self.browser, self.url = browser, url

    def evaluate(self, expression, *arguments):
        return self.browser.execute_script(f"return {expression}", *arguments)

    def wait_until(self, expression, *arguments):
        while_loading = (JavascriptException, NoSuchFrameException)
        WebDriverWait(self.browser, 60, 0.05, while_loading).until(
            lambda _: self.evaluate(f"Boolean({expression})", *arguments), f"{expression} {arguments}"
        )
        return self

    def wait_for(self, selector):
        return self.wait_until("document.querySelector(arguments[0])", selector)

    def settle(self):
        return self.wait_for(".tutor:not([data-busy])")

    def open(self, path):
        return self._load(lambda: self.browser.get(self.url + path))

    def reload(self):
        return self._load(self.browser.refresh)

    def _load(self, start):
        # WebKit's driver returns at once, so the old page is marked to tell it from the new.
        self.evaluate("window.isOldPage = true")
        start()
        return self.wait_until("!window.isOldPage").settle()

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def click(self, *selectors):
        for selector in selectors:
            self._press(self.find(selector))

    def tap(self, *names):
        """Tap buttons or links, by their labels or their text."""
        for name in names:
            named = f'[@aria-label="{name}" or contains(., "{name}")]'
            self._press(self.browser.find_element(By.XPATH, f"//main//*[self::a or self::button]{named}"))

    def _press(self, control):
        self.evaluate("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", control)
        control.click()
        self.settle()

    def count(self, selector):
        return len(self.browser.find_elements(By.CSS_SELECTOR, selector))

    def text(self, selector="main"):
        texts = self.evaluate(
            "[...document.querySelectorAll(arguments[0])].map((e) => e.innerText)", selector
        )
        return " ".join(" ".join(texts).split())

    @property
    def status(self):
        return self.text(".tutor [role=status]")

    @property
    def fetched(self):
        return self.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
