"""What beats what."""

from functools import cache

from markupsafe import Markup

from teenpatti.cards import Hand
from teenpatti.census import census, frequencies
from teenpatti.ranking import Category
from teenpatti.rules import HouseRules
from tutor_app.charts.frequencies import category_chart
from tutor_app.rendering import render
from tutor_app.visit import Visit
from tutor_app.widgets.figures import show_table
from tutor_app.widgets.frequency import frequency_table


def show(visit: Visit) -> Markup:
    counts = frequencies()
    return render(
        "rankings",
        visit,
        ladder=best_and_worst(visit.rules.a23),
        total=sum(counts.values()),
        chart=category_chart(visit.say, {"": counts}),
        figures=show_table(visit, frequency_table("frequencies", counts), folded=True),
    )


@cache
def best_and_worst(a23: str) -> dict[Category, list[Hand]]:
    table = census(rules=HouseRules(a23=a23))
    return {category: table.examples(category, 2) for category in Category}
