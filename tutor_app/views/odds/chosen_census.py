"""The lab's variant, turned-up cards and kind of hand: reading them from the address, and their menus."""

from collections.abc import Sequence
from contextlib import suppress

from markupsafe import Markup

from teenpatti.cards import DECK, Hand
from teenpatti.counting.census import Census, census
from teenpatti.errors import TeenPattiError
from teenpatti.hands.ranking import Kind
from teenpatti.hands.setup import Setup
from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti.parsing.cards import parse_cards
from teenpatti_course.language.explain import kind_name, variant_id, variant_rule
from teenpatti_course.language.wording import capitalise
from tutor_app.controls.variant_chooser import variant_field
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import card_codes, read_shown, read_variant, variant_parameters
from tutor_app.exchange.visit import Visit

# The default turned-up cards: a middling one, and then others that make no pair, run or colour with it.
_DEFAULT_TURNED_UP = parse_cards("7s Qh 3d Tc 5h")


def read_census(visit: Visit, variant: Variant | None = None) -> Census:
    """Return the census of a variant, by default the address's, with its turned-up cards and house rules."""
    variant = variant or read_variant(visit.address)
    shown = read_turned_up(visit.address)[: len(variant.roles)]
    return census(Setup(variant, visit.rules, shown))


def read_versus(address: Address) -> str:
    """Return the id of the variant to compare with, or "" if there is none."""
    return address.choice("versus", VARIANTS, "")


def variant_with_most_turned_up(address: Address) -> Variant:
    """Return whichever of the two compared variants turns up more cards.

    They share their turned-up cards, and each takes as many as it needs.
    """
    variants = [read_variant(address), VARIANTS[read_versus(address) or "classic"]]
    return max(variants, key=lambda variant: len(variant.roles))


def read_turned_up(address: Address) -> Hand:
    """Return the address's turned-up cards, filled up with defaults that avoid the picked cards."""
    variant = variant_with_most_turned_up(address)
    needed = len(variant.roles)
    shown = read_shown(address, variant)
    picked = cards_in(address, "cards")
    for card in (*_DEFAULT_TURNED_UP, *DECK):
        if len(shown) >= needed:
            break
        if card not in picked and all(card.rank is not other.rank for other in shown):
            shown += (card,)
    return shown[:needed]


def cards_in(address: Address, parameter: str) -> Hand:
    """Return a parameter's cards, or none if they can't be read. Its own reader reports the error."""
    with suppress(TeenPattiError):
        return parse_cards(address.get(parameter))
    return ()


def link_parameters(census: Census) -> dict[str, object]:
    """Return the query parameters that name this census's variant and turned-up cards."""
    return variant_parameters(census.variant) | {"shown": card_codes(census.setup.shown)}


def read_kind(visit: Visit, kinds: tuple[Kind, ...], default: Kind) -> Kind:
    by_name = {str(kind): kind for kind in kinds}
    return by_name[visit.address.choice("kind", by_name, str(default))]


def show_variant_menu(visit: Visit, census: Census) -> Markup:
    return render("odds/variant_menu", visit, field=variant_field(visit, census.variant))


def show_about_variant(visit: Visit, census: Census, picked: Hand = ()) -> Markup:
    """Draw the parts of a table's own variant, the rule of any but classic, and the turned-up cards."""
    variant = census.variant
    rule = [] if variant_id(variant) == "classic" else variant_rule(variant)
    shown = read_turned_up(visit.address)
    # Any further cards are turned up only for the variant that this one is compared with.
    further_roles = variant_with_most_turned_up(visit.address).role_names[len(variant.roles) :]
    roles = variant.role_names + further_roles
    return render(
        "odds/about_variant",
        visit,
        field=variant_field(visit, variant),
        rule=rule,
        shown=list(zip(roles, shown, strict=True)),
        in_use=shown + picked,
        deck=DECK[::-1],
    )


def show_kind_menu(visit: Visit, kinds: Sequence[Kind], chosen: Kind, event: str = "set") -> Markup:
    labels = {kind: capitalise(visit.say.show(kind_name(kind))) for kind in kinds}
    return render("odds/kind_menu", visit, labels=labels, chosen=chosen, event=event)
