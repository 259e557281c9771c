"""Questions on counting and chance. Each knows the usual slips, and what to say about them."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb
from random import Random
from typing import Any

from teenpatti.cards import DECK
from teenpatti.counting.probability import Space
from teenpatti.hands.ranking import Category
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules
from teenpatti_course.language.chances import TypedChance
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.bayes import good_given_keen, pair_or_better
from teenpatti_course.probability.counting import WORKING
from teenpatti_course.probability.events import EVENTS, WANTED, count_hands, describe, small_deck
from teenpatti_course.questions.judgement import imagined_player
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Recipes, Situation

_MOST_LISTED = 12
_KINDS = [category.value for category in Category]
_SHAPES = [*_KINDS, "run", "one_suit"]


class Calculation(Puzzle):
    """`given` may hold the events `a` and `b`, a small `deck` and a `known` card."""

    form = "number"

    def slips(self, situation: Situation) -> dict[str, Any]:
        return {}

    def facts(self, situation: Situation) -> dict[str, Any]:
        given = situation.given
        events = {name: given[name] for name in "ab" if name in given}
        facts = {**given, **{name: describe(given[name]) for name in events}, "total": _count(situation)}
        facts |= {f"count_{name}": _count(situation, event) for name, event in events.items()}
        return facts | ({"both": _count(situation, *events.values())} if len(events) == 2 else {})

    def accepts(self, situation: Situation, answer: Any, mind: Mind) -> bool:
        """Where 1/13 is a slip for 4/51, "1 in 13" is that slip and not the answer rounded."""
        is_one_in = isinstance(answer, TypedChance) and answer.is_one_in
        if is_one_in and answer.value in self.slips(situation).values():
            answer = answer.value
        return _is(answer, self.solve(situation, mind))

    def others(self, situation: Situation, rng: Random) -> Iterable[Any]:
        right = self.solve(situation, ENGINE)
        if isinstance(right, int):
            return [*self.slips(situation).values(), 2 * right, 3 * right, right + 4]
        guesses = [*self.slips(situation).values(), 1 - right, right / 2, right / 3, right / 6]
        return [guess for guess in guesses if 0 < guess < 1]

    def label(self, situation: Situation, answer: Any) -> object:
        return (
            answer
            if isinstance(answer, int)
            else Text("ask.a_chance", fraction=answer, percent=percent(answer, 2))
        )

    def why(self, situation: Situation) -> list[Text]:
        return [
            self.text(
                "why", **self.facts(situation), answer=self.label(situation, self.solve(situation, ENGINE))
            )
        ]

    def why_not(self, situation: Situation, answer: Any) -> list[Text]:
        """A figure that could be either of two slips shows neither."""
        fitting = {name: slip for name, slip in self.slips(situation).items() if _is(answer, slip)}
        if situation.given.get("a") not in _KINDS:  # one in six is then a guess, not this belief
            fitting.pop("equally_likely", None)
        if len(set(fitting.values())) == 1:
            return [Text(f"slip.{next(iter(fitting))}")]
        is_close = isinstance(answer, TypedChance) and answer.is_close_fraction(self.solve(situation, ENGINE))
        return [Text("typed_chance.close_fraction")] if is_close else []


def _count(situation: Situation, *events: str) -> int:
    """How many of the situation's possible hands are in all of these events."""
    return count_hands(*events, known=situation.given.get("known", ()), deck=situation.given.get("deck"))


def _is(answer: Any, exact: Any) -> bool:
    return answer.matches(exact) if isinstance(answer, TypedChance) else bool(answer == exact)


class CountKind(Calculation):
    name = "count_kind"

    def solve(self, situation: Situation, mind: Mind) -> int:
        return _count(situation, situation.given["a"])

    def slips(self, situation: Situation) -> dict[str, Any]:
        right = self.solve(situation, ENGINE)
        pure = int(WORKING[Category.PURE_SEQUENCE]["total"])
        return {"order": 6 * right} | (
            {"kept_pure": right + pure} if situation.given["a"] in ("sequence", "colour") else {}
        )

    def facts(self, situation: Situation) -> dict[str, Any]:
        return {"a": describe(situation.given["a"]), "first": self.why(situation)[0]}

    def why(self, situation: Situation) -> list[Text]:
        kind = situation.given["a"]
        return [
            self.text("step", step=Text(f"working.{kind}.{name}"), sum=str(step), value=int(step))
            for name, step in WORKING[kind].items()
        ]


class CountSmall(Calculation):
    name = "count_small"

    def solve(self, situation: Situation, mind: Mind) -> int:
        return _count(situation)

    def slips(self, situation: Situation) -> dict[str, Any]:
        return {"order": 6 * self.solve(situation, ENGINE), "replaced": len(situation.given["deck"]) ** 3}

    def facts(self, situation: Situation) -> dict[str, Any]:
        size = len(situation.given["deck"])
        return {**situation.given, "size": size, "second": size - 1, "third": size - 2}


class Chance(Calculation):
    name = "chance"

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        return Fraction(_count(situation, situation.given["a"]), _count(situation))

    def slips(self, situation: Situation) -> dict[str, Any]:
        right = self.solve(situation, ENGINE)
        return {"equally_likely": Fraction(1, len(Category)), "against_rest": right / (1 - right)}


