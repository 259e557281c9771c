"""Reading the table, against sampled choices and against deals counted one by one."""

from collections import Counter
from itertools import combinations
from random import Random

import numpy as np
import pytest

import teenpatti as tp
from teenpatti.betting.bots import STYLES, choose, move_chances, standings
from teenpatti.betting.game import Game
from teenpatti.betting.legality import check
from teenpatti.betting.outlook import outlook
from teenpatti.betting.position import Action
from teenpatti.betting.reading import read_table
from teenpatti.betting.steps import retrace
from teenpatti.cards import DECK
from teenpatti.hands import bulk
from teenpatti.rules import CHOICES, LIMITS
from tests.tools import quick_and_full

BY_SEAT = dict(enumerate([*STYLES.values()] * 3))
QUICK_VARIANTS = ("classic", "muflis", "ak47", "joker", "bust", "community", "999")


def moments(seed, variants=QUICK_VARIANTS):
    """Yield each state of one round among computer players, under random rules, with the move made there."""
    rng = Random(seed)
    rules = tp.HouseRules(
        **{name: rng.choice(choices) for name, choices in CHOICES.items()},
        **{name: rng.choice([None, None, None, 2, 40]) for name in LIMITS},
    )
    variant = tp.VARIANTS[variants[seed % len(variants)]]
    now = Game.start(rng.randint(3, 7), rng.choice([15, 100, 1000]), 1, seed, variant, rules).deal()
    while now.turn is not None:
        move = choose(now.view(now.turn), BY_SEAT[now.turn], rng)
        yield now, move
        now = now.play(*move)


def scripted(hands, moves, **options):
    """Return the states before each move, with the moves, and then the last state. A number is a chaal."""
    now, steps = tp.Round.start(hands, **options), []
    for word in moves.split():
        move = (Action.CHAAL, int(word)) if word.isdigit() else (Action(word), None)
        steps.append((now, move))
        now = now.play(*move)
    return steps, now


def likelihood(steps, seat, strengths):
    """Return the likelihood of one seat's moves once seen, from the views that it really had."""
    product = np.ones(len(strengths))
    for then, move in steps:
        if then.turn == seat and then.position.seats[seat].seen:
            chances = move_chances(then.view(seat), BY_SEAT[seat], standings(then.setup)[strengths])
            made = (move[0], check(then.position, *move))
            product *= sum(
                each for other, each in chances.items() if (other[0], check(then.position, *other)) == made
            )
    return product


def test_seeded_choices_do_not_change():
    made = Counter(
        str(move[0]) + ("+" if move[1] else "")
        for seed in range(40)
        for _, move in moments(seed, ["classic"])
    )
    assert made == {
        "see": 130,
        "pack": 91,
        "chaal": 232,
        "chaal+": 55,
        "side_show": 7,
        "accept": 5,
        "show": 16,
        "refuse": 2,
    }


@pytest.mark.parametrize("rounds", quick_and_full(4, 40))
def test_the_stated_chance_of_each_move_is_how_often_it_is_chosen(rounds):
    rng, draws = Random(0), 200
    for seed in range(rounds):
        for now, _ in moments(seed):
            view, style = now.view(now.turn), BY_SEAT[now.turn]
            standing = standings(now.setup)[[now.setup.evaluate(now.hands[now.turn]).strength]]
            stated = {move: chance for move, (chance,) in move_chances(view, style, standing).items()}
            chosen = Counter(choose(view, style, rng) for _ in range(draws))
            assert sum(stated.values()) == pytest.approx(1) and set(chosen) <= set(stated)
            for move, chance in stated.items():
                assert (
                    abs(chosen[move] - draws * chance) <= 4.5 * (draws * chance * (1 - chance)) ** 0.5 + 1e-6
                )


def test_retracing_finds_every_position_that_a_player_faced():
    for seed in range(25):
        states = [now for now, _ in moments(seed)]
        found = [
            position for position, entry in retrace(states[-1].view(0)) if isinstance(entry.kind, Action)
        ]
        assert found == [now.position for now in states[:-1]]


