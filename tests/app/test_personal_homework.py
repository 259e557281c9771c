"""Personal homework, from the teacher's switch to a slip with a roll number."""

import html
import re

import pytest

from teenpatti_course.classroom.attempts import MAX_SETS, Attempts
from tests.app.test_homework import LINK as ORDINARY
from tests.app.test_homework import begun, finish, give, message_of, new_tab, questions_of, task_on
from tests.app.test_homework_pupils import going_to, record_in, shows_work
from tests.app.visitor import Visitor
from tests.content.test_attempts import with_blanks

LINK = "/homework?classroom=on&class=12&length=3&personal=on&set=1"
NEXT_SET = LINK.replace("set=1", "set=2")
TEACHER = "/teach?view=homework&class=12&length=3&personal=on"


def copy_for(roll, link=LINK):
    return f"{link}&roll={roll}"


def key_for(roll):
    return f"class=12&length=3&personal=on&roll={roll}&set=1"


def started(roll="7", name="Asha", link=LINK, saved=None):
    return Visitor(link, saved=saved).send("land").send("name", name=name, roll=roll)


def answered_once(roll=7):
    return give(started(str(roll)), questions_of(copy_for(roll))[0]).tap("next")


def field(visitor, name):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', visitor.html)[1])


def table_on(teacher):
    rows = re.findall(r'<th scope="row">(\d+)</th>(.*?)</tr>', teacher.html, re.DOTALL)
    return {int(roll): re.findall(r"</small> ([^<]*)", row) for roll, row in rows}


def test_the_switch_is_off_at_first_and_the_link_that_it_makes_names_no_roll():
    teacher = Visitor("/teach?view=homework&class=12&length=3&roll=9").send()
    assert "personal" not in message_of(teacher) and "Roll number" not in teacher.text
    assert message_of(teacher.send("set", personal="on")).endswith(f"\nhttp://127.0.0.1{LINK}")


def test_the_key_and_the_table_each_earn_full_marks_for_their_own_roll():
    link = LINK.replace("class=12", "topics=lost_card")
    teacher = Visitor(TEACHER.replace("class=12", "class=own&topics=lost_card")).send("key_roll", roll="२३")
    assert "Roll number: 23" in teacher.text
    from_key = re.findall(r"The answer: ([\d/,]+)", teacher.text)
    table = table_on(teacher.send("set", key="class"))
    assert list(table) == list(range(1, 41))
    for roll, answers, score in [(23, from_key, 3), (40, table[40], 3), (24, table[23], 0)]:
        pupil = started(str(roll), link=link)
        for answer in answers:
            pupil.send("answer", given=answer, task=task_on(pupil)).tap("next")
        assert f"Name: Asha\nRoll number: {roll}\nScore: {score} of 3" in message_of(pupil)


@pytest.mark.parametrize(
    ("rolls", "first", "last", "told"),
    [
        ("first_roll=1201", 1201, 1240, ""),
        ("first_roll=5&last_roll=5", 5, 5, ""),
        ("first_roll=99999998", 99999998, 99999999, ""),
        ("first_roll=50&last_roll=40", 50, 89, "below the first"),
        ("last_roll=5000", 1, 200, "holds 200 roll numbers"),
        ("first_roll=10A", 1, 40, "10A"),
    ],
)
def test_the_table_covers_the_rolls_asked_for_or_says_why_not(rolls, first, last, told):
    teacher = Visitor(f"{TEACHER}&key=class&{rolls}").send()
    assert list(table_on(teacher)) == list(range(first, last + 1)) and told in teacher.text


@pytest.mark.parametrize("typed", ["7", "007", " ७ ", "૦૭", "７"])
def test_a_roll_number_may_be_in_any_script(typed):
    assert list(record_in(started(typed)).sets) == [key_for(7)]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("", "Please write your roll number"),
        ("10A-07", "only the digits"),
        ("10 7", "only the digits"),
        ("-7", "only the digits"),
        ("<b>", "only the digits"),
        ("0", "starts from 1"),
        ("123456789", "at most 8 digits"),
    ],
)
def test_a_bad_roll_number_is_handed_back_with_the_name(typed, told):
    pupil = started(typed)
    assert told in pupil.text and "homework" not in pupil.saved
    assert (field(pupil, "name"), field(pupil, "roll")) == ("Asha", typed)


def test_a_missing_name_keeps_the_roll_number():
    pupil = started("7", name="")
    assert "Please write your name" in pupil.text and field(pupil, "roll") == "7"


def test_a_returning_pupil_is_not_asked_twice_and_is_offered_their_roll_for_a_new_set():
    asha = answered_once()
    assert "Question 2 of 3" in asha.send().text
    assert "Question 2 of 3" in new_tab(asha, LINK).tap("carry_on").text
    tab = new_tab(asha, NEXT_SET).tap("carry_on")
    assert "Asha, what is your roll number?" in tab.text and field(tab, "roll") == "7"
    assert "Roll number: 7" in tab.send("roll", roll="7").text
    assert "Question 2 of 3" in asha.tap("hand_on").send("name", name="asha", roll="").tap("carry_on").text


