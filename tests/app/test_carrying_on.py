"""Leaving a task and coming back to it: in a new tab, from the result, or under other rules."""

import html
import json
import re

import pytest

import teenpatti as tp
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.mistakes import MISTAKES
from teenpatti_course.questions import TEACHING_TOPICS
from tests.app.test_activities import at_step, tap
from tests.app.test_mastery_pages import saved_after
from tests.app.visitor import Visitor
from tests.content.learners import believing
from tests.content.test_mastery import RIGHT, wrongly
from tests.taps import moves_for, taps_for

EARLIER_RULES = "You did this one before the rules changed"


def task_of(visitor):
    return Task(**visitor.memory["task"])


def events_for(visitor, choose=RIGHT):
    study = Study(tp.HouseRules(), Progress(), task_of(visitor))
    if question := study.question:
        return [(each.event, each.values) for each in taps_for(question, choose(question))]
    return [("move", {"move": move}) for move in moves_for(study)]


def do_task(visitor, choose=RIGHT):
    for name, values in events_for(visitor, choose):
        visitor.send(name, **values)
    return visitor


def on_screen(visitor):
    """Return the task's words and cards, and which of its controls are pressed or ticked."""
    task = visitor.html.partition('id="task"')[2].partition("</main>")[0]
    task = re.split('<nav|id="tally"', task)[0]
    assert task
    return re.sub(r'data-reveal="[^"]*"', "", task)


def carried_on(visitor, query=""):
    """Return the visitor in a new tab, which has only what the browser stored."""
    later = Visitor(f"/learn?lesson=next&{query}", 99, visitor.saved).send()
    assert later.notices == []
    return later


def main_button(saved):
    page = Visitor("/learn", 98, saved).send().html
    return re.search(r'id="start"[^>]*>\s*(.*?)\s*</a>', page, re.DOTALL)[1]


def follow(visitor, link_pattern):
    (address,) = re.findall(rf'href="\.(/learn\?{link_pattern}[^"]*)"', visitor.html)
    return Visitor(html.unescape(address), 97, visitor.saved).send()


def test_closing_the_tab_before_any_tap_of_the_course_comes_back_to_that_very_point():
    visitor, met = Visitor("/learn?lesson=first_round", 1).send(), set()
    while not (task := task_of(visitor)).finished:
        for name, values in events_for(visitor, wrongly if task.lesson == "plain_hands" else RIGHT):
            assert on_screen(carried_on(visitor)) == on_screen(visitor), task
            met.add("review" if task.review else (task.step, bool(task_of(visitor).picks)))
            visitor.send(name, **values)
        visitor.send("next")
    assert {"review", *((step, True) for step in ("cards", "boot", "build", "sequence", "round"))} <= met


def at_a_review():
    visitor = Visitor("/learn?lesson=plain_hands", 1).send()
    while not task_of(visitor).review:
        do_task(visitor, wrongly).send("next")
    return visitor


def test_a_second_look_keeps_its_hint_and_is_not_asked_again_once_answered():
    later = carried_on(at_a_review().send("hint"))
    assert "A second look" in later.text and task_of(later).hints == 1
    after = task_of(carried_on(do_task(later)))
    assert not after.review and after.step == task_of(later.send("next")).step


def test_a_second_real_round_is_kept_too():
    visitor = tap(at_step("sitting_down", "round"), "pack", "again", "chaal")
    assert on_screen(carried_on(visitor)) == on_screen(visitor)


@pytest.mark.parametrize(
    ("lesson", "step", "kept"),
    [("sitting_down", "round", ["chaal"]), ("plain_hands", "build", []), ("prices", "seen", [])],
)
def test_stored_taps_that_make_no_sense_are_dropped(lesson, step, kept):
    record = json.loads(at_step(lesson, step).saved["progress"])
    record["places"][lesson]["picks"] = ["chaal", "<b>", "pack"]
    later = carried_on(Visitor("/", saved={"progress": json.dumps(record)}))
    assert (task_of(later).step, task_of(later).picks) == (step, kept)


