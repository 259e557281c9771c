"""Class 11: sample spaces, events as sets, and the addition rule. Nothing here is conditional."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import comb, perm
from random import Random
from typing import Any

from teenpatti.cards import DECK, Card
from teenpatti.counting.draws import ANY_CARD, CardSet, Experiment, Ratio, are_exclusive, are_exhaustive
from teenpatti_course.language.sums import conclusion, equation, minus, plus, times, written
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.card_kinds import HOWS_OF_TWO, KINDS, CardEvent, in_order, kind_words
from teenpatti_course.questions.draws.common import Given, Worked, broad_kind, stating, two_kinds
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Recipes, Situation

_SIGNS = {"not": "A′", "and": "A ∩ B", "or": "A ∪ B", "neither": "A′ ∩ B′", "but_not": "A ∩ B′"}
_RELATIONS = {
    (True, True): "both",
    (True, False): "exclusive",
    (False, True): "exhaustive",
    (False, False): "neither",
}


def _as_set(cards: Iterable[Card]) -> str:
    listed = ", ".join(card.printed for card in in_order(cards))
    return f"{{{listed}}}" if listed else "∅"


def _kinds(situation: Situation) -> tuple[CardSet, CardSet]:
    deck = frozenset(situation.given.get("deck", ANY_CARD))
    return KINDS[situation.given["a"]] & deck, KINDS[situation.given["b"]] & deck


def _named(situation: Situation) -> dict[str, Any]:
    return {name: kind_words(situation.given[name]) for name in "ab"}


class SampleSpace(Worked):
    """How many outcomes there are when `count` cards of a small `deck` are drawn in some `way`."""

    name = "sample_space"

    def _sizes(self, situation: Situation) -> dict[str, int]:
        size = len(situation.given["deck"])
        count = situation.given["count"]
        return {"replaced": size**count, "kept": perm(size, count), "together": comb(size, count)}

    def solve(self, situation: Situation, mind: Mind) -> int:
        return self._sizes(situation)[situation.given["way"]]

    def slips(self, situation: Situation) -> dict[str, Any]:
        return {f"as_if_{way}": size for way, size in self._sizes(situation).items()}

    def facts(self, situation: Situation) -> dict[str, Any]:
        given = situation.given
        return {"cards": given["deck"], "drawn": Text(f"draws.way.{given['way']}", n=given["count"])}

    def why(self, situation: Situation) -> list[Text]:
        size = len(situation.given["deck"])
        count = situation.given["count"]
        way = situation.given["way"]
        sums = {
            "replaced": times(*[size] * count),
            "kept": times(*range(size, size - count, -1)),
            "together": Text("sum.choose", n=size, r=count),
        }
        return [self.text(way), equation("n(S)", sums[way], self.solve(situation, ENGINE))]


class EventAsSet(Puzzle):
    name = "event_as_set"

    def _members(self, situation: Situation, how: str) -> CardSet:
        given = situation.given
        return CardEvent(given["a"], how, given["b"]).cards.intersection(given["deck"])

    def solve(self, situation: Situation, mind: Mind) -> CardSet:
        return self._members(situation, situation.given["how"])

    def others(self, situation: Situation, rng: Random) -> Iterable[Any]:
        return [self._members(situation, how) for how in rng.sample(list(_SIGNS), len(_SIGNS))]

    def label(self, situation: Situation, answer: Any) -> object:
        return _as_set(answer)

    def facts(self, situation: Situation) -> dict[str, Any]:
        how = situation.given["how"]
        stated = {"space": _as_set(situation.given["deck"]), "event": _SIGNS[how], "meaning": self.text(how)}
        return _named(situation) | stated

    def why(self, situation: Situation) -> list[Text]:
        (a, b) = _kinds(situation)
        how = situation.given["how"]
        answer = equation(_SIGNS[how], _as_set(self.solve(situation, ENGINE)))
        return [equation("A", _as_set(a)), equation("B", _as_set(b)), self.text(how), answer]

    def why_not(self, situation: Situation, answer: Any) -> list[Text]:
        fitting = [sign for how, sign in _SIGNS.items() if self._members(situation, how) == answer]
        return [self.text("why_not", event=sign) for sign in fitting[:1]]


class ExclusiveOrExhaustive(Puzzle):
    """`given` holds two `events`."""

    name = "exclusive_or_exhaustive"

    def solve(self, situation: Situation, mind: Mind) -> str:
        return _relation(*situation.given["events"])

    def others(self, situation: Situation, rng: Random) -> Iterable[Any]:
        return _RELATIONS.values()

    def label(self, situation: Situation, answer: Any) -> object:
        return self.text(f"option.{answer}")

    def facts(self, situation: Situation) -> dict[str, Any]:
        return {name: event.words for name, event in zip("ab", situation.given["events"], strict=True)}

    def why(self, situation: Situation) -> list[Text]:
        a, b = (event.cards for event in situation.given["events"])
        return [
            self.text("exclusive") if are_exclusive(a, b) else self.text("not_exclusive", n=len(a & b)),
            self.text("exhaustive") if are_exhaustive(a, b) else self.text("not_exhaustive", n=len(a | b)),
        ]


def _relation(a: CardEvent, b: CardEvent) -> str:
    return _RELATIONS[are_exclusive(a.cards, b.cards), are_exhaustive(a.cards, b.cards)]


@lru_cache(maxsize=64)
def _three_ratios(a: CardSet, b: CardSet, removed: CardSet) -> tuple[Ratio, Ratio, Ratio]:
    """Remembered, since each of a question's options is marked by them."""
    experiment = Experiment(removed=removed)
    return experiment.one_card(a), experiment.one_card(b), experiment.one_card(a & b)


