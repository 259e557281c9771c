"""A whole number is read with the words around it, unless they could change it."""

import pytest

import teenpatti as tp
from teenpatti_course.language.typed_numbers import read_digits, read_whole_number
from teenpatti_course.learning.answers import read_answer
from teenpatti_course.questions import question_from_recipe
from teenpatti_course.scoring.entering import read_points
from tests.app.visitor import Visitor


@pytest.mark.parametrize(
    "text",
    [
        *("120.|120 .|120.0|120 hands|120hands|120 Hands.|120 ways|120 outcomes in all|120 pts".split("|")),
        *("= 120|=120|Ans: 120|answer = 120|There are 120 hands.|total 120 points".split("|")),
        *("१२०।|120 हाथ|कुल १२० तरीके हैं।|120 तरीकों से|उत्तर: 120|120 पॉइंट".split("|")),
        *("૧૨૦.|120 હાથ|કુલ ૧૨૦ રીતે|જવાબ 120 છે.|120 પૉઇન્ટ".split("|")),
        *("120 haath|kul 120 tareeke hain|jawab 120 hai|120 tarah se".split("|")),
    ],
)
def test_a_number_is_read_with_its_unit_and_full_stop(text):
    assert read_whole_number(text) == 120


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2 lakh|2 हज़ार|2 હજાર|2k|2 dozen|2 boots|2 times|2%|5!|-2|2.5|2.5.|2..|1.000|2/3|2 or 3".split(
                "|"
            )
        ),
        *(
            "1 point 5|1point5|1 points 5|2 hands 3|2 handsome|hands 2|hands|.|=||not 2|2 hands more".split(
                "|"
            )
        ),
    ],
)
def test_what_could_be_another_number_is_not_read(text):
    assert read_whole_number(text) is None


def test_digits_alone_take_no_words():
    assert [read_digits(text) for text in ("1,200", "1.", "3 hands")] == [1200, None, None]


def test_the_quiz_the_score_sheet_and_the_calculator_read_alike():
    question = question_from_recipe("counting", "small", 0, tp.HouseRules())
    assert question.mark(read_answer(question, f"{question.answer} hands")).right
    assert not question.mark(read_answer(question, f"{question.answer + 1}.")).right
    assert read_points("1,250 points.", "Asha") == 1250
    assert "Pay 14" in Visitor("/stakes").send().send("type", last="7 points").text
