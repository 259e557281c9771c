"""Telling a group's counts from the figures that stand beside them: expected counts, totals and the like."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate

from teenpatti.counting.census import frequencies
from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.cells import Cell, is_empty, is_figure
from teenpatti_course.classroom.pool.reading import COUNT, COUNT_OR_LEAVE, LEAVE, Reading, Series
from teenpatti_course.classroom.pool.record import MAX_COUNT
from teenpatti_course.language.numbers import read_whole_number
from teenpatti_course.language.wording import Text

Numbers = tuple[int, ...]
_TOO_MANY_FOR_CHANCE = 20  # deals. In fewer, a group may match a sum or lack high cards by luck
_STROKES = re.compile(r"[1|Il/\\卌 ]+")
_OBSERVED_SYMBOL = re.compile(r"f?oi?", re.IGNORECASE)
_EXPECTED_SYMBOL = re.compile(r"(?:f?oi? )?f?ei?(?: ?2)?(?: f?ei?)?")  # E, O - E and (O - E)²/E


@dataclass
class _Sum:
    """Some groups, added up."""

    groups: int = 0
    counts: Counter[Category] = field(default_factory=Counter)
    unsure: set[Category] = field(default_factory=set)  # kinds with a bad cell

    def add(self, series: Series) -> None:
        self.groups += 1
        self.counts.update(series.counts)
        self.unsure.update(entry.kind for entry in series.bad_entries)

    def distance(self, series: Series) -> int:
        return sum(
            abs(series.counts[kind] - self.counts[kind]) for kind in Category if kind not in self.unsure
        )


@dataclass
class _Table:
    """What is known of the series in one table."""

    members: list[Series] = field(default_factory=list)  # those that their labels don't rule out
    has_observed: bool = False
    section: _Sum = field(default_factory=_Sum)  # the groups since the last total
    counted: set[tuple[str, Numbers]] = field(default_factory=set)
    derivable: set[Numbers] = field(default_factory=set)


def judge(reading: Reading, found: list[Series]) -> None:
    """Give each series its counts, and a reason if it is not a group's."""
    tables: dict[Cell, list[Series]] = {}
    for series in found:
        _count(series)
        tables.setdefault(series.table, []).append(series)
    known = {
        corner: _by_labels(reading, members, is_first=members[0] is found[0])
        for corner, members in tables.items()
    }
    plain = [series for series in found if not series.reason and not _says_total(series)]
    overall = _Sum()
    everything = _Sum()
    for series in plain:
        everything.add(series)
    largest = max((series.deals for series in plain), default=0)
    are_likely = any(_is_likely(series) for series in plain)
    names = Counter(series.labels[-1] for series in plain if series.labels)
    for series in found:
        table = known[series.table]
        if not series.reason and not series.is_deals:
            doubt = _as_total(series, table, overall, everything, largest)
            doubt = doubt or _as_worked_out(series, table, are_likely, names)
            _settle(reading, series, doubt, table)
        if series.reason == "total":
            table.section = _Sum()
        elif not series.reason:
            _remember(series, table, overall)
        if choice := reading.answers.get(series.key):
            series.reason = "" if choice == COUNT else "chosen"


def _count(series: Series) -> None:
    for entry in series.entries:
        if is_empty(entry.number):
            continue
        count = read_whole_number(entry.number)
        if count is None or series.counts[entry.kind] + count > MAX_COUNT:
            series.bad_entries.append(entry)
        else:
            series.counts[entry.kind] += count


def _by_labels(reading: Reading, members: list[Series], is_first: bool) -> _Table:
    labels = {label.casefold() for series in members for label in series.labels}
    are_lettered = {"a", "b"} <= labels  # so that O and E are groups too
    table = _Table(has_observed=not are_lettered and any(map(_says_observed, members)))
    for series in members:
        series.reason = series.reason or _plain_reason(series, members, table.has_observed, is_first)
    for series in members:
        if not series.reason and _is_strokes(series):
            _read_strokes(reading, series, members)
    table.members = [series for series in members if not series.reason]
    return table