class ChanceSmall(Chance):
    name = "chance_small"

    def why(self, situation: Situation) -> list[Text]:
        hands = Space(pack=situation.given["deck"]).hands(EVENTS[situation.given["a"]])
        listed = [self.text("listed", hands=hands)] if len(hands) <= _MOST_LISTED else []
        return super().why(situation) + listed


class GivenCard(Chance):
    name = "given_card"

    def why(self, situation: Situation) -> list[Text]:
        runs = _count(situation, "pure_sequence")
        return [self.text(f"how.{situation.given['a']}", runs=runs), *super().why(situation)]

    def slips(self, situation: Situation) -> dict[str, Any]:
        a = situation.given["a"]
        return {
            "ignored_condition": Fraction(count_hands(a), count_hands()),
            "whole_space": Fraction(_count(situation, a), count_hands()),
        }


class AtLeastOne(Chance):
    name = "at_least_one"

    def slips(self, situation: Situation) -> dict[str, Any]:
        share = Fraction(len(WANTED[situation.given["a"]]), len(DECK))
        return {"tripled": 3 * share, "replaced": 1 - (1 - share) ** 3}

    def facts(self, situation: Situation) -> dict[str, Any]:
        others = len(DECK) - len(WANTED[situation.given["a"]])
        return super().facts(situation) | {"others": others, "none": comb(others, 3)}


class Either(Calculation):
    name = "either"

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        a = situation.given["a"]
        b = situation.given["b"]
        return Fraction(count_hands(a) + count_hands(b) - count_hands(a, b), count_hands())

    def slips(self, situation: Situation) -> dict[str, Any]:
        facts = self.facts(situation)
        added = facts["count_a"] + facts["count_b"]
        return {
            "counted_twice": Fraction(added, facts["total"]),
            "both_not_either": Fraction(facts["both"], facts["total"]),
        }


class GivenEvent(Calculation):
    name = "given_event"

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        a = situation.given["a"]
        b = situation.given["b"]
        return Fraction(count_hands(a, b), count_hands(b))

    def slips(self, situation: Situation) -> dict[str, Any]:
        facts = self.facts(situation)
        return {
            "swapped": Fraction(facts["both"], facts["count_a"]),
            "whole_space": Fraction(facts["both"], facts["total"]),
            "ignored_condition": Fraction(facts["count_a"], facts["total"]),
        }


class Bayes(Calculation):
    name = "bayes"

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        return good_given_keen(**situation.given)

    def slips(self, situation: Situation) -> dict[str, Any]:
        if_good = situation.given["if_good"]
        if_poor = situation.given["if_poor"]
        return {
            "swapped": if_good,
            "base_rate": if_good / (if_good + if_poor),
            "ignored_condition": pair_or_better(),
        }

    def facts(self, situation: Situation) -> dict[str, Any]:
        good = count_hands("pair_or_better")
        total = count_hands()
        return {name: percent(rate, 0) for name, rate in situation.given.items()} | {
            "good": good,
            "poor": total - good,
        }


def _stated(*names: str, events: Iterable[str] = _SHAPES) -> Builder:
    """Draw the named parts, and try again if the chance would be none or certain."""

    def build(rng: Random, rules: HouseRules) -> Situation | None:
        a = rng.choice(list(events))
        drawn = {
            "a": a,
            "b": rng.choice([name for name in EVENTS if name != a]),
            "deck": small_deck(
                rng.randint(6, 14), *rng.choice([(3, 2), (2, 3), (2, 4), (4, 2), (3, 3), (5, 2)])
            ),
            "known": (rng.choice(DECK),),
        }
        given: dict[str, Any] = {name: drawn[name] for name in names}
        facts = Calculation().facts(Situation(Setup(rules=rules), given=given))
        counts = [facts[name] for name in ("count_a", "count_b") if name in facts]
        fair = all(0 < count < facts["total"] for count in counts) and 0 < facts.get("both", 0.5) < min(
            counts, default=1
        )
        return Situation(Setup(rules=rules), given=given) if fair else None

    return build


TOPICS: dict[str, Recipes] = {
    "counting": {
        "small": Recipe(CountSmall(), _stated("deck")),
        "direct": Recipe(CountKind(), _stated("a", events=["trail", "pure_sequence", "pair"]), 2),
        "subtract": Recipe(CountKind(), _stated("a", events=["sequence", "colour", "high_card"]), 3),
    },
    "chance": {
        "full": Recipe(Chance(), _stated("a")),
        "small": Recipe(ChanceSmall(), _stated("a", "deck"), 2),
    },
    "either_or": {
        "either": Recipe(Either(), _stated("a", "b", events=EVENTS)),
        "at_least_one": Recipe(AtLeastOne(), _stated("a", events=["ace", "king", "picture", "spade"]), 2),
    },
    "conditional": {
        "event": Recipe(GivenEvent(), _stated("a", "b", events=EVENTS), 2),
        "card": Recipe(GivenCard(), _stated("a", "known", events=["trail", "pair", "one_suit", "run"]), 3),
    },
    "bayes": {"good_hand": Recipe(Bayes(), imagined_player, 3)},
}
