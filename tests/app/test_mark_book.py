"""The mark book, from a chat of slips to the class's marks."""

import csv
import io
import json
import re
from collections import Counter
from random import Random
from urllib.parse import parse_qs

import pytest

from teenpatti_course.classroom.marks.book import MAX_PUPILS, MAX_SHEETS, Book
from teenpatti_course.classroom.marks.chat import MAX_BYTES
from tests.app.copies import sample
from tests.app.simulated_class import (
    BOOK,
    FORMATS,
    PHONE_NUMBER,
    SECRET,
    as_chat,
    class_work,
    code_in,
    damaged,
    do_homework,
    names,
    paste,
    search,
    teacher,
    without_code,
)
from tests.app.test_homework import EVERY_FORM, begun, finish, give, message_of, questions_of, task_on
from tests.app.visitor import Visitor
from tests.tools import quick_and_full, slow_except

SHORT = "/homework?classroom=on&class=10&length=3&set=1"
NEXT_WEEK = SHORT.replace("set=1", "set=2")
USUAL = "/homework?classroom=on&class=11&length=8&set=4"
PERSONAL = "/homework?classroom=on&class=12&length=8&personal=on&set=2"


def slip(name, wrong=(), link=SHORT, **options):
    return do_homework(link, name, wrong=wrong, **options).message


def exported(visitor, sheet=None):
    """Return the rows of a sheet's CSV: by default the one on the page, and all of them for 0."""
    visitor.send(
        "export_marks", sheet=int(parse_qs(visitor.query).get("sheet", [1])[0]) if sheet is None else sheet
    )
    return list(csv.DictReader(io.StringIO(visitor.reply["download"]["text"].removeprefix("\ufeff"))))


def marks_of(visitor):
    return {row["Name"]: row["Mark"] for row in exported(visitor)}


def first_and_repeat(visitor):
    return [(row["Name"], row["Mark"], row["Repeat's mark"]) for row in exported(visitor) if row["Mark"]]


def with_list(visitor, text, group=""):
    visitor.send("set", book="pupils").send("save_list", group=group, text=text)
    assert "The class list was saved." in visitor.text
    return visitor.send("set", book="")


@pytest.mark.parametrize("chat_format", FORMATS)
@pytest.mark.parametrize("link", slow_except([USUAL, PERSONAL, EVERY_FORM], USUAL))
def test_a_class_of_40_gets_exactly_its_true_marks(link, chat_format):
    rng = Random(chat_format)
    works = class_work(link)
    lost, resent, absent = works[0:2], works[2:5], works[5]
    whole = [work for work in works if work not in [*lost, absent]]
    repeats = [work.repeat_message for work in whole if work.repeat_message]
    forwarded = [work.message for work in rng.sample(whole, 4)]
    broken = [damaged(work.message, rng) for work in lost + resent]
    strays = [slip("Asha Verma"), slip("Om Das")]
    messages = [work.message for work in whole] + repeats + forwarded + broken + strays
    rng.shuffle(messages)

    visitor = with_list(teacher(), "\n".join(names(40)))
    paste(visitor, *messages, chat_format=chat_format)
    assert f"{len(messages)} slips found Done 37 counted" in visitor.text
    assert f"{len(repeats) + 4} repeated" in visitor.text
    assert "5 damaged" in visitor.text and "2 for another set" in visitor.text
    rows = {row["Name"]: row for row in exported(visitor)}
    for work in whole:
        row = rows[work.name]
        assert [row[f"Question {n}"] == "1" for n in range(1, len(work.marks) + 1)] == list(work.marks)
        assert (row["Mark"], row["Hints"]) == (str(sum(work.marks)), str(sum(work.hints)))
        assert row["Repeat's mark"] == ("" if work.repeat_score is None else str(work.repeat_score))

    assert visitor.html.count("Its code is damaged.") == len(lost)
    visitor.tap("enter_plain_slips")
    assert marks_of(visitor) == {work.name: "" if work is absent else str(sum(work.marks)) for work in works}
    assert f"Not handed in (1): {absent.name}" in visitor.text