def _plain_reason(series: Series, members: list[Series], has_observed: bool, is_first: bool) -> str:
    """Return the reason for leaving a series out, where there can be no doubt of it."""
    label = " ".join(series.labels)
    is_symbol = has_observed and any(_ends_in_symbol(each) for each in series.labels)
    is_titled = words.only_says(series.title, "expected") and not words.has(series.title, "observed")
    if words.has(label, "expected") or is_symbol or is_titled:
        return "worked_out"
    if series.is_deals:
        return ""
    if "%" in label or any(words.only_says(each, "derived") for each in series.labels):
        return "worked_out"
    if not is_first and words.only_says(series.title, "derived"):
        return "worked_out"
    written = [entry.number for entry in series.entries if not is_empty(entry.number)]
    if sum(is_figure(entry.number) for entry in series.bad_entries) > 2 and not _is_strokes(series):
        return "decimals"
    if len(series.bad_entries) == len(written) and not _is_strokes(series):
        return "total" if _says_total(series) else "no_counts"
    if len(written) == len(series.entries) > 2 and len(set(written)) == 1 and series.deals > len(written):
        return "constant"
    in_turn = [str(n) for n in range(1, len(Category) + 1)]
    if (
        written in (in_turn, in_turn[::-1])
        and len(members) > 1
        and (series.is_column or series is members[0])
    ):
        return "numbering"
    return ""


def _ends_in_symbol(label: str) -> bool:
    found = words.words_of(label)
    return bool(_EXPECTED_SYMBOL.fullmatch(" ".join(found)) or found[-1:] == ["e"])


def _says_observed(series: Series) -> bool:
    labels = [label for label in series.labels if label and not words.has(label, "group", "total")]
    return any(
        words.only_says(each, "observed") or _OBSERVED_SYMBOL.fullmatch(each.split()[-1]) for each in labels
    )


def _says_total(series: Series) -> bool:
    return any(words.only_says(label, "total") for label in [*series.labels, series.title])


def _is_strokes(series: Series) -> bool:
    written = [entry.number for entry in series.entries if not is_empty(entry.number) and entry.number != "0"]
    are_strokes = bool(written) and all(map(_STROKES.fullmatch, written))
    return are_strokes and not series.is_deals and bool(series.bad_entries or series.deals > 100)


def _read_strokes(reading: Reading, series: Series, members: list[Series]) -> None:
    """Strokes beside their count are left out. Strokes alone can be counted."""
    strokes = dict.fromkeys(Category, 0)
    for entry in series.entries:
        if _STROKES.fullmatch(entry.number):
            strokes[entry.kind] += len(entry.number.replace(" ", "").replace("卌", "|||||"))
    is_beside_count = any(other.counts == strokes for other in members[:10] if other is not series)
    if is_beside_count or (len(members) == 2 and series.is_column):
        series.reason = "strokes"
        return
    series.counts = strokes
    series.bad_entries = []
    if reading.ask("strokes", Text("pool.ask.strokes", place=series.place), COUNT_OR_LEAVE) == LEAVE:
        series.reason = reading.left_out("strokes")


def _as_total(series: Series, table: _Table, overall: _Sum, everything: _Sum, largest: int) -> str:
    """Return "total" for a sum of the other groups, or "sum" for what may be one."""
    sums = [each for each in (table.section, overall) if each.groups > 1]
    distances = [each.distance(series) for each in sums if each.counts.total()]
    if everything.groups > 2 and not _says_total(series):  # a total may come first
        distances.append(sum(abs(everything.counts[kind] - 2 * series.counts[kind]) for kind in Category))
    distance = min(distances, default=MAX_COUNT)
    if _says_total(series) and largest:
        is_copy = any(each.groups == 1 and not each.distance(series) for each in (table.section, everything))
        if not distance or is_copy or series.deals > largest:
            return "total"
        return "" if words.has(series.name, "group") else "sum"
    if series.deals < _TOO_MANY_FOR_CHANCE:
        return "sum" if not distance and series.deals > 5 else ""
    if not distance:
        return "total"
    alone_has_no_name = not series.name and table.members[0].name and sums and series.deals > largest / 2
    return "sum" if distance <= 4 or (alone_has_no_name and series.deals >= sums[0].counts.total()) else ""


