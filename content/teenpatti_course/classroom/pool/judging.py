"""Telling a group's counts from the figures that stand beside them: expected counts, totals and the like."""

from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from operator import add

from teenpatti.counting.census import frequencies
from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.cells import is_empty, is_strokes
from teenpatti_course.classroom.pool.reading import COUNT, LEAVE, Reading, Series
from teenpatti_course.classroom.pool.record import NO_COUNTS
from teenpatti_course.language.wording import Text

_TOO_MANY_FOR_CHANCE = 20  # deals. In fewer, a group may match a sum or lack high cards by luck
_NEAR = 4  # deals by which a total may be wrongly added up
_ONE_TO_SIX = [str(n) for n in range(1, len(Category) + 1)]
# These concern how the rows are written, so one answer serves for all that are alike.
_SHARED_DOUBTS = ("too_few", "too_many", "numbered", "repeated", "reversed")
_USUALLY_DEALT = ("reversed", "unlikely", "ends_in_total")


@dataclass
class _Sum:
    groups: int = 0
    numbers: tuple[int, ...] = NO_COUNTS
    unsure: set[Category] = field(default_factory=set)  # kinds with a bad cell

    def add(self, series: Series) -> None:
        self.groups += 1
        self.numbers = tuple(map(add, self.numbers, series.numbers))
        self.unsure.update(entry.kind for entry in series.bad_entries)

    def distance(self, series: Series, times: int = 1) -> int:
        pairs = zip(series.counts.items(), self.numbers, strict=True)
        return sum([abs(times * count - total) for (kind, count), total in pairs if kind not in self.unsure])


@dataclass
class _Peers:
    """The series of one table, and what is known of those judged so far."""

    members: list[Series] = field(default_factory=list)
    has_observed: bool = False
    since_total: _Sum = field(default_factory=_Sum)
    derivable: set[tuple[object, ...]] = field(default_factory=set)


def judge(reading: Reading, found: list[Series]) -> None:
    """Give a reason to each series that is not a group's counts. Where that is uncertain, ask."""
    tables: dict[object, _Peers] = {}
    for series in found:
        tables.setdefault(series.table, _Peers()).members.append(series)
    for peers in tables.values():
        are_lettered = {"A", "B"} <= {series.name for series in peers.members}  # so O and E are groups too
        peers.has_observed = not are_lettered and any(map(_says_observed, peers.members))
        for series in peers.members:
            series.reason = series.reason or _plain_reason(
                series, peers, is_first=series.table == found[0].table
            )
    plain = [series for series in found if not series.reason and not _says_total(series)]
    everything = _Sum()
    for series in plain:
        everything.add(series)
    largest = max((series.deals for series in plain), default=0)
    are_any_likely = any(map(_is_likely, plain))
    so_far = _Sum()
    for series in found:
        peers = tables[series.table]
        if not series.reason and not series.is_deals:
            doubt = _as_total(series, [peers.since_total, so_far], everything, largest) or series.doubt
            _settle(reading, series, doubt or _as_worked_out(series, peers, everything, are_any_likely))
        if series.reason == "total":
            peers.since_total = _Sum()
        elif not series.reason:
            so_far.add(series)
            _remember(series, peers)
        # This comes last, so that leaving a group out doesn't turn the total into one.
        if choice := reading.answers.get(series.key):
            series.reason = "" if choice == COUNT else "chosen"


def _plain_reason(series: Series, peers: _Peers, is_first: bool) -> str:
    """Return the reason for leaving a series out, where there can be no doubt of it."""
    written = [entry.number for entry in series.entries if not is_empty(entry.number)]
    has_peers = len(peers.members) > 1
    if words.has(series.label, "expected") or (peers.has_observed and words.ends_in_e(series.label)):
        return "worked_out"
    if words.only_says(series.title, "expected") and not words.has(series.title, "observed"):
        return "worked_out"
    if series.is_deals:
        return ""
    labels = series.labels if is_first else [*series.labels, series.title]  # the first may be "Probability"
    if "%" in series.label or any(words.only_says(label, "derived") for label in labels):
        return "worked_out"
    if (
        has_peers
        and series.is_column
        and any(len(each) > 2 for each in written)
        and all(map(is_strokes, written))
    ):
        return "strokes"
    if sum(entry.cell.is_figure for entry in series.bad_entries) > 2:
        return "decimals"
    if len(series.bad_entries) == len(written):
        return "total" if _says_total(series) else "no_counts"
    if len(written) == len(series.entries) > 2 and len(set(written)) == 1 and series.deals > len(written):
        return "constant"
    is_like_a_heading = has_peers and (series.is_column or series is peers.members[0])
    return "numbering" if is_like_a_heading and written in (_ONE_TO_SIX, _ONE_TO_SIX[::-1]) else ""


