"""What a page is: a typed state, a table of handlers, and a function that shows it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Concatenate, Generic, TypeVar

from markupsafe import Markup

from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit

S = TypeVar("S", bound=State)
# After the visit and the state, a handler takes its event's values as keywords.
Handler = Callable[Concatenate[Visit, S, ...], None]


@dataclass(frozen=True)
class Page(Generic[S]):
    state: type[S]
    show: Callable[[Visit, S], Markup]
    handlers: Mapping[str, Handler[S]] = field(default_factory=dict)
    reads: tuple[str, ...] = ()  # the stored records that the browser must send
