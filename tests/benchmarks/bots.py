"""The steady player against two simple ones: python -m tests.benchmarks.bots"""

from random import Random
from statistics import mean, stdev

import teenpatti as tp
from teenpatti.betting.bots import STYLES, choose
from teenpatti.betting.game import Game

ROUNDS = 10_000


def steady(view, rng):
    return choose(view, STYLES["steady"], rng)


def at_random(view, rng):
    legal = view.legal_actions()
    action = rng.choice(list(legal))
    return action, rng.choice(legal[action])


def always_stays(view, rng):
    legal = view.legal_actions()
    return next(action for action in ("accept", "chaal", "pack") if action in legal), None


def gains(players):
    """Yield the first player's gain in each round. Seats rotate, and everyone starts each round on 100."""
    for seed in range(ROUNDS):
        rng, game = Random(seed), Game.start(len(players), 100, 1, seed, tp.Variant(), tp.HouseRules()).deal()
        while game.turn is not None:
            game = game.play(*players[(game.turn - seed) % len(players)](game.view(game.turn), rng))
        yield game.points[seed % len(players)] - 100


if __name__ == "__main__":
    for rivals in ([at_random], [always_stays], [at_random, always_stays]):
        won = list(gains([steady, *rivals]))
        against = " and ".join(rival.__name__ for rival in rivals)
        print(
            f"against {against}: {mean(won):+.2f} ± {1.96 * stdev(won) / ROUNDS**0.5:.2f} points a round (95%)"
        )
