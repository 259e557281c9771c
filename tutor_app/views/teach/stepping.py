"""Moving through a lesson. A clicker takes each step of a slide, then its answer, then the next slide."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from teenpatti.counting.simulation import MAX_DEALS
from teenpatti_course.classroom.plans import Plan, plans
from teenpatti_course.probability.counting import WORKING
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.figures.bayes import SLIDERS
from tutor_app.views.odds.deal import MAX_SEED, read_run
from tutor_app.views.teach.bookmarks import Bookmark, read_bookmarks, set_bookmark
from tutor_app.views.teach.draw_slides import ONE_CARD_STEPS
from tutor_app.views.teach.event_slides import BAYES_STEPS, RARER_PRIORS, VENN_STEPS

Step = Mapping[str, object]  # the query parameters that show it

_RUN = ("kind", "deals", "seed", "guess", "hold")
SLIDE_PARAMETERS = ("reveal", "step", *_RUN, *SLIDERS)
_DEALS = (0, 1, 100, 10_000, MAX_DEALS)


def _numbered(steps: int) -> list[Step]:
    return [{"step": step} for step in range(1, steps + 1)]


# An activity that isn't listed has only its question and its answer.
STEPS: dict[str, list[Step]] = {
    "simulate": [{"deals": deals, "hold": None} for deals in _DEALS],
    "count": [{"kind": kind, **step} for kind, sums in WORKING.items() for step in _numbered(len(sums))],
    **{activity: _numbered(len(steps)) for activity, steps in VENN_STEPS.items()},
    "one_card": _numbered(ONE_CARD_STEPS),
    "base_rate": _numbered(len(BAYES_STEPS)),
    "rare_cause": [{"step": step, "prior": prior} for step, prior in enumerate(RARER_PRIORS, 1)],
}


class Slide(NamedTuple):
    name: str  # of the class
    plan: Plan
    activity: str
    step: int  # from 0
    revealed: bool

    @property
    def steps(self) -> list[Step]:
        return STEPS.get(self.activity, [{}])

    @property
    def place(self) -> int:
        return list(self.plan.parts).index(self.activity)

    @property
    def step_shown(self) -> int:
        """An answer revealed early comes with the finished picture."""
        return len(self.steps) - 1 if self.revealed else self.step


def read_slide(visit: Visit) -> Slide:
    name = visit.address.choice("class", plans())
    plan = plans()[name]
    activity = plan.numbered[visit.address.number("slide", 1, len(plan.numbered), 1) - 1]
    revealed = visit.address.choice("reveal", ("off", "on")) == "on"
    return Slide(name, plan, activity, _read_step(visit, activity), revealed)


def _read_step(visit: Visit, activity: str) -> int:
    if activity not in STEPS:
        return 0
    if activity == "simulate":
        return sum(deals <= read_run(visit)[0] for deals in _DEALS) - 1
    if activity == "count":
        kind = visit.address.choice("kind", WORKING)
        step = min(visit.address.number("step", 1, 9, 1), len(WORKING[kind]))
        return STEPS[activity].index({"kind": kind, "step": step})
    return visit.address.number("step", 1, len(STEPS[activity]), 1) - 1


def take_step(visit: Visit, _state: State, by: Literal[-1, 1]) -> None:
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
        _turn(visit, slide, by, to_its_end=True)
    else:
        if slide.activity == "simulate" and not any(read_run(visit)):
            visit.address.update({"seed": visit.seed % MAX_SEED})
        visit.address.update(slide.steps[slide.step + by])


def turn_slide(visit: Visit, _state: State, by: Literal[-1, 1]) -> None:
    _turn(visit, read_slide(visit), by)


def _turn(visit: Visit, slide: Slide, by: int, to_its_end: bool = False) -> None:
    """Steps start again, but a run of deals is the class's own work, and comes back as it was left."""
    if not 0 <= slide.place + by < len(slide.plan.parts):
        return
    activity = list(slide.plan.parts)[slide.place + by]
    left = mark_place(visit, slide).left.get(activity, {})
    changes: dict[str, object] = {**dict.fromkeys(SLIDE_PARAMETERS), "slide": slide.plan.number(activity)}
    if activity == "simulate":
        changes |= {name: left.get(name) for name in _RUN}
    elif to_its_end and activity in STEPS:
        changes |= STEPS[activity][-1]
    visit.address.update(changes | {"reveal": "on" if to_its_end else ""})


def mark_place(visit: Visit, slide: Slide) -> Bookmark:
    """A lesson started from the top, with no slide named, forgets the one before it."""
    earlier = read_bookmarks(visit).get(slide.name) if visit.address.get("slide") else None
    now = {name: value for name in SLIDE_PARAMETERS if (value := visit.address.get(name))}
    bookmark = Bookmark(slide.activity, (earlier.left if earlier else {}) | {slide.activity: now})
    set_bookmark(visit, slide.name, bookmark)
    return bookmark
