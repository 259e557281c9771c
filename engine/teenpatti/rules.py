"""House rules: the points on which tables disagree."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any

from teenpatti.errors import WrongPlayerCount, require_choice, require_number

MIN_PLAYERS, MAX_PLAYERS = 2, 7

CHOICES: Mapping[str, tuple[str, ...]] = {
    "a23": ("second", "highest", "lowest"),
    "tie": ("split", "asker_loses"),
    "seen_asks_blind": ("allowed", "forbidden", "double"),
    "side_show": ("both_seen", "all_seen", "off"),
    "wild_ties": ("equal", "fewer_wilds"),
}
LIMITS = ("max_stake", "pot_limit", "turn_limit", "blind_limit")


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    a23: str = "second"
    tie: str = "split"
    seen_asks_blind: str = "allowed"
    side_show: str = "both_seen"
    wild_ties: str = "equal"
    boot: int = 1
    max_stake: int | None = None
    pot_limit: int | None = None
    turn_limit: int | None = None
    blind_limit: int | None = None

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            require_choice(name, getattr(self, name), choices)
        require_number("boot", self.boot, 1)
        for name in LIMITS:
            if (limit := getattr(self, name)) is not None:
                require_number(name, limit, self.boot if name == "max_stake" else 1)

    def but(self, **changes: Any) -> "HouseRules":
        return replace(self, **changes)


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
