"""Class 10: one card, from a full deck or after some are removed or lost. Counting alone answers these."""

from collections.abc import Iterable
from fractions import Fraction
from random import Random
from typing import Any

from teenpatti.counting.draws import ANY_CARD, Experiment
from teenpatti_course.language.sums import conclusion, minus
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.card_kinds import COLOURS, KINDS, SUITS, CardEvent, cards_of, kind_words
from teenpatti_course.probability.draw_working import cards_left, if_certain, one_card_working
from teenpatti_course.questions.draws.common import (
    Given,
    Worked,
    any_kind,
    deck_words,
    experiment_of,
    removed_kinds,
    stating,
    two_kinds,
)
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Recipes, Situation


def _event(given: Any) -> CardEvent:
    return CardEvent(given["a"], given["how"], given.get("b", ""))


class OneCard(Worked):
    """`given` holds `a`, `how`, perhaps `b`, and any kinds `removed`."""

    name = "one_card"

    def experiment(self, situation: Situation) -> Experiment:
        return experiment_of(situation)

    def solve(self, situation: Situation, mind: Mind) -> Fraction:
        return self.experiment(situation).chance(_event(situation.given).cards)

    def facts(self, situation: Situation) -> dict[str, Any]:
        left = cards_left(self.experiment(situation))
        return {"deck": deck_words(situation), "event": _event(situation.given).words, "left": left}

    def why(self, situation: Situation) -> list[Text]:
        return one_card_working(self.experiment(situation), _event(situation.given))

    def slips(self, situation: Situation) -> dict[str, Any]:
        experiment = self.experiment(situation)
        event = _event(situation.given)
        right = self.solve(situation, ENGINE)
        size = experiment.size
        slips = {}
        if size < len(ANY_CARD):
            slips["full_deck"] = Experiment().chance(event.cards)
            slips["still_52"] = right * size / len(ANY_CARD)
            slips["gone_but_counted"] = Fraction(len(event.cards), size)
        if event.how in ("or", "neither"):
            both = experiment.chance(KINDS[event.a] & KINDS[event.b])
            slips["card_twice"] = right + both if event.how == "or" else right - both
        if event.how in ("not", "neither"):
            slips["opposite"] = 1 - right
        if event.a == "face" and event.how in ("is", "not"):
            aces = experiment.chance(KINDS["ace"])
            slips["ace_as_face"] = right + aces if event.how == "is" else right - aces
        if 0 < right < Fraction(1, 2):
            slips["against_other_cards"] = right / (1 - right)
        return slips


class OneLost(OneCard):
    """The `lost` card is of a known kind, which settles whether it was of kind `a`."""

    name = "one_lost"

    def experiment(self, situation: Situation) -> Experiment:
        return Experiment(lost=KINDS[situation.given["lost"]])

    def facts(self, situation: Situation) -> dict[str, Any]:
        return super().facts(situation) | {"lost": kind_words(situation.given["lost"])}

    def why(self, situation: Situation) -> list[Text]:
        experiment = self.experiment(situation)
        cards = _event(situation.given).cards
        ratio = experiment.one_card(cards)
        if experiment.lost <= cards:
            count = self.text("was_favourable", sum=minus(len(cards), 1), n=ratio.fitting)
        else:
            count = self.text("was_not", n=ratio.fitting)
        answer = conclusion("P(E)", ratio, answer=ratio.value)
        return [cards_left(experiment), count, answer, *if_certain(ratio.value)]


