"""The preview of an import: its questions, its total, and the sheet with a mark on every cell."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool.cells import Cell
from teenpatti_course.classroom.pool.reading import Reading
from teenpatti_course.classroom.pool.record import Pool, Refused, totals
from teenpatti_course.classroom.pool.sheets import read_sheet
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.pool.importing import new_groups
from tutor_app.views.teach.pool.parts import part_of
from tutor_app.views.teach.pool.state import Import, PoolState

_MOST_OPEN_QUESTIONS = 5
_MOST_WARNINGS = 8
_LABELS = ("heading", "title", "name", "kind")  # the marks of cells that say what the counts are


class ShownCell(NamedTuple):
    text: str
    style: str = ""
    note: Text | None = None


def show_preview(visit: Visit, state: PoolState, importing: Import, pool: Pool) -> Markup:
    refusal = None
    try:
        reading = read_sheet(importing.text, importing.answers)
    except Refused as why:
        reading = Reading([], {})
        refusal = why.message
    open_questions = list(reading.open_questions)
    hidden = set(open_questions[_MOST_OPEN_QUESTIONS:])
    counts = totals(reading.groups.values())
    importing.is_ready = not (open_questions or refusal) and bool(reading.groups or importing.old_key)
    new = new_groups(pool, reading.groups)
    rows = part_of(visit, "row_part", reading.rows)
    filled = sorted({cell.column for row in reading.rows for cell in row.filled})
    columns = part_of(visit, "column_part", filled)
    return render(
        "teach/pool/preview",
        visit,
        importing=importing,
        sheet_names={name: quoted(name) for name in importing.sheets},
        problem=refusal or state.problem,
        questions={key: each for key, each in reading.questions.items() if key not in hidden},
        open_count=len(open_questions),
        warnings=reading.warnings[:_MOST_WARNINGS],
        more_warnings=len(reading.warnings[_MOST_WARNINGS:]),
        counts=counts,
        summary=Text("pool.summary", deals=sum(counts.values()), n=len(reading.groups)),
        group_count=len(reading.groups),
        repeats=len(reading.groups) - len(new),
        in_pool=Text("pool.summary", deals=pool.deals, n=len(pool.groups)) if pool.groups else None,
        row_part=rows,
        column_part=columns,
        rows={row.line: [_shown(reading, row.at(column)) for column in columns.items] for row in rows.items},
        reasons=_reasons(reading),
    )


def _shown(reading: Reading, cell: Cell) -> ShownCell:
    mark = reading.mark_of(cell)
    if not cell.text:
        return ShownCell("")
    if isinstance(mark, Category):
        return ShownCell(quoted(cell.text), "counted", Text("pool.mark.counted", kind=mark))
    style = "label" if mark in _LABELS else "doubted" if mark in ("waiting", "bad", "stray") else "left-out"
    return ShownCell(quoted(cell.text), style, Text(f"pool.mark.{mark}"))


def _reasons(reading: Reading) -> list[str]:
    """Return every reason for which a cell of the sheet is left out."""
    marks = dict.fromkeys(reading.mark_of(cell) for row in reading.rows for cell in row.filled)
    return [mark for mark in marks if not isinstance(mark, Category) and mark not in _LABELS]
