"""Counting the chips, topping up one player, changing seats and sending the standings."""

import csv
import html
import json
import re

import pytest

from teenpatti_course.language.wording import languages
from teenpatti_course.scoring.record import MAX_COUNTS, read_sheet
from tests.app.copies import bring_in, browser, choose, copy_of, edited, sample
from tests.app.test_score import remark, started, stored, won_by
from tests.app.test_score_points import points
from tests.app.test_score_tabs import TERMS, beside, played, queued
from tests.app.visitor import Visitor


def counting(visitor, *held):
    visitor.send("set", view="count")
    for seat, text in enumerate(held, 1):
        visitor.send("count", player=f"p{seat}", points=str(text))
    return visitor


def counted(visitor, *held):
    return counting(visitor, *held).tap("record_count")


def with_difference(visitor, *held):
    return counted(visitor, *held).tap("record_count")


def downloaded(visitor, name):
    text = visitor.send("set", view="standings").send("csv", name=name).reply["download"]["text"]
    return list(csv.reader(text.splitlines()))


def attribute(visitor, name):
    return html.unescape(re.search(f'data-{name}="([^"]*)"', visitor.html)[1])


def seats(visitor):
    return [
        player["name"] for player in sorted(stored(visitor)["players"].values(), key=lambda each: each["n"])
    ]


def test_one_count_at_the_end_scores_the_evening():
    visitor = counted(started(), 140, "६०", 100)
    assert "On top after count 1: Asha, with 40 won" in visitor.text
    assert "Chips held: Asha 140, Bilal 60 and Chitra 100." in visitor.text
    assert [line["y"] for line in json.loads(attribute(visitor, "figure"))["data"]] == [
        [0, 40],
        [0, -40],
        [0, 0],
    ]
    assert stored(visitor)["count_draft"] == {}


def test_the_round_tab_counts_when_the_table_plays_with_chips():
    visitor = started()
    visitor.saved["score"] = json.dumps(stored(visitor) | {"mode": "chips"})
    assert "Counted 0 of 300." in visitor.send().text
    visitor.send("set", view="players").send("status", player="p2", status="left")
    assert "Count Bilal's chips" in remark(visitor, "status-p2")


def test_a_count_that_is_off_waits_for_a_recount():
    visitor = counted(started(), 140, 55, 100)
    assert "Counted 295 of 300. 5 points are missing" in visitor.text
    assert stored(visitor)["counts"] == {}
    assert "The count adds up." in visitor.send("count", player="p2", points="60").text
    assert points(visitor.tap("record_count")) == [140, 60, 100]


@pytest.mark.parametrize(
    ("held", "sentence", "difference"),
    [(55, "5 points are missing", "-5"), (61, "has 1 point too many", "1")],
)
def test_a_recorded_difference_is_shown_everywhere_and_given_to_nobody(held, sentence, difference):
    visitor = with_difference(started(), 140, held, 100)
    assert points(visitor) == [140, held, 100]
    assert all(
        sentence in text
        for text in (visitor.text, attribute(visitor, "message"), attribute(visitor, "poster"))
    )
    assert downloaded(visitor, "standings")[-1] == ["Difference", "", "", difference]
    head, row = downloaded(visitor, "rounds")
    assert (head[-1], row) == (
        "Difference",
        ["Count 1", "", "", "", "", "40", str(held - 100), "0", difference],
    )


def test_a_known_difference_is_not_asked_about_again_and_goes_when_the_chips_turn_up():
    visitor = counted(with_difference(started(), 140, 55, 100), 100, 95, 100)
    assert "Everyone is level" not in visitor.text and "On top: Asha and Chitra" in visitor.text
    assert "Everyone is level after count 3" in counted(visitor, 100, 100, 100).text
    assert len(downloaded(visitor, "standings")) == 4


def test_agreeing_to_one_difference_does_not_record_another():
    visitor = counted(started(), 140, 55, 100)
    beside(visitor).send("top_up", points="50", after=0, player="p1")
    assert "55 points are missing" in visitor.tap("record_count").text
    assert stored(visitor)["counts"] == {}


@pytest.mark.parametrize("text", ["", "7.5", "-3", "9" * 40])
def test_a_bad_count_is_named_beside_its_field_and_survives_a_reload(text):
    visitor = counted(started(), 200, text, 100)
    assert "Bilal: " in remark(visitor, "count-p2")
    assert stored(visitor)["counts"] == {}
    reloaded = beside(visitor, "/score?view=count")
    assert 'value="200"' in reloaded.html and f'value="{text[:10]}' in reloaded.html


