"""Class 10: one card, when only some cards are kept, or the event is a range or a set of ranks."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random

from teenpatti.counting.draws import ANY_CARD, Experiment
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import Mind
from teenpatti_course.probability.card_kinds import (
    KINDS,
    RANK_BY_CODE,
    SUIT_BY_CODE,
    CardEvent,
    cards_of,
    codes_of,
    kind_cards,
    kind_from,
    kind_words,
)
from teenpatti_course.probability.draw_working import cards_left, one_card_working
from teenpatti_course.questions.calculation import Slips, WorkedCalculation, from_facts, has_enough_slips
from teenpatti_course.questions.draws.kinds import broad_kind, describe_deck, removed_kinds
from teenpatti_course.questions.puzzle import Builder, Recipe, Situation, Topic, Use

_RANKS = "".join(RANK_BY_CODE)
_TEN = 10
_SUIT_CHOICES = ["", "", "", "hd", "sc", *SUIT_BY_CODE]  # any suit, a colour, or one suit


@dataclass(frozen=True)
class ChosenDraw:
    event: CardEvent
    kept: str = ""  # the only kind in the deck, if there is one
    removed: tuple[str, ...] = ()  # or else the kinds taken out of it
    between: tuple[int, ...] = ()  # if the event is put as "greater than … and less than …", those numbers

    @cached_property
    def experiment(self) -> Experiment:
        return Experiment(removed=ANY_CARD - kind_cards(self.kept) if self.kept else cards_of(self.removed))

    @cached_property
    def suits(self) -> list[str]:
        """The codes of the suits that the event is limited to, if any."""
        return codes_of(self.event.a)[1]

    @cached_property
    def chance(self) -> Fraction:
        return self.experiment.chance(self.event.cards)

    @cached_property
    def slips(self) -> Slips:
        experiment = self.experiment
        cards = self.event.cards
        favourable = cards & experiment.deck
        slips: Slips = {}
        if self.between:
            low, high = self.between
            for name, first in (("ends_included", low), ("one_end_included", low + 1)):
                slips[name] = experiment.chance(kind_cards(_numbers_from(first, high, self.suits)))
        if experiment.removed:
            slips["full_deck"] = Experiment().chance(cards)
            slips["still_52"] = Fraction(len(favourable), len(ANY_CARD))
            slips["not_kept"] = Fraction(len(cards), experiment.size)
        if self.suits and (ranks := codes_of(self.event.a)[0]):
            slips["any_suit"] = experiment.chance(replace(self.event, a=kind_from(ranks)).cards)
        slips["rank_once"] = Fraction(len({card.rank for card in favourable}), experiment.size)
        if self.event == CardEvent("face"):
            slips["ace_as_face"] = experiment.chance(cards | KINDS["ace"])
        if self.event.how == "not":
            slips["opposite"] = 1 - self.chance
        if self.chance < Fraction(1, 2):
            slips["against_other_cards"] = self.chance / (1 - self.chance)
        slips["one_favourable"] = Fraction(1, experiment.size)
        return slips


class ChosenCard(WorkedCalculation[ChosenDraw]):
    """What is the chance of this event, for one card?"""

    name = "chosen_card"

    def solve(self, situation: Situation[ChosenDraw], mind: Mind) -> Fraction:
        return situation.facts.chance

    def placeholders(self, situation: Situation[ChosenDraw]) -> dict[str, object]:
        draw = situation.facts
        deck = (
            Text("draws.deck.kept", kind=kind_words(draw.kept)) if draw.kept else describe_deck(draw.removed)
        )
        event = self._about_ends("between", draw) if draw.between else draw.event.words
        return {"deck": deck, "event": event, "left": cards_left(draw.experiment)}

    def why(self, situation: Situation[ChosenDraw]) -> list[Text]:
        draw = situation.facts
        opening = [self._about_ends("ends_left_out", draw)] if draw.between else []
        return [*opening, *one_card_working(draw.experiment, draw.event)]

    def slips(self, situation: Situation[ChosenDraw]) -> Slips:
        return situation.facts.slips

    def _about_ends(self, part: str, draw: ChosenDraw) -> Text:
        low, high = draw.between
        base = kind_words(kind_from("", draw.suits))
        return self.text(part, low=low, high=high, base=base, kind=kind_words(draw.event.a))


def _numbers_from(low: int, high: int, suits: Collection[str]) -> str:
    """Return the kind that has the number cards from `low` to `high` in these suits."""
    return kind_from([code for code, rank in RANK_BY_CODE.items() if low <= rank <= high], suits)


def _kept_kind(rng: Random) -> str:
    """Return some ranks in a row, from one suit, one colour or the whole deck."""
    length = rng.randint(4, 9)
    start = rng.choice([0, len(_RANKS) - length, rng.randrange(len(_RANKS) - length)])
    return kind_from(_RANKS[start : start + length], rng.choice([*SUIT_BY_CODE, "hd", "sc", ""]))


def _rank_set(rng: Random) -> str:
    start = rng.randrange(len(_RANKS) - 2)
    in_a_row = kind_from(_RANKS[start : start + rng.randint(3, 7)], rng.choice(_SUIT_CHOICES))
    scattered = kind_from(rng.sample(_RANKS, rng.randint(2, 4)), rng.choice(["", "", "hd", "sc"]))
    return rng.choice([in_a_row, scattered] * 8 + ["prime", "odd"])


def _in_range(rng: Random, removed: tuple[str, ...] = ()) -> ChosenDraw:
    low = rng.randint(2, _TEN - 3)
    high = rng.randint(low + 3, _TEN)
    kind = _numbers_from(low + 1, high - 1, rng.choice(_SUIT_CHOICES))
    return ChosenDraw(CardEvent(kind), removed=removed, between=(low, high))


def _of_ranks(rng: Random) -> ChosenDraw:
    return ChosenDraw(CardEvent(_rank_set(rng), rng.choice(["is", "is", "not"])))


def _from_kept(rng: Random) -> ChosenDraw:
    return ChosenDraw(CardEvent(broad_kind(rng)), kept=_kept_kind(rng))


def _ranks_after_removing(rng: Random) -> ChosenDraw:
    return ChosenDraw(CardEvent(_rank_set(rng)), removed=rng.choice([("face",), removed_kinds(rng)]))


def _range_after_removing(rng: Random) -> ChosenDraw:
    return _in_range(rng, removed_kinds(rng))


def _ranks_from_kept(rng: Random) -> ChosenDraw:
    return ChosenDraw(CardEvent(_rank_set(rng), rng.choice(["is", "not"])), kept=_kept_kind(rng))


def _fair(choose: Callable[[Random], ChosenDraw]) -> Builder[ChosenDraw]:
    def choose_fairly(rng: Random) -> ChosenDraw | None:
        draw = choose(rng)
        return draw if has_enough_slips(draw.chance, draw.slips) else None

    return from_facts(choose_fairly)


TOPIC = Topic(
    "chosen_cards",
    [
        Recipe("ranks", ChosenCard(), _fair(_of_ranks), uses=Use.CLASSWORK),
        Recipe("kept", ChosenCard(), _fair(_from_kept), uses=Use.CLASSWORK),
        Recipe("range", ChosenCard(), _fair(_in_range), level=2, uses=Use.CLASSWORK),
        Recipe("removed_ranks", ChosenCard(), _fair(_ranks_after_removing), level=2, uses=Use.CLASSWORK),
        Recipe("removed_range", ChosenCard(), _fair(_range_after_removing), level=3, uses=Use.CLASSWORK),
        Recipe("kept_ranks", ChosenCard(), _fair(_ranks_from_kept), level=3, uses=Use.CLASSWORK),
    ],
)
