"""Class 11's own short questions: events as sets, the addition rule and combinations."""

from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import NamedTuple

from teenpatti.cards import DECK
from teenpatti_course.classroom.papers.items import Form, Item, Part
from teenpatti_course.classroom.papers.solutions import Sum, by_counting, chance, choose, count, number
from teenpatti_course.classroom.papers.stories import Story
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.card_kinds import KINDS, CardEvent, kind_words
from teenpatti_course.questions.draws.kinds import broad_kind, two_kinds

_DIE_FACES = 6
_SUITS = 4


class Overlap(NamedTuple):
    """The probabilities of two events, neither of them inside the other."""

    a: Fraction
    b: Fraction
    both: Fraction

    @property
    def union(self) -> Fraction:
        return self.a + self.b - self.both


def random_overlap(rng: Random) -> Overlap:
    size = rng.choice([10, 12, 15, 20])
    both, a, union = sorted(rng.sample(range(1, size), 3))
    return Overlap(Fraction(a, size), Fraction(union - a + both, size), Fraction(both, size))


def coin_then_card(rng: Random) -> Item | None:
    size = rng.choice([3, 4, 5, 7, 8, 9, 10])
    story = Story("coin_then_card", size=size)
    solution = count(number(size) + _DIE_FACES, "n(S)").after(story.text("why"))
    slips = (size * _DIE_FACES, 2 * (size + _DIE_FACES), size + _DIE_FACES + 2)
    return story.multiple_choice(rng, solution, *slips)


def which_is_exclusive(rng: Random) -> Item | None:
    a, apart = two_kinds(rng, overlap=False)
    kinds = [apart, *(broad_kind(rng) for _ in range(3))]
    if len({a, *kinds}) <= len(kinds) or not all(KINDS[a] & KINDS[kind] for kind in kinds[1:]):
        return None
    rng.shuffle(kinds)
    story = Story("which_is_exclusive", a=a)
    part = Part(story.text("prompt"), apart, [story.text("why", b=kind_words(apart))])
    options = {kind: Text("draws.the_card", event=CardEvent(kind).words) for kind in kinds}
    return Item(story.name, story.facts | {"kinds": kinds}, (part,), options=options)


def third_event(rng: Random) -> Item | None:
    a, b = (Fraction(rng.randint(1, 2), bottom) for bottom in rng.sample([3, 4, 5, 6, 8], 2))
    solution = chance(1 - number(a) - b, "P(C)", "1 − P(A) − P(B)")
    return Story("third_event", p_a=a, p_b=b).multiple_choice(rng, solution, a + b, 1 - a * b, a * b)


def count_union(rng: Random) -> Item | None:
    a, b = two_kinds(rng, overlap=True)
    first, second, both = len(KINDS[a]), len(KINDS[b]), len(KINDS[a] & KINDS[b])
    solution = count(number(first) + second - both, "n(A ∪ B)", "n(A) + n(B) − n(A ∩ B)")
    slips = (first + second, first + second - 2 * both, both)
    return Story("count_union", a=a, b=b).multiple_choice(rng, solution, *slips)


def with_the_ace(rng: Random) -> Item | None:
    size, drawn = rng.randint(7, 12), rng.randint(3, 5)
    story = Story("with_the_ace", size=size, drawn=drawn)
    solution = count(choose(size - 1, drawn - 1)).after(story.text("why", more=drawn - 1, rest=size - 1))
    return story.written(solution, "combinations answer")


def both_alike(rng: Random) -> Item | None:
    a = broad_kind(rng)
    solution = by_counting(choose(len(KINDS[a]), 2), choose(len(DECK), 2))
    return Story("both_alike", a=a).written(solution, "combinations answer")


def by_addition_rule(ask: str) -> Form:
    """Return a form that gives three probabilities, and asks for another."""

    def make(rng: Random) -> Item | None:
        overlap = random_overlap(rng)
        a, b, both = overlap
        union = (number(a) + b - both).line("P(A ∪ B)", "P(A) + P(B) − P(A ∩ B)")
        if ask == "neither":
            solution = chance(1 - number(overlap.union), "P(A′ ∩ B′)", "1 − P(A ∪ B)").after(union)
        else:
            solution = chance(number(overlap.union) - both, "P(E)", "P(A ∪ B) − P(A ∩ B)").after(union)
        return Story("from_both", p_a=a, p_b=b, both=both, ask=ask).written(solution, "addition answer")

    return make


