from pathlib import Path

import pytest

import teenpatti as tp
from teenpatti_course.learning.course import lessons_in_part
from teenpatti_course.mistakes import ENGINE, MISTAKES
from tests.browser.learner import do_task, stored, task_of
from tests.server import Server

VERSION_1 = Path(__file__).parents[1] / "saved" / "progress-v1.json"


def test_the_quick_course_on_a_phone_with_a_reload_and_a_server_restart(visitor):
    steps = [step.key for lesson in lessons_in_part("quick") for step in lesson.steps(tp.HouseRules())]
    with Server() as server:
        tab = visitor(url=server.url).open("/")
        tab.tap("Learn in 15 minutes")
        for number in range(len(steps)):
            if number == 8:
                question = tab.text()
                assert tab.reload().text() == question
            if number == 17:
                server.stop()
                server.start()
            do_task(tab, ENGINE)
            assert tab.on_screen("#next")
            tab.click("#next")
        assert "One step to go" in tab.text()
        assert set(stored(tab)["steps"]) == set(steps)

        tab.tap("Finish in about")
        finish(tab, ENGINE)
        assert "You are ready for the table!" in tab.reload().text()


def finish(tab, mind):
    for _ in tab.steps_until("#finished"):
        do_task(tab, mind)
        tab.click("#next")


def test_a_player_takes_the_check_first_and_is_taught_only_what_they_missed(tab):
    tab.open("/").tap("Test me first")
    do_task(tab, ENGINE)
    tab.click("#next")
    later = tab.beside().open("/")
    later.tap("Carry on")
    assert later.text("#task") == tab.text("#task") and not later.has("#hint")
    finish(later, MISTAKES["odd_card_first"])
    assert later.text(".skill b") == "Comparing pairs"
    later.tap("Learn what I missed")
    assert "The higher pair wins" in later.text()
    finish(later, ENGINE)
    assert "You are ready for the table!" in tab.open("/learn?view=result").text()


def test_a_right_answer_gets_one_line_and_its_reason_on_request(tab):
    do_task(tab.open("/learn?lesson=plain_hands"), ENGINE)
    assert tab.status == "Right! Why?"
    tab.click("#why")
    assert "both have a high card" in tab.status
    tab.click("#next")
    do_task(tab, ENGINE)
    assert tab.status == "Right! Why?"


def test_a_wrong_answer_names_the_belief_beside_the_question(tab):
    tab.open("/learn?lesson=plain_hands").tap("Hint", "Another hint")
    assert "Hand 1: High card" in tab.status
    do_task(tab, MISTAKES["adds_values"])
    assert "Did you add the cards up?" in tab.status
    assert tab.page.locator(".marked").count() == 2 and tab.on_screen("#prompt") and tab.on_screen("#outcome")


@pytest.mark.smoke
def test_a_double_tap_answers_once_and_skips_nothing(tab):
    tab.open("/quiz?topic=which_wins").page.dblclick("#option-0")
    tab.settle().page.dblclick("#next", delay=150)
    assert (task_of(tab.settle())["asked"], task_of(tab)["given"]) == (1, None)


def test_two_tabs_lose_no_answers_and_a_reset_reaches_both(tab):
    other = tab.beside().open("/quiz?topic=price")
    tab.open("/quiz?topic=name_hand")
    for _ in range(3):
        for each in (tab, other):
            do_task(each, ENGINE)
            each.click("#next")
    assert len(stored(tab)["answers"]) == 6
    tab.open("/learn").tap("Reset", "Yes, erase it")
    do_task(other.settle(), ENGINE)
    assert (stored(other)["epoch"], len(stored(other)["answers"])) == (1, 1)


def test_with_storage_blocked_the_course_works_and_says_so(tab):
    tab.page.add_init_script(
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    tab.open("/learn").tap("Start the 15-minute course")
    tab.click("#task >> text=Skip")
    tab.click("#task >> text=Skip")
    tab.tap("Look")
    assert "You look at your cards" in tab.status and "isn't letting us save" in tab.text()


def test_a_guest_gets_the_hosts_rules_and_the_pocket_card_is_one_page(tab, visitor):
    tab.open("/rules").tap("Traditional rules")
    tab.page.fill("#boot", "5")  # and straight to the link, without Enter
    tab.tap("Invite your guests")
    assert "works only on this computer" in tab.text() and tab.has(".qr")
    guest = visitor().open(tab.page.input_value("#share-link").removeprefix(tab.url))
    guest.tap("House rules", "Pocket card")
    assert "A-2-3 is the best run" in guest.text() and "boot of 5" in guest.text()
    assert guest.pages_in_print() == 1


def test_the_back_button_returns_to_the_same_question_and_feedback(tab):
    tab.open("/quiz?topic=price").click("#option-0")
    before = tab.text()
    tab.tap("Family rules")
    tab.page.go_back()
    tab.page.wait_for_selector("#task")
    assert tab.settle().text() == before


def test_back_after_a_change_of_rules_shows_the_answer_that_was_given(tab):
    do_task(tab.open("/quiz?topic=may_side_show"), ENGINE)
    before = tab.text("#task")
    tab.tap("Family rules", "Traditional rules")
    tab.page.go_back()
    tab.page.wait_for_selector("#earlier-rules")
    assert tab.settle().text("#task") == before == tab.reload().text("#task")


def test_a_new_tab_carries_on_in_the_middle_of_the_real_round(tab):
    tab.open("/learn?lesson=sitting_down").click("#move-chaal")
    tab.click("#move-see")
    later, before = tab.beside(), tab.text("#task")
    tab.page.close()
    later.open("/").tap("Carry on")
    assert later.text("#task") == before and "You look at your cards" in before
