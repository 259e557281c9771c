"""Reading whole numbers and chances as people type them, and judging how near a chance is to the exact one.

Start with `read_whole_number` or `read_chance`.
"""

import re
import unicodedata
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from teenpatti_course.language.wording import languages, wording

_MAX_WHOLE_NUMBER_LENGTH = 30
# Such as 1000, 1,000, 1,00,000 or 20.00.
_WHOLE_NUMBER = re.compile(r"(\d+|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.0{1,2})?")
_FINAL_FULL_STOP = re.compile(r"(?<!\.)[.।]$")
_MAX_CHANCE_LENGTH = 40
_CLOSE_TOLERANCE = Fraction(1, 20)  # as a share of the exact chance
# Such as 22,100 or 25 98 960.
_GROUPED_DIGITS = re.compile(r"(?!0)\d{1,3}(?:[, ]\d{2,3})*[, ]\d{3}(?:\.\d+)?")
# Such as 0.15, 0,15 or .15, perhaps with a power of ten: 1.5e-1 or 1.5 × 10^-1.
_DECIMAL = re.compile(
    r"(?=[.,]?\d)(?P<whole>\d*)(?:[.,](?P<places>\d*))?"
    r"(?: ?(?:e|[*x×] ?10 ?(?:\^|\*\*|(?=-))) ?\(?(?P<power>[-+]?\d\d?)\)?)?"
)
_POWER_OF_TEN = re.compile("10+")
_FRACTION_BAR = "[/⁄∕÷]"
_TRAILING_DOTS = r"\.{2,}(?= ?%|$)"  # as in 0.333... or 33.3...%


def read_digits(text: str) -> int | None:
    """Return the number written in digits of any script, with or without commas, or else None."""
    if len(text) > _MAX_WHOLE_NUMBER_LENGTH:
        return None
    match = _WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return int(match[1].replace(",", "")) if match else None


def read_whole_number(text: str) -> int | None:
    """Return the whole number in the text, or None if there is none.

    It accepts all that `read_digits` does, and also "20 hands", "= 20" and "20.". It rejects "20 lakh", "20%"
    and "20!".
    """
    number = read_digits(text)
    if number is None and 0 < len(text) <= _MAX_WHOLE_NUMBER_LENGTH:
        return read_digits(_without_filler(text))
    return number


def _without_filler(text: str) -> str:
    """Return normalised text without what can't change its value: "=", units, "hai" and a full stop."""
    text = _FINAL_FULL_STOP.sub("", _normalised(text)).strip()
    text = re.sub(rf"^(?:(?:{_words_for('before')}) ?)?(?:[=:] ?)?", "", text)
    text = re.sub(rf" ?(?:{_words_for('after')})$", "", text)
    # A unit follows a number, and no digit follows it: "1 point 5" is not 15.
    return re.sub(rf"(?<=[\d%]) ?(?>{_words_for('units')})(?! ?\d)", "", text)


@cache
def _words_for(role: str) -> str:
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


class WrittenNumber(NamedTuple):
    """A number as it was written, perhaps rounded or truncated."""

    value: Fraction
    last_place: Fraction  # the place value of its last digit, or 0 if it is meant exactly
    last_significant_place: Fraction  # the same, ignoring a whole number's trailing zeros

    def divided_by(self, divisor: Fraction | int) -> "WrittenNumber":
        return WrittenNumber(
            self.value / divisor, self.last_place / divisor, self.last_significant_place / divisor
        )

    def is_accurate_for(self, exact: Fraction) -> bool:
        """Return whether this is `exact` rounded to two or more significant digits, or truncated to three."""
        if self._is_rounded_at(exact, self._place_of_digit(exact, 2)):
            return True
        return self._is_truncated_at(exact, self._place_of_digit(exact, 3))

    def is_rounded_from(self, exact: Fraction) -> bool:
        """Return whether this is `exact` rounded, to however few digits."""
        return self._is_rounded_at(exact, self._coarsest_place(exact))

    def is_truncated_from(self, exact: Fraction) -> bool:
        """Return whether this is `exact` truncated, to however few digits."""
        return self._is_truncated_at(exact, self._coarsest_place(exact))

    def _coarsest_place(self, exact: Fraction) -> Fraction:
        return max(self.last_place, self._place_of_digit(exact, 1))

    def _place_of_digit(self, exact: Fraction, digit: int) -> Fraction:
        """Return the place value of this significant digit of `exact`, or a smaller if more were written."""
        first_place = Fraction(10) ** (len(str(exact.numerator)) - len(str(exact.denominator)))
        if first_place > exact:
            first_place /= 10
        return min(self.last_significant_place, first_place / 10 ** (digit - 1))

    def _is_rounded_at(self, exact: Fraction, place: Fraction) -> bool:
        return abs(self.value - exact) <= place / 2

    def _is_truncated_at(self, exact: Fraction, place: Fraction) -> bool:
        return 0 <= exact - self.value < place


