"""Records' texts as one short string of plain letters, which is cheap to send with every tap."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping

import msgspec

from teenpatti_course.records import UnreadableRecord, read_record
from tutor_app.exchange.request import MAX_SIZE

Texts = Mapping[str, str | None]  # by the record's name in storage


def compress(texts: Texts) -> str:
    whole = {name: text and _as_bytes(text).decode() for name, text in texts.items()}
    return urlsafe_b64encode(zlib.compress(msgspec.json.encode(whole), level=3)).decode()


def decompress(compressed: str) -> Texts:
    """Raises UnreadableRecord if the string is damaged, or holds more than a request could."""
    decompressor = zlib.decompressobj()
    try:
        text = decompressor.decompress(urlsafe_b64decode(compressed), MAX_SIZE).decode()
    except (ValueError, zlib.error) as why:
        raise UnreadableRecord(str(why)) from why
    if not decompressor.eof:
        raise UnreadableRecord("The compressed records are cut short, or too big.")
    return read_record(text, dict[str, str | None])


def fingerprint(texts: Texts) -> str:
    """Changes whenever one of the texts does."""
    return "-".join(f"{zlib.crc32(_as_bytes(text or '')):x}" for text in texts.values())


def _as_bytes(text: str) -> bytes:
    """Half an emoji, which UTF-8 can't hold, becomes a question mark."""
    return text.encode(errors="replace")
