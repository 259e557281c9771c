"""Tables of figures: shown as plain HTML, and exported as CSV."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.census import Kind
from teenpatti.hands.ranking import Category
from teenpatti_course.language.explain import kind_name
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.wording import Text, Wording, capitalise, percent
from tutor_app.drawing.faces import face
from tutor_app.drawing.rendering import render
from tutor_app.exchange.reply import Download
from tutor_app.exchange.visit import Visit


class Figure(NamedTuple):
    """A number that reads one way on the page and stays a plain number in a spreadsheet."""

    shown: object  # anything that a message can hold
    value: float | None


def chance(share: float | Fraction, places: int = 2) -> Figure:
    return Figure(percent(share, places), float(share))


@dataclass(frozen=True)
class FigureTable:
    name: str
    columns: Sequence[object]
    rows: Sequence[Sequence[object]]


def as_text(say: Wording, cell: object) -> str:
    return say.show(cell.shown) if isinstance(cell, Figure) else capitalise(say.show(cell))


def is_csv_asked_for(visit: Visit, table_name: str) -> bool:
    return visit.request.asked("csv", "name") == table_name


def show_figures(visit: Visit, figures: FigureTable, *, folded: bool = False) -> Markup:
    say = visit.say
    if is_csv_asked_for(visit, figures.name):
        visit.reply.download = Download(f"{figures.name}.csv", "text/csv", figures_csv(say, figures))
    head = [as_text(say, column) for column in figures.columns]
    rows = [(face(row[0]), [as_text(say, cell) for cell in row]) for row in figures.rows]
    return render("figures/tables", visit, name=figures.name, head=head, rows=rows, folded=folded)


def to_csv(headings: Iterable[object], rows: Iterable[Iterable[object]] = ()) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Excel needs the byte-order mark to read UTF-8
    csv.writer(text).writerows([headings, *rows])
    return text.getvalue()


def figures_csv(say: Wording, figures: FigureTable) -> str:
    """Return the table as CSV. A fraction gets two columns, since a spreadsheet takes 3/13 for a date."""
    columns: list[tuple[str, list[object]]] = []
    for place, column in enumerate(figures.columns):
        heading = as_text(say, column)
        cells = [row[place] for row in figures.rows]
        if cells and all(isinstance(cell, Fraction) for cell in cells):
            for part in ("numerator", "denominator"):
                parts = [getattr(cell, part) for cell in cells]
                columns.append((say(Text(f"figures.{part}", column=heading)), parts))
        else:
            columns.append((heading, [_stored(say, cell) for cell in cells]))
    rows = zip(*(cells for _, cells in columns), strict=True)
    return to_csv([_inert(heading) for heading, _ in columns], rows)


def _stored(say: Wording, cell: object) -> object:
    if isinstance(cell, Figure):
        return cell.value
    if type(cell) is int:
        return cell
    return _inert(as_text(say, cell))


def _inert(text: str) -> str:
    """The apostrophe keeps a spreadsheet from running someone's text as a formula."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def frequency_table(name: str, counts: Mapping[Kind, int]) -> FigureTable:
    total = sum(counts.values())
    first = "kind" if Category.TRAIL in counts else "number"
    return FigureTable(
        name,
        [Text(f"figures.{column}") for column in (first, "hands", "fraction", "percent", "one_in")],
        [
            [kind_name(kind), count, Fraction(count, total), chance(count / total), _one_in(count, total)]
            for kind, count in counts.items()
        ],
    )


def _one_in(count: int, total: int) -> Figure:
    if count == 0:
        return Figure("–", None)
    return Figure(rounded(total / count, 1).normalize(), total / count)  # 425, and not 425.0