def _as_worked_out(series: Series, table: _Table, are_likely: bool, names: Counter[str]) -> str:
    """Return the doubt about a series whose label or figures suggest that it was not dealt."""
    numbers = tuple(series.counts.values())
    label = " ".join(series.labels)
    if series.is_in_order and numbers[0] > max(numbers[-1], 2):
        return "reversed"
    if words.has(series.title, "expected") and not words.has(series.title, "observed"):
        return "expected"
    is_named_group = any(words.only_says(each, "group") for each in series.labels[-1:])
    is_vouched_for = is_named_group or _says_observed(series) or _says_total(series)
    has_peers = len(table.members) > 1
    if (series.name if not series.is_column else "", numbers) in table.counted and (
        series.name or series.is_column
    ):
        return "" if (is_named_group and series.is_column) or series.deals < 10 else "copy"
    if not is_vouched_for:
        if has_peers and (table.has_observed or numbers in table.derivable or words.has(label, "derived")):
            return "worked_out"
        if any(entry.number[0] in "-−" for entry in series.bad_entries) and series.is_column and has_peers:
            return "worked_out"
        if series.is_column and has_peers and 4 * series.deals < table.members[0].deals:
            return "worked_out"
        stands_out = series.is_column or series is table.members[-1] or series is table.members[0]
        stands_out = stands_out or bool(series.labels and names[series.labels[-1]] > 1)
        if names.total() > 1 and series.name and stands_out and _looks_expected(numbers):
            return "expected"
    return "unlikely" if not _is_likely(series) and (are_likely or series.is_in_order) else ""


def _is_likely(series: Series) -> bool:
    """Most deals are high cards."""
    has_bad_cell = any(entry.kind == Category.HIGH_CARD for entry in series.bad_entries)
    is_largest = series.counts[Category.HIGH_CARD] == max(series.counts.values())
    return is_largest or has_bad_cell or series.deals < _TOO_MANY_FOR_CHANCE


def _looks_expected(numbers: Numbers) -> bool:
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


def _settle(reading: Reading, series: Series, doubt: str, table: _Table) -> None:
    if doubt == "total":
        series.reason = doubt
    if doubt in ("", "total") or series.key in reading.answers:
        return
    options = COUNT_OR_LEAVE
    label = series.labels[-1] if series.labels else ""
    key = f"{doubt} {label.casefold()[:40] or series.key}"
    if doubt == "reversed":
        key = doubt
        options = {"reverse": Text("pool.answer.reverse"), **COUNT_OR_LEAVE}
        options[COUNT] = Text("pool.answer.usual_order")
    is_like_its_peers = any(other.deals == series.deals for other in table.members[:3] if other is not series)
    may_be_luck = doubt == "expected" and is_like_its_peers and not series.is_column
    is_a_row_as_usual = doubt in ("reversed", "unlikely", "copy") and not series.is_column
    guess = COUNT if may_be_luck or is_a_row_as_usual else LEAVE
    answer = reading.ask(key, Text(f"pool.ask.{doubt}", place=series.place), options, guess)
    if answer == LEAVE:
        series.reason = reading.left_out(key)
    elif answer == "reverse":
        opposite = dict(zip(Category, reversed(Category), strict=True))
        series.counts = {kind: series.counts[opposite[kind]] for kind in Category}
        series.entries = [entry._replace(kind=opposite[entry.kind]) for entry in series.entries]


def _remember(series: Series, table: _Table, overall: _Sum) -> None:
    """Note what could be worked out from this group, or from all so far: running totals and percentages."""
    table.section.add(series)
    overall.add(series)
    numbers = tuple(series.counts.values())
    table.counted.add(("" if series.is_column else series.name, numbers))
    for each in (numbers, tuple(table.section.counts[kind] for kind in Category)):
        if (deals := sum(each)) >= _TOO_MANY_FOR_CHANCE // 2:
            table.derivable.add(tuple(accumulate(each)))
            if deals != 100:
                table.derivable.add(tuple(round(100 * number / deals) for number in each))
