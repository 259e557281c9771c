"""Whole games, in which the coach and the review must tell the truth."""

from statistics import mean

import pytest

from teenpatti_course.language.narration import table_names
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.practice.coach import advise
from teenpatti_course.practice.review_words import describe_better_move, round_headline
from teenpatti_course.practice.reviewing import review_round
from tests.content.players import (
    CARELESS,
    begin,
    begin_anywhere,
    follows_coach,
    reckless,
    review_game,
    running_short,
)
from tests.content.untruths import SAY, is_ruined, packed_winners, story_of, untruths
from tests.tools import quick_and_full


def test_losing_everything_in_two_reckless_rounds_is_not_bad_luck():
    rounds, finished = review_game(begin(94), reckless)
    assert len(rounds) == 2 and is_ruined(finished)
    told = story_of(finished)
    assert "your moves had a big part in it" in told and "soundly" not in told and "bad luck" not in told


def test_refusing_a_side_show_with_nothing_left_to_pay_is_costly():
    ended, made = review_game(begin(100), reckless)[0][3]
    refusal = made[-1].judgement
    assert (refusal.move[0], refusal.mark, round(refusal.cost)) == ("refuse", "costly", 161)
    assert "run short of points almost every time" in SAY.all(refusal.reason)
    assert "costly" in SAY(
        round_headline(review_round(ended.round, ended.seat, made), ended.points_change, boot=1)
    )


def test_a_bluff_with_most_of_the_points_is_risky_even_if_it_may_work():
    bluff = review_game(begin(188), reckless)[0][0][1][-1]
    assert (bluff.entry.amount, bluff.judgement.mark) == (64, "risky")
    assert SAY.all(describe_better_move(bluff)) == "The coach would have chosen “Pack”."
    assert "64 of your 71 points" in SAY.all(bluff.judgement.reason)


@pytest.mark.parametrize(("seed", "number", "ranks"), [(2362, 1, [8, 8, 8]), (1062, 4, [10, 11, 12])])
def test_the_coach_takes_a_side_show_before_a_strong_hand_runs_short(seed, number, ranks):
    ended, made = review_game(begin(seed), follows_coach)[0][number - 1]
    assert sorted(card.rank for card in ended.round.hands[ended.seat]) == ranks
    assert ended.round.winners == (ended.seat,)
    accepted = next(decision for decision in made if decision.entry.kind == "accept")
    assert "run short of points" in SAY.all(advise(accepted.view, ended.styles, table_names(4)).brief)


@pytest.mark.parametrize("games", quick_and_full(1, 25))
@pytest.mark.parametrize("player", [*CARELESS, follows_coach])
def test_no_review_contradicts_its_figures_at_any_table(player, games):
    for seed in range(games):
        rounds, finished = review_game(begin_anywhere(seed), player)
        assert list(untruths(rounds, finished)) == [] and packed_winners(rounds) == []
        said = [text for _, made in rounds for each in made for text in each.judgement.reason]
        assert all("{" not in wording(language).all(said) for language in languages())


@pytest.mark.parametrize("games", quick_and_full(8, 100))
def test_no_reckless_game_that_loses_everything_is_called_sound(games):
    finished = (review_game(begin(seed), reckless)[1] for seed in range(games))
    stories = [story_of(game) for game in finished if is_ruined(game)]
    assert stories and not [story for story in stories if "you played soundly" in story]


@pytest.mark.parametrize("games", quick_and_full(40, 300))
def test_the_stated_chance_of_running_short_is_how_often_it_happens(games):
    cases = [case for seed in range(games) for case in running_short(begin(seed), reckless)]
    for is_likely in (False, True):
        stated, happened = zip(*(case for case in cases if (case[0] > 0.3) == is_likely), strict=True)
        assert mean(happened) == pytest.approx(mean(stated), abs=1 / len(stated) ** 0.5)
    assert mean(stated) > 0.5
