"""From an invitation to "ready for tonight", and who gets there by guessing: python -m tests.benchmarks.tonight"""

import random
from statistics import mean

from teenpatti_course.learning.briefing import Briefing
from teenpatti_course.learning.progress import Progress
from tests.app.guest import Guest
from tests.content.learners import brief, guessing, right_sometimes
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import read_rules, read_tonight

TABLES = ("preset=standard&boot=5&tonight=muflis,ak47", "tonight=joker", "a23=highest", "preset=family")
RUNS, GUESSERS = 20, 1000
WORDS_A_MINUTE = 200  # assumed


def report_lengths():
    for way in (Guest.as_a_player, Guest.as_a_newcomer):
        for share in (1, 0.7):
            guests = [
                way(Guest(f"/tonight?{TABLES[0]}", seed), right_sometimes(share, random.Random(seed)))
                for seed in range(RUNS)
            ]
            ready = [guest for guest in guests if guest.is_ready]
            taps, words = mean(guest.taps for guest in ready), mean(guest.words for guest in ready)
            print(
                f"{way.__name__}, {share:.0%} right: {taps:.0f} taps, {words:,.0f} words,",
                f"{words / WORDS_A_MINUTE:.1f} minutes (mean of the {len(ready)} in {RUNS} who were ready)",
            )


def report_guessers():
    for query in TABLES:
        address = Address(query)
        start = Briefing(Progress(), read_rules(address), read_tonight(address))
        ends = [brief(start, guessing(random.Random(seed)), seed)[0] for seed in range(GUESSERS)]
        print(f"{query}: ready by guessing, {sum(end.is_ready for end in ends)} of {GUESSERS}")


if __name__ == "__main__":
    report_lengths()
    report_guessers()
