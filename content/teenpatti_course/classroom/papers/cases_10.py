"""Class 10's case studies. Counting alone answers them."""

from fractions import Fraction
from itertools import product
from math import isqrt
from random import Random

from teenpatti.cards import DECK, Card, Rank, Suit
from teenpatti_course.classroom.papers.items import Item
from teenpatti_course.classroom.papers.questions_10 import is_prime
from teenpatti_course.classroom.papers.solutions import by_listing, chance, count, number, one_card
from teenpatti_course.classroom.papers.stories import Story
from teenpatti_course.probability.card_kinds import KINDS, CardEvent, cards_of, sorted_by_suit
from teenpatti_course.questions.draws.kinds import broad_kind, removed_kinds, two_kinds


def old_deck(rng: Random) -> Item | None:
    """One card, from a deck with some cards missing."""
    removed = removed_kinds(rng)
    a, b = two_kinds(rng, overlap=True)
    c, d = two_kinds(rng, overlap=True)
    events = {
        "first": CardEvent(broad_kind(rng)),
        "second": CardEvent(broad_kind(rng), "not"),
        "third": CardEvent(a, "or", b),
        "fourth": CardEvent(c, "neither", d),
    }
    gone = cards_of(removed)
    kinds = {events["first"].a, events["second"].a, a, b, c, d}
    overlaps_remain = KINDS[a] & KINDS[b] - gone and KINDS[c] & KINDS[d] - gone
    if len(kinds) < len(events) + 2 or not overlaps_remain or not events["first"].cards & gone:
        return None
    solutions = [one_card(event, gone) for event in events.values()]
    return Story("old_deck", removed=removed, **events).case_study(solutions, "favourable answer")


def sealed_box(rng: Random) -> Item | None:
    """From probabilities back to counts."""
    size = rng.choice([24, 30, 36, 40, 48, 60])
    p_heart, p_spade = (Fraction(rng.randint(1, 2), rng.choice([3, 4, 5, 6, 8])) for _ in range(2))
    p_club = 1 - number(p_heart) - p_spade
    if p_heart == p_spade or p_club.value <= 0 or p_heart * size % 1 or p_spade * size % 1:
        return None
    clubs = int(p_club.value * size)
    story = Story("sealed_box", p_heart=p_heart, p_spade=p_spade, clubs=clubs)
    p_black = number(p_spade) + p_club.value
    in_all = story.text("size", line=(number(clubs) / p_club.value).line())
    solutions = [
        chance(p_club),
        chance(p_black),
        count(number(p_heart) * size).after(in_all),
        count(number(p_black.value) * size).after(in_all),
    ]
    return story.case_study(solutions, "size answer") if clubs > 1 else None


def roll_numbers(rng: Random) -> Item | None:
    """The properties of whole numbers."""
    first = rng.choice([11, 16, 21])
    last = first + rng.choice([20, 25, 30]) - 1
    step = rng.choice([6, 7, 8, 9])
    m, n = rng.choice([(3, 4), (3, 5), (4, 5)])
    numbers = range(first, last + 1)
    solutions = [
        by_listing(numbers, lambda x: x % step == 0),
        by_listing(numbers, lambda x: isqrt(x) ** 2 == x),
        by_listing(numbers, lambda x: x % m == 0 or x % n == 0),
        by_listing(numbers, lambda x: x % 2 == 1 and not is_prime(x)),
    ]
    story = Story("roll_numbers", first=first, last=last, step=step, m=m, n=n)
    return story.case_study(solutions, "favourable answer")


def two_trays(rng: Random) -> Item | None:
    """Ordered pairs, as with two dice."""
    red, black = (sorted(rng.sample(range(2, 11), size)) for size in (rng.randint(3, 4), 4))
    total = rng.randint(11, 15)
    pairs = list(product(red, black))
    solutions = [
        count(number(len(red)) * len(black)),
        by_listing(pairs, lambda pair: pair[0] == pair[1]),
        by_listing(pairs, lambda pair: sum(pair) > total),
        by_listing(pairs, lambda pair: pair[0] > pair[1]),
    ]
    return Story("two_trays", red=red, black=black, total=total).case_study(solutions, "favourable answer")


def put_aside(rng: Random) -> Item | None:
    """A sample space that changes after the first card."""
    lowest = rng.randint(Rank.SEVEN, Rank.TEN)
    a = rng.choice(["face", "ace", "red_face"])
    cards = sorted_by_suit(card for card in DECK if card.rank >= lowest)
    aside = Card(rng.choice([Rank.JACK, Rank.QUEEN]), rng.choice(list(Suit)))
    rest = [card for card in cards if card != aside]
    solutions = [
        by_listing(cards, lambda card: card in KINDS[a]),
        by_listing(rest, lambda card: card.suit is aside.suit),
        by_listing(rest, lambda card: card.suit.is_red != aside.suit.is_red or card.rank is aside.rank),
        by_listing(rest, lambda card: card.suit is not aside.suit and card.rank > aside.rank),
    ]
    return Story("put_aside", lowest=lowest, a=a, aside=aside).case_study(solutions, "favourable answer")
