"""The clicker, the sliders and the fit of the pictures, in a real browser."""

import re

import pytest

from teenpatti_course.classroom.plans import plans
from tests.browser.test_printing import pdf_pages

PROJECTOR = {"width": 1024, "height": 768}
SIMULATE = "/teach?view=present&class=10&slide=4"


def press(tab, *keys):
    for key in keys:
        tab.page.keyboard.press(key)
    return tab.settle()


@pytest.mark.parametrize("keys", [("Enter", "ArrowRight"), ("ArrowRight",), ("PageDown",)])
def test_the_clicker_deals_after_a_prediction_is_typed(visitor, keys):
    tab = visitor(PROJECTOR).open(SIMULATE)
    tab.page.locator("#guess").press_sequentially("20")
    press(tab, *keys, "ArrowRight")
    assert "in 100 deals" in tab.status and "guess=20" in tab.page.url


def test_arrows_still_edit_a_prediction_and_leave_a_menu_alone(visitor):
    tab = visitor(PROJECTOR).open(SIMULATE)
    tab.page.locator("#guess").press_sequentially("15")
    press(tab, "ArrowLeft", "ArrowLeft", "ArrowRight", ".", "Enter")
    assert tab.page.input_value("#guess") == "1.5" and "deals=" not in tab.page.url
    tab.page.focus("#kind")
    assert "deals=1" in press(tab, "ArrowRight").page.url and tab.page.input_value("#kind") == "pair"


def test_a_lesson_left_by_its_cross_resumes_with_its_run(visitor):
    tab = visitor(PROJECTOR).open(SIMULATE)
    run = press(tab, "ArrowRight", "ArrowRight").status
    tab.click("#slide-next")
    tab.tap("Leave the projector view")
    tab.reload().tap("Resume at slide")
    tab.click("#slide-back")
    assert "in 100 deals" in run and tab.status == run


def test_a_slider_follows_the_finger_and_the_keyboard(visitor):
    tab = visitor(PROJECTOR).open("/teach?view=present&class=12&slide=7")
    box = tab.page.locator("#if_not").bounding_box()
    tab.page.mouse.move(box["x"] + box["width"] / 5, box["y"] + box["height"] / 2)
    tab.page.mouse.down()
    tab.page.mouse.move(box["x"] - 20, box["y"], steps=5)
    tab.page.wait_for_selector("#posterior:has-text('100%')")  # before letting go
    tab.page.mouse.up()
    tab.page.wait_for_selector("#main:focus")
    assert "step=2" in press(tab, "ArrowRight").page.url
    tab.page.focus("#prior")
    press(tab, "ArrowRight", "ArrowRight")
    tab.page.wait_for_url("**prior=17*")
    assert "153 good, called good" in tab.settle().text(".case-key")


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_fullest_pictures_fit_a_projector(visitor, language):
    tab = visitor(PROJECTOR)
    for slide in ("10&slide=7", "11&slide=9", "11&slide=10", *(f"12&slide={n}" for n in (3, 5, 7, 9, 11))):
        tab.open(f"/teach?view=present&class={slide}&reveal=on&lang={language}")
        assert tab.page.evaluate("document.documentElement.scrollHeight") == 768, slide


@pytest.mark.parametrize("language", ["en", "hi"])
def test_each_plan_prints_on_one_page_with_its_links(visitor, language):
    tab = visitor(PROJECTOR).open(f"/teach?lang={language}")
    for name in plans():
        tab.click(f"#plan-{name} summary")
    for name, lines in zip(plans(), pdf_pages(tab), strict=True):
        assert re.findall(r"view=(\w+)&class=(\d+)", " ".join(lines)) == [
            ("homework", name),
            ("papers", name),
        ]


def test_a_slides_white_labels_lie_on_felt(visitor):
    tab = visitor(PROJECTOR).open("/teach?view=present&class=10&slide=5&reveal=on")
    ground = tab.page.locator(".felt").first.evaluate("felt => getComputedStyle(felt).backgroundColor")
    assert ground == "rgb(15, 90, 76)"
