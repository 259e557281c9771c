"""An estimated chance in round words, such as "about 1 time in 6"."""

from fractions import Fraction

from teenpatti_course.language.wording import Text

# One scale for chances and prices alike, so that rounding never makes the smaller look the greater.
_ROUND_FIGURES = [
    *(Fraction(1, n) for n in (1000, 500, 200, 100, 70, 50, 40, 30, 25, 20, 15, 12)),
    *(Fraction(1, n) for n in range(10, 1, -1)),
    *(Fraction(n - 1, n) for n in (3, 4, 5, 10, 20)),
    Fraction(2, 5),
    Fraction(3, 5),
]
_HARDLY_EVER = 0.008
_ALMOST_ALWAYS = 0.97


def nearest_simple_fraction(chance: float) -> Fraction:
    """Return the simple fraction that is nearest to the chance."""
    return min(_ROUND_FIGURES, key=lambda figure: abs(float(figure) - chance))


def how_often(chance: float) -> Text:
    """Return a phrase such as "about 1 time in 6". The very rare and the almost certain get their own."""
    if chance < _HARDLY_EVER:
        return Text("often.hardly_ever")
    if chance > _ALMOST_ALWAYS:
        return Text("often.almost_always")
    figure = nearest_simple_fraction(chance)
    return Text("often.about", n=figure.numerator, of=figure.denominator)


def one_in(chance: float) -> Text:
    """Return a phrase such as "1 in 6"."""
    figure = nearest_simple_fraction(chance)
    return Text("often.share", n=figure.numerator, of=figure.denominator)
