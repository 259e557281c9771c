"""The home page: ways to carry on, then a way in for learners, players with a question, and teachers."""

from markupsafe import Markup

from teenpatti.parsing.cards import parse_cards
from tutor_app.controls import stored_rules
from tutor_app.controls.invitation import accept_invitation, forget_invitation, is_invited
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.views.home import carrying_on

_BANNER_CARDS = parse_cards("As Kh Qc")


def show(visit: Visit, _state: State) -> Markup:
    if visit.in_classroom:
        return render("home/classroom", visit)
    return render(
        "home/page",
        visit,
        banner_cards=_BANNER_CARDS,
        players=carrying_on.players_on_sheet(visit),
        invitation=carrying_on.open_invitation(visit),
        mastery=carrying_on.course_so_far(visit),
    )


def land(visit: Visit, state: State) -> None:
    """Take a link that brings rules as an invitation, if a host sent it or the browser has no rules."""
    was_sent = bool(visit.address.get("preset"))  # a link for someone else always names its preset
    may_accept = was_sent or not stored_rules.has_own_rules(visit)
    if may_accept and carrying_on.is_link_to_a_table(visit) and not is_invited(visit):
        accept_invitation(visit)
    else:
        stored_rules.land(visit, state)


PAGE = Page(State, show, {"land": land, "forget_invitation": forget_invitation}, reads=("progress", "score"))