def test_nothing_but_slips_is_sent_or_kept():
    sent = search(as_chat([work.message for work in class_work(USUAL)], "iPhone export"))
    visitor = teacher().send("read_chat", **sent)
    everything = json.dumps([sent, visitor.saved, visitor.memory], ensure_ascii=False)
    assert "Asha Verma" in everything
    for private in (PHONE_NUMBER, "98765", SECRET, "Papa", "राहुल", "Somebody Else"):
        assert private not in everything


def test_the_same_chat_again_changes_nothing():
    messages = [work.message for work in class_work(USUAL)]
    visitor = paste(teacher(), *messages)
    stored = visitor.saved["marks"]
    assert "0 counted" in paste(visitor, *reversed(messages)).text and visitor.saved["marks"] == stored


def test_the_book_marks_the_answers_and_not_the_slips_words():
    boastful = slip("Asha", wrong=(0, 1)).replace("Score: 1 of 3", "Score: 3 of 3").replace("Wrong", "Right")
    assert marks_of(paste(teacher(), boastful)) == {"Asha": "1"}


def test_a_code_alone_is_enough_in_any_letter_case():
    assert marks_of(paste(teacher(), f"sir {code_in(slip('Asha', (2,))).upper()}. thanks")) == {"Asha": "2"}


def test_a_repeat_sent_alone_still_counts_the_first_attempt():
    work = next(work for work in class_work(USUAL) if work.repeat_score not in (None, sum(work.marks)))
    [row] = exported(paste(teacher(), work.repeat_message))
    assert (row["Mark"], row["Repeat's mark"]) == (str(sum(work.marks)), str(work.repeat_score))


def test_slips_without_a_code_are_listed_and_count_only_once_entered():
    in_hindi = slip("सना", (0, 1), link=f"{SHORT}&lang=hi")
    repeat = do_homework(SHORT, "Om", wrong=(), repeats=True).repeat_message.replace("scored 3", "scored 0")
    old = [without_code(message) for message in (slip("Asha", (0,)), in_hindi, repeat, slip("Asha", (0,)))]
    visitor = paste(teacher(), *old)
    assert "Asha 2 of 3 It has no code." in visitor.text and marks_of(visitor) == {}
    later = teacher(visitor.saved).tap("enter_plain_slips")  # the list outlasts the tab
    assert marks_of(later) == {"Asha": "2", "Om": "0", "सना": "1"}
    assert "To enter by hand" not in paste(later, *old).text


def test_a_slip_that_is_sent_again_whole_replaces_its_stated_score():
    message = slip("Asha", (0, 1))
    visitor = paste(teacher(), damaged(message, Random(0))).tap("enter_slip")
    [row] = exported(paste(visitor, message))
    assert (row["Mark"], row["Repeat's mark"], row["Question 3"]) == ("1", "", "1")


def test_a_first_attempt_without_a_code_isnt_lost_to_a_later_one_with_a_code():
    first, second = without_code(slip("Asha", (0, 1))), slip("Asha", seed=1)
    entered_first = paste(paste(teacher(), first).tap("enter_slip"), second).tap("settle_slip")
    pasted_together = paste(teacher(), first, second).tap("enter_slip")
    assert first_and_repeat(entered_first) == first_and_repeat(pasted_together) == [("Asha", "1", "3")]


def test_a_damaged_code_with_no_heading_is_accounted_for():
    code = code_in(slip("Asha"))[:-3]
    text = paste(teacher(), code).text
    assert "1 too damaged to place" in text and f"Search the chat for: {code[-4:]}" in text


def test_a_name_that_was_added_to_in_the_chat_is_one_slip_and_its_phone_number_isnt_sent():
    sent = search(slip("Asha").replace("Name: Asha", f"Name: Asha Verma 10A {PHONE_NUMBER}"))
    assert "98765" not in json.dumps(sent) and "1 slip found" in teacher().send("read_chat", **sent).text


def test_a_corrected_name_counts_once():
    pupil = finish(begun(SHORT, "Asah"), SHORT, wrong=(0,))
    messages = [message_of(pupil), message_of(pupil.send("rename", name="Asha"))]
    assert marks_of(paste(paste(teacher(), *messages), *messages)) == {"Asha": "2"}


def test_a_removed_pupil_and_a_slip_left_out_dont_come_back_with_the_chat():
    messages = [slip("Trial"), slip("Asha"), slip("Asha", seed=1), without_code(slip("Om"))]
    visitor = (
        paste(teacher(), *messages).send("remove_pupil", pupil=1).tap("dismiss_slip").tap("dismiss_slip")
    )
    stored = visitor.saved["marks"]
    assert "2 that you left out before" in paste(visitor, *messages).text
    assert visitor.saved["marks"] == stored and marks_of(visitor) == {"Asha": "3"}


