"""The score sheet turn by turn, driven by the buttons that its page shows."""

import html
import json
import random
import re

import pytest

from tests.app.test_light_start import modules_after
from tests.app.test_score import follow, stored
from tests.app.test_score_tabs import TERMS, beside, played, queued
from tests.app.visitor import Visitor
from tests.tools import quick_and_full
from tests.turn_playouts import random_round, random_table
from tutor_app.exchange.address import encode
from tutor_app.exchange.links import rule_parameters

THREE = "Asha,Bilal,Chitra"  # Asha deals, so Bilal is first
FIVE = "Asha,Bilal,Chitra,Dev,Esha"
TO_A_SHOW = ("turn-chaal", "turn-pack", "turn-show")  # Asha asks Bilal, for a pot of 5


def by_turns(names=THREE, rules="", **terms):
    visitor = Visitor(f"/score?{rules}").send().send("begin", names=names, **TERMS | terms)
    return press(visitor, "mode-turns")


def event_of(visitor, button):
    found = re.search(f'<button[^>]* id="{button}"[^>]* data-event="([^"]*)"(?![^>]*disabled)', visitor.html)
    assert found, f"no #{button} in: {visitor.text}"
    return json.loads(html.unescape(found[1]))


def press(visitor, *buttons):
    for button in buttons:
        name, values = event_of(visitor, button)
        visitor.send(name, **values)
    return visitor


def type_raise(visitor, text):
    return visitor.send("raise_to", moment=event_of(visitor, "seat-p1")[1]["moment"], amount=text)


def amounts_in_form(visitor):
    return dict(re.findall(r'id="put-(\w+)" name="points" value="([^"]*)"', visitor.html))


def enter_call(visitor, call, player):
    if call.kind == "see" and call.seat != call.before.turn:
        press(visitor, f"seat-{player}")
    elif call.kind == "loses":
        press(visitor, f"loses-{player}")
    elif call.amount == call.before.legal_actions()[call.kind][0]:
        press(visitor, f"turn-{call.kind}")
    else:
        moment = event_of(visitor, "turn-raise")[1]["moment"]
        press(visitor, "turn-raise", *["with-side-show"] * (call.kind == "side_show"))
        if f'id="raise-{call.amount}"' in visitor.html:
            press(visitor, f"raise-{call.amount}")
        else:
            assert f'id="amount-{moment}"' in visitor.html
            visitor.send("raise_to", moment=moment, amount=str(call.amount))


def enter_winners(visitor, winners, still_in):
    if len(winners) == 1:
        press(visitor, f"wins-{winners[0]}")
    elif still_in == 2:
        press(visitor, "split")
    else:
        press(visitor, "split", *(f"shares-{winner}" for winner in winners), "record")


@pytest.mark.parametrize("seeds", quick_and_full(12, 100))
def test_random_rounds_tapped_in_give_the_points_that_the_engine_does(seeds):
    for seed in range(seeds):
        rng = random.Random(seed)
        rules, points = random_table(rng)
        names = [f"Player{number}" for number in range(1, len(points) + 1)]
        visitor = by_turns(",".join(names), encode(rule_parameters(rules)), start="0", boot=str(rules.boot))
        seats = [f"p{number}" for number in range(1, len(points) + 1)]
        visitor.send("dealer", dealer=seats[-1])
        for number, held in enumerate(points):
            visitor.send("top_up_one", player=seats[number], points=held, after=number)

        calls, ended = random_round(rng, rules, points)
        for call in calls:
            assert f"Pot {call.before.pot:,} " in visitor.text
            assert f"Blind pays {call.before.stake:,} Seen pays {2 * call.before.stake:,} " in visitor.text
            enter_call(visitor, call, seats[call.seat])
        if ended.verdict:
            enter_winners(visitor, [seats[seat] for seat in ended.winners], len(ended.position.still_in))

        standings = visitor.send("set", view="standings").text.replace(",", "")
        for name, held in zip(names, ended.points, strict=True):
            assert re.search(rf"{name} \d+ {held} ", standings), (seed, standings)


