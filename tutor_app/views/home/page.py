"""The home page, with a way in for learners, for players with a question, and for teachers."""

from markupsafe import Markup

from teenpatti.parsing.cards import parse_cards
from teenpatti_course.learning.mastery import Mastery
from teenpatti_course.learning.progress import Progress
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.study.progress import stored_progress

_BANNER_CARDS = parse_cards("As Kh Qc")


def show(visit: Visit, _state: State) -> Markup:
    if visit.in_classroom:
        return render("home/classroom", visit)
    mastery = Mastery(stored_progress(visit) or Progress(), visit.rules)
    return render("home/page", visit, banner_cards=_BANNER_CARDS, mastery=mastery)


PAGE = Page(State, show, reads=("progress",))
