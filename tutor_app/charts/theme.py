"""What every chart shares. The browser fills in the colours, from the light or dark theme."""

import json
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from markupsafe import Markup

SERIES = tuple(f"var(--series-{number})" for number in range(1, 8))
INK = "var(--ink)"
GRID = "var(--line)"
BAND = "var(--band)"

_MOST_GAPS = 4
_SHARE_GAPS = [Fraction(digits, 10**places) for places in range(2, 9) for digits in (10, 20, 25, 50)]
_AXIS = {"gridcolor": GRID, "linecolor": GRID, "zeroline": False, "fixedrange": True, "automargin": True}


def plotly() -> ModuleType:
    """Return `plotly.graph_objects`, which is slow to import and so waits until a chart is drawn."""
    return import_module("plotly.graph_objects")


@cache
def _layout() -> dict[str, Any]:
    layout: dict[str, Any] = (
        plotly()
        .Layout(
            font={"color": INK},
            paper_bgcolor="rgba(0,0,0,0)",
            plot_bgcolor="rgba(0,0,0,0)",
            margin={"l": 8, "r": 12, "t": 8, "b": 8},
            xaxis=_AXIS,
            yaxis=_AXIS | {"ticklabelstandoff": 6},
            legend={
                "orientation": "h",
                "x": 0,
                "y": 1.02,
                "yanchor": "bottom",
                "itemclick": False,
                "itemdoubleclick": False,
            },
            hoverlabel={"bgcolor": "var(--surface)", "font": {"color": INK}},
            dragmode=False,
            barcornerradius=4,
        )
        .to_plotly_json()
    )
    return layout


def chart(name: str, label: str, traces: Sequence[Any], *, pick: str = "", **layout: Any) -> Markup:
    """`label` describes the chart aloud. Tapping a bar sets the parameter `pick` to its customdata."""
    figure = {
        "data": [trace.to_plotly_json() for trace in traces],
        "layout": layout | {"template": {"layout": _layout()}},
    }
    frame = Markup(
        '<div class="chart" id="chart-{}" role="img" aria-label="{}" data-pick="{}" data-figure="{}"></div>'
    )
    return frame.format(name, label, pick, json.dumps(figure, ensure_ascii=False))


def share_ticks(top: float) -> list[float]:
    """Round shares from 0 to `top`. An axis may run past 100% to make room for labels, but no tick does."""
    top = min(top, 1)
    gap = min(gap for gap in _SHARE_GAPS if gap * _MOST_GAPS >= top)
    return [float(gap * step) for step in range(int(top / gap) + 1)]


def axis(title: str, **settings: Any) -> dict[str, Any]:
    return {"title": {"text": title, "standoff": 8}, **settings}
