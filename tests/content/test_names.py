"""Invisible marks make no name blank and no two names different, yet scripts and emoji keep theirs."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teenpatti_course.language.names import distinct_names, name_key, tidy_name

MARKS = "\u200b\u200c\u200d\u200e\u200f\u202e\u2060\u2066\ufeff\ufe0f\xad\u034f\u3164\u115f\uffa0\u2800\x00\U000e0100"


@pytest.mark.parametrize("mark", MARKS, ids=ascii)
def test_an_invisible_mark_is_no_name_and_no_difference(mark):
    assert tidy_name(mark) == tidy_name(f" {mark} {mark}") == ""
    assert tidy_name(f"{mark}Asha{mark}") == "Asha"
    assert name_key(f"मीना{mark}") == name_key("मीना")


@pytest.mark.parametrize(
    "name",
    [
        "क्\u200dष",
        "ક્\u200cષમા",
        "दर्\u200dया",
        "علی\u200cرضا",
        "👩🏽\u200d🍳",
        "❤\ufe0f\u200d🔥",
        "Dev ♠\ufe0f",
        "1\ufe0f\u20e3",
    ],
    ids=ascii,
)
def test_marks_that_shape_letters_or_emoji_stay(name):
    assert tidy_name(name) == name


def test_a_key_ignores_case_width_and_composition_but_not_letters():
    assert name_key("ＺＯË  rao") == name_key("Zoe\u200b\u0308\tRao")
    assert len({name_key(name) for name in ("Asha", "Asha 2", "Āsha", "मीना", "मिना")}) == 5


@given(st.text(MARKS + " aक्❤🔥\u0301"))
def test_tidying_keeps_the_key(text):
    assert name_key(tidy_name(text)) == name_key(text)


def test_names_that_look_alike_are_numbered():
    names = ["Asha", "asha\u200b", "", "Asha (2)", "\u3164", "B" * 10, "b" * 10]
    assert distinct_names(names, 10) == ["Asha", "asha (3)", "", "Asha (2)", "", "B" * 10, "bbbbbb (2)"]
