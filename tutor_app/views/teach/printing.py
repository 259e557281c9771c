"""What worksheets and papers share: their versions, the preview, and the teacher's swaps."""

from collections.abc import Iterable
from typing import NamedTuple

from teenpatti_course.classroom.papers import Papers
from teenpatti_course.classroom.versions import ALTERNATIVES, MAX_SWAPS, MAX_VERSIONS, Swap
from teenpatti_course.classroom.worksheets import Worksheets
from teenpatti_course.language.explain import quoted
from teenpatti_course.language.typed_numbers import read_digits
from teenpatti_course.language.wording import Text
from tutor_app.exchange.address import Address, Notice
from tutor_app.exchange.visit import Visit

Order = Worksheets | Papers
_DEFAULT_VERSIONS = 2


class Preview(NamedTuple):
    """The version that is shown beside the form."""

    version: int
    labels: dict[int, str]  # for every version ordered, by number
    swapped: set[int]  # the numbers of this version's swapped questions
    total_swaps: int  # how many questions are swapped in all the versions ordered


def read_versions(address: Address) -> int:
    return address.number("versions", 1, MAX_VERSIONS, _DEFAULT_VERSIONS)


def read_swaps(address: Address, length: int) -> tuple[Swap, ...]:
    """Return the swaps in an address, which are separated by commas.

    If one can't be read or there are too many, report that on the address and return none.
    """
    swaps: list[Swap] = []
    for text in filter(None, address.get("swap").split(",")):
        swap = _parse_swap(text, length)
        if swap is None:
            _report_swaps(address, Text("printing.bad_swap", text=quoted(text)))
            return ()
        if len(swaps) == MAX_SWAPS:
            _report_swaps(address, Text("printing.too_many", limit=MAX_SWAPS))
            return ()
        swaps.append(swap)
    return tuple(swaps)


def _report_swaps(address: Address, problem: Text) -> None:
    address.problems["swap"] = Notice([problem, Text("printing.unswapped")], "swap")


def _parse_swap(text: str, length: int) -> Swap | None:
    """Return the swap written as version.question.alternative, or None if it is malformed or out of range."""
    numbers = [read_digits(part) or 0 for part in text.split(".")]
    if len(numbers) != len(Swap._fields):
        return None
    version, number, alternative = numbers
    if 1 <= version <= MAX_VERSIONS and 1 <= number <= length and 1 <= alternative <= ALTERNATIVES:
        return Swap(version, number, alternative)
    return None


def format_swaps(swaps: Iterable[Swap]) -> str:
    return ",".join(f"{swap.version}.{swap.number}.{swap.alternative}" for swap in swaps)


def read_preview(visit: Visit, order: Order) -> Preview:
    version = min(visit.address.number("preview", 1, MAX_VERSIONS, 1), order.versions)
    labels = {
        number: visit.say("printing.previewing", n=number, versions=order.versions)
        for number in range(1, order.versions + 1)
    }
    swapped_here = {swap.number for swap in order.swaps if swap.version == version}
    swapped_anywhere = {(swap.version, swap.number) for swap in order.swaps if swap.version <= order.versions}
    return Preview(version, labels, swapped_here, len(swapped_anywhere))
