"""The lessons' pencil work: its place in each plan, and its figures against lists of every outcome."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

import pytest

from teenpatti_course.classroom.by_hand import EQUALLY_LIKELY_HANDS, EXAMPLES
from teenpatti_course.classroom.one_card import EXCLUSIVE_PAIRS, INDEPENDENT_PAIRS
from teenpatti_course.classroom.plans import plans, quoted_figures, written_working
from teenpatti_course.language.wording import wording
from tests import reference
from tests.content.test_draw_questions import false_sums

SIX = [rank + suit for rank in "AKQ" for suit in "sh"]
TEN = [rank + suit for rank in "AKQJT" for suit in "sh"]
HANDS = list(combinations(SIX, 3))
KINDS = Counter(map(reference.category, HANDS))
PACK = set(reference.PACK)


def cards(signs):
    """Return the cards that have one of these ranks or suits."""
    return {card for card in PACK if set(card) & set(signs)}


def share(outcomes, happens):
    results = [bool(happens(outcome)) for outcome in outcomes]
    return Fraction(sum(results), len(results))


def working(activity):
    return [wording()(line) for line in written_working(activity)]


def numbers(text):
    return [Fraction(number) for number in re.findall(r"\d+(?:/\d+)?", text)]


def results(activity):
    """Return the number that each line of the activity's working ends on."""
    return [numbers(line)[-1] for line in working(activity)]


def answer(activity):
    return numbers(wording()(f"activity.{activity}.answer", **quoted_figures()))


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("10", "one_card small_deck looks expect pool simulate exit_expect"),
        ("11", "count_small count union_card union an_ace_small an_ace exit_picture"),
        ("12", "given_card reverse two_kings card_by_card independent_card given_ace"),
        ("12", "base_rate_small base_rate rare_cause exit_given"),
    ],
)
def test_each_idea_is_met_in_small_numbers_first(name, order):
    assert [activity for activity in plans()[name].parts if activity in order.split()] == order.split()


@pytest.mark.parametrize("plan", plans().values(), ids=plans())
def test_large_numbers_build_on_pencil_work_that_is_never_left_out(plan):
    pencil_work = [activity for activity in plan.parts if activity not in [*plan.scaled_up, *plan.optional]]
    for large, small in plan.scaled_up.items():
        assert small in pencil_work and plan.place(small) < plan.place(large)
    assert pencil_work[-1] == [*plan.parts][-1] and pencil_work[-1].startswith("exit_")


@pytest.mark.parametrize("activity", EXAMPLES)
def test_an_example_shows_the_cards_that_it_counts_and_its_sums_are_true(activity):
    shown = sorted(reference.names(EXAMPLES[activity]().cards))
    assert shown == sorted(TEN if activity in ("exit_expect", "exit_picture") else SIX)
    assert [wrong for line in working(activity) for wrong in false_sums(line)] == []


def test_the_two_hands_compared_are_of_the_six_cards_and_as_the_question_names_them():
    for hand in EQUALLY_LIKELY_HANDS:
        assert "\u00a0".join(card.printed for card in hand) in wording()("activity.looks.ask")
        chance = share(map(set, HANDS), set(reference.names(hand)).__eq__)
        assert answer("looks") == [len(HANDS), chance]


def test_expected_counts():
    pair, pure = (Fraction(KINDS[kind], len(HANDS)) for kind in ("pair", "pure_sequence"))
    assert results("expect") == [pair, 50 * pair, pure, 50 * pure]
    red_face = share(TEN, lambda card: card in cards("JQK") & cards("hd"))
    assert results("exit_expect") == answer("exit_expect") == [red_face, 1 - red_face, 60 * red_face]


def test_counting_the_hands_of_six_cards():
    runs = KINDS["sequence"] + KINDS["pure_sequence"]
    assert results("count_small") == [len(HANDS), KINDS["pair"], runs, KINDS["sequence"]]
    assert answer("count_small") == [KINDS["pair"], KINDS["sequence"], KINDS["pure_sequence"], len(HANDS)]


@pytest.mark.parametrize(
    ("activity", "hands", "ranks"),
    [("an_ace_small", HANDS, "A"), ("exit_picture", list(combinations(TEN, 2)), "JQK")],
)
def test_at_least_one(activity, hands, ranks):
    chance = share(hands, cards(ranks).intersection)
    assert results(activity) == [len(hands), sum(map(cards(ranks).isdisjoint, hands)), chance]
    assert answer(activity)[0] == chance


def test_either_event_and_one_given_the_other():
    hearts, faces, kings = cards("h"), cards("JQK"), cards("K")
    either = Fraction(len(hearts | faces), len(PACK))
    assert answer("union_card") == [
        *map(len, (hearts, faces, hearts & faces, hearts | faces)),
        either,
        either,
    ]
    assert answer("given_card")[::2] == [share(faces, kings.__contains__), share(kings, faces.__contains__)]


def test_the_exclusive_pairs_give_every_mix_of_verdicts():
    pairs = [("K", "Q"), ("h", "JQK"), ("hd", "sdc"), ("hd", "sc")]
    verdicts = set()
    for signs, pair, line in zip(pairs, EXCLUSIVE_PAIRS, working("exclusive"), strict=True):
        a, b = map(cards, signs)
        assert pair.counts == (len(a & b), len(a - b), len(b - a), len(PACK - a - b))
        verdict = ("Mutually exclusive" in line, "Exhaustive" in line)
        assert verdict == (not a & b, a | b == PACK)
        verdicts.add(verdict)
    assert len(verdicts) == 4


def test_independence():
    kings = cards("K")
    for signs, pair, line in zip(("h", "JQK"), INDEPENDENT_PAIRS, working("independent_card"), strict=True):
        clue = cards(signs)
        both, first, second = (Fraction(len(event), len(PACK)) for event in (clue & kings, clue, kings))
        assert (pair.counts.a, pair.counts.b) == (len(clue), len(kings))
        assert numbers(line) == [both, first, second, first * second]
        assert line.endswith("Independent.") == (share(clue, kings.__contains__) == second)


def test_two_kings():
    draws = list(permutations(SIX, 2))
    after_a_king = [draw for draw in draws if draw[0][0] == "K"]
    two_kings = cards("K").issuperset
    first = Fraction(len(after_a_king), len(draws))
    assert answer("two_kings") == [first, share(after_a_king, two_kings), share(draws, two_kings)]


def test_the_friend_who_calls_hands_good():
    # One hand in four is good, and the friend's word depends on a ten-sided die.
    cases = list(product([True, False, False, False], range(10)))
    called = [is_good for is_good, die in cases if die < (9 if is_good else 2)]
    chance = share(called, bool)
    assert quoted_figures()["friends_hands"] == len(cases)
    assert answer("base_rate_small") == [called.count(True), called.count(False), chance, chance]


def test_the_friend_who_may_lie():
    cases = list(product([card[0] == "A" for card in SIX], [True, True, True, True, False]))
    said_yes = [is_ace for is_ace, is_truthful in cases if is_ace == is_truthful]
    true_yes, false_yes = (Fraction(said_yes.count(is_ace), len(cases)) for is_ace in (True, False))
    assert results("exit_given") == [true_yes, false_yes, share(said_yes, bool)]
    assert answer("exit_given") == [share(said_yes, bool)]
