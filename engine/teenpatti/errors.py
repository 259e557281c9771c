"""Typed refusals. Each carries its facts; the course turns them into sentences."""

from __future__ import annotations

from dataclasses import dataclass, fields
from numbers import Integral
from typing import TYPE_CHECKING, Any, dataclass_transform

if TYPE_CHECKING:
    from teenpatti.cards import Card, Rank


@dataclass_transform(eq_default=False)
class TeenPattiError(ValueError):
    """The base of every refusal. Subclasses declare their facts as dataclass fields."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)

    @property
    def facts(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}  # type: ignore[arg-type]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), tuple(self.facts.values()), self.__dict__

    def __str__(self) -> str:
        return ", ".join(f"{name}={value!r}" for name, value in self.facts.items())


class TextTooLong(TeenPattiError):
    length: int
    limit: int


class UnknownWord(TeenPattiError):
    word: str


class MissingSuit(TeenPattiError):
    rank: Rank


class MissingRank(TeenPattiError):
    word: str


class AmbiguousSuits(TeenPattiError):
    """The suits could be paired with the ranks in more than one way."""

    text: str


class RepeatedCard(TeenPattiError):
    card: Card


class WrongHandSize(TeenPattiError):
    got: int
    needed: int


class WrongPlayerCount(TeenPattiError):
    got: int
    least: int
    most: int


class ShownCardNeeded(TeenPattiError):
    """The variant turns up exactly one card."""

    got: int


class SuitsNeeded(TeenPattiError):
    """Ranks alone can't settle this: suits decide which cards are wild, or no mixed suits fit."""

    ranks: tuple[Rank, ...]


class TooManyOfRank(TeenPattiError):
    rank: Rank


class ImpossibleCondition(TeenPattiError):
    """No hand meets the condition, so there is no chance to give."""


class UnknownChoice(TeenPattiError):
    setting: str
    value: object
    choices: tuple[str, ...]


class BadNumber(TeenPattiError):
    """Not a whole number within the bounds. `most` is None where there is no upper bound."""

    setting: str
    value: object
    least: int
    most: int | None = None


def require_choice(setting: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise UnknownChoice(setting, value, choices)


def require_number(setting: str, value: object, least: int, most: int | None = None) -> None:
    if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < least:
        raise BadNumber(setting, value, least, most)
    if most is not None and int(value) > most:
        raise BadNumber(setting, value, least, most)
