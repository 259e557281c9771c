"""Papers and worksheets, as Chromium prints them."""

import subprocess

import pytest

from teenpatti_course.classroom.papers import CLASSES, Papers
from teenpatti_course.classroom.versions import MAX_VERSIONS
from tests.browser.driver import DESK, Tab
from tests.tools import program

PRINTED_WIDTH, PRINTED_HEIGHT = 687, 1016  # A4 within its margins of 14 mm, in CSS pixels


def pdf_pages(tab):
    """Return each page's lines of text."""
    tab.page.evaluate("document.fonts.ready")
    command = [program("pdftotext", "poppler-utils"), "-layout", "-", "-"]
    text = subprocess.check_output(command, input=tab.page.pdf(prefer_css_page_size=True)).decode()
    return [[line.strip() for line in page.splitlines() if line.strip()] for page in text.split("\f")[:-1]]


def opened_by(tab, name):
    with tab.page.expect_popup() as popup:
        tab.tap(name)
    popup.value.wait_for_load_state()
    return Tab(popup.value, tab.url)


def test_a_paper_is_three_taps_from_home_and_its_key_follows_a_swap(visitor):
    tab = visitor(DESK).open("/")
    tab.tap("Teacher's kit")
    tab.click(".plan a[href*='view=papers']")
    assert opened_by(tab, "Open the papers").pages_in_print() == 4
    assert opened_by(tab, "Open the answer grid").pages_in_print() == 1
    before = tab.text(".section-case .asked span")
    tab.tap("Swap question 11")
    after = tab.reload().text(".section-case .asked span")
    key = opened_by(tab, "Open the marking keys").text(".exam:first-of-type .section-case .asked span")
    assert before != after == key
    tab.tap("Undo the swap of question 11")
    assert tab.text(".section-case .asked span") == before


@pytest.mark.parametrize(
    ("link", "versions"),
    [
        ("/papers.html?class=12", [1, 1, 2, 2]),
        ("/worksheets.html?level=1", [1, 2]),
        ("/worksheets.html?topics=which_wins&length=12", [1, 1, 2, 2]),
    ],
)
def test_each_hindi_page_carries_its_version_and_nothing_of_the_next(tab, link, versions):
    tab.page.goto(f"{tab.url}{link}&lang=hi")
    pages = pdf_pages(tab)
    assert [int(lines[0].split()[-1]) for lines in pages] == versions
    assert not any(lines[-1].split()[:2] == lines[0].split()[:2] for lines in pages)


@pytest.mark.parametrize("language", ["en", "hi"])
@pytest.mark.parametrize("name", CLASSES)
def test_every_version_fits_one_sheet_and_all_their_answers_fit_one_page(tab, name, language):
    order = f"class={name}&versions={MAX_VERSIONS}&lang={language}"
    tab.page.goto(f"{tab.url}/papers.html?{order}")
    # Laying the sides out as for print is far quicker than making their 80 pages of PDF.
    tab.page.set_viewport_size({"width": PRINTED_WIDTH, "height": PRINTED_HEIGHT})
    tab.page.emulate_media(media="print")
    tab.page.evaluate("document.fonts.ready")
    heights = tab.page.locator(".sheet").evaluate_all("sides => sides.map(side => side.offsetHeight)")
    assert len(heights) == 2 * MAX_VERSIONS and 0.9 * PRINTED_HEIGHT < max(heights) <= PRINTED_HEIGHT
    tab.page.goto(f"{tab.url}/paper-answers.html?{order}")
    (lines,) = pdf_pages(tab)
    rows = [line.split() for line in lines[-MAX_VERSIONS:]]
    assert [(int(row[0]), len(row)) for row in rows] == [(n, 16) for n in range(1, MAX_VERSIONS + 1)]
    last_answer = Papers(name).paper(MAX_VERSIONS)[-1].alternative.answer
    assert rows[-1][-1] == str(last_answer)  # the last column is not cut off


def test_a_tap_straight_after_too_many_versions_prints_nothing(visitor):
    tab = visitor(DESK).open("/teach?view=sheets")
    tab.page.evaluate(
        """() => {
          const field = document.getElementById("versions");
          field.value = "45";
          for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
          document.getElementById("open-sheets").click();
        }"""
    )
    assert "45" in tab.settle().text("#versions-fault")
    tab.enter("#versions", "3")
    assert opened_by(tab, "Open the worksheets").page.locator(".sheet").count() == 3
    assert len(tab.page.context.pages) == 2
