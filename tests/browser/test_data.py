"""The data page in a real browser. Every test here also fails if a request leaves loopback."""

import csv
import io

import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESK
from tests.browser.test_nginx import UNDER_A_PREFIX, nginx_before
from tests.relay import Relay
from tests.server import Server, streamlit_run
from tests.tools import ROOT, node_package

PATIENCE = 60_000


@pytest.fixture(autouse=True)
def patient():
    expect.set_options(timeout=PATIENCE)
    yield
    expect.set_options(timeout=None)


def script_in(tab, address):
    tab.page.set_default_timeout(PATIENCE)
    return tab.open(address).page.frame_locator("#framed iframe")


def choose(script, key, option):
    script.locator(f".st-key-{key} input").click()
    script.get_by_role("option", name=option, exact=True).click()


def download(tab, script, name):
    with tab.page.expect_download() as started:
        script.get_by_role("button", name=name).click()
    return list(csv.reader(io.StringIO(started.value.path().read_text(encoding="utf-8-sig"))))


def test_a_teacher_crosses_two_traits_downloads_and_reloads(visitor):
    tab = visitor(DESK)
    script = script_in(tab, "/data?a23=highest")
    expect(script.get_by_text("22,100 of all 22,100")).to_be_visible()
    entries = tab.page.evaluate("history.length")
    choose(script, "columns", "Aces")
    expect(script.locator(".stCode")).to_contain_text("pd.crosstab")
    expect(script.locator(".st-key-chart .bars .point").first).to_be_attached()
    table = download(tab, script, "Download this table")
    assert table[:2] == [["Kind of hand", *(f"Aces: {n}" for n in range(4))], ["Trail", "48", "0", "0", "4"]]

    tab.page.wait_for_url("**columns=aces*")
    assert tab.page.evaluate("history.length") == entries
    assert script.locator(".stMainMenu:visible, .stAppDeployButton:visible").count() == 0
    content, frame = script.locator(".stMainBlockContainer"), tab.page.locator("#framed iframe")
    assert abs(content.bounding_box()["height"] - frame.bounding_box()["height"]) < 2
    tab.reload()
    expect(script.locator(".stCode")).to_contain_text("pd.crosstab")
    expect(script.locator(".stCode")).to_contain_text("a23='highest'")


def test_the_link_to_the_tallies_leads_to_the_pool_with_its_language_and_mode(tab):
    tab.open("/data?view=Tallies&lang=hi&classroom=on")
    assert tab.has("#pool-grid") and tab.page.url.endswith("/teach?view=pool&lang=hi&classroom=on")


def test_the_choices_outlast_a_dropped_link_and_a_change_of_language(visitor, server):
    with Relay(server.port) as link:
        tab = visitor(DESK, url=link.url)
        script = script_in(tab, "/data?only_kind=trail")
        expect(script.get_by_text("Hands kept: 52")).to_be_visible()
        link.cut()
        expect(tab.page.locator(".when-unconnected")).to_be_visible()
        link.mend()
        expect(script.get_by_text("Hands kept: 52")).to_be_visible()
        tab.click("#footer button[lang=hi]")
        expect(script.get_by_text("में से 52")).to_be_visible()


def sends_and_downloads(tab):
    script = script_in(tab, "/data?only_kind=trail")
    assert len(download(tab, script, "Download these hands")) == 1 + 52
    choose(script, "rows", "Highest card")
    tab.page.wait_for_url("**rows=top_rank**")
    assert tab.open("/data?view=tallies").has("#pool-grid")


def test_under_a_proxys_prefix(visitor, server, tmp_path):
    with nginx_before(server, server, tmp_path, UNDER_A_PREFIX) as nginx:
        sends_and_downloads(visitor(DESK, url=nginx.url + "/tutor"))


def test_under_a_base_path(visitor):
    with Server(streamlit_run(ROOT / "tutor_app" / "app.py", "--server.baseUrlPath=games/patti")) as server:
        sends_and_downloads(visitor(DESK, url=server.url + "/games/patti"))


@pytest.mark.parametrize(("scheme", "paper"), [("light", "rgb(255, 247, 234)"), ("dark", "rgb(28, 15, 20)")])
def test_the_script_has_our_look_and_no_serious_axe_finding(visitor, scheme, paper):
    tab = visitor({"width": 320, "height": 740}, color_scheme=scheme)
    tab.page.add_init_script(path=node_package("axe-core") / "axe.min.js")
    script = script_in(tab, "/data?only_kind=pair&deals=500")
    expect(script.locator(".stApp")).to_have_css("background-color", paper)
    expect(script.locator(".stCode .token").first).to_be_visible()
    expect(script.locator(".stApp")).to_have_attribute("data-test-script-state", "notRunning")
    found = script.locator("body").evaluate("async () => (await axe.run()).violations")
    assert [
        (each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"])
        for each in found
        if each["impact"] in ("serious", "critical")
    ] == []
    assert script.locator(".stMain").evaluate("main => main.scrollWidth <= innerWidth")
    assert script.locator("body").evaluate(
        "() => [...document.fonts].some(font => font.family == 'Mukta' && font.status == 'loaded')"
    )


def test_an_old_browser_is_told_and_fetches_nothing_heavy(tab):
    tab.page.add_init_script("delete Iterator.prototype.toArray")
    tab.open("/data")
    expect(tab.page.locator(".when-unable")).to_be_visible()
    assert not tab.has("iframe")
    tab.tap("Open the pool")
    assert tab.has("#tallies")


def test_without_scripts_it_says_so(visitor):
    tab = visitor(java_script_enabled=False)
    tab.page.goto(tab.url + "/data")
    assert "can't run here" in tab.text() and "Open the pool" in tab.text()


def test_with_websockets_refused_it_says_so(visitor, server):
    with Relay(server.port, websockets=False) as proxy:
        tab = visitor(url=proxy.url).open("/data")
        expect(tab.page.locator(".when-unconnected")).to_be_visible()
        assert "Open the pool" in tab.text() and "can't run here" not in tab.text()