def test_someone_who_left_may_be_counted_or_not_and_someone_sitting_out_must_be():
    visitor = won_by(started(), "p3").send("status", player="p3", status="left")
    visitor.send("status", player="p2", status="out")
    assert "Keeps 102 if this is empty" in counted(visitor, 150).text and remark(visitor, "count-p2")
    assert points(counted(visitor, 150, 48)) == [150, 48, 102]
    assert points(counted(visitor, 150, 60, 90)) == [150, 60, 90]


def test_a_top_up_for_one_is_written_down_and_wins_no_place():
    visitor = started().send("set", view="players").send("top_up", points="50", after=0, player="p2")
    assert "Top-up of 50 for Bilal." in visitor.text
    counted(visitor, 110, 130, 110).send("top_up", points="500", after=1, player="p2")
    assert downloaded(visitor, "standings")[-1] == ["Bilal", "3", "630", "-20"]


def test_a_top_up_for_someone_who_has_left_meanwhile_goes_to_nobody():
    visitor = started().send("set", view="players").send("top_up_for", player="p2")
    beside(visitor).send("status", player="p2", status="left")
    assert '<option value="p2" selected>' in visitor.send().html
    assert "wasn't taken" in remark(visitor.send("top_up", points="5", after=0, player="p2"), "top-up")
    assert stored(visitor)["top_ups"] == {}


def test_a_change_before_a_count_keeps_the_count_and_says_so():
    visitor = counted(won_by(started(), "p1"), 140, 60, 100).tap("correct")
    visitor.send("put", player="p2", points="30").tap("save_correction")
    assert "counted points stay" in visitor.notices[0]
    visitor.send("terms", shown=TERMS, **TERMS | {"start": "110"})
    assert "30 points are missing" in visitor.notices[0]
    assert points(visitor) == [140, 60, 100]


def test_undoing_a_top_up_that_was_written_twice_mends_the_count():
    visitor = started().send("top_up", points="50", after=0, player="p2")
    with_difference(visitor, 140, 60, 100).send("set", view="players").tap("undo_top_up")
    assert visitor.notices == ["The count adds up."]
    assert points(visitor) == [140, 60, 100]


def test_a_count_is_undone_and_put_back_from_any_tab():
    visitor = counted(started(), 140, 60, 100)
    before = stored(visitor)
    assert points(visitor.tap("undo_count")) == [100, 100, 100]
    assert stored(beside(visitor, "/score?view=count").tap("put_count_back")) == before


def test_an_undone_count_is_corrected_without_typing_it_all_again():
    visitor = with_difference(started(), 140, 50, 100).tap("undo_count")
    visitor.send("set", view="count").send("count", player="p2", points="60")
    assert points(visitor.tap("record_count")) == [140, 60, 100]


def topped_up(visitor, player, amount):
    visitor.send("set", view="players")
    return visitor.send("top_up", player=player, points=str(amount), after=len(stored(visitor)["top_ups"]))


def test_top_ups_that_were_forgotten_until_after_a_count_are_not_added_twice():
    visitor = with_difference(started(), 200, 50, 120)
    for player, amount in (("p2", 50), ("p3", 20)):
        assert "Were these chips already in it?" in topped_up(visitor, player, amount).text
        visitor.tap("backdate_top_up")
    assert points(visitor) == [200, 50, 120]
    assert "too many" not in visitor.send("set", view="standings").text


@pytest.mark.parametrize("held", [(140, 60, 100), (140, 60, 50), (140, 60, 110)])
def test_a_top_up_that_the_count_could_not_have_held_is_new(held):
    visitor = counted(started(), *held)
    if sum(held) != 300:
        visitor.tap("record_count")
    assert "already in it" not in topped_up(visitor, "p2", 50).text
    assert points(visitor)[1] == 110


def test_undoing_a_count_whose_points_were_spent_is_asked_about():
    visitor = won_by(
        counted(started(), 250, 25, 25).send("set", view=None).send("put", player="p1", points="200"), "p2"
    )
    assert "leave Asha 100 short" in visitor.send("set", view="standings").tap("undo_count").text
    assert points(visitor) == [50, 226, 24]


def test_a_half_entered_round_comes_before_a_count():
    visitor = started().send("put", player="p1", points="9").send("set", view="count")
    assert "Finish it first. Back to the round" in visitor.text
    assert stored(counting(visitor, 100, 100, 100).send("record_count", number=1))["counts"] == {}


