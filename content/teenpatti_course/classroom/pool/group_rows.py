"""Step 4 of the importer, for a table with a row for each group.

A count gets its kind in one of three ways:

- from a label in its own cell, as in "Red, pair 8, high card 42";
- from the heading of its column;
- from its position, from trail down to high card, as in "Red, 0, 1, 2, 3, 8, 36".
"""

from collections import Counter
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import vocabulary
from teenpatti_course.classroom.pool.cells import (
    Cell,
    Entry,
    Row,
    ends_in_sum,
    has_letter,
    is_empty,
    read_count,
    starts_with_letter,
)
from teenpatti_course.classroom.pool.reading import (
    COUNT_IT,
    KIND_BY_ANSWER,
    LEAVE_OUT,
    USE_AS_NAME,
    Doubt,
    Mark,
    Position,
    Reading,
    Series,
    describe_column,
    describe_line,
    heading_key,
    line_key,
)
from teenpatti_course.classroom.pool.record import KIND_COUNT, Refused
from teenpatti_course.classroom.pool.tables import MAX_SIDE_BY_SIDE, Table, lists_kinds
from teenpatti_course.language.typed_numbers import read_digits
from teenpatti_course.language.wording import Text

# The ways to read a row with more than six numbers, besides counting the first six.
_SKIP_FIRST = "numbered"
_JOIN_LAST_TWO = "thousands"


class _Section(NamedTuple):
    """One set of the kinds in a heading. A heading has several where tables stand side by side."""

    kinds: dict[int, Category]  # by column
    label_columns: list[int]  # those that may say whose counts these are, the likeliest first


def read_group_rows(reading: Reading, table: Table) -> list[Series]:
    """Return the series in each row of the table. Raises `Refused` if the table is too wide."""
    heading = table.heading
    sections = _read_heading(reading, table) if lists_kinds(heading) else []
    if not sections and len(heading.filled) >= KIND_COUNT:
        reading.warn("order", place=describe_line(heading.line, heading.text))
    found = []
    for row_number, row in enumerate(table.body, 1):
        if row.labelled_counts:
            found.append(_read_by_labels(reading, table, row))
        elif sections:
            for section in sections:
                if series := _read_by_heading(reading, table, row, section, sections[0]):
                    found.append(series)
        else:
            for cells in _split_side_by_side(row):
                found.append(_read_by_position(reading, table, row, cells, row_number))
    return found


def _new_series(reading: Reading, table: Table, entries: list[Entry], label_cells: list[Cell]) -> Series:
    """Return a series named by its first label. Any other is kept if it says what sort of numbers follow."""
    name_cells = [cell for cell in label_cells if cell.text][:1]
    note_cells = [cell for cell in label_cells[1:] if vocabulary.is_note(cell.text)]
    reading.mark(name_cells + note_cells, Mark.NAME)
    first_cell = entries[0].cell if entries else label_cells[0]
    return Series(
        first_cell,
        is_column=False,
        name=name_cells[0].text if name_cells else "",
        labels=[cell.text for cell in name_cells + note_cells],
        title=table.title_over(first_cell.column),
        table_start=Position(table.body[0].line, 0),
        entries=entries,
    )


def _read_by_labels(reading: Reading, table: Table, row: Row) -> Series:
    entries = row.labelled_counts
    label_cells = [cell for cell in row.filled if cell.column < entries[0].cell.column]
    return _new_series(reading, table, entries, label_cells)


# Counts under a heading


def _read_heading(reading: Reading, table: Table) -> list[_Section]:
    """Return the heading's sections, and mark the columns that are in none."""
    headings = table.heading.cells
    missing_kinds = [kind for kind in Category if all(cell.kind != kind for cell in headings)]
    exactly_named = {vocabulary.kind_named(cell.text) for cell in table.heading.filled}
    kind_sets: list[dict[int, Category]] = [{}]
    name_columns = []
    times_seen = Counter[Category]()
    for heading, key in zip(headings, _question_keys(headings), strict=True):
        cells = table.columns[heading.column]
        kind = heading.kind
        if missing_kinds and kind in exactly_named and not vocabulary.kind_named(heading.text):
            kind = None  # "Pur sequence" is a misspelling, and no second column of sequences
        if missing_kinds and not kind and _may_head_counts(heading.text, cells):
            reading.ask_which_kind(key, describe_column(heading.column, heading.text), missing_kinds)

        if reading.is_up_to_teacher(key):
            reading.mark(cells, reading.mark_for_question(key))
            answer = reading.answers.get(key)
            if answer == USE_AS_NAME:
                name_columns.append(heading.column)
            elif answer in KIND_BY_ANSWER:
                kind_sets[0][heading.column] = KIND_BY_ANSWER[answer]
        elif not kind:
            reading.mark(cells, Mark.TOTAL if vocabulary.mentions(heading.text, "total") else Mark.NO_KIND)
        elif vocabulary.mentions(heading.text, "expected", "derived"):
            reading.mark(cells, Mark.WORKED_OUT)
        else:  # a kind's second column belongs to the second section, and so on
            if times_seen[kind] == len(kind_sets):
                kind_sets.append({})
            kind_sets[times_seen[kind]][heading.column] = kind
            times_seen[kind] += 1

    if still_missing := [kind for kind in missing_kinds if kind not in kind_sets[0].values()]:
        reading.warn("missing", kinds=still_missing)
    if len(kind_sets) > MAX_SIDE_BY_SIDE:
        raise Refused("too_wide")
    return [
        _Section(kinds, name_columns or _label_columns(table, kinds, kind_sets))
        for kinds in kind_sets
        if kinds
    ]


