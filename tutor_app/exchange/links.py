"""House rules and variants, to and from query parameters."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from teenpatti.cards import Card, Hand
from teenpatti.errors import (
    SharedCardNeeded,
    ShownCardNeeded,
    TeenPattiError,
    TooFewToMerge,
    TooManyTurnedUp,
    TurnedUpTwice,
)
from teenpatti.hands.merging import MERGE_GAPS
from teenpatti.hands.ranking import USUAL_TARGET
from teenpatti.hands.variants import (
    MAX_TURNED_UP,
    ROLE_NAMES,
    SCORINGS,
    VARIANTS,
    WILD_RULES,
    Variant,
)
from teenpatti.parsing.cards import parse_cards, parse_ranks
from teenpatti.rules import CHOICES, FAMILY, LIMITS, PRESETS, HouseRules
from teenpatti_course.language.explain import VARIANT_NAMES, explain_error, variant_id
from teenpatti_course.language.wording import Text
from tutor_app.exchange.address import MAX_POINTS, Address, Notice

_RULES = tuple(asdict(FAMILY))
RULE_PARAMETERS = ("preset", *_RULES)
TABLE_PARAMETERS = (*RULE_PARAMETERS, "tonight")
FURTHER_PARTS = ("turned_up", "wild_cards", "merge_gaps", "run_235", "scoring", "target")
VARIANT_PARAMETERS = ("variant", "hand_size", "wins", "wild_ranks", "wild_rule", *FURTHER_PARTS)
HAND_SIZES = (2, 3, 4, 5)
WINS = ("high", "low")
SWITCH = ("off", "on")
GAPS = tuple(map(str, MERGE_GAPS))
SHOWN_RULES = {"shown_rank": "rank", "shown_suit": "suit"}  # other spellings of one turned-up card
# The part that is left out when the engine refuses a mixture.
_PART_TO_DROP: dict[type[TeenPattiError], str] = {
    TooManyTurnedUp: "turned_up",
    TurnedUpTwice: "wild_rule",
    SharedCardNeeded: "hand_size",
    TooFewToMerge: "merge_gaps",
}


def read_rules(address: Address) -> HouseRules:
    preset = PRESETS[address.choice("preset", PRESETS)]
    boot = address.number("boot", 1, MAX_POINTS, preset.boot)
    choices = {
        name: address.choice(name, options, getattr(preset, name)) for name, options in CHOICES.items()
    }
    limits = {}
    for name in LIMITS:
        least = boot if name == "max_stake" else 1
        limits[name] = address.number(name, least, MAX_POINTS, None)
    return preset.but(boot=boot, **choices, **limits)


def rule_parameters(rules: HouseRules) -> dict[str, object]:
    """Return the parameters of the rules that differ from the defaults."""
    return {name: getattr(rules, name) for name in _RULES if getattr(rules, name) != getattr(FAMILY, name)}


def stated_parameters(rules: Mapping[str, object]) -> dict[str, object]:
    """Return the parameter for house rules that apply to one verdict only."""
    return {"stated": ",".join(f"{name}.{choice}" for name, choice in rules.items())}


def named_parameters(rules: HouseRules) -> dict[str, object]:
    """Return the parameters for a link to pass on: a preset, and the rules that differ from it."""
    name = matching_preset(rules) or "family"
    preset = asdict(PRESETS[name])
    return {"preset": name} | {rule: value for rule, value in asdict(rules).items() if value != preset[rule]}


def read_tonight(address: Address) -> list[str]:
    """Return the ids of tonight's variants."""
    return address.several("tonight", VARIANTS)


def matching_preset(rules: HouseRules) -> str | None:
    """Return the name of the preset that these rules follow, whatever their boot and limits, or None."""
    choices = FAMILY.but(**{name: getattr(rules, name) for name in CHOICES})
    return next((name for name, preset in PRESETS.items() if preset == choices), None)


def preset_name(rules: HouseRules) -> str:
    """Return the name of the preset that equals these rules, or "own"."""
    return next((name for name, preset in PRESETS.items() if preset == rules), "own")


def read_variant(address: Address) -> Variant:
    """Return the variant that the address names. A part that the others rule out gets a notice instead."""
    name = address.choice("variant", VARIANT_NAMES)
    for part in VARIANT_PARAMETERS[1:]:  # a change to one part may have made room for another
        address.problems.pop(part, None)
    if name != "own":
        return VARIANTS[name]
    parts = read_parts(address)
    if parts["scoring"] == "digits" and parts["run_235"]:
        _leave_out(address, parts, "run_235", Text("error.run_needs_categories"))
    if parts["scoring"] != "digits" and parts["target"] != USUAL_TARGET:
        _leave_out(address, parts, "target", Text("error.target_needs_digits"))
    while True:
        try:
            return Variant(**parts)
        except TeenPattiError as error:
            _leave_out(address, parts, _PART_TO_DROP[type(error)], explain_error(error))


