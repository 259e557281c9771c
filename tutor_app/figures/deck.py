"""The whole deck laid out, with an event's cards lit."""

from markupsafe import Markup

from teenpatti.counting.draws import ANY_CARD, CardSet
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import in_order
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit


def show_deck(
    visit: Visit, lit: CardSet = ANY_CARD, removed: CardSet = frozenset(), caption: Text | None = None
) -> Markup:
    """A removed card leaves a gap."""
    lit -= removed
    described = [Text("deck.size", n=len(ANY_CARD - removed))]
    if lit | removed != ANY_CARD:
        described.append(Text("deck.lit", cards=list(in_order(lit))) if lit else Text("deck.none_lit"))
    looks = {
        card: "gone" if card in removed else "lit" if card in lit else "dim" for card in in_order(ANY_CARD)
    }
    return render("figures/deck", visit, looks=looks, described=described, caption=caption)
