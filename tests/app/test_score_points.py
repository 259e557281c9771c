"""Points that a player doesn't hold, sitting out, and errors beside their fields."""

import json

import pytest

from teenpatti_course.scoring.record import read_sheet
from teenpatti_course.scoring.totals import standings
from tests.app.test_score import remark, started, stored, won_by
from tests.app.test_score_tabs import TERMS
from tests.app.visitor import Visitor


def points(visitor):
    return [each.points for _, each in sorted(standings(read_sheet(visitor.saved["score"])).items())]


def with_bilal_on_nothing(**terms):
    return won_by(started(start="10", **terms).send("put", player="p2", points="10"), "p1")


@pytest.mark.parametrize("winner", ["p1", "p2"])
@pytest.mark.parametrize(("answer", "put"), [("put", 100), ("top_up_one", 350)])
def test_more_than_a_player_holds_is_asked_about(winner, answer, put):
    visitor = won_by(started().send("put", player="p2", points="350"), winner)
    assert "Bilal holds 100, so can't put in 350." in visitor.text
    assert stored(visitor)["rounds"] == {}
    (played,) = stored(visitor.tap(answer).tap("record"))["rounds"].values()
    assert played["put"]["p2"] == put
    assert min(points(visitor)) >= 0


def test_stepping_past_what_is_held_asks_and_stepping_back_answers():
    visitor = started(start="10", boot="5").send("step", player="p3", boots=1)
    assert "can't put in" not in visitor.text
    assert "Chitra holds 10, so can't put in 15." in visitor.send("step", player="p3", boots=1).text
    assert "can't put in" not in visitor.send("step", player="p3", boots=-1).text


@pytest.mark.parametrize(("answer", "after"), [("sit_out", [20, 0, 10]), ("top_up_one", [20, 9, 11])])
def test_the_boot_for_someone_on_nothing_is_asked_about(answer, after):
    visitor = with_bilal_on_nothing()
    assert "Bilal holds 0, so can't put in 1." in visitor.text
    assert points(won_by(visitor, "p3")) == [21, 0, 9]
    assert points(visitor.tap(answer).tap("record")) == after


@pytest.mark.parametrize(("answer", "after"), [("trail", [19, 2, 9]), ("top_up_one", [29, 7, 4])])
def test_a_bonus_that_cannot_be_paid_is_asked_about(answer, after):
    visitor = started(start="10", bonus="5").send("put", player="p2", points="8").send("trail", trail="p1")
    assert "Bilal is 3 short of the trail's bonus." in won_by(visitor, "p1").text
    assert points(visitor.tap(answer).tap("record")) == after


def test_a_correction_is_checked_against_what_was_held_then():
    visitor = won_by(started(), "p1").tap("correct").send("put", player="p1", points="101")
    assert "Asha holds 100, so can't put in 101." in visitor.tap("save_correction").text
    assert points(visitor) == [102, 99, 99]
    assert points(visitor.tap("top_up_one").tap("save_correction")) == [202, 99, 99]


def test_a_change_that_takes_away_spent_points_is_asked_about():
    visitor = with_bilal_on_nothing().tap("sit_out")
    (first,) = stored(visitor)["rounds"]
    won_by(visitor.send("put", player="p1", points="21"), "p3")
    visitor.send("correct", key=first).send("put", player="p2", points="4")
    assert "leave Asha 6 short" in visitor.send("save_correction").text
    assert "leave Asha 11 short" in visitor.tap("undo").text
    assert points(visitor) == [0, 0, 30]
    assert points(visitor.send("undo", key=first, tops_up=True)) == [0, 10, 31]


def test_a_spent_top_up_or_starting_points_are_not_taken_away_unasked():
    visitor = won_by(with_bilal_on_nothing().tap("top_up_one"), "p1").send("set", view="players")
    assert "leave Bilal 1 short" in visitor.tap("undo_top_up").text
    visitor.send("terms", shown=TERMS | {"start": "10"}, **TERMS | {"start": "0"})
    assert "couldn't have paid" in remark(visitor, "term-start")
    assert points(visitor) == [23, 9, 8]


def test_a_sheet_with_a_total_below_zero_can_go_on():
    sheet = stored(with_bilal_on_nothing())
    next(iter(sheet["rounds"].values()))["put"]["p2"] = 50
    visitor = Visitor("/score", seed=3, saved={"score": json.dumps(sheet)}).send()
    visitor.tap("correct").send("put", player="p3", points="2").tap("save_correction")
    assert points(visitor) == [62, -40, 8]
    assert points(won_by(visitor.tap("top_up_one"), "p2")) == [61, 3, 7]


@pytest.mark.parametrize("status", ["out", "left"])
@pytest.mark.parametrize(
    "taps",
    [
        [("step", {"boots": 1}), ("step", {"boots": -1})],
        [("step", {"boots": -1})],
        [("put", {"points": "9"}), ("put", {"points": "०२"})],
        [("put", {"points": ""})],
        [("winner", {"won": True}), ("winner", {"won": False})],
    ],
)
def test_a_player_with_nothing_entered_can_step_out(taps, status):
    visitor = started(boot="2")
    for name, values in taps:
        visitor.send(name, player="p2", **values)
    sheet = stored(visitor.send("status", player="p2", status=status))
    assert (sheet["players"]["p2"]["status"], sheet["draft"]["put"]) == (status, {})


def test_a_player_who_has_bet_cannot():
    visitor = started().send("step", player="p2", boots=1).send("set", view="players")
    assert "round being entered" in remark(visitor.send("status", player="p2", status="out"), "status-p2")


def test_each_error_stays_beside_its_own_field_with_its_text():
    visitor = started().send("set", view="players").send("top_up", points="lots", after=0)
    visitor.send("join", name="bilal").send("rename", player="p3", name="C, D")
    visitor.send("terms", shown=TERMS, **TERMS | {"boot": "0.5", "bonus": "-3", "rounds": "12"})
    typed = {"top-up": "lots", "joiner": "bilal", "name-p3": "C, D", "term-boot": "0.5", "term-bonus": "-3"}
    for language in ("hi", "en"):
        visitor.send("language", lang=language)
        for field, text in typed.items():
            assert text in remark(visitor, field)
            assert remark(visitor, field).replace("“", "").replace("”", "").isascii() == (language == "en")
        assert all(f'value="{text}"' in visitor.html for text in [*typed.values(), "12"])
    assert stored(visitor)["terms"]["rounds"] == 0


def test_a_variant_with_a_bad_part_is_not_listed_without_it():
    visitor = started().send("set", view="variants").send("variant", variant="own")
    visitor.send("variant", wild_cards="7 of cups").send("list", name="Cups")
    assert "7 of cups" in visitor.html
    assert remark(visitor, "variant-name")
    assert len(stored(visitor)["variants"]) == 5
