"""The records of a class: homework, the slides and the switch for classroom mode."""

import msgspec

from teenpatti_course.classroom import attempts
from teenpatti_course.classroom.attempts import Attempts, RecordFull
from teenpatti_course.language.wording import Text
from teenpatti_course.records import read_record
from tutor_app.exchange.visit import Visit
from tutor_app.views.homework import keyboard
from tutor_app.views.saved.kind import Comparison, Kind, MergingKind, Record, TooFull
from tutor_app.views.teach import bookmarks, classroom_switch
from tutor_app.views.teach.bookmarks import Bookmark, SlidesRecord

Bookmarks = dict[str, Bookmark]


class HomeworkKind(MergingKind[Attempts]):
    """It is described by counts alone, so that the page shows no pupil's name or marks to another."""

    name = keyboard.RECORD
    companions = (keyboard.TAB_RECORD,)
    limit = attempts.MAX_RECORD
    version = 2

    def read(self, text: str) -> Attempts:
        return Attempts.read(text)

    def is_blank(self, value: Attempts) -> bool:
        return not value.pupils()

    def is_same(self, mine: Attempts, theirs: Attempts) -> bool:
        return mine.sets == theirs.sets

    def portable(self, record: Record) -> Record:
        """Without who is at the keyboard, which is true only of one browser."""
        return self._record(record.value.for_copy())

    def compare(self, mine: Attempts, theirs: Attempts) -> Comparison:
        changes = mine.changes_from(theirs)
        count = sum(change.kind == "conflict" for change in changes)
        return Comparison(len(changes) > count, Text("saved.why.homework", n=count) if count else None)

    def merged(self, mine: Attempts, theirs: Attempts, prefer_theirs: bool) -> str:
        try:
            return mine.merged(theirs, mine.changes_from(theirs) if prefer_theirs else ()).text()
        except RecordFull as why:
            raise TooFull from why

    def describe(self, value: Attempts) -> list[Text]:
        pupils = value.pupils()
        sets = Text("saved.count.sets", n=sum(pupil.sets for pupil in pupils))
        return [Text("saved.about.homework", sets=sets, n=len(pupils))]

    def own_share(self, visit: Visit, record: Record) -> Record | None:
        """What goes into a copy, unless everyone's homework is asked for."""
        if not self.left_out(visit, record):
            return record
        pupil = keyboard.pupil_at_keyboard(visit)
        return self._record(record.value.only([pupil])) if pupil else None

    def left_out(self, visit: Visit, record: Record) -> list[Text]:
        """Says what `own_share` leaves out. The list is empty if that is nothing."""
        if record.fault:
            return [Text("saved.left_out.unreadable")] if visit.in_classroom else []
        count = len(record.value.pupils())
        pupil = keyboard.pupil_at_keyboard(visit)
        if count == 1 and (pupil or not visit.in_classroom):
            return []
        if pupil:
            return [Text("saved.left_out.others", name=pupil, n=count - 1)]
        return [Text("saved.left_out.all", n=count)]

    def _record(self, value: Attempts) -> Record:
        return Record(self, msgspec.json.encode(value).decode(), value)


class SlidesKind(MergingKind[Bookmarks]):
    name = bookmarks.RECORD
    limit = 50_000

    def read(self, text: str) -> Bookmarks:
        return read_record(text, SlidesRecord).classes

    def is_blank(self, value: Bookmarks) -> bool:
        return not value

    def compare(self, mine: Bookmarks, theirs: Bookmarks) -> Comparison:
        count = sum(mine[name] != theirs[name] for name in mine.keys() & theirs.keys())
        adds = bool(theirs.keys() - mine.keys())
        return Comparison(adds, Text("saved.why.slides", n=count) if count else None)

    def merged(self, mine: Bookmarks, theirs: Bookmarks, prefer_theirs: bool) -> str:
        both = mine | theirs if prefer_theirs else theirs | mine
        return msgspec.json.encode(SlidesRecord(1, both)).decode()

    def describe(self, value: Bookmarks) -> list[Text]:
        return [Text("saved.about.slides", n=len(value))]


class SwitchKind(Kind[bool]):
    """Any text means that this browser may turn classroom mode off."""

    name = classroom_switch.RECORD
    limit = 100

    def read(self, text: str) -> bool:
        return True

    def describe(self, value: bool) -> list[Text]:
        return [Text("saved.about.classroom")]
