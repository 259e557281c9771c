"""Reading a pasted sheet: it gives its true counts, or asks."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from teenpatti_course.classroom.pool.cells import MAX_TEXT
from teenpatti_course.classroom.pool.record import Refused, totals
from teenpatti_course.classroom.pool.sheets import read_sheet
from teenpatti_course.language.wording import wording
from tests import reference
from tests.content.tally_sheets import KINDS, LAYOUTS, random_sheet
from tests.tools import quick_and_full

HEADER = "Group,Trail,Pure sequence,Sequence,Colour,Pair,High card\n"
ROWS = "Red,0,1,2,3,8,36\nBlue,1,0,1,2,9,37\n"
TOTALS = [1, 1, 3, 5, 17, 73]
RED, BLUE, EXPECTED, BOTH = [0, 1, 2, 3, 8, 36], [1, 0, 1, 2, 9, 37], [0, 0, 2, 2, 8, 37], TOTALS


def counts(reading):
    return list(totals(reading.groups.values()).values())


def said(reading):
    return wording().all([*(question.text for question in reading.questions.values()), *reading.warnings])


def marks(reading, line):
    return [reading.mark_of(cell) for row in reading.rows for cell in row.filled if row.line == line]


def outcomes(text, answers=None):
    """Yield the counts that each way of answering its questions leads to."""
    reading = read_sheet(text, answers)
    if not reading.open_questions:
        yield counts(reading)
        return
    key, question = next(iter(reading.open_questions.items()))
    for option in question.options:
        yield from outcomes(text, {**(answers or {}), key: option})


def down(heading, *columns, separator=","):
    lines = [separator.join(map(str, row)) for row in zip(KINDS, *columns, strict=True)]
    return "\n".join([heading, *lines] if heading else lines) + "\n"


@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        HEADER + ROWS,
        (HEADER + ROWS).replace(",", "\t").replace("\n", "\r\n"),
        (HEADER + ROWS).replace(",", "; "),
        (HEADER + ROWS).replace(",", " "),
        "\ufeffClass 10 B, 25 December\n\n" + HEADER + ",,,,,,\n" + ROWS + "\nTotal,1,1,3,5,17,73\n",
        "Class 10,,,,,,\n" + HEADER + ROWS,
        "0,1,2,3,8,36\n1,0,1,2,9,37",
        ROWS + "Grand Total,1,1,3,5,17,73\nAverage,0.5,0.5,1.5,2.5,8.5,36.5\nकुल योग,1,1,3,5,17,73",
        HEADER.removeprefix("Group,") + ROWS,
        "Group 1 0 1 2 3 8 36 50\nGroup 2 1 0 1 2 9 37 50",
        "टोली ट्रेल प्योर सीक्वेंस सीक्वेंस कलर जोड़ी हाई कार्ड\n" + ROWS.replace(",", " "),
        "1,0,1,2,3,8,36\n2,1,0,1,2,9,37",
        "Group 1: 0 1 2 3 8 36\nGroup 2: 1, 0, 1, 2, 9, 37",
        '"Red, left",,1,2,3,8,36\nBlue,1,-,1,2,9.0,३७',
        "Red 0 1 2 3 8 36 50\nBlue 1 0 1 2 9 37 50",
        "Girls,0,1,2,3,8,36\nAll Stars,1,0,1,2,9,37\nAll groups,1,1,3,5,17,73",
        HEADER.replace("Pure sequence", '"Pure\nsequence"') + ROWS,
        HEADER + "Royal Flush,0,1,2,3,8,36\nTrail Blazers,1,0,1,2,9,37",
        HEADER + "Red,0,1,2,3,8,36\nTeam,High,Pair,Colour,Run,Pure,Trail\nBlue,37,9,2,1,0,1",
        HEADER[:-1] + ",Expected pairs,Pair %\nRed,0,1,2,3,8,36,8,16\nBlue,1,0,1,2,9,37,8,18",
        "No.,Hand,Red,Blue\n1,Trail,0,1\n2,Pure,1,0\n3,Run,2,1\n4,Color,3,2\n5,Pair,8,9\n6,High,36,37",
        "Red,0,1,2,3,8,36,50\nBlue,1,0,1,2,9,37,50",
        "Team,High cards,Pairs,Flush,Run,Straight flush,Trio,Total\nRed,36,8,3,2,1,0,50\nBlue,37,9,2,1,0,1,50",
        ",Red,Blue\nTrail,0,1\nPure sequence,1,0\nSequence,2,1\nColor,3,2\nPair,8,9\nHigh card,36,37\nTotal,50,50",
        "".join(f",{line},,\n" for line in (HEADER + ROWS).splitlines()),
        "| "
        + HEADER.replace(",", " | ")
        + "|---|---|\n"
        + "".join(f"| {row} |\n" for row in ROWS.replace(",", " | ").splitlines()),
    ],
)
def test_rows_as_people_and_spreadsheets_write_them(text):
    reading = read_sheet(text)
    assert (counts(reading), len(reading.groups), said(reading)) == (TOTALS, 2, "")


CASES = {case["why"]: case for name in ("tallies", "tally_layouts") for case in reference.cases(name)}
SAID = {
    "A stray quote is one bad cell": 'Line 3 (Blue): its trail cell, “"”',
    "A bad cell beside a total column": "Line 2 (Blue): its pair cell, “9?”",
    "A bad cell doesn't turn the total row into a group": "Line 2 (Blue): its pair cell",
    "After a word such as Group or Team, the 2 may be its number": "seems to lack a count",
    "A total that is out by one": "more numbers than there are kinds",
}


@pytest.mark.parametrize("why", CASES)
def test_each_kind_of_sheet(why):
    reading = read_sheet(CASES[why]["text"])
    assert sum(counts(reading)) == (CASES[why]["deals"] or 0)
    assert SAID[why] in said(reading) if why in SAID else not said(reading)


@pytest.mark.parametrize(
    ("why", "line", "expected"),
    [
        ("A numbered heading is not a group", 1, ["name", *["numbering"] * 6]),
        ("A bad cell doesn't turn the total row into a group", 4, ["total"] * 6),
        ("Expected counts are not deals", 6, ["kind", "pair", "worked_out"]),
        ("A constant column", 6, ["kind", "pair", "worked_out"]),
        ("Strokes beside their count", 6, ["kind", "strokes", "pair"]),
        ("A numbered row for each deal", 4, ["pair", "numbering"]),
    ],
)
def test_what_is_left_out_has_its_reason(why, line, expected):
    assert marks(read_sheet(CASES[why]["text"]), line) == expected


UNDOUBTED = [
    (down("Hand,1,2", RED, BLUE), BOTH),
    (down("Red Blue", RED, BLUE, separator=" "), BOTH),
    (down("Hand Observed Expected", RED, EXPECTED, separator=" "), RED),
    *[(down("", RED, separator=separator), RED) for separator in (": ", " - ", " = ")],
    *[
        (down("Hand,Count", map(form.format, RED)), RED)
        for form in ("{} times", "x{}", "{}×", "{} (9%)", "{} बार")
    ],
    *[
        (f"Pair{form.format(8)}\nHigh card{form.format(42)}", [0, 0, 0, 0, 8, 42])
        for form in (" x{}", " ({})", "={}")
    ],
    (
        "Red,Pair,8 deals\nRed,High card,42 deals\nBlue,Pair,2 deals\nBlue,High card,48 deals",
        [0, 0, 0, 0, 10, 90],
    ),
    (HEADER + "Red,0 (0%),1 (2%),2 (4%),3 (6%),8 (16%),36 (72%)", RED),
    (down("Hand,E,O", EXPECTED, RED), RED),
    (down("Hand,fo,fe,(fo-fe)^2/fe", RED, EXPECTED, [0.1, 7.3, 0.08, 0.1, 0.03, 0.04]), RED),
    (down(",Red,,Blue,\nHand,O,E,O,E", RED, EXPECTED, BLUE, EXPECTED), BOTH),
    (down("Hand,Tally,Frequency", ["|" * count for count in RED], RED), RED),
    (down("Hand,Tally", ["|" * count for count in RED]), RED),
    (down("Hand,Count,Rank", RED, range(1, 7)), RED),
    (down("Hand,Total,Red,Blue", BOTH, RED, BLUE) + "Total,100,50,50", BOTH),
    (down("Hand,Count,Probability", RED, [f"{n}/22100" for n in (52, 48, 720, 1096, 3744, 16440)]), RED),
    (down("Hand,Count", [""] * 6), [0] * 6),
    (down("", RED) + down("", BLUE), BOTH),
    (down("Group 1", RED, separator=" ") + "Total 50\n" + down("Group 2", BLUE, separator=" "), BOTH),
    (down("Expected", EXPECTED) + down("Observed", RED), RED),
    ("0 trails\n1 pure sequence\n2 sequences\n3 colours\n8 pairs\n36 high cards", RED),
    (HEADER + "O,0,1,2,3,8,36\nE,0,0,2,2,8,37\nO-E,0,1,0,1,0,-1", RED),
    (HEADER + "A,0,1,2,3,8,0\nB,0,0,0,0,0,36\nE,1,0,1,2,9,37", BOTH),
    (HEADER + ROWS + "Out of,50,50,50,50,50,50\n\n" + down("Hand,Total", BOTH), BOTH),
    ("Group," + ",,".join(KINDS) + ",\n" + ",Obs,Exp" * 6 + "\nRed,0,0,1,0,2,2,3,2,8,8,36,37", RED),
    (f"Observed,,,,,,,,Expected\n{HEADER[:-1]},,{HEADER}Red,0,1,2,3,8,36,,Red,0,0,2,2,8,37", RED),
    (ROWS.replace("\n", ",,", 1), BOTH),
    ("Teacher,Mrs Rao,Topic,Probability\n" + HEADER + ROWS, BOTH),
    (HEADER[:-1] + ",Remarks\nRed,0,1,2,3,8,36,as expected\nBlue,1,0,1,2,9,37,got a pair", BOTH),
    (
        "Group,Hand,Count\nRed,Pair,8\n,High card,42\n,Total,50\nBlue,Pair,2\n,High card,48",
        [0, 0, 0, 0, 10, 90],
    ),
    ("1,Pair,8\n1,High card,42\n2,Colour,2\n2,High card,48", [0, 0, 0, 2, 8, 90]),
    ("Red: 8 pairs, 42 high cards\nBlue: 2 colours, 48 high cards", [0, 0, 0, 2, 8, 90]),
    ("Red trail 0 pure 1 sequence 2 colour 3 pair 8 high card 36", RED),
    ("pair, high card, high card, colour, high card", [0, 0, 0, 1, 1, 3]),
    ("1. High card\n2. Pair\n3. High card", [0, 0, 0, 0, 1, 2]),
    (
        "Name,Deal 1,Deal 2,Deal 3\nAsha,Pair,High card,Colour\nRavi,High card,High card,Pair",
        [0, 0, 0, 1, 2, 3],
    ),
    ("Name,Your guess,What you got\nAsha,Pair,High card\nRavi,Trail,Pair", [0, 0, 0, 0, 1, 1]),
    ("Name,Roll,Hand\nAsha,12,Pair\nRavi,15,High card", [0, 0, 0, 0, 1, 1]),
    (HEADER + "1,,,,,1,\n2,,,,,,1\n3,,,,,,1\n4,,,,,,1", [0, 0, 0, 0, 1, 3]),
    (HEADER + 'Red,3,2,40,61,210,1\u202f036\nBlue,0,0,0,0,0,"1,036"', [3, 2, 40, 61, 210, 2072]),
]


@pytest.mark.parametrize(("text", "expected"), UNDOUBTED, ids=range(len(UNDOUBTED)))
def test_other_layouts_need_no_question(text, expected):
    reading = read_sheet(text)
    assert (counts(reading), said(reading)) == (expected, "")


@pytest.mark.parametrize("stamp", ["31.12.2026 09:01", "2026-12-31", "12/31/2026 9:01 AM"])
def test_a_form_with_no_heading_is_grouped_by_name_and_not_by_time(stamp):
    reading = read_sheet(f"{stamp};Lotus;Pair\n{stamp};Lotus;High card\n{stamp};Rose;High card")
    assert {group.name: sum(group.counts) for group in reading.groups.values()} == {"Lotus": 2, "Rose": 1}


DOUBTED = [
    (down("Hand,Red,Book", RED, EXPECTED), "Column 3 (Book) looks like the expected counts", RED),
    (down("Hand,Count,Points", RED, [100, 50, 20, 10, 5, 0]), "Column 3 (Points) may be worked out", RED),
    (down("Hand,Red,Up to here", RED, [0, 1, 3, 6, 14, 50]), "may be worked out", RED),
    (down("Hand,Count", RED).replace("Pair", "Twins"), "Line 6 (Twins) names no kind", RED),
    (down("", RED, separator=" ").replace("High card", "Nothing"), "Line 6 (Nothing) names no kind", RED),
    (down("Hand,Count", RED).replace("Trail", "Prial"), "Line 2 (Prial) names no kind", RED),
    (HEADER.replace("Pair", "Twins") + ROWS, "Column 6 (Twins) names no kind", BOTH),
    ("Hand\nHigh card\nHigh crad\nPair", "Line 3 (High crad) names no kind", [0, 0, 0, 0, 1, 2]),
    ("Name,Class,Hand\nAsha,10,Pair\nRavi,10,Pair", "Column 2 (Class) holds numbers", [0, 0, 0, 0, 2, 0]),
    ("Hand,Count\nPair,eight\nHigh card,forty", "Line 2 (Pair eight) has no count", [0] * 6),
    ("Pair (8 or 9)\nHigh card (about 40)", "has no count", [0] * 6),
    ("Pair,7h 7s 2d\nHigh card,As 9d 3c", "has no count", [0, 0, 0, 0, 1, 1]),
    (ROWS + "Green,1,2,3", "Line 3 (Green) has too few counts", BOTH),
    (HEADER + ROWS + "Green,1,2,3", "Line 4 (Green) has too few counts", BOTH),
    (HEADER + ROWS + "Green,0,0,1,2,3,40,7", "more numbers than the heading", BOTH),
    (HEADER + ROWS + "Red,0,1,2,3,8,36", "the same counts as one before it", BOTH),
    (ROWS + "Both,1,1,3,5,17,74", "Line 3 (Both) may be a total", BOTH),
    ("Both,1,1,3,5,17,73\n" + ROWS, "Line 1 (Both) may be a total", BOTH),
    ("Red,36,8,3,2,1,0\nBlue,37,9,2,1,0,1", "more trails than high cards", BOTH),
    ("Red,1,2,3,8,36,50", "ends in the sum of its other numbers", [0] * 6),
    ("Group 2 0 1 2 9 38", "seems to lack a count", [2, 0, 1, 2, 9, 38]),
    ("2,3,33,50,170,1,036", "more numbers than there are kinds", [2, 3, 33, 50, 170, 1036]),
    ("7,0,1,2,3,8,36", "more numbers than there are kinds", RED),
    ("\t1\t2\t3\t8\t36\t50", "ends in the sum of its other numbers", [0] * 6),
    (HEADER.replace("Pure", "Pur") + ROWS, "Column 3 (Pur sequence) names no kind", BOTH),
    (down("", RED).replace("Pure", "Pur"), "Line 2 (Pur sequence) names no kind", RED),
]


@pytest.mark.parametrize(("text", "question", "meant"), DOUBTED, ids=range(len(DOUBTED)))
def test_what_could_be_read_two_ways_is_asked_and_an_answer_gives_what_was_meant(text, question, meant):
    reading = read_sheet(text)
    assert reading.open_questions and question in said(reading)
    assert meant in outcomes(text)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("sheets", quick_and_full(20, 1500))
def test_random_sheets_give_their_true_counts_or_a_question_that_leads_to_them(layout, sheets):
    asked = 0
    for seed in range(sheets):
        text, true_counts = random_sheet(random.Random(seed), layout)
        assert true_counts in outcomes(text), text
        asked += bool(read_sheet(text).questions)
    assert asked < 0.7 * sheets


@pytest.mark.parametrize("cell", ["eight", "-8", "8.5", "=SUM(A1)", "1.036", "9" * 50])
def test_a_bad_cell_is_pointed_out_and_the_rest_kept(cell):
    reading = read_sheet(HEADER + ROWS.replace("8", cell))
    assert counts(reading) == [1, 1, 3, 5, 9, 73]
    assert said(reading).startswith(f"Line 2 (Red): its pair cell, “{cell[:40]}")


def test_a_total_that_disagrees_with_its_row_is_pointed_out():
    reading = read_sheet(HEADER[:-1] + ",Total\nRed,0,1,2,3,8,36,51")
    assert counts(reading) == RED and "add up to 50, but its total says 51" in said(reading)


def test_two_stray_quotes_do_not_enclose_the_rows_between():
    assert sum(counts(read_sheet(HEADER + 'Red,",1,2,3,8,36\nGold,0,0,0,0,0,50\nBlue,",0,1,2,9,38'))) == 150


PIECES = [*HEADER.split(","), *'0 7 36 , , ; \t " : x - | Total E 1.5'.split(" "), "\n", "\n", "\r", " "]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_text_has_a_mark_on_every_cell_and_its_groups_hold_only_counted_cells(text):
    reading, say = read_sheet(text), wording()
    found = [reading.mark_of(cell) for row in reading.rows for cell in row.filled]
    assert all(mark in totals([]) or say(f"pool.mark.{mark}") for mark in found)
    assert {kind for kind, count in totals(reading.groups.values()).items() if count} <= set(found)
    assert said(reading) or not (reading.questions or reading.warnings)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x" * (MAX_TEXT + 1), "200,000 characters"),
        ("ﷺ" * MAX_TEXT, "200,000 characters"),
        ("1\n" * 5001, "5,000 rows"),
        ("1," * 20_001, "20,000 filled cells"),
        ("pair" + ",1" * 5000 + "\npair" * 1990, "too wide"),
        (ROWS * 1100, "2,000 groups"),
        ("Hand,Count\n" + "Pair,90000\n" * 2, "up to 100,000"),
    ],
    ids=range(7),
)
def test_a_sheet_past_a_limit_is_refused(text, message):
    with pytest.raises(Refused) as refusal:
        read_sheet(text)
    assert message in wording()(refusal.value.message)
