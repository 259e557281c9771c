"""Charts of a simulation, and of one hand's standing."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from teenpatti.counting.outcomes import Odds
from teenpatti.counting.simulation import expected_band
from teenpatti_course.language.wording import Wording, percent, wording
from tutor_app.charts.theme import (
    BAND,
    INK,
    SERIES,
    Trace,
    axis,
    bar_trace,
    chart,
    scatter_trace,
    share_ticks,
)

_MAX_POINTS = 130
_FULL_HEIGHT = 1.02  # a little over 100%


def convergence_chart(
    say: Wording, shares: Mapping[int, float], exact: float, revealed: bool, guess: float | None
) -> Markup:
    """Return a chart of the observed share as the deals mount up.

    `shares` maps a number of deals to the share so far. The exact share and its expected band are drawn only
    if `revealed`.
    """
    deals = list(shares)
    traces = []
    x_max = max(deals[-1], 10)
    x_range = [1, x_max]
    if revealed:
        lows, highs = zip(*(expected_band(count, exact) for count in deals), strict=True)
        band_edge = {"x": deals, "mode": "lines", "line": {"width": 0}, "hoverinfo": "skip"}
        traces += [
            scatter_trace(y=lows, showlegend=False, **band_edge),
            scatter_trace(y=highs, name=say("odds.deal.band"), fill="tonexty", fillcolor=BAND, **band_edge),
            _horizontal_line(say("odds.exact"), x_range, exact, INK, "dash"),
        ]
    if guess is not None:
        traces.append(_horizontal_line(say("odds.deal.prediction"), x_range, guess, SERIES[2], "dot"))
    traces.append(
        scatter_trace(
            x=deals,
            y=list(shares.values()),
            name=say("odds.deal.observed"),
            hovertext=[
                f"{say.show(count)}: {say.show(percent(share, 2))}" for count, share in shares.items()
            ],
            hoverinfo="text",
            mode="lines" if len(deals) > 10 else "lines+markers",
            line={"color": SERIES[0], "width": 3},
        )
    )
    # The first few deals swing to 100%, which would flatten everything after them.
    heights = [share for count, share in shares.items() if count * 30 >= deals[-1]]
    if guess is not None:
        heights.append(guess)
    if revealed:
        heights.append(exact)
    top = min(_FULL_HEIGHT, max(heights) * 2.2) or _FULL_HEIGHT
    powers = [10**power for power in range(len(str(x_max)))]
    numerals = wording(say.language).numerals  # an English chart says 1K, on any page
    labels = [numerals.short(power) for power in powers]
    return chart(
        "convergence",
        say("odds.deal.chart"),
        traces,
        xaxis=axis(say("setting.deals"), type="log", tickvals=powers, ticktext=labels),
        yaxis=axis(
            say("odds.deal.observed_share"),
            range=[-top / 50, top],
            tickvals=share_ticks(top),
            tickformat="~%",
        ),
        showlegend=True,
    )


def _horizontal_line(name: str, x_range: list[int], height: float, colour: str, dash: str) -> Trace:
    return scatter_trace(
        x=x_range, y=[height] * 2, name=name, mode="lines", line={"color": colour, "dash": dash, "width": 2}
    )


def standing_chart(say: Wording, cumulative_shares: Sequence[float], place: int) -> Markup:
    """Return a curve of the share of hands at or below each strength, with a marker at index `place`."""
    stride = 1 + len(cumulative_shares) // _MAX_POINTS
    curve = scatter_trace(
        y=cumulative_shares[::stride],
        dx=stride,
        mode="lines",
        fill="tozeroy",
        fillcolor=BAND,
        line={"color": SERIES[1]},
        hoverinfo="skip",
    )
    marker = scatter_trace(
        x=[place],
        y=[cumulative_shares[place]],
        mode="markers+text",
        text=[say("player.your_hand")],
        textposition="bottom left" if place > len(cumulative_shares) / 2 else "top right",
        marker={"color": SERIES[0], "size": 16},
        cliponaxis=False,
        hoverinfo="y",
    )
    return chart(
        "standing",
        say("odds.hand.place_chart"),
        [curve, marker],
        xaxis=axis(say("odds.hand.weaker"), showticklabels=False, range=[0, len(cumulative_shares)]),
        yaxis=axis(say("odds.hand.below"), tickvals=share_ticks(1), tickformat=".0%", range=[0, 1.05]),
        showlegend=False,
    )


def opponents_chart(say: Wording, chances: Sequence[Odds]) -> Markup:
    """Return bars of the chance of winning against 1, 2, 3… opponents. Sampled ones are hatched."""
    bars = []
    for exact, name, pattern in ((True, "odds.exact", ""), (False, "odds.hand.sampled", "/")):
        shares = {n: odds.wins / odds.deals for n, odds in enumerate(chances, 1) if odds.exact == exact}
        bars.append(
            bar_trace(
                x=list(shares),
                y=list(shares.values()),
                name=say(name),
                text=[say.show(percent(share, 0)) for share in shares.values()],
                textposition="outside",
                cliponaxis=False,
                hoverinfo="skip",
                marker={"color": SERIES[0], "pattern": {"shape": pattern, "solidity": 0.6}},
            )
        )
    return chart(
        "opponents",
        say("odds.hand.table_chart"),
        bars,
        xaxis=axis(say("setting.opponents"), dtick=1),
        yaxis=axis(say("odds.hand.wins"), tickvals=share_ticks(1), tickformat=".0%", range=[0, 1.1]),
        barmode="overlay",
    )
