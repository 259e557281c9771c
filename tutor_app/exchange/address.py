"""A page's query parameters. A bad value is reported once, and its default is used."""

import unicodedata
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, TypeVar, overload
from urllib.parse import parse_qsl, urlencode

from teenpatti.errors import BadNumber, TeenPattiError, require_choice, require_number
from teenpatti_course.language.explain import explain_error, quoted
from teenpatti_course.language.typed_numbers import read_whole_number
from teenpatti_course.language.wording import Text

MAX_QUERY = 6000
MAX_VALUE_LENGTH = 160  # more than any good value needs, so that a bad one can't overflow the address
_LONGER_VALUES = {"tonight": 400, "topics": 400, "swap": 400}  # room for every variant, topic or swap
MAX_POINTS = 1_000_000
_DEFAULT_USED = Text("notice.default_used")
T = TypeVar("T")


class Notice(NamedTuple):
    sentences: list[Text]
    parameter: str = ""  # dismissing the notice clears this


class Address:
    """The parameters of a page's address. Read them through its methods, which report any bad value."""

    def __init__(self, query: str) -> None:
        self.values: dict[str, str] = {}
        self.problems: dict[str, Notice] = {}
        if len(query) > MAX_QUERY:
            self.problems[""] = Notice([Text("notice.link_too_long", limit=MAX_QUERY)])
            query = ""
        for name, value in parse_qsl(query):
            if name in self.values and value != self.values[name]:
                self.problems[""] = Notice([Text("notice.repeated", name=quoted(name))])
            self.values[name] = value
        self.edits = 0
        self.ranges: dict[str, tuple[int, int]] = {}  # of the numbers read so far
        self._as_given = query
        self._toggled: dict[str, set[str]] = {}

    @property
    def query(self) -> str:
        return encode(self.values) if self.edits else self._as_given

    def get(self, name: str) -> str:
        return self.values.get(name, "")

    def update(self, changes: Mapping[str, object]) -> None:
        """Set parameters. None or an empty value removes one."""
        self.edits += 1
        self.problems.pop("", None)
        for name, value in changes.items():
            self.problems.pop(name, None)
            if value is None or value == "":
                self.values.pop(name, None)
            else:
                self.values[name] = str(value)[: _LONGER_VALUES.get(name, MAX_VALUE_LENGTH)]

    def toggle(self, parameter: str, item: str, among: list[str]) -> None:
        """Add an item to a list, or take it out. `among` is the list as the page showed it."""
        items = self._toggled.get(parameter, set(among)) ^ {item}
        self._toggled[parameter] = items
        self.update({parameter: ",".join(sorted(items))})

    def read(self, name: str, reader: Callable[[str], T], default: T, outcome: Text = _DEFAULT_USED) -> T:
        """Return `reader`'s result for a parameter, or `default` if it is absent or `reader` refuses it.

        After a refusal, `outcome` tells the visitor what was done instead.
        """
        if name not in self.values:
            return default
        try:
            return reader(self.values[name])
        except TeenPattiError as error:
            self.problems[name] = Notice([explain_error(error), outcome], name)
            return default

    def choice(
        self, name: str, choices: Collection[str], default: str | None = None, outcome: Text = _DEFAULT_USED
    ) -> str:
        """Return the parameter as one of the choices. The default is the first, unless another is given."""
        options = tuple(choices)
        fallback = options[0] if default is None else default
        return self.read(name, lambda text: _match_choice(name, text, options), fallback, outcome)

    def several(self, name: str, choices: Collection[str]) -> list[str]:
        """Return the choices that the parameter lists, separated by commas, in the choices' own order."""
        picked = self.sequence(name, choices)
        return [option for option in choices if option in picked]

    def sequence(self, name: str, choices: Collection[str]) -> list[str]:
        """Return the choices that the parameter lists, in its order and with any repeats."""
        options = tuple(choices)
        return self.read(
            name, lambda text: [_match_choice(name, part, options) for part in text.split(",")], []
        )

    @overload
    def number(self, name: str, least: int, most: int, default: int) -> int: ...
    @overload
    def number(self, name: str, least: int, most: int, default: int | None) -> int | None: ...
    def number(self, name: str, least: int, most: int, default: int | None) -> int | None:
        self.ranges[name] = least, most
        return self.read(name, lambda text: whole_number(name, text, least, most), default)


def whole_number(setting: str, text: str, least: int, most: int) -> int:
    """Return the number in some text. Raises `BadNumber` unless it is whole and within the bounds."""
    number = read_whole_number(text)
    if number is None:
        raise BadNumber(setting, text, least, most)
    require_number(setting, number, least, most)
    return number


def _match_choice(name: str, text: str, choices: tuple[str, ...]) -> str:
    """Return the choice that the text names, in any letter case. Raises `UnknownChoice` otherwise."""
    normalised = unicodedata.normalize("NFKC", text).strip().lower()
    chosen = next((choice for choice in choices if choice.lower() == normalised), text)
    require_choice(name, chosen, choices)
    return chosen


def encode(values: Mapping[str, object]) -> str:
    """Return a query string, without the parameters that are None or empty."""
    given = {name: value for name, value in values.items() if value not in (None, "")}
    return urlencode(given, safe=",", errors="replace")
