"""The field for paying an amount that no button offers."""

from markupsafe import Markup

from teenpatti.betting.history import SeatView
from teenpatti.betting.position import Action
from teenpatti_course.language.amounts import allowed_amounts
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit


def show_amount_field(visit: Visit, view: SeatView, moment: str | int, name: str, fewest: int = 2) -> Markup:
    """Return the field, or nothing if fewer than `fewest` amounts are allowed.

    The field sends the "move" event, with its text under `name`.
    """
    amounts = view.legal_actions().get(Action.CHAAL, range(0))
    if len(amounts) < fewest:
        return Markup()
    return render("felt/amount", visit, moment=moment, name=name, allowed=allowed_amounts(amounts))
