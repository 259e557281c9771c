"""No way of playing without thought beats the coach, and the marks are truthful about staying blind."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest

import teenpatti as tp
from teenpatti.betting.bots import STYLES, choose
from teenpatti.rules import PRESETS
from teenpatti_course.language.narration import table_names
from teenpatti_course.language.wording import wording
from teenpatti_course.practice.coach import advise
from teenpatti_course.practice.judging import judge_move
from teenpatti_course.practice.review_words import describe_luck
from teenpatti_course.practice.summary import summarise
from tests.content.players import MINDLESS, begin, follows_coach, play_game, raises_blind, stays_blind
from tests.content.reviewed_games import finish_game
from tests.engine.test_reading import scripted

SAY = wording()
HANDS = ["7s 4d 2c", "As Ah Ad", "Ks Kh 6d"]  # the learner's is first
WATCHFUL = {name: replace(style, person=0) for name, style in STYLES.items()}


def gain(player, games, **table):
    return mean(play_game(begin(seed, **table), player)[1] for seed in range(games))


def after(moves, seats=3, rule="forbidden", points=100):
    return scripted(HANDS[:seats], moves, rules=tp.HouseRules(seen_asks_blind=rule), points=points)[1]


@pytest.mark.parametrize("player", [raises_blind, stays_blind])
def test_never_looking_loses_at_the_usual_table_and_gains_little_where_the_rules_shield_it(player):
    assert gain(player, 30) < 0
    assert gain(player, 30, preset="standard") < 20
    assert gain(player, 30, preset="standard", seats=2) < 5


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_the_coach_gains_more_than_any_mindless_player(preset):
    table = {"preset": preset, "seats": 3}
    assert gain(follows_coach, 120, **table) > max(gain(player, 120, **table) for player in MINDLESS)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("now", "move"),
    [
        (after("2", rule="allowed"), ("see", None)),
        (after("2 see", rule="allowed"), ("chaal", None)),  # even a trail saves its points for the show
        (after("2", seats=2, rule="allowed", points=[100, 4]), ("show", None)),
        (after("2", seats=2, rule="double"), ("show", None)),
        (after("2", seats=2), ("show", None)),
        (after("1 see"), ("chaal", None)),  # a trail waits a little for the learner to look
        (after("2 see"), ("pack", None)),
        (after("1 see 2"), ("chaal", None)),  # the last one blind stays so
    ],
)
def test_how_a_computer_player_answers_a_blind_learner(now, move, style):
    assert {choose(now.view(now.turn), WATCHFUL[style], Random(seed)) for seed in range(20)} == {move}


def test_outlasting_a_seen_player_is_sound_only_where_the_rules_shield_the_blind():
    styles, moves = {1: WATCHFUL["careful"]}, "1 see 4 2 8"
    shielded, usual = (after(moves, seats=2, rule=rule).view(0) for rule in ("forbidden", "allowed"))
    advice = advise(shielded, styles, table_names(2))
    assert advice.button == "chaal" and "can't ask you for a show" in SAY.all(advice.brief)
    assert judge_move(shielded, styles, "chaal", None).mark == "sound"
    assert judge_move(usual, styles, "chaal", None).habit == "blind_too_long"


@pytest.mark.parametrize("player", [raises_blind, stays_blind])
def test_a_gain_that_comes_of_the_rules_is_not_called_luck(player):
    def summary(seed, preset):
        game = begin(seed, preset=preset)
        return summarise(finish_game(game, lambda now: player(now.round.view(now.seat), now.styles, None)))

    for seed in range(4):
        shielded = summary(seed, "standard")
        assert shielded.story not in ("lucky_gain", "reckless_gain")
        assert "by the rules, not by luck" in SAY.all(describe_luck(shielded))
    assert "by the rules" not in SAY.all(describe_luck(summary(0, "family")))