class WhichIsCertain(Puzzle):
    """Which of some `events` is the `wanted` one: sure, or impossible."""

    name = "which_is_certain"

    def solve(self, situation: Situation, mind: Mind) -> CardEvent:
        chance = int(situation.given["wanted"] == "sure")
        experiment = experiment_of(situation)
        events: tuple[CardEvent, ...] = situation.given["events"]
        return next(event for event in events if experiment.chance(event.cards) == chance)

    def others(self, situation: Situation, rng: Random) -> Iterable[Any]:
        return list(situation.given["events"])

    def facts(self, situation: Situation) -> dict[str, Any]:
        wanted = situation.given["wanted"]
        return {
            "deck": deck_words(situation),
            "which": self.text(wanted),
            "meaning": self.text(f"{wanted}_is"),
        }

    def label(self, situation: Situation, answer: Any) -> object:
        return Text("draws.the_card", event=answer.words)

    def why(self, situation: Situation) -> list[Text]:
        answer = self.solve(situation, ENGINE)
        named = Text("draws.means", letter="E", event=answer.words)
        return [named, *one_card_working(experiment_of(situation), answer)]

    def why_not(self, situation: Situation, answer: Any) -> list[Text]:
        return [self.text("why_not", chance=experiment_of(situation).chance(answer.cards))]


def _some_event(rng: Random, hows: Iterable[str]) -> Given:
    how = rng.choice(list(hows))
    if how in ("is", "not"):
        return {"how": how, "a": any_kind(rng)}
    a, b = two_kinds(rng, overlap=True if how in ("and", "but_not") else None)
    return {"how": how, "a": a, "b": b}


def _from_full_deck(*hows: str) -> Builder:
    def choose(rng: Random) -> Given | None:
        given = _some_event(rng, hows)
        return given if frozenset() < _event(given).cards < ANY_CARD else None

    return stating(choose)


def _after_removing(*hows: str, is_certain: bool = False) -> Builder:
    def choose(rng: Random) -> Given | None:
        given = _some_event(rng, hows) | {"removed": removed_kinds(rng)}
        cards = _event(given).cards
        chance = Experiment(removed=cards_of(given["removed"])).chance(cards)
        return given if (chance in (0, 1)) == is_certain and chance != Experiment().chance(cards) else None

    return stating(choose)


@stating
def _with_one_lost(rng: Random) -> Given | None:
    lost = rng.choice([rng.choice([*COLOURS, *SUITS]), any_kind(rng)])
    given = _some_event(rng, ["is", "is", "not"]) | {"lost": lost}
    return given if KINDS[lost] <= KINDS[given["a"]] or not KINDS[lost] & KINDS[given["a"]] else None


@stating
def _sure_or_impossible(rng: Random) -> Given | None:
    """One event of each sort, and two that are neither."""
    removed = rng.choice([(), removed_kinds(rng)])
    experiment = Experiment(removed=cards_of(removed))
    a, b = two_kinds(rng, overlap=False)
    impossible = [CardEvent(a, "and", b), *map(CardEvent, removed * 2)]
    sure = [CardEvent("red", "or", "black"), *(CardEvent(kind, "not") for kind in removed * 2)]
    possible = [_event(_some_event(rng, ["not", "or"])), _event(_some_event(rng, ["is", "and"]))]
    wanted = rng.choice(["sure", "impossible"] if removed else ["sure", *["impossible"] * 3])
    is_fair = all(0 < experiment.chance(event.cards) < 1 for event in possible)
    events = (rng.choice(sure), rng.choice(impossible), *possible)
    return {"removed": removed, "wanted": wanted, "events": events} if is_fair else None


RECIPES: Recipes = {
    "full": Recipe(OneCard(), _from_full_deck("is", "is", "and")),
    "not": Recipe(OneCard(), _from_full_deck("not")),
    "sure": Recipe(WhichIsCertain(), _sure_or_impossible),
    "removed": Recipe(OneCard(), _after_removing("is")),
    "either": Recipe(OneCard(), _from_full_deck("or"), 2),
    "neither": Recipe(OneCard(), _from_full_deck("neither"), 2),
    "lost": Recipe(OneLost(), _with_one_lost, 2),
    "none_left": Recipe(OneCard(), _after_removing("is", "not", is_certain=True), 2),
    "removed_not": Recipe(OneCard(), _after_removing("not", "and", "but_not"), 3),
    "removed_either": Recipe(OneCard(), _after_removing("or", "neither"), 3),
}
