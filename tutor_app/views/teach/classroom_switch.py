"""The switch for classroom mode. Only a browser that has turned the mode on is offered the way back out."""

from markupsafe import Markup

from teenpatti_course.classroom.mode import card_rules
from tutor_app.controls.stored_rules import replacing_rules
from tutor_app.drawing.rendering import render
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit

RECORD = "classroom"


def switch(visit: Visit, _state: State, is_on: bool) -> None:
    """The address names only the rules about cards while the mode is on. Afterwards the others return."""
    visit.address.update({"classroom": "on" if is_on else None})
    if is_on:
        visit.address.update(replacing_rules(visit.in_force))
        visit.saved.replace(RECORD, "switched")
    elif (own := visit.remembered) and card_rules(own.rules) == visit.rules:
        visit.address.update(replacing_rules(own))


def show(visit: Visit) -> Markup:
    can_switch = not visit.in_classroom or bool(visit.saved.text(RECORD))
    return render("teach/classroom_switch", visit, can_switch=can_switch)
