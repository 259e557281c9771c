"""Showing a long list of rows or columns one part at a time. `paging.html` has the buttons."""

import math
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from teenpatti_course.classroom.pool.cells import MAX_TEXT
from teenpatti_course.language.wording import Text
from tutor_app.exchange.visit import Visit

T = TypeVar("T")
PART_SIZE = 25


class Part(NamedTuple, Generic[T]):
    parameter: str  # the one in the address that holds `number`
    number: int  # from 1
    last_number: int
    items: Sequence[T]
    caption: Text  # says which of the items these are


def current_part(visit: Visit, parameter: str, items: Sequence[T]) -> Part[T]:
    """Return the part of the list that the address asks for, or the last if an edit has shortened it."""
    last_number = max(1, math.ceil(len(items) / PART_SIZE))
    number = min(visit.address.number(parameter, 1, MAX_TEXT, 1), last_number)
    start = (number - 1) * PART_SIZE
    shown = items[start : start + PART_SIZE]
    caption = Text(f"pool.{parameter}", least=start + 1, most=start + len(shown), n=len(items))
    return Part(parameter, number, last_number, shown, caption)
