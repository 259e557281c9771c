"""A probability tree for cards drawn one at a time, and the same figures as a table."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.draws import Branch, Route
from teenpatti_course.language.sums import as_written
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.draw_working import product_along
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, percent_cell, show_figures


class Level(NamedTuple):
    heading: Text
    letter: str  # of its event. The other branch gets a ′


class _Node(NamedTuple):
    area: str  # in the CSS grid
    css_classes: str
    label: str
    figure: object


def show_tree(
    visit: Visit,
    tree: Mapping[Route, Branch],
    levels: Sequence[Level],
    lit: Collection[Route] = (),
    *,
    hides_figures: bool = False,
) -> Markup:
    """Draw the tree, with the whole routes in `lit` highlighted.

    With `hides_figures`, every chance reads "?", for a class to fill in.
    """
    depth = len(levels)
    lit_branches = {route[:length] for route in lit for length in range(1, depth + 1)}

    def node(route: Route, column: int, figure: object) -> _Node:
        if route in lit_branches:
            emphasis = "lit"
        elif tree[route].chance == 0:
            emphasis = "never"
        else:
            emphasis = ""
        direction = "up" if route[-1] else "down"
        slope = "steep" if depth > 2 and len(route) < depth else ""
        return _Node(
            area=_grid_area(route, column, depth),
            css_classes=f"{direction} {emphasis} {slope}",
            label=_label(levels[len(route) - 1], route[-1]),
            figure="?" if hides_figures else figure,
        )

    ends = sorted((route for route in tree if len(route) == depth), reverse=True)
    return render(
        "figures/tree",
        visit,
        levels=levels,
        has_long_figures=any(branch.step.total >= 100 for branch in tree.values()),
        nodes=[node(route, len(route), as_written(branch.step)) for route, branch in tree.items()],
        ends=[node(route, depth + 1, tree[route].chance) for route in ends],
        figures=None if hides_figures else show_figures(visit, _table(tree, levels, ends), folded=True),
    )


def _grid_area(route: Route, column: int, depth: int) -> str:
    """Return a node's CSS grid area. It spans a row for each whole route that passes through it."""
    row = 2  # rows count from 1, and the first holds the headings
    span = 2**depth
    for happened in route:
        span //= 2
        if not happened:
            row += span
    return f"{row} / {column} / span {span}"


def _label(level: Level, happened: bool) -> str:
    return level.letter if happened else f"{level.letter}′"


def _table(tree: Mapping[Route, Branch], levels: Sequence[Level], ends: Sequence[Route]) -> FigureTable:
    rows = [
        [
            " → ".join(map(_label, levels, route)),
            product_along(tree, route),
            tree[route].chance,
            percent_cell(tree[route].chance),
        ]
        for route in ends
    ]
    columns = [Text(key) for key in ("tree.route", "tree.steps", "figures.fraction", "figures.percent")]
    return FigureTable("tree", columns, rows)