def test_the_taps_for_an_ordinary_round_each_way():
    """All five stay in blind. Four look, and two of them pack. Dev raises, loses a side show to Bilal, and
    Bilal beats the blind Asha at the show. In the form, an amount costs a tap on its field and one a digit,
    or a tap on + for each boot if that is fewer.
    """
    taps = [
        *["turn-chaal"] * 5,
        *("turn-see", "turn-chaal", "turn-see", "turn-pack", "turn-see", "turn-raise", "raise-4"),
        *("turn-see", "turn-pack", "turn-chaal", "turn-chaal", "turn-side_show", "loses-p4"),
        *("turn-show", "wins-p2"),
    ]
    (by_turn,) = played(press(by_turns(FIVE), *taps))
    assert by_turn["put"] == {"p1": 6, "p2": 8, "p3": 2, "p4": 10, "p5": 2}

    form = press(by_turns(FIVE), "mode-totals")
    form_taps = 2  # the winner, and Record
    for player, points in by_turn["put"].items():
        form.send("put", player=player, points=str(points))
        form_taps += min(1 + len(str(points)), points - 1)
    assert played(press(form, "won-p2", "record")) == [by_turn]
    assert (len(taps), form_taps) == (20, 11)


def test_the_way_of_scoring_is_remembered_and_switching_loses_nothing():
    visitor = press(by_turns(), "turn-raise", "raise-2", "seat-p1")
    assert "Chitra's turn" in beside(visitor).text
    assert amounts_in_form(press(visitor, "mode-totals")) == {"p1": "1", "p2": "3", "p3": "1"}
    assert stored(press(visitor, "mode-chips"))["mode"] == "chips"
    assert "Asha Seen 99 Bilal Blind 97" in press(visitor, "mode-turns").text

    press(visitor, "mode-totals", "more-p3", "mode-turns")
    assert amounts_in_form(visitor) == {"p1": "1", "p2": "3", "p3": "2"}
    assert "Chitra's turn" in press(visitor, "less-p3").text


def test_a_round_is_finished_in_the_form_and_the_next_goes_by_turns():
    visitor = press(by_turns(), "turn-chaal", "to-form")
    assert "Chitra's turn" in press(visitor, "to-turns").text
    press(visitor, "turn-chaal", "to-form").send("put", player="p2", points="1")
    (round_,) = played(press(visitor, "more-p1", "won-p1", "record"))
    assert round_["put"] == {"p1": 2, "p2": 1, "p3": 2}
    assert "Round 2" in visitor.text
    assert "Chitra's turn" in visitor.text


def open_tab(visitor, name):
    address = html.unescape(re.search(rf'<a href="\.(/score[^"]*)"[^>]*>{name}</a>', visitor.html)[1])
    return Visitor(address, saved=visitor.saved).send()


def test_the_form_stays_open_after_a_look_at_another_tab_until_its_round_ends():
    visitor = press(by_turns(), "turn-chaal", "to-form")
    visitor = open_tab(open_tab(visitor, "Standings"), "Round")
    assert amounts_in_form(visitor) == {"p1": "1", "p2": "2", "p3": "1"}
    assert "Chitra's turn" in press(visitor, "won-p1", "record").text
    assert visitor.query == ""


def test_a_boot_changed_in_the_house_rules_is_offered_to_the_sheet():
    assert "house rules say" not in by_turns(boot="5").text
    visitor = by_turns(bonus="3").send("set", boot="5")
    assert "This sheet's boot is 1, but the house rules say 5." in visitor.text
    press(visitor, "use-house-boot")
    assert "Pot 15" in visitor.text and "house rules say" not in visitor.text
    assert stored(visitor)["terms"] == {"start": 100, "boot": 5, "bonus": 3, "rounds": 0, "ends": ""}


def test_a_refused_move_says_why_and_changes_nothing():
    visitor = by_turns(rules="max_stake=1")
    assert "Only a seen player" in press(visitor, "turn-side_show").text
    assert "stops the stake at 1" in press(visitor, "turn-raise").text
    assert not stored(visitor)["draft"].get("turns")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("lots", "“lots”"), ("", "Type an amount"), ("2001", "always even"), ("4002", "too much")],
)
def test_a_big_raise_is_typed_and_a_bad_one_names_its_cause(typed, cause):
    visitor = press(by_turns(boot="1000", start="9000"), "turn-see", "turn-raise")
    assert cause in type_raise(visitor, typed).text
    assert "Blind pays 1,001 Seen pays 2,002" in type_raise(visitor, "2002").text


