"""The switch for classroom mode. Only a browser that has turned the mode on is offered the way back out."""

from markupsafe import Markup

from teenpatti_course.classroom.mode import card_rules
from tutor_app.controls.stored_rules import replacing_rules
from tutor_app.drawing.rendering import render
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit

RECORD = "classroom"


def switch(visit: Visit, _state: State, is_on: bool) -> None:
    """Turn classroom mode on or off.

    While it is on, the address names only the rules about cards. Afterwards the browser's other rules return.
    """
    visit.address.update({"classroom": "on" if is_on else None})
    if is_on:
        visit.address.update(replacing_rules(visit.table_rules))
        visit.saved.replace(RECORD, "switched")
        return
    stored = visit.stored_table
    if visit.stored_rules and card_rules(stored.rules) == visit.rules:
        visit.address.update(replacing_rules(stored))


def show(visit: Visit) -> Markup:
    can_switch = not visit.in_classroom or bool(visit.saved.text(RECORD))
    return render("teach/classroom_switch", visit, can_switch=can_switch)