def read_parts(address: Address) -> dict[str, Any]:
    """Return the keywords of an own `Variant` as the address gives them, even if they conflict."""
    return {
        "hand_size": address.number("hand_size", HAND_SIZES[0], HAND_SIZES[-1], 3),
        "wild_ranks": address.read("wild_ranks", parse_ranks, parse_ranks("")),
        "wild_rule": address.choice("wild_rule", WILD_RULES),
        "scoring": address.choice("scoring", SCORINGS),
        "low_wins": address.choice("wins", WINS) == "low",
        "turned_up": tuple(address.sequence("turned_up", ROLE_NAMES)),
        "wild_cards": address.read("wild_cards", parse_cards, parse_cards("")),
        "merge_gaps": tuple(map(int, address.several("merge_gaps", GAPS))),
        "target": address.number("target", 0, USUAL_TARGET, USUAL_TARGET),
        "run_235": address.choice("run_235", SWITCH) == "on",
    }


def _leave_out(address: Address, parts: dict[str, Any], name: str, why: Text) -> None:
    """Drop a part with a notice. It stays in the address, and comes into play once it fits."""
    del parts[name]
    address.problems[name] = Notice([why, Text("own.left_out")], name)


def variant_parameters(variant: Variant) -> dict[str, object]:
    if (name := variant_id(variant)) != "own":
        return {"variant": None if name == "classic" else name}
    return {
        "variant": name,
        "hand_size": variant.hand_size,
        "wild_ranks": "".join(rank.letter for rank in sorted(variant.wild_ranks, reverse=True)),
        "wild_rule": variant.wild_rule,
        "scoring": variant.scoring,
        "wins": wins_parameter(variant),
        "turned_up": ",".join(variant.turned_up),
        "wild_cards": card_codes(tuple(sorted(variant.wild_cards, key=lambda card: -card.index))),
        "merge_gaps": ",".join(map(str, variant.merge_gaps)),
        "target": None if variant.target == USUAL_TARGET else variant.target,
        "run_235": "on" if variant.run_235 else None,
    }


def replacing_variant(variant: Variant) -> dict[str, object]:
    """Return the parameters that choose this variant and clear any other's parts."""
    return dict.fromkeys(VARIANT_PARAMETERS) | variant_parameters(variant)


def change_variant(address: Address, changes: Mapping[str, object]) -> None:
    """Apply what a control of the chooser sent. Chips name one item, so that fast taps all count."""
    parts = read_parts(Address(address.query))
    match changes:
        case {"toggle_wild_ranks": item}:
            ranks = {rank.letter for rank in parts["wild_ranks"]} ^ {str(item)}
            changes = {"wild_ranks": ",".join(sorted(ranks))}
        case {"toggle_merge_gaps": item}:
            gaps = {str(gap) for gap in parts["merge_gaps"]} ^ {str(item)}
            changes = {"merge_gaps": ",".join(sorted(gaps))}
        case {"place": int(place), "role": role}:
            roles = requested_roles(parts)
            roles[place : place + 1] = [str(role)] if role else []
            changes = {"turned_up": ",".join(roles[:MAX_TURNED_UP])}
            if parts["wild_rule"] in SHOWN_RULES:
                changes = {**changes, "wild_rule": None}
        case {"wild_cards": str(text)}:
            with suppress(TeenPattiError):  # reading the address reports it
                changes = {**changes, "wild_cards": card_codes(parse_cards(text))}
        case {"scoring": "categories"}:
            changes = {"target": None, **changes}
    address.update(changes)


def role_removed(changes: Mapping[str, object]) -> int | None:
    """Return the place of the turned-up card whose role the chooser removed, or None."""
    place = changes.get("place")
    return place if isinstance(place, int) and changes.get("role") == "" else None


def requested_roles(parts: Mapping[str, Any]) -> list[str]:
    """Return the roles of the turned-up cards, whether `turned_up` or `wild_rule` gave them."""
    role_from_rule = SHOWN_RULES.get(parts["wild_rule"])
    if parts["turned_up"] or role_from_rule is None:
        return list(parts["turned_up"])
    return [role_from_rule]


def read_shown(address: Address, variant: Variant) -> Hand:
    """Return the turned-up cards, in the order of their roles. Some may be still to come."""
    needed = len(variant.roles)

    def at_most_needed(text: str) -> Hand:
        cards = parse_cards(text)
        if len(cards) > needed:
            raise ShownCardNeeded(len(cards), needed)
        return cards

    return address.read("shown", at_most_needed, parse_cards("")) if needed else ()


def wins_parameter(variant: Variant) -> str:
    return "low" if variant.low_wins else "high"


def parse_one_card(text: str) -> Card:
    """Return the card in some text. Raises `TeenPattiError` unless there is exactly one."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise ShownCardNeeded(len(cards))
    return cards[0]


def card_codes(hand: Hand) -> str:
    """Return the cards as a link writes them, such as "AsKh"."""
    return "".join(map(str, hand))
