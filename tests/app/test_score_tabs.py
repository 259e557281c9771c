"""The score sheet, when a page no longer shows the truth: two tabs, queued taps, and Undo."""

import pytest

from tests.app.test_score import remark, started, stored, won_by
from tests.app.visitor import Visitor, respond_to

TERMS = {"start": "100", "boot": "1", "bonus": "", "rounds": "", "ends": ""}


def beside(visitor, address="/score"):
    """Return another tab on the same storage. It learns of a change only with its next request."""
    other = Visitor(address, seed=visitor.rng.random())
    other.saved = visitor.saved
    return other.send()


def queued(visitor, *events):
    """Send taps that were made on one stale page, and so arrive together."""
    requests = [visitor.request(name, values) for name, values in events]
    return visitor.receive(respond_to(requests[0] | {"events": [each["events"][0] for each in requests]}))


def played(visitor):
    return sorted(stored(visitor)["rounds"].values(), key=lambda each: each["n"])


def correcting_twice(**terms):
    one = won_by(started(**terms), "p1")
    return one.tap("correct"), beside(one).tap("correct")


def test_a_second_round_from_a_stale_page_is_asked_about():
    record = ("record", {"number": 1})
    wins = [("winner", {"player": player, "won": True}) for player in ("p1", "p3")]
    visitor = queued(started(), wins[0], record, wins[1], record)
    assert "Is it a new round?" in visitor.send().text
    assert [each["winners"] for each in played(visitor.tap("record"))] == [["p1"], ["p3"]]


@pytest.mark.parametrize(("answer", "rounds"), [("record", 2), ("start_again", 1)])
def test_two_tabs_that_record_one_round_are_asked(answer, rounds):
    one = started()
    late = beside(one)
    won_by(one, "p2")
    queued(late, ("winner", {"player": "p2", "won": True}), ("record", {"number": 1}))
    assert "Is it a new round?" in late.text
    assert len(played(late)) == 1
    assert len(played(late.tap(answer))) == rounds
    assert "Is it a new round?" not in late.text


def test_a_winner_marked_in_another_tab_is_not_recorded_unseen():
    one = started()
    late = beside(one)
    one.send("winner", player="p1", won=True)
    queued(late, ("winner", {"player": "p2", "won": True}), ("record", {"number": 1}))
    assert played(late) == []
    assert "The sheet changed" in late.text


def test_an_amount_for_a_round_that_was_recorded_meanwhile_is_asked_about():
    one = started()
    late = beside(one)
    won_by(one, "p1")
    assert "Is it a new round?" in late.send("step", player="p2", boots=1).text


def test_a_stale_clear_leaves_another_tabs_entries():
    one = started().send("put", player="p1", points="4")
    late = beside(one)
    won_by(one, "p1").send("put", player="p2", points="9")
    assert "wasn't taken" in late.tap("start_again").text
    assert stored(late)["draft"]["put"] == {"p2": "9"}


def test_a_second_joiner_and_variant_land_and_a_second_top_up_is_kept():
    visitor = started().send("set", view="players")
    queued(visitor, ("join", {"name": "Dev"}), ("join", {"name": "Esha"}))
    queued(visitor, ("list", {"name": "One"}), ("variant", {"variant": "555"}), ("list", {"name": "Two"}))
    queued(visitor, ("top_up", {"points": "5", "after": 0}), ("top_up", {"points": "70", "after": 0}))
    assert [len(stored(visitor)[table]) for table in ("players", "variants", "top_ups")] == [5, 7, 1]
    assert "wasn't given" in remark(visitor, "top-up")
    assert 'value="70"' in visitor.html


def test_taps_meant_for_an_earlier_sheet_change_nothing():
    one = started()
    late = beside(one)
    replacing = beside(one).send("replace")
    before = stored(one.send("replace").send("begin", names="X,Y", start="5", boot="1"))
    assert "new sheet was started" in late.send("winner", player="p1", won=True).notices[0]
    assert "already has a sheet" in replacing.send("begin", names="P,Q", start="5", boot="1").notices[0]
    assert stored(one) == before


