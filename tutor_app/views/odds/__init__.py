"""The probability lab."""

from markupsafe import Markup

from tutor_app.rendering import render
from tutor_app.request import Event
from tutor_app.views.odds import counts, deal, events, hand, known, working
from tutor_app.views.odds.setting import link_parameters, pick_card, read_census
from tutor_app.visit import Visit

TABS = {
    "counts": counts.show,
    "working": working.show,
    "deal": deal.show,
    "hand": hand.show,
    "known": known.show,
    "events": events.show,
}


def act(visit: Visit, event: Event) -> None:
    if event.name == "card":
        pick_card(
            visit, event.values["card"], known.MOST if visit.address.choice("view", TABS) == "known" else None
        )
    elif event.name == "variant":
        visit.address.update(event.values | {"kind": None, "cards": None})  # they might no longer fit
    else:
        deal.act(visit, event)


def show(visit: Visit) -> Markup:
    tab = visit.address.choice("view", TABS)
    return render(
        "odds/page",
        visit,
        tabs=list(TABS),
        tab=tab,
        game=link_parameters(read_census(visit)),
        body=TABS[tab](visit),
    )
