"""Whole numbers as people type them, and the words that they put around any number."""

import re
import unicodedata
from functools import cache

from teenpatti_course.language.wording import languages, wording

_MAX_LENGTH = 30
# Such as 1000, 1,000, 1,00,000 or 20.00.
_WHOLE_NUMBER = re.compile(r"(\d+|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.0{1,2})?")
_FINAL_FULL_STOP = re.compile(r"(?<!\.)[.।]$")


def read_digits(text: str) -> int | None:
    """Return the number written in digits of any script, with or without commas, or else None."""
    if len(text) > _MAX_LENGTH:
        return None
    match = _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return int(match[1].replace(",", "")) if match else None


def read_whole_number(text: str) -> int | None:
    """Return the whole number in the text, or None if there is none.

    It accepts all that `read_digits` does, and also "20 hands", "= 20" and "20.". It rejects "20 lakh", "20%"
    and "20!".
    """
    number = read_digits(text)
    if number is None and 0 < len(text) <= _MAX_LENGTH:
        return read_digits(without_filler(text))
    return number


def without_filler(text: str) -> str:
    """Return normalised text without what can't change its value: "=", units, "hai" and a full stop."""
    text = _FINAL_FULL_STOP.sub("", _normalised(text)).strip()
    text = re.sub(rf"^(?:(?:{words_for('before')}) ?)?(?:[=:] ?)?", "", text)
    text = re.sub(rf" ?(?:{words_for('after')})$", "", text)
    # A unit follows a number, and no digit follows it: "1 point 5" is not 15.
    return re.sub(rf"(?<=[\d%]) ?(?>{words_for('units')})(?! ?\d)", "", text)


@cache
def words_for(role: str) -> str:
    """Return a regular expression for the words under `typed_number.<role>`, in any of our languages."""
    words: set[str] = set()
    for language in languages():
        word_list = wording(language)(f"typed_number.{role}")
        words.update(_normalised(word) for word in word_list.split(","))
    longest_first = sorted(words, key=len, reverse=True)
    return "|".join(map(re.escape, longest_first))


def _normalised(text: str) -> str:
    """Return the text in lower case, with single spaces, a plain minus sign and the digits 0 to 9."""
    text = unicodedata.normalize("NFKC", text).lower()
    text = text.replace("−", "-").replace("–", "-")
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return " ".join(text.split())
