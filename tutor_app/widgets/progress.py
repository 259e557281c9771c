"""A learner's progress in their browser: reading, exporting, importing and resetting it."""

import json

from teenpatti_course.progress import MAX_SIZE, Progress, UnreadableProgress, read_progress
from teenpatti_course.wording import Text
from tutor_app.request import Event
from tutor_app.visit import Visit


def stored_progress(visit: Visit) -> Progress | None:
    """None if what is stored can't be read. It is then left alone."""
    if "progress" not in visit.flash:
        text, visit.flash["progress"] = visit.saved.text("progress"), None
        try:
            visit.flash["progress"] = read_progress(text) if text else Progress()
        except UnreadableProgress as why:
            visit.notify(why.message, Text("progress.stored"))
    progress: Progress | None = visit.flash["progress"]
    return progress


def store_progress(visit: Visit, progress: Progress) -> None:
    if (before := stored_progress(visit)) and progress is not before:
        visit.flash["progress"] = progress
        visit.saved.merge("progress", before.to_record(), progress.to_record())


def manage(visit: Visit, event: Event) -> None:
    mine = stored_progress(visit)
    if event.name == "export":
        text = json.dumps(mine.to_record(), indent=1) if mine else visit.saved.text("progress") or ""
        visit.download = {"name": "teen-patti-progress.json", "type": "application/json", "text": text}
    elif event.name == "reset":
        visit.flash["confirming"] = True
    elif event.name == "erase":
        visit.flash["progress"] = blank = Progress(epoch=mine.epoch + 1 if mine else event.seed)
        visit.saved.replace("progress", blank.to_text())
        visit.flash["managed"] = [Text("progress.erased")]
    elif event.name == "import" and not mine:
        visit.flash["managed"] = [Text("progress.reset_first")]
    elif event.name == "import" and mine:
        try:
            if event.values["size"] > MAX_SIZE:
                raise UnreadableProgress("too_big")
            both = mine.merged(read_progress(event.values["text"]))
        except UnreadableProgress as why:
            visit.flash["managed"] = [why.message, Text("progress.untouched")]
        else:
            store_progress(visit, both)
            visit.flash["managed"] = [Text("progress.imported")]
