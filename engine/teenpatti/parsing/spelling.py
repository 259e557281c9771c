"""What counts as a slip in spelling."""

from collections.abc import Iterable
from difflib import get_close_matches

_MIN_SIMILARITY = 0.8


def nearest_spelling(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that this one nearly is, if any.

    They must begin with the same letter, so that "arun" is not taken for "run".
    """
    candidates = [other for other in known if other[0] == word[0]]
    return next(iter(get_close_matches(word, candidates, n=1, cutoff=_MIN_SIMILARITY)), None)