@pytest.mark.parametrize("ending", [("turn-pack", "turn-pack"), (*TO_A_SHOW, "wins-p2")])
def test_undo_goes_back_through_the_end_of_a_round(ending):
    visitor = by_turns().send("call", call="v1")
    screens = []
    for button in (*ending, "turn-chaal"):
        screens.append(visitor.text)
        press(visitor, button)
    assert len(played(visitor)) == 1
    while screens:
        visitor = beside(visitor)
        assert press(visitor, "undo").text == screens.pop()
    assert (played(visitor), stored(visitor)["undone_rounds"]) == ([], {})
    assert stored(visitor)["draft"]["call"]["link"] == "variant=muflis"


def test_a_corrected_round_is_undone_whole_and_can_be_put_back():
    visitor = press(by_turns(), "turn-pack", "turn-pack", "correct", "more-p2", "save", "undo")
    assert played(visitor.tap("put_back"))[0]["put"]["p2"] == 2


def test_a_round_whose_winner_was_corrected_is_not_reopened():
    visitor = press(by_turns(), "turn-pack", "turn-pack", "correct", "won-p1", "won-p2", "save")
    assert "Undone: Bilal took 3." in press(visitor, "undo").text


def test_a_sheet_with_one_player_left_asks_for_another():
    visitor = by_turns().send("status", player="p1", status="out").send("status", player="p2", status="out")
    assert "needs two players" in press(visitor, "record").text
    assert visitor.send("status", player="p3", status="left").notices == []


def test_sitting_a_short_player_out_keeps_what_the_others_paid():
    visitor = press(by_turns(start="3"), "turn-chaal", "turn-chaal", "to-form", "more-p2", "more-p2")
    assert amounts_in_form(press(visitor, "sit-out-p2")) == {"p1": "1", "p3": "2"}


def test_a_short_player_is_offered_a_top_up_and_goes_on():
    visitor = press(by_turns(start="2"), "turn-see")
    assert "Bilal holds 1, so can't put in 2." in visitor.text
    assert "you have only 1" in press(visitor, "turn-chaal").text
    assert "Bilal Seen 1 " in press(visitor, "top-up-p2", "turn-chaal").text
    press(visitor, "turn-pack", "turn-pack")
    assert "Bilal took 5." in visitor.text


def test_a_top_up_that_is_undone_after_it_was_spent_is_asked_about():
    visitor = press(by_turns(start="2"), "turn-see", "top-up-p2", "turn-chaal")
    visitor.send("undo_top_up", key=next(iter(stored(visitor)["top_ups"])))
    assert "Bilal holds 2, so can't put in 3." in press(visitor, "turn-pack", "turn-pack").text
    assert played(visitor) == []
    assert "Bilal took 5." in press(visitor, "top-up-p2", "record").text


def test_someone_who_cannot_pay_the_boot_is_asked_about_before_the_first_turn():
    visitor = press(by_turns(start="2"), "turn-chaal", "turn-pack", "turn-pack")
    press(visitor, "turn-pack", "turn-pack", "turn-chaal")
    assert "First answer the question about the points of Asha and Chitra." in visitor.text
    press(visitor, "sit-out-p1", "top-up-p3", "turn-pack")
    assert played(visitor)[-1]["put"] == {"p2": 1, "p3": 1}


def test_a_round_keeps_the_players_and_the_rules_that_it_began_with():
    visitor = press(by_turns(rules="turn_limit=1"), "turn-chaal")
    visitor.send("join", name="Dev").send("status", player="p3", status="left")
    visitor.send("terms", shown=TERMS, **TERMS | {"boot": "5"}).send("set", turn_limit="")
    assert "start next round" in visitor.text
    assert amounts_in_form(press(visitor, "to-form")) == {"p1": "1", "p2": "2", "p3": "1"}
    assert "turn limit of 1 is reached" in press(visitor, "to-turns", "turn-pack", "turn-chaal").text
    assert played(press(visitor, "wins-p1"))[0]["put"] == {"p1": 2, "p2": 2, "p3": 1}
    assert "Asha Blind 98 Bilal Blind 93 Dev Blind 95" in visitor.text


