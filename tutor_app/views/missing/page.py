"""The page that says an address was not found, and links to some that exist."""

from markupsafe import Markup

from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit


def show(visit: Visit, _state: State) -> Markup:
    return render("missing/page", visit)


PAGE = Page(State, show)
