"""More recipes for the topics that have too few questions to fill 40 versions, with working in steps."""

from fractions import Fraction
from math import comb, factorial, prod
from random import Random
from typing import Any

from teenpatti.cards import DECK, Hand, Rank
from teenpatti.counting.draws import Ratio
from teenpatti.counting.probability import ANYTHING, HandSet, Space
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.sums import conclusion, divided, equation, minus, plus, times, written
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.card_kinds import KINDS, cards_of, in_order, kind_words
from teenpatti_course.probability.events import EVENTS, count_hands, describe, small_deck
from teenpatti_course.questions import probability
from teenpatti_course.questions.draws.common import Given, Worked, broad_kind, stating, two_kinds
from teenpatti_course.questions.puzzle import Puzzle, Recipe, Recipes, Situation

_COMMON_EVENTS = ["high_card", "pair", "colour", "sequence", "one_suit", "all_red", "ace", "picture"]


def _choose(n: int, r: int) -> Text:
    return Text("sum.choose", n=n, r=r)


def _drawn(situation: Situation) -> Text:
    return Text("draws.way.together", n=situation.given["size"])


class Selections(Worked):
    """In how many ways `size` cards can hold just so many of each `wanted` kind. The kinds share no card."""

    name = "selections"

    def _groups(self, situation: Situation) -> list[tuple[int, int]]:
        """How many cards each group has, and how many of them are chosen."""
        wanted = dict(situation.given["wanted"])
        others = len(DECK) - len(cards_of(wanted)), situation.given["size"] - sum(wanted.values())
        return [*((len(KINDS[kind]), n) for kind, n in wanted.items()), others]

    def solve(self, situation: Situation, mind: Mind) -> int:
        return prod(comb(*group) for group in self._groups(situation))

    def slips(self, situation: Situation) -> dict[str, Any]:
        return {
            "order": self.solve(situation, ENGINE) * factorial(situation.given["size"]),
            "forgot_the_rest": prod(comb(*group) for group in self._groups(situation)[:-1]),
        }

    def facts(self, situation: Situation) -> dict[str, Any]:
        wanted = [self.text("exactly", n=n, a=kind_words(kind)) for kind, n in situation.given["wanted"]]
        return {"drawn": _drawn(situation), "wanted": wanted}

    def why(self, situation: Situation) -> list[Text]:
        groups = self._groups(situation)
        names = [*(kind_words(kind) for kind, _ in situation.given["wanted"]), self.text("other")]
        steps = [
            self.text("step", kind=name, sum=_choose(*group), ways=comb(*group))
            for name, group in zip(names, groups, strict=True)
        ]
        ways = times(*(comb(*group) for group in groups))
        return [*steps, equation("n(E)", ways, self.solve(situation, ENGINE))]


class AnyOf(Worked):
    """At least one of `size` cards is of kind `a`, by combinations."""

    name = "any_of"

    def _none(self, situation: Situation) -> Ratio:
        others = len(DECK) - len(KINDS[situation.given["a"]])
        size = situation.given["size"]
        return Ratio(comb(others, size), comb(len(DECK), size))

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        return 1 - self._none(situation).value

    def slips(self, situation: Situation) -> dict[str, Any]:
        added = Fraction(len(KINDS[situation.given["a"]]) * situation.given["size"], len(DECK))
        return {"added_draws": added, "opposite": self._none(situation).value}

    def facts(self, situation: Situation) -> dict[str, Any]:
        return {"drawn": _drawn(situation), "a": kind_words(situation.given["a"])}

    def why(self, situation: Situation) -> list[Text]:
        none = self._none(situation)
        given = situation.given
        return [
            self.text("named", **self.facts(situation)),
            equation("n(S)", _choose(len(DECK), given["size"]), none.total),
            equation("n(E′)", _choose(len(DECK) - len(KINDS[given["a"]]), given["size"]), none.fitting),
            conclusion("P(E)", "1 − P(E′)", minus(1, none), answer=self.solve(situation, ENGINE)),
        ]


class ListHands(Worked):
    """A `deck` so small that every hand can be written out, as class 10 does."""

    name = "list_hands"

    def _hands(self, situation: Situation, event: HandSet = ANYTHING) -> list[Hand]:
        return [in_order(hand) for hand in Space(pack=situation.given["deck"]).hands(event)]

    def _ratio(self, situation: Situation) -> Ratio:
        deck = situation.given["deck"]
        return Ratio(count_hands(situation.given["a"], deck=deck), count_hands(deck=deck))

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        return self._ratio(situation).value

    def facts(self, situation: Situation) -> dict[str, Any]:
        given = situation.given
        return {"deck": given["deck"], "a": describe(given["a"]), "total": self._ratio(situation).total}

    def why(self, situation: Situation) -> list[Text]:
        ratio = self._ratio(situation)
        fitting = self._hands(situation, EVENTS[situation.given["a"]])
        return [
            self.text("all", total=ratio.total, hands=self._hands(situation)),
            self.text("favourable", hands=fitting),
            conclusion("P(E)", ratio, answer=ratio.value),
        ]


