"""Every kind of record, in the order that the page lists them."""

from typing import Any

from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.class_kinds import HomeworkKind, SlidesKind, SwitchKind
from tutor_app.views.saved.game_kinds import GameKind, RulesKind, ScoreKind, TableKind
from tutor_app.views.saved.kind import Kind, Record
from tutor_app.views.saved.learner_kinds import LanguageKind, ProgressKind
from tutor_app.views.saved.pool_kind import PoolKind

PROGRESS = ProgressKind()
HOMEWORK = HomeworkKind()
LANGUAGE = LanguageKind()
CLASSROOM = SwitchKind()
_IN_ORDER: tuple[Kind[Any], ...] = (
    PROGRESS,
    GameKind(),
    TableKind(),
    RulesKind(),
    ScoreKind(),
    PoolKind(),
    HOMEWORK,
    SlidesKind(),
    LANGUAGE,
    CLASSROOM,
)
KINDS = {kind.name: kind for kind in _IN_ORDER}
OTHER = "other"  # the row that stands for all the game's records in classroom mode


def held_records(visit: Visit) -> list[Record]:
    records = (kind.stored(visit) for kind in KINDS.values())
    return [record for record in records if record and not record.is_blank]


def row_of(visit: Visit, kind: Kind[Any]) -> str:
    return OTHER if visit.in_classroom and kind.is_about_the_game else kind.name


def kinds_in(visit: Visit, row: str) -> list[Kind[Any]]:
    return [kind for kind in KINDS.values() if row_of(visit, kind) == row]


def title_of(row: str) -> Text:
    return Text(f"saved.kind.{row}")