def test_the_referees_verdict_records_the_round():
    visitor = press(by_turns(rules="tie=asker_loses"), *TO_A_SHOW)
    assert 'id="split"' not in visitor.html
    referee = follow(visitor, "to-cards").send("type", text="As Kd 9c vs Ah Kc 9d")
    back = follow(referee, "to-score")
    assert "Round 1: Bilal took 5." in back.text
    referee.saved = back.saved
    assert len(played(follow(referee, "to-score"))) == 1  # Back, and the same link again
    assert "Who won the show?" in press(back, "undo").text


@pytest.mark.parametrize(
    ("rules", "buttons", "result"),
    [
        ("", TO_A_SHOW, "Bilal took 5."),
        ("&pot_limit=4", ("turn-pack", "turn-chaal"), "Chitra took 2. Asha took 2."),
    ],
)
def test_the_referee_knows_who_paid_for_the_show_or_that_nobody_did(rules, buttons, result):
    referee = follow(press(by_turns(rules=f"tie=asker_loses{rules}"), *buttons), "to-cards")
    for card in ("As", "Kd", "9c", "Ah", "Kc", "9d"):
        referee.send("card", card=card)
    assert result in follow(referee, "to-score").text


@pytest.mark.parametrize(
    ("at_start", "now", "hands", "result"),
    [
        ("a23=highest", "", "Asha: A23 Bilal: AKQ", "Asha took 5."),
        ("", "a23=highest", "Asha: A23 Bilal: AKQ", "Bilal took 5."),
        ("a23=lowest", "a23=highest", "Asha: A23 Bilal: 234", "Bilal took 5."),
        ("tie=by_suit", "tie=asker_loses", "Asha: As Kd 9c Bilal: Ah Kc 9d", "Asha took 5."),
    ],
)
@pytest.mark.parametrize("way", [(), ("to-form", "settle", "shows-p1", "shows-p2")])
def test_the_referee_judges_by_the_rules_that_the_round_began_with(at_start, now, hands, result, way):
    saved = press(by_turns(rules=at_start), *TO_A_SHOW).saved
    referee = follow(press(Visitor(f"/score?{now}", saved=saved).send(), *way), "to-cards")
    referee.send("type", text="555 vs 234").send("clear").send("type", text=hands)
    back = follow(referee, "to-score")
    assert result in back.text
    assert back.query == now


def test_a_rounds_rules_do_not_follow_the_host_back_to_the_referee():
    saved = press(by_turns(rules="a23=highest"), *TO_A_SHOW).saved
    show = follow(Visitor("/score", saved=saved).send(), "to-cards")
    later = Visitor("/compare").send().send("resume", query=show.query)
    assert "Hand 2 wins" in later.send("type", text="A23 vs AKQ").text


def test_the_referee_forgets_who_paid_when_the_players_change_places():
    referee = follow(press(by_turns(rules="tie=asker_loses"), *TO_A_SHOW), "to-cards")
    assert "asker=2" in referee.query
    assert "asker" not in referee.send("type", text="Asha: AK9 Bilal: AK9").query.replace("asker_loses", "")


def test_a_trail_earns_its_bonus_whether_it_is_chosen_or_the_referee_finds_it():
    visitor = press(by_turns(bonus="5"), *TO_A_SHOW)
    referee = follow(visitor, "to-cards").send("variant", variant="muflis").send("type", text="555 vs KQ2")
    assert "Asha took 5. Bilal had a trail" in follow(referee, "to-score").text
    assert "Asha took 5. Asha had a trail" in press(visitor.send("trail", trail="p1"), "wins-p1").text


def test_a_verdict_for_someone_who_has_packed_is_left_in_the_form():
    saved = press(by_turns(), *TO_A_SHOW).saved
    back = Visitor("/score?round=1&won=Chitra", saved=saved).send()
    assert played(back) == []
    assert "Who won the show?" in press(back, "won-p3").text


