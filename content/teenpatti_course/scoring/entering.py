"""Names, points and terms, as a host types them."""

from collections.abc import Iterable

import msgspec

from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import name_key, tidy_name
from teenpatti_course.language.numbers import read_whole_number
from teenpatti_course.language.wording import Text
from teenpatti_course.scoring.name_lists import SEPARATOR
from teenpatti_course.scoring.record import LONGEST_NAME, MOST_POINTS, MOST_ROUNDS, Refused, Terms

_RANGES = {
    "start": (0, MOST_POINTS),
    "boot": (1, MOST_POINTS),
    "bonus": (0, MOST_POINTS),
    "rounds": (0, MOST_ROUNDS),
}
OPTIONAL_TERMS = ("bonus", "rounds", "ends")


def read_points(text: str, what: Text | str, least: int = 0, most: int = MOST_POINTS) -> int:
    number = read_whole_number(text)
    if number is None or not least <= number <= most:
        raise Refused(
            "number" if text.strip() else "blank", what=what, text=quoted(text), least=least, most=most
        )
    return number


def read_term(name: str, text: str) -> int | str:
    """The value of one field of `Terms`."""
    if name == "ends":
        try:
            return msgspec.convert({name: text.strip()}, Terms).ends
        except msgspec.ValidationError as why:
            raise Refused("time") from why
    if name in OPTIONAL_TERMS and not text.strip():
        return 0
    return read_points(text, Text(f"score.term.{name}"), *_RANGES[name])


def read_name(text: str, taken: Iterable[str]) -> str:
    name = tidy_name(text)
    if not name:
        raise Refused("hidden_name" if text.strip() else "no_name")
    if len(name) > LONGEST_NAME:
        raise Refused("long_name", name=quoted(name), most=LONGEST_NAME)
    # These separate the names in a link or a list.
    if separator := SEPARATOR.search(name):
        raise Refused("odd_name", name=name, mark=separator[0])
    if name_key(name) in map(name_key, taken):
        raise Refused("same_name", name=name)
    return name
