"""Lines of arithmetic, with every number written as its language writes it."""

from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from itertools import pairwise

from teenpatti.counting.draws import Ratio
from teenpatti_course.language.wording import Text, percent


def as_written(value: object) -> object:
    """Return a value ready for a message. A ratio stays as it was counted: 4/52, and not 1/13."""
    if isinstance(value, Ratio):
        return Text("sum.ratio", top=value.favourable, bottom=value.total)
    return value


def times(*factors: object) -> object:
    return _joined("times", factors)


def plus(*terms: object) -> object:
    return _joined("plus", terms)


def minus(*terms: object) -> object:
    return _joined("minus", terms)


def divided(part: object, whole: object) -> object:
    return _joined("divided", (side if isinstance(side, int) else bracketed(side) for side in (part, whole)))


def bracketed(value: object) -> Text:
    return Text("sum.bracketed", sum=as_written(value))


def equation(*sides: object) -> Text:
    """Return the sides joined by "=", as a sentence. A side that repeats the one before is left out."""
    distinct_sides = [side for previous, side in pairwise((None, *sides)) if not _repeats(previous, side)]
    return Text("sum.line", sum=_joined("equals", distinct_sides))


def conclusion(*sides: object, answer: Fraction) -> Text:
    """Return an equation that ends in a chance, as a fraction and as a percentage."""
    return Text("sum.conclusion", **equation(*sides, answer).values, percent=percent(answer, 2))


def _repeats(previous: object, side: object) -> bool:
    if isinstance(previous, Ratio) and isinstance(side, Fraction):
        return (previous.favourable, previous.total) == side.as_integer_ratio()
    return type(previous) is type(side) and previous == side


def _joined(sign: str, parts: Iterable[object]) -> object:
    return reduce(lambda left, right: Text(f"sum.{sign}", left=left, right=right), map(as_written, parts))
