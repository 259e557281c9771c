"""The messages for the family, the verdict that fills the screen, and the pocket card's words."""

import html
import re

import pytest

from tests.app.visitor import Visitor, respond_to

SHOW = "/compare?hands=AsKhQd-Ah2s3d&names=Asha,Ravi"


def message(address, origin="http://127.0.0.1/"):
    page = respond_to(Visitor(address).request("arrive", {}) | {"origin": origin})["html"]
    return html.unescape(re.search('data-message="([^"]*)"', page)[1])


def test_a_verdict_as_a_message():
    assert message(SHOW + "&preset=traditional").splitlines() == [
        "*Teen Patti: who wins?*",
        "Classic · Traditional rules",
        "",
        "Asha: A♠ K♥ Q♦ (Sequence, A-K-Q)",
        "Ravi: A♥ 2♠ 3♦ (Sequence, A-2-3) 🏆",
        "",
        "Ravi wins: both have a sequence, and A-2-3 beats A-K-Q.",
    ]


def test_a_message_tells_marks_jokers_and_turned_up_cards_and_invents_no_suit():
    text = message("/compare?hands=KK4-X17hw2c&variant=own&turned_up=rank&shown=9s")
    assert "Hand 1: K K 4 (" in text and "Hand 2: Joker 7♥ (wild) 2♣ (" in text
    assert "Turned up: 9♠ (Wild rank)" in text and "we took them as mixed" in text


@pytest.mark.parametrize("address", [SHOW, "/rules?view=share"])
@pytest.mark.parametrize("origin", ["http://localhost:8501/", "http://192.168.1.5:8501/", "http://pc.local/"])
def test_a_message_has_no_link_that_would_fail_elsewhere(address, origin):
    assert "http" not in message(address, origin)


@pytest.mark.parametrize("lang", ["en", "hi"])
def test_a_public_link_in_a_message_leads_to_the_same_verdict(lang):
    origin = "https://cards.example.org/"
    text = message(f"{SHOW}&a23=highest&lang={lang}", origin)
    assert message(text.split()[-1].removeprefix(origin), origin) == text


def test_a_tie_that_waits_on_who_paid_says_so():
    tie = "/compare?hands=Ks9h4d-Kh9c4s&preset=standard"
    assert "whoever paid for the show loses" in message(tie)
    assert "Hand 2 wins" in message(tie + "&asker=1")


def test_the_rules_as_a_message():
    text = message("/rules?view=share&preset=traditional&boot=5&pot_limit=200&tonight=ak47,muflis")
    assert "trail > pure sequence > sequence > colour > pair > high card" in text
    for line in (
        "Everyone pays a boot of 5",
        "A-2-3 is the best run",
        "Once the pot reaches 200",
        "Muflis: ",
    ):
        assert f"\n• {line}" in text
    assert "• AK47: Aces, kings, fours and sevens are wild." in text
    assert "no upper limit" not in text and len(text) < 800
    assert "Tonight" not in message("/rules?view=share")


def test_only_a_verdict_fills_the_screen():
    assert "Asha wins" in Visitor(SHOW + "&view=big").send().text
    unfinished = Visitor("/compare?hands=AsKhQd-Ah2s&view=big").send().send("card", card="3d")
    assert 'id="picker"' in unfinished.html and "view" not in unfinished.query


def test_the_pocket_card_says_that_seen_bets_are_even():
    text = Visitor("/rules?view=card").send().text
    assert "Seen bets are always even." in text and "2 blind 2–4 4, 6, 8" in text
