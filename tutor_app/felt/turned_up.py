"""The turned-up cards, grouped by their role in the variant."""

from markupsafe import Markup

from teenpatti.cards import Card
from teenpatti.hands.setup import Setup
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit


def show_turned_up(visit: Visit, setup: Setup, on_own_felt: bool = False) -> Markup:
    """Return the turned-up cards, or nothing if there are none. `on_own_felt` gives them a background."""
    by_role: dict[str, list[Card]] = {}
    for role, card in zip(setup.variant.role_names, setup.shown, strict=True):
        by_role.setdefault(role, []).append(card)
    if not by_role:
        return Markup()
    return render("felt/turned_up", visit, by_role=by_role, on_own_felt=on_own_felt)
