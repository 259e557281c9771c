"""The record of a class's pooled tallies."""

from msgspec.structs import replace

from teenpatti_course.classroom.pool.record import MAX_RECORD, Pool, Refused
from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.kind import Comparison, MergingKind, Record, TooFull
from tutor_app.views.teach.pool.stored import RECORDS, stored_pool

_TOO_MANY_TO_COINCIDE = 20  # deals


class PoolKind(MergingKind[Pool]):
    name = RECORDS[0]
    companions = RECORDS[1:]
    limit = MAX_RECORD

    def read(self, text: str) -> Pool:
        return Pool.read(text)

    def stored(self, visit: Visit) -> Record | None:
        stored_pool(visit)  # moves any old tallies into it
        return super().stored(visit)

    def is_blank(self, value: Pool) -> bool:
        return not (value.groups or value.steps or value.old_sheets)

    def portable(self, record: Record) -> Record:
        """With the groups in their own order, since an editor may have sorted a file's keys."""
        groups = sorted(record.value.groups.items(), key=lambda item: item[1].n)
        pool = replace(record.value, groups=dict(groups))
        return Record(self, pool.text(), pool)

    def compare(self, mine: Pool, theirs: Pool) -> Comparison:
        theirs = _without_repeats(mine, theirs)
        adds = theirs.groups.keys() - mine.groups.keys() or theirs.old_sheets.keys() - mine.old_sheets.keys()
        count = len(mine.conflicts(theirs))
        return Comparison(bool(adds), Text("saved.why.pool", n=count) if count else None)

    def merged(self, mine: Pool, theirs: Pool, prefer_theirs: bool) -> str:
        try:
            return mine.merged(_without_repeats(mine, theirs), prefer_theirs).text()
        except Refused as why:
            raise TooFull from why

    def describe(self, value: Pool) -> list[Text]:
        groups = Text("saved.count.groups", n=len(value.groups))
        sentences = [Text("saved.about.pool", groups=groups, n=value.deals)]
        if value.old_sheets:
            sentences.append(Text("saved.about.pool_unchecked"))
        return sentences


def _without_repeats(mine: Pool, theirs: Pool) -> Pool:
    """A group that was entered in both browsers has two keys, and must not be counted twice."""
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
    return replace(theirs, groups=groups)
