"""Uploaded tallies, as people save them."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from teenpatti_course.classroom.pool.files import read_file
from teenpatti_course.classroom.pool.record import Refused, totals
from teenpatti_course.classroom.pool.sheets import read_sheet
from teenpatti_course.language.wording import wording
from tests.content.workbooks import repeating, with_parts, workbook
from tests.tools import ROOT

ROWS = [
    ["Group", "Trail", "Pure sequence", "Sequence", "Colour", "Pair", "High card"],
    ["Zoë’s team", 0, 1, 2, 3, 8, 36],
    ["Blue", 1, 0, 1, 2, 9, 37],
]
TOTALS = [1, 1, 3, 5, 17, 73]
CLEAN = "\n".join(",".join(map(str, row)) for row in ROWS)
HINDI = CLEAN.replace("Zoë’s team", "कमल")


def zipped(content):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", content)
    return file.getvalue()


def counted(name, content):
    (text,) = read_file(name, content).values()
    return read_sheet(text)


GOOD = {
    "clean.csv": CLEAN.encode(),
    "marked.CSV": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "semicolons.csv": CLEAN.replace(",", ";").encode("cp1252"),
    "titled.csv": ("Class 10 B,,,,,,\n\n" + CLEAN.replace("\n", "\n,,,,,,\n")).encode(),
    "unicode.txt": HINDI.replace(",", "\t").encode("utf-16"),
    "clean.xlsx": workbook(ROWS),
    "misnamed.csv": workbook(ROWS),
    "margins.xlsx": workbook([["Class 10 B"], [], *([None, *row] for row in ROWS)]),
    "texts.xlsx": workbook([[f" {cell}".replace("e s", "e\ns") for cell in row] for row in ROWS]),
    "turned.xlsx": workbook(list(zip(*ROWS, strict=True))),
}


@pytest.mark.parametrize("name", GOOD)
def test_every_way_of_saving_counts_the_same(name):
    groups = counted(name, GOOD[name]).groups.values()
    assert list(totals(groups).values()) == TOTALS and len(groups) == 2


@pytest.mark.parametrize("name", ["Zoë", "José", "A–B", "Chloé’s", "Müller", "Ñ"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_the_name_in_a_short_file_is_not_garbled(name, encoding):
    (group,) = counted("a.csv", f"{name},0,1,2,3,8,36".encode(encoding)).groups.values()
    assert group.name == name


BAD = {
    "swollen.xlsx": (
        with_parts(workbook(ROWS), sheet2=lambda xml: xml + " " * 6_000_000),
        "too many cells or formats",
    ),
    "styled.xlsx": (
        with_parts(
            workbook(ROWS), styles=lambda xml: xml.replace("</cellXfs>", "<xf/>" * 30_000 + "</cellXfs>")
        ),
        "too many cells or formats",
    ),
    "repeats.xlsx": (repeating("x " * 15_000, 40, 40), "200,000 characters"),
    "long.csv": (CLEAN.encode() * 2400, "200,000 characters"),
    "wide.xlsx": (workbook(ROWS * 10, cells=["XFD1"]), "too wide"),
    "old.xls": (b"\xd0\xcf\x11\xe0", "isn't a CSV or .xlsx"),
    "locked.xlsx": (b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
    "cut.xlsx": (workbook(ROWS)[:2000], "damaged"),
    "other.xlsx": (zipped(b"<"), "another kind of file"),
    "picture.csv": ((ROOT / "tutor_app/static/pictures/icon-192.png").read_bytes(), "holds something else"),
    "empty.csv": (b"\r\n", "empty"),
    "empty.xlsx": (workbook([]), "empty"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_wrong_file_gets_its_cause(name):
    content, cause = BAD[name]
    with pytest.raises(Refused) as refusal:
        counted(name, content)
    assert cause in wording()(refusal.value.message)


def test_each_filled_sheet_is_offered():
    sheets = read_file("two.xlsx", workbook([["Notes"]], [], ROWS))
    assert [text[:5] for text in sheets.values()] == ["Notes", "Group"]


def test_a_formula_with_no_result_is_not_taken_for_an_empty_cell():
    reading = counted("a.xlsx", workbook([["Red", 0, 1, 2, 3, "=4+4", 36]]))
    assert "“=4+4”" in wording().all(reading.warnings)
