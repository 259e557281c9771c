"""An uploaded CSV file or workbook, as the text that copying its cells would give."""

import io
import re
import warnings
from pathlib import PurePath
from typing import IO, Any
from zipfile import ZipFile, is_zipfile

import charset_normalizer

from teenpatti_course.classroom.pool.cells import MAX_CELLS, MAX_ROWS, MAX_TEXT
from teenpatti_course.classroom.pool.record import Refused

MAX_MEGABYTES = 1
MAX_BYTES = MAX_MEGABYTES * 2**20
ENDINGS = (".csv", ".tsv", ".txt", ".xlsx")
# openpyxl opens a sheet twice, so a sheet counts twice towards these two.
_MAX_UNZIPPED = 5 * 2**20  # bytes
_MAX_TAGS = 150_000
_TAG_WEIGHTS = {b"worksheet": 1, b"theme": 1, b"sst": 5}  # by a part's root: how slowly openpyxl reads it
_SLOWEST_TAG = 12  # as in the styles
_MAX_PLACES = 300_000  # cells, with the empty ones before and between them
# A formula that was never worked out must not pass for an empty cell.
_UNWORKED = re.compile(
    rb'<c ((?:(?!t=")[^<>]){1,100})><f[^<>]{0,100}?(?:/>|>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>'
)


def read_file(name: str, content: bytes) -> dict[str, str]:
    """Return the text of each filled sheet, by its name. A CSV file is one sheet. Raises Refused."""
    ending = PurePath(name).suffix.lower()
    if ending not in ENDINGS:
        raise Refused("wrong_type")
    is_workbook = ending == ".xlsx" or is_zipfile(io.BytesIO(content))
    sheets = _workbook(content) if is_workbook and content else {name: _decoded(content)}
    filled = {title: text for title, text in sheets.items() if text.strip()}
    if not filled:
        raise Refused("empty")
    return filled


def _decoded(content: bytes) -> str:
    text = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise Refused("not_text")
    return str(text)


class _MeteredZip(ZipFile):
    """Counts what is read, each time that it is read, since a workbook may name one part many times."""

    size = 0
    tags = 0

    def open(self, name: Any, *_args: Any, **_keywords: Any) -> IO[bytes]:
        with super().open(name) as part:
            xml = part.read(_MAX_UNZIPPED + 1)
        root = re.search(rb"<(?:\w+:)?(\w+)[\s>]", xml[:300])
        weight = _TAG_WEIGHTS.get(root[1] if root else b"", _SLOWEST_TAG)
        self.size += len(xml)
        self.tags += weight * (xml.count(b"<") - xml.count(b"</"))
        if self.size > _MAX_UNZIPPED or self.tags > _MAX_TAGS:
            raise Refused("heavy_workbook")
        return io.BytesIO(_UNWORKED.sub(rb'<c \1 t="str"><v>=\2</v></c>', xml))


def _workbook(content: bytes) -> dict[str, str]:
    from openpyxl.reader.excel import ExcelReader  # slow to import, and seldom needed

    try:
        with warnings.catch_warnings(action="ignore"):  # about features that hold no counts
            reader = ExcelReader(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
            reader.archive = _MeteredZip(io.BytesIO(content))
            reader.read()
            return _sheet_texts([sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"])
    except Refused:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged file makes zipfile or XML raise
        raise Refused("not_a_workbook") from error


def _sheet_texts(sheets: list[Any]) -> dict[str, str]:
    """Text is counted cell by cell, because a workbook stores repeated text only once."""
    texts = {}
    places = 0
    characters = 0
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs write wrong ones
        rows: list[list[str]] = []
        for values in sheet.values:
            places += max(len(values), 1)
            cells = [_written(value) for value in values] if values.count(None) < len(values) else []
            while cells and not cells[-1]:
                cells.pop()
            characters += sum(map(len, cells))
            if characters > MAX_TEXT:
                raise Refused("too_long", limit=MAX_TEXT)
            if places > _MAX_PLACES:
                raise Refused("too_many_cells", rows=MAX_ROWS, cells=MAX_CELLS)
            if cells:
                rows.append([" ".join(cell.split()) for cell in cells])
        width = max(map(len, rows), default=0)
        characters += width * len(rows)
        if characters > MAX_TEXT:
            raise Refused("too_wide")
        texts[sheet.title] = "\n".join("\t".join(row + [""] * (width - len(row))) for row in rows)
    return texts


def _written(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)
