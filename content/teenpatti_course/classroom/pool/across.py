"""Tables with a row for each group, whose counts are under a heading, labelled, or in the usual order."""

from collections import Counter
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.cells import Cell, Row, adds_up, is_empty, read_count
from teenpatti_course.classroom.pool.reading import (
    COUNT,
    KINDS,
    LEAVE,
    NAME,
    Entry,
    Reading,
    Series,
    place_of,
)
from teenpatti_course.classroom.pool.record import Refused
from teenpatti_course.classroom.pool.tables import MOST_SIDE_BY_SIDE, Table, names_kinds
from teenpatti_course.language.numbers import read_digits
from teenpatti_course.language.wording import Text

_SIX = len(Category)


class _Part(NamedTuple):
    """One set of the kinds in a heading. It has several where tables stand side by side."""

    kinds: dict[int, Category]  # by column
    labels: list[int]  # the columns that may say whose counts they are, the likeliest first


def read_across(reading: Reading, table: Table) -> list[Series]:
    parts = _parts(reading, table) if names_kinds(table.heading) else []
    if not parts and len(table.heading.filled) >= _SIX:
        reading.warn("order", table.heading.filled[0], table.heading.text)
    found = []
    for number, row in enumerate(table.body, 1):
        if row.labelled_counts:
            entries = [Entry(*count) for count in row.labelled_counts]
            found.append(_series(reading, table, entries, row.filled[: row.filled.index(entries[0].cell)]))
        elif parts:
            found += filter(None, (_under(reading, table, row, part, parts[0]) for part in parts))
        else:
            found += [_in_order(reading, table, row, cells, number) for cells in _side_by_side(row)]
    return found


def _series(reading: Reading, table: Table, entries: list[Entry], labels: list[Cell]) -> Series:
    """The first label is the name. Any other counts only if it says what sort of figures these are."""
    names = [cell for cell in labels if cell.text][:1]
    notes = [cell for cell in labels[1:] if words.is_note(cell.text)]
    reading.mark(names + notes, NAME)
    first = entries[0].cell if entries else labels[0]
    texts = [cell.text for cell in names + notes]
    name = names[0].text if names else ""
    return Series(first, False, name, texts, table.title_over(first.column), (table.body[0].line, 0), entries)


def _parts(reading: Reading, table: Table) -> list[_Part]:
    heading = table.heading
    sets: list[dict[int, Category]] = [{}]
    repeats = Counter[Category]()
    spellings = Counter[str]()
    missing = [kind for kind in Category if all(cell.kind != kind for cell in heading.cells)]
    names = []
    exact = {words.kind_called(head.text) for head in heading.filled}
    for head in heading.cells:
        if missing and head.kind in exact and not words.kind_called(head.text):
            head = head._replace(kind=None)  # "Pur sequence" is no second column of sequences
        column = table.columns[head.column]
        spelling = " ".join(words.words_of(head.text))
        spellings[spelling] += 1
        key = f"heading {spelling}/{spellings[spelling]}"
        is_explained = (
            head.kind or words.is_summary(head.text) or words.has(head.text, "group", "name", "serial")
        )
        if missing and not is_explained and any(cell.text.isdecimal() for cell in column):
            reading.ask_kind(key, place_of(head, head.text, is_column=True), missing)
        if key in reading.answers or key in reading.questions:
            reading.mark(column, reading.left_out(key))
            if reading.answers.get(key) == NAME:
                names.append(head.column)
            if kind := KINDS.get(reading.answers.get(key, "")):
                sets[0][head.column] = kind
        elif not head.kind:
            reading.mark(column, "total" if words.has(head.text, "total") else "no_kind")
        elif words.has(head.text, "expected", "derived"):
            reading.mark(column, "worked_out")
        else:
            if repeats[head.kind] == len(sets):
                sets.append({})
            sets[repeats[head.kind]][head.column] = head.kind
            repeats[head.kind] += 1
    if missing := [kind for kind in missing if kind not in sets[0].values()]:
        reading.warnings.append(Text("pool.warning.missing", kinds=missing))
    if len(sets) > MOST_SIDE_BY_SIDE:
        raise Refused("too_wide")
    counted = sorted(column for kinds in sets for column in kinds)
    return [_Part(kinds, names or _label_columns(table, kinds, sets[0], counted)) for kinds in sets if kinds]


def _label_columns(
    table: Table, kinds: dict[int, Category], first: dict[int, Category], counted: list[int]
) -> list[int]:
    """Labels stand before their counts. Where two sets of kinds alternate, they share the first's."""
    end = min(kinds) if min(kinds) > max(first) else counted[0]
    start = max((column + 1 for column in counted if column < end), default=0)
    after = range(counted[-1] + 1, len(table.body[0].cells))
    columns = [*range(start, end), *(each for each in after if words.has(table.head(each), "group", "name"))]

    def merit(column: int) -> tuple[int, ...]:
        head = table.head(column)
        is_total = words.has(head, "total")
        has_letters = any(cell.text[:1].isalpha() for cell in table.columns[column][:20])
        return has_letters, words.has(head, "group"), words.has(head, "name"), not is_total, column

    return sorted(columns, key=merit, reverse=True)


