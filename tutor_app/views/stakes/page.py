"""What do I pay? A calculator, some laps of betting and a walk through the shows."""

from markupsafe import Markup

from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.study.short_quiz import short_quiz_handlers, show_short_quiz
from tutor_app.views.stakes.calculator import StakesState, choose_last_bet, show_calculator, type_last_bet
from tutor_app.views.stakes.examples import change_turn, show_laps, show_walk


def show(visit: Visit, state: StakesState) -> Markup:
    return render(
        "stakes/page",
        visit,
        calculator=show_calculator(visit, state),
        laps=show_laps(visit),
        walk=show_walk(visit),
        quiz=show_short_quiz(visit, state),
    )


PAGE = Page[StakesState](
    StakesState,
    show,
    {**short_quiz_handlers("betting"), "last": choose_last_bet, "type": type_last_bet, "turn": change_turn},
    reads=("progress",),
)
