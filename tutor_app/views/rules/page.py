"""Setting the house rules, sharing them, and the pocket card."""

from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.rules import CHOICES, PRESETS
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import limit_clashes, rule_says
from teenpatti_course.rulebook.variants import VARIANT_GROUPS
from tutor_app.controls.fields import RuleField, rule_fields
from tutor_app.controls.stored_rules import follow_change, report_unreadable
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import preset_chosen, read_tonight, rule_parameters
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.reference.pictures import show_picture
from tutor_app.sharing.share import share, share_url
from tutor_app.views.rules.sending import send_rules

TABS = ("set", "share", "card")
PRINT_SIZES = ("usual", "large")


class Rule(NamedTuple):
    field: RuleField
    says: Text
    example: Markup


def show(visit: Visit, _state: State) -> Markup:
    tab = visit.address.choice("view", TABS)
    show_tab = partial(render, f"rules/{tab}", visit, tabs=TABS, tab=tab)
    if tab == "share":
        return show_tab(
            share=share(visit, share_url(visit, "home", {}), with_qr=True),
            send=send_rules(visit),
            clashes=limit_clashes(visit.rules),
        )
    if tab == "card":
        return show_tab(
            card=show_picture(visit, "pocket_card"), size=visit.address.choice("size", PRINT_SIZES)
        )
    report_unreadable(visit)
    return show_tab(
        presets=PRESETS,
        chosen=preset_chosen(visit.rules),
        groups=VARIANT_GROUPS,
        tonight=read_tonight(visit.address),
        can_save=visit.request.can_save and not visit.has_unreadable_rules,
        house_rules=[
            Rule(field, rule_says(visit.rules, field.name), show_picture(visit, field.name))
            for field in rule_fields(visit)
        ],
    )


def choose_preset(visit: Visit, _state: State, preset: str) -> None:
    """The boot, the limits and tonight's variants stay. It counts as a choice even if nothing changes."""
    if preset in PRESETS:
        before = visit.in_force
        visit.address.update(dict.fromkeys(("preset", *CHOICES)) | rule_parameters(PRESETS[preset]))
        follow_change(visit, before)


PAGE = Page(State, show, {"preset": choose_preset})
