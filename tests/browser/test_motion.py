"""Motion at the table. The animations' clock is stopped, and each test moves it on by hand."""

import json

import pytest

import teenpatti as tp
from teenpatti.betting.game import Game
from teenpatti_course.mistakes import ENGINE
from teenpatti_course.practice.game import Practice
from tests.browser.learner import do_task

STYLES = "[...document.styleSheets].some((sheet) => sheet.href?.endsWith('motion.css'))"
# Ends the animations a wave at a time, and gives what the table held before each.
RUN_OUT = """async () => {
  const frames = [];
  for (let table; (table = document.querySelector(".in-motion")); await new Promise((go) => setTimeout(go))) {
    frames.push({
      pot: Number(table.querySelector(".sum b").textContent),
      open: table.querySelectorAll("[data-card]").length,
      won: Boolean(table.querySelector(".winner")),
    });
    for (const animation of document.getAnimations()) animation.finish();
  }
  return frames;
}"""


def stop_the_clock(tab):
    tab.page.wait_for_function(STYLES)
    tab.page.wait_for_load_state("networkidle")
    tab.page.context.new_cdp_session(tab.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    return tab


def before_a_show():
    """Return a game in which, if the learner packs at once, two others go on to a show."""
    for seed in range(100):
        practice = Practice.begin(Game.start(4, 100, 3, seed, tp.Variant(), tp.HouseRules()))
        if practice.round.turn is not None and practice.play("pack", None).round.verdict:
            return practice
    raise AssertionError("no such game")


@pytest.fixture
def tab(visitor):
    return visitor(reduced_motion="no-preference")


@pytest.fixture
def packed(tab):
    """Return a tab in which the learner has just packed, and the rest of the round is yet to be seen."""
    record = json.dumps(before_a_show().to_record())
    tab.open("/").page.evaluate("game => localStorage.setItem('teen-patti.game', game)", record)
    stop_the_clock(tab.open("/table")).click("#move-pack")
    return tab


def saved(tab):
    return tab.page.evaluate("localStorage.getItem('teen-patti.game')")


def test_the_buttons_are_true_stay_put_and_act_during_the_deal(tab):
    stop_the_clock(tab.open("/table?seats=7")).tap("Deal me in")
    assert tab.text(".in-motion .sum") == "Pot 0" and not tab.has("[data-card]")
    moves, place, told = tab.text("#moves"), tab.page.locator("#moves").bounding_box(), tab.status
    assert tab.page.get_by_role("group", name="The table").count() == 1
    assert tab.page.get_by_role("status").count() == 1
    tab.click(".in-motion")
    assert not tab.has(".in-motion, .behind-stage")
    assert (tab.text("#moves"), tab.page.locator("#moves").bounding_box(), tab.status) == (moves, place, told)

    tab.click("#move-see")
    assert tab.has(".in-motion") and not tab.has(".in-motion [data-card]")
    tab.click("#move-chaal")
    assert tab.status.startswith("You pay") and tab.page.locator(".in-motion").count() == 1


def test_the_moves_the_show_and_the_win_come_in_order_before_the_review(packed):
    practice = before_a_show()
    assert packed.page.locator("#review").evaluate("part => getComputedStyle(part).opacity") == "0"
    frames = packed.page.evaluate(RUN_OUT)
    pots, pot = [frame["pot"] for frame in frames], practice.play("pack", None).round.pot
    assert pots == sorted(pots) and pots[0] == practice.round.pot < pot
    assert next(frame for frame in frames if frame["open"]) in [
        {"pot": pot, "open": n, "won": False} for n in (3, 6)
    ]
    assert frames[-1] == {"pot": pot, "open": 6, "won": True}
    assert not packed.has(".stage, .behind-stage")


def test_a_tap_to_skip_presses_nothing_unseen(packed):
    game, box = saved(packed), packed.page.locator("#next-round").bounding_box()
    packed.page.mouse.click(box["x"] + 9, min(box["y"] + 9, 700))
    assert not packed.settle().has(".stage") and saved(packed) == game
    packed.click("#next-round")  # a second tap, while the review is still fading in
    assert saved(packed) == game
    packed.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    packed.click("#next-round")
    assert "Round 2" in packed.text("h1") and packed.has(".in-motion")


def test_a_key_skips_and_presses_nothing_unseen(packed):
    game = saved(packed)
    packed.page.focus("#next-round")
    packed.page.keyboard.press("Enter")
    assert not packed.settle().has(".stage") and saved(packed) == game


def test_nothing_is_played_twice(packed):
    assert packed.has(".stage") and not packed.reload().has(".in-motion")
    stop_the_clock(packed).click("#footer [lang=hi]")
    assert not packed.has(".in-motion")
    packed.click(".brand")
    packed.page.go_back()
    packed.page.wait_for_selector("#review")
    assert not packed.settle().has(".in-motion")


def test_a_scripted_move_in_a_lesson_is_played_too(tab):
    tab.open("/learn?lesson=next")
    for _ in tab.steps_until("#move-see"):
        do_task(tab, ENGINE)
        tab.click("#next")
    stop_the_clock(tab).click("#move-see")
    assert tab.page.evaluate(RUN_OUT)[-1]["open"] == 3


def test_motion_is_fetched_only_where_it_will_be_played(visitor):
    for wish, path in [("reduce", "/table"), ("no-preference", "/"), ("no-preference", "/compare")]:
        tab = visitor(reduced_motion=wish).open(path)
        if path == "/table":
            tab.tap("Deal me in")
            assert not tab.has(".in-motion") and tab.page.evaluate("document.getAnimations().length") == 0
        assert not tab.page.evaluate("performance.getEntries().some(({ name }) => name.includes('motion'))")
