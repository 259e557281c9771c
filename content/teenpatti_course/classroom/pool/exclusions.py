"""Step 5 of the importer: excluding the series that nobody dealt, such as totals and expected counts.

The first pass excludes each series whose own labels or cells give it away. The second goes through the
rest in order, compares each with the groups before it, and asks the teacher about any that it doubts.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from operator import add

from teenpatti.counting.census import frequencies
from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import vocabulary
from teenpatti_course.classroom.pool.cells import is_empty, may_be_strokes
from teenpatti_course.classroom.pool.reading import (
    COUNT_IT,
    LEAVE_OUT,
    Doubt,
    Mark,
    Position,
    Reading,
    Series,
)
from teenpatti_course.classroom.pool.record import KIND_COUNT, NO_COUNTS
from teenpatti_course.language.wording import Text

_MIN_DEALS_TO_JUDGE = 20  # in fewer, a group may match a sum or lack high cards by luck
_MIN_DEALS_TO_DERIVE_FROM = 10  # such as percentages, running totals and expected counts
_MAX_ADDING_ERROR = 4  # deals by which a total may be wrong
_KINDS = tuple(Category)
_ONE_TO_SIX = [str(number) for number in range(1, KIND_COUNT + 1)]
# These concern how the rows are written, so one answer serves for all that are alike.
_LAYOUT_DOUBTS = (Doubt.TOO_FEW, Doubt.TOO_MANY, Doubt.NUMBERED, Doubt.REPEATED, Doubt.REVERSED)
# A row with one of these was probably dealt, so it is counted until the teacher answers.
_MILD_DOUBTS = (Doubt.REVERSED, Doubt.UNLIKELY, Doubt.ENDS_IN_TOTAL)
_REVERSE = "reverse"  # the answer that high card comes first


@dataclass
class _Sum:
    """The counts of several series, added up."""

    groups: int = 0
    counts: tuple[int, ...] = NO_COUNTS
    uncertain_kinds: set[Category] = field(default_factory=set)  # those with a bad cell

    def add(self, series: Series) -> None:
        self.groups += 1
        self.counts = tuple(map(add, self.counts, series.counts))
        self.uncertain_kinds.update(entry.kind for entry in series.bad_entries)

    def distance(self, series: Series, times: int = 1) -> int:
        """Return by how many deals this sum differs from the series, or from a multiple of it."""
        return sum(
            abs(times * count - total)
            for kind, count, total in zip(_KINDS, series.counts, self.counts, strict=True)
            if kind not in self.uncertain_kinds
        )


@dataclass
class _Peers:
    """The series of one table, and what is known of the groups accepted from it so far."""

    members: list[Series]
    has_observed: bool  # one of them is labelled as the observed counts
    since_last_total: _Sum = field(default_factory=_Sum)
    names_and_counts: set[tuple[str, tuple[int, ...]]] = field(default_factory=set)
    derived_counts: set[tuple[int, ...]] = field(default_factory=set)

    def accept(self, series: Series) -> None:
        """Note a group, and what could be derived from it: copies, percentages and running totals."""
        self.since_last_total.add(series)
        self.names_and_counts.add((series.name, series.counts))
        if series.is_column and series.deals >= _MIN_DEALS_TO_DERIVE_FROM:
            self.derived_counts.add(series.counts)
        for counts in (series.counts, self.since_last_total.counts):
            deals = sum(counts)
            if deals < _MIN_DEALS_TO_DERIVE_FROM:
                continue
            if deals != 100:
                self.derived_counts.add(tuple(round(100 * count / deals) for count in counts))
            if deals != counts[-1]:
                self.derived_counts.add(tuple(accumulate(counts)))


class _Candidates:
    """Facts about the series of the whole sheet that passed the first pass and aren't labelled as totals."""

    def __init__(self, all_series: list[Series]) -> None:
        members = [series for series in all_series if not series.excluded_as and not _says_total(series)]
        self.most_deals = max((series.deals for series in members), default=0)
        self.has_plausible = any(map(_is_plausible, members))
        self.sum = _Sum()
        for series in members:
            self.sum.add(series)


def exclude_non_groups(reading: Reading, all_series: list[Series]) -> None:
    """Set `excluded_as` on each series that is not a group's counts. Where that is uncertain, ask."""
    peers_by_table = _group_by_table(all_series)
    for series in all_series:
        if not series.excluded_as:
            is_in_first_table = series.table_start == all_series[0].table_start
            peers = peers_by_table[series.table_start]
            series.excluded_as = _certain_exclusion(series, peers, is_in_first_table)

    candidates = _Candidates(all_series)
    accepted = _Sum()
    for series in all_series:
        peers = peers_by_table[series.table_start]
        if not series.excluded_as and not series.is_list_of_deals:
            _compare_with_others(reading, series, peers, accepted, candidates)
        if series.excluded_as is Mark.TOTAL:
            peers.since_last_total = _Sum()
        elif not series.excluded_as:
            accepted.add(series)
            peers.accept(series)
        # This comes last, so that leaving a group out doesn't turn the total into one.
        if answer := reading.answers.get(series.key):
            series.excluded_as = None if answer == COUNT_IT else Mark.CHOSEN


