"""A round's decisions, and a game's luck and judgement."""

import json
from dataclasses import replace
from fractions import Fraction
from typing import get_args

import pytest

import teenpatti as tp
from teenpatti.cards import DECK
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.learning.course import lessons
from teenpatti_course.practice.game import Practice, UnreadableGame
from teenpatti_course.practice.judging import Habit
from teenpatti_course.practice.record import MAX_ROUNDS
from teenpatti_course.practice.review_words import round_headline
from teenpatti_course.practice.reviewing import MistakeTally, RoundReview, costliest_first
from teenpatti_course.practice.summary import LESSON_FOR, PlayedRound, Story, Summary, summarise
from tests.content.reviewed_games import (
    begin,
    finish_game,
    finish_round,
    first_round,
    is_broke,
    marks,
    packs,
    raises,
)


def test_marks_do_not_depend_on_the_other_hands(monkeypatch):
    def judgements(practice):
        return [decision.judgement for decision in practice.decisions()]

    practice = first_round(
        raises, lambda each: "costly" in marks(each) and not {"accept", "show"} & {m for m, _ in each.moves}
    )
    before, dealt = judgements(practice), practice.game.deal()
    spare = [card for card in DECK if card not in dealt.hands[practice.seat]]
    hands = [
        hand if seat == practice.seat else tuple(spare[seat::13][:3]) for seat, hand in enumerate(dealt.hands)
    ]
    monkeypatch.setattr(type(practice.game), "deal", lambda _: replace(dealt, hands=tuple(hands)))
    assert judgements(practice) == before


def test_the_costliest_comes_first_and_sound_moves_last():
    made = costliest_first(
        list(first_round(raises, lambda each: marks(each).count("costly") > 1).decisions())
    )
    costly = [each.judgement.cost for each in made if each.judgement.mark == "costly"]
    assert made[0].judgement.cost == max(costly) and costly == sorted(costly, reverse=True)
    assert made[-1].judgement.mark == "sound"


@pytest.mark.parametrize(("learner", "habit"), [(raises, "raises_weak"), (packs, "packs_early")])
def test_a_plain_habit_is_named(learner, habit):
    assert {summarise(finish_game(begin(seed), learner)).habit for seed in range(3)} == {habit}


def test_luck_is_counted_from_the_cards_dealt():
    practice, best = begin(1, rounds=12), Fraction()
    while not practice.game.is_over:
        winners = tp.judge(practice.round.hands).winners
        best += Fraction(practice.seat in winners, len(winners))
        practice = finish_round(practice, packs).next_round()
    summary = summarise(practice)
    assert (summary.best_hands, summary.fair_share, summary.change) == (best, 3, -12) and best > 0


@pytest.mark.parametrize(
    ("change", "best_among", "slips", "story"),
    [
        (40, 1, MistakeTally(0, 2, 20), "lucky_gain"),
        (40, 0, MistakeTally(0, 2, 20), "reckless_gain"),
        (40, 1, MistakeTally(0, 1, 1), "flawed_gain"),
        (40, 1, MistakeTally(2, 0, 1), "sound_gain"),
        (0, 0, None, "sound_level"),
        (40, 0, MistakeTally(0, 0, 0, risky=1), "reckless_gain"),
        (40, 0, MistakeTally(1, 0, 161), "reckless_gain"),  # as a version 3 record may hold
        (-40, 0, None, "unlucky_loss"),
        (-40, 1, None, "sound_loss"),
        (-1, 0, MistakeTally(1, 0, 0.6), "sound_loss"),
        (-40, 0, MistakeTally(2, 0, 30), "costly_loss"),
        (-40, 0, MistakeTally(0, 0, 0, risky=1), "careless_loss"),
        (-40, 0, MistakeTally(0, 1, 4), "careless_loss"),
        (-40, 0, MistakeTally(3, 0, 2), "flawed_loss"),
        (-40, 0, MistakeTally(0, 2, 10), "costly_loss"),
        (-1, 0, MistakeTally(0, 1, 1), "costly_loss"),
    ],
)
def test_the_result_is_set_beside_the_play(change, best_among, slips, story):
    review = RoundReview(best_among, 1, {"raises_weak": slips} if slips else {})
    assert Summary([PlayedRound(review, 4, change)], unreviewed=0, boot=1).story == story


def test_one_close_move_is_a_habit_only_if_the_points_ran_out():
    played = [PlayedRound(RoundReview(0, 5, {"stays_weak": MistakeTally(1, 0, 0.9)}), 4, -20)]
    assert Summary(played, unreviewed=0, boot=1).habit is None
    assert Summary(played, unreviewed=0, boot=1, ran_out=True).habit == "stays_weak"


@pytest.mark.parametrize(
    ("slips", "headline"),
    [
        (MistakeTally(2, 0, 2), "No move was clearly wrong."),
        (MistakeTally(4, 0, 12), "No single move was costly, but you gave away about 12 points in all."),
        (MistakeTally(1, 0, 1, risky=2), "2 moves were risky."),
    ],
)
def test_a_round_is_told_by_its_total(slips, headline):
    assert wording()(round_headline(RoundReview(0, 1, {"stays_weak": slips}), -30, boot=1)) == headline


@pytest.mark.parametrize("language", languages())
def test_every_habit_has_words_and_a_lesson_and_every_story_is_told(language):
    keys = [f"review.habit.{habit}" for habit in get_args(Habit)]
    keys += [f"review.story.{story}" for story in get_args(Story)]
    assert set(keys) <= wording(language).messages.keys()
    assert {LESSON_FOR[habit] for habit in get_args(Habit)} <= lessons().keys()


def test_skipping_gives_the_same_game_as_watching():
    practice = first_round(raises, is_broke, points=15)
    assert practice.skip_rounds_out() == finish_game(practice, packs)


def test_the_fullest_reviews_stay_small_and_read_back():
    review = RoundReview(7, 40, dict.fromkeys(get_args(Habit), MistakeTally(10, 10, 1234.56, 10)))
    game = begin(0, rounds=MAX_ROUNDS).game
    practice = Practice.begin(replace(game, scores=game.scores * 51), (review,) * MAX_ROUNDS)
    text = json.dumps(practice.to_record(), separators=(",", ":"))
    assert len(text) < 32_000 and Practice.from_text(text) == practice


@pytest.mark.parametrize(
    "reviews",
    [
        "none",
        [None, None],
        [{"best_among": 0, "sound": -1, "habits": {}}],
        [{"best_among": 0, "sound": 0, "habits": {"sulks": {"close": 1, "costly": 0, "cost": 1}}}],
        [
            {
                "best_among": 0,
                "sound": 0,
                "habits": {"stays_weak": {"close": 1, "costly": 0, "cost": float("nan")}},
            }
        ],
    ],
)
def test_damaged_reviews_are_refused(reviews):
    record = finish_round(begin(0), packs).next_round().to_record()
    with pytest.raises(UnreadableGame):
        Practice.from_text(json.dumps(record | {"reviews": reviews}))