class AdditionRule(Worked):
    name = "addition_rule"

    def ratios(self, situation: Situation) -> tuple[Ratio, Ratio, Ratio]:
        """Of A, of B, and of both."""
        (a, b) = _kinds(situation)
        deck = situation.given.get("deck", ANY_CARD)
        return _three_ratios(a, b, ANY_CARD.difference(deck))

    def _chances(self, situation: Situation) -> dict[str, Fraction]:
        a, b, both = (ratio.value for ratio in self.ratios(situation))
        return {"and": both, "or": a + b - both, "neither": 1 - a - b + both, "but_not": a - both}

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        return self._chances(situation)[situation.given["how"]]

    def slips(self, situation: Situation) -> dict[str, Any]:
        a, b, both = (ratio.value for ratio in self.ratios(situation))
        slips: dict[str, dict[str, Fraction]] = {
            "and": {"multiplied": a * b},
            "or": {"outcome_twice": a + b, "both_not_either": both},
            "neither": {"outcome_twice": 1 - a - b, "opposite": a + b - both, "not_both": 1 - both},
            "but_not": {"took_all_of_b": a - b, "both_not_either": both},
        }
        return slips[situation.given["how"]]

    def facts(self, situation: Situation) -> dict[str, Any]:
        return _named(situation) | {"event": _SIGNS[situation.given["how"]]}

    def why(self, situation: Situation) -> list[Text]:
        (a, b, both) = self.ratios(situation)
        how = situation.given["how"]
        chances = self._chances(situation)
        lines = [Text("draws.three_chances", a=written(a), b=written(b), both=written(both))]
        if how == "but_not":
            return [*lines, conclusion("P(A ∩ B′)", "P(A) − P(A ∩ B)", minus(a, both), answer=chances[how])]
        either = "P(A ∪ B)", "P(A) + P(B) − P(A ∩ B)", minus(plus(a, b), both)
        if how == "or":
            return [*lines, conclusion(*either, answer=chances[how])]
        neither = conclusion("P(A′ ∩ B′)", "1 − P(A ∪ B)", minus(1, chances["or"]), answer=chances[how])
        return [*lines, equation(*either, chances["or"]), neither]


