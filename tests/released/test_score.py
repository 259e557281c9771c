"""A stored score sheet still opens, whole, and the links to it still work."""

from tests.released.pins import FOLDER
from tests.released.test_saved import opened

SCORE = (FOLDER.parent / "saved" / "score-v1.json").read_text(encoding="utf-8")
UNDONE = (FOLDER.parent / "saved" / "score-v1-undone.json").read_text(encoding="utf-8")
COUNTED = (FOLDER.parent / "saved" / "score-v2.json").read_text(encoding="utf-8")


def test_the_totals_are_the_same():
    text = opened("/score?view=standings", score=SCORE).text
    assert "South 1 114 +14 West 2 150 0 North 3 144 -6 पूरब 4 142 -8" in text.replace("−", "-")


def test_the_terms_the_variants_and_the_round_in_hand_are_kept():
    text = opened("/score", score=SCORE).text
    assert all(part in text for part in ("Round 3 of 10", "23:30", "Pot 14", "Sevens", "Muflis"))


def test_a_show_links_back_with_its_winner():
    assert "score?round=3&amp;won=North" in opened("/compare?hands=AAA-KKK&names=North,West&score=3").html
    assert "पूरब took 14" in opened("/score?round=3&won=पूरब", score=SCORE).tap("record").text


def test_a_link_fills_in_the_trail_and_the_variant():
    visitor = opened("/score?round=3&won=North&trail=North&variant=ak47", score=SCORE).tap("record")
    text = visitor.send("set", view="standings").text
    assert "Round 3 · AK47 North took 14. North had a trail, and got 5" in text


def test_nobody_paid_for_a_show_from_the_sheet():
    link = "/compare?hands=Ks9h4d-Kh9c4s&names=North,West&score=3&tie=asker_loses&asker=0"
    assert "won=North,West" in opened(link).html


def test_what_was_undone_counts_only_once_it_is_put_back():
    assert "North and पूरब each showed a trail" in opened("/score", score=UNDONE).text
    assert "Fives" in opened("/score?view=variants", score=UNDONE).text
    visitor = opened("/score?view=standings", score=UNDONE)
    assert "North 3 144" in visitor.text
    visitor.tap("put_back").send("set", view="players").tap("put_top_up_back").send("set", view="standings")
    assert all(row in visitor.text for row in ("North 1 164", "पूरब 4 152"))


def test_a_sheet_with_counts_keeps_its_totals_its_difference_and_what_was_typed():
    text = opened("/score?view=standings", score=COUNTED).text.replace("−", "-")
    assert "North 1 184 +64 South 2 98 -2 पूरब 3 83 -67 Difference -5" in text
    assert 'value="17"' in opened("/score", score=COUNTED).html
