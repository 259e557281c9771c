"""Reading the names, points and terms that a host types."""

from collections.abc import Iterable

import msgspec

from teenpatti_course.language.explain import quoted
from teenpatti_course.language.names import name_key, tidy_name
from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.language.wording import Text
from teenpatti_course.scoring.name_lists import SEPARATOR
from teenpatti_course.scoring.record import MAX_NAME_LENGTH, MAX_POINTS, MAX_ROUNDS, Refused, Terms

_TERM_RANGES = {
    "start": (0, MAX_POINTS),
    "boot": (1, MAX_POINTS),
    "bonus": (0, MAX_POINTS),
    "rounds": (0, MAX_ROUNDS),
}
OPTIONAL_TERMS = ("bonus", "rounds", "ends")


def read_points(text: str, what: Text | str, least: int = 0, most: int = MAX_POINTS) -> int:
    """Return a whole number in a range. Raises `Refused` for anything else, calling the field `what`."""
    number = read_whole_number(text)
    if number is None or not least <= number <= most:
        reason = "number" if text.strip() else "blank"
        raise Refused(reason, what=what, text=quoted(text), least=least, most=most)
    return number


def read_term(name: str, text: str) -> int | str:
    """Return the value for the field of `Terms` with this name. Raises `Refused` if the text won't do."""
    if name == "ends":
        try:
            return msgspec.convert({name: text.strip()}, Terms).ends
        except msgspec.ValidationError as error:
            raise Refused("time") from error
    if name in OPTIONAL_TERMS and not text.strip():
        return 0
    least, most = _TERM_RANGES[name]
    return read_points(text, Text(f"score.term.{name}"), least, most)


def read_name(text: str, taken: Iterable[str]) -> str:
    """Return a tidied name. Raises `Refused` if it is empty, too long, taken, or holds a separator."""
    name = tidy_name(text)
    if not name:
        raise Refused("hidden_name" if text.strip() else "no_name")
    if len(name) > MAX_NAME_LENGTH:
        raise Refused("long_name", name=quoted(name), most=MAX_NAME_LENGTH)
    # A separator would split the name in a link or a list.
    if separator := SEPARATOR.search(name):
        raise Refused("odd_name", name=name, mark=separator[0])
    if name_key(name) in map(name_key, taken):
        raise Refused("same_name", name=name)
    return name
