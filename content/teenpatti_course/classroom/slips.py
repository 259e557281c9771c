"""The result slip of a finished attempt at homework. It is made from the record alone."""

from typing import Literal, NamedTuple

from teenpatti_course.classroom.homework import Homework
from teenpatti_course.classroom.marked_work import Attempt
from teenpatti_course.language.wording import Text, Wording


class Row(NamedTuple):
    """One question's line on a slip."""

    answer: str
    mark: Literal["right", "wrong"]
    hints: int


class Slip(NamedTuple):
    summary: Text
    pupil: Text
    roll: Text | None  # only a personal set has one
    score: Text
    hints: Text
    attempt: Text
    rows: list[Row]


def slip_for(say: Wording, homework: Homework, name: str, attempt: Attempt, first: Attempt) -> Slip:
    """Return the slip for a pupil's attempt. A repeat's slip also gives the score of their `first`."""
    if attempt.number > 1:
        which_attempt = Text("homework.slip.repeat", n=attempt.number, right=first.score, total=first.total)
    else:
        which_attempt = Text("homework.slip.first")
    return Slip(
        summary=homework.summary_for(attempt.total),
        pupil=Text("homework.slip.pupil", name=name),
        roll=homework.roll_label,
        score=Text("homework.slip.score", right=attempt.score, total=attempt.total),
        hints=Text("homework.slip.hints", n=sum(attempt.hints)),
        attempt=which_attempt,
        rows=rows_of(say, attempt),
    )


def rows_of(say: Wording, attempt: Attempt) -> list[Row]:
    return [
        Row(answer.shown_in(say.language), "right" if answer.is_right else "wrong", hints)
        for answer, hints in zip(attempt.answers, attempt.hints, strict=False)
    ]


def slip_message(say: Wording, slip: Slip, code: str) -> str:
    """Return the slip as plain text for a chat app, where *stars* make a line bold.

    The mark book reads the code, and the lines above the answers if the code is missing or damaged.
    """
    lines = [
        f"*{say('homework.slip.title')}*",
        say(slip.summary),
        say(slip.pupil),
        *([say(slip.roll)] if slip.roll else []),
        say(slip.score),
        say(slip.hints),
        say(slip.attempt),
        "",
    ]
    for number, row in enumerate(slip.rows, 1):
        key = "homework.slip.line_with_hints" if row.hints else "homework.slip.line"
        mark = Text(f"homework.slip.{row.mark}")
        lines.append(say(key, number=number, answer=row.answer, mark=mark, n=row.hints))
    lines += ["", say("marks.code", code=code), say("homework.slip.honest")]
    return "\n".join(lines)
