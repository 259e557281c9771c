"""Step 2 of the importer: splitting text into rows of cells, and reading the count in a cell."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from teenpatti.hands.ranking import Category
from teenpatti_course.classroom.pool import vocabulary
from teenpatti_course.classroom.pool.record import KIND_COUNT, MAX_COUNT, Refused
from teenpatti_course.language.typed_numbers import read_digits, read_whole_number

MAX_TEXT = 200_000
MAX_ROWS = 5_000
MAX_CELLS = 20_000
_MAX_AREA = 100_000  # rows times columns, so with the empty cells

_SEPARATORS = "\t;,|"  # the likeliest first, since a cell may hold a comma but no tab
_BORDER_CHARACTERS = '-:\t;|," '  # a line of only these is empty, or a table's border
_DASHES = ("-", "–", "—")
_BREAK_IN_CELL = "\0"  # stands for a line break inside a cell

_INVISIBLE = re.compile("[\ufeff\u200b\0]")
# A cell that a spreadsheet wrapped. It holds no separator, so a stray quote can't swallow a row.
_WRAPPED_CELL = re.compile(r'(?<![^\t;|,\n])"[^"\t;|,]{1,200}"(?![^\t;|,\n])')
_QUOTED_TEXT_OR_QUOTE = re.compile('"[^"]*"|["\']')
_CELL_IN_QUOTES = re.compile(r'^"(.*)"$')
_LIST_NUMBER = re.compile(r"^\s*(\d+)[.)] ")  # "1. " or "1) "
# Some spreadsheets write 1036 as "1 036".
_SPACED_THOUSANDS = re.compile(r"\d{1,3} \d{3}")
# In "170, 1,036", only commas with a space separate cells.
_THOUSANDS_COMMA = re.compile(r"(\d, \d{1,3}),(?=\d{3}(?:, |$))")
_ANY_NUMBER = re.compile(r"[-+−]?(?:\d[\d.,]*|\.\d+)(?:/[\d,]+|e[-+]?\d+)? ?%?", re.IGNORECASE)
# As in "x8", "8 times" and "8 (16%)".
_DECORATED_COUNT = re.compile(r"[x×]? ?(?P<count>\d{1,6}) ?(?P<unit>[^\d\s(]*) ?(?:\([\d.,]+ ?%\))?")
# As in "Pair x8", "Pair (8)" and "Pair=8".
_KIND_AND_COUNT = re.compile(r"(?P<kind>\D{1,40}?)(?: [x×] ?| ?\(|=)(?P<count>\d+)\)?")


class Cell(NamedTuple):
    line: int  # from 1
    column: int  # from 0
    text: str
    is_number: bool = False  # of any sort: a count, a decimal, a fraction or a percentage
    kind: Category | None = None  # the kind of hand that it mentions


class Entry(NamedTuple):
    """A cell that would be counted as a kind of hand."""

    cell: Cell
    kind: Category
    text: str  # the count as it is written, or "1" where the cell is itself a deal


@dataclass(eq=False)
class Row:
    line: int
    cells: list[Cell]
    is_space_separated: bool  # so it is not certain where a name ends

    def __post_init__(self) -> None:
        self.filled = [cell for cell in self.cells if cell.text]
        self.numbers = [cell for cell in self.filled if cell.is_number]
        self.has_kind = any(cell.kind for cell in self.filled)

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.filled)

    @cached_property
    def labelled_counts(self) -> list[Entry]:
        """The counts in a row such as "pair 8, high card 42". It is empty for any other sort of row."""
        entries = []
        for cell in self.filled:
            if cell.kind and (count := vocabulary.count_beside_words(cell.text)):
                entries.append(Entry(cell, cell.kind, count))
        has_several_kinds = len({entry.kind for entry in entries}) > 1
        is_numbered_heading = "".join(entry.text for entry in entries) == "123456"
        return entries if has_several_kinds and not is_numbered_heading else []

    def at(self, column: int) -> Cell:
        """Return the cell in a column, which is an empty one past the end of the row."""
        return self.cells[column] if column < len(self.cells) else Cell(self.line, column, "")


def read_rows(text: str) -> list[Row]:
    """Return the rows that hold something. Raises `Refused` if the text is past a limit."""
    lines = _split_lines(_normalised(text))
    separator = _find_separator(lines)
    rows = []
    line_number = 1
    filled_cells = 0
    for line in lines:
        if line.strip(_BORDER_CHARACTERS):
            texts = _split_at_separator(line.replace(_BREAK_IN_CELL, " "), separator)
            row = _read_row(line_number, texts)
            rows.append(row)
            filled_cells += len(row.filled)
        if len(rows) > MAX_ROWS or filled_cells > MAX_CELLS:
            raise Refused("too_many_cells", rows=MAX_ROWS, cells=MAX_CELLS)
        line_number += 1 + line.count(_BREAK_IN_CELL)
    width = max((len(row.cells) for row in rows), default=0)
    if len(rows) * width > _MAX_AREA:
        raise Refused("too_wide")
    return [row for row in rows if row.filled]


def _normalised(text: str) -> str:
    if len(text) <= MAX_TEXT:
        text = unicodedata.normalize("NFKC", text)
    if len(text) > MAX_TEXT:  # it may have grown, since one ligature can stand for a whole phrase
        raise Refused("too_long", limit=MAX_TEXT)
    return _INVISIBLE.sub("", text)


def _split_lines(text: str) -> list[str]:
    """Split at every line break that isn't inside a cell."""
    text = "\n".join(text.splitlines())
    text = _WRAPPED_CELL.sub(lambda cell: cell[0].replace("\n", _BREAK_IN_CELL), text)
    return text.split("\n")


