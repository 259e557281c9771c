"""The events that work on every page. Most controls only set a query parameter."""

from tutor_app.controls import stored_rules
from tutor_app.controls.numbers import number_handler
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import TABLE_PARAMETERS, change_variant, read_parts
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit


def set_parameters(visit: Visit, _state: State, /, **changes: object) -> None:
    visit.address.update(changes)


def toggle(visit: Visit, _state: State, parameter: str, item: str, among: list[str]) -> None:
    visit.address.toggle(parameter, item, among)


def step(
    visit: Visit,
    _state: State,
    /,
    parameter: str,
    by: int,
    among: list[str | int],
    wraps: bool = False,
    **changes: object,
) -> None:
    """Move along a list from wherever the parameter is now, so that quick taps all count."""
    values = [str(value) for value in among]
    place = values.index(visit.address.choice(parameter, values)) + by
    if wraps or 0 <= place < len(values):
        visit.address.update({**changes, parameter: values[place % len(values)]})


def _read_shared_numbers(visit: Visit) -> object:
    return visit.rules, read_parts(visit.address)


type_number = number_handler(_read_shared_numbers)


def choose_variant(visit: Visit, _state: State, /, **changes: object) -> None:
    change_variant(visit.address, changes)


def choose_language(visit: Visit, _state: State, lang: str) -> None:
    visit.address.update({"lang": lang})
    visit.saved.replace("language", visit.language)
    visit.reply.chosen["lang"] = visit.language


def resume(visit: Visit, _state: State, query: str) -> None:
    """Bring back what the page held when it was left, unless the link asks for something of its own."""
    carried = {"lang", *TABLE_PARAMETERS}
    if visit.address.values.keys() <= carried:
        earlier = Address(query).values
        visit.address.update({name: value for name, value in earlier.items() if name not in carried})


def ask(_visit: Visit, _state: State, /, **_values: object) -> None:
    """Take an event that changes no state. The control that sent it answers it, through `Request.asked`."""


SHARED_HANDLERS: dict[str, Handler[State]] = {
    "set": set_parameters,
    "toggle": toggle,
    "step": step,
    "number": type_number,
    "variant": choose_variant,
    "language": choose_language,
    "resume": resume,
    "find_variant": ask,
    "csv": ask,
    **stored_rules.HANDLERS,
}
