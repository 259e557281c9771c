"""What a reply says has happened at the table."""

import json
import re
from random import Random

import pytest

import teenpatti as tp
from teenpatti.betting.game import Game
from teenpatti.betting.history import Outcome
from teenpatti.hands.variants import VARIANTS
from teenpatti_course.practice.game import Practice
from tests.app.visitor import Visitor
from tutor_app.felt.motion import MAX_STEPS, as_dealt, beats


def cards_in(part):
    return set(re.findall(r'data-card=\\"(\w+)', json.dumps(part)))


def pot_of(step):
    return int(re.search(r"<b>(\d+)</b>", step["pot"])[1])


def practice_of(visitor):
    return Practice.from_text(visitor.saved["game"])


def move(visitor, name):
    return visitor.send("move", move=name, moment=practice_of(visitor).moment)


def kinds(visitor):
    return [step["kind"] for step in visitor.reply["motion"]["steps"]]


def replies_of_a_round(address, seed):
    """Return each reply's motion, with the learner moving at random, and then the finished game."""
    visitor, rng = Visitor(address, seed).send().send("start"), Random(seed)
    motions = [visitor.reply["motion"]]
    while (round_ := practice_of(visitor).round).turn is not None:
        legal = [*round_.legal_actions()]
        motions.append(
            move(visitor, rng.choice(legal + [each for each in legal if each != "pack"] * 3)).reply["motion"]
        )
    if 'id="go-on"' in visitor.html:
        motions.append(visitor.tap("go_on").reply["motion"])
    return [motion for motion in motions if motion], practice_of(visitor)


@pytest.mark.parametrize("seed", range(12))
def test_a_round_is_played_once_in_order_and_shows_no_card_early(seed):
    motions, practice = replies_of_a_round(f"/table?seats={3 + seed % 5}", seed)
    ended, steps = practice.round, [step for motion in motions for step in motion["steps"]]
    order, pots = [step["kind"] for step in steps], list(map(pot_of, steps))
    assert order[0] == "deal" and order.count("deal") == 1
    assert order[-len(ended.winners) :] == ["wins"] * order.count("wins")
    assert pots == sorted(pots) and (pots[0], pots[-1]) == (len(ended.hands), ended.pot)
    assert not cards_in([motions[0]["stage"], steps[0]])

    compared = [{entry.seat, entry.other} for entry in ended.history if entry.kind == "accept"]
    known = {practice.seat}.union(*(pair for pair in compared if practice.seat in pair))
    opened = set(ended.position.still_in) if ended.verdict else set()

    def held(seats):
        return {str(card) for seat in seats for card in ended.hands[seat]}

    show = order.index("wins") - bool(ended.verdict)
    assert cards_in([steps[:show], [motion["stage"] for motion in motions]]) <= held(known)
    assert held(opened) <= cards_in(steps[show]) <= cards_in(steps) <= held(known | opened)


@pytest.mark.parametrize("variant", ["classic", "joker"])
def test_beats_begin_at_the_deal_and_keep_every_point_in_one_place(variant):
    for seed in range(15):
        rules = tp.HouseRules(blind_limit=2, pot_limit=40)
        practice = Practice.begin(Game.start(5, 100, 1, seed, VARIANTS[variant], rules))
        while practice.round.turn is not None:
            legal = practice.round.legal_actions()
            practice = practice.play(
                next(each for each in ("chaal", "accept", "pack") if each in legal), None
            )
        ended, all_beats = practice.round, list(beats(practice.round, practice.seat))
        assert as_dealt(ended) == practice.game.deal()
        assert tuple(beat.entry for beat in all_beats if beat.entry) == ended.history
        assert all_beats[-1].view == ended.view(practice.seat)
        for _, view in all_beats:
            won = sum(entry.amount for entry in view.history if entry.kind is Outcome.WINS)
            assert sum(seat.points for seat in view.position.seats) + view.position.pot - won == 500
            out = {entry.seat for entry in view.history if entry.kind in ("pack", "loses_side_show")}
            assert set(view.position.still_in) == set(range(5)) - out


def test_only_a_tap_that_takes_the_round_forward_moves_anything():
    visitor = Visitor("/table").send().send("start")
    assert kinds(visitor)[0] == "deal"
    stale = practice_of(visitor).moment
    assert kinds(move(visitor, "see")) == ["see"]
    for name, values in [
        ("arrive", {}),
        ("language", {"lang": "hi"}),
        ("set", {"coach": "off"}),
        ("move", {"move": "chaal", "moment": stale}),
        ("move", {"move": "see", "moment": practice_of(visitor).moment}),
        ("set_up", {}),
        ("resume", {}),
    ]:
        assert visitor.send(name, **values).reply["motion"] is None, name
    assert kinds(move(visitor, "chaal"))[0] == "chaal"


def test_playing_on_from_a_decision_moves_but_going_there_and_back_does_not():
    visitor = move(move(Visitor("/table").send().send("start"), "see"), "pack")
    assert visitor.tap("trial").reply["motion"] is None
    pack = next(values for _, values in visitor.taps() if values.get("move") == "pack")
    assert kinds(visitor.send("trial_move", **pack))[0] == "pack"
    assert visitor.tap("leave_trial").reply["motion"] is None


def test_a_long_round_after_an_early_pack_is_cut_to_a_few_steps():
    longest = 0
    for seed in range(12):
        visitor = Visitor("/table?seats=7", seed).send().send("start")
        before = len(practice_of(visitor).round.history)
        order = kinds(move(visitor, "pack"))
        assert (order[0], order[-1]) == ("pack", "wins") and len(order) <= MAX_STEPS
        longest = max(longest, len(practice_of(visitor).round.history) - before)
    assert longest > MAX_STEPS
