"""The ranking of hands: the best and worst of each kind, and how often each is dealt."""

from markupsafe import Markup

from teenpatti.counting.census import frequencies
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import describe_rule, for_tie_rule
from teenpatti_course.rulebook.ladder import best_and_worst, typical_hands
from tutor_app.charts.frequencies import category_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import frequency_table, show_figures
from tutor_app.study.walks import WALK_HANDLERS, chosen_walk, offer_walks, show_walk


def show(visit: Visit, _state: State) -> Markup:
    if walk := chosen_walk(visit):
        return show_walk(visit, walk)
    counts = frequencies()
    return render(
        "rankings/page",
        visit,
        ladder=best_and_worst(visit.rules.a23),
        typical=typical_hands(),
        a23_rule=describe_rule(visit.rules, "a23"),
        suits_rule=for_tie_rule(visit.rules, Text("rankings.suits")),
        walks=offer_walks(visit),
        total=sum(counts.values()),
        chart=category_chart(visit.say, {"": counts}),
        figures=show_figures(visit, frequency_table("frequencies", counts), folded=True),
    )


PAGE = Page(State, show, WALK_HANDLERS, reads=("progress",))
