"""The coach's advice on a phone."""

import json

import pytest

from teenpatti_course.language.wording import wording
from tests.content.players import always_stays, begin, play_game
from tutor_app.views.table.common import narrate_latest


def wordiest_turn():
    """Return the turn with the longest narration in some seven-seat rounds of Joker."""
    turns = (before for seed in range(4) for before, _ in play_game(begin(seed, "joker", 7), always_stays)[0])
    return max(turns, key=lambda practice: len(wording().all(narrate_latest(practice))))


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_advice_is_on_screen_with_the_buttons_at_seven_seats(tab, language):
    record, say = json.dumps(wordiest_turn().to_record()), wording(language)
    tab.open("/").page.evaluate("game => localStorage.setItem('teen-patti.game', game)", record)
    tab.open(f"/table?lang={language}")
    assert (
        tab.on_screen("#moves") and tab.on_screen("#advice") and say("coach.estimate") in tab.text("#advice")
    )
    tab.click(".move.refused")
    problem, buttons = (tab.page.locator(part).bounding_box() for part in ("#story .problem", "#moves"))
    assert problem["y"] + problem["height"] <= buttons["y"] and tab.on_screen("#advice")
    assert say("coach.relatives") not in tab.text("#coach")
    tab.click("#coach-detail summary")
    assert say("coach.relatives") in tab.text("#coach")
    tab.click("#coach-switch")
    assert not tab.has("#advice") and not tab.has("#coach-detail")
