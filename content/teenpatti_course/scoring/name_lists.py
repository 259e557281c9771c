"""A list of players, as people type it or paste it from a chat or a spreadsheet."""

import re
from functools import cache
from typing import NamedTuple

from teenpatti_course.language.names import LONGEST_TEXT, tidy_name
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.scoring.record import Refused

SEPARATOR = re.compile("[,;\t|•，；、،؛।॥]")
_NUMBER = r"(?:\(?\d{1,2} ?(?:[.):।．]+|-)(?!\d)|\d\ufe0f?\u20e3|🔟|[①-⑳]|#\d{1,2}\b|\(?[a-lA-L]\))"
_BULLET = r"(?:[-–—*•·◦‣▪●○■□►▶➡→✓✔✅☑☐👉🔹🔸>]\ufe0f?)"
_MARKER = re.compile(rf"^(?:{_NUMBER}|{_BULLET})[ ;]*")
_LATER_NUMBER = re.compile(rf" {_NUMBER}(?= ?\S)")  # as in "1. Asha 2. Ravi"
_BARE_NUMBER = re.compile(r"(\d{1,2})[ ;]+(\D.*)")
_CHAT_STAMP = re.compile(r"^(?:\[[^\]]*\d[:.]\d\d[^\]]*\]|[\d/.]+, \d+:\d\d[^-]{0,6}-) [^:]+: ?")
_CHAT_STYLE = re.compile(r"(?<!\S)([*_~])(\S[^*_~]*)\1(?![^\s,;:])")  # *bold*, _italic_ or ~struck~
_CHAT_TAG = re.compile(r"^(?:@|~ ?)+(?=\w)")
_HEADING = re.compile(r"([^,;]*[^\d,;][:：])(?:-| |$)(.*)")
_FULL_STOP = re.compile(r"(?:(?<=[^\s.]{3})|(?<=\d))[.。]$")  # but not that of "Jr." or an initial


class NameList(NamedTuple):
    names: list[str]
    left_out: list[str]  # a heading, such as "Players:"


def read_name_list(text: str, fewest: int = 1) -> NameList:
    """Split text into names, without the list's numbers, bullets or heading.

    "And" separates the last two names of a run with commas. Elsewhere it is part of a name, as in
    "Mum and Dad", unless the list would otherwise have fewer than `fewest`.
    Raises `Refused` if the text is too long, or an entry has only invisible marks.
    """
    if len(text) > LONGEST_TEXT:
        raise Refused("long_list", most=LONGEST_TEXT)
    lines = text.splitlines()
    if any(cell.strip() and not tidy_name(cell) for line in lines for cell in SEPARATOR.split(line)):
        raise Refused("hidden_name")
    lines, left_out = _without_heading([plain for line in lines if (plain := _plain(line))])
    names = [name for line in _without_bare_numbers(lines) for name in _names_in(line)]
    if len(names) == 1 < fewest:
        names = _cleaned(re.split(f" (?:{_and()}) |[&/]", _FULL_STOP.sub("", names[0]), flags=re.IGNORECASE))
    return NameList(names, left_out)


def _plain(line: str) -> str:
    """The line without a chat's time, sender and styling. A tab becomes a semicolon."""
    tidy = tidy_name(line.strip().replace("\t", ";"))
    return _CHAT_STYLE.sub(r"\2", _CHAT_STAMP.sub("", tidy))


def _without_heading(lines: list[str]) -> tuple[list[str], list[str]]:
    """A heading ends in a colon, or stands unnumbered above a list that is numbered from 1."""
    if not lines or _MARKER.match(lines[0]):
        return lines, []
    if heading := _HEADING.fullmatch(lines[0]):
        return [*filter(None, [heading[2].strip(), *lines[1:]])], [heading[1]]
    first = next((at for at, line in enumerate(lines) if re.match(r"\(?[1१૧]\D", line)), 0)
    is_list = len(lines) > first + 1 and all(map(_MARKER.match, lines[first : first + 2]))
    return (lines[first:], lines[:first]) if is_list else (lines, [])


def _without_bare_numbers(lines: list[str]) -> list[str]:
    """A number with no stop after it may be part of a name, unless the lines count up from 1."""
    numbered = [found for line in lines if (found := _BARE_NUMBER.fullmatch(line))]
    counts_up = [int(found[1]) for found in numbered] == list(range(1, len(lines) + 1))
    return [found[2] for found in numbered] if counts_up and len(lines) > 1 else lines


def _names_in(line: str) -> list[str]:
    if _MARKER.match(line):
        line = _LATER_NUMBER.sub(";", _MARKER.sub("", line))
    names = _cleaned(SEPARATOR.split(line))
    if len(names) > 1:
        last = _FULL_STOP.sub("", names.pop())
        return names + _cleaned(re.split(f"(?:^| )(?:{_and()}) |&", last, maxsplit=1, flags=re.IGNORECASE))
    return _cleaned([re.sub(f"^(?:{_and()}) ", "", name, flags=re.IGNORECASE) for name in names])


def _cleaned(cells: list[str]) -> list[str]:
    names = (_CHAT_TAG.sub("", _MARKER.sub("", cell.strip())) for cell in cells)
    return [name for name in names if name]


@cache
def _and() -> str:
    """A pattern for "and" in any of our languages."""
    return "|".join(["&", *(re.escape(wording(language)("score.and")) for language in languages())])
