"""Rows with no heading over them: a name, six counts in the usual order or labelled, and perhaps a total."""

from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.cells import Cell, Row, adds_up, is_figure
from teenpatti_course.classroom.pool.reading import (
    COUNT,
    COUNT_OR_LEAVE,
    KINDS,
    LEAVE,
    NAME,
    Entry,
    Reading,
    Series,
    line_place,
)
from teenpatti_course.language.numbers import read_digits
from teenpatti_course.language.wording import Text

_SIX = len(Category)
_TOO_MANY_FOR_CHANCE = 40  # deals. In fewer, the high cards may well equal the rest


class _Way(NamedTuple):
    """One way to read a row."""

    name: list[Cell]
    counts: list[Cell]
    rest: list[Cell]
    thousands: str = ""  # the digits that end the last count, after a comma

    @property
    def numbers(self) -> list[str]:
        *others, last = [cell.text for cell in self.counts] or [""]
        return [*others, last + self.thousands]


def labelled(row: Row) -> list[Entry]:
    """Return the counts in a row such as "pair 8, high card 42". It takes two kinds to make one."""
    found = [(cell, words.labelled_count(cell.text)) for cell in row.filled if not cell.text.isdecimal()]
    entries = [Entry(cell, *count) for cell, count in found if count]
    is_numbering = [entry.number for entry in entries[:3]] == ["1", "2", "3"] and len(entries) >= _SIX
    is_numbering = is_numbering and entries[_SIX - 1].number == "6"
    return entries if len({entry.kind for entry in entries}) > 1 and not is_numbering else []


def in_order(reading: Reading, row: Row, rows: list[Row], title: Row | None) -> list[Series]:
    """Return the row's groups: one, or one for each table where several stand side by side."""
    table = title.filled[0] if title else rows[0].cells[0]
    heading = title.text() if (title and len(title.filled) < _SIX) or (title and title.is_spaced) else ""
    if entries := labelled(row):
        first = row.filled[0]
        name = first.text if first != entries[0].cell else ""
        reading.mark([first], NAME)
        return [Series(entries[0].cell, False, name, [name], heading, table, entries)]
    found = []
    for cells in _side_by_side(row):
        series = Series(cells[0], False, "", [], heading, table, is_in_order=True)
        _fill(reading, series, _chosen_way(reading, series, cells, rows, row.is_spaced))
        found.append(series)
    return found


def is_group_word(text: str) -> bool:
    """As "Team" is. In "Team 2 0 1 2 9 38", the 2 may be its number or its trails."""
    return len(words.words_of(text)) == 1 and words.has(text, "group")


def check_total(reading: Reading, series: Series, total: Cell) -> None:
    reading.mark([total], "total")
    numbers = [read_digits(entry.number or "0") for entry in series.entries]
    stated = read_digits(total.text)
    deals = sum(filter(None, numbers))
    if None not in numbers and stated not in (None, deals) and not any(map(words.is_summary, series.labels)):
        reading.warnings.append(Text("pool.warning.total", place=series.place, deals=deals, total=stated))


def _side_by_side(row: Row) -> list[list[Cell]]:
    """Cut before each name that follows six figures and has more after it. Empty margins are dropped."""
    parts: list[list[Cell]] = [[]]
    figures = 0
    for cell in row.cells:
        if figures >= _SIX and cell.text[:1].isalpha() and is_figure(row.at(cell.column + _SIX).text):
            parts.append([])
            figures = 0
        parts[-1].append(cell)
        figures += is_figure(cell.text)
    trimmed = []
    for cells in parts:
        filled = [at for at, cell in enumerate(cells) if cell.text]
        trimmed.append(cells[min(filled[0], max(0, filled[-1] - _SIX)) : filled[-1] + 1])
    return trimmed


