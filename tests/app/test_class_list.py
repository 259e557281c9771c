"""Class lists as teachers type, paste and save them."""

import base64
import html
import random

import pytest

from teenpatti_course.classroom.marks.book import Book, Pupil
from teenpatti_course.classroom.marks.class_list import read_class_list, write_class_list
from tests.app.simulated_class import BOOK, names, teacher
from tests.content.workbooks import workbook

PUPILS = [(1, "Asha Verma"), (2, "सना पटेल"), (10, "Om D'Souza")]
UNNUMBERED = sorted((0, name) for _, name in PUPILS)
TABLE = [["Class 10 A"], [], ["Roll No.", "Student's Name", "Father's Name", "Mobile"]] + [
    [roll, name, "A Parent", 9876543210] for roll, name in PUPILS
]


def register(saved=None):
    return teacher(saved, f"{BOOK}&book=pupils")


def saved_list(text, group=""):
    return register().send("save_list", group=group, text=text)


def listed(visitor):
    pupils = Book.read(visitor.saved.get("marks") or "").pupils.values()
    return sorted((pupil.roll, pupil.name) for pupil in pupils if pupil.group is not None)


def upload(name, content):
    values = {"name": name, "size": len(content), "content": base64.b64encode(content).decode()}
    return register().send("open_list_file", **values)


def as_text(rows, separator):
    return "\r\n".join(separator.join(map(str, row)) for row in rows)


@pytest.mark.parametrize(
    "text",
    [
        "1. Asha Verma\n2. सना पटेल\n10. Om D'Souza",
        "Class 10 A\n\n01) Asha Verma\n२) सना पटेल\n 10 -  Om D'Souza \nTotal: 3",
        "Asha Verma (1)\nसना पटेल (2)\nOm D'Souza 10",
        "1\tAsha Verma\t9876543210\n2\tसना पटेल\t\n10\tOm D'Souza\t9876543210",
        "S.No;NAME;ROLL NO\n1;Asha Verma;1\n;;\n2;सना पटेल;2\n3;Om D'Souza;10",
        "Surname,First name,Roll\nVerma,Asha,1\nपटेल,सना,2\nD'Souza,Om,10",
        "रोल नंबर,विद्यार्थी का नाम,पिता का नाम\n1,Asha Verma,क\n2,सना पटेल,ख\n10,Om D'Souza,ग",
        'Roll,Name\n1,"Asha\nVerma"\n2,सना पटेल\n10,Om D\'Souza',
        *(as_text(TABLE, separator) for separator in ",;\t|"),
    ],
)
def test_a_list_with_roll_numbers_is_read(text):
    visitor = saved_list(text)
    assert listed(visitor) == PUPILS
    assert "98765" not in visitor.saved["marks"] and "Parent" not in visitor.saved["marks"]


@pytest.mark.parametrize(
    "text",
    [
        "Asha Verma\nसना पटेल\nOm D'Souza\n",
        "Asha Verma, सना पटेल, Om D'Souza",
        "Names\n• Asha Verma\n• सना पटेल\n• Om D'Souza",
        "Asha Verma +91 98765 43210\nसना पटेल 9876543210\nOm D'Souza",
    ],
)
def test_a_list_of_names_alone_is_read(text):
    assert listed(saved_list(text)) == UNNUMBERED


