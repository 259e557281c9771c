"""Numbers as each language writes them: 2,598,960 in English and 25,98,960 in Hindi."""

from copy import copy
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from functools import lru_cache

from babel import Locale
from babel.numbers import NumberPattern, format_compact_decimal

_CACHE_SIZE = 8192  # Babel is slow, and pages repeat their numbers from tap to tap


class Percent(str):
    """A rounded percentage, such as "16.9%". A message rewrites it in its own language's way."""


def rounded(number: float | Fraction, places: int) -> Decimal:
    """Return the number as a Decimal, which a message shows with exactly this many decimal places.

    A half rounds up, as it does at school.
    """
    return Decimal(str(float(number))).quantize(Decimal(10) ** -places, ROUND_HALF_UP)


class Numerals:
    """Formats numbers for one locale. `whole` formats an integer."""

    def __init__(self, locale: Locale) -> None:
        self.locale = locale
        self.whole = lru_cache(_CACHE_SIZE)(self._format_whole)
        self._cached_format = lru_cache(_CACHE_SIZE)(self._format)

    def decimal(self, number: Decimal) -> str:
        return self._cached_format(self.locale.decimal_formats[None], f"{number:f}", 1)

    def percent(self, share: Percent) -> str:
        return self._cached_format(self.locale.percent_formats[None], share.removesuffix("%"), 100)

    def short(self, number: int) -> str:
        """Return a round number in short, for a chart's axis: 100K or 1 लाख."""
        return format_compact_decimal(number, locale=self.locale)

    def _format_whole(self, number: int) -> str:
        return self._format(self.locale.decimal_formats[None], f"{number:d}", 1)

    def _format(self, pattern: NumberPattern, digits: str, divisor: int) -> str:
        """Return `digits / divisor` in the pattern, with as many decimal places as `digits` has."""
        places = len(digits.partition(".")[2])
        pattern = copy(pattern)
        pattern.frac_prec = (places, places)
        return str(pattern.apply(Decimal(digits) / divisor, self.locale))
