"""The turned-up cards, gathered under the name of what they do."""

from markupsafe import Markup

from teenpatti.cards import Card
from teenpatti.hands.setup import Setup
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit


def show_turned_up(visit: Visit, setup: Setup, on_own_felt: bool = False) -> Markup:
    by_role: dict[str, list[Card]] = {}
    for role, card in zip(setup.variant.role_names, setup.shown, strict=True):
        by_role.setdefault(role, []).append(card)
    return render("felt/turned_up", visit, by_role=by_role, on_own_felt=on_own_felt) if by_role else Markup()
