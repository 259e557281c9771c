"""Case studies: a passage, then three parts that are worth 1, 1 and 2 marks."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from teenpatti.cards import DECK, Hand
from teenpatti.counting.causes import Evidence
from teenpatti.counting.draws import ANY_CARD, Experiment
from teenpatti_course.classroom.papers.items import ANSWER_ONLY, Item, Part
from teenpatti_course.language.sums import conclusion, minus, plus, times
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.probability.card_kinds import (
    KINDS,
    CardEvent,
    all_of,
    cards_of,
    kind_words,
    sorted_by_suit,
)
from teenpatti_course.probability.draw_working import bayes_working, one_card_working, total_working
from teenpatti_course.questions.draws.card_events import fills_venn_diagram
from teenpatti_course.questions.draws.kinds import broad_kind, removed_kinds, two_kinds


@dataclass(frozen=True)
class OldDeck:
    removed: tuple[str, ...]
    events: tuple[CardEvent, ...]  # one for each part


def old_deck(rng: Random) -> Item:
    """Return class 10's case study: one card, from a deck with some cards missing."""
    facts = _choose_old_deck(rng)
    experiment = Experiment(removed=cards_of(facts.removed))
    schemes = [ANSWER_ONLY, ANSWER_ONLY, ("favourable", "answer")]
    parts = tuple(
        Part(
            prompt=Text("case.old_deck.part", event=event.words),
            answer=experiment.chance(event.cards),
            steps=one_card_working(experiment, event),
            scheme=scheme,
        )
        for event, scheme in zip(facts.events, schemes, strict=True)
    )
    passage = Text("case.old_deck.passage", cards=[all_of(kind) for kind in facts.removed])
    return Item("old_deck", facts, duplicate_key=facts, parts=parts, passage=(passage,))


def _choose_old_deck(rng: Random) -> OldDeck:
    """Choose three uncertain events with different chances. The first has lost some of its cards."""
    while True:
        removed = removed_kinds(rng)
        a, b = two_kinds(rng, overlap=True)
        first = CardEvent(broad_kind(rng))
        events = (first, CardEvent(a, "not"), CardEvent(a, rng.choice(["or", "neither"]), b))
        experiment = Experiment(removed=cards_of(removed))
        chances = {experiment.chance(event.cards) for event in events}
        are_different = len(chances) == len(events) and first.a != a
        if are_different and chances.isdisjoint({0, 1}) and first.cards & experiment.removed:
            return OldDeck(removed, events)


@dataclass(frozen=True)
class MixedPile:
    deck: Hand
    a: str
    b: str


def mixed_pile(rng: Random) -> Item:
    """Return class 11's case study: the complement and the addition rule, from three counts."""
    facts = _choose_mixed_pile(rng)
    experiment = Experiment(removed=ANY_CARD.difference(facts.deck))
    a = experiment.one_card(KINDS[facts.a])
    b = experiment.one_card(KINDS[facts.b])
    both = experiment.one_card(KINDS[facts.a] & KINDS[facts.b])

    def part(how: str, *working: object, scheme: tuple[str, ...] = ANSWER_ONLY) -> Part:
        chance = experiment.chance(CardEvent(facts.a, how, facts.b).cards)
        return Part(Text(f"case.mixed_pile.{how}"), chance, [conclusion(*working, answer=chance)], scheme)

    parts = (
        part("not", "P(A′)", "1 − P(A)", minus(1, a)),
        part("but_not", "P(A ∩ B′)", "P(A) − P(A ∩ B)", minus(a, both)),
        part(
            "or", "P(A ∪ B)", "P(A) + P(B) − P(A ∩ B)", minus(plus(a, b), both), scheme=("addition", "answer")
        ),
    )
    counts = {"size": len(facts.deck), "first": a.favourable, "second": b.favourable, "both": both.favourable}
    passage = Text("case.mixed_pile.passage", a=kind_words(facts.a), b=kind_words(facts.b), **counts)
    return Item("mixed_pile", facts, duplicate_key=tuple(counts.values()), parts=parts, passage=(passage,))


def _choose_mixed_pile(rng: Random) -> MixedPile:
    while True:
        a, b = two_kinds(rng, overlap=True)
        pile = rng.sample(DECK, rng.choice([20, 24, 25, 30, 36, 40]))
        if fills_venn_diagram(pile, a, b):
            return MixedPile(sorted_by_suit(pile), a, b)


@dataclass(frozen=True)
class CardScanner:
    """A scanner that should beep for cards of kind `a`, and how often it beeps for those and for others."""

    a: str
    if_so: Fraction
    if_not: Fraction


def card_scanner(rng: Random) -> Item:
    """Return class 12's case study: the multiplication rule, total probability, and Bayes' theorem."""
    facts = CardScanner(broad_kind(rng), Fraction(rng.randint(14, 19), 20), Fraction(rng.randint(1, 5), 20))
    kind = kind_words(facts.a)
    evidence = Evidence(Experiment().chance(KINDS[facts.a]), facts.if_so, facts.if_not)
    both = evidence.prior * facts.if_so
    product_steps = [
        Text("draws.priors", so=evidence.prior, not_so=1 - evidence.prior),
        conclusion("P(A ∩ B)", "P(A) × P(B|A)", times(evidence.prior, facts.if_so), answer=both),
    ]
    total_steps = total_working(evidence)
    bayes_steps = bayes_working(evidence)[len(total_steps) :]  # without repeating the second part
    parts = (
        Part(Text("case.card_scanner.both", a=kind), both, product_steps),
        Part(Text("case.card_scanner.total"), evidence.total, total_steps),
        Part(Text("case.card_scanner.cause", a=kind), evidence.posterior, bayes_steps, ("bayes", "answer")),
    )
    passage = Text(
        "case.card_scanner.passage",
        a=kind,
        so=percent(facts.if_so, 0),
        not_so=percent(facts.if_not, 0),
    )
    return Item("card_scanner", facts, duplicate_key=evidence, parts=parts, passage=(passage,))
