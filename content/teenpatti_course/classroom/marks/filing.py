"""Marking a slip's code, and filing it under the right pupil. Where that isn't certain, the slip waits."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple
from zlib import crc32

from teenpatti_course.classroom.marks.analysis import is_right, mistake_behind
from teenpatti_course.classroom.marks.book import Book, Entry, Marked, Pupil, Sheet
from teenpatti_course.classroom.marks.names import has_name, is_part_of_other, name_words, pupils_named
from teenpatti_course.classroom.marks.pupils import add_aliases, note_repeat, rename
from teenpatti_course.classroom.marks.typed import set_mark
from teenpatti_course.classroom.slip_codes import CodedSlip, Work, read_code, write_code
from teenpatti_course.records import UnreadableRecord

# "changed" is for a slip whose set has another number of questions in this release.
Outcome = Literal["counted", "repeated", "waiting", "dismissed", "changed"]
_MAX_STORED_ANSWER = 40  # characters; no longer number can be read


class Doubt(NamedTuple):
    """A waiting slip, and the pupils whose it may be."""

    code: str
    slip: CodedSlip
    sheet: Sheet
    score: int
    candidates: list[int]


def file_slips(book: Book, sheet: Sheet, slips: Sequence[CodedSlip]) -> list[Outcome]:
    """File one set's slips in the order that they were sent, and return what became of each."""
    claims = defaultdict(set)
    for slip in slips:
        owner = _known_owner(book, sheet, slip)
        for pupil_id in [owner] if owner else _likeliest(book, slip):
            claims[pupil_id].add(slip.sender)
    # Of two senders who may be one pupil, the first is no likelier than the second.
    contested = [pupil_id for pupil_id, senders in claims.items() if len(senders) > 1]
    return [_file_slip(book, sheet, slip, contested) for slip in slips]


def doubts(book: Book) -> list[Doubt]:
    """Return the waiting slips. A pupil's first attempt at a set and their repeats make one doubt."""
    return [doubt for sheet in book.sheets.values() for doubt in _doubts_in(book, sheet)]


def _doubts_in(book: Book, sheet: Sheet) -> list[Doubt]:
    firsts: dict[int, tuple[str, CodedSlip]] = {}
    for code, slip in _waiting_slips(sheet).items():
        firsts.setdefault(_fingerprint(slip), (code, slip))
    return [
        Doubt(code, slip, sheet, _score(slip, slip.first), _candidates(book, slip))
        for code, slip in firsts.values()
    ]


def settle(book: Book, code: str, pupil_id: int | None) -> None:
    """File a waiting slip and its repeats under a pupil, or under a new one for None."""
    for sheet, slip, order in _stop_waiting(book, code):
        pupil_id = pupil_id or book.add_pupil(Pupil(slip.name))
        _file_under(book, sheet, slip, pupil_id, order)


def dismiss(book: Book, code: str) -> None:
    """Leave a waiting slip and its repeats out of the book."""
    for sheet, slip, _ in _stop_waiting(book, code):
        sheet.dismissed.append(_fingerprint(slip))


def _stop_waiting(book: Book, code: str) -> list[tuple[Sheet, CodedSlip, int]]:
    """Take a slip and its repeats off their sheet's waiting list. Return each with its order."""
    for sheet in book.sheets.values():
        waiting = _waiting_slips(sheet)
        if code in waiting:
            alike = [each for each in waiting if _fingerprint(waiting[each]) == _fingerprint(waiting[code])]
            return [(sheet, waiting[each], sheet.waiting.pop(each)) for each in alike]
    return []


def _waiting_slips(sheet: Sheet) -> dict[str, CodedSlip]:
    slips = {}
    for code in sheet.waiting:
        try:
            slip = read_code(code)
        except UnreadableRecord:
            continue
        if _fits(slip, sheet):
            slips[code] = slip
    return slips


def _file_slip(book: Book, sheet: Sheet, slip: CodedSlip, contested: Collection[int]) -> Outcome:
    if not _fits(slip, sheet):
        return "changed"
    if _fingerprint(slip) in sheet.dismissed:
        return "dismissed"
    owner = _known_owner(book, sheet, slip)
    candidates = _likeliest(book, slip)
    if not owner and not candidates:
        owner = book.add_pupil(Pupil(slip.name))
    elif not owner and len(candidates) == 1 and candidates[0] not in contested:
        owner = candidates[0] if _is_free_for(book, sheet, candidates[0], slip) else None
    if owner:
        return _file_under(book, sheet, slip, owner, sheet.next_order())
    sheet.waiting.setdefault(write_code(slip), sheet.next_order())
    return "waiting"


def _fits(slip: CodedSlip, sheet: Sheet) -> bool:
    works = [work for work in (slip.first, slip.repeat) if work]
    has_length = all(len(work.answers) == sheet.total == len(slip.homework.questions) for work in works)
    return has_length and slip.homework.for_roll(0).key == sheet.set_key


