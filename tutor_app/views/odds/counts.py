"""How often each kind of hand is dealt, for one variant or two."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from markupsafe import Markup

from teenpatti.counting.census import Census
from teenpatti.hands.variants import VARIANTS
from teenpatti_course.language.explain import kind_name, variant_id
from teenpatti_course.language.wording import Wording
from tutor_app.charts.frequencies import category_chart, number_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.turned_up import show_turned_up
from tutor_app.figures.tables import frequency_table, show_figures
from tutor_app.views.odds import menus
from tutor_app.views.odds.chosen_census import link_parameters, read_census, read_kind, read_versus
from tutor_app.views.odds.spreadsheets import ROWS_IN_A_FILE

_EXAMPLES = 4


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
    kinds = tuple(dict.fromkeys(kind for each in censuses.values() for kind in each.kinds))
    kind = read_kind(visit, kinds, kinds[0])
    return render(
        "odds/counts",
        visit,
        variant_menu=menus.variant_menu(visit, census),
        about_variant=menus.about_variant(visit, census),
        kind_menu=menus.kind_menu(visit, kinds, kind),
        versus=versus,
        scored_alike=len({each.variant.scoring for each in censuses.values()}) == 1,
        others=["", *VARIANTS],
        scale=scale,
        charts=_charts(visit.say, censuses, log=scale == "log"),
        panels=[_panel(visit, name, each) for name, each in censuses.items()],
        kind=kind,
        kind_name=kind_name(kind),
        examples={
            name: list(map(each.evaluate, each.examples(kind, _EXAMPLES)))
            for name, each in censuses.items()
            if kind in each.kinds
        },
        parts=ceil(sum(census.counts().values()) / ROWS_IN_A_FILE),
        csv_parameters=link_parameters(census),
    )


def _charts(say: Wording, censuses: Mapping[str, Census], log: bool) -> dict[str, Markup]:
    """Variants with categories share a chart. One that is scored by digits has its own. Keys are titles."""
    by_category = {}
    charts = {}
    for name, census in censuses.items():
        title = say(f"variant.{name}")
        counts = census.counts()
        target = census.variant.target
        if census.variant.scoring == "digits":
            charts[title] = number_chart(
                say, f"numbers-{name}", {title: counts}, target, log=log, pick="kind"
            )
        else:
            by_category[title] = counts
    if by_category:
        charts[say.show(list(by_category))] = category_chart(say, by_category, log=log, pick="kind")
    first = say(f"variant.{next(iter(censuses))}")
    return dict(sorted(charts.items(), key=lambda item: item[0] != first))


def _panel(visit: Visit, variant: str, census: Census) -> CountsPanel:
    counts = census.counts()
    figures = show_figures(visit, frequency_table(f"hands-{variant}", counts))
    turned_up = show_turned_up(visit, census.setup, on_own_felt=True)
    return CountsPanel(variant, turned_up, sum(counts.values()), figures)
