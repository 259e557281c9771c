"""The cards picked in the lab, which its address holds."""

from teenpatti.cards import Hand, require_distinct
from teenpatti.counting.census import Census
from teenpatti.errors import WrongHandSize
from teenpatti.parsing.cards import parse_cards
from tutor_app.exchange.links import one_card, spell
from tutor_app.exchange.visit import Visit
from tutor_app.felt.turned_up import show_turned_up
from tutor_app.views.odds import menus
from tutor_app.views.odds.chosen_census import read_census, turned_up


def read_cards(visit: Visit, census: Census, most: int) -> Hand:
    def read(text: str) -> Hand:
        cards = parse_cards(text)
        if len(cards) > most:
            raise WrongHandSize(len(cards), most)
        require_distinct([*cards, *turned_up(census)])
        return cards

    return visit.address.read("cards", read, ())


def picking(visit: Visit, census: Census, cards: Hand, slots: int) -> dict[str, object]:
    """What picking.html lays out."""
    return {
        "cards": cards,
        "slots": slots,
        "used": cards + turned_up(census),
        "turned_up": show_turned_up(visit, census.setup, on_own_felt=True),
        "variant_menu": menus.variant_menu(visit, census),
        "about_variant": menus.about_variant(visit, census, cards),
    }


def pick_card(visit: Visit, text: str, most: int | None) -> None:
    """Add a card or take it back. When the hand is full, a new card begins the next one."""
    census = read_census(visit)
    card = one_card(text)
    most = most or census.variant.hand_size
    cards = read_cards(visit, census, most)
    if card in cards:
        cards = tuple(held for held in cards if held != card)
    elif card not in turned_up(census):
        cards = (*cards, card) if len(cards) < most else (card,)
    if turned_up(census):  # fixed, or a usual card that had given way would come back
        visit.address.update({"shown": spell(turned_up(census))})
    visit.address.update({"cards": spell(cards)})
