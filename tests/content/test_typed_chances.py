"""Typed chances are marked as a fair teacher would. The reference rounds with Decimal."""

import json
import random
from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

import pytest

import teenpatti as tp
from teenpatti_course.language.wording import wording
from teenpatti_course.learning.answers import UnreadableAnswer, markable_chance, read_answer
from teenpatti_course.questions import question_from_recipe
from tests.tools import ROOT, quick_and_full

CASES = json.loads((ROOT / "tests/cases/typed_chances.json").read_text("utf-8"))
REQUESTS = {"cut off": "cut_off", "percentage": "percent_meant", "more places": "more_digits"}
DEVANAGARI = str.maketrans("0123456789", "०१२३४५६७८९")


def mark(text, exact):
    try:
        return "right" if markable_chance(text, Fraction(exact)).matches(Fraction(exact)) else "wrong"
    except UnreadableAnswer as why:
        return why.message.key.partition(".")[2]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_the_cases_in_both_scripts(case):
    expected = next((key for words, key in REQUESTS.items() if words in case["mark"]), case["mark"])
    assert mark(case["text"], case["answer"]) == expected
    assert mark(case["text"].translate(DEVANAGARI), case["answer"]) == expected


@pytest.mark.parametrize(
    ("exact", "expected", "texts"),
    [
        ("12/5525", "right", "1/460.4|One in 460|about 1 out of 460|४६० में से १|460 में एक|460 mein 1|1in460"),
        ("12/5525", "right", "0.22 per cent|०.२२ प्रतिशत|≈0,22%|.217...%|2.2 × 10⁻³|2.17E-03|22 in 10,000"),
        ("12/5525", "right", "48 / 22 100|2.2x10^(-3)|2.2*10**-3|1 in 460,4|12 बटा 5525"),
        ("12/5525", "more_digits", "1 in 500|0.002|0.2%|2e-3|2 in 1000"),
        ("12/5525", "wrong", "0|0.00|0.0%|0/5|1|100%|1 in 461|1 in 450|0.0022%|0.23%|0.220%|48/22052"),
        ("12/5525", "above_one", "48|150%|22100/48|1 in 0.5|1e99"),
        ("12/5525", "unreadable", "1 in 0|1/0|-0.2%|1:460|1e999999|1/2/3|in|0.2%%|.|1 in 460%"),
        ("1/22100", "right", "1 in 22,000|1 in 22100|0.0045%"),
        ("72/425", "right", "17 in 100|1 in 5.9"),
        ("72/425", "percent_meant", "17|16.94"),
        ("72/425", "more_digits", "20%"),
        ("0.0996", "right", "0.10|0.100|10%"),
        ("0.096", "more_digits", "0.10|0.1|10%"),
        ("6/7", "wrong", "1|100%|0.90|1 in 1"),
        ("1/5", "right", "0.2|20%|1 in 5|0.2000"),
        ("3/52", "wrong", "1/17|1 ÷ 17|1 by 17|1 bata 17|एक बटा 17|૧ ભાગ્યા ૧૭|58 बटा 1000|1/17."),
        ("3/52", "right", "3 by 52|6 upon 104|3 over 52|3 बटा 52|૩ ભાગ્યા ૫૨|1 in 17|1/17.3"),
        ("3/52", "right", "3/52.|0.058.|5.8%.|Ans: 3/52|= 3/52|३/५२।|3 out of 52 cards|1 card in 17"),
        ("3/52", "right", "5.8% chance|5.8% of the time|52 पत्तों में से 3|52 પત્તાંમાંથી 3 છે|3/52 hai"),
        ("3/52", "unreadable", "0 point 058|3 cards 52|3/52 lakh|cards|over 5%|3/52 or 1/17"),
        ("2/39", "wrong", "1/20|1/19"),
        ("12/5525", "wrong", "1/460|1/500"),
    ],
)
def test_other_ways_to_write_a_chance(exact, expected, texts):
    assert {text: mark(text, exact) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), expected)