@pytest.mark.parametrize(
    ("name", "content"),
    [
        pytest.param("list.xlsx", workbook(TABLE), id="workbook"),
        pytest.param("LIST.CSV", as_text(TABLE, ";").encode("utf-8-sig"), id="csv"),
        pytest.param("list.txt", as_text(TABLE, "\t").encode("utf-16"), id="utf-16"),
    ],
)
def test_a_file_is_shown_before_it_is_saved(name, content):
    visitor = upload(name, content)
    assert "Class 10 A" in visitor.text and "Parent" not in visitor.html and listed(visitor) == []
    assert listed(visitor.send("save_list", group="", text=visitor.memory["list_draft"]["text"])) == PUPILS


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Asha,Verma\nOm,Das", "can't tell which part"),
        ("1\n2\n3", "no names"),
        ("1|Asha|21|Om\n2|Bina|22|Ravi", "can't tell which part"),
        ("1 Asha 21 Om\n2 Bina 22 Ravi", "more than one pupil"),
        ("1. Asha 2. Bina 3. Om", "more than one pupil"),
        ("Asha 9876543210 Om 9876543211", "more than one pupil"),
        ("1 21 Asha\n2 22 Om", "run together"),
        ("10 A,,10 B,\nRoll,Name,Roll,Name\n1,Asha,1,Om", "one section at a time"),
        ("Class,Roll,Name,Class,Roll,Name\n10A,1,Asha,10B,1,Om", "10A and 10B"),
        ("Roll|Name||\n1|Asha|21|Om", "more than one pupil"),
        ("Roll|Name|Name\n1|Asha|Om", "Two columns"),
        ("Name|नाम\nAsha|आशा", "Two columns"),
        ("Roll No Name Father's Name\n1 Asha Om Verma", "run together"),
        ("1. Asha\n2. Bina\nKavya", "Kavya has no roll number"),
        ("1. Asha\nRed House\n2. Bina", "Red House has no roll number"),
        ("Class,Section,Roll,Name\n10,A,1,Asha\n10,B,1,Om", "10 A and 10 B. Bring one section"),
        ("Name,Std & Div\nAsha,9-A\nOm,10-A", "one section at a time"),
        ("Class,Sec,Name\n10,A,Asha\n,,Bina\n,B,Om", "one section at a time"),
        ("नाम,कक्षा,वर्ग\nआशा,10,अ\nओम,10,ब", "one section at a time"),
        ("X-A\n1. Asha\nX-B\n1. Om", "one section at a time"),
        ("Section A\nRoll,Name\n1,Asha\nSection B\nRoll,Name\n1,Om", "one section at a time"),
        ("Asha " * 20, "too long"),
        pytest.param("\n".join([*names(200), "One More"]), "holds 200 pupils", id="201"),
        pytest.param("Asha\n" * 30_000, "too long to be a class list", id="long"),
    ],
)
def test_a_list_that_cant_be_read_stays_in_its_box(text, told):
    visitor = saved_list(text)
    assert told in visitor.text and text in html.unescape(visitor.html) and listed(visitor) == []


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [("list.pdf", b"%PDF", "isn't a CSV"), ("list.csv", b"", "is empty"), ("list.xlsx", b"x", "be opened")],
)
def test_a_file_that_cant_be_read_says_why(name, content, told):
    assert told in upload(name, content).text


def read(text):
    return sorted((pupil.roll, pupil.name) for pupil in read_class_list(text).pupils)


@pytest.mark.parametrize(
    "text",
    [
        "Roll No\tName\tRoll No\tName\n1\tAsha\t21\tOm\n2\tBina\t\t",
        "Boys,,,Girls,\nR.No,Name,,Roll No.,Name of Student\n21,Om,,1,Asha\n,,,2,Bina",
        "Name|Roll|Name|Roll|Name|Roll\nAsha|1|Bina|2|Om|21",
        "Roll|Boys|Roll|Girls\n21|Om|1|Asha\n22||2|Bina",
        "S.No,Roll,Name,Father's Name,S.No,Roll,Name,Father's Name\n1,1,Asha,Dev,3,21,Om,Raj\n2,2,Bina,Jai",
        "Roll,Name\n1,Asha\n2,Bina\nName,Roll\nOm,21",
        "Class 10 A\nGirls\n1 Asha\n2 Bina\nClass 10-A\nBoys\n21 Om",
        "Class,Section,Roll,Name\n10,A,1,Asha\n,,2,Bina\n10,a,21,Om",
        "Names\t\n1\tAsha\n2\tBina\n21\tOm",
        "Name,Type,Roll\nAsha,Student,1\nBina,Monitor,2\nOm,Student,21",
        "Sunrise Public\nMrs Rao\n1. Asha\n2. Bina\n21. Om",
    ],
)
def test_a_list_in_several_parts_is_read_whole(text):
    assert read(text) == [(1, "Asha"), (2, "Bina"), (21, "Om")]


@pytest.mark.parametrize(
    "title",
    [
        *["X-A", "XII B", "*10 A*", "10th-B", "9C", "_Class 10_", "XI Science", "१० अ", "10 'A'"],
        *["Boys", "GIRLS:", "*Girls (18)*", "छात्राएँ", "Students", "Total students: 2"],
        *["Roll No Name", "S.No. Name of the Student", "Sr. No.", "क्र. सं. विद्यार्थी का नाम"],
    ],
)
def test_a_title_is_no_pupil(title):
    assert read(f"{title}\nAsha\nOm") == read(f"Asha\n{title}\nOm") == [(0, "Asha"), (0, "Om")]
    for text in ("{}\n1 Asha\n2 Om", "1. Asha\n{}\n2. Om", "Roll\tName\n1\tAsha\n\t{}\n2\tOm"):
        assert read(text.format(title)) == [(1, "Asha"), (2, "Om")]


