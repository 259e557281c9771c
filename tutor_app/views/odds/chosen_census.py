"""The census, its turned-up cards and the kind of hand in it, as the lab's address names them."""

from contextlib import suppress

from teenpatti.cards import DECK, Hand
from teenpatti.counting.census import Census, Kind, census
from teenpatti.errors import TeenPattiError
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti.parsing.cards import parse_cards
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import read_shown, read_variant, spell, variant_parameters
from tutor_app.exchange.visit import Visit

# The usual turned-up cards: a middling one, and then others that make no pair, run or colour with it.
_USUAL_SHOWN = parse_cards("7s Qh 3d Tc 5h")


def read_census(visit: Visit, variant: Variant | None = None) -> Census:
    variant = variant or read_variant(visit.address)
    return census(Setup(variant, visit.rules, read_turned_up(visit.address)[: len(variant.roles)]))


def read_versus(address: Address) -> str:
    return address.choice("versus", VARIANTS, "")


def turning_up_most(address: Address) -> Variant:
    """Two variants side by side share their turned-up cards, and each takes as many as it needs."""
    variants = [read_variant(address), VARIANTS[read_versus(address) or "classic"]]
    return max(variants, key=lambda variant: len(variant.roles))


def read_turned_up(address: Address) -> Hand:
    """Those in the address, and then usual ones, which give way to the picked cards."""
    variant = turning_up_most(address)
    shown = read_shown(address, variant)
    picked = cards_in(address, "cards")
    for card in (*_USUAL_SHOWN, *DECK):
        if len(shown) >= len(variant.roles):
            break
        if card not in picked and all(card.rank is not other.rank for other in shown):
            shown += (card,)
    return shown[: len(variant.roles)]


def cards_in(address: Address, parameter: str) -> Hand:
    """No cards if they can't be read. The parameter's own reader reports that."""
    with suppress(TeenPattiError):
        return parse_cards(address.get(parameter))
    return ()


def turned_up(census: Census) -> Hand:
    return census.setup.shown


def link_parameters(census: Census) -> dict[str, object]:
    return variant_parameters(census.variant) | {"shown": spell(turned_up(census))}


def read_kind(visit: Visit, kinds: tuple[Kind, ...], default: Kind) -> Kind:
    by_name = {str(kind): kind for kind in kinds}
    return by_name[visit.address.choice("kind", by_name, str(default))]