def test_another_sets_slips_wait_to_be_asked_for():
    visitor = paste(teacher(), slip("Asha", link=NEXT_WEEK), slip("Asha", (0,)), slip("Om"))
    assert "1 for another set: Class 10 · Set 2" in visitor.text
    assert len(Book.read(visitor.saved["marks"]).sheets) == 1
    rows = exported(visitor.tap("mark_other_set"), sheet=0)
    assert [list(row.values())[2:] for row in rows] == [["Asha", "2", "3"], ["Om", "3", ""]]


def test_a_late_slip_goes_to_its_own_set():
    visitor = paste(teacher(), slip("Asha"))
    paste(visitor, slip("Om", (1,)), slip("Asha", link=NEXT_WEEK), slip("Om", link=NEXT_WEEK))
    assert "1 counted for the book's other sets" in visitor.text
    assert marks_of(visitor.send("set", sheet=1)) == {"Asha": "3", "Om": "2"}


@pytest.mark.parametrize(
    ("pupil", "marks"), [(0, {"Priya": "3", "Priya (2)": "1"}), (1, {"Priya": "3"})], ids=["two", "one"]
)
def test_two_slips_of_one_name_are_asked_about(pupil, marks):
    second = slip("Priya", (0, 1), seed=1)
    visitor = paste(teacher(), slip("Priya"), second)
    assert "Which Priya sent this slip?" in visitor.text and code_in(second)[-4:] in visitor.text
    later = teacher(visitor.saved)  # the question outlasts the tab
    assert marks_of(later.send("settle_slip", code=code_in(second), pupil=pupil)) == marks
    assert "Which Priya" not in paste(later, second).text


@pytest.mark.parametrize("settled", [(0, 1), (1, 0)])
def test_of_two_waiting_attempts_by_one_pupil_the_earlier_counts(settled):
    messages = [slip("Om", (0, 1)), slip("Om", seed=1)]
    visitor = paste(with_list(teacher(), "1. Om\n2. Om"), *messages)
    assert "may be theirs, and waits for you (2)" in visitor.text and "Not handed in" not in visitor.text
    for index in settled:
        visitor.send("settle_slip", code=code_in(messages[index]), pupil=1)
    assert first_and_repeat(visitor) == [("Om", "1", "3")]


@pytest.mark.parametrize("pairs", [[[2, 1], [3, 1]], [[3, 1], [2, 1]], [[2, 3], [3, 1]]])
def test_of_two_joined_pupils_attempts_the_earlier_counts(pairs):
    visitor = paste(with_list(teacher(), "Asha Verma"), slip("Asha", (0, 1)), slip("Asha V"))
    assert first_and_repeat(visitor.send("join_pupils", pairs=pairs)) == [("Asha Verma", "1", "3")]


@pytest.mark.parametrize("other_name", ["Om", "Om Das"])
def test_two_senders_who_may_be_one_listed_pupil_are_both_asked_about(other_name):
    messages = [slip(other_name, (), PERSONAL, roll=1, seed=1), slip("Om Das", (0,), PERSONAL, roll=1)]
    visitor = paste(with_list(teacher(), "1. Om Das"), *messages)
    assert "2 set aside" in visitor.text and first_and_repeat(visitor) == []


def test_a_namesake_with_another_roll_number_is_asked_about():
    visitor = paste(teacher(), slip("Om", (), PERSONAL, roll=12))
    assert "Which Om" in paste(visitor, slip("Om", (), PERSONAL.replace("set=2", "set=3"), roll=31)).text


@pytest.mark.parametrize("lists", [{"A": "Om\nAsha", "B": "Om"}, {"A": "Om\nOm"}])
def test_a_list_saved_after_the_slips_gives_no_namesake_the_mark_unasked(lists):
    visitor = paste(teacher(), slip("Om"))
    for group, text in lists.items():
        with_list(visitor, text, group)
    assert [(row["Class"], row["Mark"]) for row in exported(visitor) if row["Mark"]] == [("", "3")]
    assert visitor.text.count("send the slip named") == 2


