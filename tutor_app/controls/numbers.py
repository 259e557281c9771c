"""Number fields. What can't be used stays in its field with the cause, and the setting stays as it was."""

from collections.abc import Callable
from typing import NamedTuple

from teenpatti.errors import TeenPattiError
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.wording import Text
from tutor_app.exchange.address import MAX_VALUE_LENGTH, Address, whole_number
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit


class NumberField(NamedTuple):
    name: str
    text: str
    is_invalid: bool
    placeholder: str
    problem: Text | None = None  # why the text was not taken
    fallback_note: Text | None = None  # says which value is used meanwhile


def number_field(visit: Visit, name: str, current: int | None, placeholder: str = "") -> NumberField:
    """Return what a field shows. Read the parameter first, which finds its range and checks the link."""
    address = visit.address
    typed = visit.common.number_drafts.get(name)
    in_use = placeholder if current is None else str(current)
    if typed and (cause := _why_invalid(address, name, typed)):
        fallback_note = Text("notice.meanwhile", value=placeholder if current is None else current)
        return NumberField(name, typed, True, in_use, cause, fallback_note)
    was_emptied = typed == "" or current is None
    text = address.get(name) or ("" if was_emptied else in_use)
    return NumberField(name, text, name in address.problems, placeholder or in_use)


def number_handler(read_numbers: Callable[[Visit], object]) -> Handler[State]:
    """Return a page's handler for `number`. `read_numbers` must read each parameter that has a field."""

    def type_number(visit: Visit, _state: State, /, **typed: object) -> None:
        latest = {name: str(text).strip()[:MAX_VALUE_LENGTH] for name, text in typed.items()}
        visit.common.number_drafts |= latest
        # Earlier text is tried again, since a new boot moves the range of other numbers.
        for name, text in [*latest.items(), *visit.common.number_drafts.items()]:
            read_numbers(visit)
            if text and name in visit.address.ranges and not _why_invalid(visit.address, name, text):
                visit.address.update({name: text})
                visit.common.number_drafts.pop(name, None)
            elif not text and name in latest:
                visit.address.update({name: None})

    return type_number


def _why_invalid(address: Address, name: str, text: str) -> Text | None:
    if name not in address.ranges:
        return None
    try:
        whole_number(name, text, *address.ranges[name])
    except TeenPattiError as why:
        return explain_error(why)
    return None
