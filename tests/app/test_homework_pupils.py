"""Several pupils at one computer: nobody sees, changes or loses another's homework."""

import copy
import json

import pytest

from teenpatti_course.classroom.attempts import MAX_PUPILS, MAX_SETS, Attempts
from teenpatti_course.classroom.marked_work import Attempt
from tests.app.simulated_class import without_code
from tests.app.test_homework import LINK, begun, finish, give, message_of, new_tab, questions_of, task_on
from tests.app.visitor import Visitor, respond_to
from tests.content.test_attempts import full_to_the_brim, key_of, with_blanks
from tutor_app.exchange.request import Request
from tutor_app.exchange.visit import Visit
from tutor_app.views.homework.keyboard import pupil_at_keyboard

BUILD = "/homework?topics=build_hand&length=1&set=1"
OTHER = LINK.replace("set=1", "set=2")


def shows_work(visitor):
    return any(sign in visitor.html for sign in ("Score:", "Question", "answered", "Finished", "4/13"))


def record_in(visitor):
    return Attempts.read(visitor.saved["homework"])


def at_keyboard(visitor):
    return pupil_at_keyboard(Visit(Request("homework", saved=visitor.saved)))


def going_to(link, visitor):
    """Follow a link within the tutor, in the same tab."""
    return Visitor(link, seed=visitor.rng.random(), saved=visitor.saved).send()


def send_all(visitor, events):
    queued = [{"name": name, "values": values, "seed": 1} for name, values in events]
    return visitor.receive(respond_to(visitor.request("arrive", {}) | {"events": queued}))


@pytest.mark.parametrize("link", [LINK, OTHER, "/homework"])
def test_a_new_tab_asks_before_it_shows_any_work(link):
    tab = new_tab(finish(begun()), link)
    assert "Carry on as Asha, or someone else?" in tab.text and not shows_work(tab)
    assert at_keyboard(tab) is None
    assert shows_work(tab.tap("carry_on")) and at_keyboard(tab) == "Asha"


def test_a_reload_does_not_ask_but_the_link_opened_afresh_does():
    asha = finish(begun())
    assert "Score: 3 of 3" in asha.send().text
    assert not shows_work(asha.send("land")) and not shows_work(asha.send())


def test_carrying_on_in_a_second_tab_leaves_the_first_open():
    first = begun()
    second = give(new_tab(first).tap("carry_on"), questions_of(LINK)[0])
    first.saved["homework"] = second.saved["homework"]
    assert "Question 2 of 3" in first.send().text


def test_the_next_pupil_gets_a_first_attempt_and_a_slip_of_their_own():
    tab = finish(begun(), wrong=(0,))
    ashas_slip = message_of(tab)
    assert "Asha" not in tab.tap("hand_on").html and not shows_work(tab) and at_keyboard(tab) is None
    assert "Asha" not in new_tab(tab).html
    finish(tab.send("name", name="Ravi"))
    assert "Name: Ravi Score: 3 of 3 Hints used: 0 First attempt" in tab.text and "Asha" not in tab.html
    assert "Asha" not in finish(tab.tap("again")).html
    tab.tap("hand_on").tap("list_names").tap("name")
    assert "Asha, is that you?" in tab.text and not shows_work(tab)
    assert without_code(message_of(tab.tap("carry_on"))) == without_code(ashas_slip)


def test_handing_on_shuts_a_duplicated_tab_even_once_the_same_pupil_is_back():
    tab = finish(begun())
    duplicate = copy.deepcopy(tab)
    duplicate.saved["homework"] = tab.tap("hand_on").saved["homework"]
    assert not shows_work(duplicate.send())
    duplicate.saved["homework"] = tab.send("name", name="Asha").tap("carry_on").saved["homework"]
    assert not shows_work(duplicate.send())


@pytest.mark.parametrize("typed", ["asha rao", " ASHA   RAO ", "As\u200bha\u00a0Rao\u200e", "Ａsha Rao"])
def test_a_name_that_is_already_there_asks_whose_it_is(typed):
    tab = finish(begun(name="Asha Rao")).tap("hand_on")
    before = tab.saved["homework"]
    assert "Asha Rao, is that you?" in tab.send("name", name=typed).text and not shows_work(tab)
    assert "Add your surname or roll number" in tab.tap("not_me").text and tab.saved["homework"] == before
    assert "Question 1 of 3" in tab.send("name", name="Asha Rao 17").text
    assert record_in(tab).pupils() == [("Asha Rao", 1), ("Asha Rao 17", 1)]


def test_the_list_finds_a_pupil_and_shows_only_their_sets():
    tab = going_to(OTHER, finish(begun()).tap("hand_on")).send("name", name="Ravi").tap("hand_on")
    tab = going_to("/homework", tab)
    assert "no homework under that name" in tab.send("name", name="Meena").text
    tab.send("name", name="asha").tap("carry_on")
    assert "Set 1" in tab.text and "Set 2" not in tab.text and "Ravi" not in tab.html


