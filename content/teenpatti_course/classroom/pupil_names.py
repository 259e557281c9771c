"""Pupils' names: how one is written on a slip, and when two are the same."""

import re
import unicodedata

MAX_NAME = 40
_JOINERS = "\u200c\u200d"  # these are invisible, but shape Indian letters and emoji
# Unicode classes these as letters, marks or symbols, but they draw nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def one_line(typed: str) -> str:
    """Half an emoji, which can't be stored, becomes a question mark."""
    return " ".join(typed.encode(errors="replace").decode().split())


def tidy_name(typed: str) -> str:
    """Returns the name on one line without control marks, or "" if none of it can be seen."""
    kept = "".join(letter for letter in one_line(typed) if letter in _JOINERS or not _is_control(letter))
    return one_line(kept) if name_key(kept) else ""


def name_key(name: str) -> str:
    """Returns the same text for names that differ only in letter case, spacing or invisible marks."""
    visible = "".join(letter for letter in _BLANKS.sub("", name) if not _is_control(letter))
    return "".join(unicodedata.normalize("NFKC", visible).casefold().split())


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf")
