"""All the hands of a variant, or a run of deals: filtered, grouped, charted and downloaded."""

from functools import partial

import pandas as pd
import plotly.express as px
import plotly.graph_objects as go
import streamlit as st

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
from tutor_app.streamlit_pages.bridge import keep_in_address
from tutor_app.views.data.exploring import MEASURES, USUAL_DEALS, Exploration, Value, read_exploration, traits
from tutor_app.views.data.tabulating import MOST_LISTED, Result, notebook_lines, tabulate
from tutor_app.views.odds.chosen_census import read_turned_up
from tutor_app.views.odds.deal import MAX_SEED

MOST_VALUES = 30  # in one filter, which is what fits in a link
MOST_COLOURS = 7  # the theme has no more, so further columns make a heat map
PRINTED = {str(card): card.printed for card in DECK}


@st.fragment
def explore(visit: Visit) -> None:
    say = visit.say
    opening = read_exploration(visit)
    controls, output = st.columns([2, 3], gap="medium")
    with controls:
        counted = choose_census(visit, opening.census)
        deals, seed = choose_deals(say, opening)
        only = choose_filters(say, counted, opening)
    with output:
        chosen = Exploration(counted, deals, seed, only, *choose_grouping(say, counted, opening))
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
    keep_in_address("explore", chosen.parameters())


def choose_census(visit: Visit, opening: Census) -> Census:
    say = visit.say
    first = variant_id(opening.variant)
    variants = {**VARIANTS, first: opening.variant}  # a link may bring a table's own
    name = st.selectbox(
        say("setting.variant"),
        list(variants),
        index=list(variants).index(first),
        format_func=lambda name: say(f"variant.{name}"),
        key="variant",
    )
    variant = variants[name]
    if name != "classic":
        st.text(say.all(variant_rule(variant)))
    shown: list[Card] = []
    usual = opening.setup.shown if name == first else usual_turned_up(variant)
    for place, role in enumerate(variant.role_names):
        free = [card for card in reversed(DECK) if card not in shown]
        card = st.selectbox(
            f"{say('cards.turned_up')}: {say(f'role.{role}')}",
            free,
            index=free.index(usual[place]) if usual[place] in free else 0,
            format_func=lambda card: card.printed,
            key=f"shown_{name}_{place}",
        )
        shown.append(card)
    return census(Setup(variant, visit.rules, tuple(shown)))


def usual_turned_up(variant: Variant) -> Hand:
    return read_turned_up(Address(encode(variant_parameters(variant))))


def choose_deals(say: Wording, opening: Exploration) -> tuple[int | None, int]:
    source = st.radio(
        say("data.source"),
        ["all", "deals"],
        index=1 if opening.deals else 0,
        format_func=lambda source: say(f"data.sources.{source}"),
        key="source",
    )
    if source == "all":
        return None, 0
    left, right = st.columns(2)
    deals = left.number_input(
        say("setting.deals"), 1, MAX_DEALS, opening.deals or USUAL_DEALS, key="deals", persist_state="session"
    )
    seed = right.number_input(
        say("setting.seed"), 0, MAX_SEED, opening.seed, key="seed", persist_state="session"
    )
    return deals, seed


def choose_filters(say: Wording, counted: Census, opening: Exploration) -> dict[str, list[Value]]:
    st.write(f"**{say('data.keep_only')}**")
    offered = traits(counted)
    only = {}
    cells = [cell for _ in range(0, len(offered), 2) for cell in st.columns(2)]
    for cell, (trait, values) in zip(cells, offered.items(), strict=False):
        only[trait] = cell.multiselect(
            heading(say, trait),
            values,
            default=[value for value in opening.only.get(trait, []) if value in values],
            format_func=partial(label, say, trait),
            max_selections=max(MOST_VALUES, len(opening.only.get(trait, []))),
            placeholder=say("data.any"),
            key=f"only_{trait}",
        )
    return {trait: values for trait, values in only.items() if values}