class TypedChance(NamedTuple):
    """A chance that someone typed, with the form and the precision in which they wrote it."""

    number: WrittenNumber
    is_one_in: bool = False  # the number is the 460 of "1 in 460"
    is_bare: bool = False  # a number alone, which may have lost its % sign

    @property
    def value(self) -> Fraction:
        return 1 / self.number.value if self.is_one_in else self.number.value

    def matches(self, exact: Fraction) -> bool:
        """Return whether this is accurate enough to be marked right."""
        if exact == 0:
            return self.value == 0
        return self.number.is_accurate_for(self._in_same_form(exact))

    def is_rounded_from(self, exact: Fraction) -> bool:
        return self.number.is_rounded_from(self._in_same_form(exact))

    def is_near(self, exact: Fraction) -> bool:
        """Return whether this is `exact` rounded or truncated, to however few digits.

        A chance of 0 or 1 means never or always, so it is not taken as an approximation.
        """
        if exact == 0 or self.value in (0, 1):
            return self.matches(exact)
        return self.is_rounded_from(exact) or self.number.is_truncated_from(self._in_same_form(exact))

    def is_close_fraction(self, exact: Fraction) -> bool:
        """Return whether this is a fraction close enough to have been meant as an approximation."""
        is_fraction = self.number.last_place == 0
        return is_fraction and abs(self.value - exact) <= exact * _CLOSE_TOLERANCE

    def as_percent(self) -> "TypedChance":
        """Return the chance with a bare number read as a percentage. Any other form is unchanged."""
        return TypedChance(self.number.divided_by(100)) if self.is_bare else self

    def _in_same_form(self, exact: Fraction) -> Fraction:
        return 1 / exact if self.is_one_in else exact


def read_chance(text: str) -> TypedChance | None:
    """Return the chance that the text gives, or None if it can't be read.

    It accepts 3/20, 3 in 20, 1 in 6.7, 0.15, 0,15, 1.5e-1 and 15%, in any script. The result may exceed 1.
    """
    if len(text) > _MAX_CHANCE_LENGTH:
        return None
    leading_about = f"^(?:[=≈~]|{_words_for('about')}) ?"
    text = re.sub(f"{leading_about}|{_TRAILING_DOTS}", "", _without_filler(text))

    match re.split(f"{_FRACTION_BAR}|{_words_for('over')}", text):
        case [numerator, denominator]:
            return _read_fraction(numerator, denominator)
    match re.split(_words_for("whole_first"), text):
        case [whole, part]:
            return _read_part_of_whole(part, whole)
    match re.split(_words_for("part_first"), text):
        case [part, whole]:
            return _read_part_of_whole(part, whole)

    digits, percent_signs = re.subn(rf"(?:%|{_words_for('percent')})$", "", text)
    number = _read_decimal(digits)
    if number is None:
        return None
    if percent_signs:
        return TypedChance(number.divided_by(100))
    return TypedChance(number, is_bare=True)


def _read_fraction(numerator: str, denominator: str) -> TypedChance | None:
    """Read a fraction as exact, so that 1/17 is not 3/52. Only a form like 1/17.3 may be rounded."""
    part = _read_count(numerator)
    whole = _read_count(denominator)
    if part is None or whole is None or not whole.value:
        return None
    if part.value == 1 and whole.last_place < 1:
        return TypedChance(whole, is_one_in=True)
    return _exact_chance(part.value / whole.value)


def _read_part_of_whole(part_text: str, whole_text: str) -> TypedChance | None:
    """Read a form such as "1 in 460", where the 460 may be rounded, or "17 in 100", where the 17 may."""
    part = _read_count(part_text)
    whole = _read_count(whole_text)
    if part is None or whole is None or not whole.value:
        return None
    if part.value == 1:
        return TypedChance(whole, is_one_in=True)
    if _POWER_OF_TEN.fullmatch(str(whole.value)):
        return TypedChance(part.divided_by(whole.value))
    return _exact_chance(part.value / whole.value)


def _exact_chance(value: Fraction) -> TypedChance:
    return TypedChance(WrittenNumber(value, Fraction(0), Fraction(0)))


def _read_count(text: str) -> WrittenNumber | None:
    """Read a number of hands. A comma groups digits in 22,100, and is otherwise a decimal point."""
    text = re.sub(_words_for("one"), "1", text).strip()
    if _GROUPED_DIGITS.fullmatch(text):
        text = re.sub("[, ]", "", text)
    return _read_decimal(text)


def _read_decimal(text: str) -> WrittenNumber | None:
    match = _DECIMAL.fullmatch(text.strip())
    if not match:
        return None
    whole, places, power = match.groups(default="")
    last_place = Fraction(10) ** (int(power or 0) - len(places))
    trailing_zeros = 0 if places else len(whole) - len(whole.rstrip("0"))
    return WrittenNumber(int(whole + places) * last_place, last_place, last_place * 10**trailing_zeros)
