"""Practice games played to the end by simple learners."""

import teenpatti as tp
from teenpatti.betting.game import Game
from teenpatti_course.practice.game import Practice


def begin(seed, seats=4, points=100, rounds=5, variant="classic"):
    return Practice.begin(Game.start(seats, points, rounds, seed, tp.VARIANTS[variant], tp.HouseRules()))


def raises(practice):
    legal = practice.round.legal_actions()
    action = next(action for action in ("refuse", "see", "chaal", "pack") if action in legal)
    return action, legal[action][-1] if action == "chaal" else None


def packs(practice):
    return "pack", None


def finish_round(practice, learner):
    while practice.round.turn is not None:
        practice = practice.play(*learner(practice))
    return practice


def finish_game(practice, learner):
    while not practice.game.is_over:
        practice = finish_round(practice, learner).next_round()
    return practice


def first_round(learner, wanted, **table):
    """Return the first finished round, by seed, that is `wanted`."""
    return next(filter(wanted, (finish_round(begin(seed, **table), learner) for seed in range(200))))


def marks(practice):
    return [decision.judgement.mark for decision in practice.decisions()]


def is_broke(practice):
    after = practice.game.after(practice.round)
    return after.points[0] == 0 and not after.is_over
