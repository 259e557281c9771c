"""The referee's page, without a browser."""

import html
import random
import re
from itertools import permutations
from urllib.parse import parse_qsl

import pytest

import teenpatti as tp
from tests import reference
from tests.app.visitor import Visitor
from tests.released.private import winning_seats
from tests.tools import slow_except


def opened(query=""):
    return Visitor(f"/compare?{query}").send()


def tapped(visitor, cards):
    for card in cards.split():
        visitor.send("card", card=card)
    return visitor


def parameters(visitor):
    return dict(parse_qsl(visitor.query))


def status(visitor):
    region = re.search(r'role="status">(.*?)</div>', visitor.html, re.DOTALL)[1]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", region)).split())


def drawn(visitor, style):
    cards = re.findall(r'<span class="card ([^"]*)"[^>]*data-card="(..)"', visitor.html)
    return [card for classes, card in cards if style in classes.split()]


@pytest.mark.parametrize("name", slow_except(tp.VARIANTS, "classic", "joker", "five_card"))
def test_every_variant_is_judged_and_survives_a_round_trip(name):
    visitor = opened(f"variant={name}").send("add").send("deal")
    dealt = parameters(visitor)
    verdict = tp.judge(dealt["hands"].split("-"), variant=name, shown=dealt.get("shown"))
    assert winning_seats(visitor.html) == [seat + 1 for seat in verdict.winners]
    for other in ("community", "classic", "five_card", "joker", name):
        visitor = opened(visitor.send("variant", variant=other).query)
    assert parameters(visitor) == dealt


def test_any_slot_can_be_filled_first():
    visitor = tapped(opened("variant=open_cards").send("aim", seat=None, place=2), "7s")
    assert parameters(visitor)["shown"] == "__7s"
    tapped(visitor.send("aim", seat=1), "2h 2d 2c As Ks Qs 9c 8d")
    assert parameters(visitor) == {"variant": "open_cards", "hands": "AsKsQs-2h2d2c", "shown": "9c8d7s"}
    assert all(role in visitor.text for role in ("Wild rank", "Wild suit", "Bust"))


def test_cards_set_aside_are_named_and_give_way_to_a_tap():
    visitor = opened("variant=four_card&hands=AsKsQs2h-9c9d4s3c").send("variant", variant="classic")
    assert "2♥ and 3♣ are set aside" in visitor.text
    tapped(visitor, "4s 2h").send("variant", variant="four_card")
    assert parameters(visitor)["hands"] == "AsKsQs-9c9d2h3c"


def test_ranks_stay_where_suits_are_needed_and_take_them_from_taps():
    visitor = opened().send("type", text="KK4 vs QJ7").send("variant", variant="hukam")
    assert drawn(visitor, "no-suit") == ["Kx", "Kx", "4x", "Qx", "Jx", "7x"]
    tapped(visitor, "Ks Kd 4c Qh Jh 7s 2h")
    assert parameters(visitor) == {"variant": "hukam", "hands": "KsKd4c-QhJh7s", "shown": "2h"}
    assert winning_seats(visitor.html) == [2]


def test_assumed_suits_give_way_and_an_assumed_card_is_taken_back_alone():
    visitor = tapped(opened("hands=AKQ-A23&suited=2").send("add"), "As")
    assert parameters(visitor) == {"hands": "AKQ-A23-As", "suited": "2"}
    assumed = drawn(visitor, "assumed")
    assert len(assumed) == 6 and "As" not in assumed
    visitor.send("assumed", card=assumed[3], seat=1).send("remove", seat=0)
    assert parameters(visitor) == {"hands": "23-As", "suited": "1"}


def test_a_fifth_ace_is_named_and_nothing_is_lost():
    visitor = tapped(opened("hands=AAA-A23-"), "As")
    assert "aces" in status(visitor) and parameters(visitor)["hands"] == "AAA-A23-As"


def test_a_card_is_marked_wild_and_unmarked():
    visitor = tapped(opened("hands=9s9h4d-AcKcQc").send("mark"), "4d")
    assert parameters(visitor)["hands"] == "9s9h4dw-AcKcQc"
    assert winning_seats(opened(visitor.query).html) == [1]
    assert winning_seats(tapped(visitor.send("mark"), "4d").html) == [2]
    assert winning_seats(opened("hands=9x9x4xw-AcKcQc").html) == [1]


