"""The way in, for each of the three kinds of visitor."""

from markupsafe import Markup

from teenpatti.parsing import parse_cards
from tutor_app.rendering import render
from tutor_app.visit import Visit

_FAN = parse_cards("As Kh Qc")


def show(visit: Visit) -> Markup:
    return render("home", visit, fan=_FAN)
