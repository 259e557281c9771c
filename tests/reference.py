"""A slow, plain reading of the rules that shares no code with the engine. Cards are strings such as "As"."""

import json
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

RANKS = "23456789TJQKA"
PACK = [rank + suit for rank in RANKS for suit in "shdc"]
CATEGORIES = ["high_card", "pair", "colour", "sequence", "pure_sequence", "trail"]
PLAIN_RUNS = [RANKS[low : low + 3] for low in range(11)]
RUNS = {
    "lowest": ["23A", *PLAIN_RUNS],
    "second": [*PLAIN_RUNS[:-1], "23A", "QKA"],
    "highest": [*PLAIN_RUNS, "23A"],
}


def cases(name):
    return json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text(encoding="utf-8"))


def names(cards):
    return tuple(map(str, cards))


def value(card):
    return RANKS.index(card[0])


@cache
def face_value(three, a23="second", digits=False):
    """A key that sorts three cards from worst to best. It starts with the category's level, or the number."""
    if digits:
        printed = [card[0] if card[0].isdigit() else "1" if card[0] == "A" else "0" for card in three]
        return (int("".join(sorted(printed, reverse=True))),)
    values = sorted(map(value, three), reverse=True)
    spelt = "".join(RANKS[v] for v in reversed(values))
    one_suit = len({card[1] for card in three}) == 1
    if len(set(values)) == 1:
        return (5, values[0])
    if spelt in RUNS[a23]:
        return (4 if one_suit else 3, RUNS[a23].index(spelt))
    if one_suit:
        return (2, *values)
    if len(set(values)) == 2:
        return (1, max(values, key=values.count), min(values, key=values.count))
    return (0, *values)


def wilds(hand, variant, shown=None):
    reds = [card for card in hand if card[1] in "hd"]
    blacks = [card for card in hand if card[1] in "sc"]
    is_wild = {
        "joker": lambda card: card[0] == shown[0],
        "hukam": lambda card: card[1] == shown[1],
        "ak47": lambda card: card[0] in "AK47",
        "1942": lambda card: card[0] in "A942",
        "lowest_joker": lambda card: value(card) == min(map(value, hand)),
        "highest_joker": lambda card: value(card) == max(map(value, hand)),
        "one_eyed_jacks": lambda card: card in ("Js", "Jh"),
        "lallan_kallan": lambda card: [card] in (reds, blacks),
    }.get(variant, lambda card: False)
    return [card for card in hand if is_wild(card)]


@cache
def _best_fill(kept, a23, digits, low):
    others = [card for card in PACK if card not in kept]
    keys = (
        face_value(tuple(sorted(kept + extra)), a23, digits) for extra in combinations(others, 3 - len(kept))
    )
    return min(keys) if low else max(keys)


def best(hand, wild, a23="second", digits=False, low=False):
    """Try every three cards, and every card for each wild among them."""
    keys = [
        _best_fill(tuple(sorted(card for card in three if card not in wild)), a23, digits, low)
        for three in combinations(hand, 3)
    ]
    return min(keys) if low else max(keys)


def category(hand, variant="classic", shown=None, a23="second"):
    key = best(hand, wilds(hand, variant, shown), a23, variant == "999", variant == "muflis")
    return key[0] if variant == "999" else CATEGORIES[key[0]]


def power(hand, variant="classic", shown=None, a23="second", wild_ties="equal"):
    """A key by which the greater hand wins."""
    wild = wilds(hand, variant, shown)
    key = best(hand, wild, a23, variant == "999", variant == "muflis")
    signed = tuple(-part for part in key) if variant == "muflis" else key
    return signed, -len(wild) if wild_ties == "fewer_wilds" else 0


def winners(hands, **options):
    powers = [power(names(hand), **options) for hand in hands]
    return tuple(seat for seat, key in enumerate(powers) if key == max(powers))


def same_order(ours, theirs):
    """Whether two lists of keys put the same items in the same order, ties included."""
    pairs = sorted(set(zip(ours, theirs, strict=True)))
    return all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(pairs))


def random_rules(rng, limits=True):
    """House rules as keywords, with every setting drawn at random."""
    boot = rng.choice([1, 1, 2, 5])
    rules = {
        "a23": rng.choice(list(RUNS)),
        "tie": rng.choice(["split", "asker_loses"]),
        "seen_asks_blind": rng.choice(["allowed", "forbidden", "double"]),
        "side_show": rng.choice(["both_seen", "both_seen", "all_seen", "off"]),
        "wild_ties": rng.choice(["equal", "fewer_wilds"]),
        "boot": boot,
    }
    caps = {
        "max_stake": rng.randint(boot, 8 * boot),
        "pot_limit": rng.randint(1, 60 * boot),
        "turn_limit": rng.randint(1, 4),
        "blind_limit": rng.randint(1, 3),
    }
    return rules | {name: cap for name, cap in caps.items() if limits and rng.random() < 0.3}