def _chosen_way(
    reading: Reading, series: Series, cells: list[Cell], rows: list[Row], is_spaced: bool
) -> _Way:
    start = 0
    while start < len(cells) and _is_name(cells[start].text) and (not start or len(cells) - start > _SIX):
        start += 1
    name = cells[:start]
    after = cells[start:]
    usual = _Way(name, after[:_SIX], after[_SIX:])
    numbered = _Way([*name, *after[:1]], after[1 : _SIX + 1], after[_SIX + 1 :])
    texts = [cell.text for cell in after]
    extra = sum(map(is_figure, texts[_SIX:]))
    ways = {COUNT: usual}
    if len(after) < _SIX:
        doubt = "too_few"
    elif not extra and is_spaced and name and is_group_word(name[0].text):
        doubt = "numbered"
    elif not extra and adds_up(texts[:_SIX]) and (read_digits(texts[_SIX - 1]) or 0) >= _TOO_MANY_FOR_CHANCE:
        doubt = "ends_in_total"
    elif not extra or (extra == 1 and _ends_in_total(texts, rows, is_named=bool(name))):
        return usual
    elif (not is_figure(texts[0]) and not name) or _begins_with_number(texts, rows, extra):
        return numbered
    else:
        doubt = "too_many"
        ways["numbered"] = numbered
        if extra == 1 and len(texts[_SIX]) == 3 and len(texts[_SIX - 1]) <= 2:
            ways["thousands"] = usual._replace(thousands="," + texts[_SIX])
    label = " ".join(cell.text for cell in name)
    if series.key in reading.answers or words.is_summary(label):
        return numbered if len(after) == _SIX + 1 and not name and "numbered" in ways else usual
    options = {key: Text("pool.answer.read_as", numbers=", ".join(way.numbers)) for key, way in ways.items()}
    options[LEAVE] = COUNT_OR_LEAVE[LEAVE]
    key = f"{doubt} {len(name)} {len(after)} {len(ways)}"
    answer = reading.ask(key, Text(f"pool.ask.{doubt}", place=line_place(cells[0], label)), options)
    if answer == LEAVE:
        series.reason = reading.left_out(key)
    return ways.get(answer, usual)


def _is_name(text: str) -> bool:
    return any(map(str.isalpha, text)) or ":" in text


def _ends_in_total(texts: list[str], rows: list[Row], is_named: bool) -> bool:
    """It does if it adds up. After a name, it also does if a row nearby adds up."""
    if adds_up(texts[: _SIX + 1]):
        return is_named or (all(texts[:_SIX]) and _is_largest_last(texts[:_SIX]))
    return is_named and any(adds_up([cell.text for cell in row.figures[-_SIX - 1 :]]) for row in rows[:5])


def _begins_with_number(texts: list[str], rows: list[Row], extra: int) -> bool:
    """Whether the first number is the group's own, as in rows that are numbered 1, 2, 3."""
    firsts = [read_digits(row.figures[0].text) for row in rows[:5] if len(row.figures) > _SIX]
    is_serial = len(firsts) > 1 and firsts == list(range(1, len(firsts) + 1))
    has_total = extra == 2 and adds_up(texts[1 : _SIX + 2])
    return has_total or (is_serial and extra == 1 and not _is_total(texts[:_SIX]))


def _is_largest_last(texts: list[str]) -> bool:
    numbers = [read_digits(text) or 0 for text in texts]
    return numbers[-1] == max(numbers)


def _is_total(texts: list[str]) -> bool:
    """Whether these six already end in high cards, so that a seventh number may be their total."""
    return (read_digits(texts[-1]) or 0) > 3 * (read_digits(texts[-2]) or 0) + 20


def _fill(reading: Reading, series: Series, way: _Way) -> None:
    series.labels = [cell.text for cell in way.name]
    series.name = " ".join(series.labels)
    reading.mark(way.name, NAME)
    reading.mark(way.rest, "beyond")
    numbers = zip(way.counts, way.numbers, strict=False)
    places = [
        (f"#{n}", cell, number, kind)
        for n, ((cell, number), kind) in enumerate(zip(numbers, KINDS, strict=False), 1)
    ]
    places += [("#name", cell, cell.text, "") for cell in way.name]
    places += [("#beyond", cell, cell.text, "") for cell in way.rest]
    for place, cell, number, usual in places:
        use = reading.answers.get(f"heading {place}", usual)
        if use in KINDS:
            series.entries.append(Entry(cell, KINDS[use], number))
        elif use == LEAVE:
            reading.mark([cell], "chosen")
    if way.thousands:
        series.entries.append(Entry(way.rest[0], Category.HIGH_CARD, "0"))
    elif way.rest and not series.reason:
        check_total(reading, series, way.rest[0]) if is_figure(way.rest[0].text) else None
