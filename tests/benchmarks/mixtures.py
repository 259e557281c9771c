"""The slowest censuses, and the memory that they leave: python -m tests.benchmarks.mixtures"""

import resource
import time
from random import Random

import teenpatti as tp
from teenpatti.cards import DECK
from tests.reference import random_parts

SLOWEST = {
    "hand_size": 5,
    "merge_gaps": (0, 1, 2),
    "turned_up": ("shared", "shared", "shared", "beside", "bust"),
    "wild_rule": "odd_colour",
}
RULES = tp.HouseRules(wild_ties="fewer_wilds")


def first_census(parts, rng):
    """Return the processor time of a first census.

    Some hands are judged and one is given odds too, to fill the other caches.
    """
    variant, pack = tp.Variant(**parts), rng.sample(DECK, len(DECK))
    options = {"variant": variant, "rules": RULES, "shown": [pack.pop() for _ in variant.roles]}
    start = time.process_time()
    tp.frequencies(**options)
    seconds = time.process_time() - start
    for _ in range(20):
        tp.evaluate(rng.sample(pack, variant.hand_size), **options)
    tp.odds(pack[: variant.hand_size], 3, **options)
    return seconds


if __name__ == "__main__":
    rng = Random(0)
    print(f"five cards with every part, from a cold start: {first_census(SLOWEST, rng):.2f} s")
    print(f"slowest of 80 mixtures: {max(first_census(random_parts(rng), rng) for _ in range(80)):.2f} s")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