def choose_grouping(say: Wording, counted: Census, opening: Exploration) -> tuple[str, str, str]:
    def select(name: str, options: list[str], first: str, prefix: str) -> str:
        return st.selectbox(
            say(f"setting.{name}"),
            options,
            index=options.index(first) if first in options else 0,
            format_func=lambda option: say(f"{prefix}.{option or 'nothing'}"),
            key=name,
        )

    offered = list(traits(counted))
    left, middle, right = st.columns(3)
    with left:
        rows = select("rows", offered, opening.rows, "data.trait")
    with middle:
        others = [trait for trait in offered if trait != rows]
        columns = select("columns", ["", *others], opening.columns, "data.trait")
    with right:
        measure = select(
            "measure", list(MEASURES if columns else MEASURES[:2]), opening.measure, "data.measure"
        )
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
    if chosen.columns:  # a heading such as "2" says too little by itself
        table = table.add_prefix("" if chosen.columns == "kind" else f"{table.columns.name}: ")
    written = (lambda share: say.show(percent(share, 2))) if is_share else say.show
    st.dataframe(
        table.reset_index().style.format(written, subset=table.columns), hide_index=True, key="table"
    )
    download(say("data.download_table"), table.reset_index(), "table.csv")


def chart(table: pd.DataFrame, measure: str, is_share: bool) -> go.Figure:
    number = ".2%" if is_share else ","
    if len(table.columns) > MOST_COLOURS:
        figure = px.imshow(table, aspect="auto", labels={"color": measure}, color_continuous_scale="Teal")
        figure.update_coloraxes(colorbar_tickformat=number).update_yaxes(type="category")
    else:
        figure = px.bar(table, barmode="group", labels={"value": measure, "variable": ""})
        figure.update_yaxes(tickformat=",", hoverformat=number)
        if is_share:
            ticks = share_ticks(table.to_numpy().max())
            figure.update_yaxes(tickvals=ticks, ticktext=[f"{tick * 100:g}%" for tick in ticks])
        figure.update_layout(showlegend=bool(table.columns.name), legend={"orientation": "h", "y": 1.15})
        if table.size <= 15:
            figure.update_traces(texttemplate=f"%{{y:{number}}}", textposition="outside", cliponaxis=False)
    return figure.update_xaxes(type="category").update_layout(height=380, dragmode=False, margin={"t": 30})


def show_hands(say: Wording, result: Result) -> None:
    st.header(say("data.hands"), anchor=False)
    st.write(say("data.hands_how"))
    if result.kept > MOST_LISTED:
        st.write(say("data.first_only", n=MOST_LISTED, kept=result.kept))
    hands = result.listed.copy()
    for name in hands.columns.drop("strength"):
        hands[name] = hands[name].cat.rename_categories(partial(label, say, name))
    hands.columns = pd.Index([heading(say, name) for name in hands.columns])
    st.dataframe(hands, hide_index=True, height=min(320, 38 * (len(hands) + 1)), key="hands")
    download(say("data.download_hands"), hands, "hands.csv")


def download(text: str, table: pd.DataFrame, name: str) -> None:
    st.download_button(text, lambda: to_csv(table), name, "text/csv", on_click="ignore")


def to_csv(table: pd.DataFrame) -> str:
    byte_order_mark = "\ufeff"  # Excel needs it to read UTF-8
    return byte_order_mark + table.to_csv(index=False, lineterminator="\r\n")


def heading(say: Wording, column: str) -> str:
    if column.startswith("card_"):
        return say("odds.card_column", n=int(column.removeprefix("card_")))
    return say("odds.strength" if column == "strength" else f"data.trait.{column}")


def label(say: Wording, column: str, value: Value) -> str:
    if column.startswith("card_"):
        return PRINTED[str(value)]
    if column.endswith("_rank"):
        return Rank(int(value)).printed
    if column == "kind" and not str(value).isdecimal():
        return capitalise(say(f"category.{value}"))
    return str(value)
