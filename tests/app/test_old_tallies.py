"""Tallies that were stored as text open in the grid, with the teacher's choices."""

import json
import zlib

import pytest

from tests.app.test_pool import BLUE, GOLD, HEADER, POOL, RED, ROWS, press, stored
from tests.app.visitor import Visitor

TURNED = "Hand,Red,Blue\nTrail,0,1\nPure sequence,1,0\nSequence,2,1\nColour,3,2\nPair,8,9\nHigh card,36,37"


def row_key(cells, number=1):
    """Return a row's key, as docs/saved-data.md gives it."""
    return f"{zlib.crc32(cells.encode()):08x}/{number}"


def opened(text, **choices):
    saved = {"tallies": text} | ({"overrulings": json.dumps({"version": 1, **choices})} if choices else {})
    return Visitor(POOL, saved=saved).send()


@pytest.mark.parametrize(
    ("text", "choices", "groups"),
    [
        (HEADER + ROWS, {}, [RED, BLUE]),
        (ROWS, {"rows": {row_key("Red, 0, 1, 2, 3, 8, 36"): False}}, [BLUE]),
        (ROWS + "Red,0,1,2,3,8,36", {"rows": {row_key("Red, 0, 1, 2, 3, 8, 36", 2): False}}, [RED, BLUE]),
        (
            "Expected,0,1,2,3,8,36",
            {"rows": {row_key("Expected, 0, 1, 2, 3, 8, 36"): True}},
            [("Expected", RED[1])],
        ),
        (
            "Group 2 0 1 2 9 38",
            {"rows": {row_key("Group, 2, 0, 1, 2, 9, 38"): True}},
            [("Group", [2, 0, 1, 2, 9, 38])],
        ),
        (HEADER.replace("Pair", "Twins") + ROWS, {"columns": {"twin/1": "pair"}}, [RED, BLUE]),
        (TURNED, {"rows": {row_key("Blue, 1, 0, 1, 2, 9, 37"): False}}, [RED]),
        (TURNED.replace("Pair", "Twins"), {"columns": {"twin/1": "pair"}}, [RED, BLUE]),
        ("Red,0,1,3,2,8,36", {"columns": {"#3": "colour", "#4": "sequence"}}, [RED]),
    ],
)
def test_they_open_with_their_choices_and_the_old_records_go(text, choices, groups):
    visitor = opened(text, **choices)
    assert stored(visitor) == groups and f"{sum(sum(counts) for _, counts in groups)} deals" in visitor.text
    assert (visitor.saved["tallies"], visitor.saved["overrulings"]) == (None, None)
    assert "needs a look" not in visitor.text


def test_the_text_is_kept_until_its_doubt_is_answered_and_edits_made_meanwhile_stay():
    text = ROWS + "Gold,0,0,1,2,7,40,3"
    visitor = press(opened(text), "Red: name", text="Ruby")
    assert "needs a look" in visitor.text and visitor.saved["tallies"] == text
    visitor = Visitor(POOL, saved=visitor.saved).send().tap("check_old").tap("cancel_import")
    assert len(stored(visitor)) == 3 and visitor.saved["tallies"] == text
    press(press(visitor.tap("check_old"), "Leave it out"), "Count them like this")
    assert stored(visitor) == [("Ruby", RED[1]), BLUE] and visitor.saved["tallies"] is None
    assert stored(visitor.tap("undo_pool"))[-1] == GOLD and "needs a look" not in visitor.text


@pytest.mark.parametrize("text", [ROWS.replace("9", "9?"), "Ask Red for their counts", "x," * 24_000])
def test_text_that_is_not_all_counted_is_kept_and_shown(text):
    visitor = opened(text)
    assert text in visitor.tap("check_old").html and visitor.saved["tallies"] == text
    assert press(visitor, "Keep the pool as it is, and delete this text").saved["tallies"] is None


def test_what_clear_took_away_can_still_be_brought_back():
    cleared = {"text": ROWS, "rows": {row_key("Red, 0, 1, 2, 3, 8, 36"): False}, "columns": {}}
    visitor = opened("", cleared=cleared)
    assert stored(visitor) == [] and "You can still bring them back" in visitor.text
    assert stored(press(visitor.tap("check_old"), "Count them like this")) == [BLUE]


def test_unreadable_choices_are_a_doubt():
    visitor = Visitor(POOL, saved={"tallies": ROWS, "overrulings": "{"}).send()
    assert stored(visitor) == [RED, BLUE] and "needs a look" in visitor.text
    assert visitor.saved["overrulings"] == "{"