def test_a_name_respelt_on_the_list_keeps_its_marks():
    visitor = paste(with_list(teacher(), "1. Asha Varma"), slip("Asha Varma")).send("open_list", group="")
    assert marks_of(with_list(visitor, "1. Aasha Verma")) == {"Aasha Verma": "3"}


def test_a_class_that_has_handed_in_nothing_is_named():
    visitor = paste(with_list(with_list(teacher(), "Asha", "10 A"), "Om", "10 B"), slip("Asha"))
    assert "10 B: nobody has a mark." in visitor.text and "Everyone" not in visitor.text


def test_namesakes_on_the_list_are_told_apart_by_roll_number():
    visitor = with_list(teacher(), "4. Priya\n9. Priya")
    paste(visitor, slip("Priya", (0,), PERSONAL, roll=9), slip("priya", (), PERSONAL, roll=4))
    assert [(row["Roll number"], row["Mark"]) for row in exported(visitor)] == [("4", "8"), ("9", "7")]


def test_pupils_who_shared_a_roll_number_are_pointed_out():
    visitor = paste(teacher(), slip("Asha", (), PERSONAL, roll=4), slip("Om", (), PERSONAL, roll=4))
    assert "Asha and Om gave the same roll number, 4" in visitor.text
    assert "Om gave the roll number 4, but has 9" in with_list(visitor, "4. Asha\n9. Om").text


@pytest.mark.parametrize("typed", ["Asha", "asha v.", "Aasha Verma", "Asha Verma 10A", "Asha Kumari Verma"])
def test_a_name_like_one_on_the_list_is_asked_about_once(typed):
    visitor = paste(with_list(teacher(), "Asha Verma\nOm Das"), slip(typed, (0,)))
    assert f"Did Asha Verma send the slip named “{typed}”?" in visitor.text and "Did Om" not in visitor.text
    assert marks_of(visitor.tap("join_pupils")) == {"Asha Verma": "2", "Om Das": ""}
    assert marks_of(paste(visitor, slip(typed, link=NEXT_WEEK))) == {"Asha Verma": "3", "Om Das": ""}


def test_a_first_name_that_two_pupils_have_is_never_guessed():
    visitor = paste(with_list(teacher(), "Asha Verma\nAsha Singh"), slip("Asha"))
    assert visitor.text.count("named “Asha”") == 2 and "join-all" not in visitor.html
    paste(visitor.tap("join_pupils"), slip("Asha", link=NEXT_WEEK))
    assert "Which Asha sent this slip?" in visitor.text


def test_the_hardest_questions_and_their_commonest_answers_match_a_count_of_the_slips():
    works = class_work(USUAL)
    visitor = paste(teacher(), *(work.message for work in works))
    wrong = Counter(place for work in works for place, is_right in enumerate(work.marks) if not is_right)
    shown = re.findall(r"Question (\d) .*? (\d+) of 40 got it wrong", visitor.text)
    assert [int(count) for _, count in shown] == [count for _, count in wrong.most_common(3)]
    assert all(wrong[int(number) - 1] == int(count) for number, count in shown)


def test_one_wrong_answer_in_several_spellings_is_counted_together_with_its_mistake():
    link = "/homework?classroom=on&topics=one_card&length=1&set=1"
    [question] = questions_of(link)
    mistake = next(iter(question.puzzle.slips(question.situation).values()))
    spellings = [mistake, f"{2 * mistake.numerator}/{2 * mistake.denominator}", f"{float(mistake):.2%}"]
    messages = []
    for name, given in zip(names(5), [*spellings, "1/997", "1/997"], strict=True):
        pupil = begun(link, name)
        messages.append(message_of(pupil.send("answer", given=str(given), task=task_on(pupil)).tap("next")))
    messages.append(message_of(give(begun(link, "Right"), question).tap("next")))
    visitor = paste(teacher(), *messages)
    assert f"5 of 6 got it wrong. The commonest wrong answer, from 3 pupils: {mistake}." in visitor.text
    assert "None of the usual mistakes" not in visitor.text


