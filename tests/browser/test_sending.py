"""Messages, pictures, the pocket card and a verdict that fills the screen."""

import numpy as np
import pytest
from PIL import Image

from tests.browser.driver import DESK, PHONE

SHOW = "/compare?hands=AsKhQd-Ah2s3d&names=Asha,Ravi"
CROWD = "/compare?hands=AsKh9d2c3c-7h2s3d8dTd-QsQhQd4s5s-JsJh6s6d7c-KsKd2h2d3h-AhAd5h5d6c-TsTh8s8h7d"
CROWD += "&variant=own&hand_size=5&turned_up=rank&shown=9s&lang=hi"
EVERY_LIMIT = "preset=traditional&seen_asks_blind=double&wild_ties=fewer_wilds&boot=5&pot_limit=2000"
EVERY_LIMIT += "&max_stake=80&turn_limit=10&blind_limit=4"
FELT, RED_INK, GOLD = (15, 90, 76), (196, 22, 44), (246, 183, 60)
SKIN = (251, 217, 181)
PLAIN_HTTP = "window.pasted = navigator.clipboard; delete Navigator.prototype.clipboard"
# Refuses the first picture, as Safari does when drawing has outlasted the tap.
SHARE_SHEET = """
window.sent = [];
navigator.canShare = () => true;
navigator.share = async ({ text, files }) => {
  if (files && !window.wasLate) throw ((window.wasLate = true), new DOMException("", "NotAllowedError"));
  sent.push([text ?? files[0].type, navigator.userActivation.isActive]);
};
"""


def check_picture(file):
    picture = Image.open(file)
    assert (picture.format, picture.width) == ("PNG", 1080)
    pixels = {colour: count for count, colour in picture.convert("RGB").getcolors(1 << 24)}
    assert pixels[FELT] > 50_000 and pixels[RED_INK] > 1000 and pixels[GOLD] > 5000


def saved_picture(tab):
    with tab.page.expect_download() as download:
        tab.click("#send-picture")
    return download.value.path()


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (SHOW, "Asha: A♠ K♥ Q♦"),
        (SHOW + "&lang=hi", "Asha का हाथ जीता"),
        (CROWD, "खुले पत्ते: 9♠"),
        ("/rules?view=share&tonight=ak47", "• AK47: Aces"),
    ],
)
def test_a_message_and_a_picture_on_plain_http(visitor, address, words):
    tab = visitor(permissions=["clipboard-read"])
    tab.page.add_init_script(PLAIN_HTTP)
    tab.open(address).click("#send-message")
    assert words in tab.page.evaluate("pasted.readText()")
    assert not tab.page.evaluate("performance.getEntries().some(({ name }) => name.includes('picture.js'))")
    check_picture(saved_picture(tab))


def test_a_picture_has_both_heads_of_a_court_card(tab):
    picture = Image.open(saved_picture(tab.open("/compare?hands=Qh5s2d-9c4d3s"))).convert("RGB")
    is_skin = (np.asarray(picture) == SKIN).all(axis=2)
    rows = np.flatnonzero(is_skin.sum(axis=1) > 3)
    middle = (rows[0] + rows[-1]) // 2
    assert middle not in rows
    assert is_skin[:middle].sum() == pytest.approx(is_skin[middle:].sum(), rel=0.2)


def test_a_phone_gets_its_share_sheet_and_a_late_picture_waits_for_another_tap(visitor):
    tab = visitor(has_touch=True, is_mobile=True)
    tab.page.add_init_script(SHARE_SHEET)
    tab.open(SHOW).tap("Copy as message", "Save as picture")
    tab.page.get_by_text("Your picture is ready").wait_for()
    tab.tap("Save as picture")
    (text, was_active), picture = tab.page.evaluate("sent")
    assert "Asha wins" in text and was_active and picture == ["image/png", True]


def test_a_picture_is_tried_again_after_a_failure_and_follows_the_cards(tab):
    tab.open(SHOW).page.route("**/picture.js*", lambda route: route.abort(), times=1)
    tab.tap("Save as picture")
    tab.page.get_by_text("couldn't be drawn").wait_for()
    first = saved_picture(tab).read_bytes()
    tab.enter("#typed", "2h 2d 2c vs 9h 5d 4c")
    assert not tab.has(".sent img") and saved_picture(tab).read_bytes() != first


def test_back_or_one_tap_leaves_a_verdict_that_fills_the_screen(tab):
    tab.open("/").open(SHOW).page.dblclick("#fill-screen")
    assert tab.settle().text("h1") == "Asha wins"
    assert tab.status == "Asha wins: both have a sequence, and A-K-Q beats A-2-3."
    assert tab.text(".reason .run") == "A-K-Q A-2-3"
    tab.page.go_back()
    tab.page.wait_for_selector("#picker")
    tab.tap("Fill the screen")
    tab.page.mouse.click(180, 200)
    tab.page.wait_for_selector("#picker")
    tab.page.go_back()
    assert tab.page.url == tab.url + "/"
    tab.open(SHOW + "&view=big").page.keyboard.press("Escape")
    assert tab.settle().has("#picker") and "Asha wins" in tab.status


@pytest.mark.parametrize("address", [SHOW, CROWD])
def test_a_verdict_fits_the_screen_either_way_up(tab, address):
    tab.open(address + "&view=big")
    for size in (PHONE, {"width": 740, "height": 360}, DESK):
        tab.page.set_viewport_size(size)
        assert tab.page.locator("#big").bounding_box() == {"x": 0, "y": 0, **size}


@pytest.mark.parametrize("lang", ["en", "hi"])
def test_the_pocket_card_fits_a_phone_and_prints_on_one_page_in_both_sizes(tab, lang):
    def letters():
        return tab.page.evaluate("parseFloat(getComputedStyle(document.querySelector('.pocket p')).fontSize)")

    assert tab.open(f"/rules?view=card&lang={lang}&{EVERY_LIMIT}").on_screen(".pocket")
    for preset in ("family", "standard", "traditional"):
        assert tab.open(f"/rules?view=card&lang={lang}&preset={preset}").on_screen(".pocket")
    usual = letters()
    assert tab.pages_in_print() == 1
    tab.click("#print-size")
    assert letters() > 1.5 * usual and tab.pages_in_print() == 1
