"""A slow, plain reading of the rules that shares no code with the engine. Cards are strings such as "As"."""

import json
import re
from functools import cache
from itertools import combinations, pairwise, permutations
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
NAMED = {
    "classic": {},
    "muflis": {"low_wins": True},
    "joker": {"wild_rule": "shown_rank"},
    "ak47": {"wild_ranks": "AK47"},
    "999": {"scoring": "digits"},
    "four_card": {"hand_size": 4},
    "five_card": {"hand_size": 5},
    "1942": {"wild_ranks": "A942"},
    "lowest_joker": {"wild_rule": "lowest"},
    "highest_joker": {"wild_rule": "highest"},
    "one_eyed_jacks": {"wild_rule": "one_eyed_jacks"},
    "hukam": {"wild_rule": "shown_suit"},
    "lallan_kallan": {"wild_rule": "odd_colour"},
    "three_jokers": {"turned_up": ("rank", "rank", "rank")},
    "up_and_down": {"turned_up": ("beside",)},
    "colour_joker": {"turned_up": ("colour",)},
    "bust": {"turned_up": ("bust",)},
    "open_cards": {"turned_up": ("rank", "suit", "bust")},
    "community": {"hand_size": 2, "turned_up": ("shared", "shared", "shared")},
    "kiss_miss_bliss": {"hand_size": 5, "merge_gaps": (0, 1, 2)},
    "555": {"scoring": "digits", "target": 555},
    "235": {"run_235": True},
}
JOKERS = ("X1", "X2", "X3")


def cases(name):
    return json.loads((Path(__file__).parent / "cases" / f"{name}.json").read_text(encoding="utf-8"))


def names(cards):
    return tuple(map(str, cards))


def value(card):
    return RANKS.index(card[0])


@cache
def face_value(three, a23="second", digits=False, target=999, run_235=False):
    """Return a key that sorts three cards from worst to best: the category's level and its ranks.

    With digits it is the nearness to the target, and then the number, which breaks no tie.
    """
    if digits:
        printed = [card[0] if card[0].isdigit() else "1" if card[0] == "A" else "0" for card in three]
        numbers = [int("".join(order)) for order in permutations(printed)]
        return max((-abs(number - target), number) for number in numbers)
    values = sorted(map(value, three), reverse=True)
    letters = "".join(RANKS[v] for v in reversed(values))
    one_suit = len({card[1] for card in three}) == 1
    runs = RUNS[a23] + ["235"] * run_235
    if len(set(values)) == 1:
        return (5, values[0])
    if letters in runs:
        return (4 if one_suit else 3, runs.index(letters))
    if one_suit:
        return (2, *values)
    if len(set(values)) == 2:
        return (1, max(values, key=values.count), min(values, key=values.count))
    return (0, *values)


def parts_of(variant):
    """Return the parts of a variant, which is a name or the keywords of a table's own."""
    if not isinstance(variant, str):
        return variant
    assert variant in NAMED, f"add the parts of {variant} to NAMED in tests/reference.py"
    return NAMED[variant]


def roles_of(variant):
    parts = parts_of(variant)
    roles_by_rule = {"shown_rank": ("rank",), "shown_suit": ("suit",)}
    return parts.get("turned_up") or roles_by_rule.get(parts.get("wild_rule"), ())


def turned_up(variant, shown, role):
    """Return the cards turned up for one role. `shown` is text such as "7sQh"."""
    if role not in roles_of(variant):
        return []
    cards = re.findall("[2-9TJQKA][shdc]", shown or "")
    return [card for card, its_role in zip(cards, roles_of(variant), strict=False) if its_role == role]


def is_red(card):
    return card[1] in "hd"


def wild_anywhere(card, variant, shown):
    parts, circle = parts_of(variant), RANKS + RANKS[0]
    return (
        card in JOKERS
        or card[0] in parts.get("wild_ranks", "")
        or card in parts.get("wild_cards", "").split()
        or (parts.get("wild_rule") == "one_eyed_jacks" and card in ("Js", "Jh"))
        or any(card[0] == up[0] for up in turned_up(variant, shown, "rank"))
        or any(card[1] == up[1] for up in turned_up(variant, shown, "suit"))
        or any(is_red(card) == is_red(up) for up in turned_up(variant, shown, "colour"))
        or any(
            card[0] + up[0] in circle or up[0] + card[0] in circle
            for up in turned_up(variant, shown, "beside")
        )
    )


def wilds(hand, variant, shown=None):
    by_hand = {
        "lowest": lambda card: value(card) == min(map(value, hand)),
        "highest": lambda card: value(card) == max(map(value, hand)),
        "odd_colour": lambda card: [is_red(other) for other in hand].count(is_red(card)) == 1,
    }.get(parts_of(variant).get("wild_rule"), lambda card: False)
    return [card for card in hand if wild_anywhere(card, variant, shown) or by_hand(card)]


