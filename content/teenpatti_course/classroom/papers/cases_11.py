"""Class 11's case studies. Nothing in them is conditional."""

from fractions import Fraction
from random import Random

from teenpatti_course.classroom.papers.items import Item
from teenpatti_course.classroom.papers.solutions import (
    Solution,
    by_counting,
    by_listing,
    chance,
    choose,
    count,
    number,
    orders,
    over,
)
from teenpatti_course.classroom.papers.stories import Story
from teenpatti_course.language.sums import equation

_ADDITION_RULE = "P(A) + P(B) − P(A ∩ B)"


def mixed_pile(rng: Random) -> Item | None:
    """The complement and the addition rule, from three counts."""
    size = rng.choice([20, 24, 25, 30, 36, 40])
    n_both = rng.randint(2, 5)
    n_a, n_b = n_both + rng.randint(3, 11), n_both + rng.randint(2, 6)
    if n_a + n_b - n_both >= size:
        return None
    a, b, both = (over(n, size) for n in (n_a, n_b, n_both))
    not_b, only_a = over(size - n_b, size), over(n_a - n_both, size)
    solutions = [
        chance(1 - a, "P(A′)", "1 − P(A)"),
        chance(a - both, "P(A ∩ B′)", "P(A) − P(A ∩ B)"),
        chance(a + b - both, "P(A ∪ B)", _ADDITION_RULE),
        chance(a + not_b - only_a, "P(A ∪ B′)", "P(A) + P(B′) − P(A ∩ B′)"),
    ]
    story = Story("mixed_pile", size=size, a=rng.choice(["red", "black"]), n_a=n_a, n_b=n_b, both=n_both)
    return story.case_study(solutions, "addition answer")


def poster(rng: Random) -> Item | None:
    """Selections, by combinations."""
    kings, queens, jacks = (rng.randint(2, 4) for _ in range(3))
    hands = choose(kings + queens + jacks, 3)
    solutions = [
        count(hands, "n(S)"),
        by_counting(choose(queens + jacks, 3), hands),
        by_counting(choose(kings, 1) * choose(queens, 1) * choose(jacks, 1), hands),
        by_counting(choose(queens, 2) * choose(kings + jacks, 1), hands),
    ]
    story = Story("poster", kings=kings, queens=queens, jacks=jacks)
    return story.case_study(solutions, "combinations answer")


def in_a_row(rng: Random) -> Item | None:
    """Arrangements, by permutations."""
    red, black = rng.choice([(2, 3), (3, 2), (2, 4), (4, 2), (3, 4), (4, 3), (2, 5)])
    size = red + black
    story = Story("in_a_row", red=red, black=black)
    rows = orders(size)
    solutions = [
        count(rows, "n(S)"),
        by_counting(number(black) * orders(size - 1), rows),
        by_counting(orders(black + 1) * orders(red), rows).after(story.text("as_one")),
        by_counting(number(black) * (black - 1) * orders(size - 2), rows).after(story.text("ends_first")),
    ]
    return story.case_study(solutions, "favourable answer")


def locker_code(rng: Random) -> Item | None:
    """A sample space that is written out, and events as its subsets."""
    digits = sorted(rng.sample(range(2, 10), 4))
    limit = 10 * digits[rng.randint(2, 3)]
    codes = [10 * tens + units for tens in digits for units in digits if tens != units]
    solutions = [
        count(number(len(digits)) * (len(digits) - 1), "n(S)"),
        by_listing(codes, lambda code: code % 2 == 0),
        by_listing(codes, lambda code: code % 2 == 0 or code > limit),
        by_listing(codes, lambda code: code % 2 == 1 and code % 3 != 0),
    ]
    return Story("locker_code", digits=digits, limit=limit).case_study(solutions, "favourable answer")


def faulty_app(rng: Random) -> Item | None:
    """Outcomes that are not equally likely, by the axioms."""
    spade, heart, diamond, club = weights = rng.sample(range(2, 9), 4)
    total = sum(weights)
    k = Fraction(1, total)
    red, high, p_heart = (over(n, total) for n in (heart + diamond, spade + heart, heart))
    black, p_spade = over(spade + club, total), over(spade, total)
    adds_to_one = equation(" + ".join(f"{weight}k" for weight in weights), 1)
    solutions = [
        Solution(k, [adds_to_one, equation("k", k)]),
        chance(p_heart + over(diamond, total), "P(A)"),
        chance(red + high - p_heart, "P(A ∪ B)", _ADDITION_RULE),
        chance(black + high - p_spade, "P(A′ ∪ B)", "P(A′) + P(B) − P(A′ ∩ B)"),
    ]
    story = Story("faulty_app", spade=spade, heart=heart, diamond=diamond, club=club)
    return story.case_study(solutions, "addition answer")
