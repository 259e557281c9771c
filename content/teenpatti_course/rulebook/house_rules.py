"""House rules in words, and warnings about limits that clash."""

from collections.abc import Sequence
from dataclasses import asdict
from math import ceil

from teenpatti.rules import CHOICES, FAMILY, MAX_PLAYERS, MIN_PLAYERS, HouseRules
from teenpatti_course.language.wording import Text, wording


def describe_rule(rules: HouseRules, name: str) -> Text:
    """Return a sentence that states one house rule, as this table plays it."""
    value = getattr(rules, name)
    if name in CHOICES:
        return Text(f"rule.{name}.{value}.says")
    if value is None:
        return Text(f"rule.{name}.none")
    return Text(f"rule.{name}.says", n=value)


def differences(rules: HouseRules, variants: Sequence[str], usual: HouseRules = FAMILY) -> list[Text]:
    """Return a sentence for each rule that isn't the usual one, and one that names any variants."""
    names = [name for name, value in asdict(rules).items() if value != getattr(usual, name)]
    sentences = [describe_rule(rules, name) for name in names]
    if variants:
        sentences.append(Text("keeping.tonight_is", variants=[Text(f"variant.{name}") for name in variants]))
    return sentences


def for_tie_rule(rules: HouseRules, message: Text) -> Text:
    """Return the message, or the one that replaces it under this table's rule for ties."""
    replacement_key = f"{rules.tie}.{message.key}"
    return Text(replacement_key, **message.values) if replacement_key in wording() else message


def limit_clashes(rules: HouseRules) -> dict[str, Text]:
    """Return a warning, by rule name, for each limit that the other rules make pointless or too tight."""
    boot = rules.boot
    pot = rules.pot_limit
    stake = rules.max_stake
    clashes = {}
    if pot and pot <= MIN_PLAYERS * boot:
        clashes["pot_limit"] = Text("clash.pot_always", boot=boot, limit=pot)
    elif pot and pot <= MAX_PLAYERS * boot:
        clashes["pot_limit"] = Text("clash.pot_crowded", players=ceil(pot / boot), limit=pot)
    if stake == boot:
        clashes["max_stake"] = Text("clash.no_raise")
    elif stake and pot and stake >= pot:
        clashes["max_stake"] = Text("clash.stake_idle", limit=pot)
    if rules.blind_limit and rules.turn_limit and rules.blind_limit >= rules.turn_limit:
        clashes["blind_limit"] = Text("clash.blind_idle", limit=rules.turn_limit)
    return clashes
