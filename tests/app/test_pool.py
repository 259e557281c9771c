"""The pool's page: typing into the grid, importing, undoing, and what is stored."""

import base64
import html
import json
import re

import pytest

from teenpatti_course.classroom.pool.record import MAX_GROUPS, Pool
from tests.app.visitor import Visitor
from tests.content.workbooks import workbook

POOL, SLIDE = "/teach?view=pool", "/teach?view=present&class=10&slide=3"
HEADER = "Group,Trail,Pure sequence,Sequence,Colour,Pair,High card\n"
ROWS = "Red,0,1,2,3,8,36\nBlue,1,0,1,2,9,37\n"
RED, BLUE, GOLD = ("Red", [0, 1, 2, 3, 8, 36]), ("Blue", [1, 0, 1, 2, 9, 37]), ("Gold", [0, 0, 1, 2, 7, 40])


def stored(visitor):
    return [(name, counts) for _, name, counts in json.loads(visitor.saved["pool"])["groups"].values()]


def pooled(text):
    return Visitor(POOL).send().send("paste", text=text).tap("finish_import")


def control(visitor, label):
    """Return the event of the field or button with this accessible name or text."""
    name = re.escape(html.escape(label).replace("&#x27;", "&#39;"))
    found = re.search(
        rf'aria-label="{name}"[^>]*data-event="([^"]*)"|data-event="([^"]*)"[^>]*>\s*{name}\s*<', visitor.html
    )
    return json.loads(html.unescape(found[1] or found[2]))


def press(visitor, label, **more):
    name, values = control(visitor, label)
    return visitor.send(name, **values, **more)


def upload(visitor, name, content):
    return visitor.send("upload", name=name, size=len(content), content=base64.b64encode(content).decode())


def test_a_group_is_typed_into_the_empty_row_and_each_change_can_be_undone():
    visitor = Visitor(POOL).send()
    for text in ("R", "Red"):
        press(visitor, "New group: name" if text == "R" else "R: name", text=text)
    for text in ("3", "36"):
        press(visitor, "Red: high card", text=text)
    press(visitor, "Red: name", text=" Ruby\u200b ")
    assert stored(visitor) == [("Ruby", [0, 0, 0, 0, 0, 36])] and "36 deals, from one group" in visitor.text
    assert stored(press(visitor, "Remove Ruby")) == []
    visitor = Visitor(POOL, saved=visitor.saved).send()
    for label, left in [
        ("Undo removing Ruby", [("Ruby", [0, 0, 0, 0, 0, 36])]),
        ("Undo renaming Ruby", [("Red", [0, 0, 0, 0, 0, 36])]),
        ("Undo the change to Red", [("Red", [0] * 6)]),
        ("Undo adding Red", []),
    ]:
        assert stored(press(visitor, label)) == left


def test_a_removed_group_comes_back_in_its_place():
    assert stored(press(pooled(ROWS), "Remove Red").tap("undo_pool")) == [RED, BLUE]


@pytest.mark.parametrize("text", ["9?", "-1", "2.5", "100001", "<b>"])
def test_a_mistyped_count_stays_in_its_field_with_the_cause(text):
    visitor = press(press(pooled(ROWS), "Blue: pair", text=text), "Red: trail", text="२")
    assert f"Pair: “{text}” isn't a whole number from 0 to 100,000. It counts as 9" in visitor.text
    assert stored(visitor) == [("Red", [2, 1, 2, 3, 8, 36]), BLUE]
    assert "isn't a whole number" not in press(visitor, "Blue: pair", text="").text


def test_two_tabs_keep_each_others_groups_and_counts():
    first = pooled(ROWS)
    second = Visitor(POOL, seed=1, saved=first.saved).send()
    second.saved = first.saved
    press(first, "New group: name", text="Green")
    press(second, "New group: name", text="Gold")
    press(first, "Red: pair", text="1")
    press(second, "Red: trail", text="2")
    assert stored(first) == [("Red", [2, 1, 2, 3, 1, 36]), BLUE, ("Green", [0] * 6), ("Gold", [0] * 6)]


def test_nothing_is_stored_until_an_import_is_added_and_a_second_tap_adds_nothing():
    visitor = Visitor(POOL).send().send("paste", text=HEADER + ROWS)
    assert "100 deals, from 2 groups" in visitor.text and not visitor.saved
    assert stored(visitor.tap("finish_import").send("finish_import", how="add")) == [RED, BLUE]


