"""The file that holds a copy of a browser's records. docs/saved-data.md describes it."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from teenpatti_course.language.wording import Text
from teenpatti_course.records import Cause, UnreadableRecord, read_record
from tutor_app.exchange.request import MAX_SIZE
from tutor_app.views.saved.kind import Kind, Record, Texts
from tutor_app.views.saved.kinds import KINDS, PROGRESS

FORMAT = "tutor-copy"
VERSION = 1
MAX_FILE = 2_000_000  # bytes
# A longer record is compressed, since a file shares its request with all that the browser holds already.
_MAX_UNCOMPRESSED = 100_000  # characters
# Files that are one record and nothing else, by their `format`.
_LONE_RECORDS = {"teen-patti-progress": "progress", "teen-patti-score": "score"}
_MAX_RECORD = max(kind.limit for kind in KINDS.values())
_ERROR_POSITION = re.compile(r"\(byte (\d+)\)")  # in msgspec's message about malformed JSON

# Each has a message under `saved.refused`.
FileFault = Literal[
    "too_big",
    "empty",
    "foreign",
    "newer",
    "cut_short",
    "edited",
    "damaged",
    "no_records",
    "damaged_record",
    "newer_record",
    "oversized_record",
]
_FAULT_FOR_RECORD: dict[Cause, FileFault] = {
    "damaged": "damaged_record",
    "newer": "newer_record",
    "oversized": "oversized_record",
}


class BadFile(ValueError):
    """A file that can't be opened. `kind` and `line` say where the fault is, if that is known."""

    def __init__(self, cause: FileFault, kind: Kind[Any] | None = None, line: int = 0) -> None:
        super().__init__(cause)
        self.cause = cause
        self.kind = kind
        self.line = line

    def message(self, record_title: Text | None) -> Text:
        megabytes = MAX_FILE // 10**6
        return Text(f"saved.refused.{self.cause}", record=record_title, line=self.line, limit=megabytes)


class _Heading(msgspec.Struct):
    format: str
    version: int = 0


class _Copy(msgspec.Struct, omit_defaults=True):
    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]
    records: Annotated[dict[str, msgspec.Raw], msgspec.Meta(max_length=100)]
    compressed: str = ""  # more records' texts, by name
    unreadable: list[str] = []  # the records that the browser which saved them couldn't read


class _Contents(NamedTuple):
    texts: dict[str, str]  # by the record's name
    unreadable: list[str]  # the names of the records that the file marks as unreadable


def write_copy(records: Iterable[Record], in_classroom: bool) -> str:
    """Return the text of a file with these records.

    Large records are compressed. So, in classroom mode, are those that hold the game's words.
    """
    copy = _Copy(FORMAT, VERSION, {})
    to_compress = {}
    for stored in records:
        record = stored.portable
        kind = record.kind
        if record.fault:
            copy.unreadable.append(kind.name)
        names_the_game = kind.is_about_the_game or kind is PROGRESS
        if len(record.text) > _MAX_UNCOMPRESSED or (in_classroom and names_the_game):
            to_compress[kind.name] = record.text
        else:
            copy.records[kind.name] = _as_json(record)
    if to_compress:
        copy.compressed = compress(to_compress)
    return msgspec.json.encode(copy).decode() + "\n"


def read_copy(text: str) -> list[Record]:
    """Return the records in a copy, or in a file of progress or of a score sheet alone. Raises `BadFile`.

    A record in the result has a fault only if the file says that it was unreadable when saved.
    """
    texts, unreadable = _contents(_encodable(text.removeprefix("\ufeff")))
    if not texts.keys() <= KINDS.keys():
        raise BadFile("newer")
    records = [kind.check(texts[name]) for name, kind in KINDS.items() if name in texts]
    for record in records:
        if record.fault and record.kind.name not in unreadable:
            raise BadFile(_FAULT_FOR_RECORD[record.fault], record.kind)
    records = [record.portable for record in records if not record.is_blank]
    if not records:
        raise BadFile("no_records")
    return records


def compress(texts: Texts) -> str:
    """Return records' texts as one short ASCII string, which is cheap to send with every tap."""
    encodable = {name: text and _encodable(text) for name, text in texts.items()}
    compressed = zlib.compress(msgspec.json.encode(encodable), level=3)
    return urlsafe_b64encode(compressed).decode()


def decompress(compressed: str) -> Texts:
    """Return the texts that `compress` was given.

    Raises `UnreadableRecord` if the string is damaged, or holds more than a request could.
    """
    decompressor = zlib.decompressobj()
    try:
        text = decompressor.decompress(urlsafe_b64decode(compressed), MAX_SIZE).decode()
    except (ValueError, zlib.error) as error:
        raise UnreadableRecord(str(error)) from error
    if not decompressor.eof:
        raise UnreadableRecord("The compressed records are cut short, or too big.")
    return read_record(text, dict[str, str | None])


def _contents(text: str) -> _Contents:
    heading = _heading(text)
    try:
        if heading.format in _LONE_RECORDS:
            name = _LONE_RECORDS[heading.format]
            return _Contents({name: _as_stored_text(text)}, unreadable=[])
        if heading.format != FORMAT:
            raise BadFile("foreign")
        if heading.version > VERSION:
            raise BadFile("newer")
        copy = read_record(text, _Copy)
        decompressed = decompress(copy.compressed) if copy.compressed else {}
        texts = {name: record_text or "" for name, record_text in decompressed.items()}
        for name, raw_json in copy.records.items():
            texts[name] = _as_stored_text(bytes(raw_json).decode())
        return _Contents(texts, copy.unreadable)
    except UnreadableRecord as error:
        raise BadFile("damaged") from error


def _heading(text: str) -> _Heading:
    """Return a file's format and version. Raises `BadFile`, with the most exact cause that can be found."""
    if not text.strip():
        raise BadFile("empty")
    try:
        return read_record(text, _Heading)
    except UnreadableRecord as error:
        if not any(f'"{format_name}"' in text for format_name in (FORMAT, *_LONE_RECORDS)):
            raise BadFile("foreign") from error
        # Only msgspec's message tells whether JSON was cut short, or where it is malformed.
        if "truncated" in str(error):
            raise BadFile("cut_short") from error
        if position := _ERROR_POSITION.search(str(error)):
            lines_before = text.encode().count(b"\n", 0, int(position[1]))
            raise BadFile("edited", line=lines_before + 1) from error
        raise BadFile("damaged") from error


def _as_json(record: Record) -> msgspec.Raw:
    """Return a record as it goes into a file: a readable JSON object as itself, and any other as a string."""
    text = _encodable(record.text)
    if not record.fault and _is_json_object(text):
        return msgspec.Raw(msgspec.json.format(text.encode(), indent=-1))
    return msgspec.Raw(msgspec.json.encode(text))


def _is_json_object(text: str) -> bool:
    try:
        read_record(text, dict[str, Any])
    except UnreadableRecord:
        return False
    return True


def _as_stored_text(json: str) -> str:
    """Return a file's record as a browser stores it, without spaces or escapes that an editor has added."""
    if json.startswith('"'):
        return read_record(json, str)
    compact = msgspec.json.format(json, indent=-1)
    unescaped_length = len(compact) - 5 * compact.count("\\u")  # six characters become one
    if unescaped_length > _MAX_RECORD:
        return compact  # too big for any kind, and costly to decode
    return msgspec.json.encode(read_record(compact, object)).decode()


def _encodable(text: str) -> str:
    """Return the text with a question mark for any half of an emoji, which UTF-8 can't hold."""
    return text.encode(errors="replace").decode()
