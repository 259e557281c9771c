"""Marking a slip's code, and filing it under the right pupil."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple
from zlib import crc32

from teenpatti_course.classroom.marks.analysis import is_right, mistake_behind
from teenpatti_course.classroom.marks.book import Book, Entry, Marked, Pupil, Sheet
from teenpatti_course.classroom.marks.names import is_part_of_other, name_words, pupils_named
from teenpatti_course.classroom.marks.pupils import add_aliases, note_repeat
from teenpatti_course.classroom.marks.typed import set_mark
from teenpatti_course.classroom.slip_codes import CodedSlip, Work, read_code, write_code
from teenpatti_course.records import UnreadableRecord

# "changed" is for a slip whose set has another number of questions in this release.
Outcome = Literal["counted", "repeated", "waiting", "changed"]
_MAX_STORED_ANSWER = 40  # characters; no longer number can be read


class Doubt(NamedTuple):
    """A waiting slip, and the pupils whose it may be."""

    code: str
    slip: CodedSlip
    sheet: Sheet
    score: int
    candidates: list[int]


def file_slips(book: Book, slips: Sequence[CodedSlip]) -> list[Outcome]:
    """File slips in the order that they were sent, and return what became of each. Their sets have sheets."""
    # A pupil whose own slip is further down mustn't be given a namesake's meanwhile.
    expected = {(book.sheet_id_for(slip.homework), _certain_owner(book, slip)) for slip in slips}
    outcomes = []
    for slip in slips:
        sheet_id = book.sheet_id_for(slip.homework)
        reserved = [pupil_id for each, pupil_id in expected if each == sheet_id and pupil_id]
        outcomes.append(_file_slip(book, slip, reserved))
    return outcomes


def doubts(book: Book) -> list[Doubt]:
    """Return the waiting slips. A pupil's first attempt and their repeats make one doubt."""
    found: dict[int, Doubt] = {}
    for code, slip in _waiting_slips(book).items():
        doubt = Doubt(code, slip, _sheet_of(book, slip), _score(slip, slip.first), _candidates(book, slip))
        found.setdefault(_fingerprint(slip), doubt)
    return list(found.values())


def settle(book: Book, code: str, pupil_id: int | None) -> None:
    """File a waiting slip and its repeats under a pupil, or under a new one for None."""
    waiting = _waiting_slips(book)
    if code not in waiting:
        return
    settled = waiting[code]
    owner = pupil_id or book.add_pupil(Pupil(settled.name))
    for each_code, slip in waiting.items():
        if _fingerprint(slip) == _fingerprint(settled):
            _file_under(book, slip, owner, came_first=book.waiting.pop(each_code))


def remove_sheet(book: Book, sheet_id: int) -> None:
    """Remove a sheet, and the slips that were waiting to go on it."""
    del book.sheets[sheet_id]
    book.waiting = {code: book.waiting[code] for code in _waiting_slips(book)}


def _waiting_slips(book: Book) -> dict[str, CodedSlip]:
    slips = {}
    for code in book.waiting:
        try:
            slip = read_code(code)
        except UnreadableRecord:
            continue
        if book.sheet_id_for(slip.homework) and _fits(slip, _sheet_of(book, slip)):
            slips[code] = slip
    return slips


def _file_slip(book: Book, slip: CodedSlip, reserved: Collection[int]) -> Outcome:
    sheet = _sheet_of(book, slip)
    if not _fits(slip, sheet):
        return "changed"
    if owner := _certain_owner(book, slip):
        return _file_under(book, slip, owner)
    candidates = _candidates(book, slip)
    if not candidates:
        return _file_under(book, slip, book.add_pupil(Pupil(slip.name)))
    has_handed_in = any(sheet.entries[each].first for each in candidates if each in sheet.entries)
    if len(candidates) == 1 and not has_handed_in and candidates[0] not in reserved:
        return _file_under(book, slip, candidates[0])
    book.waiting.setdefault(write_code(slip), not has_handed_in)
    return "waiting"


def _sheet_of(book: Book, slip: CodedSlip) -> Sheet:
    sheet_id = book.sheet_id_for(slip.homework)
    assert sheet_id, "a slip is filed only once its set has a sheet"
    return book.sheets[sheet_id]


def _fits(slip: CodedSlip, sheet: Sheet) -> bool:
    return all(len(work.answers) == sheet.total for work in (slip.first, slip.repeat) if work)


def _fingerprint(slip: CodedSlip) -> int:
    """Return a number that a pupil's slips share if they carry the same first attempt."""
    facts = [slip.homework.key, slip.name, str(slip.sender), *slip.first.answers]
    return crc32("\n".join(facts).encode())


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


def _certain_owner(book: Book, slip: CodedSlip) -> int | None:
    """Return the pupil who has this slip already, or the only one of its name with its sender or roll."""
    fingerprint = _fingerprint(slip)
    for pupil_id, entry in _sheet_of(book, slip).entries.items():
        if fingerprint in entry.slips:
            return pupil_id
    candidates = _candidates(book, slip)
    roll = slip.homework.roll
    by_sender = [each for each in candidates if book.pupils[each].sender == slip.sender]
    by_roll = [each for each in candidates if roll and book.pupils[each].roll == roll]
    owners = by_sender or by_roll
    return owners[0] if len(owners) == 1 else None


def _file_under(book: Book, slip: CodedSlip, pupil_id: int, came_first: bool = False) -> Outcome:
    sheet = _sheet_of(book, slip)
    entry = sheet.entries.setdefault(pupil_id, Entry())
    is_counted = entry.first is None
    if _fingerprint(slip) not in entry.slips:
        entry.slips.append(_fingerprint(slip))
        _learn_from(book.pupils[pupil_id], slip)
        marked = _mark_first(sheet, slip)
        if entry.first and entry.first != marked:  # a second "first attempt", from another browser
            note_repeat(entry, 1, (entry.first if came_first else marked).score)
        if came_first or is_counted:
            entry.first = marked
        if is_counted and entry.is_stated:
            set_mark(sheet, pupil_id, None)
    if slip.repeat:
        note_repeat(entry, slip.repeat.number, _score(slip, slip.repeat))
    return "counted" if is_counted else "repeated"


def _learn_from(pupil: Pupil, slip: CodedSlip) -> None:
    add_aliases(pupil, [slip.name])
    pupil.sender = slip.sender
    pupil.roll = pupil.roll or slip.homework.roll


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
