"""Case studies: a passage, then parts worth 1, 1 and 2 marks."""

from fractions import Fraction
from random import Random

from teenpatti.cards import DECK
from teenpatti.counting.causes import Evidence
from teenpatti.counting.draws import ANY_CARD, Experiment
from teenpatti_course.classroom.papers.items import Item, Part
from teenpatti_course.language.sums import conclusion, minus, plus, times
from teenpatti_course.language.wording import Text, percent
from teenpatti_course.probability.card_kinds import (
    HOWS_OF_TWO,
    KINDS,
    CardEvent,
    all_of,
    cards_of,
    in_order,
    kind_words,
)
from teenpatti_course.probability.draw_working import bayes_working, one_card_working, total_working
from teenpatti_course.questions.draws.common import broad_kind, removed_kinds, two_kinds


def old_deck(rng: Random) -> Item:
    """Class 10: one card, from a deck with some missing."""
    while True:
        removed = removed_kinds(rng)
        (a, b) = two_kinds(rng, overlap=True)
        events = (
            CardEvent(broad_kind(rng)),
            CardEvent(a, "not"),
            CardEvent(a, rng.choice(["or", "neither"]), b),
        )
        experiment = Experiment(removed=cards_of(removed))
        chances = [experiment.chance(event.cards) for event in events]
        if (
            len({0, 1, *chances}) == len(chances) + 2
            and events[0].a != a
            and events[0].cards - experiment.deck
        ):
            break
    schemes = ("answer",), ("answer",), ("favourable", "answer")
    parts = tuple(
        Part(
            Text("case.old_deck.part", event=event.words), chance, one_card_working(experiment, event), scheme
        )
        for event, chance, scheme in zip(events, chances, schemes, strict=True)
    )
    passage = Text("case.old_deck.passage", cards=[all_of(kind) for kind in removed])
    return Item("old_deck", {"removed": removed, "events": events}, (removed, events), parts, (passage,))


def mixed_pile(rng: Random) -> Item:
    """Class 11: the complement and the addition rule, from three counts."""
    while True:
        (a, b) = two_kinds(rng, overlap=True)
        pile = rng.sample(DECK, rng.choice([20, 24, 25, 30, 36, 40]))
        regions = [*(CardEvent(a, how, b).cards for how in HOWS_OF_TWO), KINDS[b] - KINDS[a]]
        if all(region.intersection(pile) for region in regions):
            break
    experiment = Experiment(removed=ANY_CARD.difference(pile))
    first, second, both = map(experiment.one_card, (KINDS[a], KINDS[b], KINDS[a] & KINDS[b]))

    def part(how: str, symbol: str, rule: str, figures: object, *scheme: str) -> Part:
        chance = experiment.chance(CardEvent(a, how, b).cards)
        steps = [conclusion(symbol, rule, figures, answer=chance)]
        return Part(Text(f"case.mixed_pile.{how}"), chance, steps, (*scheme, "answer"))

    parts = (
        part("not", "P(A′)", "1 − P(A)", minus(1, first)),
        part("but_not", "P(A ∩ B′)", "P(A) − P(A ∩ B)", minus(first, both)),
        part("or", "P(A ∪ B)", "P(A) + P(B) − P(A ∩ B)", minus(plus(first, second), both), "addition"),
    )
    counts = {"size": len(pile), "first": first.fitting, "second": second.fitting, "both": both.fitting}
    passage = Text("case.mixed_pile.passage", a=kind_words(a), b=kind_words(b), **counts)
    return Item(
        "mixed_pile", {"deck": in_order(pile), "a": a, "b": b}, (*counts.values(),), parts, (passage,)
    )


def card_scanner(rng: Random) -> Item:
    """Class 12: from the multiplication rule, through total probability, to Bayes' theorem."""
    a = broad_kind(rng)
    if_so = Fraction(rng.randint(14, 19), 20)
    if_not = Fraction(rng.randint(1, 5), 20)
    evidence = Evidence(Experiment().chance(KINDS[a]), if_so, if_not)
    both = evidence.prior * if_so
    total = total_working(evidence)
    multiplied = [
        Text("draws.priors", so=evidence.prior, not_so=1 - evidence.prior),
        conclusion("P(A ∩ B)", "P(A) × P(B|A)", times(evidence.prior, if_so), answer=both),
    ]
    turned_round = bayes_working(evidence)[len(total) :]
    parts = (
        Part(Text("case.card_scanner.both", a=kind_words(a)), both, multiplied),
        Part(Text("case.card_scanner.total"), evidence.total, total),
        Part(
            Text("case.card_scanner.cause", a=kind_words(a)),
            evidence.posterior,
            turned_round,
            ("bayes", "answer"),
        ),
    )
    passage = Text(
        "case.card_scanner.passage", a=kind_words(a), so=percent(if_so, 0), not_so=percent(if_not, 0)
    )
    return Item("card_scanner", {"a": a, "if_so": if_so, "if_not": if_not}, evidence, parts, (passage,))
