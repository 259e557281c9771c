"""The walk-throughs' charts, from pandas tables. Their colours come from Streamlit's theme."""

from collections.abc import Mapping

import pandas as pd
import plotly.graph_objects as go
import streamlit as st

from teenpatti.hands.ranking import Kind
from teenpatti_course.language.explain import kind_name
from teenpatti_course.language.wording import Wording, capitalise, percent

MUTED = "#a68a68"  # for the bars that matter least, in either theme
_ROOM_FOR_FIGURES = 1.3  # the axis, as a multiple of the longest bar


def kind_shares(say: Wording, counts: Mapping[Kind, int]) -> "pd.Series[float]":
    """Return each kind's share of all hands, by its name. Numbers, as in 999, are gathered in hundreds."""

    def name(kind: Kind) -> str:
        if isinstance(kind, int):
            hundred = kind - kind % 100
            return f"{kind_name(hundred)}–{kind_name(hundred + 99)}"
        return capitalise(say.show(kind))

    by_name = pd.Series(list(counts.values()), index=[name(kind) for kind in counts])
    return by_name.groupby(level=0, sort=False).sum() / by_name.sum()


def share_chart(say: Wording, shares: pd.DataFrame, barmode: str = "group") -> go.Figure:
    """Return a bar for each share in a table, with a colour for each column. Names fit a phone this way."""
    figure = go.Figure()
    for name in shares:
        column = shares[name]
        figures = [say.show(percent(share, 2)) if pd.notna(share) else "" for share in column]
        figure.add_bar(name=name, y=list(shares.index), x=list(column), text=figures, orientation="h")
    figure.update_traces(textposition="outside", constraintext="none", cliponaxis=False, hoverinfo="skip")
    figure.update_xaxes(range=[0, shares.max().max() * _ROOM_FOR_FIGURES], visible=False)
    figure.update_yaxes(autorange="reversed", type="category", dtick=1)
    return figure.update_layout(barmode=barmode, showlegend=shares.columns.size > 1)


def show_chart(figure: go.Figure, description: str, height: int = 340) -> None:
    """Show a figure with no toolbar or zoom, which would get in the way of scrolling on a phone."""
    figure.update_layout(
        height=height,
        dragmode=False,
        margin={"l": 0, "r": 8, "t": 32, "b": 0},
        legend={
            "orientation": "h",
            "x": 0,
            "y": 1,
            "yanchor": "bottom",
            "itemclick": False,
            "traceorder": "normal",
        },
        barcornerradius=4,
    )
    st.plotly_chart(figure, config={"displayModeBar": False}, key="chart", alt=description)
