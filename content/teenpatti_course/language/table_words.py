"""Finding the glossary's words in a text. Each language lists its own forms in glossary.toml."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from teenpatti_course.language.wording import Text, Wording

MARKUP_PLACEHOLDER = "\0"  # stands in for markup within a sentence, such as the start of a bold word
_LETTER = r"[\w\u0300-\u036f\u0900-\u0963\u0966-\u0dff]"  # \w leaves out Indian scripts' vowel signs


class TableWord(NamedTuple):
    id: str
    name: Text
    meaning: Text


class Occurrence(NamedTuple):
    start: int
    end: int
    word: TableWord


def table_words(say: Wording) -> list[TableWord]:
    """Return the words of the glossary, and then the kinds of hand."""
    words = []
    for name_prefix, meaning_prefix in (("glossary", "glossary"), ("category", "about")):
        for word_id in say.under(meaning_prefix):
            if word_id != "title":
                name = Text(f"{name_prefix}.{word_id}")
                meaning = Text(f"{meaning_prefix}.{word_id}.is")
                words.append(TableWord(word_id, name, meaning))
    return words


class _Patterns(NamedTuple):
    other_senses: re.Pattern[str]  # phrases in which a form doesn't have its glossary meaning
    any_form: re.Pattern[str]
    which_form: re.Pattern[str]  # a group for each form, which makes it too slow to search with
    words: list[TableWord]  # the word that each form belongs to


def find_table_words(say: Wording, text: str) -> Iterator[Occurrence]:
    """Yield every occurrence of a glossary word in the text, in order."""
    patterns = _patterns(say)
    text = patterns.other_senses.sub(lambda match: "_" * len(match[0]), text)
    for candidate in patterns.any_form.finditer(text):
        match = patterns.which_form.match(text, candidate.start())
        assert match and match.lastindex
        start, end = match.span(match.lastindex)
        yield Occurrence(start, end, patterns.words[match.lastindex - 1])


@lru_cache(maxsize=32)
def _patterns(say: Wording) -> _Patterns:
    """Compile a language's patterns. Longer forms come first, so that a side show is not taken for a show."""
    word_by_form: dict[str, TableWord] = {}
    for word in table_words(say):
        for form in _forms(say, word):
            word_by_form.setdefault(form, word)
    forms = sorted(word_by_form, key=len, reverse=True)
    # In `Tap “Show”`, the button is what should be tapped.
    buttons = [f"“{say(f'move.{name}')}”" for name in ("chaal", "raise", "pack", "show", "side_show")]
    other_senses = _split_on_commas(say("table_words.other_senses")) + buttons
    return _Patterns(
        other_senses=_any_of(sorted(other_senses, key=len, reverse=True)),
        any_form=_any_of(forms),
        which_form=_any_of(forms, capture=True),
        words=[word_by_form[form] for form in forms],
    )


def _forms(say: Wording, word: TableWord) -> list[str]:
    """Return a word's forms. A language that names a word but lists no forms is searched for that name."""
    key = f"table_words.forms.{word.id}"
    is_listed = key in say and (not say.falls_back(key) or say.falls_back(word.name.key))
    return _split_on_commas(say(key if is_listed else word.name))


def _split_on_commas(text: str) -> list[str]:
    return [form.strip() for form in text.split(",") if form.strip()]


def _any_of(forms: list[str], *, capture: bool = False) -> re.Pattern[str]:
    """Return a pattern that matches any of the forms as whole words, in either case."""
    alternatives = "|".join(_form_pattern(form, capture) for form in forms)
    # Most places are ruled out by their first character, before each form is tried in turn.
    initials = {form.lstrip("[")[0] for form in forms}
    initial_class = re.escape("".join(sorted(initials)))
    return re.compile(f"(?=[{initial_class}])(?<!{_LETTER})(?:{alternatives})(?!{_LETTER})", re.IGNORECASE)


def _form_pattern(form: str, capture: bool) -> str:
    """Return one form's pattern. Its group is the part in [brackets], or else the whole form."""
    if "[" not in form:
        form = f"[{form}]"
    pattern = re.escape(form)
    pattern = pattern.replace(r"\[", "(" if capture else "(?:").replace(r"\]", ")")
    return pattern.replace(r"\ ", rf"[\s{MARKUP_PLACEHOLDER}]+")
