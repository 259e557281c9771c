"""What the words in a sheet of tallies stand for, in every language."""

import re
from functools import cache

from teenpatti.hands.ranking import Category
from teenpatti_course.language.teaching import for_teaching
from teenpatti_course.language.wording import languages, wording

_LONGEST_KIND = 4  # words, as in "three of a kind"
_LONGEST_HEADING = 200
_WORD = re.compile(r"%|[^\s!-/:-@\[-`{-~–—−“”‘’।]+")
_COUNT_BESIDE_WORDS = re.compile(r"(\D+?)(\d+)\.?|(\d+) (\D+)")


def words_of(text: str) -> list[str]:
    """Return the words, without case, punctuation or plurals."""
    return [word.removesuffix("s") or word for word in _WORD.findall(text[:_LONGEST_HEADING].casefold())]


def kind_called(text: str) -> Category | None:
    """Return the kind that this is a name of, perhaps with a remark in brackets."""
    return _kinds_by_key().get("".join(words_of(_before_remark(text))))


def kind_in(text: str) -> Category | None:
    """Return the one kind that a heading such as "How many pairs?" speaks of."""
    if not text or text.isdecimal():
        return None
    kinds, _ = _kinds_and_rest(text)
    return kinds.pop() if len(kinds) == 1 else kind_called(text)


def beside_kind(text: str) -> str:
    """Return what a heading such as "Pairs (expected)" says besides its kind."""
    return " ".join(_kinds_and_rest(text)[1])


def labelled_count(text: str) -> tuple[Category, str] | None:
    """Return the kind and the digits in a cell such as "pair: 8" or "8 pairs"."""
    found = _COUNT_BESIDE_WORDS.fullmatch(text.strip()[:_LONGEST_HEADING])
    kind = kind_in(found[1] or found[4]) if found else None
    return (kind, found[2] or found[3]) if found and kind else None


def has(text: str, *lists: str) -> bool:
    """Whether the text has a word from one of these lists under `pool.words`."""
    return not _listed(*lists).isdisjoint(words_of(text))


def only_says(text: str, *lists: str) -> bool:
    """Whether that is all it says. "Grand total" only says total, and "Total Recall" says more."""
    found = {word for word in words_of(_before_remark(text)) if not word[0].isdigit()}
    return not _listed(*lists).isdisjoint(found) and found <= _listed(*lists, "filler", "observed", "group")


def is_summary(text: str) -> bool:
    """Whether a label says only that its figures are worked out."""
    return only_says(text, "total", "expected", "derived")


@cache
def kind_pattern() -> str:
    return "|".join(map(re.escape, sorted(_kind_names(), key=len, reverse=True)))


def _kinds_and_rest(text: str) -> tuple[set[Category], list[str]]:
    found = words_of(text)
    kinds = set()
    rest = []
    at = 0
    while at < len(found):
        lengths = range(_LONGEST_KIND, 0, -1) if found[at].startswith(_first_letters()) else ()
        for length in lengths:
            if kind := _kinds_by_key().get("".join(found[at : at + length])):
                kinds.add(kind)
                at += length
                break
        else:
            rest.append(found[at])
            at += 1
    return kinds, rest


@cache
def _kind_names() -> dict[str, Category]:
    names = {"pure": Category.PURE_SEQUENCE, "high": Category.HIGH_CARD}
    for say in map(wording, languages()):
        for kind in Category:
            spellings = [say.show(kind), *say(f"about.{kind}.also").split(",")]
            names |= {name.strip().casefold(): kind for name in spellings}
    return names


@cache
def _kinds_by_key() -> dict[str, Category]:
    return {"".join(words_of(name)): kind for name, kind in _kind_names().items()}


@cache
def _first_letters() -> tuple[str, ...]:
    return tuple({key[:2] for key in _kinds_by_key()})


@cache
def _listed(*names: str) -> frozenset[str]:
    lists = [for_teaching(wording(code))(f"pool.words.{name}") for code in languages() for name in names]
    return frozenset(word for listed in lists for entry in listed.split() for word in words_of(entry))


def _before_remark(text: str) -> str:
    return text.partition("(")[0] or text
