"""How a class did on each question of a set."""

from collections.abc import Hashable
from fractions import Fraction
from typing import Any, NamedTuple

from teenpatti.errors import TeenPattiError
from teenpatti_course.classroom.homework import Homework
from teenpatti_course.classroom.marks.book import Marked, Sheet
from teenpatti_course.language.typed_numbers import TypedChance
from teenpatti_course.language.wording import Text
from teenpatti_course.learning.answers import read_answer
from teenpatti_course.questions.calculation import Calculation
from teenpatti_course.questions.marking import Question


class Tally(NamedTuple):
    place: int  # of the question, from 0
    right: int
    wrong: int
    hinted: int  # how many took a hint


class WrongAnswer(NamedTuple):
    """A wrong answer that some pupils shared. In a personal set they shared its mistake."""

    question: Question  # as the first of them had it
    given: object  # that pupil's answer, as it is shown
    mistake: list[Text]  # empty if none that we know gives it
    pupils: list[int]


def is_right(question: Question, given: str) -> bool:
    answer = _read(question, given)
    return answer is not None and question.mark(answer).right


def mistake_behind(question: Question, given: str) -> list[Text]:
    """Return what the pupil was told about the mistake in a wrong answer, without the working."""
    answer = _read(question, given)
    if answer is None:
        return []
    return question.mark(answer).belief or question.puzzle.why_not(question.situation, answer)


def tallies(sheet: Sheet) -> list[Tally]:
    """Return a tally of the first attempts at each question, or none if the sheet has only typed marks."""
    firsts = _first_attempts(sheet).values()
    marks = zip(*(first.marks for first in firsts), strict=True)
    hints = zip(*(first.hints_taken for first in firsts), strict=True)
    return [
        Tally(place, column.count("+"), column.count("-"), sum(map(bool, taken)))
        for place, (column, taken) in enumerate(zip(marks, hints, strict=True))
    ]


def hardest(sheet: Sheet, count: int) -> list[Tally]:
    """Return the questions that most pupils got wrong. Of two that tie, the one with more hints is harder."""
    missed = [tally for tally in tallies(sheet) if tally.wrong]
    return sorted(missed, key=lambda tally: (-tally.wrong, -tally.hinted))[:count]


def commonest_wrong_answer(sheet: Sheet, place: int) -> WrongAnswer | None:
    """Return the wrong answer that most pupils gave. Of two that tie, one with a known mistake is taken."""
    homework = sheet.homework
    if not homework:
        return None
    firsts = _first_attempts(sheet)
    groups: dict[Hashable, list[int]] = {}
    for pupil_id, first in firsts.items():
        if first.marks[place] == "-":
            likeness = _likeness(sheet, homework, first, place) or ("alone", pupil_id)
            groups.setdefault(likeness, []).append(pupil_id)
    if not groups:
        return None
    largest = max(map(len, groups.values()))
    wrong_answers = (
        _wrong_answer(homework, firsts[pupils[0]], place, pupils)
        for pupils in groups.values()
        if len(pupils) == largest
    )
    first_found = next(wrong_answers)
    if first_found.mistake or homework.is_personal:
        return first_found
    return next((wrong for wrong in wrong_answers if wrong.mistake), first_found)


def _first_attempts(sheet: Sheet) -> dict[int, Marked]:
    return {pupil_id: entry.first for pupil_id, entry in sorted(sheet.entries.items()) if entry.first}


def _given(first: Marked, place: int) -> str:
    return first.wrong_answers.split("|")[first.marks.count("-", 0, place)]


def _likeness(sheet: Sheet, homework: Homework, first: Marked, place: int) -> Hashable:
    """Return a value that is equal for wrong answers of one sort, or "" for one that is like no other."""
    if homework.is_personal:
        index = first.mistakes[first.marks.count("-", 0, place)] if first.mistakes else -1
        return sheet.mistakes[index] if 0 <= index < len(sheet.mistakes) else ""
    question = homework.questions[place]
    given = _given(first, place)
    answer = _read(question, given)
    if isinstance(answer, TypedChance):
        # 1/13, 4/52 and 7.7% are one answer.
        return "chance", _exact_chance(question, answer)
    return "answer", given if answer is None else repr(answer)


def _exact_chance(question: Question, chance: TypedChance) -> Fraction:
    """Return the usual slip that a typed chance rounds, or else its own value."""
    slips = question.puzzle.slips(question.situation) if isinstance(question.puzzle, Calculation) else {}
    values = [Fraction(slip) for slip in slips.values()]
    if chance.value in values:
        return chance.value
    return next((value for value in values if chance.matches(value)), chance.value)


def _wrong_answer(homework: Homework, first: Marked, place: int, pupils: list[int]) -> WrongAnswer:
    question = homework.for_roll(first.roll).questions[place]
    given = _given(first, place)
    answer = _read(question, given)
    is_typed = answer is None or question.puzzle.form in ("number", "build")
    return WrongAnswer(
        question, given if is_typed else question.label(answer), mistake_behind(question, given), pupils
    )


def _read(question: Question, given: str) -> Any:
    """Return the answer as the question takes it, or None if it takes no such answer."""
    try:
        answer = read_answer(question, given)
        question.mark(answer)
    except (ValueError, IndexError, TeenPattiError):
        return None
    return answer
