"""The ranking of hands: the best and worst of each kind, how often each is dealt, and a short quiz."""

from markupsafe import Markup

from teenpatti.counting.census import frequencies
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import describe_rule, for_tie_rule
from tutor_app.charts.frequencies import category_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import frequency_table, show_figures
from tutor_app.reference.pictures import best_and_worst
from tutor_app.study.handlers import StudyState
from tutor_app.study.short_quiz import short_quiz_handlers, show_short_quiz


def show(visit: Visit, state: StudyState) -> Markup:
    counts = frequencies()
    return render(
        "rankings/page",
        visit,
        ladder=best_and_worst(visit.rules.a23),
        a23_rule=describe_rule(visit.rules, "a23"),
        suits_rule=for_tie_rule(visit.rules, Text("rankings.suits")),
        quiz=show_short_quiz(visit, state),
        total=sum(counts.values()),
        chart=category_chart(visit.say, {"": counts}),
        figures=show_figures(visit, frequency_table("frequencies", counts), folded=True),
    )


PAGE = Page(StudyState, show, short_quiz_handlers("hands"), reads=("progress",))
