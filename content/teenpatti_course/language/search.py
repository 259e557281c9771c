"""Finding things by a few words, however they are spelt."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from teenpatti.parsing.spelling import nearest_spelling
from teenpatti_course.language.wording import languages, wording

K = TypeVar("K")

MAX_QUERY_LENGTH = 100
# Spellings that sound alike, such as long and short vowels: in Hindi, in Gujarati and in Latin letters.
_SOUND_ALIKES = {
    **{"़": "", "ँ": "ं", "ी": "ि", "ू": "ु"},
    **{"઼": "", "ઁ": "", "ં": "", "ી": "િ", "ૂ": "ુ", "ૅ": "ે", "ૉ": "ો", "ઈ": "ઇ", "ઊ": "ઉ", "ઑ": "ઓ", "ળ": "લ"},
    **{"ee": "i", "oo": "u", "ph": "f", "our": "or", "'": "", "’": ""},
}
# Gujarati joins these to the word before. They are spelt as `_SOUND_ALIKES` leaves them.
_POSTPOSITION = re.compile(r"(?<=\S\S)(?:નો|નિ|નુ|ના|ને|માથિ|મા|થિ)(?!\S)")
_REPEATED_LETTER = re.compile(r"([a-z])\1+")
_NUMBER_OR_WORD = re.compile(r"\d+|[^\d\s]+")

# How well one word of a query matches a text.
_EXACT_SCORE = 1
_PREFIX_SCORE = 0.8
_MISSPELT_SCORE = 0.6
_MIN_LETTERS_TO_CORRECT = 5
_MAX_JOINED_WORDS = 6


def search(query: str, entries: Mapping[K, Sequence[str]]) -> list[K]:
    """Return the keys of the entries that match the most words of the query, best first.

    Each entry lists its texts, the most important first. At least half of the query's words must match.
    A blank query returns every key.
    """
    query_words = plain_words(query[:MAX_QUERY_LENGTH])
    if not query_words:
        return list(entries)
    scores = {key: _word_scores(query_words, texts) for key, texts in entries.items()}
    match_counts = {key: len(query_words) - scores[key].count(0) for key in entries}
    required_count = max([len(query_words) / 2, *match_counts.values()])
    matches = [key for key in entries if match_counts[key] >= required_count]
    return sorted(matches, key=lambda key: -sum(scores[key]))


def in_every_language(*keys: str) -> str:
    """Return these messages from every catalogue, separated by commas.

    People search in one language on a page in another.
    """
    return ", ".join(wording(language).messages.get(key, "") for language in languages() for key in keys)


def _word_scores(query_words: Sequence[str], texts: Sequence[str]) -> list[float]:
    """Return an entry's score for each word. Words found side by side, or run together, score higher."""
    joined = "".join(query_words)
    phrases = (phrase for text in texts for phrase in text.split(","))
    if len(query_words) > 1 and any(_is_prefix(joined, plain_words(phrase)) for phrase in phrases):
        return [1 + _best_score(joined, texts)] * len(query_words)
    return [_best_score(word, texts) for word in query_words]


def _best_score(word: str, texts: Sequence[str]) -> float:
    """Return the word's best score in any of the texts, of which later ones count for less."""
    return max((_score(word, text) / position for position, text in enumerate(texts, 1)), default=0)


def _score(word: str, text: str) -> float:
    text_words = plain_words(text)
    if word in text_words:
        return _EXACT_SCORE
    if _is_prefix(word, text_words):
        return _PREFIX_SCORE
    if len(word) >= _MIN_LETTERS_TO_CORRECT and not word.isdigit() and nearest_spelling(word, text_words):
        return _MISSPELT_SCORE
    return 0


def _is_prefix(word: str, text_words: Sequence[str]) -> bool:
    """Return whether the word begins one of the text's words, or several of them run together."""
    return any(
        "".join(text_words[start : start + _MAX_JOINED_WORDS]).startswith(word)
        for start in range(len(text_words))
    )


@lru_cache(maxsize=1024)
def plain_words(text: str) -> tuple[str, ...]:
    """Return the text's words, normalised so that words which sound alike are spelt alike."""
    plain = "".join(map(_plain_character, unicodedata.normalize("NFKD", text).casefold()))
    for spelling, usual in _SOUND_ALIKES.items():
        plain = plain.replace(spelling, usual)
    plain = _POSTPOSITION.sub("", plain)
    plain = _REPEATED_LETTER.sub(r"\1", plain)
    return tuple(_NUMBER_OR_WORD.findall(plain))


def _plain_character(character: str) -> str:
    """Return a digit of any script as 0 to 9, an invisible mark as nothing, and punctuation as a space."""
    category = unicodedata.category(character)
    if category == "Nd":
        return str(int(character))
    if category == "Cf":
        return ""
    is_letter_or_mark = category[0] in "LM"
    return character if is_letter_or_mark or character in _SOUND_ALIKES else " "
