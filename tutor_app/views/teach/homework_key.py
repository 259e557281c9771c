"""The key to a homework set. A personal set has one for each roll number, and a table of final answers."""

from markupsafe import Markup

from teenpatti_course.classroom.homework import MAX_ROLL, Homework
from teenpatti_course.language.wording import Text
from teenpatti_course.questions.marking import Question
from tutor_app.controls.numbers import number_field, number_handler
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import Address
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit

_USUAL_ROWS = 40
_MAX_ROWS = 200
_KEYS = ("pupil", "class")


def show_key(visit: Visit, homework: Homework) -> Markup:
    if not homework.is_personal:
        return render("teach/homework_key", visit, homework=homework, rows=[])
    roll, first, last = _read_rolls(visit.address)
    chosen = visit.address.choice("key", _KEYS)
    rows = []
    note = None
    if chosen == "pupil":
        fields = [number_field(visit, "roll", roll)]
    else:
        fields = [number_field(visit, "first_roll", first), number_field(visit, "last_roll", last)]
        rolls, note = _rolls_in_table(first, last)
        rows = [(each, list(map(_final_answer, homework.for_roll(each).questions))) for each in rolls]
    return render(
        "teach/homework_key",
        visit,
        homework=homework.for_roll(roll),
        keys=_KEYS,
        chosen=chosen,
        fields=fields,
        rows=rows,
        note=note,
    )


def _read_rolls(address: Address) -> tuple[int, int, int]:
    """Return the roll of the one pupil whose key is shown, and the first and last rolls of the table."""
    first = address.number("first_roll", 1, MAX_ROLL, 1)
    last = address.number("last_roll", 1, MAX_ROLL, _usual_last(first))
    return address.number("roll", 1, MAX_ROLL, 1), first, last


def _usual_last(first: int) -> int:
    return min(first + _USUAL_ROWS - 1, MAX_ROLL)


def _rolls_in_table(first: int, last: int) -> tuple[range, Text | None]:
    """Return the rolls to list, and the reason if they aren't those that were asked for."""
    if last < first:
        return range(first, _usual_last(first) + 1), Text("homework.key.backwards")
    if last - first >= _MAX_ROWS:
        return range(first, first + _MAX_ROWS), Text("homework.key.too_many", n=_MAX_ROWS)
    return range(first, last + 1), None


def _final_answer(question: Question) -> object:
    """Return the answer in short: a chance goes without its percentage, and a built hand is an example."""
    if question.puzzle.form == "number":
        return question.answer
    label = question.label(question.answer)
    return Text("homework.key.example", answer=label) if question.puzzle.form == "build" else label


HANDLERS: dict[str, Handler[State]] = {"key_roll": number_handler(lambda visit: _read_rolls(visit.address))}
