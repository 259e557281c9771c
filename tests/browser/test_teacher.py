from tests.browser.driver import DESK, Tab
from tests.browser.test_pool import paste


def test_a_lesson_on_the_projector_with_pooled_tallies(visitor):
    tab = visitor(DESK).open("/")
    tab.tap("Teacher's kit", "Start on the projector")
    assert "74.4%" not in tab.text()
    for _ in tab.steps_until(".slide-pool #answer"):
        tab.page.keyboard.press("ArrowRight")
        tab.settle()
    assert "The computer says 298" in tab.text("#answer")
    paste(tab, ".pool-row.new .name", "Red\t0\t1\t2\t3\t8\t36\nBlue\t1\t0\t1\t2\tnine\t37")
    assert "Line 2 (Blue): its pair cell, “nine”" in tab.status and "91 deals, from 2 groups" in tab.status
    tab.tap("Add to the pool")
    tab.page.wait_for_selector(".js-plotly-plot .bars")
    assert "91 deals" in tab.open("/teach?view=pool").status


def test_worksheets_print_a_page_each_with_separate_keys(visitor):
    tab = visitor(DESK).open("/teach")
    tab.tap("Matching worksheet")
    tab.enter("#versions", "3")
    for link, title in [
        ("Open the worksheets", "Three cards and chance"),
        ("Open the worked keys", "Worked key"),
    ]:
        with tab.page.expect_popup() as popup:
            tab.tap(link)
        paper = Tab(popup.value, tab.url)
        paper.page.wait_for_load_state()
        assert paper.page.locator("h2").all_inner_texts() == [title] * 3
        assert paper.page.locator("li").count() == 24 and paper.pages_in_print() == 3


def test_choosing_a_bar_shows_examples(visitor):
    tab = visitor(DESK).open("/odds")
    tab.page.locator(".bars .point").nth(4).click(force=True)
    tab.page.wait_for_url("**kind=pair")
    assert "Examples: pair" in tab.settle().text("#examples")


def test_predict_deal_reveal_and_download(tab):
    tab.open("/odds?view=deal").enter("#guess", "30")
    tab.tap("Deal 10,000")
    assert "in 10,000 deals" in tab.status and "72/425" not in tab.text()
    tab.tap("Reveal the exact chance")
    assert "72/425" in tab.status
    with tab.page.expect_download() as download:
        tab.tap("These deals, as CSV")
    rows = download.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert len(rows) == 10_001 and f"Sampled: {sum(',Pair,' in row for row in rows):,} in" in tab.status