def test_an_import_waits_for_its_answers():
    visitor = Visitor(POOL).send().send("paste", text=HEADER.replace("Pair", "Twins") + ROWS)
    assert "Column 6 (Twins) names no kind" in visitor.text and "83 deals" in visitor.text
    assert not visitor.send("finish_import", how="add").saved
    assert stored(press(visitor, "Pair").tap("finish_import")) == [RED, BLUE]


@pytest.mark.parametrize(
    ("choice", "after"),
    [
        ("Add only the new groups", [RED, BLUE, GOLD]),
        ("Add all, even the repeats", [RED, BLUE, BLUE, GOLD]),
        ("Replace the pool", [BLUE, GOLD]),
    ],
)
def test_an_import_adds_or_replaces_and_can_be_undone(choice, after):
    visitor = pooled(ROWS).send("paste", text="Blue,1,0,1,2,9,37\nGold,0,0,1,2,7,40")
    assert "One of your groups is there already" in visitor.text
    assert stored(press(visitor, choice)) == after
    assert stored(visitor.tap("undo_pool")) == [RED, BLUE]


def test_going_back_from_a_preview_keeps_the_text():
    assert ROWS in Visitor(POOL).send().send("paste", text=ROWS).tap("cancel_import").html


def test_a_workbook_with_tallies_on_several_sheets_asks_which():
    content = workbook([["Notes"]], [[RED[0], *RED[1]]], [[BLUE[0], *BLUE[1]]])
    visitor = upload(Visitor(POOL).send(), "a.xlsx", content)
    assert "Which holds the tallies?" in visitor.text and "finish_import" not in dict(visitor.taps())
    assert stored(press(visitor, "All of them").tap("finish_import")) == [RED, BLUE]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"name": "a.csv", "size": 2**20 + 1, "content": ""}, "over 1 MB"),
        ({"name": "a.pdf", "size": 3, "content": "YWJj"}, "isn't a CSV or .xlsx"),
        ({"name": "a.csv", "size": 0, "content": ""}, "is empty"),
        ({"name": "a.csv", "size": 1, "content": "é"}, "holds something else"),
    ],
)
def test_a_wrong_file_gets_its_cause_and_changes_nothing(values, cause):
    visitor = pooled(ROWS).send("upload", **values)
    assert cause in visitor.text and stored(visitor) == [RED, BLUE]


@pytest.mark.parametrize(
    "record", ["{", '{"version": 2, "groups": {}}', '{"version":1,"groups":{"a":[1,"",[1]]}}']
)
def test_an_unreadable_pool_is_reported_and_left_alone(record):
    saved = {"pool": record, "tallies": ROWS}
    visitor = Visitor(POOL, saved=saved).send("type_in", key="a", field="pair", text="1").send("clear_pool")
    assert "can't read the tallies" in visitor.text and visitor.saved == saved


def test_a_full_pool_is_shown_a_part_at_a_time_and_takes_no_more():
    visitor = pooled("".join(f"{'Group with a long name ' * 2}{n},0,1,2,3,8,36\n" for n in range(MAX_GROUPS)))
    assert "100,000 deals, from 2,000 groups" in visitor.text and visitor.html.count("remove_group") == 25
    assert "holds up to 2,000 groups" in press(visitor, "New group: name", text="One more").text
    for _ in range(3):
        visitor.tap("clear_pool").send("paste", text=ROWS).tap("finish_import").tap("undo_pool").tap(
            "undo_pool"
        )
    assert Pool.read(visitor.saved["pool"]).deals == 100_000


def bars(visitor):
    figure = json.loads(html.unescape(re.search('data-figure="([^"]*)"', visitor.html)[1]))
    return {trace["name"]: trace["text"] for trace in figure["data"]}


def test_the_slide_shows_counts_and_keeps_the_expected_ones_for_the_answer():
    saved, counts = pooled(ROWS).saved, ["1", "1", "3", "5", "17", "73"]
    assert bars(Visitor(SLIDE, saved=saved).send()) == {"Class total": counts}
    expected = [f"{hands / 221:.1f}" for hands in (52, 48, 720, 1096, 3744, 16440)]
    assert bars(Visitor(SLIDE + "&reveal=on", saved=saved).send())["Expected"] == expected
