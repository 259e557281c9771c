"""The counting behind each classic category, a step at a time."""

from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.classroom.plans import answers
from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.counting import WORKING, Sum
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.turned_up import show_turned_up
from tutor_app.figures.tables import frequency_table, show_figures
from tutor_app.views.odds.chosen_census import read_census


class WorkedSum(NamedTuple):
    name: str
    working: Sum
    value: int


def steps(visit: Visit) -> Markup:
    kind = visit.address.choice("kind", WORKING)
    sums = WORKING[kind]
    total = int(WORKING["all"]["total"])
    step = visit.address.number("step", 1, 9, 1)
    kinds = list(WORKING)
    finished = step >= len(sums)
    next_kind = kinds[(kinds.index(kind) + 1) % len(kinds)]
    return render(
        "odds/steps",
        visit,
        kinds={
            str(name): visit.say("odds.working.all") if name == "all" else visit.say.show(name)
            for name in WORKING
        },
        kind=kind,
        sums=[WorkedSum(name, each, int(each)) for name, each in sums.items()][:step],
        with_chance=finished and kind != "all",
        next_kind=next_kind if finished else None,
        steps=list(range(1, len(sums) + 1)),
        total=total,
        chance=Fraction(int(sums["total"]), total),
    )


def show(visit: Visit) -> Markup:
    """The steps are those of the classic game. Any other variant gets a note, and its own counts."""
    census = read_census(visit)
    own_counts = None
    variant = variant_id(census.variant)
    if variant != "classic":
        own_counts = show_figures(visit, frequency_table(f"hands-{variant}", census.counts()))
    return render(
        "odds/working",
        visit,
        steps=steps(visit),
        answers=answers(),
        variant=Text(f"variant.{variant}"),
        total=sum(census.counts().values()),
        turned_up=show_turned_up(visit, census.setup, on_own_felt=True),
        own_counts=own_counts,
    )
