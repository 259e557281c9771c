"""Retakes the README's screenshot from the running app: python -m tests.pictures.screenshot"""

import io
from itertools import count

from PIL import Image
from playwright.sync_api import sync_playwright

from teenpatti_course.mistakes import ENGINE, MISTAKES
from tests.browser.driver import PHONE, Tab, launch
from tests.browser.learner import do_task
from tests.server import Server
from tests.tools import ROOT

GAP = 16
SEED = 1  # any whose deal makes a good picture


def verdict(tab):
    tab.open("/compare?hands=JsJhAd-JdJc8s")


def lesson(tab):
    do_task(tab.open("/learn?lesson=prices"), ENGINE)
    tab.click("#next")
    do_task(tab, ENGINE)
    tab.click("#next")
    do_task(tab, MISTAKES["blind_matches"])


def practice_table(tab):
    tab.open("/table").tap("Deal me in")
    tab.page.wait_for_timeout(500)  # or the next tap is the second half of a double tap
    tab.tap("Look")


def lab(tab):
    tab.open("/odds").page.wait_for_selector(".barlayer .point")


def photograph(browser, url, scene):
    page = browser.new_page(viewport=PHONE, reduced_motion="reduce")
    scene(Tab(page, url).seeded(count(SEED)))
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur(), scrollTo(0, 0), document.fonts.ready")
    return Image.open(io.BytesIO(page.screenshot()))


if __name__ == "__main__":
    with Server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        screens = [photograph(browser, server.url, scene) for scene in (verdict, lesson, practice_table, lab)]
    pitch = PHONE["width"] + GAP
    strip = Image.new("RGB", (pitch * len(screens) - GAP, PHONE["height"]), "white")
    for place, screen in enumerate(screens):
        strip.paste(screen, (place * pitch, 0))
    with_palette = strip.quantize(method=Image.Quantize.MEDIANCUT, kmeans=2)
    with_palette.save(ROOT / "docs/screenshot.png", optimize=True)