@pytest.mark.parametrize(
    ("variant", "shown", "hands"),
    [
        ("classic", None, ["9s 9h 2d", "Ks Kh 6d"]),
        ("muflis", None, ["9s 5h 2d", "7s 4h 2c"]),
        ("bust", "7s", ["9s 9h 2d", "Ks Kh 6d"]),
        ("community", "7s 8s Kd", ["9s 9h", "Ks Kh"]),
        pytest.param("joker", "5c", ["9s 5h 2d", "Ks Kh 5d"], marks=pytest.mark.slow),
    ],
)
def test_against_one_rival_the_chance_and_a_show_are_exact(variant, shown, hands):
    rules = tp.HouseRules(tie="asker_loses")
    steps, now = scripted(hands, "see 2 see 4 4 4", variant=variant, shown=shown, rules=rules)
    rest = [card for card in DECK if card not in now.hands[0] + now.shown_cards]
    theirs = np.array([now.setup.evaluate(hand).strength for hand in combinations(rest, len(now.hands[0]))])
    mine, weights = now.setup.evaluate(now.hands[0]).strength, likelihood(steps, 1, theirs)
    wins, ties = np.average(theirs < mine, weights=weights), np.average(theirs == mine, weights=weights)
    reading = read_table(now.view(0), BY_SEAT)
    assert reading.ahead == pytest.approx(wins + ties / 2)
    assert outlook(reading, (Action.SHOW, None)).worth == pytest.approx(wins * (now.pot + 4) - 4)


SIDE_SHOWS = {
    "won by the asker": ("As Ad 2c, Ks Qh 9d, Kd Kh 3c, 8c 5d 2h", "see 2 see 2 see side_show accept 1"),
    "won by the one asked": ("As Ad 2c, Kd Kh 3c, Ks Qh 9d, 8c 5d 2h", "see 2 see 2 see side_show accept 1"),
    "refused": ("As Ad 2c, Kd Kh 3c, Ks Qh 9d, 8c 5d 2h", "see 2 see 2 see side_show refuse 1"),
    "seen by the viewer": ("As Ad Qc, Ks Kh 9d, Kd Qh 3c, 8c 5d 2h", "see 2 see side_show accept see 4 2"),
    "with the viewer blind": ("As Ad 2c, Ks Qh 9d, Kd Kh 3c, 8c 5d 2h", "1 see 2 see side_show accept 1"),
}


@pytest.mark.parametrize("variant", ["classic", "ak47"])
@pytest.mark.parametrize("case", SIDE_SHOWS)
def test_against_several_the_chance_is_near_that_of_whole_deals(case, variant):
    """Each hand is drawn by its likelihood. A deal is dropped if hands share a card, which a reading allows."""
    hands, moves = SIDE_SHOWS[case]
    steps, now = scripted(hands.split(","), moves, variant=variant)
    view, rng, deals = now.view(0), np.random.default_rng(0), 150_000
    every_hand = bulk.all_hands(3)
    strengths, bits = bulk.strengths(every_hand, now.setup), bulk.as_bits(every_hand)
    rows = []
    for seat, hand in enumerate(view.hands):
        if hand:
            weights = bits == sum(1 << card.index for card in hand)
        else:
            weights = likelihood(steps if seat else [], seat, strengths)
        rows.append(rng.choice(len(every_hand), deals, p=weights / weights.sum()))
    held = strengths[rows]
    possible = np.all([bits[one] & bits[other] == 0 for one, other in combinations(rows, 2)], axis=0)
    for then, (action, _) in steps:
        if action is Action.ACCEPT:
            asker = then.position.asker
            possible &= (held[asker] > held[then.turn]) == (asker in now.position.still_in)
    best = held[list(now.position.still_in)] == held[list(now.position.still_in)].max(axis=0)
    counted = np.average(best[0] / best.sum(axis=0), weights=possible)
    assert read_table(view, BY_SEAT).ahead == pytest.approx(
        counted, abs=0.01 if variant == "classic" else 0.03
    )


def test_equal_hands_share_the_chance_equally():
    every_card_wild = tp.Variant(wild_ranks="AKQJT98765432")
    for seats in range(2, 8):
        now = Game.start(seats, 100, 1, 0, every_card_wild, tp.HouseRules()).deal()
        for view in (now.view(0), now.play("see").view(0)):
            assert read_table(view, BY_SEAT).ahead == pytest.approx(1 / seats)


def test_a_bet_that_reaches_the_pot_limit_is_worth_a_show():
    _, now = scripted(["9s 9h 2d", "Ks Kh 6d"], "see 2 see 4", rules=tp.HouseRules(pot_limit=10))
    reading = read_table(now.view(0), BY_SEAT)
    assert outlook(reading, (Action.CHAAL, None)).worth == pytest.approx(reading.ahead * 12 - 4)


def test_a_move_that_no_hand_explains_is_passed_over():
    steps, now = scripted(["9s 9h 2d", "Ks Kh 6d"], "see 2 see 2 4 6")  # 6 is neither the least nor the most
    before, _ = steps[-1]
    assert read_table(now.view(0), BY_SEAT).ahead == pytest.approx(read_table(before.view(0), BY_SEAT).ahead)
