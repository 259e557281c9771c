"""A slide's number in a link names the same activity, whatever is added to its lesson."""

import pytest

from teenpatti_course.classroom.plans import plans
from tests.app.visitor import Visitor
from tests.released.pins import FOLDER

RELEASED = {
    "10": "predict categories pool simulate small_deck looks exit_expect one_card expect",
    "11": "predict categories count union an_ace simulate rarity exit_picture exclusive"
    " count_small union_card an_ace_small",
    "12": "categories card_by_card given_ace reverse base_rate exit_given rare_cause"
    " given_card two_kings independent_card base_rate_small",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_slide_keeps_its_number(name):
    for number, activity in enumerate(RELEASED[name].split(), 1):
        page = Visitor(f"/teach?view=present&class={name}&slide={number}").send().html
        assert f'slide-{activity}"' in page


@pytest.mark.parametrize("name", plans())
def test_every_part_of_a_plan_has_one_number(name):
    assert sorted(plans()[name].numbered) == sorted(plans()[name].parts)


def test_a_stored_lesson_resumes_with_its_run():
    saved = {"slides": (FOLDER.parent / "saved" / "slides-v1.json").read_text(encoding="utf-8")}
    assert "class=10&amp;slide=5&amp;reveal=on" in Visitor("/teach", saved=saved).send().html
    assert "in 300 deals" in Visitor("/teach?view=present&slide=3", saved=saved).send("turn_slide", by=1).text
