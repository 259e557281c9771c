"""Moving through a lesson. A clicker takes each step of a slide, then its answer, then the next slide."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Literal, NamedTuple

from teenpatti.counting.simulation import MAX_DEALS
from teenpatti_course.classroom.plans import Plan, plans
from teenpatti_course.probability.counting import COUNTING_STEPS
from tutor_app.exchange.links import SWITCH
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.figures.bayes import SLIDERS
from tutor_app.views.odds.deal import MAX_SEED, Run, read_run
from tutor_app.views.odds.working import read_kind_and_step
from tutor_app.views.teach.bookmarks import Bookmark, read_bookmarks, set_bookmark
from tutor_app.views.teach.slide_pictures import (
    BAYES_STEPS,
    ONE_CARD_STEPS,
    RARER_PRIORS,
    VENN_STEPS,
    WORKED_STEPS,
)

Step = Mapping[str, object]  # the query parameters that show it

_RUN_PARAMETERS = ("kind", "deals", "seed", "guess", "hold")
SLIDE_PARAMETERS = ("reveal", "step", *_RUN_PARAMETERS, *SLIDERS)
_DEAL_COUNTS = (0, 1, 100, 10_000, MAX_DEALS)


def _numbered_steps(steps: int) -> list[Step]:
    return [{"step": step} for step in range(1, steps + 1)]


def _counting_steps() -> list[Step]:
    steps: list[Step] = []
    for kind, sums in COUNTING_STEPS.items():
        steps += [{"kind": kind, "step": step} for step in range(1, len(sums) + 1)]
    return steps


# The steps of each activity. One that isn't listed has only its question and its answer.
STEPS: dict[str, list[Step]] = {
    "simulate": [{"deals": deals, "hold": None} for deals in _DEAL_COUNTS],
    "count": _counting_steps(),
    **{activity: _numbered_steps(len(steps)) for activity, steps in VENN_STEPS.items()},
    "one_card": _numbered_steps(ONE_CARD_STEPS),
    **{activity: _numbered_steps(steps) for activity, steps in WORKED_STEPS.items()},
    "base_rate_small": _numbered_steps(len(BAYES_STEPS)),
    "base_rate": _numbered_steps(len(BAYES_STEPS)),
    "rare_cause": [{"step": step, "prior": prior} for step, prior in enumerate(RARER_PRIORS, 1)],
}


class Slide(NamedTuple):
    """The slide being shown, and how far through it the class is."""

    class_name: str
    plan: Plan
    activity: str
    step: int  # from 0
    revealed: bool

    @property
    def steps(self) -> list[Step]:
        return STEPS.get(self.activity, [{}])

    @property
    def position(self) -> int:
        """Return the slide's index in the order taught."""
        return self.plan.place(self.activity) - 1

    @property
    def is_last(self) -> bool:
        return self.position + 1 == len(self.plan.parts)

    @property
    def step_shown(self) -> int:
        """Return the step to draw. An answer revealed early comes with the finished picture."""
        return len(self.steps) - 1 if self.revealed else self.step


def read_slide(visit: Visit) -> Slide:
    name = visit.address.choice("class", plans())
    plan = plans()[name]
    number = visit.address.number("slide", 1, len(plan.numbered), 1)
    activity = plan.numbered[number - 1]
    revealed = visit.address.choice("reveal", SWITCH) == "on"
    return Slide(name, plan, activity, _read_step(visit, activity), revealed)


def _read_step(visit: Visit, activity: str) -> int:
    """Return the index of the activity's step that the address shows."""
    if activity not in STEPS:
        return 0
    if activity == "simulate":
        return bisect_right(_DEAL_COUNTS, read_run(visit).deals) - 1
    if activity == "count":
        kind, step = read_kind_and_step(visit)
        return STEPS[activity].index({"kind": kind, "step": step})
    return visit.address.number("step", 1, len(STEPS[activity]), 1) - 1


def take_step(visit: Visit, _state: State, by: Literal[-1, 1]) -> None:
    """Move one click forwards or back: through the slide's steps, its answer, and then the next slide."""
    slide = read_slide(visit)
    if slide.revealed and by > 0:
        _turn(visit, slide, by)
    elif slide.revealed:
        visit.address.update({"reveal": ""})
    elif by > 0 and visit.address.get("hold"):  # a run hidden until its new prediction is made
        visit.address.update({"hold": ""})
    elif slide.step + by == len(slide.steps):
        visit.address.update({"reveal": "on"})
    elif slide.step + by < 0:
        _turn(visit, slide, by, to_last_step=True)
    else:
        if slide.activity == "simulate" and read_run(visit) == Run(deals=0, seed=0):
            visit.address.update({"seed": visit.seed % MAX_SEED})
        visit.address.update(slide.steps[slide.step + by])


def turn_slide(visit: Visit, _state: State, by: Literal[-1, 1]) -> None:
    _turn(visit, read_slide(visit), by)


def _turn(visit: Visit, slide: Slide, by: int, to_last_step: bool = False) -> None:
    """Go to the next or the previous slide, if there is one.

    Its steps start again, but a run of deals is the class's own work, and comes back as it was left.
    """
    activities = list(slide.plan.parts)
    index = slide.position + by
    if not 0 <= index < len(activities):
        return
    activity = activities[index]
    saved_parameters = save_bookmark(visit, slide).left.get(activity, {})
    changes: dict[str, object] = {**dict.fromkeys(SLIDE_PARAMETERS), "slide": slide.plan.number(activity)}
    if activity == "simulate":
        changes |= {name: saved_parameters.get(name) for name in _RUN_PARAMETERS}
    elif to_last_step and activity in STEPS:
        changes |= STEPS[activity][-1]
    visit.address.update(changes | {"reveal": "on" if to_last_step else ""})


def save_bookmark(visit: Visit, slide: Slide) -> Bookmark:
    """Store a bookmark at this slide, and return it.

    A lesson started from the top, with no slide named, forgets the one before it.
    """
    address = visit.address
    earlier = read_bookmarks(visit).get(slide.class_name) if address.get("slide") else None
    by_activity = dict(earlier.left) if earlier else {}
    by_activity[slide.activity] = {name: address.get(name) for name in SLIDE_PARAMETERS if address.get(name)}
    bookmark = Bookmark(slide.activity, by_activity)
    set_bookmark(visit, slide.class_name, bookmark)
    return bookmark
