"""Tables of figures: shown as plain HTML, and exported as CSV."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.hands.ranking import Category, Kind
from teenpatti_course.language.explain import kind_name
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.wording import Text, Wording, capitalise, percent
from tutor_app.drawing.faces import face
from tutor_app.drawing.rendering import render
from tutor_app.exchange.reply import Download
from tutor_app.exchange.visit import Visit


class NumberCell(NamedTuple):
    """A number that reads one way on the page and stays a plain number in a spreadsheet."""

    shown: object  # anything that a message can hold
    value: float | None


def percent_cell(share: float | Fraction, places: int = 2) -> NumberCell:
    """Return a cell that shows a share as a percentage."""
    return NumberCell(percent(share, places), float(share))


@dataclass(frozen=True)
class FigureTable:
    """A table whose first column labels its rows. `name` is used in its element ids and file name."""

    name: str
    columns: Sequence[object]
    rows: Sequence[Sequence[object]]


def _cell_text(say: Wording, cell: object) -> str:
    return say.show(cell.shown) if isinstance(cell, NumberCell) else capitalise(say.show(cell))


def is_csv_asked_for(visit: Visit, table_name: str) -> bool:
    return visit.request.asked("csv", "name") == table_name


def show_figures(visit: Visit, figures: FigureTable, *, folded: bool = False) -> Markup:
    """Draw the table, and attach its CSV file to the reply if that was asked for.

    A `folded` table is hidden until it is opened.
    """
    say = visit.say
    if is_csv_asked_for(visit, figures.name):
        visit.reply.download = Download(f"{figures.name}.csv", "text/csv", figures_csv(say, figures))
    head = [_cell_text(say, column) for column in figures.columns]
    rows = [(face(row[0]), [_cell_text(say, cell) for cell in row]) for row in figures.rows]
    return render("figures/tables", visit, name=figures.name, head=head, rows=rows, folded=folded)


def to_csv(headings: Iterable[object], rows: Iterable[Iterable[object]] = ()) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Excel needs the byte-order mark to read UTF-8
    csv.writer(text).writerows([headings, *rows])
    return text.getvalue()


def figures_csv(say: Wording, figures: FigureTable) -> str:
    """Return the table as CSV. A fraction gets two columns, since a spreadsheet takes 3/13 for a date."""
    headings = []
    columns: list[list[object]] = []
    for index, column in enumerate(figures.columns):
        heading = _cell_text(say, column)
        cells = [row[index] for row in figures.rows]
        fractions = [cell for cell in cells if isinstance(cell, Fraction)]
        if cells and len(fractions) == len(cells):
            headings.append(say("figures.numerator", column=heading))
            columns.append([fraction.numerator for fraction in fractions])
            headings.append(say("figures.denominator", column=heading))
            columns.append([fraction.denominator for fraction in fractions])
        else:
            headings.append(heading)
            columns.append([_csv_value(say, cell) for cell in cells])
    return to_csv(map(escape_formula, headings), zip(*columns, strict=True))


def _csv_value(say: Wording, cell: object) -> object:
    """Return a cell for a spreadsheet: a plain number if it is one, and otherwise safe text."""
    if isinstance(cell, NumberCell):
        return cell.value
    if type(cell) is int:
        return cell
    return escape_formula(_cell_text(say, cell))


def escape_formula(text: str) -> str:
    """Put an apostrophe before any text that a spreadsheet would run as a formula."""
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) else text


def probability_table(name: str, heading: Text, chances: Mapping[str, Fraction]) -> FigureTable:
    """Return a table of labelled chances, each as a fraction and as a percentage."""
    columns = [heading, Text("figures.fraction"), Text("figures.percent")]
    rows = [[label, share, percent_cell(share)] for label, share in chances.items()]
    return FigureTable(name, columns, rows)


def frequency_table(name: str, counts: Mapping[Kind, int]) -> FigureTable:
    """Return a table of each kind's count, with its chance as a fraction, a percentage and "1 in n"."""
    total = sum(counts.values())
    first_column = "kind" if Category.TRAIL in counts else "number"
    columns = [Text(f"figures.{key}") for key in (first_column, "hands", "fraction", "percent", "one_in")]
    rows = [
        [kind_name(kind), count, Fraction(count, total), percent_cell(count / total), _one_in(count, total)]
        for kind, count in counts.items()
    ]
    return FigureTable(name, columns, rows)


def _one_in(count: int, total: int) -> NumberCell:
    if count == 0:
        return NumberCell("–", None)
    return NumberCell(rounded(total / count, 1).normalize(), total / count)  # 425, and not 425.0
