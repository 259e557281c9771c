"""The teacher's kit."""

from markupsafe import Markup

from tutor_app.rendering import render
from tutor_app.request import Event
from tutor_app.views.odds import deal
from tutor_app.views.teach import lessons, pool, sheets
from tutor_app.visit import Visit

TABS = {"lessons": lessons.show_plans, "pool": pool.show, "sheets": sheets.show}


def act(visit: Visit, event: Event) -> None:
    pool.act(visit, event)
    deal.act(visit, event)


def show(visit: Visit) -> Markup:
    tab = visit.address.choice("view", [*TABS, "present"])
    if tab == "present":
        return lessons.show_slide(visit)
    return render("teach/page", visit, tabs=list(TABS), tab=tab, body=TABS[tab](visit))
