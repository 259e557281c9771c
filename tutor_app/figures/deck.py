"""The whole deck laid out, with an event's cards lit."""

from markupsafe import Markup

from teenpatti.counting.draws import ANY_CARD, CardSet
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import sorted_by_suit
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit


def show_deck(
    visit: Visit, lit: CardSet = ANY_CARD, removed: CardSet = frozenset(), caption: Text | None = None
) -> Markup:
    """Draw all 52 cards, with those in `lit` highlighted. A removed card leaves a gap."""
    lit -= removed
    description = [Text("deck.size", n=len(ANY_CARD - removed))]
    if lit | removed != ANY_CARD:
        description.append(
            Text("deck.lit", cards=list(sorted_by_suit(lit))) if lit else Text("deck.none_lit")
        )
    css_classes = dict.fromkeys(sorted_by_suit(ANY_CARD), "dim")
    css_classes |= dict.fromkeys(lit, "lit")
    css_classes |= dict.fromkeys(removed, "gone")
    return render("figures/deck", visit, css_classes=css_classes, description=description, caption=caption)
