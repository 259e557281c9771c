"""The probability lab: its tabs, and the handlers that change its variants and turned-up cards.

A change of variant keeps whichever picked and turned-up cards still fit.
"""

from markupsafe import Markup

from teenpatti.cards import Hand
from teenpatti_course.language.wording import Text
from tutor_app.controls.handlers import type_number
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import card_codes, change_variant, parse_one_card, read_variant, role_removed
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.views.odds import bayes, counts, deal, draws, kind_picker, picked_cards, two_events, working
from tutor_app.views.odds.chosen_census import (
    cards_in,
    link_parameters,
    read_census,
    read_turned_up,
    variant_with_most_turned_up,
)

TABS = {
    "counts": counts.show,
    "working": working.show,
    "deal": deal.show,
    "hand": picked_cards.show_hand,
    "known": picked_cards.show_known,
    "events": two_events.show,
    "draws": draws.show,
    "bayes": bayes.show,
}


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


def tap_card(visit: Visit, _state: State, card: str) -> None:
    is_known_tab = visit.address.choice("view", TABS) == "known"
    picked_cards.pick_card(visit, card, limit=picked_cards.MAX_KNOWN if is_known_tab else None)


def choose_variant(visit: Visit, _state: State, /, **changes: object) -> None:
    address = visit.address
    removed_index = role_removed(changes)
    if removed_index is not None:
        # The role's card goes with it, so that the other cards keep their roles.
        shown = read_turned_up(address)
        address.update({"shown": card_codes(shown)})
        _keep_only(visit, "shown", shown[:removed_index] + shown[removed_index + 1 :])
    change_variant(address, changes)
    hand_size = read_variant(address).hand_size
    _keep_only(visit, "cards", cards_in(address, "cards")[:hand_size])
    _fit_to_variants(visit)


def type_target(visit: Visit, state: State, target: str) -> None:
    type_number(visit, state, target=target)
    _fit_to_variants(visit)


def choose_versus(visit: Visit, _state: State, versus: str) -> None:
    visit.address.update({"versus": versus})
    _fit_to_variants(visit)


def turn_up(visit: Visit, _state: State, place: int, card: str) -> None:
    """Replace the turned-up card at index `place`."""
    shown = read_turned_up(visit.address)
    cards = tuple(parse_one_card(card) if index == place else old for index, old in enumerate(shown))
    visit.address.update({"shown": card_codes(cards)})
    _reset_prediction_if_dealing(visit)


def _fit_to_variants(visit: Visit) -> None:
    """Clear the choices that a change of variant has made stale, and drop spare turned-up cards."""
    address = visit.address
    address.update({"kind": None})
    _reset_prediction_if_dealing(visit)
    needed = len(variant_with_most_turned_up(address).roles)
    if needed:
        picked = cards_in(address, "cards")
        available = tuple(card for card in cards_in(address, "shown") if card not in picked)
        _keep_only(visit, "shown", available[:needed])


def _reset_prediction_if_dealing(visit: Visit) -> None:
    if visit.address.get("view") == "deal":
        deal.reset_prediction(visit)


def _keep_only(visit: Visit, parameter: str, kept: Hand) -> None:
    """Set a parameter to these cards, and tell the visitor about any that it loses."""
    dropped = tuple(card for card in cards_in(visit.address, parameter) if card not in kept)
    if dropped:
        visit.reply.notify(Text(f"odds.put_back.{parameter}", n=len(dropped), cards=dropped))
    visit.address.update({parameter: card_codes(kept)})


PAGE = Page(
    State,
    show,
    {
        "card": tap_card,
        "variant": choose_variant,
        "number": type_target,
        "versus": choose_versus,
        "turn_up": turn_up,
        "deal": deal.deal_more,
        "deal_kind": deal.choose_kind,
        **kind_picker.HANDLERS,
    },
)
