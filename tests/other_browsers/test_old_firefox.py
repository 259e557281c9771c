"""Firefox 130 is new enough for the tutor, and too old for Streamlit's scripts."""

import pytest

from tests.browser.test_compare import SIX, VERDICT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("browser", ["firefox_130"], indirect=True)
def test_six_taps_give_the_verdict(window):
    assert window.browser.capabilities["browserVersion"].startswith("130.")
    window.open("/").tap("Which hand wins?", *SIX)
    assert window.status == VERDICT
    assert window.reload().status == VERDICT


@pytest.mark.parametrize("browser", ["firefox_130"], indirect=True)
def test_a_walk_through_leads_to_its_lesson(window):
    window.open("/variants?view=walk").click("#to-lesson")
    assert "lesson=muflis" in window.browser.current_url
