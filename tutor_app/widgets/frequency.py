"""How often each kind of hand is dealt, as a table."""

from collections.abc import Mapping
from fractions import Fraction

from teenpatti.census import Kind
from teenpatti.ranking import Category
from teenpatti_course.explain import kind_name
from teenpatti_course.wording import Text
from tutor_app.widgets.figures import Figure, Table, chance


def frequency_table(name: str, counts: Mapping[Kind, int]) -> Table:
    total = sum(counts.values())
    first = "kind" if Category.TRAIL in counts else "number"
    return Table(
        name,
        [Text(f"figures.{column}") for column in (first, "hands", "fraction", "percent", "one_in")],
        [
            [kind_name(kind), count, Fraction(count, total), chance(count / total), _one_in(count, total)]
            for kind, count in counts.items()
        ],
    )


def _one_in(count: int, total: int) -> Figure:
    return Figure(f"{total / count:,.1f}".removesuffix(".0"), total / count) if count else Figure("–", None)
