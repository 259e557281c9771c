"""Typed or pasted text, as rows of cells."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import words
from teenpatti_course.classroom.pool.record import MAX_COUNT, Refused
from teenpatti_course.language.numbers import read_digits, read_whole_number

MAX_TEXT = 200_000
MAX_ROWS = 5_000
MAX_CELLS = 20_000
_MAX_AREA = 100_000  # rows times columns, so with the empty cells
_SEPARATORS = "\t;,|"  # the likeliest first, since a cell may hold a comma but no tab
_DASHES = ("-", "–", "—")
# A cell that a spreadsheet wrapped. It holds no separator, so a stray quote can't swallow a row.
_WRAPPED = re.compile(r'(?<![^\t;|,\n])"[^"\t;|,]{1,200}"(?![^\t;|,\n])')
_BREAK = "\0"  # stands for a line break inside a cell
# Some spreadsheets write 1036 as "1 036". In "170, 1,036", only commas with a space separate cells.
_SPACED_THOUSANDS = re.compile(r"\d{1,3} \d{3}")
_THOUSANDS_COMMA = re.compile(r"(\d, \d{1,3}),(?=\d{3}(?:, |$))")
_FIGURE = re.compile(r"[-+−]?(?:\d[\d.,]*|\.\d+)(?:/[\d,]+|e[-+]?\d+)? ?%?", re.IGNORECASE)
# As in "x8", "8 times" and "8 (16%)".
_DECORATED_COUNT = re.compile(r"[x×]? ?(?P<count>\d{1,6}) ?(?P<unit>[^\d\s(]*) ?(?:\([\d.,]+ ?%\))?")
_KIND_AND_COUNT = re.compile(r"(\D{1,40}?)(?: [x×] ?| ?\(|=)(\d+)\)?")  # "Pair x8", "Pair (8)", "Pair=8"


class Cell(NamedTuple):
    line: int  # from 1
    column: int  # from 0
    text: str
    is_figure: bool = False  # any number: a count, a decimal, a fraction or a percentage
    kind: Category | None = None  # the kind of hand that it speaks of


@dataclass(eq=False)
class Row:
    line: int
    cells: list[Cell]
    is_spaced: bool  # only spaces separate the cells, so where the name ends is not certain

    def __post_init__(self) -> None:
        self.filled = [cell for cell in self.cells if cell.text]
        self.figures = [cell for cell in self.filled if cell.is_figure]
        self.has_kind = any(cell.kind for cell in self.filled)

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.filled)

    @cached_property
    def labelled_counts(self) -> list[tuple[Cell, Category, str]]:
        """The counts in a row such as "pair 8, high card 42". A heading may number its kinds from 1 to 6."""
        found = [(cell, cell.kind, words.count_in(cell.text)) for cell in self.filled if cell.kind]
        counts = [count for count in found if count[2]]
        is_numbering = "".join(count[2] for count in counts) == "123456"
        return counts if len({count[1] for count in counts}) > 1 and not is_numbering else []

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell(self.line, column, "")


def is_strokes(text: str) -> bool:
    """Whether it could be tally strokes, which people also type as ones."""
    return not text.strip("1|Il/\\ ")


def read_count(text: str) -> int | None:
    """Return the count in a cell, or None if it holds something else. An empty cell is 0."""
    if is_empty(text):
        return 0
    if not text.strip("|/ "):
        return len(text.replace(" ", ""))  # tally strokes
    count = int(text) if text.isdecimal() and len(text) < 9 else read_whole_number(_undecorated(text))
    return count if count is not None and count <= MAX_COUNT else None


def _undecorated(text: str) -> str:
    found = _DECORATED_COUNT.fullmatch(text)
    return found["count"] if found and (not found["unit"] or words.has(found["unit"], "unit")) else text


def is_empty(text: str) -> bool:
    return not text or text in _DASHES


def adds_up(texts: list[str]) -> bool:
    """Whether the last of several numbers is the sum of the rest."""
    numbers = [read_digits(text) for text in texts if not is_empty(text)]
    return len(numbers) > 2 and None not in numbers and 0 < sum(filter(None, numbers[:-1])) == numbers[-1]


def read_rows(text: str) -> list[Row]:
    """Return the rows that hold something. Raises Refused past a limit."""
    # One ligature can stand for a whole phrase, so the text is also measured as it will be read.
    if len(text) > MAX_TEXT or len(text := unicodedata.normalize("NFKC", text)) > MAX_TEXT:
        raise Refused("too_long", limit=MAX_TEXT)
    plain = "\n".join(re.sub("[\ufeff\u200b\0]", "", text).splitlines())
    lines = _WRAPPED.sub(lambda cell: cell[0].replace("\n", _BREAK), plain).split("\n")
    separator = _separator(lines)
    rows = []
    number = 1
    cells = 0
    for line in lines:
        if line.strip('-:\t;|," '):
            rows.append(_row(number, _split(line.replace(_BREAK, " "), separator)))
            cells += len(rows[-1].filled)
        if len(rows) > MAX_ROWS or cells > MAX_CELLS:
            raise Refused("too_many_cells", rows=MAX_ROWS, cells=MAX_CELLS)
        number += 1 + line.count(_BREAK)
    if len(rows) * max((len(row.cells) for row in rows), default=0) > _MAX_AREA:
        raise Refused("too_wide")
    return [row for row in rows if row.filled]


def _separator(lines: list[str]) -> str:
    """The line of median width is a row of the table, and not a title or a remark."""
    widths = sorted((sum(map(line.count, _SEPARATORS)), line) for line in lines[:100])
    separated = [line for width, line in widths if width] or ["\t"]
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    outside_quotes = re.sub('"[^"]*"|["\']', "", separated[len(separated) // 2])
    return sniffer.sniff(outside_quotes + _SEPARATORS[-1], _SEPARATORS).delimiter


def _split(line: str, separator: str) -> list[str]:
    """A quote that doesn't enclose a cell is only a character."""
    if separator == ",":
        line = _THOUSANDS_COMMA.sub(r"\1", line)
    try:
        return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return [re.sub(r'^"(.*)"$', r"\1", cell.strip(" ")) for cell in line.split(separator)]


