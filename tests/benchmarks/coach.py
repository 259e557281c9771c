"""The coach at the usual table: python -m tests.benchmarks.coach

Name any of calibration, short, gains, mindless, marks and speed to run only those.
"""

import json
import sys
import time
from bisect import bisect
from collections import defaultdict
from itertools import count

import numpy as np

from teenpatti.betting.reading import read_table
from teenpatti_course.practice.judging import judge_move
from tests.app.visitor import Visitor
from tests.content.players import (
    MINDLESS,
    always_packs,
    always_stays,
    begin,
    follows_coach,
    looks_and_packs,
    play_game,
    play_round,
    raises_blind,
    reckless,
    running_short,
    stays_blind,
    steady,
)

FIRST_SEED = 1_000_000  # the coach's constants were chosen on seeds below this
DECISIONS, ENOUGH = 20_000, 400
GAMES, MARKED_GAMES = 600, 100
TABLES = (
    ("family", 2),
    ("family", 4),
    ("family", 7),
    ("standard", 2),
    ("standard", 4),
    ("standard", 7),
    ("traditional", 4),
)


def ratio(sums, counts):
    """Return a mean with its 95% interval, from each game's sum and count.

    Decisions in a game are not independent.
    """
    sums, counts = np.asarray(sums, dtype=float), np.asarray(counts, dtype=float)
    mean = sums.sum() / counts.sum()
    return mean, 1.96 * np.sqrt(((sums - mean * counts) ** 2).sum()) / counts.sum()


def told(sums, counts, scale=1):
    mean, margin = ratio(sums, counts)
    return f"{scale * mean:+.1f} ± {scale * margin:.1f}"


def calibration():
    """Compare the coach's stated chances with what happened.

    Learners of three kinds take turns, so that poor hands reach the later bets too.
    """
    for variant in ("classic", "ak47"):
        games, decisions = [], 0
        for seed in count(FIRST_SEED):
            tenths = np.zeros((10, 3))  # cases, stated, happened
            for before, _ in play_game(begin(seed, variant), (steady, always_stays, follows_coach)[seed % 3])[
                0
            ]:
                round_, still_in = before.round, before.round.position.still_in
                stated = read_table(round_.view(before.seat), before.styles).ahead
                best = [still_in[place] for place in round_.compare(still_in).winners]
                tenths[min(int(stated * 10), 9)] += 1, stated, (before.seat in best) / len(best)
            games.append(tenths)
            if (decisions := decisions + int(tenths[:, 0].sum())) >= DECISIONS:
                break
        print(f"{variant}: {decisions} decisions. Happened less stated, in percentage points")
        for tenth, (cases, stated, happened) in enumerate(np.transpose(games, (1, 2, 0))):
            error = told(happened - stated, cases, 100) if cases.sum() >= ENOUGH else "too few"
            print(f"  from {tenth * 10}%: {cases.sum():.0f} cases, {error}")


def short():
    """Print the stated chance of running short after a bet, beside what happened on seeing the round out."""
    edges = (0, 0.05, 0.2, 0.5)
    games = np.zeros((len(edges), GAMES, 3))  # cases, stated, happened
    for game in range(GAMES):
        player = (reckless, always_stays, follows_coach)[game % 3]
        for stated, happened in running_short(begin(FIRST_SEED + game), player):
            games[bisect(edges, stated) - 1, game] += 1, stated, happened
    for edge, (cases, stated, happened) in zip(edges, games.transpose(0, 2, 1), strict=True):
        print(
            f"Short, from {edge:.0%}: {cases.sum():.0f} cases, stated {stated.sum() / cases.sum():.1%}",
            end="",
        )
        print(f", happened {told(happened, cases, 100)}")


def gains():
    seeds, each = range(FIRST_SEED, FIRST_SEED + GAMES), np.ones(GAMES)
    coached, plain = (
        np.array([play_game(begin(seed), player)[1] for seed in seeds]) for player in (follows_coach, steady)
    )
    print(f"Points a game: coached {told(coached, each)}, steady {told(plain, each)}")
    print(f"  coached less steady, on the same deals: {told(coached - plain, each)}")


def mindless():
    """Print the points a game, and the coach's lead over the best mindless player on the same deals."""
    seeds, each = range(FIRST_SEED, FIRST_SEED + GAMES), np.ones(GAMES)
    for preset, seats in TABLES:
        games = [begin(seed, seats=seats, preset=preset) for seed in seeds]
        won = {
            player.__name__: np.array([play_game(game, player)[1] for game in games])
            for player in (follows_coach, *MINDLESS)
        }
        print(f"{preset}, {seats} seats:", *(f"{name} {told(gain, each)};" for name, gain in won.items()))
        coached = won.pop(follows_coach.__name__)
        print(f"  coached less the best of the others: {told(coached - max(won.values(), key=sum), each)}")


def finish(practice, move):
    """Return the learner's points after this move, following the coach from then on."""
    _, ended = play_round(practice.play(*move), follows_coach)
    return ended.round.points[ended.seat]


def marks():
    """Report on the marks. Each costly move is also played out beside the better one, on the real cards."""
    checks = defaultdict(lambda: np.zeros((MARKED_GAMES, 3)))  # by habit: cases, stated cost, real cost
    usual = [
        (player, "family")
        for player in (follows_coach, steady, always_packs, looks_and_packs, reckless, *MINDLESS)
    ]
    for player, preset in (*usual, (raises_blind, "standard"), (stays_blind, "standard")):
        games = np.zeros((MARKED_GAMES, 3))  # decisions, costly, gain
        for game in range(MARKED_GAMES):
            made, games[game, 2] = play_game(begin(FIRST_SEED + game, preset=preset), player)
            for before, move in made:
                judged = judge_move(before.round.view(before.seat), before.styles, *move)
                games[game, :2] += 1, judged.mark == "costly"
                if judged.mark == "costly":
                    lost = finish(before, judged.better) - finish(before, move)
                    checks[judged.habit][game] += 1, judged.cost, lost
        decisions, costly, gain = games.T
        print(
            f"{player.__name__}, {preset}: {told(costly, decisions, 100)}% costly of {decisions.sum():.0f}",
            end="",
        )
        print(f", {told(gain, np.ones(MARKED_GAMES))} points a game")
    for habit, games in checks.items():
        cases, stated, lost = games.T
        print(
            f"{habit}: {cases.sum():.0f}, stated {stated.sum() / cases.sum():.1f}, lost {told(lost, cases)}"
        )


def speed():
    """Print the processor time for the whole reply to a move that leads to more advice."""
    for variant, seats in (("classic", 4), ("classic", 7), ("joker", 7), ("five_card", 7)):
        times = []
        for seed in range(FIRST_SEED, FIRST_SEED + 12):
            for before, (action, amount) in play_game(begin(seed, variant, seats), always_stays)[0]:
                if before.play(action, amount).round.turn is None:
                    continue
                visitor = Visitor("/table", saved={"game": json.dumps(before.to_record())})
                start = time.process_time()
                visitor.send("move", move=action, moment=before.moment)
                times.append(1000 * (time.process_time() - start))
                assert 'id="advice"' in visitor.html
        median, p95 = np.percentile(times, [50, 95])
        print(f"{variant}, {seats} seats: median {median:.0f} ms, p95 {p95:.0f} ms, of {len(times)} taps")


if __name__ == "__main__":
    for part in (calibration, short, gains, mindless, marks, speed):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