def _fingerprint(slip: CodedSlip) -> int:
    """Return a number that slips share if they carry the same first attempt, under whatever name."""
    return crc32("\n".join([slip.homework.key, str(slip.sender), *slip.first.answers]).encode())


def _candidates(book: Book, slip: CodedSlip) -> list[int]:
    """Return the pupils whose the slip may be. If there are none, it is a new pupil's."""
    named = pupils_named(book, slip.name)
    roll = slip.homework.roll
    # "Asha" was Asha Verma last week, but may be Asha Singh today.
    is_only_an_alias = bool(named) and all(
        name_words(book.pupils[each].name) != name_words(slip.name) for each in named
    )
    return named + [
        pupil_id
        for pupil_id, pupil in book.pupils.items()
        if (is_only_an_alias or (roll and pupil.roll == roll))
        and pupil_id not in named
        and is_part_of_other(slip.name, pupil.name)
    ]


def _likeliest(book: Book, slip: CodedSlip) -> list[int]:
    """Return the candidates who have the slip's roll number, or else all of them."""
    candidates = _candidates(book, slip)
    roll = slip.homework.roll
    return [each for each in candidates if roll and book.pupils[each].roll == roll] or candidates


def _known_owner(book: Book, sheet: Sheet, slip: CodedSlip) -> int | None:
    """Return the pupil who has this slip already, or the one of its name who last used its browser."""
    fingerprint = _fingerprint(slip)
    for pupil_id, entry in sheet.entries.items():
        if fingerprint in entry.slips:
            return pupil_id
    return next((each for each in _candidates(book, slip) if book.pupils[each].sender == slip.sender), None)


def _is_free_for(book: Book, sheet: Sheet, pupil_id: int, slip: CodedSlip) -> bool:
    """Return whether nothing suggests that a slip from a new browser is a namesake's."""
    pupil = book.pupils[pupil_id]
    entry = sheet.entries.get(pupil_id, Entry())
    roll = slip.homework.roll
    has_other_roll = pupil.group is None and roll and pupil.roll not in (0, roll)
    has_other_slip = entry.first or (entry.is_stated and entry.typed != _score(slip, slip.first))
    return not (has_other_roll or has_other_slip)


def _file_under(book: Book, sheet: Sheet, slip: CodedSlip, pupil_id: int, order: int) -> Outcome:
    pupil = book.pupils[pupil_id]
    entry = sheet.entries.setdefault(pupil_id, Entry())
    earlier_first = entry.first
    if _fingerprint(slip) not in entry.slips:
        entry.slips.append(_fingerprint(slip))
        add_aliases(pupil, [slip.name])
        pupil.sender = slip.sender
        pupil.roll = pupil.roll or slip.homework.roll
        _add_first_attempt(sheet, pupil_id, _mark_first(sheet, slip), order)
    elif pupil.group is None and not has_name(pupil, slip.name):
        rename(pupil, slip.name)  # they have corrected it, and sent the slip again
    if slip.repeat:
        note_repeat(entry, slip.repeat.number, _score(slip, slip.repeat))
    return "counted" if entry.first and not earlier_first else "repeated"


def _add_first_attempt(sheet: Sheet, pupil_id: int, marked: Marked, order: int) -> None:
    """Of a pupil's first attempts in several browsers, count the earliest and show another as a repeat."""
    entry = sheet.entries[pupil_id]
    if entry.is_stated and entry.typed != marked.score:
        note_repeat(entry, 1, marked.score)
        return
    is_earliest = entry.first is None or order < entry.order
    if entry.first and entry.first != marked:
        note_repeat(entry, 1, (entry.first if is_earliest else marked).score)
    if is_earliest:
        entry.first = marked
        entry.order = order
    if entry.is_stated:
        set_mark(sheet, pupil_id, None)


def _marks(slip: CodedSlip, work: Work) -> str:
    return "".join("+" if right else "-" for right in map(is_right, slip.homework.questions, work.answers))


def _score(slip: CodedSlip, work: Work) -> int:
    return _marks(slip, work).count("+")


def _mark_first(sheet: Sheet, slip: CodedSlip) -> Marked:
    work = slip.first
    marks = _marks(slip, work)
    wrong = {place: work.answers[place] for place, mark in enumerate(marks) if mark == "-"}
    mistakes = []
    # Pupils with different cards share mistakes and not answers, and finding those later means dealing again.
    for place, given in wrong.items() if slip.homework.is_personal else ():
        sentences = mistake_behind(slip.homework.questions[place], given)
        key = sentences[0].key if sentences else ""
        if key not in sheet.mistakes:
            sheet.mistakes.append(key)
        mistakes.append(sheet.mistakes.index(key))
    return Marked(
        marks=marks,
        hints="".join(map(str, work.hints)).rstrip("0"),
        wrong_answers="|".join(given[:_MAX_STORED_ANSWER] for given in wrong.values()),
        roll=slip.homework.roll,
        mistakes=mistakes,
    )