class ExpectedNumber(Worked):
    """How often event `a` is expected in some `deals`."""

    name = "expected_number"

    def _ratio(self, situation: Situation) -> Ratio:
        return Ratio(count_hands(situation.given["a"]), count_hands())

    def solve(self, situation: Situation, mind: Mind) -> int:
        deals: int = situation.given["deals"]
        return round(deals * self._ratio(situation).value)

    def facts(self, situation: Situation) -> dict[str, Any]:
        given = situation.given
        ratio = self._ratio(situation)
        return {
            "a": describe(given["a"]),
            "deals": given["deals"],
            "count": ratio.fitting,
            "total": ratio.total,
        }

    def why(self, situation: Situation) -> list[Text]:
        ratio = self._ratio(situation)
        deals = situation.given["deals"]
        figures = {"figure": rounded(float(deals * ratio.value), 2), "answer": self.solve(situation, ENGINE)}
        return [
            conclusion("P(E)", ratio, answer=ratio.value),
            self.text("about", sum=times(deals, ratio.value), **figures),
        ]


def _ratios(facts: dict[str, Any]) -> list[Ratio]:
    return [Ratio(facts[name], facts["total"]) for name in ("count_a", "count_b", "both")]


def _named(facts: dict[str, Any]) -> list[Text]:
    a, b, both = map(written, _ratios(facts))
    return [
        Text("ask.hand_events", a=facts["a"], b=facts["b"]),
        Text("draws.three_chances", a=a, b=b, both=both),
    ]


class _OfThreeCards(Puzzle):
    """Among questions on one card, it must say what its hands are."""

    def prompt(self, situation: Situation) -> Text:
        return Text("ask.three_dealt", question=super().prompt(situation))


class EitherInSteps(_OfThreeCards, probability.Either):
    def why(self, situation: Situation) -> list[Text]:
        facts = self.facts(situation)
        a, b, both = _ratios(facts)
        rule = "P(A ∪ B)", "P(A) + P(B) − P(A ∩ B)", minus(plus(a, b), both)
        return [*_named(facts), conclusion(*rule, answer=self.solve(situation, ENGINE))]


class GivenInSteps(_OfThreeCards, probability.GivenEvent):
    def why(self, situation: Situation) -> list[Text]:
        facts = self.facts(situation)
        _, b, both = _ratios(facts)
        rule = "P(A|B)", "P(A ∩ B) ÷ P(B)", divided(both, b), Ratio(both.fitting, b.fitting)
        return [*_named(facts), conclusion(*rule, answer=self.solve(situation, ENGINE))]


@stating
def _any_deck(rng: Random) -> Given:
    return {"deck": in_order(rng.sample(DECK, rng.randint(4, 12)))}


@stating
def _one_kind(rng: Random) -> Given:
    size = rng.choice([3, 3, 4])
    return {"size": size, "wanted": ((broad_kind(rng), rng.randint(1, size - 1)),)}


@stating
def _two_kinds(rng: Random) -> Given | None:
    kinds = two_kinds(rng, overlap=False)
    counts = rng.choice([(1, 1), (2, 1), (2, 2)])
    given = {"size": sum(counts) + 1, "wanted": tuple(zip(kinds, counts, strict=True))}
    return given if len(cards_of(kinds)) < len(DECK) else None


@stating
def _at_least_one(rng: Random) -> Given:
    return {"a": broad_kind(rng), "size": rng.choice([2, 3, 3])}


@stating
def _five_cards(rng: Random) -> Given | None:
    deck = in_order(rng.sample(small_deck(rng.randint(Rank.FIVE, Rank.ACE), 4, 3), 5))
    a = rng.choice(["pair", "pair", "run", "run", "one_suit", "all_red"])
    return {"deck": deck, "a": a} if 0 < count_hands(a, deck=deck) < count_hands(deck=deck) else None


@stating
def _class_deals(rng: Random) -> Given | None:
    """Never so near a half that working in decimals would round it the other way."""
    a = rng.choice(_COMMON_EVENTS)
    deals = rng.randrange(100, 1001, 50)
    expected = Fraction(deals * count_hands(a), count_hands())
    return {"a": a, "deals": deals} if abs(expected - round(expected)) < Fraction(2, 5) else None


@stating
def _any_friend(rng: Random) -> Given:
    return {"if_good": Fraction(rng.randint(12, 19), 20), "if_poor": Fraction(rng.randint(1, 8), 20)}


_TWO_EVENTS = probability.TOPICS["either_or"]["either"].build
TOPICS: dict[str, Recipes] = {
    "counting": {
        "any_deck": Recipe(probability.CountSmall(), _any_deck),
        "one_kind": Recipe(Selections(), _one_kind, 2),
        "two_kinds": Recipe(Selections(), _two_kinds, 3),
    },
    "chance": {
        "expected": Recipe(ExpectedNumber(), _class_deals),
        "listed": Recipe(ListHands(), _five_cards, 2),
    },
    "either_or": {
        "in_steps": Recipe(EitherInSteps(), _TWO_EVENTS, 2),
        "any_of": Recipe(AnyOf(), _at_least_one, 3),
    },
    "conditional": {"in_steps": Recipe(GivenInSteps(), _TWO_EVENTS, 3)},
    "bayes": {"any_friend": Recipe(probability.Bayes(), _any_friend, 3)},
}
