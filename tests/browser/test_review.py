import json
from itertools import combinations

import pytest

from tests.browser.test_everyone import FAULTS
from tests.content.reviewed_games import begin, finish_round, first_round, is_broke, marks, packs, raises
from tests.tools import node_package

STORED = "localStorage.getItem('teen-patti.game')"


def resume(tab, practice, link="/table"):
    record = json.dumps(practice.to_record())
    tab.open("/").page.evaluate("game => localStorage.setItem('teen-patti.game', game)", record)
    tab.open(link)
    return record


def hands_are_apart(tab, within):
    boxes = [hand.bounding_box() for hand in tab.page.locator(f"{within} .cards").all()]

    def gap(one, other, start, size):
        return max(one[start] - other[start] - other[size], other[start] - one[start] - one[size])

    pairs = combinations(boxes, 2)
    return len(boxes) == 7 and all(max(gap(*p, "x", "width"), gap(*p, "y", "height")) >= 10 for p in pairs)


def test_a_trial_survives_a_reload_and_back_and_leaves_the_game_alone(tab):
    record = resume(tab, first_round(raises, lambda each: "costly" in marks(each), rounds=1))
    tab.tap("Play on from here")
    assert "no score changes" in tab.text("h1") and tab.on_screen("#moves")
    tab.click("#move-pack")
    ended = tab.status
    assert "only that counts" in ended and tab.reload().status == ended
    tab.open("/rankings").page.go_back()
    tab.page.wait_for_selector("#trial")
    assert tab.settle().status == ended
    tab.tap("Leave")
    assert tab.page.evaluate(STORED) == record
    tab.tap("See the scoreboard", "Lesson: Raise, show or pack")
    assert tab.has("#move-pack") and "lesson=raising" in tab.page.url


@pytest.mark.parametrize(("variant", "language"), [("classic", "en"), ("joker", "hi"), ("five_card", "en")])
def test_seven_seats_fit_a_phone(tab, variant, language):
    resume(tab, finish_round(begin(3, seats=7, variant=variant), packs), f"/table?lang={language}")
    assert tab.on_screen("#next-round") and hands_are_apart(tab, ".all-hands .seat >")
    tab.click(".onward button")
    assert tab.on_screen("#replay-next") and hands_are_apart(tab, ".player")


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("hi", "dark")])
def test_the_review_suits_everyone_on_the_narrowest_phone(visitor, language, scheme):
    tab = visitor(locale=language, color_scheme=scheme)
    tab.page.set_viewport_size({"width": 320, "height": 640})
    tab.page.add_init_script(path=node_package("axe-core") / "axe.min.js")
    resume(tab, first_round(raises, lambda each: is_broke(each) and "costly" in marks(each), points=15))
    for control in (".decision[open] button", "#move-pack", "#leave-trial", "#skip-to-result"):
        tab.click(control)
        assert tab.page.evaluate(FAULTS) == [], control


def test_a_replay_marks_the_others_wilds(tab):
    def others_wilds(practice):
        hands = [hand for seat, hand in enumerate(practice.round.hands) if seat != practice.seat]
        return sum(card.rank == practice.round.shown.rank for hand in hands for card in hand)

    practice = first_round(packs, others_wilds, variant="joker")
    resume(tab, practice)
    tab.tap("Replay step by step")
    assert tab.page.locator(".player:not(.at-s) .became").count() == others_wilds(practice)
