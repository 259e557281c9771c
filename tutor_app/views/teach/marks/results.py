"""One sheet's results: who is missing, the hardest questions, and pupils against questions."""

from collections import Counter
from decimal import Decimal
from typing import NamedTuple

from markupsafe import Markup

from teenpatti_course.classroom.marks import analysis
from teenpatti_course.classroom.marks.analysis import Tally, WrongAnswer
from teenpatti_course.classroom.marks.book import Book, Sheet
from teenpatti_course.classroom.marks.filing import Doubt
from teenpatti_course.classroom.marks.names import likely_senders, pupils_named
from teenpatti_course.language.numerals import rounded
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit

_HARDEST = 3  # questions


class HardQuestion(NamedTuple):
    tally: Tally
    wrong: WrongAnswer


def show_results(visit: Visit, book: Book, sheet_id: int, doubts: list[Doubt]) -> Markup:
    sheet = book.sheets[sheet_id]
    labels = book.labels()
    scores = [entry.score for entry in sheet.entries.values() if entry.score is not None]
    missing = likely_senders(book, sheet)
    unsettled = _unsettled(book, sheet, doubts)
    return render(
        "teach/marks/results",
        visit,
        sheet=sheet,
        sheet_id=sheet_id,
        labels=labels,
        pupils=book.pupils,
        rows=[(pupil_id, sheet.entries[pupil_id]) for pupil_id in labels if pupil_id in sheet.entries],
        average=rounded(sum(scores) / len(scores), 1) if scores else None,
        groups=book.groups(),
        groups_set=book.groups_set(sheet),
        absent=[pupil_id for pupil_id in missing if pupil_id not in unsettled],
        unsettled=[pupil_id for pupil_id in missing if pupil_id in unsettled],
        missing=missing,
        plain_joins=_plain_joins(missing),
        roll_notes=_roll_notes(book, sheet, labels),
        hardest=_hardest(sheet),
        tallies=analysis.tallies(sheet),
        has_other_sheets=len(book.sheets) > 1,
        shown_mark=shown_mark,
    )


def shown_mark(mark: float) -> int | Decimal:
    """Return a mark as it is written: 7 or 7.5, and never 7.0."""
    return int(mark) if mark == int(mark) else Decimal(str(mark))


def _hardest(sheet: Sheet) -> list[HardQuestion]:
    return [
        HardQuestion(tally, wrong)
        for tally in analysis.hardest(sheet, _HARDEST)
        if (wrong := analysis.commonest_wrong_answer(sheet, tally.place))
    ]


def _unsettled(book: Book, sheet: Sheet, doubts: list[Doubt]) -> set[int]:
    """Return the pupils who may have sent a slip that still waits for the teacher."""
    doubtful = {pupil_id for doubt in doubts if doubt.sheet is sheet for pupil_id in doubt.candidates}
    return doubtful.union(*(pupils_named(book, slip.name) for slip in sheet.unmarked))


def _plain_joins(missing: dict[int, list[int]]) -> list[tuple[int, int]]:
    """Return the pairs of a sender and a listed pupil in which neither could be anyone else."""
    claims = Counter(sender for senders in missing.values() for sender in senders)
    only_senders = [(senders[0], listed) for listed, senders in missing.items() if len(senders) == 1]
    return [(sender, listed) for sender, listed in only_senders if claims[sender] == 1]


def _roll_notes(book: Book, sheet: Sheet, labels: dict[int, str]) -> list[Text]:
    """Point out the pupils who may have had a classmate's cards in a personal set."""
    notes = []
    names: dict[tuple[str | None, int], list[str]] = {}
    for pupil_id, entry in sheet.entries.items():
        pupil = book.pupils[pupil_id]
        if given := entry.first.roll if entry.first else 0:
            names.setdefault((pupil.group, given), []).append(labels[pupil_id])
            if given != pupil.roll:
                rolls = {"given": str(given), "roll": str(pupil.roll)}
                notes.append(Text("marks.results.other_roll", name=labels[pupil_id], **rolls))
    return notes + [
        Text("marks.results.shared_roll", names=sharers, roll=str(roll))
        for (_, roll), sharers in names.items()
        if len(sharers) > 1
    ]