class FindOverlap(AdditionRule):
    """The rule run backwards, for a `deck` whose cards aren't told."""

    name = "find_overlap"

    def facts(self, situation: Situation) -> dict[str, Any]:
        a, b, _ = self.ratios(situation)
        return _named(situation) | {
            "first": a.value,
            "second": b.value,
            "either": self._chances(situation)["or"],
        }

    def why(self, situation: Situation) -> list[Text]:
        facts = self.facts(situation)
        worked = minus(plus(facts["first"], facts["second"]), facts["either"])
        answer = self.solve(situation, ENGINE)
        return [self.text("turned"), conclusion("P(A ∩ B)", "P(A) + P(B) − P(A ∪ B)", worked, answer=answer)]


class BothOrBoth(AdditionRule):
    """Two cards drawn together are both of one kind, or both of another."""

    name = "both_or_both"

    def ratios(self, situation: Situation) -> tuple[Ratio, Ratio, Ratio]:
        a, b = _kinds(situation)
        first, second, both = (Ratio(comb(len(cards), 2), comb(len(DECK), 2)) for cards in (a, b, a & b))
        return first, second, both

    def why(self, situation: Situation) -> list[Text]:
        a, b = _kinds(situation)
        counts = [
            equation(f"n({name})", Text("sum.choose", n=len(cards), r=2), comb(len(cards), 2))
            for name, cards in {"S": ANY_CARD, "A": a, "B": b, "A ∩ B": a & b}.items()
            if len(cards) > 1
        ]
        return [self.text("named", **_named(situation)), *counts, *super().why(situation)]


@stating
def _small_experiment(rng: Random) -> Given:
    count = rng.choice([2, 2, 3])
    way = rng.choice(["replaced", "kept", "together"])
    return {"deck": in_order(rng.sample(DECK, rng.randint(count + 2, 8))), "count": count, "way": way}


def _in_a_pile(sizes: list[int], *hows: str) -> Builder:
    """Each part of the Venn diagram has a card."""

    def choose(rng: Random) -> Given | None:
        (a, b) = two_kinds(rng, overlap=True)
        deck = rng.sample(DECK, rng.choice(sizes))
        is_full = all(CardEvent(a, how, b).cards.intersection(deck) for how in HOWS_OF_TWO)
        given = {"deck": in_order(deck), "a": a, "b": b, "how": rng.choice(hows)}
        return given if is_full and (KINDS[b] - KINDS[a]).intersection(deck) else None

    return stating(choose)


@stating
def _two_events(rng: Random) -> Given:
    """Each relation comes up as often as any other."""
    wanted = rng.choice(list(_RELATIONS.values()))
    while True:
        a, b = (CardEvent(broad_kind(rng), rng.choice(["is", "is", "not"])) for _ in range(2))
        if a.cards != b.cards and _relation(a, b) == wanted:
            return {"events": (a, b)}


def _joined(*hows: str, overlap: bool | None = True) -> Builder:
    def choose(rng: Random) -> Given | None:
        a, b = two_kinds(rng, overlap=overlap)
        return None if are_exhaustive(KINDS[a], KINDS[b]) else {"a": a, "b": b, "how": rng.choice(hows)}

    return stating(choose)


RECIPES: Recipes = {
    "sample_space": Recipe(SampleSpace(), _small_experiment),
    "as_set": Recipe(EventAsSet(), _in_a_pile([5, 6, 7], *_SIGNS)),
    "add_apart": Recipe(AdditionRule(), _joined("or", overlap=False)),
    "relation": Recipe(ExclusiveOrExhaustive(), _two_events, 2),
    "addition": Recipe(AdditionRule(), _joined("or"), 2),
    "neither": Recipe(AdditionRule(), _joined("neither", "but_not"), 2),
    "overlap": Recipe(FindOverlap(), _in_a_pile([20, 24, 30, 36, 40], "and"), 3),
    "two_cards": Recipe(BothOrBoth(), _joined("or"), 3),
}