def not_both(rng: Random) -> Item | None:
    overlap = random_overlap(rng)
    both = number(overlap.a) + overlap.b - overlap.union
    solution = chance(1 - number(both.value), "P(A′ ∪ B′)", "1 − P(A ∩ B)").after(
        both.line("P(A ∩ B)", "P(A) + P(B) − P(A ∪ B)")
    )
    story = Story("not_both", p_a=overlap.a, p_b=overlap.b, union=overlap.union)
    return story.written(solution, "addition answer")


def missing_chance(rng: Random) -> Item | None:
    overlap = random_overlap(rng)
    b = number(overlap.union) - overlap.a + overlap.both
    solution = chance(1 - number(b.value), "P(B′)", "1 − P(B)").after(
        b.line("P(B)", "P(A ∪ B) − P(A) + P(A ∩ B)")
    )
    story = Story("missing_chance", p_a=overlap.a, both=overlap.both, union=overlap.union)
    return story.written(solution, "addition answer")


def one_of_each(rng: Random) -> Item | None:
    a, b = two_kinds(rng, overlap=False)
    solution = by_counting(choose(len(KINDS[a]), 1) * choose(len(KINDS[b]), 1), choose(len(DECK), 2))
    return Story("one_of_each", a=a, b=b).written(solution, "possible favourable answer")


def highest_is(rng: Random) -> Item | None:
    last = rng.randint(8, 12)
    highest = rng.randint(5, last - 1)
    story = Story("highest_is", last=last, highest=highest)
    solution = by_counting(choose(highest - 1, 2), choose(last, 3)).after(
        story.text("why", lower=highest - 1)
    )
    return story.written(solution, "possible favourable answer")


# For each thing asked about a hand, how many cards it has, and the numbers of red cards that are favourable.
_HANDS = {
    "mostly_red": (3, [2, 3]),
    "few_red": (4, [0, 1]),
    "one_colour": (3, [0, 3]),
    "both_colours": (3, [1, 2]),
}


def hand_from_pile(ask: str) -> Form:
    """Return a form that counts hands by their numbers of red and black cards."""
    drawn, reds = _HANDS[ask]

    def make(rng: Random) -> Item | None:
        red, black = rng.sample(range(4, 8), 2)
        first, *others = (choose(red, n) * choose(black, drawn - n) for n in reds)
        solution = by_counting(sum(others, first), choose(red + black, drawn))
        story = Story("hand_from_pile", red=red, black=black, drawn=drawn, ask=ask)
        return story.written(solution, "possible favourable answer")

    return make


def two_numbers(ask: str) -> Form:
    """Return a form about whether two numbers add up, or multiply, to an even number."""

    def make(rng: Random) -> Item | None:
        first = rng.randint(1, 5)
        last = first + rng.randint(6, 11)
        odd = sum(n % 2 for n in range(first, last + 1))
        even = last - first + 1 - odd
        others = choose(odd, 2) if ask == "sum" else choose(even, 1) * choose(odd, 1)
        story = Story("two_numbers", first=first, last=last, ask=ask)
        solution = by_counting(choose(even, 2) + others, choose(odd + even, 2))
        why = story.text(f"why_{ask}"), story.text("counted", even=even, odd=odd)
        return story.written(solution.after(*why), "possible favourable answer")

    return make


_MATCHES: dict[str, Callable[[int], Sum]] = {
    "same_suit": lambda ranks: number(_SUITS) * choose(ranks, 2),
    "same_rank": lambda ranks: number(ranks) * choose(_SUITS, 2),
}


def two_that_match(ask: str) -> Form:
    """Return a form about two cards from the low cards of all four suits."""

    def make(rng: Random) -> Item | None:
        highest = rng.randint(5, 10)
        ranks = highest - 1
        solution = by_counting(_MATCHES[ask](ranks), choose(_SUITS * ranks, 2))
        story = Story("two_that_match", highest=highest, ask=ask)
        size = story.text("size", line=(number(_SUITS) * ranks).line())
        return story.written(solution.after(size), "possible favourable answer")

    return make
