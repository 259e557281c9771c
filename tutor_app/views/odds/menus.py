"""The lab's controls for choosing a variant and a kind of hand."""

from collections.abc import Sequence

from markupsafe import Markup

from teenpatti.cards import DECK, Hand
from teenpatti.counting.census import Census, Kind
from teenpatti_course.language.explain import kind_name, variant_id, variant_rule
from teenpatti_course.language.wording import capitalise
from tutor_app.controls.fields import variant_field
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.odds.chosen_census import read_turned_up, turning_up_most


def variant_menu(visit: Visit, census: Census) -> Markup:
    return render("odds/variant_menu", visit, field=variant_field(visit, census.variant))


def about_variant(visit: Visit, census: Census, picked: Hand = ()) -> Markup:
    """The parts of a table's own variant, the rule of any but classic, and the turned-up cards."""
    variant = census.variant
    rule = [] if variant_id(variant) == "classic" else variant_rule(variant)
    shown = read_turned_up(visit.address)
    roles = variant.role_names + turning_up_most(visit.address).role_names[len(variant.roles) :]
    return render(
        "odds/about_variant",
        visit,
        field=variant_field(visit, variant),
        rule=rule,
        shown=list(zip(roles, shown, strict=True)),
        in_use=shown + picked,
        pack=DECK[::-1],
    )


def kind_menu(visit: Visit, kinds: Sequence[Kind], chosen: Kind, event: str = "set") -> Markup:
    labels = {kind: capitalise(visit.say.show(kind_name(kind))) for kind in kinds}
    return render("odds/kind_menu", visit, labels=labels, chosen=chosen, event=event)
