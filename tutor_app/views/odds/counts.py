"""The tab that counts how often each kind of hand is dealt, for one variant or two."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from math import ceil

from markupsafe import Markup

from teenpatti.counting.census import Census
from teenpatti.hands.evaluation import Evaluation
from teenpatti.hands.ranking import Kind
from teenpatti.hands.variants import VARIANTS
from teenpatti_course.language.explain import kind_name, variant_id
from teenpatti_course.language.wording import Wording
from tutor_app.charts.frequencies import category_chart, number_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.scene import show_turned_up
from tutor_app.figures.tables import frequency_table, show_figures
from tutor_app.views.odds.chosen_census import (
    link_parameters,
    read_census,
    read_kind,
    read_versus,
    show_about_variant,
    show_kind_menu,
    show_variant_menu,
)
from tutor_app.views.odds.spreadsheets import MAX_ROWS_PER_FILE

_EXAMPLE_COUNT = 4


@dataclass(frozen=True)
class CountsPanel:
    variant: str
    turned_up: Markup
    total: int
    figures: Markup


def show(visit: Visit) -> Markup:
    census = read_census(visit)
    versus = read_versus(visit.address)
    censuses = {variant_id(census.variant): census}
    if versus:
        censuses[versus] = read_census(visit, VARIANTS[versus])
    scale = visit.address.choice("scale", ("linear", "log"))
    all_kinds = chain.from_iterable(each.kinds for each in censuses.values())
    kinds = tuple(dict.fromkeys(all_kinds))
    scorings = {each.variant.scoring for each in censuses.values()}
    kind = read_kind(visit, kinds, kinds[0])
    return render(
        "odds/counts",
        visit,
        variant_menu=show_variant_menu(visit, census),
        about_variant=show_about_variant(visit, census),
        kind_menu=show_kind_menu(visit, kinds, kind),
        versus=versus,
        scored_alike=len(scorings) == 1,
        versus_options=["", *VARIANTS],
        scale=scale,
        charts=_charts(visit.say, censuses, log=scale == "log"),
        panels=[_panel(visit, name, each) for name, each in censuses.items()],
        kind=kind,
        kind_name=kind_name(kind),
        examples={name: _examples(each, kind) for name, each in censuses.items() if kind in each.kinds},
        csv_file_count=ceil(sum(census.counts().values()) / MAX_ROWS_PER_FILE),
        csv_parameters=link_parameters(census),
    )


def _examples(census: Census, kind: Kind) -> list[Evaluation]:
    return [census.evaluate(hand) for hand in census.examples(kind, _EXAMPLE_COUNT)]


def _charts(say: Wording, censuses: Mapping[str, Census], log: bool) -> dict[str, Markup]:
    """Return the charts by title, the first variant's first.

    Variants with categories share a chart. One that is scored by digits has its own.
    """
    category_series = {}
    charts = {}
    for name, census in censuses.items():
        title = say(f"variant.{name}")
        if census.variant.scoring == "digits":
            series = {title: census.counts()}
            target = census.variant.target
            charts[title] = number_chart(say, f"numbers-{name}", series, target, log=log, pick="kind")
        else:
            category_series[title] = census.counts()
    if category_series:
        shared_title = say.show(list(category_series))
        charts[shared_title] = category_chart(say, category_series, log=log, pick="kind")
    first_title = say(f"variant.{next(iter(censuses))}")
    if first_title in charts:
        return {first_title: charts.pop(first_title), **charts}
    return charts


def _panel(visit: Visit, variant: str, census: Census) -> CountsPanel:
    counts = census.counts()
    figures = show_figures(visit, frequency_table(f"hands-{variant}", counts))
    turned_up = show_turned_up(visit, census.setup, on_own_felt=True)
    return CountsPanel(variant, turned_up, sum(counts.values()), figures)
