"""The records of a class: pooled tallies, homework, the mark book, the slides and the classroom switch."""

import msgspec

from teenpatti_course.classroom import attempts
from teenpatti_course.classroom.attempts import Attempts, RecordFull
from teenpatti_course.classroom.marks import book as marks
from teenpatti_course.classroom.marks.book import Book
from teenpatti_course.classroom.pool import record as pooling
from teenpatti_course.classroom.pool.record import Pool
from teenpatti_course.language.wording import Text
from teenpatti_course.records import read_record
from tutor_app.exchange.visit import Visit
from tutor_app.views.homework import keyboard
from tutor_app.views.saved.kind import Comparison, Kind, MergingKind, Record, TooFull
from tutor_app.views.teach import bookmarks, classroom_switch
from tutor_app.views.teach.bookmarks import Bookmark, SlidesRecord
from tutor_app.views.teach.marks.stored import RECORD as MARKS_RECORD
from tutor_app.views.teach.pool.stored import RECORDS as POOL_RECORDS
from tutor_app.views.teach.pool.stored import stored_pool

Bookmarks = dict[str, Bookmark]  # by class
# Two groups with the same name and counts are taken to be one, if they have at least this many deals.
_TOO_MANY_TO_COINCIDE = 20


class PoolKind(MergingKind[Pool]):
    name = POOL_RECORDS[0]
    companions = POOL_RECORDS[1:]
    limit = pooling.MAX_RECORD

    def read(self, text: str) -> Pool:
        return Pool.read(text)

    def stored(self, visit: Visit) -> Record | None:
        stored_pool(visit)  # moves any old tallies into it
        return super().stored(visit)

    def is_blank(self, value: Pool) -> bool:
        return not (value.groups or value.steps or value.old_sheets)

    def portable(self, record: Record) -> Record:
        """Return the pool with its groups in their own order, as an editor may have sorted a file's keys."""
        groups = sorted(record.value.groups.items(), key=lambda item: item[1].n)
        pool = msgspec.structs.replace(record.value, groups=dict(groups))
        return Record(self, pool.text(), pool)

    def compare(self, mine: Pool, theirs: Pool) -> Comparison:
        theirs = _without_repeats(mine, theirs)
        new_groups = theirs.groups.keys() - mine.groups.keys()
        new_sheets = theirs.old_sheets.keys() - mine.old_sheets.keys()
        conflicts = _conflicts_sentence("saved.why.pool", len(mine.conflicts(theirs)))
        return Comparison(adds=bool(new_groups or new_sheets), conflicts=conflicts)

    def merged(self, mine: Pool, theirs: Pool, prefer_theirs: bool) -> str:
        try:
            return mine.merged(_without_repeats(mine, theirs), prefer_theirs).text()
        except pooling.Refused as error:
            raise TooFull from error

    def describe(self, value: Pool) -> list[Text]:
        groups = Text("saved.count.groups", n=len(value.groups))
        sentences = [Text("saved.about.pool", groups=groups, n=value.deals)]
        if value.old_sheets:
            sentences.append(Text("saved.about.pool_unchecked"))
        return sentences


def _without_repeats(mine: Pool, theirs: Pool) -> Pool:
    """Return the file's pool without the groups that were also entered in this browser.

    Such a group has a different key in each, and must not be counted twice.
    """
    entered_here = {
        (group.name, group.counts)
        for key, group in mine.groups.items()
        if key not in theirs.groups and sum(group.counts) >= _TOO_MANY_TO_COINCIDE
    }
    groups = {
        key: group
        for key, group in theirs.groups.items()
        if key in mine.groups or (group.name, group.counts) not in entered_here
    }
    return msgspec.structs.replace(theirs, groups=groups)


class HomeworkKind(MergingKind[Attempts]):
    """Homework is described by counts alone, so that the page shows no pupil's name or marks to another."""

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
        """Return the record without who is at the keyboard, which is true only of one browser."""
        return self._record(record.value.for_copy())

    def compare(self, mine: Attempts, theirs: Attempts) -> Comparison:
        changes = mine.changes_from(theirs)
        conflicting = [change for change in changes if change.kind == "conflict"]
        conflicts = _conflicts_sentence("saved.why.homework", len(conflicting))
        return Comparison(adds=len(changes) > len(conflicting), conflicts=conflicts)

    def merged(self, mine: Attempts, theirs: Attempts, prefer_theirs: bool) -> str:
        take_theirs = mine.changes_from(theirs) if prefer_theirs else []
        try:
            return mine.merged(theirs, take_theirs).text()
        except RecordFull as error:
            raise TooFull from error

    def describe(self, value: Attempts) -> list[Text]:
        pupils = value.pupils()
        sets = Text("saved.count.sets", n=sum(pupil.sets for pupil in pupils))
        return [Text("saved.about.homework", sets=sets, n=len(pupils))]

    def own_share(self, visit: Visit, record: Record) -> Record | None:
        if not self.left_out(visit, record):
            return record
        pupil = keyboard.pupil_at_keyboard(visit)
        return self._record(record.value.only([pupil])) if pupil else None

    def left_out(self, visit: Visit, record: Record) -> list[Text]:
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


class MarksKind(Kind[Book]):
    """The mark book. Like homework, it is described by counts alone."""

    name = MARKS_RECORD
    limit = marks.MAX_RECORD

    def read(self, text: str) -> Book:
        return Book.read(text)

    def is_blank(self, value: Book) -> bool:
        return not (value.pupils or value.sheets)

    def describe(self, value: Book) -> list[Text]:
        sets = Text("saved.count.sets", n=len(value.sheets))
        return [Text("saved.about.marks", sets=sets, n=len(value.pupils))]

    def left_out(self, visit: Visit, record: Record) -> list[Text]:
        # A pupil who saves their homework on the teacher's computer mustn't take the class's marks home.
        pupil = keyboard.pupil_at_keyboard(visit)
        return [Text("saved.left_out.marks", name=pupil)] if pupil else []


class SlidesKind(MergingKind[Bookmarks]):
    name = bookmarks.RECORD
    limit = 50_000

    def read(self, text: str) -> Bookmarks:
        return read_record(text, SlidesRecord).classes

    def is_blank(self, value: Bookmarks) -> bool:
        return not value

    def compare(self, mine: Bookmarks, theirs: Bookmarks) -> Comparison:
        conflicting = [name for name in mine.keys() & theirs.keys() if mine[name] != theirs[name]]
        conflicts = _conflicts_sentence("saved.why.slides", len(conflicting))
        return Comparison(adds=bool(theirs.keys() - mine.keys()), conflicts=conflicts)

    def merged(self, mine: Bookmarks, theirs: Bookmarks, prefer_theirs: bool) -> str:
        both = (mine | theirs) if prefer_theirs else (theirs | mine)
        return msgspec.json.encode(SlidesRecord(1, both)).decode()

    def describe(self, value: Bookmarks) -> list[Text]:
        return [Text("saved.about.slides", n=len(value))]


class SwitchKind(Kind[bool]):
    """The switch for classroom mode. Any stored text means that this browser may turn classroom mode off."""

    name = classroom_switch.RECORD
    limit = 100

    def read(self, text: str) -> bool:
        return True

    def describe(self, value: bool) -> list[Text]:
        return [Text("saved.about.classroom")]


def _conflicts_sentence(key: str, count: int) -> Text | None:
    return Text(key, n=count) if count else None