def _row(line: int, texts: list[str]) -> Row:
    """A row typed by hand may have a colon after its name, and another separator or only spaces."""
    name, texts = _name_before_colon(texts)
    if len(texts) == 1:
        texts = re.split("[\t;,]", texts[0])
    is_one_cell = len(texts) == 1
    if is_one_cell:
        texts = _words(texts[0], has_name=bool(name))
    cells = [_cell(line, column, text.strip()) for column, text in enumerate(name + texts)]
    return Row(line, cells, is_spaced=is_one_cell and not name)


def _name_before_colon(texts: list[str]) -> tuple[list[str], list[str]]:
    """Cut "Red: 0" and "Red: pair 8" at the colon, but not "Group 1: Lotus", "pair: 8" or a time."""
    name, colon, rest = texts[0].partition(":")
    if not (rest.strip()[:1].isalpha() and words.kind_in(rest)):
        name, colon, rest = texts[0].rpartition(":")
    if not (colon and rest.strip()):
        return [], texts
    is_time = name[-1:].isdigit() and rest[:1].isdigit() and len(texts) > 1
    goes_on = rest.strip()[:1].isalpha() and not words.kind_in(rest)
    leaves_six_counts = len(texts) == 6 and not any(map(str.isalpha, "".join(texts[1:])))
    if ((is_time or goes_on) and not leaves_six_counts) or (len(texts) > 1 and words.kind_in(name)):
        return [], texts
    return [name], [rest, *texts[1:]]


def _words(text: str, has_name: bool) -> list[str]:
    """Split at spaces, keeping whole a name, a kind of hand, and each of several such as "pair 8"."""
    if len(labelled := _labelled_count().split(text)) > 3:
        return [part for part in labelled if part.strip()]
    if (counted := _KIND_AND_COUNT.fullmatch(text.strip())) and words.kind_called(counted[1]):
        return [counted[1], counted[2]]
    parts: list[str] = _word().findall(re.sub(r"^\s*(\d+)[.)] ", r"\1 ", text))
    if not any(map(str.isdecimal, parts)):
        return [text] if words.kind_in(text) else parts
    if has_name or parts[0].isdecimal():
        return parts
    length = next(at for at, part in enumerate(parts) if part.isdecimal())
    while length and parts[length - 1] in _DASHES and len(parts) - length < 6:
        length -= 1  # a dash for no trails
    rest = parts[length:]
    ends_in_total = len(rest) == 7 and adds_up(rest)
    if len(rest) > 6 and not ends_in_total and not words.kind_called(" ".join(parts[:length])):
        length += 1  # the number in "Group 1"
    return [" ".join(parts[:length]), *parts[length:]]


@cache
def _word() -> re.Pattern[str]:
    return re.compile(rf"(?:{words.kind_pattern()})\S*|\S+", re.IGNORECASE)


@cache
def _labelled_count() -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)((?:{words.kind_pattern()})s?[ :=-]{{1,3}}\d+)(?!\S)", re.IGNORECASE)


def _cell(line: int, column: int, text: str) -> Cell:
    if not text or text.isdecimal():
        return Cell(line, column, text, is_figure=bool(text))
    if _SPACED_THOUSANDS.fullmatch(text):
        text = text.replace(" ", "")
    if _FIGURE.fullmatch(_undecorated(text)):
        return Cell(line, column, text, is_figure=True)
    return Cell(line, column, text, kind=words.kind_in(text))
