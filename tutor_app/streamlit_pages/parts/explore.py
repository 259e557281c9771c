"""All the hands of a variant, or a run of deals: filtered, grouped, charted and downloaded."""

from functools import partial
from typing import Any

import pandas as pd
import plotly.express as px
import plotly.graph_objects as go
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from teenpatti.cards import DECK, Card, Hand, Rank
from teenpatti.counting.census import Census, census
from teenpatti.counting.simulation import MAX_DEALS
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti_course.language.explain import variant_id, variant_rule
from teenpatti_course.language.wording import Wording, capitalise, percent
from tutor_app.charts.theme import share_ticks
from tutor_app.exchange.address import Address, encode
from tutor_app.exchange.links import variant_parameters
from tutor_app.exchange.visit import Visit
from tutor_app.streamlit_pages.parts.address import choose
from tutor_app.streamlit_pages.parts.tabulating import MAX_LISTED, Result, notebook_lines, tabulate
from tutor_app.views.data.exploring import (
    DEFAULT_DEALS,
    MEASURES,
    Exploration,
    Value,
    read_exploration,
    trait_values,
)
from tutor_app.views.odds.chosen_census import read_turned_up
from tutor_app.views.odds.deal import MAX_SEED

MAX_FILTER_VALUES = 30  # in one filter, which is what fits in a link
MAX_COLOURS = 7  # the theme has no more, so further columns make a heat map
MAX_LABELLED_BARS = 15
PRINTED_CARDS = {str(card): card.printed for card in DECK}


def explore(visit: Visit) -> None:
    """Draw the whole page. Each widget starts from the address, and changes are written back to it."""
    say = visit.say
    initial = read_exploration(visit)
    controls, output = st.columns([2, 3], gap="medium")
    with controls:
        hand_census = choose_census(visit, initial.census)
        deals, seed = choose_deals(say, initial)
        only = choose_filters(say, hand_census, initial)
    with output:
        rows, columns, measure = choose_grouping(say, hand_census, initial)
        chosen = Exploration(hand_census, deals, seed, only, rows, columns, measure)
        result = tabulate(chosen)
        summary = "data.sampled" if deals else "data.exact"
        st.write(say(summary, kept=result.kept, total=result.total))
        if result.kept:
            show_table(say, chosen, result)
        else:
            st.info(say("data.none_kept"))
    if result.kept:
        show_hands(say, result)
    st.header(say("data.notebook"), anchor=False)
    st.write(say("data.notebook_how"))
    st.code(notebook_lines(chosen), wrap_lines=True)
    if chosen.parameters() != initial.parameters():
        choose(**chosen.parameters())


def choose_census(visit: Visit, initial: Census) -> Census:
    """Draw the menus for the variant and its turned-up cards, and return the chosen census."""
    say = visit.say
    initial_name = variant_id(initial.variant)
    variants: dict[str, Variant] = st.session_state.setdefault("variants", dict(VARIANTS))
    variants[initial_name] = initial.variant  # a link may bring a table's own, which then stays on the menu
    name = st.selectbox(
        say("setting.variant"),
        list(variants),
        index=list(variants).index(initial_name),
        format_func=lambda name: say(f"variant.{name}"),
        key="variant",
    )
    variant = variants[name]
    if name != "classic":
        st.text(say.all(variant_rule(variant)))
    shown: list[Card] = []
    defaults = initial.setup.shown if name == initial_name else default_turned_up(variant)
    for place, role in enumerate(variant.role_names):
        available = [card for card in reversed(DECK) if card not in shown]
        card = st.selectbox(
            f"{say('cards.turned_up')}: {say(f'role.{role}')}",
            available,
            index=available.index(defaults[place]) if defaults[place] in available else 0,
            format_func=lambda card: card.printed,
            key=f"shown_{name}_{place}",
        )
        shown.append(card)
    return census(Setup(variant, visit.rules, tuple(shown)))


def default_turned_up(variant: Variant) -> Hand:
    return read_turned_up(Address(encode(variant_parameters(variant))))


def choose_deals(say: Wording, initial: Exploration) -> tuple[int | None, int]:
    """Draw the choice of all hands or a run of deals. Return the deals (None for all) and the seed."""
    source = st.radio(
        say("data.source"),
        ["all", "deals"],
        index=1 if initial.deals else 0,
        format_func=lambda source: say(f"data.sources.{source}"),
        key="source",
    )
    if source == "all":
        return None, 0
    left, right = st.columns(2)
    deals = left.number_input(
        say("setting.deals"),
        1,
        MAX_DEALS,
        initial.deals or DEFAULT_DEALS,
        key="deals",
        persist_state="session",
    )
    seed = right.number_input(
        say("setting.seed"), 0, MAX_SEED, initial.seed, key="seed", persist_state="session"
    )
    return deals, seed


def choose_filters(say: Wording, hand_census: Census, initial: Exploration) -> dict[str, list[Value]]:
    """Draw a filter for each trait, and return the values to keep for those in use."""
    st.write(f"**{say('data.keep_only')}**")
    traits = trait_values(hand_census)
    filters = {}
    cells: list[DeltaGenerator] = []
    while len(cells) < len(traits):
        cells += st.columns(2)
    for cell, (trait, values) in zip(cells, traits.items(), strict=False):
        initial_values = initial.only.get(trait, [])
        filters[trait] = cell.multiselect(
            heading(say, trait),
            values,
            default=[value for value in initial_values if value in values],
            format_func=partial(label, say, trait),
            max_selections=max(MAX_FILTER_VALUES, len(initial_values)),
            placeholder=say("data.any"),
            key=f"only_{trait}",
        )
    return {trait: values for trait, values in filters.items() if values}


