"""Answers to the questions on drawn cards, from lists of every way that the cards can fall."""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import combinations, permutations, product
from math import prod

from tests.reference import PACK, names

RANKS = dict(
    zip(
        "two three four five six seven eight nine ten jack queen king ace".split(),
        "23456789TJQKA",
        strict=True,
    )
)
LETTERS = {"red": "hd", "black": "sc", "face": "JQK", "number": "23456789T", "even": "2468T", **RANKS}
LETTERS |= {"odd": "3579", "prime": "2357"}
LETTERS |= {suit: suit[0] for suit in ("spade", "heart", "diamond", "club")}


def is_a(kind, card):
    if kind in PACK:
        return card == kind
    if kind.partition("_")[0] in LETTERS:
        return all({*card} & {*LETTERS[word]} for word in kind.split("_"))
    ranks, _, suits = kind.partition(".")
    return card[0] in (ranks or card) and card[1] in (suits or card)


def happens(card, a, how="is", b=""):
    first, second = is_a(a, card), bool(b) and is_a(b, card)
    return {
        "is": first,
        "not": not first,
        "and": first and second,
        "or": first or second,
        "neither": not (first or second),
        "but_not": first and not second,
    }[how]


def share(outcomes, fits):
    results = [bool(fits(outcome)) for outcome in outcomes]
    return Fraction(sum(results), len(results))


def several(deck, kinds, outcome, replaced):
    """Return the chance of an outcome of several draws.

    Cards that are alike for the question are taken together, or three draws would be slow to list.
    """
    sorts = [tuple(is_a(kind, card) for kind in kinds) for card in deck]
    fitting = total = 0
    for drawn in product(set(sorts), repeat=len(kinds)):
        ways = prod(
            sorts.count(sort) - (not replaced) * drawn[:at].count(sort) for at, sort in enumerate(drawn)
        )
        hits = sum(sort[at] for at, sort in enumerate(drawn))
        wanted = {"none": [0], "at_least_one": [1, 2, 3], "exactly_one": [1], "exactly_two": [2]}
        fitting += ways * (hits in wanted.get(outcome, [len(kinds)]))
        total += ways
    return Fraction(fitting, total)


def hand_chance(deck, count, events, outcome, wanted=(), replaced=False):
    """Return the chance of an outcome about a hand, by dealing it one card at a time.

    Each event is a test of one card. Hands whose cards pass the same tests are taken together.
    """
    sorts = Counter(tuple(event(card) for event in events) for card in deck)
    hands = {(): 1}
    for _ in range(count):
        longer = Counter()
        for (hand, ways), sort in product(hands.items(), sorts):
            longer[tuple(sorted([*hand, sort]))] += ways * (sorts[sort] - (not replaced) * hand.count(sort))
        hands = +longer

    def fits(hand):
        hits = [sum(column) for column in zip(*hand, strict=True)]
        match outcome:
            case "one_each":
                return any(all(sort[at] for at, sort in enumerate(order)) for order in permutations(hand))
            case "make_up" | "exactly":
                return hits == list(wanted)
            case "all" | "all_a_or_b" | "same_suit" | "same_rank":
                return count in hits
            case "different_suits":
                return max(hits) == 1
            case "at_least":
                return hits[0] >= wanted[0]
            case "at_most":
                return hits[0] <= wanted[0]
            case "at_least_one":
                return hits[0] > 0
        return hits[0] == ["none", "exactly_one", "exactly_two"].index(outcome)

    return Fraction(sum(ways for hand, ways in hands.items() if fits(hand)), sum(hands.values()))


def cases(name, facts):
    """Return equally likely cases, each as whether the cause holds, and the chance of what is seen."""
    if name == "witness":
        truthful = facts.truthful
        return [(is_a(facts.a, card), truthful if is_a(facts.a, card) else 1 - truthful) for card in PACK]
    if name == "two_piles":
        piles = [facts.piles[roll > facts.faces] for roll in range(1, 7)]
        return [
            (roll <= facts.faces, Fraction(red, red + black)) for roll, (red, black) in enumerate(piles, 1)
        ]
    wanted, count = [card for card in PACK if is_a(facts.b, card)], facts.count
    return [
        (is_a(facts.a, lost), prod(Fraction(len({*wanted} - {lost}) - at, 51 - at) for at in range(count)))
        for lost in PACK
    ]


def inferred(name, facts):
    listed = cases(name, facts)
    seen = sum(chance for _, chance in listed)
    return (
        seen / len(listed)
        if facts.unknown == "total"
        else sum(chance for holds, chance in listed if holds) / seen
    )


def is_right_about_draws(question, answer):
    name = question.puzzle.name
    facts = question.situation.facts
    deck = names(getattr(facts, "deck", PACK))
    deck = [card for card in deck if not any(is_a(kind, card) for kind in getattr(facts, "removed", ()))]

    kinds = getattr(facts, "event", facts)

    def a(card):
        return is_a(kinds.a, card)

    def b(card):
        return is_a(kinds.b, card)

    match name:
        case "one_card" | "addition_rule" | "find_overlap":
            return answer == share(deck, lambda card: happens(card, **vars(facts.event)))
        case "chosen_card":
            kept = [card for card in deck if not facts.kept or is_a(facts.kept, card)]
            if facts.between:
                low, high = facts.between
                ranks = {"23456789TJQKA".index(card[0]) + 2 for card in PACK if a(card)}
                assert ranks == {number for number in range(2, 11) if low < number < high}
            return answer == share(kept, lambda card: happens(card, **vars(facts.event)))
        case "hand_by_combinations" | "hand_by_multiplying":
            tests = [partial(happens, **vars(event)) for event in facts.events]
            return answer == hand_chance(
                deck, facts.count, tests, facts.outcome, facts.wanted, facts.replaced
            )
        case "one_lost":
            drawn = [card for lost, card in permutations(PACK, 2) if is_a(facts.lost, lost)]
            return answer == share(drawn, lambda card: happens(card, **vars(facts.event)))
        case "which_is_certain":
            return share(deck, lambda card: happens(card, **vars(answer))) == (facts.wanted == "sure")
        case "sample_space":
            listing = {
                "kept": permutations,
                "together": combinations,
                "replaced": lambda *a: product(a[0], repeat=a[1]),
            }
            return answer == len([*listing[facts.way](deck, facts.count)])
        case "event_as_set":
            return {*map(str, answer)} == {card for card in deck if happens(card, **vars(facts.event))}
        case "exclusive_or_exhaustive":
            hits = {sum(happens(card, **vars(event)) for event in facts.events) for card in deck}
            return (answer in ("both", "exclusive"), answer in ("both", "exhaustive")) == (
                2 not in hits,
                0 not in hits,
            )
        case "both_or_both":
            return answer == share(combinations(deck, 2), lambda two: all(map(a, two)) or all(map(b, two)))
        case "several_cards":
            return answer == several(deck, facts.kinds, facts.outcome, facts.replaced)
        case "next_card":
            return answer == share([second for first, second in permutations(deck, 2) if a(first)], b)
        case "given_kind":
            return answer == share(filter(b, deck), a)
        case "independence":
            given_b = share(filter(b, deck), a)
            return (answer in ("both", "independent"), answer in ("both", "exclusive")) == (
                given_b == share(deck, a),
                given_b == 0,
            )
    return answer == inferred(name, facts)