@pytest.mark.parametrize("link", slow_except([USUAL, PERSONAL, EVERY_FORM], USUAL))
@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_projector_shows_each_questions_working_and_no_name(link, language):
    saved = paste(teacher(), *(work.message for work in class_work(link))).saved
    for number in range(1, len(questions_of(link)) + 1):
        projector = teacher(saved, f"{BOOK}&lang={language}&sheet=1&question={number}")
        assert 'id="worked"' in projector.html and projector.notices == []
        assert not [name for name in names(40) if name in projector.text]


@pytest.mark.parametrize("query", ["sheet=7&question=1", "question=1", "sheet=x", "book=typing&sheet=2"])
def test_another_browsers_link_opens_the_book_as_it_is(query):
    assert "Add slips from a chat" in teacher(address=f"{BOOK}&{query}").text


@pytest.mark.parametrize(
    ("text", "mark"),
    [("17", "17"), (" 17.5", "17.5"), ("17½", "17.5"), ("१७", "17"), ("17/20", "17"), ("0", "0"), ("", "")],
)
def test_a_papers_marks_are_typed_in(text, mark):
    visitor = with_list(teacher(), "Asha\nOm").send("add_paper", title="Unit test", total="20")
    visitor.send("type_mark", sheet=1, pupil=2, text="4").send("type_mark", sheet=1, pupil=1, text=text)
    assert marks_of(visitor.send("set", book="")) == {"Asha": mark, "Om": "4"}


@pytest.mark.parametrize(
    ("text", "told"), [("125", "more than the total"), ("ab", "isn't a mark"), ("7/10", "isn't a mark")]
)
def test_a_bad_mark_stays_in_its_field_and_doesnt_count(text, told):
    visitor = with_list(teacher(), "Asha\nOm").send("add_paper", title="Unit test", total="20")
    for pupil, typed in [(1, "12"), (1, text), (2, "4")]:
        visitor.send("type_mark", sheet=1, pupil=pupil, text=typed)
    assert told in visitor.text and f'value="{text}"' in visitor.html
    assert marks_of(visitor.send("set", book="")) == {"Asha": "", "Om": "4"}


def test_a_typed_mark_overrides_a_slip_until_it_is_cleared():
    message = slip("Asha", (0,))
    visitor = paste(teacher(), message).send("type_mark", sheet=1, pupil=1, text="2.5")
    assert marks_of(paste(visitor, message)) == {"Asha": "2.5"}
    assert marks_of(visitor.send("type_mark", sheet=1, pupil=1, text="")) == {"Asha": "2"}


@pytest.mark.parametrize(
    ("event", "values"),
    [
        ("remove_sheet", {"sheet": 1}),
        ("remove_pupil", {"pupil": 1}),
        ("join_pupils", {"pairs": [[1, 2]]}),
        ("rename_pupil", {"pupil": 1, "name": "Usha"}),
        ("save_list", {"group": "", "text": "Kavya"}),
    ],
)
def test_a_change_can_be_undone_unless_another_tab_has_changed_the_book(event, values):
    visitor = paste(teacher(), slip("Asha"), slip("Om", (0,)))
    before = visitor.saved["marks"]
    assert visitor.send(event, **values).saved["marks"] != before
    assert visitor.tap("undo_marks").saved["marks"] == before
    other = teacher(visitor.send(event, **values).saved).send("add_paper", title="Test", total="5")
    visitor.saved = dict(other.saved)
    assert visitor.send("undo_marks").saved == other.saved


@pytest.mark.parametrize("name", ["=1+1", "@SUM(A1)", "<b>Om</b>", "+91", '"Om", Das'])
def test_names_stay_text(name):
    visitor = paste(teacher(), slip(name))
    assert "<b>Om" not in visitor.html
    assert list(marks_of(visitor)) == [f"'{name}" if name[0] in "=@+" else name]


def test_the_book_holds_its_limits_and_refuses_more_without_loss():
    visitor = with_list(teacher(), "\n".join(names(MAX_PUPILS)))
    for number in range(MAX_SHEETS - 1):
        visitor.send("add_paper", title=f"Test {number}", total="10")
    stored = visitor.saved["marks"]
    assert "holds 200 pupils" in paste(visitor, slip("Asha Verma"), slip("Newcomer")).text
    assert visitor.saved["marks"] == stored
    stored = paste(visitor, slip("Asha Verma")).saved["marks"]
    assert "holds 20 sets" in paste(visitor, slip("Asha Verma", link=NEXT_WEEK)).text
    assert visitor.saved["marks"] == stored


