"""Counting the chips."""

from markupsafe import Markup

from teenpatti_course.scoring.record import Sheet
from tutor_app.exchange.page import Handler
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.state import ScoreState


def show_chips(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    return Markup()


HANDLERS: dict[str, Handler[ScoreState]] = {}
