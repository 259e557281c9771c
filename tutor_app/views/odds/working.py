"""The tab that works out the count of each classic category, a step at a time."""

from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.classroom.plans import quoted_figures
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.counting import COUNTING_STEPS, Expression
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.scene import show_turned_up
from tutor_app.figures.tables import frequency_table, show_figures
from tutor_app.views.odds.chosen_census import read_census

_MAX_STEP = 9  # in a link


class WorkedSum(NamedTuple):
    name: str
    working: Expression
    value: int


def show(visit: Visit) -> Markup:
    """Draw the tab. The steps are the classic game's, so any other variant gets a note and its own counts."""
    census = read_census(visit)
    variant = variant_id(census.variant)
    own_counts = None
    if variant != "classic":
        own_counts = show_figures(visit, frequency_table(f"hands-{variant}", census.counts()))
    return render(
        "odds/working",
        visit,
        steps=show_steps(visit),
        answers=quoted_figures(),
        variant=Text(f"variant.{variant}"),
        total=sum(census.counts().values()),
        turned_up=show_turned_up(visit, census.setup, on_own_felt=True),
        own_counts=own_counts,
    )


def show_steps(visit: Visit) -> Markup:
    """Draw the chosen category's sums as far as the chosen step. A slide shows this too."""
    say = visit.say
    kind, step = read_kind_and_step(visit)
    sums = [WorkedSum(name, working, int(working)) for name, working in COUNTING_STEPS[kind].items()]
    is_finished = step == len(sums)
    kinds = list(COUNTING_STEPS)
    next_kind = kinds[(kinds.index(kind) + 1) % len(kinds)]
    total = int(COUNTING_STEPS["all"]["total"])
    return render(
        "odds/steps",
        visit,
        kinds={str(name): say("odds.working.all") if name == "all" else say.show(name) for name in kinds},
        kind=kind,
        sums=sums[:step],
        with_chance=is_finished and kind != "all",
        next_kind=next_kind if is_finished else None,
        steps=list(range(1, len(sums) + 1)),
        total=total,
        chance=Fraction(int(COUNTING_STEPS[kind]["total"]), total),
    )


def read_kind_and_step(visit: Visit) -> tuple[str, int]:
    """Return the chosen key of `COUNTING_STEPS`, and the step from 1, which is at most its last."""
    kind = visit.address.choice("kind", COUNTING_STEPS)
    step = visit.address.number("step", 1, _MAX_STEP, 1)
    return kind, min(step, len(COUNTING_STEPS[kind]))
