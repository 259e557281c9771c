"""The pictures that a slide builds a step at a time: Venn diagrams, grids of cases, draws and sums."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.cards import Hand
from teenpatti.counting.draws import Experiment
from teenpatti_course.classroom.by_hand import (
    EXAMPLES,
    FRIENDS_HANDS,
    SIX_CARDS,
    drawing_from,
    rounded_friend,
)
from teenpatti_course.classroom.one_card import (
    EXCLUSIVE_PAIRS,
    EXERCISES,
    FACE_AND_KING,
    HEART_AND_FACE,
    INDEPENDENT_PAIRS,
    CardPair,
)
from teenpatti_course.classroom.plans import quoted_figures
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.bayes import CASES, RARE_PRIOR, keen_friend
from teenpatti_course.probability.card_kinds import KINDS, cards_of
from teenpatti_course.probability.events import Regions, describe_event, regions
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.bayes import grid_of, read_evidence
from tutor_app.figures.deck import show_deck
from tutor_app.figures.tree import Level, show_tree
from tutor_app.figures.venn import show_relations, show_venn

ONE_CARD_STEPS = 2 * len(EXERCISES) - 1  # the last answer comes with the slide's own


class HandPair(NamedTuple):
    """Two events about a hand from a full deck."""

    a: str
    b: str

    @property
    def names(self) -> list[Text]:
        return [describe_event(event) for event in self]

    @property
    def counts(self) -> Regions:
        return regions(self.a, self.b)


class VennStep(NamedTuple):
    """One step of a slide with a Venn diagram of two events."""

    events: CardPair | HandPair
    caption: str = ""  # its key in the catalogue
    relations: tuple[str, ...] = ()  # those tested beside the diagram
    counted: tuple[str, ...] = Regions._fields  # the regions whose counts are shown
    given: str = ""  # "a" or "b", to fade all outside that event


def _ask_then_test(caption: str, relations: tuple[str, ...], *pairs: CardPair | HandPair) -> list[VennStep]:
    """Return two steps for each pair of events: one asks about the relations, and the next tests them."""
    steps = []
    for pair in pairs:
        steps.append(VennStep(pair, caption))
        steps.append(VennStep(pair, relations=relations))
    return steps


def _union_steps(events: CardPair | HandPair, captions: str) -> list[VennStep]:
    return [
        VennStep(events, f"{captions}.overlap", counted=()),
        VennStep(events, f"{captions}.both", counted=("both",)),
        VennStep(events, "venn.step.twice"),
        VennStep(events, "venn.step.addition"),
    ]


def _given_steps(events: CardPair | HandPair, captions: str) -> list[VennStep]:
    return [
        VennStep(events, "venn.step.narrow"),
        VennStep(events, f"{captions}.given_a", given="a"),
        VennStep(events, f"{captions}.given_b", given="b"),
        VennStep(events, f"{captions}.same_top"),
    ]


_RUN_AND_SUIT = HandPair("run", "one_suit")
VENN_STEPS = {
    "union_card": _union_steps(HEART_AND_FACE, "activity.union_card.step"),
    "union": _union_steps(_RUN_AND_SUIT, "venn.step"),
    "exclusive": _ask_then_test("venn.step.decide", ("exclusive", "exhaustive"), *EXCLUSIVE_PAIRS),
    "independent_card": _ask_then_test("venn.step.multiply", ("independent",), *INDEPENDENT_PAIRS),
    "given_ace": _ask_then_test(
        "activity.given_ace.step.guess",
        ("independent",),
        HandPair("pair", "ace_of_spades"),
        HandPair("sequence", "ace_of_spades"),
    ),
    "given_card": _given_steps(FACE_AND_KING, "activity.given_card.step"),
    "reverse": _given_steps(_RUN_AND_SUIT, "venn.step"),
}
BAYES_STEPS = ("guess", "split", "good_called", "poor_called", "total", "theorem")
# The lines of working that are asked one at a time. An exit question keeps all of its own for the answer.
WORKED_STEPS = {"expect": 4, "count_small": 4, "an_ace_small": 3}
RARER_PRIORS = ("", 15, RARE_PRIOR)  # in per cent; "" leaves the real prior


def show_venn_step(visit: Visit, step: VennStep) -> Markup:
    counts = step.events.counts
    is_about_hands = isinstance(step.events, HandPair)
    relations = show_relations(visit, counts, step.relations, with_reasons=is_about_hands)
    return render(
        "teach/venn_step",
        visit,
        step=step,
        counts=counts,
        scale=Text("venn.scale" if is_about_hands else "teach.all_cards", n=counts.total),
        figures=counts._asdict() | {"a": counts.a, "b": counts.b},
        venn=show_venn(visit, counts, counted=step.counted, given=step.given),
        relations=relations if step.relations else "",
    )


def show_bayes_step(visit: Visit, step: str, revealed: bool, *, by_hand: bool) -> Markup:
    """Draw one of `BAYES_STEPS`. The grid holds only what the steps so far have marked."""
    steps_so_far = BAYES_STEPS[: BAYES_STEPS.index(step) + 1]
    friend = rounded_friend() if by_hand else keen_friend()
    evidence = replace(
        friend,
        prior=friend.prior if "split" in steps_so_far else Fraction(0),
        if_so=friend.if_so if "good_called" in steps_so_far else Fraction(0),
        if_not=friend.if_not if "poor_called" in steps_so_far else Fraction(0),
    )
    grid = grid_of(evidence, FRIENDS_HANDS if by_hand else CASES)
    cases = grid.cases
    figures = quoted_figures() | cases._asdict()
    figures |= {"n": grid.total, "good_hands": cases.good, "poor_hands": cases.poor, "called": cases.called}
    captions = "activity.base_rate_small.step" if by_hand else "bayes.step"
    caption = Text(f"{captions}.{step}", **figures)
    return render("teach/bayes_step", visit, step=step, grid=grid, caption=caption, revealed=revealed)


def show_sliders(visit: Visit) -> Markup:
    return render("teach/bayes_sliders", visit, grid=grid_of(read_evidence(visit.address)))


def show_one_card(visit: Visit, step: int, revealed: bool) -> Markup:
    """Draw one step, counted from 0. Each exercise is asked on one step, and answered on the next."""
    if revealed:
        step += 1
    exercise = EXERCISES[step // 2]
    is_answered = step % 2 == 1
    removed = cards_of(exercise.removed)
    if is_answered:
        return show_deck(visit, exercise.event.cards, removed, exercise.answer)
    return show_deck(visit, removed=removed, caption=exercise.question)


def show_kings_tree(visit: Visit, revealed: bool) -> Markup:
    """Draw the tree for two of the six cards."""
    tree = _kings_tree(visit, drawing_from(SIX_CARDS), first_card=1, revealed=revealed)
    return render("teach/kings_tree", visit, rows=by_suit(SIX_CARDS), tree=tree)


def show_trail_tree(visit: Visit, revealed: bool) -> Markup:
    """Draw the tree for the next two cards, once the first is a king."""
    tree = _kings_tree(visit, Experiment(removed=KINDS["Ks"]), first_card=2, revealed=revealed)
    return render("teach/trail_tree", visit, first=KINDS["Ks"], tree=tree)


def _kings_tree(visit: Visit, experiment: Experiment, first_card: int, revealed: bool) -> Markup:
    tree = experiment.tree([KINDS["king"]] * 2)
    levels = [Level(Text("tree.card", n=n), "K") for n in (first_card, first_card + 1)]
    return show_tree(visit, tree, levels, lit=[(True, True)], hides_figures=not revealed)


def show_example(visit: Visit, activity: str, step: int, revealed: bool) -> Markup:
    """Draw an activity's cards and working. Each step answers one line and asks the next."""
    example = EXAMPLES[activity]()
    lines = example.lines
    if not revealed:
        lines = lines[: step + 1] if activity in WORKED_STEPS else []
    rows = by_suit(example.cards)
    return render("teach/example", visit, activity=activity, rows=rows, lines=lines, revealed=revealed)


def by_suit(cards: Hand) -> list[Hand]:
    """Return the rows of a small deck in two suits."""
    return [cards[::2], cards[1::2]]
