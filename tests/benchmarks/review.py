"""Whether the coach and the review tell the truth: python -m tests.benchmarks.review

Name usual or varied to run only that.
"""

import sys
from collections import Counter

import numpy as np

from teenpatti_course.practice.summary import summarise
from tests.benchmarks.coach import FIRST_SEED, told
from tests.content.players import CARELESS, begin, begin_anywhere, follows_coach, reckless, review_game
from tests.content.untruths import is_ruined, packed_winners, untruths

GAMES, VARIED_GAMES = 1000, 200


def report(player, tables):
    counts, found, gains = Counter(), Counter(), []
    for table in tables:
        rounds, finished = review_game(table, player)
        gains.append((finished.game.points[0] - finished.game.scores[0][0]) / finished.game.rules.boot)
        counts["lost everything"] += is_ruined(finished)
        counts["of those, called sound"] += is_ruined(finished) and summarise(finished).habit is None
        counts["near-certain winners packed"] += len(packed_winners(rounds))
        counts.update(decision.judgement.mark for _, made in rounds for decision in made)
        found.update(name for name, _ in untruths(rounds, finished))
    print(f"{player.__name__}, {len(gains)} games: {told(gains, np.ones(len(gains)))} boots a game")
    print(f"  {dict(counts)}")
    print(f"  untruths: {dict(found) or 'none'}")


def usual():
    for player in (reckless, follows_coach):
        report(player, map(begin, range(FIRST_SEED, FIRST_SEED + GAMES)))


def varied():
    """Report on varied games. Each game has its own variant, house rules, seats and points."""
    for player in (*CARELESS, follows_coach):
        report(player, map(begin_anywhere, range(FIRST_SEED, FIRST_SEED + VARIED_GAMES)))


if __name__ == "__main__":
    for part in (usual, varied):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
