"""A long list, shown a part at a time."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from teenpatti_course.classroom.pool.cells import MAX_TEXT
from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit

T = TypeVar("T")
AT_ONCE = 25


class Part(NamedTuple, Generic[T]):
    parameter: str
    number: int
    last: int
    items: Sequence[T]
    span: Text


def part_of(visit: Visit, parameter: str, items: Sequence[T]) -> Part[T]:
    last = max(1, -(-len(items) // AT_ONCE))
    number = min(visit.address.number(parameter, 1, MAX_TEXT, 1), last)  # an edit may shorten the list
    start = (number - 1) * AT_ONCE
    shown = items[start : start + AT_ONCE]
    span = Text(f"pool.{parameter}", least=start + 1, most=start + len(shown), n=len(items))
    return Part(parameter, number, last, shown, span)
