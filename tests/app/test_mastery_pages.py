import json

import teenpatti as tp
from tests.app.visitor import Visitor
from tests.content.learners import Learner
from tests.content.test_mastery import RIGHT, finished_before_skills, wrongly

READY = "You are ready for the table!"
PAGES = ["/", "/learn", "/learn?view=result"]


def saved_after(choose, *lessons):
    learner = Learner(tp.HouseRules())
    for lesson in lessons:
        learner.sit(lesson, choose)
    return {"progress": learner.study.progress.to_text()}


def test_with_every_answer_wrong_no_page_says_ready():
    saved = saved_after(wrongly, "first_round", "finish")
    for page in PAGES:
        text = Visitor(page, saved=saved).send().text
        assert READY not in text and "You have mastered 0 of 11 skills" in text
    assert "Mistakes still to put right" in Visitor("/learn", saved=saved).send().text


def test_ready_is_said_everywhere_but_only_under_the_rules_it_was_earned_by():
    saved = saved_after(RIGHT, "check")
    assert all(READY in Visitor(page, saved=saved).send().text for page in PAGES)
    text = Visitor("/learn?view=result&a23=lowest", saved=saved).send().text
    assert READY not in text and "Colours and runs Mastered under other house rules" in text


def test_with_nothing_left_finishing_leads_to_the_result():
    visitor = Visitor("/learn?lesson=finish", saved=saved_after(RIGHT, "check")).send()
    assert visitor.query == "view=result" and READY in visitor.text


def test_earlier_credit_survives_the_first_save():
    visitor = Visitor("/learn?lesson=first_round", saved={"progress": finished_before_skills()}).send()
    stored = json.loads(visitor.saved["progress"])
    assert "first_round" in stored["finished"] and stored["skills"]["odd_card_first"]["owed"] == 0
    assert stored["steps"] == json.loads(finished_before_skills())["steps"]
    assert READY not in Visitor("/learn", saved=visitor.saved).send().text


def test_the_quiz_has_no_side_shows_where_the_table_has_none():
    visitor = Visitor("/quiz?topic=who_packs&side_show=off").send()
    assert (
        len(visitor.notices) == 1
        and "who_packs" not in visitor.html.partition('id="topic"')[2].split("</select>")[0]
    )
    assert visitor.memory["task"]["topic"] not in ("who_packs", "may_side_show")
