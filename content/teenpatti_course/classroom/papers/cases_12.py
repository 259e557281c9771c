"""Class 12's case studies."""

from fractions import Fraction
from random import Random

from teenpatti.cards import DECK
from teenpatti_course.classroom.papers.items import Item
from teenpatti_course.classroom.papers.questions_12 import simple_chances
from teenpatti_course.classroom.papers.solutions import Sum, chance, number, over
from teenpatti_course.classroom.papers.stories import Story
from teenpatti_course.language.wording import percent
from teenpatti_course.probability.card_kinds import KINDS, SUITS


def card_scanner(rng: Random) -> Item | None:
    """Total probability and Bayes' theorem, with false alarms."""
    a = rng.choice([*SUITS, "face", "ace"])
    if_so, if_not = Fraction(rng.randint(7, 9), 10), Fraction(rng.randint(1, 2), 10)
    prior = Fraction(len(KINDS[a]), len(DECK))
    both = number(prior) * if_so
    beeps = both + number(1 - prior) * if_not
    missed = number(prior) * (1 - if_so)
    solutions = [
        chance(both, "P(A ∩ B)", "P(A) × P(B|A)"),
        chance(beeps, "P(B)", "P(A) × P(B|A) + P(A′) × P(B|A′)"),
        chance(both / beeps.value, "P(A|B)", "P(A) × P(B|A) ÷ P(B)"),
        chance(missed / (1 - beeps.value), "P(A|B′)", "P(A) × P(B′|A) ÷ P(B′)"),
    ]
    story = Story("card_scanner", a=a, so=percent(if_so, 0), not_so=percent(if_not, 0))
    return story.case_study(solutions, "bayes answer")


def card_towers(rng: Random) -> Item | None:
    """Three independent events."""
    chances = simple_chances(rng, 3)

    def only(*builders: int) -> Sum:
        a, b, c = (p if pupil in builders else 1 - p for pupil, p in enumerate(chances))
        return number(a) * b * c

    solutions = [
        chance(only(0, 1, 2)),
        chance(only()),
        chance(only(0) + only(1) + only(2)),
        chance(only(0, 1) + only(0, 2) + only(1, 2)),
    ]
    return Story("card_towers", chances=chances).case_study(solutions, "ways answer")


def survey(rng: Random) -> Item | None:
    """Conditional probability from a two-way count, each way round."""
    juniors, seniors = rng.choice([(10, 15), (15, 10), (12, 18), (18, 12), (16, 20), (20, 16), (9, 12)])
    junior_yes, senior_yes = rng.randint(3, juniors - 2), rng.randint(3, seniors - 2)
    size, yes = juniors + seniors, junior_yes + senior_yes
    junior_no, no = juniors - junior_yes, size - yes
    story = Story("survey", juniors=juniors, seniors=seniors, junior_yes=junior_yes, senior_yes=senior_yes)
    solutions = [
        chance(over(senior_yes, seniors)),
        chance(over(junior_no, no)).after(story.text("cannot", line=(number(size) - yes).line())),
        chance(over(yes, size) * over(yes - 1, size - 1)),
        chance(over(yes, size) * over(no, size - 1)),
    ]
    return story.case_study(solutions, "multiplication answer")


def moved_card(rng: Random) -> Item | None:
    """Total probability, where the first stage changes the second."""
    red_1, black_1, red_2, black_2 = (rng.randint(2, 6) for _ in range(4))
    moved_red, moved_black = (over(n, red_1 + black_1) for n in (red_1, black_1))
    size = red_2 + black_2 + 1
    both_red = moved_red * over(red_2 + 1, size)
    solutions = [
        chance(over(red_2 + 1, size), "P(B|A)"),
        chance(moved_black * over(red_2, size), "P(A′ ∩ B)", "P(A′) × P(B|A′)"),
        chance(both_red + moved_black * over(red_2, size), "P(B)", "P(A) × P(B|A) + P(A′) × P(B|A′)"),
        chance(both_red + moved_black * over(black_2 + 1, size), "P(E)", "P(A) × P(B|A) + P(A′) × P(B′|A′)"),
    ]
    story = Story("moved_card", red_1=red_1, black_1=black_1, red_2=red_2, black_2=black_2)
    return story.case_study(solutions, "ways answer")


def taking_turns(rng: Random) -> Item | None:
    """The multiplication rule, for draws that go on until a success."""
    wanted, others = rng.randint(2, 4), rng.randint(4, 7)
    size = wanted + others

    def ends_on(draw: int) -> Sum:
        """Return the chance that the search ends on this draw, which is not the first."""
        misses = over(others, size)
        for gone in range(1, draw - 1):
            misses *= over(others - gone, size - gone)
        return misses * over(wanted, size - draw + 1)

    solutions = [
        chance(ends_on(2)),
        chance(over(wanted, size - 2)),
        chance(over(wanted, size) + ends_on(3)),
        chance(number(ends_on(2).value) + ends_on(4)),
    ]
    story = Story("taking_turns", a=rng.choice(["ace", "king", "jack"]), wanted=wanted, others=others)
    return story.case_study(solutions, "ways answer")