def choose_grouping(say: Wording, hand_census: Census, initial: Exploration) -> tuple[str, str, str]:
    """Draw three menus, and return the trait for rows, the trait for columns (or "") and the measure."""

    def select(name: str, options: list[str], default: str, prefix: str) -> str:
        return st.selectbox(
            say(f"setting.{name}"),
            options,
            index=options.index(default) if default in options else 0,
            format_func=lambda option: say(f"{prefix}.{option or 'nothing'}"),
            key=name,
        )

    traits = list(trait_values(hand_census))
    left, middle, right = st.columns(3)
    with left:
        rows = select("rows", traits, initial.rows, "data.trait")
    with middle:
        others = [trait for trait in traits if trait != rows]
        columns = select("columns", ["", *others], initial.columns, "data.trait")
    with right:
        measures = [measure for measure in MEASURES if columns or measure != "row_share"]
        measure = select("measure", measures, initial.measure, "data.measure")
    return rows, columns, measure


def show_table(say: Wording, chosen: Exploration, result: Result) -> None:
    measure = say(f"data.measure.{chosen.measure}")
    table = result.table.set_axis([label(say, chosen.rows, value) for value in result.table.index])
    table.index.name = heading(say, chosen.rows)
    if chosen.columns:
        table.columns = pd.Index([label(say, chosen.columns, value) for value in table.columns])
        table.columns.name = heading(say, chosen.columns)
    else:
        table.columns = pd.Index([measure])
    is_share = chosen.measure != "count"
    st.plotly_chart(chart(table, measure, is_share), config={"displayModeBar": False}, key="chart")
    if chosen.columns and chosen.columns != "kind":  # a heading such as "2" says too little by itself
        table = table.add_prefix(f"{table.columns.name}: ")

    def format_cell(value: Any) -> str:
        return say.show(percent(value, 2) if is_share else value)

    styled = table.reset_index().style.format(format_cell, subset=table.columns)
    st.dataframe(styled, hide_index=True, key="table")
    show_download_button(say("data.download_table"), table.reset_index(), "table.csv")


def chart(table: pd.DataFrame, measure: str, is_share: bool) -> go.Figure:
    """Return the table as grouped bars, or as a heat map if it has too many columns."""
    number_format = ".2%" if is_share else ","
    if len(table.columns) > MAX_COLOURS:
        figure = px.imshow(table, aspect="auto", labels={"color": measure}, color_continuous_scale="Teal")
        figure.update_coloraxes(colorbar_tickformat=number_format).update_yaxes(type="category")
    else:
        figure = px.bar(table, barmode="group", labels={"value": measure, "variable": ""})
        figure.update_yaxes(tickformat=",", hoverformat=number_format)
        if is_share:
            ticks = share_ticks(table.to_numpy().max())
            figure.update_yaxes(tickvals=ticks, ticktext=[f"{tick * 100:g}%" for tick in ticks])
        figure.update_layout(showlegend=bool(table.columns.name), legend={"orientation": "h", "y": 1.15})
        if table.size <= MAX_LABELLED_BARS:
            figure.update_traces(
                texttemplate=f"%{{y:{number_format}}}", textposition="outside", cliponaxis=False
            )
    return figure.update_xaxes(type="category").update_layout(height=380, dragmode=False, margin={"t": 30})


def show_hands(say: Wording, result: Result) -> None:
    st.header(say("data.hands"), anchor=False)
    st.write(say("data.hands_how"))
    if result.kept > MAX_LISTED:
        st.write(say("data.first_only", n=MAX_LISTED, kept=result.kept))
    hands = result.listed.copy()
    for name in hands.columns.drop("strength"):
        hands[name] = hands[name].cat.rename_categories(partial(label, say, name))
    hands.columns = pd.Index([heading(say, name) for name in hands.columns])
    st.dataframe(hands, hide_index=True, height=min(320, 38 * (len(hands) + 1)), key="hands")
    show_download_button(say("data.download_hands"), hands, "hands.csv")


def show_download_button(text: str, table: pd.DataFrame, name: str) -> None:
    st.download_button(text, lambda: to_csv(table), name, "text/csv", on_click="ignore")


def to_csv(table: pd.DataFrame) -> str:
    byte_order_mark = "\ufeff"  # Excel needs it to read UTF-8
    return byte_order_mark + table.to_csv(index=False, lineterminator="\r\n")


def heading(say: Wording, column: str) -> str:
    """Return the translated heading of a column of the hand table."""
    if column.startswith("card_"):
        return say("odds.card_column", n=int(column.removeprefix("card_")))
    return say("odds.strength" if column == "strength" else f"data.trait.{column}")


def label(say: Wording, column: str, value: Value) -> str:
    """Return a value in a column of the hand table, as a reader should see it."""
    if column.startswith("card_"):
        return PRINTED_CARDS[str(value)]
    if column.endswith("_rank"):
        return Rank(int(value)).printed
    if column == "kind" and not str(value).isdecimal():
        return capitalise(say(f"category.{value}"))
    return str(value)
