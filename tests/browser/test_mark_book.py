"""The mark book in a real browser: pasting, files, Back, other tabs and paper."""

from random import Random

import pytest

from tests.app.simulated_class import (
    BOOK,
    PHONE_NUMBER,
    SECRET,
    as_chat,
    class_work,
    damaged,
    do_homework,
    names,
)
from tests.browser.driver import DESK
from tests.browser.test_everyone import faults_on_screen
from tests.tools import node_package

LINK = "/homework?classroom=on&class=10&length=8&set=1"


@pytest.fixture(scope="module")
def works():
    return class_work(LINK, size=12)


def paste(tab, text):
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    tab.page.focus("#chat")
    tab.page.keyboard.press("Control+V")


def choose_file(tab, name, content):
    tab.page.set_input_files("#chat-file", {"name": name, "mimeType": "text/plain", "buffer": content})


def type_in(tab, text):
    tab.page.fill("#chat", text)
    tab.page.dblclick("#read-chat")


def marks_on(tab):
    rows = tab.page.locator("#mark-grid tbody tr:has(th:not([colspan]))").all()
    return {row.locator("th").inner_text(): int(row.locator("b").inner_text()) for row in rows}


def with_slips(tab, messages):
    choose_file(tab, "chat.txt", as_chat(messages).encode())
    tab.page.wait_for_selector("#account")
    return tab.settle()


@pytest.mark.parametrize(
    "bring_in", [paste, type_in, lambda tab, text: choose_file(tab, "_chat.txt", text.encode("utf-16"))]
)
def test_a_chat_gives_the_marks_and_its_other_messages_stay_in_the_browser(tab, works, bring_in):
    sent = []
    tab.page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    chat = as_chat([f"{SECRET} {PHONE_NUMBER}", *(work.message for work in works)], "iPhone export")
    bring_in(tab.open(BOOK), chat)
    tab.page.wait_for_selector("#account")
    assert "12 counted" in tab.settle().text("#account") and tab.on_screen("#account h2")
    assert tab.page.input_value("#chat") == ""
    assert marks_on(tab.reload()) == {work.name: sum(work.marks) for work in works}
    kept = tab.page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state])")
    assert any("CC1-" in request for request in sent)
    assert not [text for text in [*sent, kept] if SECRET in text or PHONE_NUMBER in text]


@pytest.mark.parametrize(
    ("name", "size", "told"), [("chat.txt", 5 * 2**20 + 1, "over 5 MB"), ("Chat.ZIP", 9, "a .zip file")]
)
def test_a_file_that_cant_be_used_says_why(tab, name, size, told):
    choose_file(tab.open(BOOK), name, b"x" * size)
    assert told in tab.page.wait_for_selector("#chat-panel .problem").inner_text()


def test_the_projector_steps_through_the_questions_and_back_returns_to_the_book(visitor, works):
    tab = with_slips(visitor(DESK).open(BOOK), [work.message for work in works])
    tab.click("#mark-grid a")
    tab.page.keyboard.press("ArrowRight")
    assert tab.settle().text("h1") == "Question 2" and tab.on_screen("#class-did")
    assert not [name for name in names(12) if name in tab.reload().text()]
    tab.page.go_back()
    assert len(marks_on(tab.settle())) == 12 and tab.pages_in_print() == 1


def test_marks_are_typed_down_the_list_and_another_tab_sees_them(tab):
    tab.open(f"{BOOK}&book=pupils").page.fill("#list-text", "Asha\nKavya\nOm")
    tab.click("#save-list")
    tab.click("#book-typing")
    tab.page.fill("#paper-title", "Unit test")
    tab.enter("#paper-total", "20")
    other = tab.beside().open(BOOK)
    tab.page.focus("#typed-marks input")
    tab.page.keyboard.type("12\n\n7\n")
    other.page.wait_for_selector("#mark-grid tbody tr + tr")
    assert marks_on(other) == {"Asha": 12, "Om": 7} and "Kavya" in other.text("#missing")


@pytest.mark.parametrize("language", ["en", "hi"])
def test_every_part_suits_small_screens_and_the_keyboard(tab, works, language):
    tab.page.add_init_script(path=node_package("axe-core") / "axe.min.js")
    tab.open(f"{BOOK}&book=pupils&lang={language}").page.fill("#list-text", "\n".join(names(14)))
    tab.click("#save-list")
    broken, *whole = (work.message for work in works)
    strays = [do_homework(LINK, name, seed=1).message for name in (works[1].name, "Zoë Kahn", "W" * 40)]
    with_slips(tab, [damaged(broken, Random(0)), *whole, *strays])
    assert tab.has("#doubt") and tab.has("#by-hand") and tab.has("#missing li")
    faults = faults_on_screen(tab, with_contrast=True)
    for step in ["#book-typing", "#book-pupils", "#book-results", "#hardest a"]:
        tab.click(step)
        if step == "#book-pupils":
            tab.page.select_option("#pupil", "1")
        faults += faults_on_screen(tab.settle(), with_contrast=True)
    assert faults == []
