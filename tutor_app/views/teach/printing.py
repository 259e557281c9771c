"""What worksheets and papers share: their versions, the one on show, and the teacher's swaps."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from teenpatti_course.classroom.papers import Papers
from teenpatti_course.classroom.versions import ALTERNATIVES, MAX_SWAPS, MAX_VERSIONS, Swap
from teenpatti_course.classroom.worksheets import Worksheets
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.numbers import read_digits
from teenpatti_course.language.wording import Text
from tutor_app.exchange.address import Address, Notice
from tutor_app.exchange.visit import Visit

Order = Worksheets | Papers


class Preview(NamedTuple):
    version: int
    labels: dict[int, str]  # of every version ordered
    swapped: set[int]  # this version's questions, by number
    swapped_in_all: int


def read_versions(address: Address) -> int:
    return address.number("versions", 1, MAX_VERSIONS, 2)


def read_swaps(address: Address, length: int) -> tuple[Swap, ...]:
    """Each is written as version.question.alternative, and they are parted by commas."""
    swaps = list[Swap]()
    limits = (MAX_VERSIONS, length, ALTERNATIVES)
    for text in filter(None, address.get("swap").split(",")):
        numbers = [read_digits(part) or 0 for part in text.split(".")]
        fits = len(numbers) == len(limits) and all(
            0 < n <= most for n, most in zip(numbers, limits, strict=True)
        )
        if not fits or len(swaps) == MAX_SWAPS:
            fault = (
                Text("printing.too_many", limit=MAX_SWAPS)
                if fits
                else Text("printing.bad_swap", text=quoted(text))
            )
            address.problems["swap"] = Notice([fault, Text("printing.unswapped")], "swap")
            return ()
        swaps.append(Swap(*numbers))
    return tuple(swaps)


def spell_swaps(swaps: Iterable[Swap]) -> str:
    return ",".join(".".join(map(str, swap)) for swap in swaps)


def read_preview(visit: Visit, order: Order) -> Preview:
    version = min(visit.address.number("preview", 1, MAX_VERSIONS, 1), order.versions)
    labels = {
        n: visit.say("printing.previewing", n=n, versions=order.versions)
        for n in range(1, order.versions + 1)
    }
    swapped = _swapped(order.swaps, order.versions)
    return Preview(version, labels, {number for of, number in swapped if of == version}, len(swapped))


def _swapped(swaps: Sequence[Swap], versions: int) -> set[tuple[int, int]]:
    return {(swap.version, swap.number) for swap in swaps if swap.version <= versions}
