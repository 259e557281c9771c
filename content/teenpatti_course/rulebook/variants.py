"""The hands that illustrate each variant, and the groups that variants are listed in.

The verdicts for these hands come from the engine.
"""

from typing import NamedTuple

from teenpatti.cards import Hand
from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti.parsing.cards import parse_cards


class Example(NamedTuple):
    hands: tuple[Hand, ...]
    shown: Hand  # the turned-up cards


def _example(first: str, second: str, shown: str = "") -> Example:
    return Example((parse_cards(first), parse_cards(second)), parse_cards(shown))


# In every example but the classic one, the classic rules would judge the first three cards differently.
VARIANT_EXAMPLES = {
    "classic": _example("Js Jh Ad", "Jd Jc 8s"),
    "muflis": _example("4s 3h 2d", "Kc 9d 5s"),
    "joker": _example("Ks Kh 4d", "Qd Jc 7d", shown="7s"),
    "ak47": _example("Qd 8d 3d", "9s 9h 4c"),
    "999": _example("Ks Qh Jd", "5s 9h Ad"),
    "four_card": _example("As Ah 9d 3c", "8s 7h 2d 6c"),
    "five_card": _example("Ks Kd 9c 5s 2d", "Jh 8h 3c 6s 4h"),
    "1942": _example("Ks Qh Jd", "6s 6h 9c"),
    "lowest_joker": _example("Ks 9s 4s", "3d 9d 3h"),
    "highest_joker": _example("As 9h 4d", "Kd 6c 5c"),
    "one_eyed_jacks": _example("As Ah 6d", "Jh 8c 7d"),
    "hukam": _example("Kh Kd 4c", "9s 5s Qd", shown="7s"),
    "lallan_kallan": _example("Qh Qd 5h", "9s 8s 2d"),
    "three_jokers": _example("As Ah Kd", "9c 5d 2h", shown="9s 5s Jd"),
    "up_and_down": _example("Ks Kh 7d", "8c Qd Jd", shown="7s"),
    "colour_joker": _example("As Ac Kc", "9h 5d 2s", shown="7h"),
    "bust": _example("As Ah 7d", "9c 5d 2h", shown="7s"),
    "open_cards": _example("As Ad 4c", "9c 5h Jd", shown="9s 2h 4d"),
    "community": _example("As Ad", "8h 7h", shown="9h Kc 2d"),
    "kiss_miss_bliss": _example("Ks Qs Js 8d 4c", "6h 7c Td 2c 2d"),
    "555": _example("9s 9h 8d", "5s 7h 4d"),
    "235": _example("As Kh Qd", "2s 3h 5d"),
}

# One hand of each category. The engine names and orders them.
LADDER = tuple(map(parse_cards, ("7s 7h 7d", "Jh Th 9h", "6c 5d 4s", "Ks 9s 3s", "Qh Qc 5d", "Ad 8c 4h")))


_GROUPS = ("plain", "turned_up", "wilds", "more_cards", "numbers")


def _group_of(variant: Variant) -> str:
    if variant.hand_size != 3:
        return "more_cards"
    if variant.turns_up_a_card:
        return "turned_up"
    if variant.scoring == "digits":
        return "numbers"
    return "wilds" if variant.has_wilds else "plain"


def _variants_in(group: str) -> list[str]:
    return [name for name, variant in VARIANTS.items() if _group_of(variant) == group]


VARIANT_GROUPS = {group: _variants_in(group) for group in _GROUPS}
