"""A show goes from the score sheet to the referee, and its whole verdict comes back."""

import pytest

from tests.app.test_score import follow, started, stored
from tests.app.visitor import Visitor

TIE = "As Kd 9c vs Ah Kc 9d"


def referee(visitor, players=("p1", "p2")):
    visitor.tap("settle")
    for player in players:
        visitor.send("in_show", player=player, is_in=True)
    return follow(visitor, "to-cards")


def recorded(table):
    (played,) = stored(follow(table, "to-score").tap("record"))["rounds"].values()
    return played


@pytest.mark.parametrize(
    ("variant", "hands", "winner", "trail"),
    [
        ("classic", "KQ2 vs 555", "p2", "p2"),
        ("classic", "999 vs 555", "p1", "p1"),
        ("classic", "AKQ vs 552", "p1", ""),
        ("ak47", "9s 9h 4d vs Qs Jh 2d", "p1", "p1"),
        ("muflis", "888 vs J52", "p2", "p1"),
        ("999", "999 vs 552", "p1", ""),
        ("four_card", "2s 3h 9d Jc vs 6s 6h 6d Kc", "p2", "p2"),
    ],
)
def test_the_trail_and_the_variant_come_from_the_verdict(variant, hands, winner, trail):
    table = referee(started(bonus="5").send("trail", trail="p3").send("call", call="v1"))
    played = recorded(table.send("variant", variant=variant).send("type", text=hands))
    assert (played["winners"], played["trail"], played["bonus"]) == ([winner], trail, 5 if trail else 0)
    assert played["call"]["link"] == ("" if variant == "classic" else f"variant={variant}")


def test_equal_trails_ask_who_gets_the_bonus():
    table = (
        referee(started(bonus="5")).send("variant", variant="ak47").send("type", text="9s 9h 4d vs 9d 9c 7s")
    )
    back = follow(table, "to-score").tap("record")
    assert "Asha and Bilal each showed a trail" in back.text
    assert stored(back)["rounds"] == {}
    assert "Bilal had a trail" in back.send("trail", trail="p2").tap("record").text


def test_a_trail_without_a_bonus_is_not_marked():
    assert recorded(referee(started()).send("type", text="555 vs KQ2"))["trail"] == ""


@pytest.mark.parametrize(
    ("asker", "winners"), [("1", ["p2"]), ("2", ["p1"]), ("3", ["p2", "p1"]), ("0", ["p2", "p1"])]
)
def test_who_paid_comes_before_the_winners(asker, winners):
    table = referee(started().send("set", tie="asker_loses"), ("p1", "p2", "p3"))
    table.send("type", text=f"{TIE} vs 7s 4h 2d")
    assert "Who paid?" in table.text
    assert "won=" not in table.html
    assert str(asker) in [str(values.get("asker")) for _, values in table.taps()]
    assert recorded(table.send("set", asker=asker))["winners"] == winners
    assert table.notices == []


def test_new_cards_ask_again_who_paid():
    table = referee(started().send("set", tie="asker_loses")).send("type", text=TIE).send("set", asker="0")
    assert "won=" not in table.send("type", text="Qs 8d 3c vs Qh 8c 3d").html


@pytest.mark.parametrize(("rank", "name"), [("7", "Sevens"), ("8", "")])
def test_an_own_variant_is_recorded_under_the_familys_name_if_it_has_one(rank, name):
    visitor = started().send("variant", variant="own", wild_ranks="7").send("list", name="Sevens")
    table = referee(visitor).send("variant", variant="own", wild_ranks=rank)
    call = recorded(table.send("type", text="As Kd 9c vs Qh Jc 2d"))["call"]
    assert call["name"] == name
    assert f"wild_ranks={rank}" in call["link"]


def test_the_variant_comes_back_without_a_verdict():
    back = follow(referee(started()).send("variant", variant="555"), "to-score")
    assert stored(back)["draft"]["call"]["link"] == "variant=555"
    assert (back.query, back.notices) == ("", [])


@pytest.mark.parametrize("extra", ["&trail=Zed", "&variant=nonsense"])
def test_a_bad_link_says_so_and_keeps_the_variant(extra):
    saved = started(bonus="5").send("call", call="v1").saved
    back = Visitor(f"/score?round=1&won=Asha{extra}", saved=saved).send()
    assert extra.partition("=")[2] in back.notices[0]
    assert stored(back)["draft"]["call"]["link"] == "variant=muflis"
