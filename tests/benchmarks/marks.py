"""From choosing a chat's file to seeing its marks, in Chromium: python -m tests.benchmarks.marks

Each chat goes into an empty book, on a server that has just started and then again once it is warm.
"""

import time

from playwright.sync_api import sync_playwright

from teenpatti_course.classroom.homework import MAX_QUESTIONS
from teenpatti_course.classroom.marks.book import MAX_PUPILS, MAX_RECORD, MAX_SHEETS, Book
from teenpatti_course.classroom.marks.chat import MAX_BYTES
from tests.app.simulated_class import BOOK, NOISE, as_chat, class_work, do_homework, names, paste, teacher
from tests.browser.driver import PHONE, Tab, launch
from tests.server import Server


def slips(subject, count):
    """Return a slip from each pupil. Past the most that the book holds, they hand in again from elsewhere."""
    link = f"/homework?{subject}&length=8&set=1"
    pupils = [*enumerate(names(MAX_PUPILS), 1)] * 2
    return [
        do_homework(link, name, roll if "personal" in link else 0, seed=number).message
        for number, (roll, name) in enumerate(pupils[:count])
    ]


def padded(chat):
    filler = (as_chat(NOISE) + "\n").encode()
    return filler * ((MAX_BYTES - len(chat)) // len(filler)) + chat


def seconds_for(browser, server, chat):
    with browser.new_context(viewport=PHONE) as context:
        tab = Tab(context.new_page(), server.url).open(BOOK)
        start = time.perf_counter()
        tab.page.set_input_files("#chat-file", {"name": "chat.txt", "mimeType": "text/plain", "buffer": chat})
        tab.page.wait_for_selector("#mark-grid")
        return time.perf_counter() - start


def fullest_book_size():
    """Return the characters that the most pupils and sets take, in the longest sets with own cards."""
    works = class_work(f"/homework?class=12&length={MAX_QUESTIONS}&personal=on&set=1", MAX_PUPILS)
    book = Book.read(
        paste(teacher(), *(work.repeat_message or work.message for work in works)).saved["marks"]
    )
    book.sheets = dict.fromkeys(range(1, MAX_SHEETS + 1), book.sheets[1])
    return len(book.text())


if __name__ == "__main__":
    print(f"A full book, with 30% of answers wrong: {fullest_book_size():,} characters of {MAX_RECORD:,}")
    chats = {
        f"{count} slips, {subject}": as_chat(slips(subject, count)).encode()
        for subject in ("class=12", "class=12&personal=on")
        for count in (40, 400)
    }
    chats["40 slips in 5 MB"] = padded(chats["40 slips, class=12"])
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        usual = None
        for name, each_chat in chats.items():
            fresh_server = Server().start()
            try:
                cold, *warm = (seconds_for(chromium, fresh_server, each_chat) for _ in range(4))
            finally:
                fresh_server.stop()
            usual = usual or min(warm)
            print(f"{name}: {cold:.2f} s cold, {min(warm):.2f} s warm, {min(warm) / usual:.1f}× the first")