def test_counts_typed_before_a_round_are_asked_about():
    visitor = won_by(counting(started(), 140, 60, 100).send("set", view=None), "p2")
    assert "Are they still right?" in counted(visitor).text
    assert points(visitor) == [99, 102, 99]
    assert points(visitor.tap("record_count")) == [140, 60, 100]


def test_two_tabs_share_one_count_and_record_it_once():
    one = counting(started(), 140, 60)
    two = beside(one, "/score?view=count").send("count", player="p3", points="100")
    assert "wasn't taken" in one.tap("record_count").text
    queued(one, *[("record_count", {"number": 1})] * 2)
    assert "Count 1 is already recorded" in two.tap("record_count").text
    assert len(stored(one)["counts"]) == 1


def test_a_full_sheet_says_so_before_anything_is_typed():
    sheet = json.loads(sample("score-v2"))
    full = {f"c{n}": sheet["counts"]["a1"] | {"n": n} for n in range(MAX_COUNTS)}
    assert (
        "holds 50 counts" in Visitor("/score", saved={"score": edited("score-v2", counts=full)}).send().text
    )


def test_queued_moves_all_count_and_skip_those_who_left():
    visitor = started("A,B,C,D").send("set", view="players").send("status", player="p2", status="left")
    queued(visitor, *[("move_seat", {"player": "p4", "step": -1})] * 3)
    assert seats(visitor) == ["D", "B", "A", "C"]
    assert "D is in seat 1." in visitor.text


def test_a_round_keeps_its_spare_point_when_seats_change_and_it_is_corrected():
    visitor = won_by(started(), "p2", "p3").send("move_seat", player="p3", step=-1)
    visitor.tap("correct").send("put", player="p1", points="3").tap("save_correction")
    won_by(visitor.send("dealer", dealer="p1"), "p2", "p3")
    assert [each["winners"] for each in played(visitor)] == [["p2", "p3"], ["p3", "p2"]]


def test_the_message_gives_places_and_gains_and_the_picture_keeps_names_as_text():
    visitor = counted(started("Asha,<b>x</b>,{gain}"), 100, 160, 40)
    assert "1. <b>x</b>: +60\n2. Asha: 0\n3. {gain}: −60" in attribute(visitor, "message")
    assert "<b>x" not in attribute(visitor, "poster") + visitor.html


@pytest.mark.parametrize("language", languages())
def test_the_message_has_no_currency_or_link(language):
    message = attribute(with_difference(started(), 140, 55, 100).send("language", lang=language), "message")
    assert "Asha: +40" in message
    assert not re.search(r"[₹$]|Rs|http", message)


@pytest.mark.parametrize("name", ["score-v1", "score-v1-undone"])
@pytest.mark.parametrize("source", ["browser", "file", "copy"])
def test_a_version_1_sheet_is_upgraded_whole_by_its_first_change(name, source):
    saved = {"score": sample(name)}
    if source != "browser":
        saved = bring_in(browser(), sample(name) if source == "file" else copy_of(saved)).saved
    visitor = Visitor("/score", saved=saved).send()
    before = stored(visitor)
    assert before["version"] == 1
    queued(visitor, *[("count", {"player": player, "points": "7"}) for player in ("p1", "p2")])
    after = stored(visitor)
    assert after.pop("count_draft").keys() == {"p1", "p2"}
    assert after == before | {"version": 2}
    assert all("patch" in change for change in visitor.send("count", player="p1", points="8").reply["save"])


def test_an_upgraded_sheet_is_the_same_sheet_as_its_old_file():
    upgraded = json.dumps(read_sheet(sample("score-v1")).to_record())
    assert "Already here" in choose(browser({"score": upgraded}), sample("score-v1")).text


def test_the_saved_page_mentions_the_counts():
    assert (
        "पूरब, North and South, 2 rounds. 1 count of the chips." in browser({"score": sample("score-v2")}).text
    )


@pytest.mark.parametrize(
    "damage",
    [
        {"counts": {"c": {"n": 1, "held": {"nobody": 5}, "after_round": 0, "after_top_up": 0}}},
        {"count_draft": {"nobody": {"text": "5", "after_round": 0}}},
        {"seatings": {"s1": {"n": 1, "players": ["nobody"]}}},
        {"version": 0},
    ],
)
def test_a_sheet_that_counts_or_seats_a_stranger_is_damaged(damage):
    assert "damaged" in Visitor("/score", saved={"score": edited("score-v2", **damage)}).send().notices[0]
