"""Charts of a simulation, and of one hand's standing."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from teenpatti.counting.chances import Odds
from teenpatti.counting.simulation import expected_band
from teenpatti_course.language.wording import Wording, percent, wording
from tutor_app.charts.theme import BAND, INK, SERIES, axis, chart, plotly, share_ticks

_MOST_POINTS = 130


def convergence_chart(
    say: Wording, shares: Mapping[int, float], exact: float, revealed: bool, guess: float | None
) -> Markup:
    deals = list(shares)
    traces = []
    ends = [1, max(deals[-1], 10)]
    if revealed:
        lows, highs = zip(*(expected_band(count, exact) for count in deals), strict=True)
        edge = {"x": deals, "mode": "lines", "line": {"width": 0}, "hoverinfo": "skip"}
        traces += [
            plotly().Scatter(y=lows, showlegend=False, **edge),
            plotly().Scatter(y=highs, name=say("odds.deal.band"), fill="tonexty", fillcolor=BAND, **edge),
            _level(say("odds.exact"), ends, exact, INK, "dash"),
        ]
    if guess is not None:
        traces.append(_level(say("odds.deal.prediction"), ends, guess, SERIES[2], "dot"))
    traces.append(
        plotly().Scatter(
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
    settled = [share for count, share in shares.items() if count * 30 >= deals[-1]]
    top = min(1.02, max(*settled, guess or 0, exact * revealed) * 2.2) or 1.02
    powers = [10**power for power in range(len(str(ends[1])))]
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


def _level(name: str, ends: list[int], height: float, colour: str, dash: str) -> object:
    return plotly().Scatter(
        x=ends, y=[height] * 2, name=name, mode="lines", line={"color": colour, "dash": dash, "width": 2}
    )


def standing_chart(say: Wording, running: Sequence[float], place: int) -> Markup:
    """`running` is the share of hands at or below each strength."""
    every = 1 + len(running) // _MOST_POINTS
    curve = plotly().Scatter(
        y=running[::every],
        dx=every,
        mode="lines",
        fill="tozeroy",
        fillcolor=BAND,
        line={"color": SERIES[1]},
        hoverinfo="skip",
    )
    mine = plotly().Scatter(
        x=[place],
        y=[running[place]],
        mode="markers+text",
        text=[say("player.your_hand")],
        textposition="bottom left" if place > len(running) / 2 else "top right",
        marker={"color": SERIES[0], "size": 16},
        cliponaxis=False,
        hoverinfo="y",
    )
    return chart(
        "standing",
        say("odds.hand.place_chart"),
        [curve, mine],
        xaxis=axis(say("odds.hand.weaker"), showticklabels=False, range=[0, len(running)]),
        yaxis=axis(say("odds.hand.below"), tickvals=share_ticks(1), tickformat=".0%", range=[0, 1.05]),
        showlegend=False,
    )


def opponents_chart(say: Wording, chances: Sequence[Odds]) -> Markup:
    bars = []
    for exact, name, pattern in ((True, "odds.exact", ""), (False, "odds.hand.sampled", "/")):
        shares = {n: odds.wins / odds.deals for n, odds in enumerate(chances, 1) if odds.exact == exact}
        bars.append(
            plotly().Bar(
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
