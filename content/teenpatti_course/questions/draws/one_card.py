"""Class 10: one card, from a full deck or after some are removed or lost. Counting alone answers these."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from teenpatti.counting.draws import ANY_CARD, Experiment
from teenpatti_course.language.sums import conclusion, minus
from teenpatti_course.language.wording import Text
from teenpatti_course.mistakes import ENGINE, Mind
from teenpatti_course.probability.card_kinds import COLOURS, KINDS, SUITS, CardEvent, cards_of, kind_words
from teenpatti_course.probability.draw_working import cards_left, certainty_remark, one_card_working
from teenpatti_course.questions.calculation import Slips, WorkedCalculation, from_facts
from teenpatti_course.questions.draws.kinds import (
    any_kind,
    describe_deck,
    maybe_removed_kinds,
    removed_kinds,
    two_kinds,
)
from teenpatti_course.questions.puzzle import Builder, Puzzle, Recipe, Situation, Topic, Use


@dataclass(frozen=True)
class OneDraw:
    event: CardEvent
    removed: tuple[str, ...] = ()  # the kinds taken out of the deck
    lost: str = ""  # the kind of a card that was lost unseen, if one was

    @property
    def experiment(self) -> Experiment:
        if self.lost:
            return Experiment(lost=KINDS[self.lost])
        return Experiment(removed=cards_of(self.removed))


class OneCard(WorkedCalculation[OneDraw]):
    """What is the chance of this event, for one card?"""

    name = "one_card"

    def solve(self, situation: Situation[OneDraw], mind: Mind) -> Fraction:
        draw = situation.facts
        return draw.experiment.chance(draw.event.cards)

    def placeholders(self, situation: Situation[OneDraw]) -> dict[str, object]:
        draw = situation.facts
        return {
            "deck": describe_deck(draw.removed),
            "event": draw.event.words,
            "left": cards_left(draw.experiment),
        }

    def why(self, situation: Situation[OneDraw]) -> list[Text]:
        return one_card_working(situation.facts.experiment, situation.facts.event)

    def slips(self, situation: Situation[OneDraw]) -> Slips:
        experiment = situation.facts.experiment
        event = situation.facts.event
        right = self.solve(situation, ENGINE)
        slips: Slips = {}
        if experiment.size < len(ANY_CARD):
            slips["full_deck"] = Experiment().chance(event.cards)
            slips["still_52"] = right * experiment.size / len(ANY_CARD)
            slips["gone_but_counted"] = Fraction(len(event.cards), experiment.size)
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
    """`OneCard` after a card is lost. The lost card's kind settles whether it was in the event."""

    name = "one_lost"

    def placeholders(self, situation: Situation[OneDraw]) -> dict[str, object]:
        return super().placeholders(situation) | {"lost": kind_words(situation.facts.lost)}

    def why(self, situation: Situation[OneDraw]) -> list[Text]:
        experiment = situation.facts.experiment
        cards = situation.facts.event.cards
        ratio = experiment.one_card(cards)
        if experiment.lost <= cards:
            count = self.text("was_favourable", sum=minus(len(cards), 1), n=ratio.favourable)
        else:
            count = self.text("was_not", n=ratio.favourable)
        answer = conclusion("P(E)", ratio, answer=ratio.value)
        return [cards_left(experiment), count, answer, *certainty_remark(ratio.value)]


@dataclass(frozen=True)
class EventChoice:
    events: tuple[CardEvent, ...]
    wanted: str  # "sure" or "impossible"
    removed: tuple[str, ...]

    @property
    def experiment(self) -> Experiment:
        return Experiment(removed=cards_of(self.removed))


class WhichIsCertain(Puzzle[EventChoice]):
    """Which of these events is sure, or which is impossible?"""

    name = "which_is_certain"

    def solve(self, situation: Situation[EventChoice], mind: Mind) -> CardEvent:
        choice = situation.facts
        experiment = choice.experiment
        wanted_chance = 1 if choice.wanted == "sure" else 0
        return next(event for event in choice.events if experiment.chance(event.cards) == wanted_chance)

    def distractors(self, situation: Situation[EventChoice], rng: Random) -> Sequence[CardEvent]:
        return situation.facts.events

    def placeholders(self, situation: Situation[EventChoice]) -> dict[str, object]:
        choice = situation.facts
        return {
            "deck": describe_deck(choice.removed),
            "which": self.text(choice.wanted),
            "meaning": self.text(f"{choice.wanted}_is"),
        }

    def label(self, situation: Situation[EventChoice], answer: CardEvent) -> Text:
        return Text("draws.the_card", event=answer.words)

    def why(self, situation: Situation[EventChoice]) -> list[Text]:
        answer = self.solve(situation, ENGINE)
        definition = Text("draws.means", letter="E", event=answer.words)
        return [definition, *one_card_working(situation.facts.experiment, answer)]

    def why_not(self, situation: Situation[EventChoice], answer: CardEvent) -> list[Text]:
        return [self.text("why_not", chance=situation.facts.experiment.chance(answer.cards))]


