"""A teacher sets homework, and a pupil does it on a phone."""

import pytest

from tests.app.classroom_crawl import betting_words
from tests.app.test_homework import questions_of
from tests.browser.driver import DESK
from tests.browser.test_everyone import FAULTS
from tests.taps import taps_for
from tests.tools import node_package


def answer_rightly(tab, question):
    if question.puzzle.form == "number":
        tab.enter("#task input", str(question.answer))
    else:
        for tap in taps_for(question, question.answer):
            tab.click(tap.selector)


def test_from_the_teachers_link_to_the_slip(visitor):
    teacher = visitor(DESK).open("/teach")
    teacher.click("#classroom-switch")
    teacher.click(".tabs a[href*=homework]")
    teacher.click("#class-11")
    teacher.page.select_option("#length", "3")
    link = teacher.settle().page.input_value("#share-link").removeprefix(teacher.url)
    assert link == "/homework?classroom=on&class=11&length=3&set=1"
    assert betting_words(teacher.text("body")) == []

    first, *others = questions_of(link)
    pupil = visitor().open(link)
    pupil.enter("#pupil", "Asha <b>")
    pupil.click("#hint")
    answer_rightly(pupil, first)
    assert "Right!" in pupil.reload().status
    pupil.click(".brand")
    pupil.page.go_back()
    pupil.page.wait_for_selector("#next")

    closed, pupil = pupil, pupil.beside()
    closed.page.close()
    pupil.open(link).tap("Carry on as Asha <b>")
    assert "Question 2 of 3" in pupil.text()
    for question in others:
        answer_rightly(pupil, question)
        pupil.click("#next")
    assert "Name: Asha <b> Score: 3 of 3 Hints used: 1" in pupil.text("#slip")
    assert pupil.pages_in_print() == 1
    pupil.page.add_script_tag(path=node_package("axe-core") / "axe.min.js")
    assert not pupil.page.evaluate(FAULTS)
    pupil.click("#send-message")
    assert "Score: 3 of 3" in pupil.page.input_value(".sent textarea")
    with pupil.page.expect_download() as picture:
        pupil.click("#send-picture")
    assert picture.value.suggested_filename == "homework-set-1.png"


@pytest.mark.parametrize("query", ["lang=en", "lang=hi"])
def test_the_data_pages_frame_is_in_classroom_mode_too(visitor, query):
    frame = visitor(DESK).open(f"/data?classroom=on&{query}").page.frame_locator("#framed iframe")
    frame.locator("[data-testid=stDataFrame]:visible").first.wait_for(timeout=90_000)
    assert betting_words(frame.locator("body").inner_text()) == []
    assert frame.locator("a[href^='./']:not([href*='classroom=on'])").count() == 0


def test_a_pupil_mends_their_roll_number_and_the_key_has_their_answer(visitor):
    teacher = visitor(DESK).open("/teach?view=homework&class=12&length=1")
    teacher.click("#personal")
    link = teacher.page.input_value("#share-link").removeprefix(teacher.url)
    teacher.click("#homework-key summary")
    teacher.click("#key-class")
    assert teacher.pages_in_print() == 1

    pupil = visitor().open(link)
    pupil.page.fill("#pupil", "Asha")
    pupil.enter("#pupil-roll", "077")
    pupil.click("[id^=wrong-roll] summary")
    pupil.enter("[id^=new-roll]", "७")
    pupil.reload().enter("#task input", teacher.text("#final-answers tbody tr:nth-child(7) td").split()[-1])
    pupil.click("#next")
    assert "Name: Asha Roll number: 7 Score: 1 of 1" in pupil.text("#slip")
