"""Reading a list of players, as people type it or paste it from a chat or a spreadsheet."""

import re
from functools import cache
from typing import NamedTuple

from teenpatti_course.language.names import MAX_TEXT_LENGTH, tidy_name
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.scoring.record import Refused

SEPARATOR = re.compile("[,;\t|•，；、،؛।॥]")

_ITEM_NUMBER = r"(?:\(?\d{1,2} ?(?:[.):।．]+|-)(?!\d)|\d\ufe0f?\u20e3|🔟|[①-⑳]|#\d{1,2}\b|\(?[a-lA-L]\))"
_BULLET = r"(?:[-–—*•·◦‣▪●○■□►▶➡→✓✔✅☑☐👉🔹🔸>]\ufe0f?)"
_LIST_MARKER = re.compile(rf"^(?:{_ITEM_NUMBER}|{_BULLET})[ ;]*")
_NUMBER_IN_LINE = re.compile(rf" {_ITEM_NUMBER}(?= ?\S)")  # the 2 in "1. Asha 2. Ravi"
_NUMBER_ONE = re.compile(r"\(?[1१૧]\D")
_BARE_NUMBER = re.compile(r"(?P<number>\d{1,2})[ ;]+(?P<rest>\D.*)")  # as in "1 Asha"
_HEADING = re.compile(r"(?P<heading>[^,;]*[^\d,;][:：])(?:-| |$)(?P<rest>.*)")
_FULL_STOP = re.compile(r"(?:(?<=[^\s.]{3})|(?<=\d))[.。]$")  # but not that of "Jr." or an initial

_CHAT_TIME_AND_SENDER = re.compile(r"^(?:\[[^\]]*\d[:.]\d\d[^\]]*\]|[\d/.]+, \d+:\d\d[^-]{0,6}-) [^:]+: ?")
_CHAT_STYLE = re.compile(r"(?<!\S)([*_~])(\S[^*_~]*)\1(?![^\s,;:])")  # *bold*, _italic_ or ~struck~
_CHAT_MENTION = re.compile(r"^(?:@|~ ?)+(?=\w)")


class NameList(NamedTuple):
    names: list[str]
    left_out: list[str]  # a heading, such as "Players:"


def read_name_list(text: str, min_names: int = 1) -> NameList:
    """Split text into names, without the list's numbers, bullets or heading.

    "And" separates the last two names of a run with commas. Elsewhere it is part of a name, as in
    "Mum and Dad", unless the list would otherwise have fewer than `min_names`.
    Raises `Refused` if the text is too long, or an entry has only invisible marks.
    """
    if len(text) > MAX_TEXT_LENGTH:
        raise Refused("long_list", most=MAX_TEXT_LENGTH)
    lines = []
    for line in text.splitlines():
        if any(entry.strip() and not tidy_name(entry) for entry in SEPARATOR.split(line)):
            raise Refused("hidden_name")
        if plain_line := _without_chat_formatting(line):
            lines.append(plain_line)
    heading, lines = _split_off_heading(lines)
    names = []
    for line in _without_bare_numbers(lines):
        names += _names_in_line(line)
    if len(names) == 1 and min_names > 1:
        only_entry = _FULL_STOP.sub("", names[0])
        names = _clean_names(re.split(f" {_and_pattern()} |[&/]", only_entry, flags=re.IGNORECASE))
    return NameList(names, left_out=heading)


def _without_chat_formatting(line: str) -> str:
    """Return the line without a chat's time, sender and styling. A tab becomes a semicolon."""
    line = tidy_name(line.strip().replace("\t", ";"))
    line = _CHAT_TIME_AND_SENDER.sub("", line)
    return _CHAT_STYLE.sub(r"\2", line)


def _split_off_heading(lines: list[str]) -> tuple[list[str], list[str]]:
    """Return the heading's lines and the list's.

    A heading ends in a colon, or stands unnumbered above a list that is numbered from 1.
    """
    if not lines or _LIST_MARKER.match(lines[0]):
        return [], lines
    if match := _HEADING.fullmatch(lines[0]):
        rest = match["rest"].strip()
        list_lines = [rest, *lines[1:]] if rest else lines[1:]
        return [match["heading"]], list_lines
    start = next((index for index, line in enumerate(lines) if _NUMBER_ONE.match(line)), 0)
    first_two = lines[start : start + 2]
    if len(first_two) == 2 and all(map(_LIST_MARKER.match, first_two)):
        return lines[:start], lines[start:]
    return [], lines


def _without_bare_numbers(lines: list[str]) -> list[str]:
    """Remove numbers with no stop after them if they count up from 1. Otherwise they are parts of names."""
    if len(lines) < 2:
        return lines
    without_numbers = []
    for expected_number, line in enumerate(lines, 1):
        match = _BARE_NUMBER.fullmatch(line)
        if not match or int(match["number"]) != expected_number:
            return lines
        without_numbers.append(match["rest"])
    return without_numbers


def _names_in_line(line: str) -> list[str]:
    if _LIST_MARKER.match(line):
        line = _NUMBER_IN_LINE.sub(";", _LIST_MARKER.sub("", line))
    names = _clean_names(SEPARATOR.split(line))
    if len(names) > 1:
        last_entry = _FULL_STOP.sub("", names.pop())
        last_two = re.split(f"(?:^| ){_and_pattern()} |&", last_entry, maxsplit=1, flags=re.IGNORECASE)
        return names + _clean_names(last_two)
    return _clean_names([re.sub(f"^{_and_pattern()} ", "", name, flags=re.IGNORECASE) for name in names])


def _clean_names(entries: list[str]) -> list[str]:
    """Return the entries without their list markers and @ signs, and without the empty ones."""
    names = (_CHAT_MENTION.sub("", _LIST_MARKER.sub("", entry.strip())) for entry in entries)
    return [name for name in names if name]


@cache
def _and_pattern() -> str:
    """Return a pattern for "and" in any of the app's languages."""
    words = [re.escape(wording(language)("score.and")) for language in languages()]
    return f"(?:&|{'|'.join(words)})"
