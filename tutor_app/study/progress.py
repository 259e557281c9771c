"""A learner's progress, in their browser."""

import json

from teenpatti_course.language.wording import Text
from teenpatti_course.learning.progress import Progress, UnreadableProgress, read_progress
from tutor_app.exchange.visit import Visit


def stored_progress(visit: Visit) -> Progress | None:
    """None if what is stored can't be read. It is then left alone."""
    try:
        return visit.saved.read("progress", read_progress) or Progress()
    except UnreadableProgress as why:
        cause = Text("progress.newer" if str(why) == "newer" else "progress.damaged")
        visit.reply.notify(cause, Text("progress.stored"))
        return None


def store_progress(visit: Visit, progress: Progress) -> None:
    if (before := stored_progress(visit)) and progress != before:
        # A table that the stored record lacks is sent whole, with whatever reading it has put there.
        stored = json.loads((visit.saved.text("progress") or "{}").removeprefix("\ufeff"))
        lacking: dict[str, object] = {name: {} for name in before.tables if name not in stored}
        visit.saved.merge("progress", before.to_record() | lacking, progress.to_record(), parsed=progress)
