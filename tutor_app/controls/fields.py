"""What the controls for a number, a house rule and the variant show."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.cards import Rank
from teenpatti.hands.variants import MAX_TURNED_UP, ROLE_NAMES, SCORINGS, WILD_RULES, Variant
from teenpatti.rules import CHOICES, LIMITS
from teenpatti_course.language.explain import variant_rule
from teenpatti_course.language.game_names import VARIANT_NAMES
from teenpatti_course.language.wording import Text, wording
from teenpatti_course.rulebook.house_rules import limit_clashes
from teenpatti_course.rulebook.variants import VARIANT_GROUPS
from tutor_app.controls.numbers import NumberField, number_field
from tutor_app.controls.variant_search import Search, search_for
from tutor_app.drawing.rendering import render_template
from tutor_app.exchange.links import (
    FURTHER_PARTS,
    GAPS,
    HAND_SIZES,
    SHOWN_RULES,
    SWITCH,
    WINS,
    read_parts,
    roles_asked,
)
from tutor_app.exchange.visit import Visit

_LONGEST_SEARCH = 100
_RANK_LABELS = {rank.letter: rank.printed for rank in reversed(Rank)}


class Choice(NamedTuple):
    options: tuple[object, ...]
    chosen: object


class RuleField(NamedTuple):
    """A house rule has either a choice or a number."""

    name: str
    choice: Choice | None = None
    number: NumberField | None = None
    clash: Text | None = None


class Toggles(NamedTuple):
    labels: dict[str, str]
    chosen: list[str]


class OwnVariant(NamedTuple):
    hand_size: Choice
    wins: Choice
    wild_rule: Choice
    wild_ranks: Toggles
    uses_more: bool  # any of the parts below
    turned_up: list[Choice]
    wild_cards: NumberField
    merge_gaps: Toggles
    run_235: Choice
    scoring: Choice
    target: NumberField | None


class VariantField(NamedTuple):
    menu: Choice
    rule: list[Text]
    groups: Callable[[str], Markup]  # every variant's button, given the event to send
    sought: str
    search: Search | None
    own: OwnVariant | None


def rule_field(visit: Visit, name: str) -> RuleField:
    current = getattr(visit.rules, name)
    if name in CHOICES:
        return RuleField(name, choice=Choice(CHOICES[name], current))
    placeholder = visit.say("table.no_limit") if name in LIMITS else ""
    number = number_field(visit, name, current, placeholder)
    return RuleField(name, number=number, clash=limit_clashes(visit.rules).get(name))


def rule_fields(visit: Visit) -> list[RuleField]:
    return [rule_field(visit, name) for name in (*CHOICES, "boot", *LIMITS)]


def variant_field(visit: Visit, variant: Variant) -> VariantField:
    """Return the chooser. It follows the address, so it stays on "own" even if the parts match a variant."""
    name = visit.address.choice("variant", VARIANT_NAMES)
    sought = visit.request.asked("find_variant", "text")[:_LONGEST_SEARCH]
    return VariantField(
        menu=Choice(VARIANT_NAMES, name),
        rule=variant_rule(variant),
        groups=partial(_variant_buttons, visit.say.language, name),
        sought=sought,
        search=search_for(sought),
        own=_own_variant(visit) if name == "own" else None,
    )


@cache
def _variant_buttons(language: str, chosen: str, event: str) -> Markup:
    groups = VARIANT_GROUPS | {"own": ["own"]}
    say = wording(language)
    return render_template("controls/variant_groups", say=say, groups=groups, chosen=chosen, event=event)


def _own_variant(visit: Visit) -> OwnVariant:
    """Return the controls of an own variant. They show every part asked for, even one left out for now."""
    address = visit.address
    parts = read_parts(address)
    wild_rule = parts["wild_rule"]
    # Two of the wild rules turn a card up, so they are not offered beside other turned-up cards.
    hidden_rules = SHOWN_RULES.keys() - {wild_rule} if parts["turned_up"] else set()
    roles = [*roles_asked(parts), ""][:MAX_TURNED_UP]  # with an empty menu for the next
    cards = number_field(visit, "wild_cards", None, visit.say("own.wild_cards_example"))
    if not cards.is_invalid:
        cards = cards._replace(text=" ".join(card.printed for card in parts["wild_cards"]))
    gap_labels = {gap: visit.say(f"own.gap.{gap}") for gap in GAPS}
    has_target = parts["scoring"] == "digits" or address.get("target")
    return OwnVariant(
        hand_size=Choice(HAND_SIZES, parts["hand_size"]),
        wins=Choice(WINS, "low" if parts["low_wins"] else "high"),
        wild_rule=Choice(tuple(rule for rule in WILD_RULES if rule not in hidden_rules), wild_rule),
        wild_ranks=Toggles(_RANK_LABELS, [rank.letter for rank in parts["wild_ranks"]]),
        uses_more=any(address.get(name) not in ("", "categories", "off") for name in FURTHER_PARTS),
        turned_up=[Choice(tuple(ROLE_NAMES), role) for role in roles],
        wild_cards=cards,
        merge_gaps=Toggles(gap_labels, [str(gap) for gap in parts["merge_gaps"]]),
        run_235=Choice(SWITCH, "on" if parts["run_235"] else "off"),
        scoring=Choice(tuple(SCORINGS), parts["scoring"]),
        target=number_field(visit, "target", parts["target"]) if has_target else None,
    )
