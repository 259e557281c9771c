"""The score sheet, driven without a browser."""

import csv
import html
import json
import re

import pytest

from tests.app.visitor import Visitor, respond_to


def started(names="Asha\nBilal\nChitra", **terms):
    return Visitor("/score").send().send("begin", names=names, **{"start": "100", "boot": "1"} | terms)


def stored(visitor):
    return json.loads(visitor.saved["score"])


def won_by(visitor, *players):
    for player in players:
        visitor.send("winner", player=player, won=True)
    return visitor.tap("record")


def remark(visitor, field):
    """Return what is said beside a field."""
    return html.unescape(re.search(f'id="{field}-remark"[^>]*>([^<]*)', visitor.html)[1])


def follow(visitor, link_id):
    url = html.unescape(re.search(f'id="{link_id}" href="./([^"]*)"', visitor.html)[1])
    return Visitor(url, seed=9, saved=visitor.saved).send()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"names": "Asha"}, "You named 1"),
        ({"names": "Asha, asha"}, "asha is taken"),
        ({"names": "Asha," + "b" * 21}, "too long"),
        ({"boot": "2.5"}, "Boot: “2.5”"),
        ({"ends": "25:00"}, "like 23:30"),
    ],
)
def test_a_bad_start_names_its_cause_and_keeps_the_form(typed, cause):
    visitor = started(**typed)
    assert cause in visitor.text
    assert all(text in visitor.html for text in typed.values())
    assert "score" not in visitor.saved


def test_a_bad_amount_is_kept_and_stops_the_round():
    visitor = won_by(started().send("put", player="p2", points="7.5"), "p1")
    assert "Bilal: “7.5”" in visitor.text
    assert stored(visitor)["rounds"] == {}


def test_a_second_tap_does_nothing():
    visitor = won_by(started(), "p1").send("record", number=1)
    assert "Round 1 is already recorded" in visitor.text
    visitor.send("top_up", points="5", after=0).send("top_up", points="5", after=0)
    assert len(stored(visitor)["rounds"]) == len(stored(visitor)["top_ups"]) == 1


def test_undo_can_be_undone_and_a_correction_leaves_the_round_in_hand():
    visitor = won_by(started(), "p1").send("put", player="p3", points="9")
    before = stored(visitor)
    assert stored(visitor.tap("undo"))["rounds"] == {}
    assert stored(visitor.tap("put_back")) == before
    visitor.send("correct", key=next(iter(before["rounds"]))).send("put", player="p2", points="4")
    assert "Asha took 6." in visitor.tap("save_correction").text
    assert stored(visitor)["draft"] == before["draft"]


def test_a_show_goes_out_with_the_familys_variant_and_comes_back_with_a_tie():
    visitor = started().send("variant", variant="own", wins="low").send("list", name="Ulta")
    visitor.send("call", call=list(stored(visitor)["variants"])[-1]).send("put", player="p1", points="6")
    visitor.tap("settle").send("in_show", player="p3", is_in=True).send("in_show", player="p2", is_in=True)
    referee = follow(visitor, "to-cards").send("clear").send("type", text="As Kd 9c vs Ah Kc 9d")
    assert "variant=muflis" in referee.query
    back = follow(referee, "to-score").tap("record")
    assert "Bilal took 4. Chitra took 4." in back.text
    back.query = "round=1&won=Asha"
    assert "another round" in back.send().notices[0]
    assert stored(back)["draft"]["winners"] == []


@pytest.mark.parametrize("text", ["{", "[]", '{"version": 3}', '{"version": 2}', "x" * 300_000], ids=len)
def test_an_unreadable_record_is_reported_and_left_alone(text):
    visitor = Visitor("/score", saved={"score": text}).send().send("begin", names="A,B", start="1", boot="1")
    assert "left as it is" in visitor.notices[0]
    assert visitor.saved["score"] == text
    assert "Round 1" in visitor.tap("replace").send("begin", names="A,B", start="1", boot="1").text


def test_a_new_sheet_keeps_the_variants_and_replaces_nothing_until_it_starts():
    visitor = won_by(started(), "p1").send("list", name="Ours")
    assert "Round 2" in visitor.send("replace").tap("cancel").text
    visitor.send("replace").send("begin", names="A,B", start="1", boot="1")
    assert "Round 1" in visitor.text
    assert "Ours" in visitor.text


def test_a_correction_brings_a_player_in_and_takes_one_out():
    visitor = won_by(started(bonus="5").send("status", player="p3", status="out"), "p1").tap("correct")
    visitor.send("put", player="p2", points="").send("winner", player="p3", won=True)
    assert "Chitra: type a whole number" in visitor.tap("save_correction").text
    visitor.send("put", player="p3", points="7").tap("save_correction")
    assert [played["put"] for played in stored(visitor)["rounds"].values()] == [{"p1": 1, "p3": 7}]


def test_going_back_does_not_ask_about_a_show_that_is_recorded():
    asking = started().tap("settle")
    later = won_by(Visitor("/score", seed=5, saved=asking.saved).send(), "p1")
    asking.saved = later.saved
    assert "Round 2" in asking.send().text


def test_tonights_variants_join_the_list_once():
    visitor = Visitor("/score?tonight=classic,muflis,four_card").send()
    visitor.send("begin", names="A,B", start="1", boot="1")
    links = [each["call"]["link"] for each in stored(visitor)["variants"].values()]
    assert links[5:] == ["variant=four_card"]


def test_a_variant_taken_off_the_list_can_be_put_back():
    visitor = started().send("set", view="variants").send("list", name="Ours")
    visitor.send("unlist", key=list(stored(visitor)["variants"])[-1])
    assert "Ours is off the list" in visitor.text
    assert list(stored(visitor.tap("relist"))["variants"].values())[-1]["call"]["name"] == "Ours"


@pytest.mark.parametrize(
    ("winners", "headline"),
    [(["p1", "p3"], "Asha and Chitra, with 1 won"), (["p1", "p2", "p3"], "Everyone is level")],
)
def test_the_standings_say_who_is_on_top(winners, headline):
    assert headline in won_by(started(boot="2"), *winners).send("set", view="standings").text


def test_full_storage_is_said():
    assert "full or blocked" in respond_to(started().request("arrive", {}) | {"can_save": False})["html"]


def test_twelve_names_stay_text_and_their_lines_differ():
    visitor = won_by(started(",".join(["=1+1", "<b>x</b>", "var(--ink)", *"ABCDEFGHI"])), "p1")
    visitor.send("set", view="standings").send("csv", name="rounds")
    head, row = csv.reader(visitor.reply["download"]["text"].splitlines())
    assert head[5] == row[1] == row[3] == "'=1+1"
    assert row[5:] == ["11", *["-1"] * 11]
    assert "<b>x" not in visitor.html
    lines = json.loads(html.unescape(re.search('data-figure="([^"]*)"', visitor.html)[1]))["data"]
    assert [line["name"] for line in lines[1:3]] == ["&lt;b&gt;x&lt;/b&gt;", "var&#40;--ink)"]
    assert len({str(line["line"]) for line in lines}) == len({str(line["marker"]) for line in lines}) == 12