def test_a_printed_joker_is_picked_and_kept_where_it_is_refused():
    visitor = tapped(tapped(opened(), "9s 9h").send("joker"), "Ac Kc Qc")
    assert parameters(visitor)["hands"] == "9s9hX1-AcKcQc" and winning_seats(visitor.html) == [1]
    visitor.send("variant", variant="lowest_joker")
    assert "joker" in status(visitor) and not winning_seats(visitor.html)
    assert parameters(tapped(visitor, "X1"))["hands"] == "9s9h-AcKcQc"


def test_merged_shared_and_bust_cards_are_drawn():
    merging = opened("variant=kiss_miss_bliss&hands=5s9h6dKc2h-AsAh8d8cJs")
    assert merging.html.count('class="couple"') == 2  # 5-6, and the eights beside two aces
    sharing = opened("variant=community&hands=AsAh-2c7d&shown=Ad9s4h")
    assert sorted(drawn(sharing, "shared")) == ["9s", "Ad", "Ad"]
    bust = opened("variant=bust&hands=AsAh7d-2c5d9h&shown=7s")
    assert "Seven of diamonds, which makes this hand bust" in bust.html and "7♦" in status(bust)


@pytest.mark.parametrize(
    ("query", "offer", "event"),
    [
        ("hands=2s3h5d-AsKhQd", "2-3-5 as the top run", "top_run"),
        ("hands=2s3h5d-AsKhQd&variant=joker&shown=9c", "2-3-5 as the top run", "top_run"),
        ("hands=Ks9h4d-Kh9c4s", "then by suit", "set"),
    ],
)
def test_another_rule_is_offered_used_and_undone(query, offer, event):
    visitor = opened(query)
    assert offer in visitor.text and winning_seats(visitor.html) != [1]
    visitor.send(event, **({"tie": "by_suit"} if event == "set" else {}))
    assert winning_seats(visitor.html) == [1]
    assert parameters(visitor.send("undo")) == dict(parse_qsl(query))


@pytest.mark.parametrize("hands", list(permutations(["Kh9c4s", "Ks9h4d", "Kd9s4c"], 2)))
@pytest.mark.parametrize("rules", ["", "&tie=asker_loses", "&tie=asker_loses&asker=1"])
def test_the_tie_by_suit_is_offered_whichever_hand_it_favours(hands, rules):
    visitor = opened(f"hands={'-'.join(hands)}{rules}")
    (winner,) = reference.winners([tp.parse_cards(hand) for hand in hands], by_suit=True)
    if winning_seats(visitor.html) != [winner + 1]:
        assert f"then by suit: ♠ ♥ ♦ ♣. Then Hand {winner + 1} would win" in visitor.text
    else:
        assert "then by suit" not in visitor.text


def test_assumed_suits_never_break_a_tie():
    assert "then by suit" not in opened("hands=K94-K94").text
    for hands in ("K94-K94", "Kx9x4xw-Kx9x4xw"):
        assert not winning_seats(opened(f"hands={hands}&tie=by_suit").html)


def test_a_name_stays_text():
    visitor = opened("hands=AKQ-A23&names=<i>{0}</i>")
    assert "<i>" not in visitor.html and status(visitor).startswith("<i>{0}</i> wins")


def test_words_about_cards_are_said_of_a_players_hand_and_not_of_the_player():
    visitor = opened("hands=AKQ-A23&names=Asha,Raja")
    assert "Make Asha’s hand suited" in visitor.text and "How good is Raja’s hand?" in visitor.text
    assert "Fill Raja’s hand next" in opened("hands=AKQ-&names=Asha,Raja").html
    # A name gives no gender, so a Hindi verb must agree with the hand.
    in_hindi = opened("hands=Ks9h4d-2s2h5c-3s8h4c&names=Asha,Raja,Meena&variant=bust&shown=4s&lang=hi").text
    assert "Asha का हाथ बस्ट है" in in_hindi and "Meena का हाथ बस्ट है" in in_hindi


def test_undo_retraces_any_taps():
    rng = random.Random(1)
    visitor = opened("variant=own&hands=AKQ-A23")
    trail = []
    for _ in range(35):
        before = parameters(visitor)
        taps = [tap for tap in visitor.taps() if tap[0] not in ("undo", "language")]
        kind = rng.choice(sorted({name for name, _ in taps}))
        name, values = rng.choice([tap for tap in taps if tap[0] == kind])
        if parameters(visitor.send(name, **values)) != before:
            trail.append(before)
    assert len(trail) > 10
    for before in reversed(trail):
        assert parameters(visitor.send("undo")) == before
