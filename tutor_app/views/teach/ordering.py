"""The handlers that change an order of worksheets or papers."""

from collections.abc import Iterator
from contextlib import contextmanager

from teenpatti_course.classroom.versions import MAX_SWAPS, next_swap
from teenpatti_course.language.wording import Text
from tutor_app.controls.numbers import number_handler
from tutor_app.exchange.page import Handler
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.papers import read_papers
from tutor_app.views.teach.printing import Order, format_swaps
from tutor_app.views.teach.sheets import read_worksheets


def _read_order(visit: Visit) -> Order:
    tab = visit.address.get("view").strip().lower()
    return read_papers(visit) if tab == "papers" else read_worksheets(visit)


@contextmanager
def _dropping_stale_swaps(visit: Visit) -> Iterator[None]:
    """Drop the swaps if the block changes the questions, since each swap was chosen to suit its sheet."""
    before = _read_order(visit)
    yield
    if before.swaps and _read_order(visit) != before:
        visit.address.update({"swap": None})
        visit.reply.notify(Text("printing.swaps_dropped"))


def change_order(visit: Visit, _state: State, /, **changes: object) -> None:
    with _dropping_stale_swaps(visit):
        visit.address.update(changes)


def type_number(visit: Visit, state: State, /, **typed: object) -> None:
    with _dropping_stale_swaps(visit):
        number_handler(_read_order)(visit, state, **typed)


def tick_topic(visit: Visit, state: State, topic: str) -> None:
    """Add a topic to the worksheets or take it off, but never the last one."""
    topics = set(read_worksheets(visit).topics)
    if topics == {topic}:
        visit.reply.notify(Text("sheet.keep_one", topic=Text(f"topic.{topic}")))
    else:
        change_order(visit, state, topics=",".join(sorted(topics ^ {topic})))


def swap_question(visit: Visit, _state: State, version: int, number: int) -> None:
    order = _read_order(visit)
    if not (0 < version <= order.versions and 0 < number <= order.length):
        return  # the order shrank under a quick tap
    if len(order.swaps) == MAX_SWAPS:
        visit.reply.notify(Text("printing.too_many", limit=MAX_SWAPS), Text("printing.undo_one"))
    elif swap := next_swap(order, version, number, order.swaps):
        visit.address.update({"swap": format_swaps([*order.swaps, swap])})
    else:
        visit.reply.notify(Text("printing.no_other"))


def undo_swap(visit: Visit, _state: State, version: int, number: int) -> None:
    """Take back the latest swap of one question."""
    swaps = list(_read_order(visit).swaps)
    matching = [swap for swap in swaps if swap.version == version and swap.number == number]
    if matching:
        swaps.remove(matching[-1])
        visit.address.update({"swap": format_swaps(swaps)})


HANDLERS: dict[str, Handler[State]] = {
    "order": change_order,
    "number": type_number,
    "tick_topic": tick_topic,
    "swap": swap_question,
    "undo_swap": undo_swap,
}