def _as_total(series: Series, before: list[_Sum], everything: _Sum, largest: int) -> str:
    """Return "total" for a sum of other groups, or "sum" for what may be one."""
    distances = [each.distance(series) for each in before if each.groups > 1 and any(each.numbers)]
    if _says_total(series) and largest:
        is_certain = series.deals > largest or 0 in (*distances, *(each.distance(series) for each in before))
        return "total" if is_certain else "" if words.has(series.name, "group") else "sum"
    if everything.groups > 2:  # a total may also come first, but that is never certain
        distances.append(1 + everything.distance(series, times=2))
    if series.deals < _TOO_MANY_FOR_CHANCE:
        return "sum" if 0 in distances and series.deals > len(Category) else ""
    if 0 in distances:
        return "total"
    is_nameless_and_large = (
        not series.name and before[-1].groups > 1 and series.deals >= sum(before[-1].numbers)
    )
    return "sum" if is_nameless_and_large or any(distance <= _NEAR for distance in distances) else ""


def _as_worked_out(series: Series, peers: _Peers, everything: _Sum, are_any_likely: bool) -> str:
    """Return the doubt about a series whose labels or figures suggest that it was not dealt."""
    numbers = series.numbers
    if series.is_in_order and numbers[0] > max(numbers[-1], 2):
        return "reversed"
    if series.is_in_order and not series.total and sum(numbers[:-1]) == numbers[-1] >= _TOO_MANY_FOR_CHANCE:
        return "ends_in_total"
    if words.has(series.title, "expected") and not words.has(series.title, "observed"):
        return "expected"
    if (series.name, *numbers) in peers.derivable and series.name:
        return "copy"
    is_named_group = any(words.only_says(label, "group") for label in series.labels[-1:])
    if everything.groups > 1 and not (is_named_group or _says_observed(series) or _says_total(series)):
        is_negative = any(entry.number[0] in "-−" for entry in series.bad_entries)
        is_small = 4 * series.deals < peers.members[0].deals and not _says_total(peers.members[0])
        if peers.has_observed or is_small or (is_negative and series.is_column) or numbers in peers.derivable:
            return "worked_out"
        # One group in fifteen looks so by luck, so the middle of a long list of rows is not doubted.
        stands_out = any(series is other for other in peers.members[:3] + peers.members[-3:])
        if (series.is_column or (stands_out and series.name)) and _looks_expected(numbers):
            return "expected"
    return "unlikely" if not _is_likely(series) and (are_any_likely or series.is_in_order) else ""


def _settle(reading: Reading, series: Series, doubt: str) -> None:
    if doubt == "total":
        series.reason = doubt
    elif doubt and series.key not in reading.answers:
        key = doubt if doubt in _SHARED_DOUBTS else f"{doubt} {series.label[-40:] or series.key}"
        options = {COUNT: Text("pool.answer.count")}
        if doubt == "reversed":
            options = {"reverse": Text("pool.answer.reverse"), COUNT: Text("pool.answer.usual_order")}
        may_be_luck = (
            doubt == "expected" and series.deals % 5 == 0 and not words.has(series.title, "expected")
        )
        guess = COUNT if (doubt in _USUALLY_DEALT or may_be_luck) and not series.is_column else LEAVE
        answer = reading.ask(key, Text(f"pool.ask.{doubt}", place=series.place), options, guess)
        if answer == LEAVE:
            series.reason = reading.left_out(key)
        elif answer == "reverse":
            series.reverse()


def _remember(series: Series, peers: _Peers) -> None:
    """Note what could be worked out from this group or all so far: copies, running totals and percentages."""
    peers.since_total.add(series)
    peers.derivable.add((series.name, *series.numbers))
    if series.is_column and series.deals >= _TOO_MANY_FOR_CHANCE // 2:
        peers.derivable.add(series.numbers)
    for numbers in (series.numbers, peers.since_total.numbers):
        if (deals := sum(numbers)) >= _TOO_MANY_FOR_CHANCE // 2 and deals != 100:
            peers.derivable.add(tuple(round(100 * number / deals) for number in numbers))
        if deals >= _TOO_MANY_FOR_CHANCE // 2 and deals != numbers[-1]:
            peers.derivable.add(tuple(accumulate(numbers)))


def _says_observed(series: Series) -> bool:
    return any(map(words.is_observed, series.labels))


def _says_total(series: Series) -> bool:
    return any(words.only_says(label, "total") for label in [*series.labels, series.title])


def _is_likely(series: Series) -> bool:
    """Most deals are high cards."""
    has_bad_cell = any(entry.kind == Category.HIGH_CARD for entry in series.bad_entries)
    return series.numbers[-1] == max(series.numbers) or has_bad_cell or series.deals < _TOO_MANY_FOR_CHANCE


def _looks_expected(numbers: tuple[int, ...]) -> bool:
    """Whether these are the expected counts, rounded in any usual way. High cards may take up the rest."""
    for deals in {sum(numbers), round(sum(numbers), -1)}:
        gaps = [deals * share - number for share, number in zip(_shares(), numbers[:-1], strict=False)]
        if deals >= 10 and (all(abs(gap) <= 0.65 for gap in gaps) or all(0 <= gap < 1 for gap in gaps)):
            return True
    return False


@cache
def _shares() -> list[float]:
    hands = frequencies().values()
    return [count / sum(hands) for count in hands]