def _question_keys(headings: list[Cell]) -> list[str]:
    """Return the key for a question about each heading. Equal headings are numbered from 1."""
    keys = []
    times_seen = Counter[str]()
    for heading in headings:
        text = vocabulary.normalise(heading.text)
        times_seen[text] += 1
        keys.append(heading_key(f"{text}/{times_seen[text]}"))
    return keys


def _may_head_counts(heading: str, cells: list[Cell]) -> bool:
    """Return whether a column has whole numbers that its heading doesn't explain."""
    if vocabulary.is_summary(heading) or vocabulary.mentions(heading, "group", "name", "serial"):
        return False
    return any(cell.text.isdecimal() for cell in cells)


def _label_columns(
    table: Table, kinds: dict[int, Category], kind_sets: list[dict[int, Category]]
) -> list[int]:
    """Return the columns that may name the group whose counts are under `kinds`, the likeliest first.

    Labels stand before their counts, or at the end of the row under a heading such as "Name".
    A set of kinds that alternates with the first set shares its labels.
    """
    count_columns = [column for kind_set in kind_sets for column in kind_set]
    end = min(kinds) if min(kinds) > max(kind_sets[0]) else min(count_columns)
    start = max((column + 1 for column in count_columns if column < end), default=0)
    columns = list(range(start, end))
    for column in range(max(count_columns) + 1, len(table.body[0].cells)):
        if vocabulary.mentions(table.heading_over(column), "group", "name"):
            columns.append(column)

    def likelihood(column: int) -> tuple[int, ...]:
        heading = table.heading_over(column)
        return (
            any(starts_with_letter(cell.text) for cell in table.columns[column][:20]),
            vocabulary.mentions(heading, "group"),
            vocabulary.mentions(heading, "name"),
            not vocabulary.mentions(heading, "total"),
            column,
        )

    return sorted(columns, key=likelihood, reverse=True)


