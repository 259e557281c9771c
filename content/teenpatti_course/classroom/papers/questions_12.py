"""Class 12's own short questions: conditional probability, independence and Bayes' theorem."""

from fractions import Fraction
from itertools import combinations
from random import Random

from teenpatti.cards import DECK
from teenpatti.counting.causes import Evidence
from teenpatti_course.classroom.papers.items import Form, Item
from teenpatti_course.classroom.papers.questions_11 import random_overlap
from teenpatti_course.classroom.papers.solutions import (
    Solution,
    Sum,
    by_listing,
    chance,
    choose,
    number,
    over,
)
from teenpatti_course.classroom.papers.stories import Story
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.probability.card_kinds import KINDS, SUITS
from teenpatti_course.probability.draw_working import bayes_working
from teenpatti_course.questions.draws.kinds import two_kinds

_CONDITIONAL = ("P(A|B)", "P(A ∩ B) ÷ P(B)")


def simple_chances(rng: Random, how_many: int) -> list[Fraction]:
    """Return some different probabilities with small denominators."""
    return rng.sample(sorted({Fraction(top, n) for n in range(2, 7) for top in range(1, n)}), how_many)


def given_of_one_card(ask: str) -> Form:
    """Return a form whose condition is that the card is "not" of one kind, or is "either" of two."""

    def make(rng: Random) -> Item | None:
        a, b = two_kinds(rng, overlap=True)
        given = KINDS[a] | KINDS[b] if ask == "either" else frozenset(DECK) - KINDS[b]
        both = len(KINDS[a] & given)
        story = Story("given_of_one_card", a=a, b=b, ask=ask)
        solution = chance(over(both, len(given))).after(story.text("why", left=len(given), fitting=both))
        slips = (Fraction(both, len(DECK)), Fraction(len(KINDS[a]), len(DECK)))
        return story.multiple_choice(rng, solution, *slips, Fraction(len(KINDS[a]), len(given)))

    return make


def by_definition(ask: str) -> Form:
    """Return a form that gives some probabilities, from which the formula for P(A|B) gives another."""

    def make(rng: Random) -> Item | None:
        overlap = random_overlap(rng)
        a, b, both = overlap
        given = both / b
        facts, solution = {
            "given": ({"both": both}, chance(number(both) / b, *_CONDITIONAL)),
            "product": ({"p_given": given}, chance(number(b) * given, "P(A ∩ B)", "P(B) × P(A|B)")),
            "opposite": ({"both": both}, chance(1 - number(both) / b, "P(A′|B)", "1 − P(A ∩ B) ÷ P(B)")),
            "reversed": (
                {"p_given": given},
                chance(number(b) * given / a, "P(B|A)", "P(B) × P(A|B) ÷ P(A)"),
            ),
        }[ask]
        story = Story("by_definition", p_a=a, p_b=b, ask=ask, **facts)
        return story.multiple_choice(rng, solution, both / a, given, a * b, both) if a != b else None

    return make


def of_independent(ask: str) -> Form:
    """Return a form about two independent events."""

    def make(rng: Random) -> Item | None:
        a, b = simple_chances(rng, 2)
        solution = {
            "union": chance(number(a) + b - number(a) * b, "P(A ∪ B)", "P(A) + P(B) − P(A) × P(B)"),
            "neither": chance(number(1 - a) * (1 - b), "P(A′ ∩ B′)", "P(A′) × P(B′)"),
            "only": chance(number(a) * (1 - b), "P(A ∩ B′)", "P(A) × P(B′)"),
        }[ask]
        slips = (a * b, 1 - a * b, a + b, a - b, (1 - a) * b)
        story = Story("of_independent", p_a=a, p_b=b, ask=ask)
        return story.multiple_choice(rng, solution.after(story.text("named")), *slips)

    return make


