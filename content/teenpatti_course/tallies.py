"""Groups' tallies, typed or pasted from a spreadsheet. A bad cell is pointed out, and the rest is kept."""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from teenpatti.ranking import Category
from teenpatti_course.explain import quoted
from teenpatti_course.numbers import read_whole_number
from teenpatti_course.wording import Text, languages, wording

MAX_TEXT, MAX_GROUPS, MAX_COUNT = 20_000, 200, 100_000
_NOTHING = ("", "-", "–", "—")
_TOTAL = "total"


class Row(NamedTuple):
    line: int
    cells: list[str]


class Group(NamedTuple):
    name: str
    counts: dict[Category, int]


@dataclass
class Pool:
    groups: list[Group] = field(default_factory=list)
    problems: list[Text] = field(default_factory=list)

    @property
    def totals(self) -> dict[Category, int]:
        return {category: sum(group.counts[category] for group in self.groups) for category in Category}


def read_tallies(text: str) -> Pool:
    if len(text) > MAX_TEXT:
        return Pool(problems=[Text("pool.too_long", limit=MAX_TEXT)])
    rows = _rows(text)
    if sum(isinstance(_meaning(row.cells[0]), Category) for row in rows) > 2:
        rows = _turned(rows)
    pool, columns = Pool(), None
    for row in rows:
        meanings = [_meaning(cell) for cell in row.cells]
        numbers = sum(read_whole_number(cell) is not None for cell in row.cells)
        filled = sum(map(bool, row.cells))
        if sum(isinstance(meaning, Category) for meaning in meanings) > 2:
            columns = meanings
            pool.problems += _header_problems(row, meanings)
        elif _TOTAL in meanings[:2] or (
            numbers < 2 and filled < 5 and not (columns and numbers and filled > 1)
        ):
            if numbers and pool.groups and _TOTAL not in meanings:
                pool.problems.append(Text("pool.wrong_length", line=row.line, n=filled))
        elif len(pool.groups) == MAX_GROUPS:
            return Pool(problems=[Text("pool.too_many", limit=MAX_GROUPS)])
        elif numbers:
            _add(pool, row, columns or _usual_columns(pool, row, rows))
        else:
            pool.problems.append(Text("pool.unknown_header", line=row.line))
    if text.strip() and not pool.groups and not pool.problems:
        pool.problems.append(Text("pool.no_rows"))
    return pool


def _rows(text: str) -> list[Row]:
    text = unicodedata.normalize("NFKC", re.sub("[\ufeff\u200b\0]", "", text))
    lines = text.splitlines()
    delimiter = max("\t;|,", key=lambda mark: sum(line.count(mark) >= 2 for line in lines))
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
    rows = [Row(reader.line_num, _split_further(cells)) for cells in reader]
    rows = [row for row in rows if any(cell.strip("-: ") for cell in row.cells)]
    margin = min((next(at for at, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    return [Row(row.line, row.cells[margin:]) for row in rows]


def _split_further(cells: list[str]) -> list[str]:
    """A row typed by hand may use another separator, or a colon after the name."""
    if len(cells) == 1:
        cells = re.split("[\t;,]", cells[0])
    if len(cells) == 1:
        words = re.sub(r"(?i)(pure|high) +(?=seq|card)", r"\1_", cells[0]).replace(":", " ").split()
        counts = len(Category)
        named = (
            len(words) > counts
            and read_whole_number(words[0]) is None
            and read_whole_number(words[-1]) is not None
        )
        cells = [" ".join(words[:-counts]), *words[-counts:]] if named else words
    elif len(cells) == len(Category) and ":" in cells[0]:
        cells = [*cells[0].rsplit(":", 1), *cells[1:]]
    return [cell.strip() for cell in cells]


def _turned(rows: list[Row]) -> list[Row]:
    """A sheet with a row for each category, turned to have a row for each group."""
    first = next(at for at, row in enumerate(rows) if isinstance(_meaning(row.cells[0]), Category))
    names = rows[first - 1 : first] if first and len(list(filter(None, rows[first - 1].cells[1:]))) else []
    kept = [*names, *(row for row in rows[first:] if _meaning(row.cells[0]))]
    columns = zip_longest(*(row.cells for row in kept), fillvalue="")
    return [Row(rows[first].line, list(cells)) for cells in columns]


def _key(name: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", name.casefold()).removesuffix("s")


@cache
def _headings() -> dict[str, Category | str]:
    headings: dict[str, Category | str] = {
        "pure": Category.PURE_SEQUENCE,
        "high": Category.HIGH_CARD,
        "sum": _TOTAL,
    }
    for say in map(wording, languages()):
        headings |= {_key(say(key)): _TOTAL for key in ("pool.total", "pool.class_total")}
        for category in Category:
            names = [say.show(category), *say(f"about.{category}.also").split(",")]
            headings |= {_key(name): category for name in names}
    return headings


def _meaning(cell: str) -> Category | str | None:
    return _headings().get(_key(cell))


def _header_problems(row: Row, meanings: list[Category | str | None]) -> list[Text]:
    missing = [category for category in Category if meanings.count(category) != 1]
    return [Text("pool.missing_column", line=row.line, kinds=missing)] if missing else []


def _usual_columns(pool: Pool, row: Row, rows: list[Row]) -> list[Category | str | None]:
    """With no header: perhaps a name, six counts from trail down, and perhaps their total."""
    cells = list(row.cells)
    while not cells[-1]:
        cells.pop()
    if len(cells) == len(Category) and (
        not cells[0][:1].isalpha() or (len(cells[0]) == 1 < len(rows) and _unnamed(rows))
    ):
        return [*Category]
    if len(cells) == len(Category) + 1 and not all(
        _adds_up(other.cells) for other in rows if len(other.cells) > 6
    ):
        return [None, *Category]
    if len(cells) == len(Category) + 2 and _adds_up(cells[1:]):
        return [None, *Category, _TOTAL]
    pool.problems.append(Text("pool.wrong_length", line=row.line, n=len(cells)))
    return []


def _unnamed(rows: list[Row]) -> bool:
    return any(len(row.cells) == len(Category) and row.cells[0].isdigit() for row in rows)


def _adds_up(cells: list[str]) -> bool:
    numbers = [read_whole_number(cell) for cell in cells if cell]
    return None not in numbers and sum(filter(None, numbers[:-1])) == numbers[-1]


def _add(pool: Pool, row: Row, columns: list[Category | str | None]) -> None:
    if not columns:
        return
    if (
        any(row.cells[len(columns) :])
        or len(row.cells) < max(at for at, meaning in enumerate(columns) if isinstance(meaning, Category)) + 1
    ):
        pool.problems.append(Text("pool.wrong_length", line=row.line, n=len(row.cells)))
        return
    counts = dict.fromkeys(Category, 0)
    for meaning, cell in zip(columns, row.cells, strict=False):
        if isinstance(meaning, Category) and cell not in _NOTHING:
            count = read_whole_number(cell)
            if count is None or count > MAX_COUNT:
                pool.problems.append(
                    Text("pool.bad_cell", line=row.line, kind=meaning, cell=quoted(cell), limit=MAX_COUNT)
                )
            else:
                counts[meaning] = count
    names = (cell for meaning, cell in zip(columns, row.cells, strict=False) if meaning is None and cell)
    pool.groups.append(Group(quoted(next(names, len(pool.groups) + 1)), counts))