@pytest.mark.parametrize("name", ["Anna Grade", "कुल भूषण", "Julia Child", "R. K. Rao", "Xi Li", "Om S"])
def test_a_name_that_resembles_a_title_is_kept(name):
    assert read(f"7. {name}") == read(f"Roll,Name\n7,{name}") == read(f"7\t{name}") == [(7, name)]


@pytest.mark.parametrize(
    "heading",
    [
        *(f"Adm No,{roll},Name,Father" for roll in ("R.No", "R. No.", "RNo", "Rl No", "Roll #", "रोल नं.")),
        "Exam Roll No,Class Roll No,Name,Father",
        "Board Roll Number,Roll,Name,Father",
        "Roll No,Class Roll No,Name,Father",
        "परीक्षा अनुक्रमांक,अनुक्रमांक,बच्चे का नाम,माता का नाम",
        "Reg. No,Roll,Name (in capitals),Father's Name",
        "Student ID,Roll,Name of Child,Name of Parent",
        "S.No,Roll,Name as in Aadhaar,Name (Guardian)",
        "S.No,Roll,Child's full name,Name in Hindi",
    ],
)
def test_the_pupils_own_columns_are_found_in_any_order(heading):
    rows = [heading.split(","), [4455667, 7, "Asha", "Dev"]]
    assert read(as_text(rows, ",")) == read(as_text([row[::-1] for row in rows], "\t")) == [(7, "Asha")]


@pytest.mark.parametrize(
    "phone", ["9876543210", "98765 43210", "+91-98765-43210", "(011) 2345 6789", "987.654.3210", "९८७६५४३२१०"]
)
@pytest.mark.parametrize(
    "text",
    [
        *["2 Om {} Delhi", "2. Om (Mob: {})", "2 {} Om", "Om 2 {}", "2,Om,{}", "2. “Om {}”"],
        *["Roll,Name\n2,Om {} Delhi", "Roll,Name\n2,{} Om", "2\tOm/{}", "2. Om om@example.com {}"],
    ],
)
def test_a_phone_number_is_never_kept(text, phone):
    assert read(text.format(phone)) == [(2, "Om")]


AWKWARD_NAMES = [
    *["Asha", "सना पटेल", "Verma, Asha", "Om; Das", "A|B", "Rahul 2", "Om (2)", "2 Pac", "7. Up", "42", "🙂"],
    *["Anna Grade", "Total", "Name", "Boys", "X-A", "Roll No", '"Om', 'Om "O" Das', "“Om”", "- Om", "*Om*"],
]


def test_a_written_list_reads_back_as_the_same_pupils():
    chance = random.Random(1)
    lists = [[Pupil(name, roll)] for name in AWKWARD_NAMES for roll in (0, 10)]
    for _ in range(300):
        chosen = chance.choices(AWKWARD_NAMES, k=chance.randint(2, 5))
        lists.append([Pupil(name, chance.choice([0, 0, 1, 10, 12345678])) for name in chosen])
    for pupils in lists:
        assert read_class_list(write_class_list(pupils)) == (pupils, [])


def test_ordinary_names_are_written_plainly():
    assert write_class_list([Pupil("Asha"), Pupil("Om")]) == "Asha\nOm"
    assert write_class_list([Pupil("Asha", 1), Pupil("Om")]) == "1. Asha\n- Om"


def test_changing_a_list_keeps_everyones_marks():
    visitor = saved_list("Asha\nOm").send("add_paper", title="Test", total="5")
    visitor.send("type_mark", sheet=1, pupil=2, text="4").send("open_list", group="")
    visitor.send("save_list", group="10 A", text="Kavya")
    book = Book.read(visitor.saved["marks"])
    assert {pupil.name: pupil.group for pupil in book.pupils.values()} == {"Om": None, "Kavya": "10 A"}
    assert book.sheets[1].entries[2].score == 4


def test_a_second_list_never_replaces_the_first_unasked():
    visitor = saved_list("Asha").send("save_list", group="", text="Om")
    assert "You have a class list already" in visitor.text and listed(visitor) == [(0, "Asha")]
    assert listed(visitor.send("save_list", group="10 B", text="Asha")) == [(0, "Asha"), (0, "Asha")]


def test_only_a_class_that_has_handed_in_is_missing_anyone():
    visitor = saved_list("Asha\nOm", "10 A").send("save_list", group="10 B", text="Kavya")
    visitor.send("add_paper", title="Test", total="5").send("type_mark", sheet=1, pupil=1, text="4")
    assert "Not handed in (1): Om" in visitor.send("set", book="").text