def both_given_one(rng: Random) -> Item | None:
    red, black = rng.sample(range(3, 8), 2)
    story = Story("both_given_one", red=red, black=black)
    both, some = choose(red, 2), choose(red + black, 2) - choose(black, 2)
    solution = chance(over(int(both.value), int(some.value)), "P(A|B)", "n(A ∩ B) ÷ n(B)")
    steps = story.text("named"), some.line("n(B)"), both.line("n(A ∩ B)")
    return story.written(solution.after(*steps), "condition answer")


def number_given(rng: Random) -> Item | None:
    last, above, step = rng.choice([15, 18, 20, 24, 25]), rng.randint(4, 9), rng.randint(2, 4)
    story = Story("number_given", last=last, above=above, step=step)
    solution = by_listing(range(above + 1, last + 1), lambda n: n % step == 0, in_full=True)
    return story.written(solution.after(Text("paper.working.reduced")), "condition answer")


def sum_given(rng: Random) -> Item | None:
    first = rng.randint(2, 5)
    last = first + rng.randint(4, 5)
    story = Story("sum_given", a=rng.choice(list(SUITS)), first=first, last=last)
    even_sums = [pair for pair in combinations(range(first, last + 1), 2) if sum(pair) % 2 == 0]
    solution = by_listing(even_sums, lambda pair: pair[0] % 2 == 1, in_full=True)
    return story.written(solution.after(Text("paper.working.reduced")), "condition answer")


def same_colour_given(rng: Random) -> Item | None:
    red, black = rng.sample(range(3, 8), 2)
    story = Story("same_colour_given", red=red, black=black)
    both, alike = choose(black, 2), choose(red, 2) + choose(black, 2)
    solution = chance(over(int(both.value), int(alike.value)), "P(A|B)", "n(A ∩ B) ÷ n(B)")
    steps = story.text("named"), alike.line("n(B)"), both.line("n(A ∩ B)")
    return story.written(solution.after(*steps), "condition answer")


def presses(rng: Random) -> Item | None:
    share = Fraction(rng.choice([2, 3, 4, 6, 7, 8]), 10)
    first, second = (Fraction(n, 100) for n in rng.sample(range(1, 7), 2))
    story = Story("presses", share=percent(share, 0), first=percent(first, 0), second=percent(second, 0))
    return _cause(story, share, number(first), number(second))


def knows_or_guesses(rng: Random) -> Item | None:
    (knows,) = simple_chances(rng, 1)
    return _cause(Story("knows_or_guesses", knows=knows), knows, number(1), over(1, len(SUITS)))


def two_sided(rng: Random) -> Item | None:
    plain, mixed = rng.sample(range(2, 8), 2)
    story = Story("two_sided", plain=plain, mixed=mixed)
    return _cause(story, Fraction(plain, plain + mixed), number(1), over(1, 2))


def spare_deck(rng: Random) -> Item | None:
    full = rng.randint(2, 6)
    a = rng.choice(["heart", "diamond"])
    story = Story("spare_deck", full=full, a=a)
    fitting = len(KINDS[a])
    return _cause(story, Fraction(1, full + 1), over(fitting, len(KINDS["red"])), over(fitting, len(DECK)))


def two_envelopes(rng: Random) -> Item | None:
    size = rng.randint(6, 9)
    first, second = rng.sample(range(2, size - 1), 2)
    story = Story("two_envelopes", size=size, first=first, second=second)
    if_so, if_not = (over(red, size) * over(red - 1, size - 1) for red in (first, second))
    return _cause(story, Fraction(1, 2), if_so, if_not)


def _cause(story: Story, prior: Fraction, if_so: Sum, if_not: Sum) -> Item | None:
    """Ask for the probability of a cause A, given the evidence B."""
    evidence = Evidence(prior, Fraction(if_so.value), Fraction(if_not.value))
    steps = [
        story.text("named"),
        Text("draws.priors", so=prior, not_so=1 - prior),
        if_so.line("P(B|A)"),
        if_not.line("P(B|A′)"),
        *bayes_working(evidence),
    ]
    return story.written(Solution(evidence.posterior, steps), "total bayes answer")
