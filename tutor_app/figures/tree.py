"""A probability tree for cards drawn one at a time, and the same figures as a table."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.draws import Branch, Route
from teenpatti_course.language.sums import times, written
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, chance, show_figures


class Level(NamedTuple):
    heading: Text
    letter: str  # of its event. The other branch gets a ′


class _Node(NamedTuple):
    area: str  # in the CSS grid, whose first row holds the headings
    look: str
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
    """`lit` holds whole routes. A class can be asked to fill in a tree that hides its figures."""
    depth = len(levels)
    on_the_way = {route[:length] for route in lit for length in range(1, depth + 1)}

    def node(route: Route, column: int, figure: object) -> _Node:
        row = sum(2 ** (depth - 1 - place) for place, yes in enumerate(route) if not yes)
        light = "lit" if route in on_the_way else "" if tree[route].chance else "never"
        return _Node(
            area=f"{row + 2} / {column} / span {2 ** (depth - len(route))}",
            look=f"{'up' if route[-1] else 'down'} {light} {'steep' if depth > max(2, len(route)) else ''}",
            label=_label(levels[len(route) - 1], route[-1]),
            figure="?" if hides_figures else figure,
        )

    ends = sorted((route for route in tree if len(route) == depth), reverse=True)
    return render(
        "figures/tree",
        visit,
        levels=levels,
        has_long_figures=any(branch.step.total >= 100 for branch in tree.values()),
        nodes=[node(route, len(route), written(branch.step)) for route, branch in tree.items()],
        ends=[node(route, depth + 1, tree[route].chance) for route in ends],
        figures=None if hides_figures else show_figures(visit, _table(tree, levels, ends), folded=True),
    )


def _label(level: Level, happened: bool) -> str:
    return level.letter if happened else f"{level.letter}′"


def _table(tree: Mapping[Route, Branch], levels: Sequence[Level], ends: Sequence[Route]) -> FigureTable:
    rows = [
        [
            " → ".join(map(_label, levels, route)),
            times(*(tree[route[: place + 1]].step for place in range(len(route)))),
            tree[route].chance,
            chance(tree[route].chance),
        ]
        for route in ends
    ]
    columns = [Text(key) for key in ("tree.route", "tree.steps", "figures.fraction", "figures.percent")]
    return FigureTable("tree", columns, rows)
