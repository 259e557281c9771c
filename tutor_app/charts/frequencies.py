"""How often each kind of hand is dealt."""

from collections.abc import Mapping
from decimal import Decimal
from math import ceil, log10
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.census import Kind
from teenpatti.hands.ranking import BUST
from teenpatti_course.language.explain import kind_name
from teenpatti_course.language.wording import Text, Wording, capitalise, percent
from tutor_app.charts.theme import SERIES, axis, chart, plotly, share_ticks

Counts = Mapping[Kind, int]
_MOST_BANDS = 10
_ROOM = 1.4  # an axis's length, in longest bars


class _Bar(NamedTuple):
    label: str
    length: float
    text: str  # at its end
    hover: str
    pick: str = ""  # what tapping it chooses


def category_chart(
    say: Wording, series: Mapping[str, Counts], *, log: bool = False, pick: str = ""
) -> Markup:
    bars = {
        name: [
            _share_bar(say, _label(say, kind), count, sum(counts.values()), kind)
            for kind, count in counts.items()
        ]
        for name, counts in series.items()
    }
    return _bar_chart("frequencies", say("rankings.chart"), bars, _share_axis(say, bars, log), pick)


def count_chart(say: Wording, series: Mapping[str, Mapping[Kind, int | Decimal]]) -> Markup:
    """Numbers of deals, where the other charts have shares."""
    bars = {
        name: [_Bar(_label(say, kind), float(n), say.show(n), say.show(n)) for kind, n in counts.items()]
        for name, counts in series.items()
    }
    across = axis(
        say("pool.deals"), range=[0, max(_lengths(bars)) * _ROOM], showticklabels=False, showgrid=False
    )
    return _bar_chart("frequencies", say("pool.chart"), bars, across)


def number_chart(
    say: Wording, name: str, series: Mapping[str, Counts], target: int, *, log: bool = False, pick: str = ""
) -> Markup:
    """Hundreds of numbers can't each have a bar, so they go in bands. Tapping one picks its commonest."""
    numbers = [kind for counts in series.values() for kind in counts if isinstance(kind, int)]
    least = min(numbers)
    most = max(numbers)
    width = next(width for width in (10, 20, 50, 100) if most // width - least // width < _MOST_BANDS)
    bands = [range(start, start + width) for start in range(least - least % width, most + 1, width)][::-1]
    bars: dict[str, list[_Bar]] = {title: [] for title in series}
    for title, counts in series.items():
        total = sum(counts.values())
        for band in bands:
            within = {number: counts[number] for number in band if number in counts}
            label = f"{'★ ' if target in band else ''}{kind_name(band[0])}–{kind_name(band[-1])}"
            commonest = max(within, key=within.__getitem__, default="")
            bars[title].append(_share_bar(say, label, sum(within.values()), total, commonest))
        if BUST in counts:
            bars[title].append(_share_bar(say, _label(say, BUST), counts[BUST], total, BUST))
    drawn = _bar_chart(name, say("rankings.chart"), bars, _share_axis(say, bars, log), pick)
    note = [Text("figures.bands", n=width)]
    if any(target in band for band in bands):
        note.append(Text("figures.target_band", target=kind_name(target)))
    return drawn + Markup('<p class="small">{}</p>').format(say.all(note))


def _bar_chart(
    name: str, label: str, series: Mapping[str, list[_Bar]], across: dict[str, object], pick: str = ""
) -> Markup:
    """Horizontal bars, so that the names fit on a phone."""
    traces = [
        plotly().Bar(
            name=title,
            orientation="h",
            y=[bar.label for bar in bars],
            x=[bar.length for bar in bars],
            text=[bar.text for bar in bars],
            hovertext=[bar.hover for bar in bars],
            customdata=[bar.pick for bar in bars],
            hoverinfo="y+text",
            textposition="outside",
            constraintext="none",
            cliponaxis=False,
            marker={"color": colour},
        )
        for (title, bars), colour in zip(series.items(), SERIES, strict=False)
    ]
    return chart(
        name,
        label,
        traces,
        pick=pick,
        xaxis=across,
        yaxis={"autorange": "reversed", "type": "category", "dtick": 1},
        showlegend=len(series) > 1,
        bargap=0.2 if len(series) == 1 else 0.12,
        hovermode="y" if len(series) == 1 else "closest",
    )


def _label(say: Wording, kind: Kind) -> str:
    return capitalise(say.show(kind_name(kind)))


def _share_bar(say: Wording, label: str, count: int, total: int, pick: object) -> _Bar:
    return _Bar(label, count / total, say.show(percent(count / total, 2)), say.show(count), str(pick))


def _lengths(series: Mapping[str, list[_Bar]]) -> list[float]:
    return [bar.length for bars in series.values() for bar in bars if bar.length]


def _share_axis(say: Wording, series: Mapping[str, list[_Bar]], log: bool) -> dict[str, object]:
    """It leaves room for the longest bar's figure, even on the narrowest phone."""
    least = min(_lengths(series))
    most = max(_lengths(series))
    if log:
        start = log10(least) - 0.5
        extent = [start, max(0, start + (log10(most) - start) * _ROOM)]
        powers = [10.0**power for power in range(ceil(start), 1)]  # the last is 100%
        return axis(say("figures.percent"), range=extent, type="log", tickvals=powers, tickformat="~%")
    top = most * _ROOM
    return axis(say("figures.percent"), range=[0, top], tickvals=share_ticks(top), tickformat="~%")