def _group_by_table(all_series: list[Series]) -> dict[Position, _Peers]:
    members_by_table = defaultdict(list)
    for series in all_series:
        members_by_table[series.table_start].append(series)
    peers_by_table = {}
    for table_start, members in members_by_table.items():
        are_lettered = {"A", "B"} <= {series.name for series in members}  # so O and E are groups too
        has_observed = not are_lettered and any(map(_says_observed, members))
        peers_by_table[table_start] = _Peers(members, has_observed)
    return peers_by_table


# The first pass


def _certain_exclusion(series: Series, peers: _Peers, is_in_first_table: bool) -> Mark | None:
    """Return the mark for a series whose labels or cells leave no doubt that it wasn't dealt."""
    if _says_expected(series, peers):
        return Mark.WORKED_OUT
    if series.is_list_of_deals:
        return None
    # The first table's title may be the whole sheet's, such as "Probability".
    labels = series.labels if is_in_first_table else [*series.labels, series.title]
    if "%" in series.label or any(vocabulary.only_says(label, "derived") for label in labels):
        return Mark.WORKED_OUT

    texts = [entry.text for entry in series.entries if not is_empty(entry.text)]
    has_peers = len(peers.members) > 1
    if has_peers and series.is_column and _are_strokes(texts):
        return Mark.STROKES
    bad_numbers = [entry for entry in series.bad_entries if entry.cell.is_number]
    if len(bad_numbers) > 2:
        return Mark.DECIMALS
    if len(series.bad_entries) == len(texts):
        return Mark.TOTAL if _says_total(series) else Mark.NO_COUNTS
    is_one_number_throughout = len(texts) == len(series.entries) > 2 and len(set(texts)) == 1
    if is_one_number_throughout and series.deals > len(texts):
        return Mark.CONSTANT
    may_be_heading = has_peers and (series.is_column or series is peers.members[0])
    if may_be_heading and texts in (_ONE_TO_SIX, _ONE_TO_SIX[::-1]):
        return Mark.NUMBERING
    return None


def _are_strokes(texts: list[str]) -> bool:
    return any(len(text) > 2 for text in texts) and all(map(may_be_strokes, texts))


# The second pass


def _compare_with_others(
    reading: Reading, series: Series, peers: _Peers, accepted: _Sum, candidates: _Candidates
) -> None:
    """Exclude a series that is certainly a total, and ask about one that is doubtful in any way."""
    finding = _check_for_total(series, peers, accepted, candidates)
    if isinstance(finding, Mark):
        series.excluded_as = finding
        return
    doubt = finding or series.layout_doubt or _doubt_about_counts(series, peers, candidates)
    if doubt and series.key not in reading.answers:
        _ask_about(reading, series, doubt)


def _check_for_total(
    series: Series, peers: _Peers, accepted: _Sum, candidates: _Candidates
) -> Mark | Doubt | None:
    """Return `Mark.TOTAL` for a sum of other groups, `Doubt.SUM` for what may be one, or else None."""
    earlier_sums = [peers.since_last_total, accepted]
    if _says_total(series) and candidates.most_deals:
        matches_a_sum = any(earlier.distance(series) == 0 for earlier in earlier_sums)
        if matches_a_sum or series.deals > candidates.most_deals:
            return Mark.TOTAL
        return None if vocabulary.mentions(series.name, "group") else Doubt.SUM

    distances = [
        earlier.distance(series) for earlier in earlier_sums if earlier.groups > 1 and any(earlier.counts)
    ]
    if candidates.sum.groups > 2:
        # A total may also come first. It is then half of everything, and the 1 keeps that from being certain.
        distances.append(1 + candidates.sum.distance(series, times=2))
    matches_a_sum = 0 in distances
    if series.deals < _MIN_DEALS_TO_JUDGE:
        return Doubt.SUM if matches_a_sum and series.deals > KIND_COUNT else None
    if matches_a_sum:
        return Mark.TOTAL
    is_near_a_sum = any(distance <= _MAX_ADDING_ERROR for distance in distances)
    is_nameless_and_large = not series.name and accepted.groups > 1 and series.deals >= sum(accepted.counts)
    return Doubt.SUM if is_near_a_sum or is_nameless_and_large else None


