"""The quick rating of one hand, against the brute-force reference."""

import random
from itertools import combinations

import pytest

import teenpatti as tp
from teenpatti.counting.quick_odds import quick_odds
from teenpatti.hands.setup import Setup
from tests import reference
from tests.jokers import parse_with_jokers
from tests.tools import slow_except


def counted_by_reference(hand, rng, **options):
    """Return the wins, ties and losses against every other hand, or against 2,000 if there are too many."""
    pack = [card for card in reference.PACK if card not in hand and card not in options["shown"]]
    if len(hand) > 3:
        rivals = [rng.sample(pack, len(hand)) for _ in range(2000)]
    else:
        rivals = combinations(pack, len(hand))
    own = reference.power(hand, **options)
    powers = [reference.power(rival, **options) for rival in rivals]
    return sum(own > power for power in powers), powers.count(own), sum(own < power for power in powers)


def check(variant, rng, has_joker=False):
    """Rate a random hand under random house rules. `variant` is a name, or the parts of a table's own."""
    rules = {"a23": rng.choice(list(reference.RUNS)), "wild_ties": rng.choice(["equal", "fewer_wilds"])}
    cards = rng.sample(reference.PACK, 10)
    hand = cards[: reference.parts_of(variant).get("hand_size", 3)]
    if has_joker:
        hand[0] = "X1"
    shown = "".join(cards[5:][: len(reference.roles_of(variant))])
    ours = variant if isinstance(variant, str) else tp.Variant(**variant)
    setup = Setup.of(ours, tp.HouseRules(**rules), shown or None)

    odds = quick_odds(setup, parse_with_jokers("".join(hand)))

    expected = counted_by_reference(hand, rng, variant=variant, shown=shown, **rules)
    assert odds.exact == (len(hand) == 3 and "shared" not in reference.roles_of(variant))
    if odds.exact:
        assert (odds.wins, odds.ties, odds.losses) == expected
    else:
        assert odds.wins / odds.deals == pytest.approx(expected[0] / sum(expected), abs=1.6 * odds.margin)


@pytest.mark.parametrize("name", slow_except(tp.VARIANTS, "classic", "open_cards", "community"))
def test_every_named_variant(name):
    check(name, random.Random(name))


@pytest.mark.parametrize("seed", slow_except(range(12), 0))
def test_a_tables_own_variant_of_three_cards(seed):
    rng = random.Random(seed)
    parts = reference.random_parts(rng)
    roles = tuple(role for role in parts["turned_up"] if role != "shared")
    check(parts | {"hand_size": 3, "merge_gaps": (), "turned_up": roles}, rng)


@pytest.mark.parametrize("name", slow_except(["classic", "muflis", "hukam", "bust"], "muflis"))
def test_a_printed_joker(name):
    check(name, random.Random(1), has_joker=True)


def test_a_pack_in_which_every_card_is_wild():
    setup = Setup.of(tp.Variant(turned_up=("colour", "colour")), shown="7s 7h")
    odds = quick_odds(setup, tp.parse_cards("2s 5h 9d"))
    assert (odds.wins, odds.ties, odds.losses) == (0, 47 * 46 * 45 // 6, 0)
