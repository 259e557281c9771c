"""Running totals, turn by turn or round by round."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import count, cycle

from markupsafe import Markup

from teenpatti_course.language.wording import Wording
from tutor_app.charts.theme import SERIES, axis, chart, plotly

_MOST_GAPS = 6
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star", "triangle-down")
_OPEN_SYMBOLS = ("square", "diamond", "triangle-up", "star", "triangle-down", "circle", "cross")
# Once the colours run out, they come again with another line and another marker.
_LOOKS = [
    (colour, symbol + ending, dash)
    for symbols, ending, dash in (
        (_SYMBOLS, "", "solid"),
        (_OPEN_SYMBOLS, "-open", "dot"),
        (_SYMBOLS[::-1], "-open-dot", "dash"),
    )
    for colour, symbol in zip(SERIES, symbols, strict=True)
]


def totals_chart(
    say: Wording, name: str, label: str, series: Mapping[str, Sequence[int]], across: str, up: str
) -> Markup:
    """Each series starts at step 0. Markers differ, so that colour is not the only clue."""
    lines = [
        plotly().Scatter(
            name=_as_text(title),
            y=list(totals),
            hovertext=[say.show(total) for total in totals],
            hoverinfo="text+name",
            mode="lines+markers",
            line={"color": colour, "width": 3, "dash": dash},
            marker={"symbol": symbol, "size": 9},
        )
        for (title, totals), (colour, symbol, dash) in zip(series.items(), cycle(_LOOKS))
    ]
    steps = max(map(len, series.values()))
    ticks = _round_numbers([total for totals in series.values() for total in totals])
    return chart(
        name,
        label,
        lines,
        xaxis=axis(across, dtick=1 + steps // 12),
        yaxis=axis(up, tickvals=ticks, ticktext=[say.show(tick) for tick in ticks]),
        hovermode="x unified",
    )


def _as_text(title: str) -> str:
    """Plotly reads some HTML in a label, and the browser fills in any var(--colour)."""
    return escape(title, quote=False).replace("(--", "&#40;--")


def _round_numbers(values: Sequence[int]) -> list[int]:
    """Ticks that span the values. Plotly's own can't be grouped as 1,00,000."""
    low = min(values)
    high = max(values)
    gaps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    gap = next(gap for gap in gaps if gap * _MOST_GAPS >= high - low)
    return list(range(low - low % gap, high + gap, gap))
