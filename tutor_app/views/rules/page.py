"""Setting the house rules, sharing them, and the pocket card."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.rules import CHOICES, FAMILY, PRESETS
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import describe_rule
from teenpatti_course.rulebook.variants import VARIANT_GROUPS
from tutor_app.controls.rule_fields import RuleField, rule_fields
from tutor_app.controls.stored_rules import follow_change, report_unreadable
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import matching_preset, read_tonight, rule_parameters
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.reference.pictures import show_picture
from tutor_app.views.rules.sharing import set_title, show_sharing

TABS = ("set", "share", "card")
PRINT_SIZES = ("usual", "large")
# The rules that the presets differ on, and the boot. The others are folded away.
_MAIN_RULES = ("a23", "tie", "seen_asks_blind", "side_show", "boot")


class RulePanel(NamedTuple):
    field: RuleField
    description: Text
    example: Markup
    is_unusual: bool


def show(visit: Visit, _state: State) -> Markup:
    tab = visit.address.choice("view", TABS)
    if tab == "share":
        return show_sharing(visit, TABS)
    if tab == "card":
        return _show_pocket_card(visit)
    return _show_settings(visit)


def _show_settings(visit: Visit) -> Markup:
    report_unreadable(visit)
    panels = [_rule_panel(visit, field) for field in rule_fields(visit)]
    return render(
        "rules/set",
        visit,
        tabs=TABS,
        tab="set",
        presets=PRESETS,
        chosen=matching_preset(visit.rules),
        groups=VARIANT_GROUPS,
        tonight=read_tonight(visit.address),
        can_save=visit.request.can_save and not visit.has_unreadable_rules,
        main_rules=[panel for panel in panels if panel.field.name in _MAIN_RULES],
        folded_rules=[panel for panel in panels if panel.field.name not in _MAIN_RULES],
    )


def _rule_panel(visit: Visit, field: RuleField) -> RulePanel:
    name = field.name
    is_unusual = getattr(visit.rules, name) != getattr(FAMILY, name)
    return RulePanel(field, describe_rule(visit.rules, name), show_picture(visit, name), is_unusual)


def _show_pocket_card(visit: Visit) -> Markup:
    card = show_picture(visit, "pocket_card")
    size = visit.address.choice("size", PRINT_SIZES)
    return render("rules/card", visit, tabs=TABS, tab="card", card=card, size=size)


def choose_preset(visit: Visit, _state: State, preset: str) -> None:
    """Apply a preset, keeping the boot, the limits and tonight's variants.

    It counts as a choice even if nothing changes.
    """
    if preset in PRESETS:
        before = visit.table_rules
        cleared = dict.fromkeys(("preset", *CHOICES))
        visit.address.update(cleared | rule_parameters(PRESETS[preset]))
        follow_change(visit, before)


PAGE = Page(State, show, {"preset": choose_preset, "title": set_title})
