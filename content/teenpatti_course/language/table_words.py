"""Finding the glossary's words in a text. Each language lists its own forms in table_words.toml."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from teenpatti_course.language.wording import Text, Wording

SEAM = "\0"  # stands in for markup within a sentence, such as the start of a bold word
_LETTER = r"[\w\u0300-\u036f\u0900-\u0963\u0966-\u0dff]"  # \w leaves out Indian scripts' vowel signs


class TableWord(NamedTuple):
    id: str
    name: Text
    meaning: Text


class Found(NamedTuple):
    start: int
    end: int
    word: TableWord


def table_words(say: Wording) -> list[TableWord]:
    """The glossary, and the kinds of hand."""
    return [
        TableWord(name, Text(f"{names}.{name}"), Text(f"{meanings}.{name}.is"))
        for names, meanings in (("glossary", "glossary"), ("category", "about"))
        for name in say.under(meanings)
        if name != "title"
    ]


class _Patterns(NamedTuple):
    other_senses: re.Pattern[str]
    any_form: re.Pattern[str]
    which_form: re.Pattern[str]  # a group for each word below, and so too slow to search with
    words: list[TableWord]


def find_table_words(say: Wording, text: str) -> Iterator[Found]:
    """Every use, in order."""
    patterns = _patterns(say)
    text = patterns.other_senses.sub(lambda found: "_" * len(found[0]), text)
    for use in patterns.any_form.finditer(text):
        found = patterns.which_form.match(text, use.start())
        assert found and found.lastindex
        yield Found(*found.span(found.lastindex), patterns.words[found.lastindex - 1])


@lru_cache(maxsize=32)
def _patterns(say: Wording) -> _Patterns:
    """The longest form comes first, so that a side show is not taken for a show."""
    listed = [(form, word) for word in table_words(say) for form in _forms(say, word)]
    listed.sort(key=lambda each: -len(each[0]))
    forms = [form for form, _ in listed]
    words = [word for _, word in listed]
    # In `Tap “Show”`, the button is what should be tapped.
    buttons = [f"“{say(f'move.{name}')}”" for name in ("chaal", "raise", "pack", "show", "side_show")]
    other_senses = sorted([*_split(say("table_words.other_senses")), *buttons], key=len, reverse=True)
    return _Patterns(_any_of(other_senses), _any_of(forms), _any_of(forms, group="("), words)


def _forms(say: Wording, word: TableWord) -> list[str]:
    """A language that names a word but lists no forms of it is searched for that name."""
    key = f"table_words.forms.{word.id}"
    is_listed = key in say and (not say.falls_back(key) or say.falls_back(word.name.key))
    return _split(say(key if is_listed else word.name))


def _split(listed: str) -> list[str]:
    return [form.strip() for form in listed.split(",") if form.strip()]


def _any_of(forms: list[str], group: str = "(?:") -> re.Pattern[str]:
    """`group` opens each form's part in [brackets], or else all of it."""
    bracketed = (form if "[" in form else f"[{form}]" for form in forms)
    patterns = (
        re.escape(form).replace(r"\[", group).replace(r"\]", ")").replace(r"\ ", rf"[\s{SEAM}]+")
        for form in bracketed
    )
    # Most places are ruled out by their first character, before each form is tried in turn.
    initials = re.escape("".join(sorted({form.lstrip("[")[0] for form in forms})))
    return re.compile(f"(?=[{initials}])(?<!{_LETTER})(?:{'|'.join(patterns)})(?!{_LETTER})", re.IGNORECASE)
