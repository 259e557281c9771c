"""Plotly's basic bundle draws every figure that the app makes."""

import json

import pytest
from plotly.offline import get_plotlyjs_version

from tests.browser.driver import DESK, PHONE

BUNDLE = "**/vendor/plotly-basic.js"
# Each address, and the number of traces in each of its charts.
CHARTS = {
    "/rankings": {"frequencies": 1},
    "/odds?scale=log&versus=999": {"frequencies": 1, "numbers-999": 1},
    "/odds?view=known&cards=As": {"frequencies": 2},
    "/odds?view=deal&deals=1000&reveal=on&guess=20": {"convergence": 5},
    "/odds?view=hand&cards=JsJh4d": {"opponents": 2, "standing": 2},
}
# Plotly.validate sees the figure as it was sent, because drawing one tidies it.
EXAMINE = """(chart) => {
    const style = getComputedStyle(chart);
    const coloured = chart.dataset.figure.replace(/var\\((.+?)\\)/g, (_, name) => style.getPropertyValue(name).trim());
    const { data, layout } = JSON.parse(coloured);
    const isVisible = (path) => path.getBBox().width + path.getBBox().height > 0;
    // A plain bar has no use for a pattern's solidity, which Plotly knows and only calls unused.
    const isIdle = ({ code, astr }) => code === "unused" && astr === "marker.pattern.solidity";
    const traces = [...chart.querySelectorAll(".cartesianlayer .trace")];
    return {
        complaints: (Plotly.validate(data, layout) ?? []).filter((complaint) => !isIdle(complaint)).map((complaint) => complaint.msg),
        drawn: traces.filter((trace) => [...trace.querySelectorAll("path")].some(isVisible)).length,
    };
}"""


def wait_until_drawn(tab, name):
    tab.page.wait_for_selector(f"#chart-{name} .cartesianlayer .trace", state="attached")
    return tab.page.locator(f"#chart-{name}")


@pytest.mark.parametrize("address", CHARTS)
def test_every_family_of_chart_is_drawn(tab, address):
    tab.open(address)
    assert tab.page.locator(".chart").count() == len(CHARTS[address])
    for name, traces in CHARTS[address].items():
        chart = wait_until_drawn(tab, name)
        assert len(json.loads(chart.get_attribute("data-figure"))["data"]) == traces
        assert chart.evaluate(EXAMINE) == {"complaints": [], "drawn": traces}


@pytest.mark.parametrize("viewport", [PHONE, DESK], ids=["phone", "laptop"])
@pytest.mark.parametrize(
    "address",
    [
        "/odds?scale=log",
        "/odds?scale=log&versus=999",
        "/odds?variant=lowest_joker&scale=log",
        "/odds?view=known&cards=AsAh",
        "/odds?view=deal&deals=10&reveal=on&guess=100",
        "/odds?view=hand&cards=AsAhAd",
    ],
)
def test_no_tick_is_above_100_percent(visitor, address, viewport):
    tab = visitor(viewport).open(address)
    names = [chart.get_attribute("id").removeprefix("chart-") for chart in tab.page.locator(".chart").all()]
    assert names
    for name in names:
        labels = wait_until_drawn(tab, name).locator(".xtick, .ytick").all_text_contents()
        shares = [float(label.removesuffix("%")) for label in labels if label.endswith("%")]
        assert len(shares) > 1 and max(shares) <= 100, (name, labels)


def test_the_bundle_has_the_major_version_that_the_figures_are_made_for(tab):
    wait_until_drawn(tab.open("/rankings"), "frequencies")
    assert tab.page.evaluate("Plotly.version").split(".")[0] == get_plotlyjs_version().split(".")[0]


def test_a_chart_is_drawn_without_a_tap_when_the_link_comes_back(tab):
    tab.page.route(BUNDLE, lambda route: route.abort())
    with tab.page.expect_event("requestfailed", lambda request: "plotly" in request.url):
        tab.open("/rankings")
    with tab.page.expect_event("requestfailed", lambda request: "plotly" in request.url):
        assert tab.has(".chart:empty")
    tab.page.unroute(BUNDLE)
    wait_until_drawn(tab, "frequencies")
    assert tab.page.locator("script[src*=plotly]").count() == 1