def shortened(exact, digits, *roundings):
    return {Context(digits, how).divide(exact.numerator, exact.denominator) for how in roundings}


def reference(figure, exact):
    digits = len(figure.as_tuple().digits)
    rounded = shortened(exact, max(digits, 2), ROUND_HALF_UP, ROUND_HALF_DOWN)
    if figure in rounded | shortened(exact, max(digits, 3), ROUND_DOWN):
        return "right"
    if figure in shortened(exact, digits, ROUND_HALF_UP, ROUND_HALF_DOWN):
        return "more_digits"
    return "cut_off" if figure in shortened(exact, digits, ROUND_DOWN) else "wrong"


@pytest.mark.parametrize("chances", quick_and_full(100, 1000))
def test_figures_near_a_chance_are_marked_as_decimal_would(chances):
    rng, seen = random.Random(0), set()
    for _ in range(chances):
        chance = Fraction(round(20_000 ** rng.random()), 22_100)
        forms = {"{:f}": chance, "{:e}": chance, "{:f}%": chance * 100, "1 in {:f}": 1 / chance}
        for form, exact in forms.items():
            for digits in range(1, 6):
                (cut,) = shortened(exact, digits, ROUND_DOWN)
                for step in range(-1, 3):
                    figure = (cut + Decimal(step).scaleb(cut.as_tuple().exponent)).normalize()
                    # Figures of another size, and certainty, are among the listed examples.
                    if figure.adjusted() != cut.adjusted() or figure in (0, 1):
                        continue
                    text = form.format(figure).translate(DEVANAGARI if rng.random() < 0.5 else {})
                    seen.add(expected := reference(figure, exact))
                    assert mark(text, chance).replace("above_one", "wrong") == expected, (text, chance)
    assert seen == {"right", "more_digits", "cut_off", "wrong"}


@pytest.mark.parametrize(
    ("topic", "focus", "event", "text", "slips"),
    [
        ("chance", "full", "trail", "1/6", ["slip.equally_likely"]),
        ("chance", "full", "trail", "16.66%", ["slip.equally_likely"]),
        ("chance", "full", "pure_sequence", "0.1", []),
        ("chance", "full", "trail", "0%", []),
        ("chance", "full", "trail", "1 in 6", ["slip.equally_likely"]),
        ("chance", "full", "run", "1/6", []),
        ("either_or", "at_least_one", "spade", "75%", ["slip.tripled"]),
        ("either_or", "at_least_one", "spade", "0.8", []),
    ],
)
def test_a_slip_is_named_only_when_the_answer_is_that_slip(topic, focus, event, text, slips):
    questions = (question_from_recipe(topic, focus, seed, tp.HouseRules()) for seed in range(100))
    question = next(each for each in questions if each.situation.facts.a == event)
    marked = question.mark(read_answer(question, text))
    assert not marked.right
    assert [line.key for line in marked.reason if line.key.startswith("slip.")] == slips


@pytest.mark.slow
def test_a_fraction_is_right_only_if_it_is_equal():
    for whole in range(30, 53):
        for part in range(1, 14):
            for below in range(1, 60):
                expected = "right" if part * below == whole else "wrong"
                assert mark(f"1/{below}", Fraction(part, whole)) == expected, (part, whole, below)


@pytest.mark.parametrize(("text", "is_told"), [("1/460", True), ("1/40", False), ("0.21111%", False)])
def test_a_fraction_that_is_only_close_is_told_so(text, is_told):
    questions = (question_from_recipe("chance", "full", seed, tp.HouseRules()) for seed in range(100))
    question = next(each for each in questions if each.answer == Fraction(48, 22_100))
    marked = question.mark(read_answer(question, text))
    assert not marked.right
    assert ("a fraction must be exact" in wording().all(marked.reason)) == is_told
