"""The review's pages: a trial, the scoreboard, and running out of points."""

import json

import pytest

import teenpatti as tp
from teenpatti_course.practice.summary import summarise
from tests.app.visitor import Visitor
from tests.content import reviewed_games
from tests.content.reviewed_games import begin, finish_game, finish_round, first_round, marks, packs, raises


def opened(practice, link="/table", **changes):
    return Visitor(link, saved={"game": json.dumps(practice.to_record() | changes)}).send().send("go_on")


def try_move(visitor, move):
    return visitor.send(
        "trial_move", **next(values for _, values in visitor.taps() if values.get("move") == move)
    )


@pytest.fixture(scope="module")
def lucky_round():
    return first_round(raises, lambda each: each.points_change > 0 and "costly" in marks(each))


def test_a_round_won_with_a_costly_move_is_told_as_such(lucky_round):
    visitor = opened(lucky_round)
    assert "You won, but got away with" in visitor.text
    assert [name for name, _ in visitor.taps()].count("trial") == len(marks(lucky_round))


@pytest.mark.parametrize("link", ["/table", "/table?lang=hi"])
def test_a_trial_from_any_decision_saves_nothing(lucky_round, link):
    review = opened(lucky_round, link)
    for values in [values for name, values in review.taps() if name == "trial"]:
        visitor = opened(lucky_round, link).send("trial", **values)
        while moves := [values["move"] for name, values in visitor.taps() if name == "trial_move"]:
            try_move(visitor, "pack" if "pack" in moves else "refuse")
        assert 'id="restart-trial"' in visitor.send().html
        assert 'id="moves"' in visitor.tap("restart_trial").html
        assert visitor.tap("leave_trial").text == review.text
        assert visitor.saved == review.saved


def test_the_same_moves_in_a_trial_give_the_same_round():
    practice = finish_round(begin(0), packs)
    visitor = try_move(opened(practice).tap("trial"), "pack")
    assert "This try comes to −1 for you. The real round came to −1" in visitor.text


def test_a_trial_explains_a_refused_move_and_ignores_a_doubled_tap():
    visitor = opened(finish_round(begin(0), packs)).tap("trial")
    assert 'class="problem"' in try_move(visitor, "show").html
    stay = next(values for _, values in visitor.taps() if values.get("move") == "chaal")
    once = visitor.send("trial_move", **stay).memory["trial"]
    assert once["moves"] and visitor.send("trial_move", **stay).memory["trial"] == once


@pytest.mark.parametrize(
    "change", [{"step": -1}, {"step": 999}, {"moves": [["accept", None]]}, {"moment": "0/9/1"}]
)
def test_a_trial_that_does_not_fit_gives_way_to_the_review(lucky_round, change):
    visitor = opened(lucky_round).tap("trial")
    visitor.memory["trial"] |= change
    assert 'id="review"' in visitor.send().html and visitor.notices == []


def test_a_reckless_win_is_called_lucky_and_leads_to_a_lesson():
    games = (finish_game(begin(seed), raises) for seed in range(100))
    won = next(each for each in games if each.game.winners == (0,) and summarise(each).story == "lucky_gain")
    visitor = opened(won)
    assert "A lucky win" in visitor.text and "You win the game!" not in visitor.text
    assert 'href="./learn?lesson=raising"' in visitor.html


def test_a_sound_loss_is_called_unlucky():
    def looks_and_packs(practice):
        return ("see" if "see" in practice.round.legal_actions() else "pack"), None

    def is_sound_with_a_beaten_hand(each):
        return set(marks(each)) == {"sound"} and each.seat not in tp.judge(each.round.hands).winners

    practice = first_round(looks_and_packs, is_sound_with_a_beaten_hand, rounds=1)
    text = opened(practice).tap("next").text
    assert "That was bad luck" in text and "None of your 2 moves was costly" in text


def test_rounds_from_an_older_version_are_said_to_be_left_out():
    def older(practice):
        record = practice.to_record() | {"version": 2}
        del record["reviews"]
        return Visitor("/table", saved={"game": json.dumps(record)}).send()

    practice = begin(0, rounds=3)
    for _ in range(2):
        practice = finish_round(practice, packs).next_round()
    text = older(finish_round(practice, packs)).tap("next").text
    assert "2 rounds were played before the tutor reviewed moves" in text and "in 1 round." in text
    text = older(finish_game(practice, packs)).text
    assert "so it has no review" in text and "habit" not in text


def test_running_out_of_points_is_explained_and_can_be_skipped():
    visitor = opened(first_round(raises, reviewed_games.is_broke, points=15, rounds=50))
    assert "You can't pay the boot of 1 any more" in visitor.text
    assert "After round 1 you couldn't pay the boot of 1" in visitor.tap("skip_to_result").text
    assert "before the tutor reviewed" not in visitor.text


def test_a_game_cut_short_says_why():
    visitor = opened(finish_round(begin(0, seats=3, points=1), packs))
    reason = "Fewer than two players could pay the boot, so the game ended after round 1 of 5."
    assert reason in visitor.text and reason in visitor.tap("next").text
