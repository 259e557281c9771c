"""Running totals, turn by turn or round by round."""

from collections.abc import Mapping, Sequence

import plotly.graph_objects as go
from markupsafe import Markup

from tutor_app.charts.theme import SERIES, axis, chart

_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star", "triangle-down")


def totals_chart(name: str, label: str, series: Mapping[str, Sequence[int]], across: str, up: str) -> Markup:
    """Each series starts at step 0. Markers differ, so that colour is not the only clue."""
    lines = [
        go.Scatter(
            name=title,
            y=list(totals),
            mode="lines+markers",
            line={"color": colour, "width": 3},
            marker={"symbol": symbol, "size": 9},
        )
        for (title, totals), colour, symbol in zip(series.items(), SERIES, _SYMBOLS, strict=False)
    ]
    steps = max(map(len, series.values()))
    return chart(
        name, label, lines, xaxis=axis(across, dtick=1 + steps // 12), yaxis=axis(up), hovermode="x unified"
    )