def _read_by_heading(
    reading: Reading, table: Table, row: Row, section: _Section, first_section: _Section
) -> Series | None:
    """Return the series that a row has under one section of the heading, or None if it is empty there."""
    entries = [Entry(row.at(column), kind, row.at(column).text) for column, kind in section.kinds.items()]
    if all(is_empty(entry.text) for entry in entries):
        return None
    series = _new_series(reading, table, entries, [row.at(column) for column in section.label_columns])

    first_column = min(section.kinds)
    last_column = max(section.kinds)
    is_later_section = section is not first_section
    alternates_with_first = is_later_section and first_column < max(first_section.kinds)
    if not alternates_with_first:
        series.table_start = series.table_start._replace(column=first_column)

    width = len(table.heading.cells)
    extra_numbers = [cell.text for cell in row.cells[width:] if cell.is_number]
    next_column = last_column + 1
    if vocabulary.only_says(table.heading_over(next_column), "total") or (
        extra_numbers and next_column == width
    ):
        series.total_cell = row.at(next_column)

    if last_column >= len(row.cells):
        series.layout_doubt = Doubt.TOO_FEW
    elif extra_numbers and not ends_in_sum([entry.text for entry in entries] + extra_numbers):
        series.layout_doubt = Doubt.TOO_MANY
    elif row.is_space_separated and vocabulary.is_word_for_group(row.cells[0].text):
        series.layout_doubt = Doubt.NUMBERED
    elif alternates_with_first or (is_later_section and len(section.kinds) < KIND_COUNT // 2):
        series.layout_doubt = Doubt.REPEATED
    return series


# Counts with no heading


def _split_side_by_side(row: Row) -> list[list[Cell]]:
    """Split a row before each name that stands between two sets of counts. Empty margins are dropped."""
    last_column = row.filled[-1].column
    first_column = min(row.filled[0].column, max(0, last_column - KIND_COUNT))
    pieces: list[list[Cell]] = [[]]
    for cell in row.cells[first_column : last_column + 1]:
        is_piece_full = len(pieces[-1]) > KIND_COUNT
        if is_piece_full and starts_with_letter(cell.text) and row.at(cell.column + KIND_COUNT).is_number:
            pieces.append([])
        pieces[-1].append(cell)
    return pieces


def _read_by_position(reading: Reading, table: Table, row: Row, cells: list[Cell], row_number: int) -> Series:
    """Return the series in cells that hold perhaps a name, then six counts, then perhaps their total."""
    start = 1 if has_letter(cells[0].text) else 0
    while len(cells) - start > KIND_COUNT and not cells[start].is_number:
        start += 1
    choice = COUNT_IT
    if any(cell.is_number for cell in cells[start + KIND_COUNT :]):
        choice = _choose_six_counts(reading, cells[:start], cells[start:], row_number)
    if choice == _SKIP_FIRST:
        start += 1
    name_cells = cells[:start]
    count_cells = cells[start : start + KIND_COUNT]
    extra_cells = cells[start + KIND_COUNT :]

    reading.mark(extra_cells, Mark.BEYOND)
    entries = _positional_entries(reading, name_cells, count_cells, extra_cells)
    series = _new_series(reading, table, entries, name_cells or [cells[0]._replace(text="")])
    series.name = " ".join(cell.text for cell in name_cells).strip()
    series.is_positional = True
    if choice == _JOIN_LAST_TWO and entries:
        last = entries[-1]
        joined = last._replace(text=f"{last.text},{extra_cells[0].text}")
        # The second cell adds nothing, and is an entry only so that it is marked as counted.
        series.entries = [*entries[:-1], joined, Entry(extra_cells[0], last.kind, "")]
    elif extra_cells:
        series.total_cell = extra_cells[0]

    if choice == LEAVE_OUT:
        series.excluded_as = Mark.CHOSEN
    elif len(count_cells) < KIND_COUNT:
        series.layout_doubt = Doubt.TOO_FEW
    elif row.is_space_separated and vocabulary.is_word_for_group(series.name) and not extra_cells:
        series.layout_doubt = Doubt.NUMBERED
    return series


def _choose_six_counts(reading: Reading, name_cells: list[Cell], cells: list[Cell], row_number: int) -> str:
    """Return how to read a row with more than six numbers, and ask if it isn't clear.

    The first may be the group's own number, the last may be a total, or the last two may be "1,036".
    """
    texts = [cell.text for cell in cells]
    sixth, seventh = texts[KIND_COUNT - 1 : KIND_COUNT + 1]
    choices = {COUNT_IT: texts[:KIND_COUNT], _SKIP_FIRST: texts[1 : KIND_COUNT + 1]}
    if len(texts) == KIND_COUNT + 1 and len(sixth) < len(seventh) == 3:
        choices[_JOIN_LAST_TWO] = [*texts[: KIND_COUNT - 1], f"{sixth},{seventh}"]

    if 2 * (read_digits(sixth) or 0) < (read_digits(seventh) or 0):  # high cards far outnumber pairs
        guess = _SKIP_FIRST
        is_clear = texts[0] == str(row_number) and _JOIN_LAST_TWO not in choices
    else:
        guess = COUNT_IT
        has_bad_cell = any(read_count(text) is None for text in texts[:KIND_COUNT])
        ends_in_total = ends_in_sum(texts[: KIND_COUNT + 1]) and bool(name_cells or texts[0])
        is_clear = has_bad_cell or ends_in_total

    line = cells[0].line
    label = " ".join(cell.text for cell in name_cells)
    if is_clear or line_key(line) in reading.answers or vocabulary.is_summary(label):
        return guess
    key = f"extra {len(name_cells)} {len(texts)} {len(choices)} {guess}"  # shared by rows of the same shape
    options = {
        choice: Text("pool.answer.read_as", numbers=", ".join(counts)) for choice, counts in choices.items()
    }
    return reading.ask(key, Text("pool.ask.extra", place=describe_line(line, label)), options, guess)


def _positional_entries(
    reading: Reading, name_cells: list[Cell], count_cells: list[Cell], extra_cells: list[Cell]
) -> list[Entry]:
    """Return the counts as entries, from trail down to high card.

    Tallies that were stored as text may come with answers that give a position in the row another use.
    """
    entries = []

    def add(cell: Cell, position: str, usual_use: str = "") -> None:
        use = reading.answers.get(heading_key(position), usual_use)
        if use in KIND_BY_ANSWER:
            entries.append(Entry(cell, KIND_BY_ANSWER[use], cell.text))
        elif use:
            reading.mark([cell], Mark.CHOSEN)

    for number, (cell, kind) in enumerate(zip(count_cells, KIND_BY_ANSWER, strict=False), 1):
        add(cell, f"#{number}", kind)
    for cell in name_cells:
        add(cell, "#name")
    for cell in extra_cells:
        add(cell, "#beyond")
    return entries