def test_a_forced_show_too_big_for_the_referee_asks_who_shows():
    visitor = press(
        by_turns("A,B,C,D,E,F,G,H", "pot_limit=9"), "turn-chaal", "settle", "shows-p3", "shows-p8"
    )
    back = follow(follow(visitor, "to-cards").send("type", text="KQ2 vs 555"), "to-score")
    assert "H took 9." in back.text


def test_a_round_says_how_its_rules_differ_from_the_last_and_offers_those():
    saved = press(by_turns(rules="pot_limit=4"), "turn-pack", "turn-pack").saved
    reopened = Visitor("/score", saved=saved).send()
    assert "The rules have changed since the last round. The pot has no limit." in reopened.text
    as_before = follow(reopened, "earlier-rules")
    assert "rules have changed" not in as_before.text
    assert "Who won the show?" in press(as_before, "turn-chaal").text


def test_the_last_round_is_announced():
    assert "That was the last round" in press(by_turns(rounds="1"), "turn-pack", "turn-pack").text


def test_quick_taps_each_take_the_next_turn():
    visitor = by_turns(FIVE)
    buttons = ("turn-chaal", "turn-see", "turn-chaal", "turn-pack")
    queued(visitor, *(event_of(visitor, button) for button in buttons))
    assert "Bilal Blind 98 Chitra Seen 97 Dev Packed 99 Esha Blind 99 Esha's turn" in visitor.text


@pytest.mark.parametrize(
    ("buttons", "prompt"),
    [
        (("turn-pack", "turn-pack", "turn-chaal"), "Round 2 Pot 3"),
        (("turn-side_show", "turn-pack"), "Bilal's turn"),
    ],
)
def test_quick_taps_stop_at_the_end_of_the_round_or_a_refusal(buttons, prompt):
    visitor = by_turns()
    queued(visitor, *(event_of(visitor, button) for button in buttons))
    assert prompt in visitor.text
    assert "they weren't taken" in visitor.text


@pytest.mark.parametrize("button", ["turn-chaal", "turn-pack", "turn-see", "turn-raise", "undo"])
def test_a_tap_in_a_stale_tab_is_not_taken(button):
    one = press(by_turns(), "turn-chaal")
    late = beside(one)
    before = stored(press(one, "turn-chaal"))
    assert "wasn't taken" in queued(late, event_of(late, button), event_of(late, button)).text
    assert "Asha's turn" in late.text
    assert stored(late) == before


@pytest.mark.parametrize(
    "damage",
    [
        {"seats": ["p2", "nobody"]},
        {"seats": ["p2", "p2", "p1"]},
        {"seats": ["p2"]},
        {"rules": {"tie": "replay"}},
        {"rules": {"boot": 3}},
        {"rules": {"unknown": None}},
        {"rules": {"pot_limit": "many"}},
        {"moves": [["p1", "chaal", 1]]},
        {"moves": [["p2", "chaal", 77]]},
        {"moves": [["nobody", "see"]]},
        {"moves": [["p2", "loses"]]},
        {"moves": [["p2", "pack"], ["p3", "pack"]]},
        {"moves": [["p2", "pack"], ["p3", "pack"], ["p1", "see"]]},
        {"moves": []},
    ],
    ids=str,
)
@pytest.mark.parametrize("part", ["turns", "last_turns"])
def test_a_round_can_be_recorded_whatever_its_stored_turns_say(damage, part):
    visitor = press(by_turns(), "turn-pack", "turn-pack")
    sheet = stored(visitor)
    last = sheet["draft"]["last_turns"]
    damaged = last["log"] | damage
    sheet["draft"][part] = damaged if part == "turns" else last | {"log": damaged}
    visitor = Visitor("/score", seed=1, saved={"score": json.dumps(sheet)}).send()
    assert visitor.notices == []
    visitor.send("winner", player="p3", won=True)
    assert len(played(press(visitor, "record"))) == 2


def test_the_form_does_not_load_the_betting_and_the_turns_need_no_numpy():
    script = f"visit('score', begin={dict(names=THREE, **TERMS)})"
    assert "teenpatti.betting" not in modules_after(script)
    script = (
        f"assert 'Blind pays' in visit('score', begin={dict(names=THREE, **TERMS)}, mode={{'mode': 'turns'}})"
    )
    assert "numpy" not in modules_after(script)
