"""The result slip of a finished attempt at homework. It is made from the record alone."""

from typing import Literal, NamedTuple

from teenpatti_course.classroom.homework import Homework
from teenpatti_course.classroom.marked_work import Attempt
from teenpatti_course.language.wording import Text, Wording


class Row(NamedTuple):
    answer: str
    mark: Literal["right", "wrong"]
    hints: int


class Slip(NamedTuple):
    summary: Text
    pupil: Text
    score: Text
    hints: Text
    attempt: Text
    rows: list[Row]


def slip_for(say: Wording, homework: Homework, name: str, attempt: Attempt, first: Attempt) -> Slip:
    which = Text("homework.slip.first")
    if attempt.number > 1:
        which = Text("homework.slip.repeat", n=attempt.number, right=first.score, total=first.total)
    return Slip(
        summary=homework.summary_for(attempt.total),
        pupil=Text("homework.slip.pupil", name=name),
        score=Text("homework.slip.score", right=attempt.score, total=attempt.total),
        hints=Text("homework.slip.hints", n=sum(attempt.hints)),
        attempt=which,
        rows=rows_of(say, attempt),
    )


def rows_of(say: Wording, attempt: Attempt) -> list[Row]:
    return [
        Row(answer.shown_in(say.language), "right" if answer.is_right else "wrong", hints)
        for answer, hints in zip(attempt.answers, attempt.hints, strict=False)
    ]


def slip_message(say: Wording, slip: Slip) -> str:
    """Plain text for a chat, where *stars* make a line bold."""
    top = [f"*{say('homework.slip.title')}*", *map(say, (slip.summary, slip.pupil, slip.score, slip.hints))]
    lines = [
        say(
            "homework.slip.line_with_hints" if row.hints else "homework.slip.line",
            number=number,
            answer=row.answer,
            mark=Text(f"homework.slip.{row.mark}"),
            n=row.hints,
        )
        for number, row in enumerate(slip.rows, 1)
    ]
    return "\n".join([*top, say(slip.attempt), "", *lines, "", say("homework.slip.honest")])