def test_a_round_resumed_under_other_rules_keeps_the_moves_that_they_allow():
    visitor = tap(at_step("sitting_down", "round"), "chaal", "3")
    assert task_of(carried_on(visitor, "boot=50")).picks == ["chaal"]


@pytest.mark.parametrize("opened", ["muflis", "odds", "shows", "check", "finish", "first_round"])
def test_opening_something_else_leaves_the_main_button_on_the_course(opened):
    course = at_step("plain_hands", "level")
    saved = course.saved
    for _ in range(2):
        saved = Visitor(f"/learn?lesson={opened}", 5, saved).send().saved
        assert main_button(saved) == "Carry on: High card and pair"
    assert on_screen(carried_on(Visitor("/", saved=saved))) == on_screen(course)


def test_a_further_lesson_has_the_main_button_only_while_it_is_being_worked_at():
    visitor = Visitor("/learn?lesson=999", 5, at_step("plain_hands", "level").saved).send()
    assert main_button(do_task(visitor).saved) == "Carry on: 999"
    assert main_button(do_task(visitor.send("next")).saved) == "Carry on: High card and pair"


@pytest.mark.parametrize(
    ("opened", "button"),
    [("check", "Final check"), ("prices", "What to pay"), ("muflis", "Your first round")],
)
def test_with_nothing_done_yet_the_main_button_stays_within_the_course(opened, button):
    assert main_button(Visitor(f"/learn?lesson={opened}").send().saved) == f"Carry on: {button}"


@pytest.mark.parametrize(
    ("belief", "lesson"),
    [("odd_card_first", "plain_hands"), ("seen_doubles", "prices"), ("side_show_takes_pot", "shows")],
)
def test_the_lesson_beside_a_missed_skill_leads_back_to_the_result(belief, lesson):
    result = Visitor("/learn?view=result", saved=saved_after(believing(MISTAKES[belief]), "check")).send()
    visitor = follow(result, f"lesson={lesson}")
    assert re.search(r"\b1 of [4-6]\b", visitor.text)
    visitor = carried_on(do_task(visitor))
    while not task_of(visitor).finished:
        assert task_of(visitor).lesson == lesson
        do_task(visitor).send("next")
    assert visitor.query == "view=result" and "Still to master" in visitor.text


def test_the_course_passes_over_mastered_lessons():
    def knows_only_hands(question):
        return (wrongly if question.situation.betting else RIGHT)(question)

    visitor = Visitor("/learn?lesson=first_round", saved=saved_after(knows_only_hands, "check")).send()
    met = []
    while not task_of(visitor).finished:
        met.append(task_of(visitor).lesson)
        visitor.send("next")
    assert list(dict.fromkeys(met)) == ["first_round", "prices", "shows", "coached_round", "sitting_down"]


def at_topic(address, topic):
    visitor = Visitor(address, 2).send()
    for _ in range(200):
        if task_of(visitor).topic == topic:
            return visitor
        if task_of(visitor).part:
            do_task(visitor)
        visitor.send("next")
    raise AssertionError(f"{address} never asks about {topic}")


SIDE_SHOW_PAGES = [
    "/quiz?topic=may_side_show",
    "/quiz",
    "/quiz?topic=betting",
    "/learn?lesson=shows",
    "/learn?lesson=check",
]


@pytest.mark.parametrize("choose", [RIGHT, wrongly], ids=["right", "wrong"])
@pytest.mark.parametrize(
    ("address", "topic", "change"),
    [
        *((address, "may_side_show", {"side_show": "off"}) for address in SIDE_SHOW_PAGES),
        ("/quiz?topic=price", "price", {"boot": "5"}),
        ("/learn?lesson=prices", "count_chips", {"boot": "7"}),
        ("/learn?lesson=shows", "may_show", {"tie": "asker_loses", "seen_asks_blind": "forbidden"}),
        ("/learn?lesson=sitting_down", "", {"boot": "5", "side_show": "off"}),
        ("/quiz?topic=hands", "which_wins", {"a23": "lowest", "tie": "by_suit"}),
    ],
    ids=str,
)
def test_a_finished_task_stays_as_it_was_when_the_rules_change(address, topic, change, choose):
    visitor = do_task(at_topic(address, topic), choose)
    before = on_screen(visitor)
    assert EARLIER_RULES not in visitor.text
    assert on_screen(visitor.send("catch_up", **change)) == before and EARLIER_RULES in visitor.text
    assert EARLIER_RULES not in visitor.send("next").text


