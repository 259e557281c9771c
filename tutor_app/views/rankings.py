"""What beats what."""

from markupsafe import Markup

from teenpatti.census import frequencies
from tutor_app.charts.frequencies import category_chart
from tutor_app.rendering import render
from tutor_app.visit import Visit
from tutor_app.widgets.figures import show_table
from tutor_app.widgets.frequency import frequency_table
from tutor_app.widgets.reference import best_and_worst
from tutor_app.widgets.short_quiz import show_short_quiz


def show(visit: Visit) -> Markup:
    counts = frequencies()
    return render(
        "rankings",
        visit,
        ladder=best_and_worst(visit.rules.a23),
        quiz=show_short_quiz(visit),
        total=sum(counts.values()),
        chart=category_chart(visit.say, {"": counts}),
        figures=show_table(visit, frequency_table("frequencies", counts), folded=True),
    )
