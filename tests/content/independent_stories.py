"""Answers to the papers' own questions, from lists of every outcome. Each function takes a story's facts.

A count that a question hides is found by trying every value. A case study gives a list: its three parts,
and then the alternative to the third.
"""

from fractions import Fraction
from itertools import combinations, permutations, product
from math import lcm

from tests.content.independent_draws import happens, is_a, share
from tests.content.independent_papers import deck_without
from tests.reference import PACK

PRIMES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47}
SQUARES = {n * n for n in range(8)}


def only(candidates):
    (found,) = candidates
    return found


def pile(red, black):
    return "r" * red + "b" * black


def trials(p):
    """Return equally likely results, of which the share `p` are true."""
    p = Fraction(str(p).rstrip("%")) / (100 if str(p).endswith("%") else 1)
    return [n < p.numerator for n in range(p.denominator)]


def shares(outcomes, *events):
    outcomes = list(outcomes)
    return [share(outcomes, event) for event in events]


def given(outcomes, condition, event):
    return share(filter(condition, outcomes), event)


def cause(causes, effects_if_so, effects_if_not):
    """Return equally likely pairs of whether the cause holds and whether its effect is seen."""
    size = len(effects_if_so) * len(effects_if_not)
    effects = {True: effects_if_so, False: effects_if_not}
    return [(so, seen) for so in causes for seen in effects[so] * (size // len(effects[so]))]


def traced_back(*lists):
    return given(cause(*lists), lambda pair: pair[1], lambda pair: pair[0])


def in_event(event):
    return lambda card: happens(card, event.a, event.how, event.b)


def of_kind(a):
    return lambda card: is_a(a, card)


def venn(**stated):
    """Return the one pile, of cards that are in A or not and in B or not, that fits what is stated."""
    size = lcm(*(p.denominator for p in stated.values()))
    size *= stated["p_b"].denominator if "p_given" in stated else 1
    fitting = []
    n_a = int(stated["p_a"] * size)
    sizes_of_b = [int(stated["p_b"] * size)] if "p_b" in stated else range(1, size + 1)
    for n_b, both in product(sizes_of_b, range(n_a + 1)):
        counts = {"p_a": n_a, "p_b": n_b, "both": both, "union": n_a + n_b - both}
        found = {name: Fraction(n, size) for name, n in counts.items()} | {"p_given": Fraction(both, n_b)}
        if stated.items() <= found.items():
            fitting.append((both, n_a - both, n_b - both, size - counts["union"]))
    both, only_a, only_b, neither = only(fitting)
    assert min(both, only_a, only_b, neither) >= 0
    return ["AB"] * both + ["A"] * only_a + ["B"] * only_b + [""] * neither


# Class 10


def complement(a, p):
    return share(trials(p), lambda result: not result)


def not_a_probability(a, values):
    return only(value for value in values if not 0 <= value <= 1)


def all_or_none(a, b):
    return given(PACK, of_kind(a), of_kind(b))


def how_many(a, p, size):
    return only(n for n in range(size + 1) if Fraction(n, size) == p)


def full_deck(event):
    return share(PACK, in_event(event))


def few_kept(kept, event):
    return share([card for card in PACK if card not in deck_without(kept)], in_event(event))


def two_decks(removed, a):
    return share([*deck_without(removed), *PACK], of_kind(a))


def numbered(a, first, last, ask):
    fitting = {"prime": PRIMES, "triple": {3, 6, 9}, "square": SQUARES, "factor": {1, 2, 3, 4, 6, 8}}
    return share(range(first, last + 1), fitting[ask].__contains__)


def expected(a, draws):
    return draws * share(PACK, of_kind(a))


def find_black(red, p):
    return only(n for n in range(99) if share(pile(red, n), "b".__eq__) == p)


def times_as_likely(factor, size):
    return only(black for black in range(size) if black == factor * (size - black))


def after_adding(red, black, added):
    return share(pile(red, black) + pile(added, 0), "r".__eq__)


def list_together(cards):
    return share(combinations([is_a("red", str(card)) for card in cards], 2), lambda two: two[0] == two[1])


def list_replaced(cards, a):
    return share(product([is_a(a, str(card)) for card in cards], repeat=2), any)


def to_add(red, black, p):
    return only(n for n in range(99) if share(pile(red + n, black), "r".__eq__) == p)


def to_remove(red, black, p):
    return only(n for n in range(red) if share(pile(red, black)[n:], "r".__eq__) == p)


def lost_from_suit(a, p):
    suit_last = sorted(PACK, key=of_kind(a))
    return only(n for n in range(14) if share(suit_last[: 52 - n], of_kind(a)) == p)


def extra_in_deck(a, p):
    spare = list(filter(of_kind(a), PACK))
    return only(n for n in range(len(spare) + 1) if share([*PACK, *spare[:n]], of_kind(a)) == p)


def old_deck(removed, **events):
    return shares(deck_without(removed), *map(in_event, events.values()))


def sealed_box(p_heart, p_spade, clubs):
    box = only(
        "h" * hearts + "s" * spades + "c" * clubs
        for hearts, spades in product(range(60), repeat=2)
        if (hearts, spades) == (p_heart * (hearts + spades + clubs), p_spade * (hearts + spades + clubs))
    )
    return [*shares(box, "c".__eq__, "h".__ne__), box.count("h"), len(box.replace("h", ""))]


def roll_numbers(first, last, step, m, n):
    return shares(
        range(first, last + 1),
        range(0, 99, step).__contains__,
        SQUARES.__contains__,
        {*range(0, 99, m), *range(0, 99, n)}.__contains__,
        ({*range(1, 99, 2)} - PRIMES).__contains__,
    )


def two_trays(red, black, total):
    pairs = [(r, b) for r in red for b in black]
    return [
        len(pairs),
        *shares(pairs, lambda p: p[0] == p[1], lambda p: sum(p) > total, lambda p: p[0] > p[1]),
    ]


def put_aside(lowest, a, aside):
    order, aside = "23456789TJQKA", str(aside)
    cards = [card for card in PACK if card[0] in order[lowest - 2 :]]
    second = shares(
        {*cards} - {aside},
        lambda card: card[1] == aside[1],
        lambda card: is_a("red", card) != is_a("red", aside) or card[0] == aside[0],
        lambda card: order.index(card[0]) > order.index(aside[0]) and card[1] != aside[1],
    )
    return [share(cards, of_kind(a)), *second]


# Class 11


def coin_then_card(size):
    return len({*product("H", range(size)), *product("T", range(6))})


def which_is_exclusive(a, kinds):
    return only(kind for kind in kinds if not any(happens(card, a, "and", kind) for card in PACK))


def third_event(p_a, p_b):
    size = p_a.denominator * p_b.denominator
    return share(range(size), lambda n: p_a * size <= n < size - p_b * size)


def count_union(a, b):
    return sum(happens(card, a, "or", b) for card in PACK)


def with_the_ace(size, drawn):
    return sum(0 in hand for hand in combinations(range(size), drawn))


def both_alike(a):
    return share(combinations(map(of_kind(a), PACK), 2), all)


def from_both(ask, **stated):
    return share(venn(**stated), lambda card: len(card) == {"neither": 0, "exactly_one": 1}[ask])


def not_both(**stated):
    return share(venn(**stated), lambda card: "A" not in card or "B" not in card)


def missing_chance(**stated):
    return share(venn(**stated), lambda card: "B" not in card)


def one_of_each(a, b):
    return share(
        combinations(PACK, 2), lambda two: any(is_a(a, x) and is_a(b, y) for x, y in permutations(two))
    )


def highest_is(last, highest):
    return share(combinations(range(1, last + 1), 3), lambda hand: max(hand) == highest)


def hand_from_pile(red, black, drawn, ask):
    event = {
        "mostly_red": lambda hand: hand.count("r") >= 2,
        "few_red": lambda hand: hand.count("r") <= 1,
        "one_colour": lambda hand: len({*hand}) == 1,
        "both_colours": lambda hand: len({*hand}) == 2,
    }
    return share(combinations(pile(red, black), drawn), event[ask])


def two_numbers(first, last, ask):
    results = [x + y if ask == "sum" else x * y for x, y in combinations(range(first, last + 1), 2)]
    return share(results, lambda n: n % 2 == 0)


def two_that_match(highest, ask):
    side = ["same_rank", "same_suit"].index(ask)
    cards = product(range(2, highest + 1), "shdc")
    return share(combinations(cards, 2), lambda two: two[0][side] == two[1][side])


def mixed_pile(size, a, n_a, n_b, both):
    cards = venn(p_a=Fraction(n_a, size), p_b=Fraction(n_b, size), both=Fraction(both, size))
    return shares(cards, lambda c: "A" not in c, "A".__eq__, bool, lambda c: "A" in c or "B" not in c)


def poster(kings, queens, jacks):
    hands = list(combinations("K" * kings + "Q" * queens + "J" * jacks, 3))
    events = (lambda h: "K" not in h, lambda h: len({*h}) == 3, lambda h: h.count("Q") == 2)
    return [len(hands), *shares(hands, *events)]


def in_a_row(red, black):
    rows = ["".join(row) for row in permutations(pile(red, black))]
    events = (lambda row: row[0] == "b", lambda row: "r" * red in row, lambda row: row[0] == row[-1] == "b")
    return [len(rows), *shares(rows, *events)]


def locker_code(digits, limit):
    codes = {int(f"{x}{y}") for x, y in permutations(digits, 2)}
    a, b, c = (codes.intersection(each) for each in (range(0, 99, 2), range(limit + 1, 99), range(0, 99, 3)))
    return [
        len(codes),
        *(Fraction(len(event), len(codes)) for event in (a, a | b, (codes - a) & (codes - c))),
    ]


def faulty_app(**weights):
    picks = "".join(suit[0] * weight for suit, weight in weights.items())
    a, b = {*"hd"}, {*"sh"}
    events = (a, a | b, {*"shdc"} - a | b)
    return [Fraction(1, len(picks)), *shares(picks, *(event.__contains__ for event in events))]


# Class 12


def given_of_one_card(a, b, ask):
    return given(PACK, lambda card: happens(card, b, {"not": "not", "either": "or"}[ask], a), of_kind(a))


def by_definition(ask, **stated):
    cards = venn(**stated)
    return {
        "given": given(cards, lambda card: "B" in card, lambda card: "A" in card),
        "product": share(cards, "AB".__eq__),
        "opposite": given(cards, lambda card: "B" in card, lambda card: "A" not in card),
        "reversed": given(cards, lambda card: "A" in card, lambda card: "B" in card),
    }[ask]


def of_independent(p_a, p_b, ask):
    event = {"union": any, "neither": (False, False).__eq__, "only": (True, False).__eq__}
    return share(product(trials(p_a), trials(p_b)), event[ask])


def both_given_one(red, black):
    return given(combinations(pile(red, black), 2), lambda two: "r" in two, lambda two: "b" not in two)


def number_given(last, above, step):
    return given(range(1, last + 1), lambda n: n > above, range(0, 99, step).__contains__)


def sum_given(a, first, last):
    pairs = permutations(range(first, last + 1), 2)
    return given(pairs, lambda two: sum(two) % 2 == 0, lambda two: two[0] * two[1] % 2)


def same_colour_given(red, black):
    return given(combinations(pile(red, black), 2), lambda two: two[0] == two[1], lambda two: "r" not in two)


def presses(**percents):
    return traced_back(*map(trials, percents.values()))


def knows_or_guesses(knows):
    return traced_back(trials(knows), [True], [suit == "s" for suit in "shdc"])


def two_sided(plain, mixed):
    laid = [sides for card in ["rr"] * plain + ["rb"] * mixed for sides in permutations(card)]
    return given(laid, lambda sides: sides[0] == "r", lambda sides: sides[1] == "r")


def spare_deck(full, a):
    reds = [is_a(a, card) for card in PACK if is_a("red", card)]
    return traced_back([True] + [False] * full, reds, [is_a(a, card) for card in PACK])


def two_envelopes(size, first, second):
    draws = ([two == ("r", "r") for two in permutations(pile(n, size - n), 2)] for n in (first, second))
    return traced_back([True, False], *draws)


def card_scanner(a, so, not_so):
    scans = cause([is_a(a, card) for card in PACK], trials(so), trials(not_so))
    causes = (share([fits for fits, beeped in scans if beeped == heard], bool) for heard in (True, False))
    return [*shares(scans, all, lambda scan: scan[1]), *causes]


def card_towers(chances):
    built = [sum(results) for results in product(*map(trials, chances))]
    return shares(built, *(n.__eq__ for n in (3, 0, 1, 2)))


def survey(juniors, seniors, junior_yes, senior_yes):
    club = [("j", n < junior_yes) for n in range(juniors)] + [("s", n < senior_yes) for n in range(seniors)]
    return [
        given(club, lambda member: member[0] == "s", lambda member: member[1]),
        given(club, lambda member: not member[1], lambda member: member[0] == "j"),
        *shares(permutations([can for _, can in club], 2), all, (True, False).__eq__),
    ]


def moved_card(red_1, black_1, red_2, black_2):
    ways = [moved + drawn for moved in pile(red_1, black_1) for drawn in pile(red_2, black_2) + moved]
    return [
        given(ways, lambda way: way[0] == "r", "rr".__eq__),
        *shares(ways, "br".__eq__, lambda way: way[1] == "r", lambda way: way[0] == way[1]),
    ]


def taking_turns(a, wanted, others):
    last_draws = [min(places) for places in combinations(range(1, wanted + others + 1), wanted)]
    second, girl, boy = shares(last_draws, *(draws.__contains__ for draws in ([2], [1, 3], [2, 4])))
    return [second, given(last_draws, lambda n: n > 2, lambda n: n == 3), girl, boy]
