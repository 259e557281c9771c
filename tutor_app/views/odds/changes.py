"""Changing the lab's variants and turned-up cards, keeping whatever still fits."""

from teenpatti.cards import Hand
from teenpatti_course.language.wording import Text
from tutor_app.controls.handlers import type_number
from tutor_app.exchange.links import change_variant, one_card, read_variant, role_removed, spell
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.views.odds import deal
from tutor_app.views.odds.chosen_census import cards_in, read_turned_up, turning_up_most


def choose_variant(visit: Visit, _state: State, /, **changes: object) -> None:
    address = visit.address
    if (place := role_removed(changes)) is not None:  # its card goes with it, and the rest keep their roles
        shown = read_turned_up(address)
        address.update({"shown": spell(shown)})
        _keep_only(visit, "shown", shown[:place] + shown[place + 1 :])
    change_variant(address, changes)
    _keep_only(visit, "cards", cards_in(address, "cards")[: read_variant(address).hand_size])
    _fit_to_variants(visit)


def type_target(visit: Visit, state: State, target: str) -> None:
    type_number(visit, state, target=target)
    _fit_to_variants(visit)


def choose_versus(visit: Visit, _state: State, versus: str) -> None:
    visit.address.update({"versus": versus})
    _fit_to_variants(visit)


def turn_up(visit: Visit, _state: State, place: int, card: str) -> None:
    shown = enumerate(read_turned_up(visit.address))
    cards = tuple(one_card(card) if at == place else old for at, old in shown)
    visit.address.update({"shown": spell(cards)})
    _ask_afresh(visit)


def _ask_afresh(visit: Visit) -> None:
    if visit.address.get("view") == "deal":
        deal.ask_afresh(visit)


def _fit_to_variants(visit: Visit) -> None:
    address = visit.address
    address.update({"kind": None})
    _ask_afresh(visit)
    if needed := len(turning_up_most(address).roles):
        held = cards_in(address, "cards")
        free = tuple(card for card in cards_in(address, "shown") if card not in held)
        _keep_only(visit, "shown", free[:needed])


def _keep_only(visit: Visit, parameter: str, kept: Hand) -> None:
    if dropped := tuple(card for card in cards_in(visit.address, parameter) if card not in kept):
        visit.reply.notify(Text(f"odds.put_back.{parameter}", n=len(dropped), cards=dropped))
    visit.address.update({parameter: spell(kept)})
