"""The pool and the lab's figures, on a phone and on a projector."""

import pytest

from tests.browser.driver import DESK
from tests.content.workbooks import workbook
from tests.relay import Relay

POOL = "/teach?view=pool"
ROWS = "All Stars,0,1,2,3,8,36\nBlue,1,0,1,2,9,37\n"
PROJECTOR, NARROW = {"width": 1024, "height": 768}, {"width": 320, "height": 740}


def paste(tab, selector, text):
    tab.page.locator(selector).evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        text,
    )
    tab.settle()


def type_on(tab, *texts):
    """Type from the empty row's name, with Tab between the fields and no waiting for replies."""
    tab.page.click(".pool-row.new .name")
    for text in texts:
        tab.page.keyboard.type(text)
        tab.page.keyboard.press("Tab")


def names(tab):
    return (
        tab.settle().page.locator(".pool-row:not(.new) .name").evaluate_all("all => all.map((e) => e.value)")
    )


def test_typing_removing_and_undoing_outlast_a_reload(tab):
    type_on(tab.open(POOL), "All Stars", "", "1", "2", "3", "8")
    tab.settle().page.keyboard.type("36")
    tab.page.keyboard.press("Tab")
    tab.page.keyboard.type("Blue team", delay=250)
    tab.page.keyboard.press("Tab")
    assert names(tab) == ["All Stars", "Blue team"] and tab.on_screen("#pooled")
    assert "50 deals, from 2 groups" in tab.reload().status
    tab.page.get_by_role("button", name="Remove All Stars").dblclick(delay=100)
    assert names(tab) == ["Blue team"] and tab.on_screen("#pool-undo")
    tab.reload().tap("Undo removing All Stars")
    assert names(tab) == ["All Stars", "Blue team"] and "50 deals" in tab.status


def test_undo_changes_a_field_that_still_has_the_focus(tab):
    type_on(tab.open(POOL), "Red", "4")
    field = tab.settle().page.get_by_label("Red: trail")
    field.focus()
    tab.page.locator("#pool-undo").dispatch_event("click")  # as Safari leaves the focus where it was
    tab.settle()
    assert field.input_value() == ""


def test_two_tabs_keep_each_others_groups(tab):
    other = tab.open(POOL).beside().open(POOL)
    for each, name in ((tab, "Red"), (other, "Blue"), (tab, "Green")):
        type_on(each, name, "1")
        each.settle()
    other.page.wait_for_selector("input[value=Green]")
    assert names(tab) == names(other) == ["Red", "Blue", "Green"] and "3 deals" in other.status


def test_what_is_typed_over_a_cut_link_lands_beside_another_tabs_work(visitor, server):
    with Relay(server.port) as link:
        tab = visitor(url=link.url).open(POOL)
        other = tab.beside().open(POOL)
        link.cut()
        type_on(tab, "Red", "0", "1", "2", "3", "8", "36")
        type_on(other, "Blue", "1", "0", "1", "2", "9", "37")
        tab.page.wait_for_selector(".cut-off")
        link.mend()
        other.settle()
        tab.page.wait_for_selector("input[value=Blue]")
        assert sorted(names(tab)) == ["Blue", "Red"] and "100 deals" in tab.status


def test_a_reply_made_from_older_records_is_never_stored(tab):
    """A tab that was asleep hears nothing of another's change."""
    tab.page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    other = tab.open(POOL).beside().open(POOL)
    held = []
    tab.page.route("**/respond", lambda route: held.append(route), times=1)
    tab.page.fill(".pool-row.new .name", "Red")
    tab.page.wait_for_selector("[data-busy]")
    type_on(other, "Blue")
    other.settle()
    tab.page.wait_for_function("localStorage['teen-patti.pool']")
    held[0].continue_()
    assert names(tab) == ["Blue", "Red"]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", "Zoë;0;1;2;3;8;36".encode("cp1252")), ("a.xlsx", workbook([["Zoë", 0, 1, 2, 3, 8, 36]]))],
    ids=["csv", "xlsx"],
)
def test_an_upload_is_previewed_through_a_reload_and_added_once(visitor, name, content):
    tab = visitor(DESK).open(POOL)
    tab.page.set_input_files("#pool-file", {"name": name, "mimeType": "", "buffer": content})
    tab.page.wait_for_selector("#preview")
    assert "50 deals, from one group" in tab.reload().status
    tab.page.dblclick("#import-add", delay=100)
    assert names(tab) == ["Zoë"]


def test_old_tallies_stay_stored_if_the_pool_cannot_be(tab):
    tab.open("/").page.evaluate("localStorage['teen-patti.tallies'] = 'Red,0,1,2,3,8,36'")
    tab.page.add_init_script(
        """const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
            if (key === "teen-patti.pool") throw new DOMException("full", "QuotaExceededError");
            set.call(this, key, text);
        }"""
    )
    assert names(tab.open(POOL)) == ["Red"] and "isn't letting us save" in tab.text()
    assert names(tab.reload()) == ["Red"]


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_slide_fits_a_projector_with_its_chart_or_its_table(visitor, language):
    tab = visitor(PROJECTOR).open(f"/teach?view=present&class=10&slide=3&reveal=on&lang={language}")
    paste(tab, ".pool-row.new .name", ROWS + "".join(f"Group {n},0,0,0,0,{n},0\n" for n in range(1, 9)))
    tab.click("#import-add")
    tab.page.wait_for_selector(".bartext")
    assert "73" in tab.page.locator(".bartext").all_text_contents() and tab.on_screen(".pool-row.new")
    assert tab.page.evaluate("parseFloat(document.querySelector('.bartext').style.fontSize)") >= 20
    for _ in range(2):
        assert tab.page.evaluate("document.documentElement.scrollHeight") <= PROJECTOR["height"]
        tab.click("#fold-class-total summary")


@pytest.mark.parametrize("query", ["versus=four_card", "variant=999", "view=known&variant=999&cards=5s"])
def test_no_figure_is_cut_short_on_the_narrowest_phone(visitor, query):
    tab = visitor(NARROW).open(f"/odds?{query}")
    tab.page.wait_for_selector(".bartext")
    hidden = tab.page.locator(".figures").evaluate_all("all => all.map((e) => e.scrollWidth - e.clientWidth)")
    assert set(hidden) == {0}
    assert tab.page.evaluate("document.documentElement.scrollWidth") == NARROW["width"]
    ends = tab.page.locator(".bartext").evaluate_all("all => all.map((e) => e.getBoundingClientRect().right)")
    chart = tab.page.locator(".chart").bounding_box()
    assert max(ends) <= chart["x"] + chart["width"]
