"""Each variant's rule, and the same two hands judged with and without it."""

from markupsafe import Markup

from teenpatti.showdown import judge
from teenpatti.variants import VARIANTS
from teenpatti_course.examples import VARIANT_EXAMPLES
from tutor_app.links import spell
from tutor_app.rendering import render
from tutor_app.visit import Visit
from tutor_app.widgets.short_quiz import show_short_quiz


def show(visit: Visit) -> Markup:
    name = visit.address.choice("variant", VARIANTS, "muflis")
    hands, shown = VARIANT_EXAMPLES[name]
    return render(
        "variants",
        visit,
        variants=VARIANTS,
        name=name,
        quiz=show_short_quiz(visit),
        shown=shown,
        classic=judge([hand[:3] for hand in hands], rules=visit.rules),
        verdict=judge(hands, variant=name, rules=visit.rules, shown=shown),
        example={"hands": "-".join(map(spell, hands)), "variant": name, "shown": spell(shown)},
    )