def _find_separator(lines: list[str]) -> str:
    """Return the separator in the line of median width, which is a row of the table and not a title."""

    def width(line: str) -> int:
        return sum(map(line.count, _SEPARATORS))

    candidates = sorted(filter(width, lines[:100]), key=lambda line: (width(line), line))
    if not candidates:
        return "\t"
    sample = _QUOTED_TEXT_OR_QUOTE.sub("", candidates[len(candidates) // 2])
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    # The sniffer fails if it finds no separator, so the least likely one is added.
    return sniffer.sniff(sample + _SEPARATORS[-1], _SEPARATORS).delimiter


def _split_at_separator(line: str, separator: str) -> list[str]:
    if separator == ",":
        line = _THOUSANDS_COMMA.sub(r"\1", line)
    try:
        return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # a quote that doesn't enclose a cell is only a character
        return [_CELL_IN_QUOTES.sub(r"\1", cell.strip(" ")) for cell in line.split(separator)]


def _read_row(line: int, texts: list[str]) -> Row:
    """Return a row. One typed by hand may have a colon after its name, another separator, or only spaces."""
    name, texts = _split_name_at_colon(texts)
    has_name = name is not None
    if len(texts) == 1:
        texts = re.split("[\t;,]", texts[0])
    has_no_separator = len(texts) == 1
    if has_no_separator:
        texts = _split_at_spaces(texts[0], has_name)
    if name is not None:
        texts = [name, *texts]
    cells = [_read_cell(line, column, text.strip()) for column, text in enumerate(texts)]
    return Row(line, cells, is_space_separated=has_no_separator and not has_name)


def _split_name_at_colon(texts: list[str]) -> tuple[str | None, list[str]]:
    """Return the name before a colon in the first cell, or None, and the texts that remain.

    "Red: 0" and "Red: pair 8" are split. "Group 1: Lotus", "pair: 8" and a time are not.
    """
    first, *others = texts
    name, colon, rest = first.partition(":")
    if not (starts_with_letter(rest.strip()) and vocabulary.kind_mentioned(rest)):
        name, colon, rest = first.rpartition(":")
    if not (colon and rest.strip()):
        return None, texts
    if others and vocabulary.kind_mentioned(name):
        return None, texts
    is_time = bool(others) and name[-1:].isdigit() and rest[:1].isdigit()
    name_continues = starts_with_letter(rest.strip()) and not vocabulary.kind_mentioned(rest)
    leaves_six_counts = len(texts) == KIND_COUNT and not has_letter("".join(others))
    if (is_time or name_continues) and not leaves_six_counts:
        return None, texts
    return name, [rest, *others]


def _split_at_spaces(text: str, has_name: bool) -> list[str]:
    """Split at spaces, keeping whole a name, a kind of hand, and each of several such as "pair 8"."""
    pieces = _labelled_count_pattern().split(text)
    if len(pieces) > 3:  # one match gives three pieces
        return [piece for piece in pieces if piece.strip()]
    match = _KIND_AND_COUNT.fullmatch(text.strip())
    if match and vocabulary.kind_named(match["kind"]):
        return [match["kind"], match["count"]]
    tokens: list[str] = _token_pattern().findall(_LIST_NUMBER.sub(r"\1 ", text))
    if not any(token.isdecimal() for token in tokens):
        return [text] if vocabulary.kind_mentioned(text) else tokens
    if has_name or tokens[0].isdecimal():
        return tokens
    length = _name_length(tokens)
    return [" ".join(tokens[:length]), *tokens[length:]]


def _name_length(tokens: list[str]) -> int:
    """Return how many tokens at the start of a row are its name."""
    length = next(index for index, token in enumerate(tokens) if token.isdecimal())
    while length and tokens[length - 1] in _DASHES and len(tokens) - length < KIND_COUNT:
        length -= 1  # a dash for no trails
    counts = tokens[length:]
    ends_in_total = len(counts) == KIND_COUNT + 1 and ends_in_sum(counts)
    if (
        len(counts) > KIND_COUNT
        and not ends_in_total
        and not vocabulary.kind_named(" ".join(tokens[:length]))
    ):
        return length + 1  # with the number in "Group 1"
    return length


@cache
def _token_pattern() -> re.Pattern[str]:
    """Return a pattern for one word, or for a kind's name of several words."""
    return re.compile(rf"(?:{vocabulary.kind_pattern()})\S*|\S+", re.IGNORECASE)


@cache
def _labelled_count_pattern() -> re.Pattern[str]:
    """Return a pattern for a kind and its count, such as "pair 8" or "pairs: 8"."""
    return re.compile(rf"(?<!\S)((?:{vocabulary.kind_pattern()})s?[ :=-]{{1,3}}\d+)(?!\S)", re.IGNORECASE)


def _read_cell(line: int, column: int, text: str) -> Cell:
    if not text or text.isdecimal():
        return Cell(line, column, text, is_number=bool(text))
    if _SPACED_THOUSANDS.fullmatch(text):
        text = text.replace(" ", "")
    if _ANY_NUMBER.fullmatch(_without_decoration(text)):
        return Cell(line, column, text, is_number=True)
    return Cell(line, column, text, kind=vocabulary.kind_mentioned(text))


def read_count(text: str) -> int | None:
    """Return the count in a cell, or None if it holds something else. An empty cell is 0."""
    if is_empty(text):
        return 0
    if not text.strip("|/ "):
        return len(text.replace(" ", ""))  # tally strokes
    is_plain = text.isdecimal() and len(text) < 9  # most cells are, and `int` is quicker
    count = int(text) if is_plain else read_whole_number(_without_decoration(text))
    return count if count is not None and count <= MAX_COUNT else None


def _without_decoration(text: str) -> str:
    match = _DECORATED_COUNT.fullmatch(text)
    if match and (not match["unit"] or vocabulary.mentions(match["unit"], "unit")):
        return match["count"]
    return text


def is_empty(text: str) -> bool:
    return not text or text in _DASHES


def may_be_strokes(text: str) -> bool:
    """Return whether the text could be tally strokes, which people also type as ones."""
    return not text.strip("1|Il/\\ ")


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def starts_with_letter(text: str) -> bool:
    return text[:1].isalpha()


def ends_in_sum(texts: list[str]) -> bool:
    """Return whether the last of several numbers is the sum of the rest."""
    numbers = [read_digits(text) for text in texts if not is_empty(text)]
    if len(numbers) < 3 or None in numbers:
        return False
    return 0 < sum(filter(None, numbers[:-1])) == numbers[-1]
