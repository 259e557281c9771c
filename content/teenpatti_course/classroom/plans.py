"""The classroom lesson plans, and the figures that their activities quote."""

import tomllib
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from teenpatti.counting.census import frequencies
from teenpatti.counting.probability import ONE_SUIT, Space
from teenpatti.counting.simulation import chance_of_leading
from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.by_hand import EXAMPLES, small_figures
from teenpatti_course.classroom.one_card import EXCLUSIVE_PAIRS, EXERCISES, INDEPENDENT_PAIRS
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.probability.bayes import CASES, RARE_PRIOR, in_cases, keen_friend
from teenpatti_course.probability.events import EVENTS

CLASS_DEALS = 400  # hands that a whole class deals
LONG_RUN = 10_000


class Plan(NamedTuple):
    topics: list[str]  # for its worksheet
    level: int
    parts: dict[str, int]  # each activity's minutes, in the order taught
    numbered: list[str]  # the same activities, in the order of their numbers in links
    optional: list[str]  # those that the lesson's time leaves out
    scaled_up: dict[str, str]  # each activity with large numbers, and the one that does its idea by hand

    def place(self, activity: str) -> int:
        """Return the activity's place in the order taught, from 1."""
        return list(self.parts).index(activity) + 1

    def number(self, activity: str) -> int:
        """Return the number by which links name this activity's slide."""
        return self.numbered.index(activity) + 1


@cache
def plans() -> dict[str, Plan]:
    """Return each class's plan from plans.toml, by the name of the class."""
    text = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
    return {name: Plan(**plan) for name, plan in tomllib.loads(text).items()}


def written_working(activity: str) -> list[Text]:
    """Return the working that a slide shows in steps, as lines for the plan. Most activities have none."""
    match activity:
        case _ if activity in EXAMPLES:
            return [
                Text("teach.line", words=Text(f"activity.{activity}.working.{line.name}"), sum=line.sum)
                for line in EXAMPLES[activity]().lines
            ]
        case "one_card":
            return [exercise.answer for exercise in EXERCISES]
        case "exclusive":
            return [pair.exclusive_answer for pair in EXCLUSIVE_PAIRS]
        case "independent_card":
            return [pair.independent_answer for pair in INDEPENDENT_PAIRS]
    return []


@cache
def quoted_figures() -> dict[str, Any]:
    """Return every figure that the activities quote, by the name of its placeholder in their messages."""
    full_deck = Space()
    with_ace = Space(known="As")
    counts = frequencies()
    total = full_deck.count()
    run = EVENTS["run"]
    chance = {category: Fraction(count, total) for category, count in counts.items()}
    trail_chance = chance[Category.TRAIL]
    pure_sequence_chance = chance[Category.PURE_SEQUENCE]
    friend = keen_friend()
    rare_friend = replace(friend, prior=Fraction(RARE_PRIOR, 100))
    rare_cases = in_cases(rare_friend)
    cases = in_cases(friend)
    rough_high_card = chance[Category.HIGH_CARD].limit_denominator(5)
    return {
        **small_figures(),
        **{str(category): count for category, count in counts.items()},
        "total": total,
        "one_card_chances": [exercise.ratio.value for exercise in EXERCISES],
        "deals": CLASS_DEALS,
        "high_cards_in_100": round(100 * chance[Category.HIGH_CARD]),
        "rough_high_card": rough_high_card,
        "rough_high_cards": round(CLASS_DEALS * rough_high_card),
        "expected_high_cards": round(CLASS_DEALS * chance[Category.HIGH_CARD]),
        "any_trail": percent(1 - (1 - trail_chance) ** CLASS_DEALS, 0),
        "runs": full_deck.count(run),
        "one_suit": full_deck.count(ONE_SUIT),
        "run_or_suit": full_deck.count(run | ONE_SUIT),
        "no_ace": full_deck.count(~EVENTS["ace"]),
        "an_ace": full_deck.count(EVENTS["ace"]),
        "long_run": LONG_RUN,
        "trails_lead": percent(
            chance_of_leading(float(trail_chance), float(pure_sequence_chance), LONG_RUN), 0
        ),
        "trail_chance": trail_chance,
        "pair_given_ace": with_ace.probability(EVENTS["pair"]),
        "sequence_share": percent(chance[Category.SEQUENCE], 2),
        "sequence_given_ace": percent(with_ace.probability(EVENTS["sequence"]), 2),
        "if_good": percent(friend.if_so, 0),
        "if_poor": percent(friend.if_not, 0),
        "good": percent(friend.prior),
        "cases": CASES,
        "cases_good_called": cases.good_called,
        "cases_called": cases.called,
        "good_given_keen": percent(friend.posterior),
        "rare": percent(rare_friend.prior, 0),
        "rare_good_called": rare_cases.good_called,
        "rare_called": rare_cases.called,
        "good_if_rare": percent(rare_friend.posterior),
    }
