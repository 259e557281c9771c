"""The probability lab."""

from markupsafe import Markup

from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.views.odds import bayes, changes, counts, deal, draws, hand, known, two_events, working
from tutor_app.views.odds.chosen_census import link_parameters, read_census
from tutor_app.views.odds.picked_cards import pick_card

TABS = {
    "counts": counts.show,
    "working": working.show,
    "deal": deal.show,
    "hand": hand.show,
    "known": known.show,
    "events": two_events.show,
    "draws": draws.show,
    "bayes": bayes.show,
}


def tap_card(visit: Visit, _state: State, card: str) -> None:
    pick_card(visit, card, known.MOST if visit.address.choice("view", TABS) == "known" else None)


def show(visit: Visit, _state: State) -> Markup:
    tab = visit.address.choice("view", TABS)
    return render(
        "odds/page",
        visit,
        tabs=list(TABS),
        tab=tab,
        carried=link_parameters(read_census(visit)),
        body=TABS[tab](visit),
    )


PAGE = Page(
    State,
    show,
    {
        "card": tap_card,
        "variant": changes.choose_variant,
        "number": changes.type_target,
        "versus": changes.choose_versus,
        "turn_up": changes.turn_up,
        "deal": deal.deal_more,
        "deal_kind": deal.choose_kind,
    },
)
