"""A range whose ends are equal is said as one amount."""

import re

import pytest

import teenpatti as tp
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.questions import question_from_recipe
from tests.app.visitor import Visitor

# `allowed_amounts` has a message for a single amount, and the other ranges are constants.
NEVER_EQUAL = ("amounts.", "score.refused.", "error.wrong_table_size")


def test_every_range_has_words_for_equal_ends():
    messages = wording().messages
    ranges = {key for key, text in messages.items() if "{least}" in text and "{most}" in text}
    replaced = {key.removeprefix("equal_ends.") for key in messages if key.startswith("equal_ends.")}
    assert replaced == {key for key in ranges if not key.startswith(NEVER_EQUAL)}


@pytest.mark.parametrize("language", languages())
def test_the_most_to_pay_at_the_limit_is_one_amount(language):
    rules, endings = tp.HouseRules(boot=5, max_stake=5), set()
    for seed in range(10):
        question = question_from_recipe("price", "most", seed, rules)
        last = wording(language)(question.mark(question.answer).reason[-1])
        endings.add(tuple(re.findall(r"\d+", last)))
    assert endings == {("5",), ("10",)}


def test_a_range_with_two_ends_keeps_both():
    assert wording()("ask.most.why_blind", least=2, most=4) == "Blind, you may pay from 2 to 4."


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("/odds?view=deal&kind=trail&deals=10&reveal=on", "land on exactly 0%."),
        ("/odds?view=deal&kind=trail&deals=10&reveal=on&lang=gu", "land on exactly 0%."),
        ("/odds?view=deal&kind=pair&deals=100&reveal=on", "land between "),
        ("/stakes?last=4&them=blind&me=seen", "Pay 8 or raise to an even amount, up to 16"),
        ("/stakes?last=4&them=blind&me=blind", "Pay 4 or raise to any amount up to 8"),
    ],
)
def test_ranges_on_pages(address, words):
    assert words in Visitor(address).send().text