def test_corrections_to_different_fields_both_stay():
    one, two = correcting_twice(bonus="2")
    one.send("put", player="p1", points="5").send("dealer", dealer="p3").tap("save_correction")
    two.send("put", player="p2", points="7").send("trail", trail="p2").send("call", call="v1")
    (merged,) = played(two.tap("save_correction"))
    assert merged["put"] == {"p1": 5, "p2": 7, "p3": 1}
    assert (merged["dealer"], merged["trail"], merged["call"]["link"]) == ("p3", "p2", "variant=muflis")


@pytest.mark.parametrize(("keep_ours", "points", "winner"), [(True, 7, "p3"), (False, 5, "p2")])
def test_corrections_to_the_same_field_are_asked_about(keep_ours, points, winner):
    one, two = correcting_twice()
    for tab, amount, won in [(one, "5", "p2"), (two, "7", "p3")]:
        tab.send("put", player="p2", points=amount)
        tab.send("winner", player="p1", won=False).send("winner", player=won, won=True)
    one.tap("save_correction")
    two.send("put", player="p3", points="4").send("save_correction")
    assert "Winner: Chitra here, Bilal in the other tab. Bilal: 7 here, 5 in the other tab." in two.text
    (merged,) = played(two.send("save_correction", keep_ours=keep_ours))
    assert (merged["put"], merged["winners"]) == ({"p1": 1, "p2": points, "p3": 4}, [winner])


def test_a_correction_outlasts_an_undo_elsewhere():
    one, two = correcting_twice()
    one.tap("undo")
    assert "Saving puts it back" in two.send("put", player="p2", points="7").text
    assert played(two.tap("save_correction"))[0]["put"]["p2"] == 7


def test_terms_and_names_keep_both_tabs_changes_and_say_what_they_replace():
    one = started().send("set", view="players")
    two = beside(one, "/score?view=players")
    one.send("terms", shown=TERMS, **TERMS | {"boot": "2", "rounds": "8"}).send(
        "rename", player="p1", name="Ashu"
    )
    two.send("terms", shown=TERMS, **TERMS | {"bonus": "5", "rounds": "9"}).send(
        "rename", player="p1", name="Di"
    )
    assert stored(two)["terms"] == {"start": 100, "boot": 2, "bonus": 5, "rounds": 9, "ends": ""}
    assert "replaces “8”" in remark(two, "term-rounds")
    assert "replaces “Ashu”" in remark(two, "name-p1")
    assert remark(two, "term-bonus") == remark(two.send("rename", player="p1", name="Didi"), "name-p1") == ""


def test_rounds_undone_in_a_row_can_be_put_back_from_any_tab():
    visitor = won_by(won_by(won_by(started(), "p1"), "p2"), "p3")
    before = stored(visitor)
    visitor.tap("undo").tap("undo").tap("undo")
    beside(visitor, "/score?view=standings").tap("put_back")
    assert stored(beside(visitor, "/score?view=standings").tap("put_back").tap("put_back")) == before


def test_an_undone_round_keeps_its_place_when_play_goes_on():
    visitor = won_by(won_by(started(), "p1").tap("undo"), "p2")
    assert "Undone" not in visitor.text
    visitor.send("set", view="standings").tap("put_back")
    assert [each["winners"] for each in played(visitor)] == [["p1"], ["p2"]]


def test_a_top_up_and_a_variant_can_be_put_back_from_another_tab():
    visitor = started().send("top_up", points="9", after=0)
    before = stored(visitor)
    visitor.send("set", view="players").tap("undo_top_up").send("unlist", key="v1").send("unlist", key="v2")
    assert stored(visitor)["top_ups"] == {}
    beside(visitor, "/score?view=players").tap("put_top_up_back")
    after = stored(beside(visitor, "/score?view=variants").tap("relist").tap("relist"))
    assert (after["top_ups"], after["variants"].keys()) == (before["top_ups"], before["variants"].keys())
