"""Every kind of record in the order that the page lists them, and the row in which each is shown."""

from typing import Any

from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.class_kinds import HomeworkKind, MarksKind, PoolKind, SlidesKind, SwitchKind
from tutor_app.views.saved.kind import Kind, Record
from tutor_app.views.saved.player_kinds import (
    GameKind,
    LanguageKind,
    ProgressKind,
    RulesKind,
    ScoreKind,
    TableKind,
)

PROGRESS = ProgressKind()
LANGUAGE = LanguageKind()
CLASSROOM = SwitchKind()
_IN_ORDER: tuple[Kind[Any], ...] = (
    PROGRESS,
    GameKind(),
    TableKind(),
    RulesKind(),
    ScoreKind(),
    PoolKind(),
    HomeworkKind(),
    MarksKind(),
    SlidesKind(),
    LANGUAGE,
    CLASSROOM,
)
KINDS = {kind.name: kind for kind in _IN_ORDER}
OTHER_ROW = "other"  # the row that stands for all the game's records in classroom mode


def stored_records(visit: Visit) -> list[Record]:
    """Return this browser's records, including unreadable ones but not blank ones."""
    records = (kind.stored(visit) for kind in KINDS.values())
    return [record for record in records if record and not record.is_blank]


def row_of(visit: Visit, kind: Kind[Any]) -> str:
    """Return the id of the row in which a kind of record is shown."""
    return OTHER_ROW if visit.in_classroom and kind.is_about_the_game else kind.name


def kinds_in(visit: Visit, row: str) -> list[Kind[Any]]:
    return [kind for kind in KINDS.values() if row_of(visit, kind) == row]


def title_of(row: str) -> Text:
    return Text(f"saved.kind.{row}")
