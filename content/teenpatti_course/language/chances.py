"""Chances as people type them, and how near one comes to the exact chance."""

import re
from fractions import Fraction
from typing import NamedTuple

from teenpatti_course.language.numbers import without_filler, words_for

_MAX_LENGTH = 40
_CLOSE = Fraction(1, 20)  # as a share of the exact chance
_GROUPED = re.compile(r"(?!0)\d{1,3}(?:[, ]\d{2,3})*[, ]\d{3}(?:\.\d+)?")
_DECIMAL = re.compile(
    r"(?=[.,]?\d)(?P<whole>\d*)(?:[.,](?P<places>\d*))?"
    r"(?: ?(?:e|[*x×] ?10 ?(?:\^|\*\*|(?=-))) ?\(?(?P<power>[-+]?\d\d?)\)?)?"
)


class Figure(NamedTuple):
    """A number as it was written, perhaps rounded or cut off."""

    value: Fraction
    last_place: Fraction  # what its last digit is worth; 0 if it is meant exactly
    last_sure_place: Fraction  # the same without a whole number's last zeros, which may be only padding

    def over(self, divisor: Fraction | int) -> "Figure":
        return Figure(*(part / divisor for part in self))

    def is_fair_for(self, exact: Fraction) -> bool:
        """Rounded to two significant digits or more, or cut off at three or more."""
        return self._rounds(exact, self._place(exact, 2)) or self._cuts(exact, self._place(exact, 3))

    def is_rounded_from(self, exact: Fraction) -> bool:
        """To however few digits."""
        return self._rounds(exact, max(self.last_place, self._place(exact, 1)))

    def is_cut_from(self, exact: Fraction) -> bool:
        return self._cuts(exact, max(self.last_place, self._place(exact, 1)))

    def _place(self, exact: Fraction, digit: int) -> Fraction:
        """The place of this significant digit, or a later one if more were written."""
        first = Fraction(10) ** (len(str(exact.numerator)) - len(str(exact.denominator)))
        if first > exact:
            first /= 10
        return min(self.last_sure_place, first / 10 ** (digit - 1))

    def _rounds(self, exact: Fraction, place: Fraction) -> bool:
        return abs(self.value - exact) <= place / 2

    def _cuts(self, exact: Fraction, place: Fraction) -> bool:
        return 0 <= exact - self.value < place


class TypedChance(NamedTuple):
    figure: Figure
    is_one_in: bool = False  # the figure is the 460 of "1 in 460"
    is_bare: bool = False  # a number alone, which may have lost its % sign

    @property
    def value(self) -> Fraction:
        return 1 / self.figure.value if self.is_one_in else self.figure.value

    def matches(self, exact: Fraction) -> bool:
        return self.figure.is_fair_for(self._in_this_form(exact)) if exact else not self.value

    def is_rounded_from(self, exact: Fraction) -> bool:
        return self.figure.is_rounded_from(self._in_this_form(exact))

    def is_near(self, exact: Fraction) -> bool:
        """Right as far as it goes. A chance of 0 or 1 says never or always, so it is no rough figure."""
        if not exact or self.value in (0, 1):
            return self.matches(exact)
        return self.is_rounded_from(exact) or self.figure.is_cut_from(self._in_this_form(exact))

    def is_close_fraction(self, exact: Fraction) -> bool:
        """A fraction that its writer may have meant as a rough figure."""
        return not self.figure.last_place and abs(self.value - exact) <= exact * _CLOSE

    def as_percent(self) -> "TypedChance":
        return TypedChance(self.figure.over(100)) if self.is_bare else self

    def _in_this_form(self, exact: Fraction) -> Fraction:
        return 1 / exact if self.is_one_in else exact


def read_chance(text: str) -> TypedChance | None:
    """3/20, 3 in 20, 1 in 6.7, 0.15, 0,15, 1.5e-1 or 15%, in any script. It may be more than 1."""
    if len(text) > _MAX_LENGTH:
        return None
    tidy = re.sub(rf"^(?:[=≈~]|{words_for('about')}) ?|\.{{2,}}(?= ?%|$)", "", without_filler(text))
    if len(parts := re.split(f"[/⁄∕÷]|{words_for('over')}", tidy)) == 2:
        return _fraction(*parts)
    if len(parts := re.split(words_for("whole_first"), tidy)) == 2:
        return _share(*reversed(parts))
    if len(parts := re.split(words_for("part_first"), tidy)) == 2:
        return _share(*parts)
    number, signs = re.subn(rf"(?:%|{words_for('percent')})$", "", tidy)
    if (figure := _decimal(number)) is None:
        return None
    return TypedChance(figure.over(100)) if signs else TypedChance(figure, is_bare=True)


def _fraction(top: str, bottom: str) -> TypedChance | None:
    """It is exact, so 1/17 is not 3/52. Only a decimal below a 1, as in 1/17.3, may be rounded."""
    part = _count(top)
    whole = _count(bottom)
    if part is None or whole is None or not whole.value:
        return None
    if part.value == 1 and whole.last_place < 1:
        return TypedChance(whole, is_one_in=True)
    return _exactly(part.value / whole.value)


def _share(some: str, of: str) -> TypedChance | None:
    """In "1 in 460" the 460 may be rounded, and in "17 in 100" the 17."""
    part = _count(some)
    whole = _count(of)
    if part is None or whole is None or not whole.value:
        return None
    if part.value == 1:
        return TypedChance(whole, is_one_in=True)
    if re.fullmatch("10+", str(whole.value)):
        return TypedChance(part.over(whole.value))
    return _exactly(part.value / whole.value)


def _exactly(value: Fraction) -> TypedChance:
    return TypedChance(Figure(value, Fraction(0), Fraction(0)))


def _count(text: str) -> Figure | None:
    """In a number of hands, 22,100 is thousands. Elsewhere a comma is a decimal point."""
    text = re.sub(words_for("one"), "1", text).strip()
    return _decimal(re.sub("[, ]", "", text) if _GROUPED.fullmatch(text) else text)


def _decimal(text: str) -> Figure | None:
    if not (found := _DECIMAL.fullmatch(text.strip())):
        return None
    whole, places, power = found.groups(default="")
    last_place = Fraction(10) ** (int(power or 0) - len(places))
    padding = 0 if places else len(whole) - len(whole.rstrip("0"))
    return Figure(int(whole + places) * last_place, last_place, last_place * 10**padding)
