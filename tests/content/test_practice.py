"""Every practice round ends, and every record that is written can be read."""

import json
from random import Random

import pytest

import teenpatti as tp
from teenpatti.betting.bots import MAX_BETS, MAX_MOVES, STYLES, choose
from teenpatti.betting.game import Game
from teenpatti.rules import CHOICES
from teenpatti_course.practice.game import Practice, UnreadableGame
from teenpatti_course.practice.record import MAX_ROUNDS
from tests.app.visitor import Visitor
from tests.tools import slow_except

ALL_WILD = tp.Variant(wild_ranks="AKQJT98765432")  # every hand is the best hand, so nobody loses heart
ENDLESS = tp.HouseRules(side_show="off", max_stake=1)
RICHEST = 100_000_000
# Each learner makes the first of these moves that is legal.
LEARNERS = {
    "packs": ("refuse", "pack"),
    "stays_blind": ("refuse", "chaal", "pack"),
    "stays_seen": ("refuse", "see", "chaal", "pack"),
    "keeps_asking": ("refuse", "see", "side_show", "chaal", "pack"),
}


@pytest.fixture
def no_runaway(monkeypatch):
    """Make a round that doesn't end fail, where it would hang."""

    def watched(view, style, rng):
        assert view.position.seats[view.seat].bets <= MAX_BETS
        return choose(view, style, rng)

    monkeypatch.setattr("teenpatti_course.practice.game.choose", watched)


def hostile_game(rng):
    boot = rng.choice([1, 1, 3, 1_000_000])
    rules = tp.HouseRules(
        **{name: rng.choice(choices) for name, choices in CHOICES.items()},
        boot=boot,
        max_stake=rng.choice([boot, boot, 2 * boot, None]),
        **{
            name: rng.choice([None, None, None, 1_000_000, 3])
            for name in ("pot_limit", "turn_limit", "blind_limit")
        },
    )
    mostly_wild = tp.Variant(wild_ranks="AKQJT9876", low_wins=rng.random() < 0.5)
    named = tp.VARIANTS[rng.choice(["classic", "muflis", "ak47", "999", "joker", "four_card"])]
    variant = rng.choice([ALL_WILD, ALL_WILD, mostly_wild, named])
    points = rng.choice([RICHEST, RICHEST, RICHEST, boot, 30 * boot])
    return Game.start(rng.randint(2, 7), points, 2, rng.getrandbits(48), variant, rules)


def played_out(practice, habits):
    while practice.round.turn is not None:
        legal = practice.round.legal_actions()
        practice = practice.play(next(action for action in habits if action in legal), None)
    return practice


def stored(practice):
    return json.dumps(practice.to_record(), separators=(",", ":"))


@pytest.mark.parametrize("learner", slow_except(LEARNERS, "packs"))
def test_every_round_ends_in_time_and_reads_back_under_hostile_rules(learner, no_runaway):
    most_bets = 0
    for seed in range(30):
        practice = Practice.begin(hostile_game(Random(f"{learner}/{seed}")))
        while not practice.game.is_over:
            practice = played_out(practice, LEARNERS[learner])
            assert len(practice.moves) <= MAX_MOVES
            assert Practice.from_text(stored(practice)) == practice
            most_bets = max(most_bets, *(seat.bets for seat in practice.round.position.seats))
            practice = practice.next_round()
        assert Practice.from_text(stored(practice)) == practice
    assert most_bets in (MAX_BETS, MAX_BETS + 1)  # reached, and passed only by a learner who bets first


def test_the_stated_number_of_moves_covers_the_longest_round():
    look, turn = 1, 2  # a turn is at most a side show and its answer
    computer, learner = look + MAX_BETS * turn + 1, look + (MAX_BETS + 1) * turn
    assert 6 * computer + learner <= MAX_MOVES


def test_the_worse_hand_gives_up_first_when_no_show_is_open():
    hands = ["As Ah Ad", "Ks Kh Kd", "Qs Qh 9d"]
    for first in range(3):
        game, rng = tp.Round.start(hands[first:] + hands[:first], RICHEST, rules=ENDLESS), Random(first)
        while game.turn is not None:
            game = game.play(*choose(game.view(game.turn), STYLES["bold"], rng))
        assert game.hands[game.winners[0]] == tp.parse_cards("As Ah Ad")


def test_the_table_reaches_the_review_when_the_learner_packs_among_unbeatable_hands(no_runaway):
    link = "/table?side_show=off&max_stake=1&variant=own&wild_ranks=AKQJT98765432&points=100000000"
    visitor = Visitor(link).send().send("start")
    visitor.send("move", **next(values for _, values in visitor.taps() if values.get("move") == "pack"))
    assert 'id="review"' in visitor.html and visitor.notices == []


def test_the_largest_game_reads_back(no_runaway):
    game = Game.start(7, RICHEST, MAX_ROUNDS, 2**53, ALL_WILD, ENDLESS)
    record = Practice.begin(game).to_record() | {"scores": [[RICHEST] * 7] * MAX_ROUNDS, "moves": []}
    practice = played_out(Practice.from_text(json.dumps(record)), LEARNERS["stays_seen"])
    assert len(stored(practice)) < 10_000
    assert Practice.from_text(stored(practice.next_round())).game.played == MAX_ROUNDS


@pytest.mark.slow
def test_a_version_1_round_of_the_greatest_length_is_played_out_and_reads_back():
    blank = Practice.begin(Game.start(4, RICHEST, 1, 0, ALL_WILD, ENDLESS)).to_record() | {"moves": []}
    room = (200_000 - len(json.dumps(blank, separators=(",", ":")))) // len('["chaal",null],')
    text = json.dumps(blank | {"moves": [["chaal", None]] * room}, separators=(",", ":"))
    practice = played_out(Practice.from_text(text), LEARNERS["stays_seen"])
    assert len(text) <= 200_000 < len(stored(practice))
    assert Practice.from_text(stored(practice)).round.pot == practice.round.pot >= room


def test_a_game_that_could_not_be_read_later_is_refused_at_once():
    for seed in (-1, 1.5, "7"):
        with pytest.raises(tp.TeenPattiError):
            Game.start(4, 100, 1, seed, ALL_WILD, ENDLESS)
    record = Practice.begin(Game.start(4, 10**9, 2, 0, ALL_WILD, ENDLESS)).to_record()
    with pytest.raises(UnreadableGame):
        Practice.from_text(json.dumps(record))


def test_rewinding_gives_each_earlier_state():
    practice = played_out(
        Practice.begin(Game.start(4, 100, 1, 3, tp.Variant(), tp.HouseRules())), LEARNERS["stays_seen"]
    )
    then = practice.game.deal()
    for step, move in enumerate(practice.moves):
        assert practice.rewound(step).round == then
        then = then.play(*move)
    assert then == practice.round
