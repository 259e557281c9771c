"""The pictures that a slide builds a step at a time: Venn diagrams, the grid of 1,000 cases, and draws."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.draws import Experiment
from teenpatti_course.classroom.one_card import EXERCISES
from teenpatti_course.classroom.plans import quoted_figures
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.bayes import RARE_PRIOR, keen_friend
from teenpatti_course.probability.card_kinds import KINDS, cards_of
from teenpatti_course.probability.events import Regions, regions
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.bayes import grid_of, read_evidence
from tutor_app.figures.deck import show_deck
from tutor_app.figures.tree import Level, show_tree
from tutor_app.figures.venn import show_relations, show_venn

ONE_CARD_STEPS = 2 * len(EXERCISES) - 1  # the last answer comes with the slide's own


class VennStep(NamedTuple):
    """One step of a slide with a Venn diagram of the events `a` and `b`."""

    a: str
    b: str
    caption: str = ""  # under `venn.step` in the catalogue
    relations: tuple[str, ...] = ()  # those tested beside the diagram
    counted: tuple[str, ...] = Regions._fields  # the regions whose counts are shown
    given: str = ""  # "a" or "b", to fade all outside that event


def _ask_then_test(caption: str, relations: tuple[str, ...], *pairs: tuple[str, str]) -> list[VennStep]:
    """Return two steps for each pair of events: one asks about the relations, and the next tests them."""
    steps = []
    for a, b in pairs:
        steps.append(VennStep(a, b, caption=caption))
        steps.append(VennStep(a, b, relations=relations))
    return steps


VENN_STEPS = {
    "union": [
        VennStep("run", "one_suit", "overlap", counted=()),
        VennStep("run", "one_suit", "both", counted=("both",)),
        VennStep("run", "one_suit", "twice"),
        VennStep("run", "one_suit", "addition"),
    ],
    "exclusive": _ask_then_test(
        "decide",
        ("exclusive", "exhaustive"),
        ("trail", "run"),
        ("pure_sequence", "run"),
        ("some_red", "some_black"),
        ("high_card", "pair_or_better"),
    ),
    "given_ace": _ask_then_test(
        "multiply", ("independent",), ("pair", "ace_of_spades"), ("sequence", "ace_of_spades")
    ),
    "reverse": [
        VennStep("run", "one_suit", "narrow"),
        VennStep("run", "one_suit", "given_a", given="a"),
        VennStep("run", "one_suit", "given_b", given="b"),
        VennStep("run", "one_suit", "same_top"),
    ],
}
BAYES_STEPS = ("guess", "split", "good_called", "poor_called", "total", "theorem")
RARER_PRIORS = ("", 15, RARE_PRIOR)  # in per cent; "" leaves the real prior


def show_venn_step(visit: Visit, step: VennStep) -> Markup:
    counts = regions(step.a, step.b)
    return render(
        "teach/venn_step",
        visit,
        step=step,
        counts=counts,
        figures=counts._asdict() | {"a": counts.a, "b": counts.b},
        venn=show_venn(visit, counts, counted=step.counted, given=step.given),
        relations=show_relations(visit, counts, step.relations) if step.relations else "",
    )


def show_bayes_step(visit: Visit, step: str, revealed: bool) -> Markup:
    """Draw one of `BAYES_STEPS`. The grid holds only what the steps so far have marked."""
    steps_so_far = BAYES_STEPS[: BAYES_STEPS.index(step) + 1]
    friend = keen_friend()
    evidence = replace(
        friend,
        prior=friend.prior if "split" in steps_so_far else Fraction(0),
        if_so=friend.if_so if "good_called" in steps_so_far else Fraction(0),
        if_not=friend.if_not if "poor_called" in steps_so_far else Fraction(0),
    )
    grid = grid_of(evidence)
    cases = grid.cases
    figures = quoted_figures() | cases._asdict()
    figures |= {"n": grid.total, "good_hands": cases.good, "poor_hands": cases.poor, "called": cases.called}
    return render("teach/bayes_step", visit, step=step, grid=grid, figures=figures, revealed=revealed)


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


def show_trail_tree(visit: Visit, revealed: bool) -> Markup:
    """Draw the tree for the next two cards, once the first is a king."""
    tree = Experiment(removed=KINDS["Ks"]).tree([KINDS["king"]] * 2)
    levels = [Level(Text("tree.card", n=n), "K") for n in (2, 3)]
    picture = show_tree(visit, tree, levels, lit=[(True, True)], hides_figures=not revealed)
    return render("teach/trail_tree", visit, first=KINDS["Ks"], tree=picture)