@pytest.mark.parametrize(
    ("text", "told"),
    [
        pytest.param("x" * (MAX_BYTES + 1), "over 5 MB", id="long"),
        pytest.param("क" * (MAX_BYTES // 3 + 1), "over 5 MB", id="long in bytes"),
        pytest.param(f"CC1-{'a' * 20} " * 100_000, "more slips than the book can hold", id="many"),
        pytest.param("PK\x03\x04\x00", "isn't a chat", id="binary"),
        pytest.param(" \n", "Paste the chat first", id="blank"),
        pytest.param("Good morning", "no slip", id="no slips"),
    ],
)
def test_a_chat_that_cant_be_used_says_why(text, told):
    visitor = teacher().send("read_chat", **search(text))
    assert told in visitor.text and visitor.saved == {}


def test_a_chat_of_5_mb_is_read():
    message = slip("Asha")
    text = ("Result slip\nGood morning\n" * MAX_BYTES)[: MAX_BYTES - len(message.encode()) - 1]
    assert marks_of(teacher().send("read_chat", **search(f"{text}\n{message}"))) == {"Asha": "3"}


@pytest.mark.parametrize("text", ["{", '{"version":2}', sample("marks-v1").replace('"total":3', '"total":4')])
def test_an_unreadable_book_is_left_alone(text):
    visitor = paste(teacher({"marks": text}), slip("Asha"))
    assert "can't read the mark book" in visitor.text and visitor.saved == {"marks": text}


@pytest.mark.parametrize("sequences", quick_and_full(3, 20))
def test_no_run_of_taps_leaves_the_book_unreadable(sequences):
    whole = [slip(name, (seed,), seed=seed) for name in ("Om", "Om Das", "Asha") for seed in (0, 1)]
    messages = [*whole, *map(without_code, whole), damaged(whole[0], Random(0)), slip("Om", link=NEXT_WEEK)]
    chats = [search(as_chat(Random(seed).sample(messages, 4))) for seed in range(8)]
    for seed in range(sequences):
        rng = Random(seed)
        visitor = teacher()
        for _ in range(60):
            one, other, sheet = rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 2)
            text = rng.choice(["Om", "1. Om Das\n2. Om Das", "Asha\nOm", "2", "", "\ud83d"])
            typed = [
                ("read_chat", rng.choice(chats)),
                ("save_list", {"group": rng.choice("AB"), "text": text}),
                ("type_mark", {"sheet": sheet, "pupil": one, "text": text}),
                ("add_mark", {"sheet": sheet, "name": text, "mark": "1"}),
                ("add_paper", {"title": text, "total": "2"}),
                ("rename_pupil", {"pupil": one, "name": text}),
                ("join_pupils", {"pairs": [[one, other]]}),
                ("remove_pupil", {"pupil": one}),
            ]
            taps = [tap for tap in visitor.taps() if tap[0] not in ("language", "classroom")]
            name, values = rng.choice(rng.choice([typed, taps]))
            assert "Add slips from a chat" in visitor.send(name, **values).text
            assert "can't read the mark book" not in visitor.text


def test_a_stored_book_of_version_1_opens_whole():
    visitor = teacher({"marks": sample("marks-v1")})
    assert [list(row.values()) for row in exported(visitor, sheet=0)] == [
        ["10 A", "1", "Asha Verma", "2", "7", "17.5"],
        ["10 A", "2", "सना", "", "", ""],
        ["10 A", "3", "Om Das", "", "", "9"],
    ]
    visitor.send("set", sheet=1)
    assert "Which सना sent this slip?" in visitor.text and "Om Das 2 of 3 It has no code." in visitor.text
    assert Book.read(sample("marks-v1")).text() == sample("marks-v1").strip()


def test_a_pupils_copy_leaves_the_book_out():
    saved = {"marks": sample("marks-v1")}
    assert "Asha Verma" in Visitor("/saved", saved=saved).send().tap("save").reply["download"]["text"]
    page = Visitor("/saved", saved=begun(SHORT, "Kavya", saved).saved).send()
    assert "leaves out the mark book" in page.text and "Asha Verma" not in page.text
    assert "Asha Verma" not in page.tap("save").reply["download"]["text"]
    assert "Asha Verma" in page.send("save", everyone=True).reply["download"]["text"]