@pytest.mark.parametrize("address", SIDE_SHOW_PAGES)
def test_an_open_side_show_question_gives_way_when_side_shows_are_switched_off(address):
    visitor = at_topic(address, "may_side_show").send("hint").send("catch_up", side_show="off")
    task = task_of(visitor)
    assert task.is_open and task.topic not in ("may_side_show", "who_packs")
    assert EARLIER_RULES not in visitor.text and task.lesson in visitor.query
    assert task_of(do_task(visitor)).given is not None


def test_an_open_question_is_set_again_under_the_new_rules_and_keeps_its_hint():
    visitor = at_topic("/learn?lesson=prices", "price").send("hint").send("catch_up", boot="5")
    options = re.findall(r'id="option-\d".*?>\s*(?:<[^>]*>\s*)*(\d+)', visitor.html, re.DOTALL)
    assert len(options) == 4 and all(int(option) % 5 == 0 for option in options)
    assert task_of(visitor).hints == 1


def test_a_tap_made_before_the_rules_changed_counts_under_the_rules_it_was_made_by():
    visitor = at_topic("/quiz?topic=may_side_show", "may_side_show")
    ((name, values),) = events_for(visitor)
    visitor.query += "&side_show=off"
    assert "Right!" in visitor.send(name, **values).text and EARLIER_RULES in visitor.text


def test_redoing_misses_counts_down_from_the_results_figure_to_ready():
    saved = saved_after(wrongly, "check")
    result = Visitor("/learn?view=result", saved=saved).send().text
    questions = int(re.search(r"Learn what I missed: about (\d+) questions", result)[1])
    visitor = Visitor("/quiz?topic=misses", saved=saved).send()
    assert f"Redo my misses ({questions})" in visitor.text and "mastered 0 of 11" in visitor.text
    while not task_of(visitor).finished:
        left = int(re.search(r"Redo my misses \((\d+)\)", do_task(visitor).text)[1])
        assert left < questions
        questions = left
        visitor.send("next")
    assert "Nothing left to redo" in visitor.text and "mastered 11 of 11" in visitor.text


@pytest.mark.parametrize("seed", range(6))
def test_the_count_falls_even_where_few_questions_test_both_missed_parts(seed):
    saved = saved_after(believing(MISTAKES["big_pair"]), "check")
    visitor, counts = Visitor("/quiz?topic=misses", seed, saved).send(), []
    while not task_of(visitor).finished:
        counts.append(int(re.search(r"Redo my misses \((\d+)\)", visitor.text)[1]))
        do_task(visitor).send("next")
    assert counts == [2, 1]


def test_with_no_misses_but_skills_untried_the_quiz_does_not_say_that_nothing_is_left():
    text = Visitor("/quiz?topic=misses", saved=saved_after(RIGHT, "first_round")).send().text
    assert "Nothing left" not in text and "still have skills to show" in text


@pytest.mark.parametrize(("language", "has_them"), [("gu", False), ("hi-Latn", False), ("hi", True)])
def test_a_bit_of_everything_keeps_to_translated_topics(language, has_them):
    visitor, topics = Visitor(f"/quiz?topic=all&lang={language}").send(), set()
    for _ in range(40):
        assert 'id="task" lang="en"' not in visitor.html
        topics.add(task_of(visitor.send("next")).topic)
    assert len(topics) > 10 and topics.isdisjoint(TEACHING_TOPICS) != has_them


def test_choosing_gujarati_replaces_an_english_question_unless_its_topic_was_chosen_by_name():
    mixed = at_topic("/quiz?topic=all", "bayes").send("language", lang="gu")
    assert 'id="task" lang="gu"' in mixed.html
    named = Visitor("/quiz?topic=bayes").send().send("language", lang="gu")
    assert 'id="task" lang="en"' in named.html
