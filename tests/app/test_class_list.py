"""Class lists as teachers type, paste and save them."""

import base64
import html

import pytest

from teenpatti_course.classroom.marks.book import Book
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
