"""House rules: the points on which tables disagree."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from types import MappingProxyType
from typing import Any

from teenpatti.errors import WrongPlayerCount, require_choice, require_number

MIN_PLAYERS = 2
MAX_PLAYERS = 7


def _choice(*choices: str) -> str:
    """Return the field for a rule with named choices. The first is the default."""
    return field(default=choices[0], metadata={"choices": choices})


def _limit() -> int | None:
    """Return the field for a limit that is off unless a table sets it."""
    return field(default=None, metadata={"limit": True})


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """The points on which tables disagree, each a keyword. The defaults are the `family` preset.

    >>> rules = HouseRules(a23="highest").but(boot=5)
    >>> rules.a23, rules.boot, rules.tie
    ('highest', 5, 'split')
    """

    a23: str = _choice("second", "highest", "lowest")
    tie: str = _choice("split", "asker_loses", "by_suit")
    seen_asks_blind: str = _choice("allowed", "forbidden", "double")
    side_show: str = _choice("both_seen", "all_seen", "off")
    wild_ties: str = _choice("equal", "fewer_wilds")
    boot: int = 1
    max_stake: int | None = _limit()
    pot_limit: int | None = _limit()
    turn_limit: int | None = _limit()
    blind_limit: int | None = _limit()

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            require_choice(name, getattr(self, name), choices)
        require_number("boot", self.boot, 1)
        for name in LIMITS:
            limit = getattr(self, name)
            if limit is not None:
                require_number(name, limit, self.boot if name == "max_stake" else 1)

    def but(self, **changes: Any) -> "HouseRules":
        """Return these rules with some changed, as in `rules.but(boot=5)`."""
        return replace(self, **changes)


CHOICES: Mapping[str, tuple[str, ...]] = {
    rule.name: rule.metadata["choices"] for rule in fields(HouseRules) if "choices" in rule.metadata
}
LIMITS = tuple(rule.name for rule in fields(HouseRules) if "limit" in rule.metadata)
# The rules that can change who wins a show, in the order to mention them.
SHOW_RULES = ("a23", "wild_ties", "tie")

FAMILY = HouseRules()
_STANDARD = HouseRules(tie="asker_loses", seen_asks_blind="forbidden")
PRESETS: Mapping[str, HouseRules] = MappingProxyType(
    {
        "family": FAMILY,
        "standard": _STANDARD,
        "traditional": _STANDARD.but(a23="highest", side_show="all_seen"),
    }
)


def require_players(count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise WrongPlayerCount(count, MIN_PLAYERS, MAX_PLAYERS)