def test_a_roll_typed_with_a_known_name_is_used_or_kept_for_a_namesake():
    saved = begun(ORDINARY).tap("hand_on").saved
    assert "Roll number: 12" in started("12", saved=saved).tap("carry_on").text
    namesake = started("12", saved=saved).tap("not_me")
    assert (field(namesake, "name"), field(namesake, "roll")) == ("Asha", "12")


def test_a_roll_is_corrected_before_any_answer_and_hints_still_count():
    asha = started("77").tap("hint")
    stale_task = task_on(asha)
    assert "only the digits" in asha.send("roll", roll="7A").text and "Roll number: 77" in asha.text
    asha.send("roll", roll="7").send("roll", roll="7").send("answer", given="1/2", task=stale_task)
    assert list(record_in(asha).sets) == [key_for(7)]
    assert "Roll number: 7 Score: 3 of 3 Hints used: 1 First attempt" in finish(asha, copy_for(7)).text


def test_after_an_answer_the_roll_stays_and_the_pupil_is_told():
    asha = answered_once()
    before = record_in(asha).sets
    assert 'name="roll"' not in asha.html
    assert "already answered as roll number 7" in asha.send("roll", roll="8").text
    asha.tap("hand_on").send("name", name="Asha", roll="8").tap("carry_on")
    assert "already answered as roll number 7" in asha.text and record_in(asha).sets == before


def test_a_wrong_roll_that_is_noticed_late_is_mended_by_starting_again():
    for asha in (answered_once(77), finish(started("77"), copy_for(77))):
        assert "Roll number 77. Not yours?" in asha.text
        asha.tap("ask_to_remove").tap("remove").send("name", name="Asha", roll="7")
        assert "Question 1 of 3" in asha.text and list(record_in(asha).sets) == [key_for(7)]


def test_a_repeat_keeps_the_roll():
    asha = finish(started(), copy_for(7)).tap("again")
    assert 'name="roll"' not in asha.html
    assert "Roll number: 7" in finish(asha, copy_for(7)).text and "Repeat attempt" in asha.text


def test_a_roll_in_a_link_that_was_passed_on_is_not_taken():
    ravi = Visitor(copy_for(7), saved=answered_once().tap("hand_on").saved).send("land")
    assert field(ravi, "roll") == ""
    assert "Working as Ravi · Roll number: 8" in ravi.send("name", name="Ravi", roll="8").text


def test_two_pupils_who_give_one_roll_keep_their_own_work():
    tab = answered_once().tap("hand_on").send("name", name="Ravi", roll="7")
    assert "Question 1 of 3" in tab.text
    record = record_in(tab.send("roll", roll="8"))
    assert (record.sets_of("Asha"), record.sets_of("Ravi")) == ([key_for(7)], [key_for(8)])


def test_a_late_roll_from_the_pupil_before_changes_nothing():
    asha = started()
    ravi = new_tab(asha, LINK).tap("hand_on").send("name", name="Ravi", roll="8")
    asha.saved["homework"] = ravi.saved["homework"]
    assert not shows_work(asha.send("roll", roll="9")) and record_in(asha) == record_in(ravi)


def test_the_list_renaming_and_removing_follow_the_copy():
    asha = new_tab(answered_once(), ORDINARY).tap("carry_on")
    listing = going_to("/homework", asha).send("rename", name="Asha Rao")
    assert "Own cards for each pupil Roll number: 7 1 of 3 answered" in listing.text
    tab = going_to(LINK, listing)
    assert "Working as Asha Rao · Roll number: 7" in tab.text
    tab.send("ask_to_remove", set_keys=[key_for(7)]).tap("remove")
    assert "what is your roll number?" in tab.text and key_for(7) not in record_in(tab).sets


def test_merging_keeps_both_of_a_pupils_copies_and_the_list_opens_either():
    merged = record_in(started("77")).merged(record_in(answered_once()))
    saved = {"homework": merged.text()}
    asha = Visitor(LINK, saved=saved).send("land").tap("carry_on")
    assert "Question 2 of 3" in asha.text and "Roll number: 7 " in asha.text
    assert html.escape(key_for(77)) in going_to("/homework", asha).html
    blank = going_to(copy_for(77), asha)
    assert "Roll number: 77" in blank.text
    assert "Question 2 of 3" in blank.send("roll", roll="7").text
    assert list(record_in(blank).sets) == [key_for(7)]


def test_a_pupil_with_no_room_for_another_set_is_told_but_can_correct_a_roll():
    saved = {"homework": with_blanks(["Asha"], MAX_SETS - 1).text()}
    asha = started("77", saved=saved).tap("carry_on").send("roll", roll="7")
    assert "Roll number: 7 " in asha.text
    tab = going_to(NEXT_SET, asha).send("roll", roll="7")
    assert "remove a set" in tab.text and Attempts.read(tab.saved["homework"]) == record_in(asha)


def test_a_mangled_option_sets_no_questions():
    assert "Part of this link is wrong" in Visitor(LINK.replace("personal=on", "personal=o")).send().text
