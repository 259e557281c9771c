"""The class's own deals, pooled and drawn against the exact figures."""

import zlib
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.counting.census import Kind, frequencies
from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool.files import ENDINGS, MAX_BYTES
from teenpatti_course.classroom.pool.record import MAX_COUNT, MAX_NAME, Group, Pool, totals
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.wording import Text, Wording, capitalise
from tutor_app.charts.frequencies import count_chart
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.figures.tables import Figure, FigureTable, chance, is_csv_asked_for, show_figures
from tutor_app.views.teach.pool import grid, importing
from tutor_app.views.teach.pool.parts import part_of
from tutor_app.views.teach.pool.preview import show_preview
from tutor_app.views.teach.pool.state import PoolState
from tutor_app.views.teach.pool.stored import stored_pool

HANDLERS = grid.HANDLERS | importing.HANDLERS


class Field(NamedTuple):
    name: str
    text: str
    fault: Text | None


class GridRow(NamedTuple):
    key: str
    label: str
    fields: list[Field]  # the name, then the six counts
    deals: int | None  # None in the empty row


class PoolResult(NamedTuple):
    chart: Markup
    figures: Markup


def show_pool(visit: Visit, state: PoolState, against_exact: bool = True, on_slide: bool = False) -> Markup:
    pool = stored_pool(visit)
    if pool is None or visit.request.id is None:
        return render("teach/pool/closed", visit, is_unreadable=pool is None)
    importing.open_upload(visit, state)
    if state.importing and state.importing.old_key not in ("", *pool.old_sheets):
        state.importing = None  # another tab has checked them
    if state.importing:
        return show_preview(visit, state, state.importing, pool)
    while not state.new_key or state.new_key in pool.groups:
        state.new_key = f"{zlib.crc32((visit.request.id + state.new_key).encode(errors='replace')):08x}"
    labels = _labels(visit.say, pool)
    if is_csv_asked_for(visit, "groups"):
        groups = [[labels[key], *group.counts] for key, group in pool.groups.items()]
        show_figures(visit, FigureTable("groups", [Text("pool.group"), *Category], groups))
    part = part_of(visit, "row_part", list(pool.groups.items()))
    rows = [_row(state, key, labels[key], group) for key, group in part.items]
    return render(
        "teach/pool/page",
        visit,
        state=state,
        pool=pool,
        counts=totals(pool.groups.values()),
        part=part,
        rows=[*rows, _row(state, state.new_key, visit.say("pool.new_group"), None)],
        undo=_undo_label(visit.say, pool, labels),
        example=_example(visit.say),
        endings=",".join(ENDINGS),
        most_bytes=MAX_BYTES,
        result=_result(visit, pool, against_exact, on_slide) if pool.deals else None,
        on_slide=on_slide,
        can_save=visit.request.can_save,
    )


def _labels(say: Wording, pool: Pool) -> dict[str, str]:
    groups = enumerate(pool.groups.items(), 1)
    return {key: group.name or say("pool.group_n", n=place) for place, (key, group) in groups}


def _row(state: PoolState, key: str, label: str, group: Group | None) -> GridRow:
    stored = group or Group(0)
    fields = []
    for name, value in zip([grid.NAME, *Category], [stored.name, *stored.counts], strict=True):
        typed = state.typed.get(f"{key}/{name}")
        meant = None if typed is None else grid.read_field(name, typed)
        if typed is not None and meant is None:
            fields.append(Field(name, typed, _fault(name, typed, value)))
        elif typed is not None and meant == value:
            fields.append(Field(name, typed, None))  # as typed, so that nothing changes under the cursor
        else:
            fields.append(Field(name, str(value or ""), None))
    return GridRow(key, label, fields, sum(group.counts) if group else None)


def _fault(name: str, typed: str, value: object) -> Text:
    if name == grid.NAME:
        return Text("pool.long_name", limit=MAX_NAME)
    return Text("pool.bad_count", kind=Category(name), text=quoted(typed), limit=MAX_COUNT, n=value)


def _undo_label(say: Wording, pool: Pool, labels: Mapping[str, str]) -> Text | None:
    if not pool.steps:
        return None
    step = pool.steps[-1]
    key, before = next(iter(step.before.items()), ("", None))
    name = labels.get(key) or (before.name if before else "") or say("pool.group")
    return Text(f"pool.undo.{step.action}", name=quoted(name))


def _example(say: Wording) -> str:
    heading = ", ".join([say("pool.group"), *(capitalise(say.show(kind)) for kind in Category)])
    return f"{heading}\n{say('pool.group_n', n=1)}, 0, 1, 2, 3, 8, 36"


def _result(visit: Visit, pool: Pool, against_exact: bool, on_slide: bool) -> PoolResult:
    say = visit.say
    exact = frequencies()
    hands = sum(exact.values())
    deals = pool.deals
    counts: dict[Kind, int] = dict(totals(pool.groups.values()).items())
    expected = {kind: rounded(deals * count / hands, 1) for kind, count in exact.items()}
    columns = ["figures.kind", "pool.class_total", "odds.deal.observed_share", "pool.expected", "odds.exact"]
    rows = [
        [
            kind,
            count,
            chance(count / deals),
            Figure(expected[kind], deals * exact[kind] / hands),
            chance(exact[kind] / hands),
        ]
        for kind, count in counts.items()
    ]
    width = None if against_exact else 3
    series: dict[str, Mapping[Kind, int | Decimal]] = {say("pool.class_total"): counts}
    if against_exact:
        series[say("pool.expected")] = expected
    in_all = FigureTable("class-total", list(map(Text, columns[:width])), [row[:width] for row in rows])
    return PoolResult(count_chart(say, series), show_figures(visit, in_all, folded=on_slide))
