"""What do I pay? The calculator, or one of the two walk-throughs on betting."""

from markupsafe import Markup

from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.study.walks import WALK_HANDLERS, chosen_walk, offer_walks, show_walk
from tutor_app.views.stakes.calculator import StakesState, choose_last_bet, show_calculator, type_last_bet

# Without `view`, the first of these parameters in a link says which walk-through it is for.
_VIEW_BY_PARAMETER = {"step": "side_show", "laps": "walk", "chart": "walk"}


def show(visit: Visit, state: StakesState) -> Markup:
    address = visit.address
    implied_views = [view for name, view in _VIEW_BY_PARAMETER.items() if address.get(name)]
    if implied_views and not address.get("view"):
        address.update({"view": implied_views[0]})
    if walk := chosen_walk(visit):
        return show_walk(visit, walk)
    return render("stakes/page", visit, calculator=show_calculator(visit, state), walks=offer_walks(visit))


PAGE = Page[StakesState](
    StakesState, show, {**WALK_HANDLERS, "last": choose_last_bet, "type": type_last_bet}, reads=("progress",)
)