def _doubt_about_counts(series: Series, peers: _Peers, candidates: _Candidates) -> Doubt | None:
    """Return the doubt about a series whose title or numbers suggest that it wasn't dealt as it stands."""
    counts = series.counts
    if series.is_positional:
        if counts[0] > max(counts[-1], 2):
            return Doubt.REVERSED
        if not series.total_cell and sum(counts[:-1]) == counts[-1] >= _MIN_DEALS_TO_JUDGE:
            return Doubt.ENDS_IN_TOTAL
    if vocabulary.mentions(series.title, "expected") and not vocabulary.mentions(series.title, "observed"):
        return Doubt.EXPECTED
    if series.name and (series.name, counts) in peers.names_and_counts:
        return Doubt.COPY
    if candidates.sum.groups > 1 and not (
        _says_group(series) or _says_observed(series) or _says_total(series)
    ):
        if _looks_worked_out(series, peers):
            return Doubt.WORKED_OUT
        if _is_where_expected_counts_go(series, peers) and _match_expected_counts(counts):
            return Doubt.EXPECTED
    if not _is_plausible(series) and (candidates.has_plausible or series.is_positional):
        return Doubt.UNLIKELY
    return None


def _looks_worked_out(series: Series, peers: _Peers) -> bool:
    first = peers.members[0]
    is_small = 4 * series.deals < first.deals and not _says_total(first)
    has_negatives = series.is_column and any(entry.text[0] in "-−" for entry in series.bad_entries)
    return peers.has_observed or is_small or has_negatives or series.counts in peers.derived_counts


def _is_where_expected_counts_go(series: Series, peers: _Peers) -> bool:
    """Return whether the series is a column, or a named row near the top or the bottom of its table.

    One group in fifteen matches the expected counts by luck, so the middle of a long list is not doubted.
    """
    is_near_an_end = any(series is other for other in peers.members[:3] + peers.members[-3:])
    return series.is_column or (is_near_an_end and bool(series.name))


def _match_expected_counts(counts: tuple[int, ...]) -> bool:
    """Return whether these are the expected counts, rounded in any usual way.

    High cards aren't compared, since they may have been adjusted to make up the total.
    """
    for deals in {sum(counts), round(sum(counts), -1)}:
        errors = [deals * chance - count for chance, count in zip(_chances(), counts[:-1], strict=False)]
        are_rounded = all(abs(error) <= 0.65 for error in errors)
        are_rounded_down = all(0 <= error < 1 for error in errors)
        if deals >= _MIN_DEALS_TO_DERIVE_FROM and (are_rounded or are_rounded_down):
            return True
    return False


@cache
def _chances() -> list[float]:
    hands = frequencies().values()
    return [count / sum(hands) for count in hands]


def _is_plausible(series: Series) -> bool:
    """Return whether high cards are the commonest kind, or there is too little to tell."""
    if series.deals < _MIN_DEALS_TO_JUDGE or series.counts[-1] == max(series.counts):
        return True
    return any(entry.kind == Category.HIGH_CARD for entry in series.bad_entries)


def _ask_about(reading: Reading, series: Series, doubt: Doubt) -> None:
    """Ask whether to count a series, and act on the answer, or on a guess until there is one."""
    key = str(doubt) if doubt in _LAYOUT_DOUBTS else f"{doubt} {series.label[-40:] or series.key}"
    if doubt is Doubt.REVERSED:
        options = {_REVERSE: Text("pool.answer.reverse"), COUNT_IT: Text("pool.answer.usual_order")}
    else:
        options = {COUNT_IT: Text("pool.answer.count")}
    question = Text(f"pool.ask.{doubt}", place=series.place)
    answer = reading.ask(key, question, options, _guess_answer(series, doubt))
    if answer == LEAVE_OUT:
        series.excluded_as = reading.mark_for_question(key)
    elif answer == _REVERSE:
        series.reverse_kinds()


def _guess_answer(series: Series, doubt: Doubt) -> str:
    if series.is_column:
        return LEAVE_OUT
    # A round number of deals suggests a real group, which matches the expected counts by luck.
    if (
        doubt is Doubt.EXPECTED
        and series.deals % 5 == 0
        and not vocabulary.mentions(series.title, "expected")
    ):
        return COUNT_IT
    return COUNT_IT if doubt in _MILD_DOUBTS else LEAVE_OUT


# What the labels of a series say


def _says_expected(series: Series, peers: _Peers) -> bool:
    if vocabulary.mentions(series.label, "expected"):
        return True
    if peers.has_observed and vocabulary.ends_in_expected_symbol(series.label):
        return True
    return vocabulary.only_says(series.title, "expected") and not vocabulary.mentions(
        series.title, "observed"
    )


def _says_observed(series: Series) -> bool:
    return any(map(vocabulary.means_observed, series.labels))


def _says_total(series: Series) -> bool:
    return any(vocabulary.only_says(label, "total") for label in [*series.labels, series.title])


def _says_group(series: Series) -> bool:
    return bool(series.labels) and vocabulary.only_says(series.labels[-1], "group")
