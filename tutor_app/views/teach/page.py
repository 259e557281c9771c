"""The teacher's kit: one of its tabs, or a slide for the projector on the whole page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.visit import Visit
from tutor_app.views.odds import deal
from tutor_app.views.teach import (
    bookmarks,
    classroom_switch,
    homework,
    homework_key,
    lessons,
    ordering,
    papers,
    sheets,
    stepping,
)
from tutor_app.views.teach.marks import page as marks
from tutor_app.views.teach.marks import projector
from tutor_app.views.teach.marks.state import MarksState
from tutor_app.views.teach.marks.stored import RECORD as MARKS_RECORD
from tutor_app.views.teach.pool import page as pool
from tutor_app.views.teach.pool.state import PoolState
from tutor_app.views.teach.pool.stored import RECORDS as POOL_RECORDS


@dataclass
class TeachState(PoolState, MarksState):
    """Only these two tabs have any state."""


def show(visit: Visit, state: TeachState) -> Markup:
    tabs: dict[str, Callable[[Visit], Markup]] = {
        "lessons": lessons.show_plans,
        "pool": partial(pool.show_pool, state=state),
        "sheets": sheets.show,
        "papers": papers.show,
        "homework": homework.show,
        "marks": partial(marks.show, state=state),
    }
    tab = visit.address.choice("view", [*tabs, "present"])
    if tab == "present":
        return lessons.show_slide(visit, state)
    if tab == "marks" and (question := projector.show_question(visit)):
        return question
    return render(
        "teach/page",
        visit,
        tabs=list(tabs),
        tab=tab,
        switch=classroom_switch.show(visit),
        body=tabs[tab](visit),
    )


PAGE = Page(
    TeachState,
    show,
    {
        **pool.HANDLERS,
        **marks.HANDLERS,
        "deal": deal.deal_more,
        "deal_kind": deal.choose_kind,
        "classroom": classroom_switch.switch,
        "take_step": stepping.take_step,
        "turn_slide": stepping.turn_slide,
        **ordering.HANDLERS,
        **homework_key.HANDLERS,
    },
    reads=(*POOL_RECORDS, MARKS_RECORD, bookmarks.RECORD, classroom_switch.RECORD),
)
