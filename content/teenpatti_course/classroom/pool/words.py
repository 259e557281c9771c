"""What the words in a sheet of tallies stand for, in every language."""

import re
from functools import cache

from teenpatti.hands.ranking import Category
from teenpatti_course.language.teaching import for_teaching
from teenpatti_course.language.wording import languages, wording

_LONGEST_HEADING = 200
_WORD = re.compile(r"%|[^\s!-/:-@\[-`{-~–—−“”‘’।]+")
_COUNT_BESIDE_WORDS = re.compile(r"\D+(\d+)\.?|(\d+) \D+")


def words_of(text: str) -> list[str]:
    """Return the words, without case, punctuation or plurals."""
    return [word.removesuffix("s") or word for word in _WORD.findall(text[:_LONGEST_HEADING].casefold())]


def kind_called(text: str) -> Category | None:
    """Return the kind that this is a name of, perhaps with a remark in brackets."""
    return _kinds_by_key().get("".join(words_of(_before_remark(text))))


def kind_in(text: str) -> Category | None:
    """Return the one kind that a heading such as "How many pairs?" speaks of."""
    kinds = {
        _kinds_by_key()[name.replace(" ", "")] for name in _kind_words().findall(" ".join(words_of(text)))
    }
    if len(kinds) > 1:
        return kind_called(text)
    return kinds.pop() if kinds else None


def count_in(text: str) -> str:
    """Return the digits in a cell such as "pair: 8" or "8 pairs", if it is like that."""
    found = _COUNT_BESIDE_WORDS.fullmatch(text[:_LONGEST_HEADING])
    return found[1] or found[2] if found else ""


def has(text: str, *lists: str) -> bool:
    """Whether the text has a word from one of these lists under `pool.words`."""
    return not _listed(*lists).isdisjoint(words_of(text))


def only_says(text: str, *lists: str) -> bool:
    """Whether that is all it says. "Grand total" only says total, and "Total Recall" says more."""
    found = words_of(_before_remark(text)) if text else []
    if _listed(*lists).isdisjoint(found):
        return False
    return all(word[0].isdigit() or word in _listed(*lists, "filler", "observed", "group") for word in found)


def is_summary(text: str) -> bool:
    """Whether a label says only that its figures are worked out."""
    return only_says(text, "total", "expected", "derived")


def is_note(text: str) -> bool:
    """Whether a cell beside some figures says what sort they are, as "Observed" and "Total" do."""
    return text[:1].isalpha() and only_says(text, "observed", "total", "expected", "derived")


def is_observed(text: str) -> bool:
    is_symbol = bool(re.search(r"(?:^| )f?oi?$", " ".join(words_of(text))))
    return is_symbol or (only_says(text, "observed") and not has(text, "group"))


def ends_in_e(text: str) -> bool:
    """As the symbols for expected counts do: E, O − E and (O − E)²/E."""
    return bool(re.search(r"(?:^| )f?ei?(?: 2)?$", " ".join(words_of(text))))


def is_name(text: str) -> bool:
    """Whether a heading could be a group's name. "Red" could, and "Count" couldn't."""
    return not set(words_of(text)) <= _listed("observed", "filler") | {"o"}


def is_group_word(text: str) -> bool:
    """As "Team" is. In "Team 2 0 1 2 9 38", the 2 may be its number or its trails."""
    return len(words_of(text)) == 1 and has(text, "group")


@cache
def kind_pattern() -> str:
    return "|".join(map(re.escape, sorted(_kind_names(), key=len, reverse=True)))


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
def _kind_words() -> re.Pattern[str]:
    names = sorted(
        (" ?".join(map(re.escape, words_of(name))) for name in _kind_names()), key=len, reverse=True
    )
    return re.compile(rf"(?<!\S)(?:{'|'.join(names)})(?!\S)")


@cache
def _listed(*names: str) -> frozenset[str]:
    lists = [for_teaching(wording(code))(f"pool.words.{name}") for code in languages() for name in names]
    return frozenset(word for listed in lists for entry in listed.split() for word in words_of(entry))


def _before_remark(text: str) -> str:
    return text.partition("(")[0] or text
