"""A Venn diagram of two events with its counts, and the test of each relation between them."""

from collections.abc import Collection
from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.language.wording import Text
from teenpatti_course.probability.events import Regions
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit

RELATIONS = ("exclusive", "exhaustive", "independent")


class Circle(NamedTuple):
    x: int
    radius: int
    letter_x: int
    letter_y: int


class Layout(NamedTuple):
    """Where things go in a picture 400 wide.

    An event that can't happen has a circle of radius 0, and an empty region has no count.
    """

    a: Circle
    b: Circle
    count_x: dict[str, int]  # the x coordinate of each region's count


_LEFT = Circle(102, 88, 102, 80)
_RIGHT = Circle(298, 88, 298, 80)
_NONE = Circle(200, 0, 200, 80)
_OUTER = Circle(200, 112, 160, 66)
_INNER = Circle(242, 58, 242, 100)
_ALONE = Circle(200, 100, 200, 76)
_LAYOUTS = {
    "overlapping": Layout(
        Circle(148, 102, 116, 72), Circle(252, 102, 284, 72), {"only_a": 98, "both": 200, "only_b": 302}
    ),
    "apart": Layout(_LEFT, _RIGHT, {"only_a": 102, "only_b": 298}),
    "a_inside": Layout(_INNER, _OUTER, {"only_b": 136, "both": 242}),
    "b_inside": Layout(_OUTER, _INNER, {"only_a": 136, "both": 242}),
    "same": Layout(Circle(200, 100, 176, 76), Circle(200, 100, 224, 76), {"both": 200}),
    "no_a": Layout(_NONE, _ALONE, {"only_b": 200}),
    "no_b": Layout(_ALONE, _NONE, {"only_a": 200}),
    "no_events": Layout(_NONE, _NONE, {}),
}


def show_venn(
    visit: Visit, counts: Regions, *, counted: Collection[str] = Regions._fields, given: str = ""
) -> Markup:
    """Draw the diagram. Regions not in `counted` read "?".

    If event "a" or "b" is `given`, everything outside it fades.
    """
    visible_regions = ("both", f"only_{given}") if given else Regions._fields
    figures = {name: getattr(counts, name) if name in counted else "?" for name in visible_regions}
    count_sentences = [
        Text(f"venn.region.{name}", n=figures[name]) for name in visible_regions if name in counted
    ]
    return render(
        "figures/venn",
        visit,
        layout=_LAYOUTS[counts.shape],
        figures=figures,
        given=given,
        description=[Text(f"venn.shape.{counts.shape}"), *count_sentences],
    )


def show_relations(
    visit: Visit, counts: Regions, relations: Collection[str] = RELATIONS, *, with_reasons: bool = True
) -> Markup:
    """Draw whether each of these relations holds, with the sum that tests it. The reasons speak of hands."""
    holds = {name: counts.relations()[name] for name in relations}
    return render("figures/relations", visit, counts=counts, holds=holds, with_reasons=with_reasons)
