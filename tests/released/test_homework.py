"""A homework link sets the questions that it first set, and a pupil's stored answers still make their slip."""

import pytest

from tests.app.visitor import Visitor
from tests.released import pins

SETS = pins.pinned("homework.txt")
SAVED = pins.FOLDER.parent / "saved"


@pytest.mark.parametrize("query", SETS)
def test_a_numbered_set_keeps_its_cards_options_and_answers(query):
    assert pins.homework(query) == SETS[query]


def opened(version, name, query):
    record = (SAVED / f"homework-v{version}.json").read_text(encoding="utf-8")
    visitor = Visitor(f"/homework?classroom=on&{query}", saved={"homework": record})
    visitor.send("name", name=name).tap("carry_on")
    assert visitor.notices == []
    return visitor.text


@pytest.mark.parametrize("version", [1, 2])
def test_stored_homework_opens_whole(version):
    slip = opened(version, "आशा", "topics=build_hand,counting,order_hands,which_wins&length=4&set=2")
    assert all(part in slip for part in ("आशा", "Score: 3 of 4", "Hints used: 1", "scored 2 of 4"))
    assert all(answer in slip for answer in ("Q♦ Q♥ Q♠", "They tie", "3744", "Hand 2, then 3, then 1"))
    assert "Question 2 of 3" in opened(version, "Asha", "class=10&length=3&set=1")


def test_two_pupils_at_one_set_keep_their_own_answers():
    slip = opened(2, "Ravi", "class=10&length=3&set=1")
    assert all(part in slip for part in ("Name: Ravi", "Score: 2 of 3", "1/5 Wrong", "First attempt"))


def test_stored_copies_of_a_personal_set_open_whole():
    query = "class=12&length=3&personal=on&set=1"
    assert "Name: आशा Roll number: 7 Score: 3 of 3" in opened("2-personal", "आशा", query)
    assert all(part in opened("2-personal", "Ravi", query) for part in ("Question 2 of 3", "Roll number: 23"))
