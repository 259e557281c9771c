"""The importer's vocabulary: which kind of hand a label names, and what sort of numbers it heads.

The words of every language are recognised at once. A "topic" is the name of a list of words under
`pool.words` in the message files, such as "total", "expected" or "group".
"""

import re
from functools import cache

from teenpatti.hands.ranking import Category
from teenpatti_course.language.teaching import for_teaching
from teenpatti_course.language.wording import languages, wording

_MAX_LABEL = 200  # characters that are looked at
_WORD = re.compile(r"%|[^\s!-/:-@\[-`{-~–—−“”‘’।]+")  # a per cent sign, or a run with no punctuation
_COUNT_BESIDE_WORDS = re.compile(r"\D+(?P<after>\d+)\.?|(?P<before>\d+) \D+")
_OBSERVED_SYMBOL = re.compile(r"(?:^| )f?oi?$")  # O, fo and Oi
_EXPECTED_SYMBOL = re.compile(r"(?:^| )f?ei?(?: 2)?$")  # E, fe and Ei, perhaps squared


def split_words(text: str) -> list[str]:
    """Return the words of a label, without case, punctuation or plurals."""
    return [word.removesuffix("s") or word for word in _WORD.findall(text[:_MAX_LABEL].casefold())]


def normalise(text: str) -> str:
    return " ".join(split_words(text))


def kind_named(text: str) -> Category | None:
    """Return the kind whose name is the whole label, apart from any remark in brackets."""
    return _kinds_by_key().get("".join(split_words(_without_remark(text))))


def kind_mentioned(text: str) -> Category | None:
    """Return the one kind that a label such as "How many pairs?" mentions."""
    names = _kind_search_pattern().findall(normalise(text))
    kinds = {_kinds_by_key()[name.replace(" ", "")] for name in names}
    if len(kinds) > 1:
        return kind_named(text)
    return kinds.pop() if kinds else None


def count_beside_words(text: str) -> str:
    """Return the digits in a cell such as "pair: 8" or "8 pairs", or "" for any other cell."""
    match = _COUNT_BESIDE_WORDS.fullmatch(text[:_MAX_LABEL])
    if not match:
        return ""
    return match["after"] or match["before"]


def mentions(text: str, *topics: str) -> bool:
    """Return whether the label has a word of one of these topics."""
    return not _topic_words(*topics).isdisjoint(split_words(text))


def only_says(text: str, *topics: str) -> bool:
    """Return whether the label mentions one of these topics and nothing else of substance.

    "Grand total" only says "total", and "Total Recall" says more.
    """
    label_words = split_words(_without_remark(text)) if text else []
    if _topic_words(*topics).isdisjoint(label_words):
        return False
    allowed = _topic_words(*topics, "filler", "observed", "group")
    return all(word[0].isdigit() or word in allowed for word in label_words)


def is_summary(text: str) -> bool:
    """Return whether the label says only that its numbers are worked out."""
    return only_says(text, "total", "expected", "derived")


def is_note(text: str) -> bool:
    """Return whether a cell beside some numbers says what sort they are, as "Observed" and "Total" do."""
    return text[:1].isalpha() and only_says(text, "observed", "total", "expected", "derived")


def means_observed(text: str) -> bool:
    if _OBSERVED_SYMBOL.search(normalise(text)):
        return True
    return only_says(text, "observed") and not mentions(text, "group")


def ends_in_expected_symbol(text: str) -> bool:
    """Return whether the label ends as E, O − E and (O − E)²/E do."""
    return bool(_EXPECTED_SYMBOL.search(normalise(text)))


def may_be_name(text: str) -> bool:
    """Return whether a heading could be a group's name. "Red" could, and "Count" couldn't."""
    generic_words = _topic_words("observed", "filler") | {"o"}
    return not generic_words.issuperset(split_words(text))


def is_word_for_group(text: str) -> bool:
    """Return whether the label is one word such as "Team".

    After such a word, as in "Team 2 0 1 2 9 38", the 2 may be the team's number or its trails.
    """
    return len(split_words(text)) == 1 and mentions(text, "group")


@cache
def kind_pattern() -> str:
    """Return a pattern for any name of a kind, as it is written. The longest name matches first."""
    return "|".join(map(re.escape, sorted(_kinds_by_name(), key=len, reverse=True)))


@cache
def _kinds_by_name() -> dict[str, Category]:
    """Return the kinds by each of their names, in lower case."""
    kinds = {"pure": Category.PURE_SEQUENCE, "high": Category.HIGH_CARD}
    for say in map(wording, languages()):
        for kind in Category:
            names = [say.show(kind), *say(f"about.{kind}.also").split(",")]
            kinds |= {name.strip().casefold(): kind for name in names}
    return kinds


@cache
def _kinds_by_key() -> dict[str, Category]:
    """Return the kinds by each of their names, normalised and without spaces."""
    return {"".join(split_words(name)): kind for name, kind in _kinds_by_name().items()}


@cache
def _kind_search_pattern() -> re.Pattern[str]:
    """Return a pattern that finds the names of kinds in a normalised label."""
    patterns = [" ?".join(map(re.escape, split_words(name))) for name in _kinds_by_name()]
    patterns.sort(key=len, reverse=True)
    return re.compile(rf"(?<!\S)(?:{'|'.join(patterns)})(?!\S)")


@cache
def _topic_words(*topics: str) -> frozenset[str]:
    """Return the words of these topics, in every language."""
    found: set[str] = set()
    for language in languages():
        say = for_teaching(wording(language))
        for topic in topics:
            for entry in say(f"pool.words.{topic}").split():
                found.update(split_words(entry))
    return frozenset(found)


def _without_remark(text: str) -> str:
    return text.partition("(")[0] or text