def _random_event(rng: Random, hows: Sequence[str]) -> CardEvent:
    """Return an event whose kinds are joined in one of these ways."""
    how = rng.choice(hows)
    if how in ("is", "not"):
        return CardEvent(any_kind(rng), how)
    a, b = two_kinds(rng, overlap=True if how in ("and", "but_not") else None)
    return CardEvent(a, how, b)


def _from_full_deck(*hows: str) -> Builder[OneDraw]:
    def choose(rng: Random) -> OneDraw | None:
        event = _random_event(rng, hows)
        return OneDraw(event) if 0 < len(event.cards) < len(ANY_CARD) else None

    return from_facts(choose)


def _after_removing(*hows: str, is_certain: bool = False) -> Builder[OneDraw]:
    """Return a builder in which removing cards changes the chance: to 0 or 1 only if `is_certain`."""

    def choose(rng: Random) -> OneDraw | None:
        draw = OneDraw(_random_event(rng, hows), removed_kinds(rng))
        cards = draw.event.cards
        chance = draw.experiment.chance(cards)
        if (chance in (0, 1)) != is_certain or chance == Experiment().chance(cards):
            return None
        return draw

    return from_facts(choose)


@from_facts
def _with_one_lost(rng: Random) -> OneDraw | None:
    suit_or_colour = rng.choice([*COLOURS, *SUITS])
    lost = rng.choice([suit_or_colour, any_kind(rng)])
    event = _random_event(rng, ["is", "is", "not"])
    is_settled = KINDS[lost] <= KINDS[event.a] or KINDS[lost].isdisjoint(KINDS[event.a])
    return OneDraw(event, lost=lost) if is_settled else None


@from_facts
def _sure_or_impossible(rng: Random) -> EventChoice | None:
    """Choose a sure event, an impossible one, and two that are neither."""
    removed = maybe_removed_kinds(rng)
    a, b = two_kinds(rng, overlap=False)
    # An event about a removed kind is listed twice, to make it likelier.
    impossible = [CardEvent(a, "and", b), *(CardEvent(kind) for kind in removed * 2)]
    sure = [CardEvent("red", "or", "black"), *(CardEvent(kind, "not") for kind in removed * 2)]
    uncertain = [_random_event(rng, ["not", "or"]), _random_event(rng, ["is", "and"])]
    wanted = rng.choice(["sure", "impossible"] if removed else ["sure", *["impossible"] * 3])
    choice = EventChoice((rng.choice(sure), rng.choice(impossible), *uncertain), wanted, removed)
    is_fair = all(0 < choice.experiment.chance(event.cards) < 1 for event in uncertain)
    return choice if is_fair else None


TOPIC = Topic(
    "one_card",
    [
        Recipe("full", OneCard(), _from_full_deck("is", "is", "and"), uses=Use.CLASSWORK),
        Recipe("not", OneCard(), _from_full_deck("not"), uses=Use.CLASSWORK),
        Recipe("sure", WhichIsCertain(), _sure_or_impossible, uses=Use.CLASSWORK),
        Recipe("removed", OneCard(), _after_removing("is"), uses=Use.CLASSWORK),
        Recipe("either", OneCard(), _from_full_deck("or"), level=2, uses=Use.CLASSWORK),
        Recipe("neither", OneCard(), _from_full_deck("neither"), level=2, uses=Use.CLASSWORK),
        Recipe("lost", OneLost(), _with_one_lost, level=2, uses=Use.CLASSWORK),
        Recipe(
            "none_left", OneCard(), _after_removing("is", "not", is_certain=True), level=2, uses=Use.CLASSWORK
        ),
        Recipe(
            "removed_not", OneCard(), _after_removing("not", "and", "but_not"), level=3, uses=Use.CLASSWORK
        ),
        Recipe("removed_either", OneCard(), _after_removing("or", "neither"), level=3, uses=Use.CLASSWORK),
    ],
)