def test_correcting_a_name_moves_all_of_that_pupils_work_and_nobody_elses():
    tab = finish(begun(name="Ravi"), wrong=(0,)).tap("hand_on").send("name", name="Ahsa")
    tab = finish(going_to(LINK, going_to(OTHER, tab).tap("carry_on")))
    before = tab.saved["homework"]
    assert "Someone else here has that name" in tab.send("rename", name=" RAVI\u200b").text
    assert tab.saved["homework"] == before
    assert "Name: ASHA Score: 3 of 3" in tab.send("rename", name="ASHA").text
    assert "Name: Asha Score: 3 of 3" in tab.send("rename", name="Asha").text
    assert record_in(tab).pupils() == [("Asha", 2), ("Ravi", 1)]


def test_a_pupil_removes_their_own_work_after_a_question():
    tab = finish(begun(name="Ravi")).tap("hand_on")
    only_ravi = tab.saved["homework"]
    tab = going_to(OTHER, tab).send("name", name="Asha")
    tab = finish(going_to(LINK, tab).tap("carry_on"))
    assert "Score: 3 of 3" in tab.send("remove").text
    assert "remove your work on this set?" in tab.tap("ask_to_remove").text
    assert "Score: 3 of 3" in tab.tap("keep_work").text
    assert "has been removed" in tab.tap("ask_to_remove").tap("remove").text
    assert record_in(tab).pupils() == [("Asha", 1), ("Ravi", 1)]
    tab = going_to("/homework", tab).tap("ask_to_remove").tap("remove")
    assert tab.saved == {"homework": only_ravi, "pupil": None}


@pytest.mark.parametrize("link", [LINK, BUILD])
@pytest.mark.parametrize("is_same_tab", [True, False])
def test_late_taps_never_land_in_another_pupils_attempt(link, is_same_tab):
    asha = begun(link)
    task = task_on(asha)
    ravi = copy.deepcopy(asha).tap("hand_on").send("name", name="Ravi")
    asha.saved = dict(ravi.saved) if is_same_tab else asha.saved | {"homework": ravi.saved["homework"]}
    taps = [
        ("hint", {"task": task}),
        ("answer", {"given": "1/2", "task": task}),
        *(("card", {"card": str(card)}) for card in questions_of(BUILD)[0].answer),
        ("rename", {"name": "Meena"}),
        ("ask_to_remove", {"set_keys": [*record_in(ravi).sets]}),
        ("remove", {}),
    ]
    assert "wasn't counted" in send_all(asha, taps).text and not shows_work(asha)
    assert asha.send("hand_on", name="Asha").saved["homework"] == ravi.saved["homework"]


def test_taps_queued_behind_handing_on_count_for_nobody():
    tab = begun()
    answer = ("answer", {"given": "1/2", "task": task_on(tab)})
    send_all(tab, [("hand_on", {"name": "Asha"}), answer, ("name", {"name": "Ravi"}), answer])
    attempts = [record_in(tab).attempts_at(name, key_of(1, 3)) for name in ("Asha", "Ravi")]
    assert attempts == [[Attempt.blank(1, 3)]] * 2


def test_a_version_1_record_is_stored_with_its_marks_when_first_opened():
    old = {"number": 1, "name": "Asha", "answers": ["4/13", "1/2"], "hints": [0, 1, 0]}
    record = json.dumps({"version": 1, "sets": {key_of(1, 3): [old]}})
    tab = Visitor("/homework", saved={"homework": record}).send("land")
    assert "Carry on as Asha" in tab.text and not shows_work(tab)
    assert json.loads(tab.saved["homework"])["sets"][key_of(1, 3)]["pupils"] == {
        "Asha": [[1, "010", "+-", "4/13|1/2"]]
    }
    assert tab.send().reply["save"] == []


def test_one_pupil_too_many_is_told_so_and_nothing_is_dropped():
    record = with_blanks([f"Pupil {number}" for number in range(MAX_PUPILS)], sets=1).text()
    tab = begun(saved={"homework": record})
    assert f"{MAX_PUPILS} pupils" in tab.text and 'value="Asha"' in tab.html
    assert tab.saved == {"homework": record}
    assert "Question 1 of 3" in tab.send("name", name="pupil 7").tap("carry_on").text


def test_so_is_one_set_too_many_and_the_pupil_can_make_room():
    record = with_blanks(["Asha"], sets=MAX_SETS)
    tab = begun(saved={"homework": record.text()}).tap("carry_on")
    assert f"You have {MAX_SETS} sets" in tab.text and record_in(tab).sets == record.sets
    tab = going_to("/homework", tab).tap("ask_to_remove").tap("remove")
    assert "Question 1 of 3" in going_to(LINK, tab).tap("carry_on").text


def test_a_record_with_no_room_says_so_and_can_still_be_opened_and_thinned():
    record = full_to_the_brim(begun().tap("hand_on").saved["homework"])
    tab = begun(saved={"homework": record.text()}).tap("carry_on")
    give(tab, questions_of(LINK)[0])
    assert "no room for more homework" in tab.text and "Question 1 of 3" in tab.text
    assert record_in(tab).sets == record.sets
    tab = going_to("/homework", tab.tap("hand_on")).send("name", name="Filler 0").tap("carry_on")
    tab.tap("ask_to_remove").tap("remove").tap("hand_on")
    tab = going_to(LINK, tab).send("name", name="Asha").tap("carry_on")
    assert "Right!" in give(tab, questions_of(LINK)[0]).text