def _under(reading: Reading, table: Table, row: Row, part: _Part, first: _Part) -> Series | None:
    entries = [Entry(row.at(column), kind, row.at(column).text) for column, kind in part.kinds.items()]
    if all(is_empty(entry.number) for entry in entries):
        return None
    series = _series(reading, table, entries, [row.at(column) for column in part.labels])
    alternates = part is not first and min(part.kinds) < max(first.kinds)
    series.table = (series.table[0], 0 if alternates else min(part.kinds))
    after = row.at(max(part.kinds) + 1)
    width = len(table.heading.cells)
    beyond = [cell.text for cell in row.cells[width:] if cell.is_figure]
    if words.only_says(table.head(after.column), "total") or (beyond and after.column == width):
        series.total = after
    if max(part.kinds) >= len(row.cells):
        series.doubt = "too_few"
    elif beyond and not adds_up([entry.number for entry in entries] + beyond):
        series.doubt = "too_many"
    elif row.is_spaced and words.is_group_word(row.cells[0].text):
        series.doubt = "numbered"
    elif alternates or (part is not first and len(part.kinds) < _SIX // 2):
        series.doubt = "repeated"
    return series


def _side_by_side(row: Row) -> list[list[Cell]]:
    """Cut before each name that stands between two sets of counts. Empty margins are dropped."""
    filled = row.filled
    start = min(filled[0].column, max(0, filled[-1].column - _SIX))
    parts: list[list[Cell]] = [[]]
    for cell in row.cells[start : filled[-1].column + 1]:
        if len(parts[-1]) > _SIX and cell.text[:1].isalpha() and row.at(cell.column + _SIX).is_figure:
            parts.append([])
        parts[-1].append(cell)
    return parts


def _in_order(reading: Reading, table: Table, row: Row, cells: list[Cell], number: int) -> Series:
    """Perhaps a name, six counts from trail down, and perhaps their total."""
    start = 1 if any(map(str.isalpha, cells[0].text)) else 0
    while len(cells) - start > _SIX and not cells[start].is_figure:
        start += 1
    way = COUNT
    if any(cell.is_figure for cell in cells[start + _SIX :]):
        way = _way_to_read(reading, cells[:start], [cell.text for cell in cells[start:]], cells[0], number)
    if way == "numbered":
        start += 1
    names = cells[:start]
    rest = cells[start + _SIX :]
    reading.mark(rest, "beyond")
    series = _series(
        reading,
        table,
        _entries(reading, names, cells[start : start + _SIX], rest),
        names or [cells[0]._replace(text="")],
    )
    series.name = " ".join(cell.text for cell in names).strip()
    series.is_in_order = True
    if way == "thousands" and series.entries:
        last = series.entries.pop()
        series.entries += [
            last._replace(number=f"{last.number},{rest[0].text}"),
            Entry(rest[0], last.kind, ""),
        ]
    elif rest:
        series.total = rest[0]
    if way == LEAVE:
        series.reason = "chosen"
    elif len(cells) - start < _SIX:
        series.doubt = "too_few"
    elif row.is_spaced and words.is_group_word(series.name) and not rest:
        series.doubt = "numbered"
    return series


def _way_to_read(reading: Reading, names: list[Cell], texts: list[str], first: Cell, number: int) -> str:
    """Of seven numbers, the first may be the group's own, the last a total, or the last two a thousand."""
    ways = {COUNT: texts[:_SIX], "numbered": texts[1 : _SIX + 1]}
    sixth, seventh = texts[_SIX - 1 : _SIX + 1]
    if len(texts) == _SIX + 1 and len(sixth) < len(seventh) == 3:
        ways["thousands"] = [*texts[: _SIX - 1], f"{sixth},{seventh}"]
    if 2 * (read_digits(sixth) or 0) < (read_digits(seventh) or 0):  # high cards far outnumber pairs
        guess = "numbered"
        is_plain = texts[0] == str(number) and "thousands" not in ways
    else:
        guess = COUNT
        has_bad_cell = None in map(read_count, texts[:_SIX])
        is_plain = has_bad_cell or (adds_up(texts[: _SIX + 1]) and bool(names or texts[0]))
    label = " ".join(cell.text for cell in names)
    if is_plain or f"line {first.line}" in reading.answers or words.is_summary(label):
        return guess
    options = {way: Text("pool.answer.read_as", numbers=", ".join(ways[way])) for way in ways}
    question = Text("pool.ask.extra", place=place_of(first, label))
    return reading.ask(f"extra {len(names)} {len(texts)} {len(ways)} {guess}", question, options, guess)


def _entries(reading: Reading, names: list[Cell], counts: list[Cell], rest: list[Cell]) -> list[Entry]:
    """Tallies that were stored as text may come with the teacher's own use for each place in a row."""
    places = [(f"#{n}", cell, kind) for n, (cell, kind) in enumerate(zip(counts, KINDS, strict=False), 1)]
    places += [("#name", cell, "") for cell in names] + [("#beyond", cell, "") for cell in rest]
    entries = []
    for place, cell, usual in places:
        use = reading.answers.get(f"heading {place}", usual)
        if use in KINDS:
            entries.append(Entry(cell, KINDS[use], cell.text))
        elif use:
            reading.mark([cell], "chosen")
    return entries
