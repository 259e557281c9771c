"""The classroom lesson plans, and the figures that their activities quote."""

import tomllib
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from teenpatti.counting.census import frequencies
from teenpatti.counting.probability import ONE_SUIT, Space, holds_only
from teenpatti.counting.simulation import chance_of_leading
from teenpatti.hands.ranking import Category
from teenpatti.parsing.cards import parse_cards
from teenpatti_course.classroom.one_card import EXERCISES
from teenpatti_course.language.wording import percent
from teenpatti_course.probability.bayes import RARE_PRIOR, keen_friend
from teenpatti_course.probability.events import DECKS, EVENTS

CLASS_DEALS = 400  # hands that a whole class deals
LONG_RUN = 10_000
# A striking hand and a dull one, which are equally likely.
EQUALLY_LIKELY_HANDS = (parse_cards("As Ah Ad"), parse_cards("9c 5d 2h"))


class Plan(NamedTuple):
    topics: list[str]  # for its worksheet
    level: int
    parts: dict[str, int]  # each activity's minutes, in the order taught
    numbered: list[str]  # the same activities, in the order of their numbers in links

    def number(self, activity: str) -> int:
        """Return the number by which links name this activity's slide."""
        return self.numbered.index(activity) + 1


@cache
def plans() -> dict[str, Plan]:
    """Return each class's plan from plans.toml, by the name of the class."""
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return {name: Plan(**plan) for name, plan in tomllib.loads(text).items()}


@cache
def quoted_figures() -> dict[str, Any]:
    """Return every figure that the activities quote, by the name of its placeholder in their messages."""
    full_deck = Space()
    tiny_deck = Space(pack=DECKS["tiny"])
    with_ace = Space(known="As")
    counts = frequencies()
    total = full_deck.count()
    run = EVENTS["run"]
    chance = {category: Fraction(count, total) for category, count in counts.items()}
    trail_chance = chance[Category.TRAIL]
    pure_sequence_chance = chance[Category.PURE_SEQUENCE]
    friend = keen_friend()
    rare_prior = Fraction(RARE_PRIOR, 100)
    return {
        **{str(category): count for category, count in counts.items()},
        **{f"tiny_{category}": count for category, count in tiny_deck.frequencies().items()},
        "total": total,
        "one_card_chances": [exercise.ratio.value for exercise in EXERCISES],
        "tiny_total": tiny_deck.count(),
        "deals": CLASS_DEALS,
        "high_card_share": percent(chance[Category.HIGH_CARD]),
        "expected_high_cards": round(CLASS_DEALS * chance[Category.HIGH_CARD]),
        "expected_pairs": round(CLASS_DEALS * chance[Category.PAIR]),
        "any_trail": percent(1 - (1 - trail_chance) ** CLASS_DEALS, 0),
        "one_hand": full_deck.probability(holds_only(EQUALLY_LIKELY_HANDS[0])),
        "runs": full_deck.count(run),
        "one_suit": full_deck.count(ONE_SUIT),
        "run_or_suit": full_deck.count(run | ONE_SUIT),
        "no_ace": full_deck.count(~EVENTS["ace"]),
        "an_ace": full_deck.count(EVENTS["ace"]),
        "no_picture": full_deck.count(~EVENTS["picture"]),
        "a_picture": full_deck.count(EVENTS["picture"]),
        "long_run": LONG_RUN,
        "trails_lead": percent(
            chance_of_leading(float(trail_chance), float(pure_sequence_chance), LONG_RUN), 0
        ),
        "trail_chance": trail_chance,
        "pair_chance": chance[Category.PAIR],
        "pair_given_ace": with_ace.probability(EVENTS["pair"]),
        "sequence_share": percent(chance[Category.SEQUENCE], 2),
        "sequence_given_ace": percent(with_ace.probability(EVENTS["sequence"]), 2),
        "if_good": percent(friend.if_so, 0),
        "if_poor": percent(friend.if_not, 0),
        "good": percent(friend.prior),
        "poor": percent(1 - friend.prior),
        "good_given_keen": percent(friend.posterior),
        "rare": percent(rare_prior, 0),
        "good_if_rare": percent(replace(friend, prior=rare_prior).posterior),
        "pairs_with_ace": full_deck.count(EVENTS["pair"] & EVENTS["ace"]),
        "ace_given_pair": full_deck.probability(EVENTS["ace"], given=EVENTS["pair"]),
    }
