"""Typed refusals. Each carries its facts; the course turns them into sentences."""

from dataclasses import dataclass, fields
from numbers import Integral
from typing import Any, dataclass_transform


@dataclass_transform(eq_default=False)
class TeenPattiError(ValueError):
    """The base of every refusal.

    A subclass declares its facts as dataclass fields. The first line of its docstring is its message.

    >>> from teenpatti import evaluate
    >>> try:
    ...     evaluate("As Kh")
    ... except TeenPattiError as error:
    ...     print(error.facts)
    {'got': 2, 'needed': 3}
    """

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)

    @property
    def facts(self) -> dict[str, Any]:
        """The facts of this refusal by name. Each is also an attribute."""
        return {field.name: getattr(self, field.name) for field in fields(self)}  # type: ignore[arg-type]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(self.facts.values()), self.__dict__

    def __str__(self) -> str:
        sentence = (self.__doc__ or type(self).__name__).splitlines()[0].removesuffix(".")
        facts = ", ".join(f"{name}={value!r}" for name, value in self.facts.items())
        return f"{sentence} ({facts})." if facts else f"{sentence}."


class TextTooLong(TeenPattiError):
    """The text is too long to read as cards."""

    length: int
    limit: int


class UnknownWord(TeenPattiError):
    """A word can't be read as a card, a rank or a suit here.

    >>> from teenpatti import parse_cards
    >>> try:
    ...     parse_cards("ace of cups")
    ... except UnknownWord as error:
    ...     print(error.word)
    cups
    """

    word: str


class ColourOrSuit(UnknownWord):
    """A word may be a colour or a suit, as "lal" is red or hearts."""


class MissingRank(TeenPattiError):
    """A suit or a linking word was given with no rank."""

    word: str


class AmbiguousSuits(TeenPattiError):
    """The suits could be paired with the ranks in more than one way."""

    text: str


class WrongHandSize(TeenPattiError):
    """The hand has the wrong number of cards for this variant.

    >>> from teenpatti import evaluate
    >>> try:
    ...     evaluate("As Kh 9d", variant="four_card")
    ... except WrongHandSize as error:
    ...     print(error.got, error.needed)
    3 4
    """

    got: int
    needed: int


class WrongPlayerCount(TeenPattiError):
    """The number of players is out of bounds."""

    got: int
    least: int
    most: int


class ShownCardNeeded(TeenPattiError):
    """`shown` must give exactly as many cards as the variant turns up."""

    got: int
    needed: int = 1


class TurnedUpTwice(TeenPattiError):
    """This `wild_rule` turns up a card of its own, so give it as a role in `turned_up` instead."""

    wild_rule: str


class TooManyTurnedUp(TeenPattiError):
    """Too many cards would be turned up."""

    got: int
    most: int


class TooFewToMerge(TeenPattiError):
    """Merging needs four or five cards of one's own."""

    hand_size: int


class JokerHasNoFace(TeenPattiError):
    """This rule looks at the ranks or colours in a hand, and a printed joker has neither."""

    wild_rule: str


class JokerTurnedUp(TeenPattiError):
    """A printed joker can't be one of the turned-up cards."""


class ImpossibleCondition(TeenPattiError):
    """No hand meets the condition, so there is no chance to give."""


class UnknownChoice(TeenPattiError):
    """The value is not one of this setting's choices.

    >>> from teenpatti import HouseRules
    >>> try:
    ...     HouseRules(tie="replay")
    ... except UnknownChoice as error:
    ...     print(error.choices)
    ('split', 'asker_loses', 'by_suit')
    """

    setting: str
    value: object
    choices: tuple[str, ...]


class BadNumber(TeenPattiError):
    """The value is not a whole number within the bounds.

    >>> from teenpatti import HouseRules
    >>> try:
    ...     HouseRules(boot=0)
    ... except BadNumber as error:
    ...     print(error.setting, error.least)
    boot 1
    """

    setting: str
    value: object
    least: int
    most: int | None = None  # None where there is no upper bound


class SharedCardNeeded(BadNumber):
    """Two cards each make a hand only where a card is shared."""


def require_choice(setting: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise UnknownChoice(setting, value, choices)


def require_number(setting: str, value: object, least: int, most: int | None = None) -> None:
    """Raise BadNumber unless the value is a whole number from `least` to `most`. A bool is not one."""
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < least:
        raise BadNumber(setting, value, least, most)
    if most is not None and int(value) > most:
        raise BadNumber(setting, value, least, most)
