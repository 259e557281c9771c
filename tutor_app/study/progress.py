"""Reading a learner's progress from their browser, and storing changes to it."""

from typing import TYPE_CHECKING

from teenpatti.rules import FAMILY
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.progress import Progress, missing_tables, read_progress
from teenpatti_course.records import UnreadableRecord
from tutor_app.controls.stored_rules import has_own_rules
from tutor_app.exchange.table_rules import TableRules
from tutor_app.exchange.visit import Visit

if TYPE_CHECKING:
    from teenpatti_course.learning.briefing import Briefing


def stored_progress(visit: Visit) -> Progress | None:
    """Return the stored progress, or a blank one if there is none.

    If the record can't be read, tell the visitor and return None. The record is then left alone.
    """
    try:
        return visit.saved.read("progress", read_progress) or Progress()
    except UnreadableRecord as error:
        explanation = Text("progress.newer" if error.cause == "newer" else "progress.damaged")
        visit.reply.notify(explanation, Text("progress.stored"))
        return None


def store_progress(visit: Visit, progress: Progress) -> None:
    """Ask the browser to store the entries that have changed, unless its record can't be read."""
    stored = stored_progress(visit)
    if stored is None or progress == stored:
        return
    before = stored.to_record()
    # A table that the stored text lacks is sent whole, with whatever the migration has put in it.
    for name in missing_tables(visit.saved.text("progress") or "{}"):
        before[name] = {}
    visit.saved.merge("progress", before, progress.to_record(), parsed=progress)


def briefing_for(visit: Visit, table: TableRules, progress: Progress) -> "Briefing":
    """Return what this visitor needs before playing at a table."""
    from teenpatti_course.learning.briefing import Briefing  # brings in the course, the questions and NumPy

    own_rules = visit.stored_table.rules if has_own_rules(visit) else FAMILY
    return Briefing(progress, table.rules, table.tonight, own_rules)
