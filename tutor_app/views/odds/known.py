"""How the chances change once a card or two is known."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.cards import Hand
from teenpatti.counting.census import Census
from teenpatti.counting.probability import Space
from teenpatti_course.language.explain import kind_name
from teenpatti_course.language.wording import Text
from tutor_app.charts.frequencies import category_chart, number_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, chance, show_figures
from tutor_app.views.odds.chosen_census import read_census
from tutor_app.views.odds.picked_cards import picking, read_cards

MOST = 2


class KnownResult(NamedTuple):
    left: int  # the hands that hold the known cards
    chart: Markup
    figures: Markup


def show(visit: Visit) -> Markup:
    census = read_census(visit)
    cards = read_cards(visit, census, MOST)
    return render(
        "odds/known",
        visit,
        **picking(visit, census, cards, MOST),
        result=_result(visit, census, cards) if cards else None,
    )


def _result(visit: Visit, census: Census, cards: Hand) -> KnownResult:
    say = visit.say
    before = census.counts()
    after = Space(census, known=cards).frequencies()
    total = sum(before.values())
    left = sum(after.values())
    names = [say("odds.known.before"), say("odds.known.after", cards=cards)]
    series = {names[0]: before, names[1]: after}
    if census.variant.scoring == "digits":
        chart = number_chart(say, "known", series, census.variant.target)
    else:
        chart = category_chart(say, series)
    columns = [Text("figures.kind"), *names, Text("odds.known.count")]
    rows = [
        [kind_name(kind), chance(before[kind] / total), chance(count / left), count]
        for kind, count in after.items()
    ]
    return KnownResult(left, chart, show_figures(visit, FigureTable("known-cards", columns, rows)))
