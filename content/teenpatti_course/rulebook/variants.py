"""The hands that illustrate each variant, and the groups that variants are listed in.

The verdicts for these hands come from the engine.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain
from random import Random
from typing import NamedTuple

from teenpatti.cards import DECK, Hand
from teenpatti.hands.ranking import Kind
from teenpatti.hands.showdown import Verdict
from teenpatti.hands.variants import VARIANTS, Variant
from teenpatti.parsing.cards import parse_cards
from teenpatti_course.language.explain import numbered_hands
from teenpatti_course.language.wording import Text, percent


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

# The walk-through sets these side by side, on cards that they judge differently.
FAVOURITES = ("muflis", "joker", "ak47", "999", "four_card")
SHOWCASE = _example("Js Jh 4d 2c", "9d 8s 5h 7c", shown="5s")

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


def deal_for(name: str, hands: Sequence[Hand], shown: Hand) -> Example:
    """Return as many of these cards as a variant uses. Any that are lacking come from the rest of the pack.

    The same cards always get the same extra ones, whatever the variant.
    """
    variant = VARIANTS[name]
    used = [*chain(*hands), *shown]
    rest = [card for card in DECK if card not in used]
    Random(str([str(card) for card in used])).shuffle(rest)
    first, second, turned_up = (own + tuple(rest[place::3]) for place, own in enumerate((*hands, shown)))
    return Example((first[: variant.hand_size], second[: variant.hand_size]), turned_up[: len(variant.roles)])


def list_winners(verdicts: Mapping[str, Verdict]) -> list[Text]:
    """Return which variants each of two hands wins in, and those in which they tie."""
    names = numbered_hands(2)
    lines = []
    for winners in ((0,), (1,), (0, 1)):
        variants = [
            Text(f"variant.{name}") for name, verdict in verdicts.items() if verdict.winners == winners
        ]
        if variants:
            key = "walk.variants.wins_in" if len(winners) == 1 else "walk.variants.tie_in"
            lines.append(Text(key, hand=names[winners[0]], variants=variants))
    return lines


def describe_shift(classic: Mapping[Kind, int], counts: Mapping[Kind, int], shown: Hand) -> list[Text]:
    """Return how a variant's counts of each kind differ from the classic game's."""
    if counts == classic:
        return [Text("walk.variants.same_counts")]
    if not classic.keys() & counts.keys():
        return [Text("walk.variants.digits")]
    before = _shares(classic)
    after = _shares(counts)
    by_gain = sorted(before | after, key=lambda kind: after[kind] - before[kind])
    lines = [Text("compare.turned_up", cards=shown)] if shown else []
    for change, kind in (("rises", by_gain[-1]), ("falls", by_gain[0])):
        shares = {"before": percent(before[kind], 2), "after": percent(after[kind], 2)}
        lines.append(Text(f"walk.variants.{change}", kind=kind, **shares))
    return lines


def _shares(counts: Mapping[Kind, int]) -> defaultdict[Kind, float]:
    total = sum(counts.values())
    return defaultdict(float, {kind: count / total for kind, count in counts.items()})
