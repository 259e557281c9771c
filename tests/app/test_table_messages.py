"""The messages and cards that a table shows about amounts, side shows and the rest of a round."""

import json
import re
from html import unescape

import pytest

import teenpatti as tp
from teenpatti.betting.game import Game
from teenpatti.betting.history import Outcome
from teenpatti.betting.position import Action
from teenpatti_course.language.narration import amount_refusal
from teenpatti_course.language.wording import wording
from teenpatti_course.practice.game import Practice
from tests.app.visitor import Visitor
from tutor_app.views.table.common import narrate_latest

ALL_WILD = tp.Variant(wild_ranks="AKQJT98765432")


def games(seats=4, variant="classic"):
    variant = tp.VARIANTS.get(variant, variant)
    begun = (
        Practice.begin(Game.start(seats, 100, 2, seed, variant, tp.HouseRules())) for seed in range(2000)
    )
    return (
        each for each in begun if each.round.turn is not None and Action.SEE in each.round.legal_actions()
    )


def at(practice):
    return Visitor("/table", saved={"game": json.dumps(practice.to_record())}).send()


def after_side_shows(variant):
    """Yield games in which the learner has just been granted one, with the seat that was asked."""
    for practice in games(variant=variant):
        looked = practice.play(Action.SEE, None)
        if Action.SIDE_SHOW in looked.round.legal_actions():
            asked = looked.play(Action.SIDE_SHOW, None)
            if asked.moves[len(looked.moves) + 1][0] == "accept":
                yield asked, looked.round.position.before(looked.seat)


@pytest.mark.parametrize("typed", ["999", "0", "abc", "", "-2", "2.5", "9" * 50])
def test_a_bad_amount_gets_the_legal_range_beside_the_last_moves(typed):
    practice = next(each for each in games() if each.round.stake == 1)
    visitor = at(practice).send("move", amount=typed, moment=practice.moment)
    story = unescape(visitor.html.partition('id="story"')[2].partition('id="moves"')[0])
    assert "You can pay 1 or 2." in story and "1,000,000" not in story
    assert wording()(narrate_latest(practice)[-1]) in story
    assert Practice.from_text(visitor.saved["game"]).moves == practice.moves


@pytest.mark.parametrize(
    ("points", "looks", "allowed"),
    [
        (100, False, "any amount from 4 to 8"),
        (100, True, "any even amount from 8 to 16"),
        (15, True, "8 or 10"),
        (8, False, "only 4"),
    ],
)
def test_the_range_follows_the_stake_and_the_points_left(points, looks, allowed):
    round_ = tp.Round.start(["AsKsQs", "2h2d2c"], points, rules=tp.HouseRules(boot=4))
    position = (round_.play("see") if looks else round_).position
    assert wording()(amount_refusal(position, "999")).endswith(f"You can pay {allowed}.")


def test_an_equal_side_show_ticks_only_the_player_who_was_asked():
    practice, _ = next(after_side_shows(ALL_WILD))
    visitor = at(practice)
    assert "The two hands are equal" in visitor.text and "You lose" in visitor.text
    assert ["won" in seat for seat in re.findall(r'<div class="seat ([^"]*)"', visitor.html)] == [False, True]


def test_the_other_hands_wilds_are_marked_after_a_side_show():
    for practice, other in after_side_shows("joker"):
        round_ = practice.round
        wilds = [card for card in round_.hands[other] if card.rank is round_.shown.rank]
        lost = [entry.seat for entry in round_.history if entry.kind is Outcome.LOSES_SIDE_SHOW]
        if wilds and other in lost and round_.turn is not None:
            marked = f"{wording().show(wilds[0])}, wild, playing as"
            assert marked in at(practice).html.lower()
            if Action.PACK in round_.legal_actions():
                replay = at(practice.play(Action.PACK, None)).tap("replay")
                assert 'id="replay"' in replay.html and marked in replay.html.lower()
                return
    pytest.fail("no such game")


def test_every_move_after_an_early_pack_can_be_read():
    packed = (practice.play(Action.PACK, None) for practice in games(seats=7))
    practice = next(each for each in packed if len(narrate_latest(each)) > 20)
    assert wording().all(narrate_latest(practice)[1:-3]) in at(practice).text