def is_couple(first, second, gaps):
    if first in JOKERS or second in JOKERS:
        return False
    lines = (RANKS, "A" + RANKS[:-1])  # the ace high, and the ace low
    return any(abs(line.index(first[0]) - line.index(second[0])) in gaps for line in lines)


def after_merging(hand, gaps):
    """Yield the hand as it is, and after each merge and each two. A merged couple is a "*"."""
    yield hand
    for couple in combinations([card for card in hand if card != "*"], 2):
        if is_couple(*couple, gaps):
            yield from after_merging([*(card for card in hand if card not in couple), "*"], gaps)


def merit(three, a23, digits, low, target, run_235):
    """Return a key in which the greater is the better for its holder.

    The last part is the category, which orders no hands.
    """
    key = face_value(tuple(sorted(three)), a23, digits, target, run_235)
    order, kind = (key[:1], key[1]) if digits else (key, CATEGORIES[key[0]])
    return tuple(-part for part in order) if low else order, kind


@cache
def _best_fill(kept, *scoring):
    others = [card for card in PACK if card not in kept]
    return max(merit(kept + extra, *scoring) for extra in combinations(others, 3 - len(kept)))


def scoring_of(variant, a23="second"):
    parts = parts_of(variant)
    digits, low = parts.get("scoring") == "digits", parts.get("low_wins", False)
    return a23, digits, low, parts.get("target", 999), parts.get("run_235", False)


def best(hand, variant="classic", shown=None, a23="second"):
    """Try every merge, every three cards, and every card for each wild among them. None if bust."""
    if any(card[0] == up[0] for card in hand for up in turned_up(variant, shown, "bust")):
        return None
    shared, scoring = turned_up(variant, shown, "shared"), scoring_of(variant, a23)
    wild = {"*", *wilds(hand, variant, shown), *(up for up in shared if wild_anywhere(up, variant, shown))}
    return max(
        _best_fill(tuple(sorted(card for card in three if card not in wild)), *scoring)
        for held in after_merging(hand, parts_of(variant).get("merge_gaps", ()))
        for three in combinations([*held, *shared], 3)
    )


def category(hand, variant="classic", shown=None, a23="second"):
    found = best(hand, variant, shown, a23)
    return found[1] if found else "bust"


def power(hand, variant="classic", shown=None, a23="second", wild_ties="equal"):
    """Return a key by which the greater hand wins."""
    if not (found := best(hand, variant, shown, a23)):
        return (-1000,), 0
    return found[0], -len(wilds(hand, variant, shown)) if wild_ties == "fewer_wilds" else 0


def top_card(hand):
    return max(((value(card), "cdhs".index(card[1])) for card in hand if card not in JOKERS), default=())


def winners(hands, by_suit=False, **options):
    powers = [(power(hand, **options), top_card(hand) if by_suit else ()) for hand in map(names, hands)]
    return tuple(seat for seat, key in enumerate(powers) if key == max(powers))


def random_parts(rng):
    """Return a legal mixture of parts, as keywords."""
    roles = rng.choices(["rank", "suit", "colour", "beside", "bust", *["shared"] * 4], k=rng.randrange(6))
    size = rng.randint(2 if "shared" in roles else 3, 5)
    rules = ["none"] * 5 + ["lowest", "highest", "one_eyed_jacks", "odd_colour"]
    return {
        "hand_size": size,
        "turned_up": tuple(roles),
        "wild_rule": rng.choice(rules if roles else [*rules, "shown_rank", "shown_suit"]),
        "wild_ranks": " ".join(rng.sample(RANKS, rng.choice([0, 0, 0, 1, 2]))),
        "wild_cards": " ".join(rng.sample(PACK, rng.choice([0, 0, 1, 5]))),
        "merge_gaps": tuple(rng.sample([0, 1, 2], rng.randrange(4))) if size > 3 else (),
        "scoring": rng.choice(["categories", "categories", "digits"]),
        "target": rng.choice([999, 555, 0, rng.randrange(1000)]),
        "run_235": rng.random() < 0.4,
        "low_wins": rng.random() < 0.3,
    }


def same_order(ours, theirs):
    """Return whether two lists of keys put the same items in the same order, ties included."""
    pairs = sorted(set(zip(ours, theirs, strict=True)))
    return all(a[0] < b[0] and a[1] < b[1] for a, b in pairwise(pairs))


def random_rules(rng, limits=True):
    """Return house rules as keywords, with every setting drawn at random."""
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
