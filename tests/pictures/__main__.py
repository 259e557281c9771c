"""Redraws the icons and the link preview from the app's own art: python -m tests.pictures"""

import io
from pathlib import Path

from jinja2 import Template
from PIL import Image
from playwright.sync_api import sync_playwright

from teenpatti import parse_cards
from teenpatti_course.language.wording import wording
from tests.browser.driver import launch
from tests.tools import ROOT
from tutor_app.drawing.cards import Artist

HERE = Path(__file__).parent
APP = ROOT / "tutor_app"
PICTURES = APP / "static" / "pictures"
# Each icon's style in pictures.css, and its size.
ICONS = {
    "apple-touch-icon.png": ("square", 180),
    "icon-192.png": ("rounded", 192),
    "icon-512.png": ("rounded", 512),
    "icon-maskable-512.png": ("maskable", 512),
}


def open_sheet(browser):
    draw = Artist(wording())
    html = Template((HERE / "pictures.html").read_text("utf-8")).render(
        sprites=(APP / "drawing" / "sprites.html").read_text("utf-8"),
        hand=lambda cards: draw.hand(parse_cards(cards)),
        backs=draw.backs,
        english=wording("en"),
        hindi=wording("hi"),
    )
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.goto(HERE.as_uri() + "/")  # so that the sheet's relative links lead to the app's files
    page.set_content(html)
    page.evaluate("document.fonts.ready")
    return page


def photograph(page, selector):
    return Image.open(io.BytesIO(page.locator(selector).screenshot(omit_background=True))).convert("RGBA")


def save_small(picture, name):
    """An opaque picture gets a palette, which takes far fewer bytes."""
    if picture.getchannel("A").getextrema() == (255, 255):
        picture = picture.convert("RGB").quantize(method=Image.Quantize.MEDIANCUT, kmeans=2)
    picture.save(PICTURES / name, optimize=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        sheet = open_sheet(launch(playwright))
        save_small(photograph(sheet, ".preview"), "preview.png")
        save_small(photograph(sheet, ".classroom-preview"), "classroom-preview.png")
        for name, (style, size) in ICONS.items():
            save_small(photograph(sheet, f".tile.{style}").resize((size, size)), name)
        photograph(sheet, ".tile.tiny").save(PICTURES / "favicon.ico", sizes=[(16, 16), (32, 32), (48, 48)])
    for path in sorted(PICTURES.iterdir()):
        print(f"{path.name}: {path.stat().st_size / 1000:.1f} KB")
