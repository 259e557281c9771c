"""The Pool tab: the grid of each group's counts, and their total drawn against the exact figures."""

import zlib
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.census import frequencies
from teenpatti.hands.ranking import Category, Kind
from teenpatti_course.classroom.pool.files import MAX_BYTES, SUFFIXES
from teenpatti_course.classroom.pool.record import Pool, totals
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.wording import Text, Wording, capitalise
from tutor_app.charts.frequencies import count_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import FigureTable, NumberCell, is_csv_asked_for, percent_cell, show_figures
from tutor_app.views.teach.pool import grid, importing
from tutor_app.views.teach.pool.paging import current_part
from tutor_app.views.teach.pool.preview import show_preview
from tutor_app.views.teach.pool.state import PoolState
from tutor_app.views.teach.pool.stored import stored_pool

HANDLERS = grid.HANDLERS | importing.HANDLERS


class PoolResult(NamedTuple):
    chart: Markup
    figures: Markup


def show_pool(visit: Visit, state: PoolState, against_exact: bool = True, on_slide: bool = False) -> Markup:
    """Draw the grid and its chart, or the preview of an import that is under way."""
    pool = stored_pool(visit)
    if pool is None or visit.request.id is None:
        return render("teach/pool/closed", visit, is_unreadable=pool is None)
    importing.open_upload(visit, state)
    if state.importing and state.importing.old_key not in ("", *pool.old_sheets):
        state.importing = None  # another tab has checked them
    if state.importing:
        return show_preview(visit, state, state.importing, pool)
    while not state.new_key or state.new_key in pool.groups:
        checksum = zlib.crc32((visit.request.id + state.new_key).encode(errors="replace"))
        state.new_key = f"{checksum:08x}"
    labels = _group_labels(visit.say, pool)
    if is_csv_asked_for(visit, "groups"):
        csv_rows = [[labels[key], *group.counts] for key, group in pool.groups.items()]
        show_figures(visit, FigureTable("groups", [Text("pool.group"), *Category], csv_rows))
    row_part = current_part(visit, "row_part", list(pool.groups.items()))
    rows = [grid.grid_row(state, key, labels[key], group) for key, group in row_part.items]
    rows.append(grid.grid_row(state, state.new_key, visit.say("pool.new_group"), None))
    return render(
        "teach/pool/page",
        visit,
        state=state,
        pool=pool,
        counts=totals(pool.groups.values()),
        row_part=row_part,
        rows=rows,
        undo=_undo_label(visit.say, pool, labels),
        example=_example_paste(visit.say),
        suffixes=",".join(SUFFIXES),
        max_bytes=MAX_BYTES,
        result=_result(visit, pool, against_exact, on_slide) if pool.deals else None,
        on_slide=on_slide,
        can_save=visit.request.can_save,
    )


def _group_labels(say: Wording, pool: Pool) -> dict[str, str]:
    """Return each group's name, or its number if it has none."""
    groups = enumerate(pool.groups.items(), 1)
    return {key: group.name or say("pool.group_n", n=number) for number, (key, group) in groups}


def _undo_label(say: Wording, pool: Pool, labels: Mapping[str, str]) -> Text | None:
    if not pool.steps:
        return None
    step = pool.steps[-1]
    key = next(iter(step.before), "")
    old_group = step.before.get(key)
    old_name = old_group.name if old_group else ""
    name = labels.get(key) or old_name or say("pool.group")
    return Text(f"pool.undo.{step.action}", name=quoted(name))


def _example_paste(say: Wording) -> str:
    heading = ", ".join([say("pool.group"), *(capitalise(say.show(kind)) for kind in Category)])
    return f"{heading}\n{say('pool.group_n', n=1)}, 0, 1, 2, 3, 8, 36"


def _result(visit: Visit, pool: Pool, against_exact: bool, on_slide: bool) -> PoolResult:
    """Return the chart and the table of the class's total, with the expected counts if `against_exact`."""
    say = visit.say
    hands_by_kind = frequencies()
    all_hands = sum(hands_by_kind.values())
    deals = pool.deals
    counts: dict[Kind, int] = dict(totals(pool.groups.values()).items())
    expected = {kind: deals * hands / all_hands for kind, hands in hands_by_kind.items()}
    rounded_expected = {kind: rounded(count, 1) for kind, count in expected.items()}

    series: dict[str, Mapping[Kind, int | Decimal]] = {say("pool.class_total"): counts}
    columns = ["figures.kind", "pool.class_total", "odds.deal.observed_share"]
    rows = {kind: [kind, count, percent_cell(count / deals)] for kind, count in counts.items()}
    if against_exact:
        series[say("pool.expected")] = rounded_expected
        columns += ["pool.expected", "odds.exact"]
        for kind, row in rows.items():
            row += [
                NumberCell(rounded_expected[kind], expected[kind]),
                percent_cell(hands_by_kind[kind] / all_hands),
            ]
    table = FigureTable("class-total", [Text(column) for column in columns], list(rows.values()))
    return PoolResult(count_chart(say, series), show_figures(visit, table, folded=on_slide))
