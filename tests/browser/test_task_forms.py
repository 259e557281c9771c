"""Questions that are answered by touching cards or chips, on a phone."""

import pytest

import teenpatti as tp
from teenpatti_course.questions import question_from_recipe
from tests.browser.learner import task_of
from tests.browser.test_everyone import FAULTS
from tests.taps import taps_for, wrong_answer
from tests.tools import node_package

FORMS = [
    "complete_hand/colour",
    "complete_hand/runs_wrap",
    "swap_card/big_pair",
    "deciding_card/odd_card_first",
    "count_chips/seen_doubles",
]
_SET_TASK = """task => {
    const state = history.state;
    Object.assign(state.memory.task, task);
    history.replaceState(state, "");
}"""


def ask(tab, recipe, seed=1):
    topic, focus = recipe.split("/")
    task = {"topic": topic, "focus": focus, "seed": seed, "given": None, "picks": []}
    tab.open("/quiz").page.evaluate(_SET_TASK, task)
    tab.reload()
    return question_from_recipe(topic, focus, seed, tp.HouseRules())


def test_each_form_is_answered_by_keyboard_and_survives_a_reload_midway(tab):
    for recipe in FORMS:
        question = ask(tab, recipe)
        for place, tap in enumerate(taps_for(question, question.answer)):
            if place == 1:
                tab.reload()
            tab.page.keyboard.press("Tab")  # without a key between them, two Enters are a double press
            tab.page.press(tap.selector, "Enter")
            tab.settle()
        assert tab.status.startswith("Right!"), recipe
        assert tab.page.evaluate("document.activeElement.id") == "next"


def test_every_tap_on_a_chip_counts_and_can_be_taken_back(tab):
    ask(tab, "count_chips/follows_boot")
    tab.click("#hand-in")
    assert tab.status == "Tap some chips first."
    tab.page.dblclick("#chip-2")
    tab.settle().tap("Add a chip of 5", "Take one back")
    assert tab.text("#pile b") == "Counted out: 4"
    tab.page.dblclick("#hand-in")
    assert tab.settle().text("#pile b") == "You paid 4."


def test_a_double_tap_picks_a_card_once_and_the_choice_can_change(tab):
    first, second, _ = ask(tab, "swap_card/big_pair").hands[1]
    tab.page.dblclick(f"#touch-{first}")
    assert task_of(tab.settle())["picks"] == [str(first)]
    tab.click(f"#touch-{second}")
    assert task_of(tab)["picks"] == [str(second)]
    tab.click(f"#touch-{second}")
    assert not tab.has(".touch[aria-pressed=true]")


@pytest.mark.parametrize("width", [320, 360])
def test_three_hands_to_choose_from_stay_inside_their_buttons(visitor, width):
    tab = visitor(viewport={"width": width, "height": 740})
    question = ask(tab, "best_three/pair", seed=10)
    assert len(question.options) == 3
    tab.click(taps_for(question, wrong_answer(question))[0].selector)
    for option in tab.page.locator(".option").all():
        outer = option.bounding_box()
        for part in option.locator(".card, .icon").all():
            inner = part.bounding_box()
            assert outer["x"] <= inner["x"] <= outer["x"] + outer["width"] - inner["width"]


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("hi", "dark")])
def test_a_wrong_answer_is_accessible_and_its_feedback_in_view(visitor, language, scheme):
    tab = visitor(locale=language, color_scheme=scheme, reduced_motion="reduce")
    tab.page.add_init_script(path=node_package("axe-core") / "axe.min.js")
    for recipe in FORMS:
        question = ask(tab, recipe)
        for tap in taps_for(question, wrong_answer(question)):
            assert tab.page.evaluate(FAULTS) == [], recipe
            tab.click(tap.selector)
        assert tab.has(".outcome.wrong") and tab.on_screen("#outcome") and tab.on_screen(".task .felt")
        assert tab.page.evaluate(FAULTS) == [], recipe
