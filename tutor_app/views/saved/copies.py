"""The file that holds a copy of a browser's records. docs/saved-data.md describes it."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

import msgspec

from teenpatti_course.language.wording import Text
from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.views.saved.compression import compress, decompress
from tutor_app.views.saved.kind import Kind, Record
from tutor_app.views.saved.kinds import KINDS, PROGRESS

FORMAT = "tutor-copy"
VERSION = 1
MAX_FILE = 2_000_000  # bytes
_LARGE = 100_000  # characters. A file shares its request with all that the browser holds already.
# Files that are one record and nothing else, by their `format`.
_LONE_RECORDS = {"teen-patti-progress": "progress", "teen-patti-score": "score"}
_LONGEST_RECORD = max(kind.limit for kind in KINDS.values())


class BadFile(ValueError):
    """Why a file can't be opened. `kind` is that of the record at fault, if one is."""

    def __init__(self, cause: str, kind: Kind[Any] | None = None, line: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.kind = kind
        self.line = line

    def message(self, record: Text | None) -> Text:
        return Text(f"saved.refused.{self.cause}", record=record, line=self.line, limit=MAX_FILE // 10**6)


class _Heading(msgspec.Struct):
    format: str
    version: int = 0


class _Copy(msgspec.Struct, omit_defaults=True):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]
    records: Annotated[dict[str, msgspec.Raw], msgspec.Meta(max_length=100)]
    compressed: str = ""  # more records' texts, by name
    unreadable: list[str] = []  # the records that the browser which saved them couldn't read


def write_copy(records: Iterable[Record], in_classroom: bool) -> str:
    """Large records are compressed. So, in classroom mode, are those that hold the game's words."""
    copy = _Copy(FORMAT, VERSION, {})
    to_compress = {}
    for record in (each.portable for each in records):
        kind = record.kind
        if record.fault:
            copy.unreadable.append(kind.name)
        names_the_game = kind.is_about_the_game or kind is PROGRESS
        if len(record.text) > _LARGE or (in_classroom and names_the_game):
            to_compress[kind.name] = record.text
        else:
            copy.records[kind.name] = _as_json(record)
    if to_compress:
        copy.compressed = compress(to_compress)
    return msgspec.json.encode(copy).decode() + "\n"


def read_copy(text: str) -> list[Record]:
    """Reads a copy, or a file of progress or of a score sheet alone. Raises BadFile.

    A record in the result has a fault only if the file says that it was unreadable when saved.
    """
    texts, unreadable = _contents(text.removeprefix("\ufeff").encode(errors="replace").decode())
    if not texts.keys() <= KINDS.keys():
        raise BadFile("newer")
    records = [kind.check(texts[name]) for name, kind in KINDS.items() if name in texts]
    for record in records:
        if record.fault and record.kind.name not in unreadable:
            raise BadFile(f"{record.fault}_record", record.kind)
    records = [record.portable for record in records if not record.is_blank]
    if not records:
        raise BadFile("no_records")
    return records


def _contents(text: str) -> tuple[dict[str, str], list[str]]:
    """Each record's text, and the names of those that are marked unreadable."""
    heading = _heading(text)
    try:
        if heading.format in _LONE_RECORDS:
            return {_LONE_RECORDS[heading.format]: _as_text(text)}, []
        if heading.format != FORMAT:
            raise BadFile("foreign")
        if heading.version > VERSION:
            raise BadFile("newer")
        copy = read_record(text, _Copy)
        compressed = decompress(copy.compressed) if copy.compressed else {}
        texts = {name: each or "" for name, each in compressed.items()}
        texts |= {name: _as_text(bytes(raw).decode()) for name, raw in copy.records.items()}
        return texts, copy.unreadable
    except UnreadableRecord as why:
        raise BadFile("damaged") from why


def _heading(text: str) -> _Heading:
    if not text.strip():
        raise BadFile("empty")
    try:
        return read_record(text, _Heading)
    except UnreadableRecord as why:
        if not any(f'"{name}"' in text for name in (FORMAT, *_LONE_RECORDS)):
            raise BadFile("foreign") from why
        if "truncated" in str(why):
            raise BadFile("cut_short") from why
        if place := re.search(r"\(byte (\d+)\)", str(why)):
            raise BadFile("edited", line=text.encode().count(b"\n", 0, int(place[1])) + 1) from why
        raise BadFile("damaged") from why


def _as_json(record: Record) -> msgspec.Raw:
    """A JSON record goes in as itself. Any other, or one that can't be read, goes in as a string."""
    text = record.text.encode(errors="replace")
    if not record.fault:
        try:
            read_record(text.decode(), dict[str, Any])
        except UnreadableRecord:
            pass
        else:
            return msgspec.Raw(msgspec.json.format(text, indent=-1))
    return msgspec.Raw(msgspec.json.encode(text.decode()))


def _as_text(json: str) -> str:
    """A record as it is stored, without any spaces or escapes that an editor has added."""
    if json.startswith('"'):
        return read_record(json, str)
    compact = msgspec.json.format(json, indent=-1)
    if len(compact) - 5 * compact.count("\\u") > _LONGEST_RECORD:
        return compact  # too big for any kind, and costly to decode
    return msgspec.json.encode(read_record(compact, object)).decode()
