"""A walk through the side show and the show, a step at a time."""

from markupsafe import Markup

from teenpatti_course.language.narration import table_names
from teenpatti_course.rulebook.betting_examples import PLAYERS, WALK, walk
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.felt.scene import Scene


def show_walk(visit: Visit) -> Markup:
    steps = list(WALK)
    step = visit.address.choice("step", steps)
    at = steps.index(step)
    round_, lesson, happened = walk(step, visit.rules)
    return render(
        "stakes/walk",
        visit,
        step=step,
        number=at + 1,
        steps=steps,
        scene=Scene(visit, table_names(PLAYERS)).whole(round_.view(0)),
        lesson=lesson,
        happened=happened,
    )
