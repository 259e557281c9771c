"""Stepping through a lesson, and coming back to it."""

import html
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from teenpatti_course.classroom.plans import plans
from tests.app.visitor import Visitor, respond_to
from tests.languages import COMPLETE

SAMPLE = (Path(__file__).parents[1] / "saved" / "slides-v1.json").read_text(encoding="utf-8")


def slide(query, **saved):
    return Visitor(f"/teach?view=present&{query}", saved=saved).send()


def press(visitor, by, times=1):
    for _ in range(times):
        visitor.send("take_step", by=by)
    return visitor


def place(visitor):
    """Return the activity, the step's label, and whether the answer shows."""
    activity, step = re.search(r'slide-(\w+)"', visitor.html)[1], re.search(r"Step \d+", visitor.text)[0]
    return activity, step, 'id="answer"' in visitor.html


def offer(saved, name="10"):
    found = re.search(rf'id="resume-{name}"\s+href="\.([^"]*)"', Visitor("/teach", saved=saved).send().html)
    return found and html.unescape(found[1])


@pytest.mark.parametrize("name", plans())
def test_one_key_takes_every_step_before_each_answer_and_the_other_retraces_them(name):
    visitor = slide(f"class={name}")
    walked = [place(visitor)]
    while (now := place(press(visitor, 1))) != walked[-1]:
        assert not visitor.notices
        walked.append(now)
    assert [activity for activity, _, revealed in walked if revealed] == list(plans()[name].parts)
    assert [place(press(visitor, -1)) for _ in walked[1:]] == walked[-2::-1]


def test_the_counting_is_worked_before_its_conclusion():
    visitor = press(slide("class=11&slide=3"), 1, 3)
    assert "13 × 4 = 52" in visitor.text and 'id="answer"' not in visitor.html


def test_simulate_deals_one_run_further_and_further():
    visitor = slide("class=10&slide=4")
    runs = [dict(parse_qsl(press(visitor, 1).query)) for _ in range(4)]
    assert [run["deals"] for run in runs] == ["1", "100", "10000", "1000000"]
    assert len({run["seed"] for run in runs}) == 1 and 'id="answer"' not in visitor.html


def test_a_run_hidden_for_a_new_prediction_is_shown_by_the_next_step():
    assert "in 300 deals" in press(slide("class=10&slide=4&deals=300&hold=on"), 1).text


@pytest.mark.parametrize("away", [1, -1, -4])
def test_a_run_is_kept_while_other_slides_are_shown(away):
    run = {"kind": "colour", "deals": "300", "seed": "7", "guess": "12"}
    visitor = slide("class=11&slide=6").send("set", **run)
    for by in [away // abs(away)] * abs(away) + [-away // abs(away)] * abs(away):
        assert not visitor.send("turn_slide", by=by).notices
    assert dict(parse_qsl(visitor.query)).items() >= run.items()


def test_a_lesson_started_again_has_a_new_run():
    visitor = slide("class=10", slides=SAMPLE)
    assert 'id="resume"' in visitor.html
    while place(visitor)[0] != "simulate":
        visitor.send("turn_slide", by=1)
    assert "deals" not in visitor.query


def test_each_class_resumes_at_its_own_step_until_its_lesson_ends():
    saved = slide("class=10&slide=5&reveal=on").saved
    saved = press(slide("class=12&slide=5", **saved), 1, 2).saved
    assert place(Visitor(offer(saved)).send()) == ("small_deck", "Step 2", True)
    assert place(Visitor(offer(saved, "12")).send()) == ("base_rate", "Step 3", False)
    assert not offer(saved, "11") and not offer(slide("class=10&slide=7&reveal=on", **saved).saved)


@pytest.mark.parametrize(
    "record", ["{", "[]", SAMPLE.replace("small_deck", "gone"), SAMPLE.replace('"10"', '"9"')]
)
def test_a_damaged_record_offers_nothing(record):
    assert not offer({"slides": record})


def test_another_tabs_change_is_not_written_back():
    visitor = slide("class=10&slide=2")
    visitor.saved["slides"] = SAMPLE
    assert respond_to(visitor.request("arrive", {}) | {"events": []})["save"] == []


def test_every_part_of_a_plan_links_to_its_slide():
    links = re.findall(r'href="\.(/teach\?view=present[^"]*slide=[^"]*)"', Visitor("/teach").send().html)
    opened = [place(Visitor(html.unescape(link)).send())[0] for link in links]
    assert opened == [activity for plan in plans().values() for activity in plan.parts]


@pytest.mark.parametrize("language", COMPLETE)
@pytest.mark.parametrize("name", plans())
def test_only_a_slide_that_builds_on_another_has_numbers_too_large_for_a_pencil(name, language):
    visitor, seen, large = slide(f"class={name}&lang={language}"), set(), set()
    while visitor.query not in seen:
        seen.add(visitor.query)
        words = re.sub(r"<[^>]*>", " ", html.unescape(visitor.html.partition('id="slide"')[2]))
        numbers = [float(number.replace(",", "")) for number in re.findall(r"\d[\d,]*(?:\.\d+)?", words)]
        if max(numbers) > 13 * 13:
            large.add(re.search(r'slide-(\w+)"', visitor.html)[1])
        press(visitor, 1)
    assert large == set(plans()[name].scaled_up)


@pytest.mark.parametrize("name", plans())
def test_an_exit_question_keeps_its_working_for_the_answer(name):
    plan = plans()[name]
    visitor = slide(f"class={name}&slide={plan.number([*plan.parts][-1])}")
    assert "Exit ticket" in visitor.text and "=" not in visitor.text and 'id="answer"' not in visitor.html
    assert "=" in press(visitor, 1).text and 'id="answer"' in visitor.html


def test_each_click_answers_one_line_of_working_and_asks_the_next():
    visitor = slide("class=11&slide=12")
    assert "All hands ?" in visitor.text and "No ace" not in visitor.text
    assert "= 20 No ace ?" in press(visitor, 1).text
    assert "= 4 At least one ?" in press(visitor, 1).text
    assert "At least one 1 − 4/20 = 16/20 = 4/5" in press(visitor, 1).text


def follow_ups(page, name):
    """Return the queries of the page's links to this class's homework and paper."""
    links = map(html.unescape, re.findall(r'href="([^"]*view=(?:homework|papers)[^"]*)"', page.html))
    queries = [dict(parse_qsl(urlsplit(link).query)) for link in links]
    return [query for query in queries if query.get("class") == name]


@pytest.mark.parametrize("name", plans())
def test_a_plan_and_its_last_slide_lead_to_its_homework_and_paper_in_the_same_language_and_mode(name):
    *_, before_last, last = map(plans()[name].number, plans()[name].parts)
    settings = "lang=hi&classroom=on"
    assert not follow_ups(slide(f"class={name}&slide={before_last}&{settings}"), name)
    on_slide = follow_ups(slide(f"class={name}&slide={last}&{settings}"), name)
    on_screen_and_in_print = follow_ups(Visitor(f"/teach?{settings}").send(), name)
    links = on_slide + on_screen_and_in_print
    assert [link["view"] for link in links] == ["homework", "papers"] * 3
    assert {(link["lang"], link["classroom"]) for link in links} == {("hi", "on")}
