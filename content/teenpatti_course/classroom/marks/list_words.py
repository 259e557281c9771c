"""The words by which a class list's headings and titles are told from names."""

import re
from functools import cache

from teenpatti_course.language.names import name_key
from teenpatti_course.language.wording import languages, wording

_CLASS = r"(?:1[0-2]|[6-9]|१[०-२]|[६-९])(?:th|TH|वीं)?|XI{0,2}|IX|VI{1,3}"
_SECTION = r"[\s:/–-]*[('\"‘“]?(?:[A-Ha-h]\d?|[अबसद])[)'\"’”]?(?![\wऀ-ॿ])"
_CLASS_ALONE = re.compile(rf"(?![XV]I*[a-h])(?:{_CLASS})(?:{_SECTION})?")  # "X-A", but not "Xa"
_HEADING_KINDS = (
    "name",
    "pupil",
    "filler",
    "given",
    "surname",
    "roll",
    "number",
    "serial",
    "gender",
    "section",
)


def words(text: str) -> frozenset[str]:
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", text)  # "RollNo"
    return frozenset(re.split(r"[\s.,:;/()\[\]_#*&'’॰–-]+", name_key(spaced))) - {""}


@cache
def vocabulary(*kinds: str) -> frozenset[str]:
    """Return the words under `marks.words.<kind>`, in any of our languages."""
    lists = (wording(language)(f"marks.words.{kind}") for language in languages() for kind in kinds)
    return words(" ".join(lists))


def is_title(text: str) -> bool:
    """Return whether the text has a mark of a title, a heading or a total."""
    has_title_word = bool(words(text) & vocabulary("title", "name", "gender", "section"))
    return has_title_word or is_only_title(text) or bool(_CLASS_ALONE.fullmatch(text.strip("*_:")))


def is_only_title(text: str) -> bool:
    """Return whether the text has no word that could be part of a name."""
    long_words = {word for word in words(text) if len(word) > 1 and not word.isdecimal()}
    return bool(long_words) and long_words <= vocabulary("title", *_HEADING_KINDS)


def sections_in(title: str) -> list[str]:
    """Return the sections that a title names, such as "10 A"."""
    keywords = "|".join(sorted(vocabulary("section")))
    return re.findall(rf"(?<!\w)(?:{_CLASS}|(?i:{keywords})\W){_SECTION}", title)


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_number(text: str) -> bool:
    return any(map(str.isdecimal, text)) and not has_letter(text)
