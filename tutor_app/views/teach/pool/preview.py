"""The preview of an import: its questions, its total, and the sheet with a mark on every cell."""

from typing import NamedTuple

from markupsafe import Markup

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool.cells import Cell
from teenpatti_course.classroom.pool.reading import Mark, Reading
from teenpatti_course.classroom.pool.record import Pool, Refused, totals
from teenpatti_course.classroom.pool.sheets import read_sheet
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.pool.importing import new_groups
from tutor_app.views.teach.pool.paging import current_part
from tutor_app.views.teach.pool.state import Import, PoolState

_MAX_OPEN_QUESTIONS = 5
_MAX_WARNINGS = 8
_LABEL_MARKS = (Mark.HEADING, Mark.TITLE, Mark.NAME, Mark.KIND)
_DOUBT_MARKS = (Mark.WAITING, Mark.BAD, Mark.STRAY)


class ShownCell(NamedTuple):
    text: str
    css_class: str = ""
    note: Text | None = None


def show_preview(visit: Visit, state: PoolState, importing: Import, pool: Pool) -> Markup:
    """Read the import with the answers so far, draw the result, and note whether it is ready to be added."""
    refusal = None
    try:
        reading = read_sheet(importing.text, importing.answers)
    except Refused as error:
        reading = Reading([], {})
        refusal = error.message
    open_keys = list(reading.open_questions)
    hidden_keys = set(open_keys[_MAX_OPEN_QUESTIONS:])
    importing.is_ready = not (open_keys or refusal) and bool(reading.groups or importing.old_key)
    counts = totals(reading.groups.values())
    row_part = current_part(visit, "row_part", reading.rows)
    filled_columns = sorted({cell.column for row in reading.rows for cell in row.filled})
    column_part = current_part(visit, "column_part", filled_columns)
    cells_by_line = {}
    for row in row_part.items:
        cells_by_line[row.line] = [_shown_cell(reading, row.at(column)) for column in column_part.items]
    return render(
        "teach/pool/preview",
        visit,
        importing=importing,
        sheet_names={name: quoted(name) for name in importing.sheets},
        problem=refusal or state.problem,
        questions={key: question for key, question in reading.questions.items() if key not in hidden_keys},
        open_count=len(open_keys),
        warnings=reading.warnings[:_MAX_WARNINGS],
        more_warnings=len(reading.warnings[_MAX_WARNINGS:]),
        counts=counts,
        summary=Text("pool.summary", deals=sum(counts.values()), n=len(reading.groups)),
        group_count=len(reading.groups),
        repeat_count=len(reading.groups) - len(new_groups(pool, reading.groups)),
        pool_summary=Text("pool.summary", deals=pool.deals, n=len(pool.groups)) if pool.groups else None,
        row_part=row_part,
        column_part=column_part,
        cells_by_line=cells_by_line,
        reasons=_reasons_left_out(reading),
    )


def _shown_cell(reading: Reading, cell: Cell) -> ShownCell:
    if not cell.text:
        return ShownCell("")
    mark = reading.mark_of(cell)
    if isinstance(mark, Category):
        return ShownCell(quoted(cell.text), "counted", Text("pool.mark.counted", kind=mark))
    if mark in _LABEL_MARKS:
        css_class = "label"
    elif mark in _DOUBT_MARKS:
        css_class = "doubted"
    else:
        css_class = "left-out"
    return ShownCell(quoted(cell.text), css_class, Text(f"pool.mark.{mark}"))


def _reasons_left_out(reading: Reading) -> list[Mark]:
    """Return every reason for which a cell of the sheet is left out, in the order that they appear."""
    marks = dict.fromkeys(reading.mark_of(cell) for row in reading.rows for cell in row.filled)
    return [mark for mark in marks if isinstance(mark, Mark) and mark not in _LABEL_MARKS]
