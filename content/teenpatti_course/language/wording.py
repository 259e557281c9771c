"""The message catalogue: every word that a person reads, by key, in one language."""

import json
import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError

from teenpatti.cards import Card, Rank, Suit
from teenpatti.hands.ranking import Bust, Category
from teenpatti_course.language.numerals import Numerals, Percent, rounded

LOCALES = Path(__file__).parents[1] / "locales"
DEFAULT_LANGUAGE = "en"
_SUFFIXES = (".toml", ".json")  # of messages as written, and as compiled
_MAX_PLACES = 7  # in a percentage

_log = logging.getLogger(__name__)


class Text:
    """A message not yet put into a language."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.key, self.values) == (other.key, other.values)

    def __repr__(self) -> str:
        return f"Text({self.key!r}, **{self.values!r})"


@dataclass(frozen=True)
class Term:
    """A word inside a message. `{rank.plural}` picks one of its forms, and `{rank:cap}` capitalises it."""

    say: "Wording"
    message: Text
    is_within: bool = False  # it doesn't begin a sentence, so it takes any wording listed under `within`

    def __getattr__(self, form: str) -> "Term":
        return Term(self.say, Text(f"{self.message.key}.{form}", **self.message.values))

    def __format__(self, spec: str) -> str:
        if spec == "cap":
            return capitalise(self.say(self.message))
        if self.is_within and (key := f"within.{self.message.key}") in self.say.messages:
            return self.say(key, **self.message.values)
        return self.say(self.message)


def capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(share: float | Fraction, places: int = 1) -> Percent:
    """Return a share as a percentage, with more places if it would otherwise read 0% or 100%."""
    if not 0 < share < 1:
        return Percent(f"{rounded(share, 2):%}")
    while places < _MAX_PLACES and rounded(share, places + 2) in (0, 1):
        places += 1
    return Percent(f"{rounded(share, places + 2):%}")


@dataclass(frozen=True, eq=False)
class Wording:
    """One language's messages. Call it with a message to get the text; it is usually named `say`."""

    language: str
    messages: Mapping[str, str]  # only those written in this language
    locale: Locale  # for its plural rule
    numerals: Numerals
    english: "Wording | None" = None  # says whatever this language can't

    def __call__(self, message: str | Text, /, **values: Any) -> str:
        """Return a message in this language. It takes a `Text`, or a key and its values as keywords.

        Raises `KeyError` if English lacks the message too.
        """
        if isinstance(message, Text):
            key = message.key
            values = message.values
        else:
            key = message
        if "least" in values and values["least"] == values.get("most") and f"equal_ends.{key}" in self:
            key = f"equal_ends.{key}"  # "only 10", and never "from 10 to 10"
        try:
            return self._say(key, values)
        except KeyError as missing:
            if self.english is None:
                raise
            if self._has(key) or f"{key.rpartition('.')[0]}.name" in self.messages:
                _log.warning("%s is in English, because %s lacks %s", key, self.language, missing)
            return self.english(key, **values)

    def __contains__(self, key: str) -> bool:
        return self._has(key) or self.falls_back(key)

    def falls_back(self, key: str) -> bool:
        """Return whether a message has no translation, and so is said in English."""
        return self.english is not None and not self._has(key) and key in self.english

    def all(self, sentences: Iterable[Text]) -> str:
        return " ".join(map(self, sentences))

    def under(self, prefix: str) -> list[str]:
        """Return the names directly below a key, in the order that they are written."""
        names = self.english.under(prefix) if self.english else []
        for key in self.messages:
            if key.startswith(f"{prefix}."):
                names.append(key.removeprefix(f"{prefix}.").partition(".")[0])
        return list(dict.fromkeys(names))

    def show(self, value: object) -> str:
        """Return any value as it would read inside a message."""
        return format(self._fill(value))

    def _has(self, key: str) -> bool:
        return any(self.messages.get(key + ending) for ending in ("", ".name", ".other"))

    def _say(self, key: str, values: Mapping[str, Any]) -> str:
        template = (
            self.messages.get(key) or self.messages.get(f"{key}.name") or self._plural_template(key, values)
        )
        if not values and "{" not in template:
            return template
        openers = _opening_placeholders(template)
        filled = {name: self._fill(value, name not in openers) for name, value in values.items()}
        return template.format_map(filled)

    def _plural_template(self, key: str, values: Mapping[str, Any]) -> str:
        """Return the form of a message that goes with the number `n`."""
        n = values.get("n")
        form = self.locale.plural_form(n) if isinstance(n, int) else "other"
        # Hindi counts 0 as singular, but a message that spells out "one card" is true only of 1.
        if form == "one" and n != 1 and "{n}" not in self.messages.get(f"{key}.one", "{n}"):
            form = "other"
        if f"{key}.{form}" not in self.messages:
            raise KeyError(f"the message {key}")
        return self.messages[f"{key}.{form}"]

    def _fill(self, value: object, is_within: bool = False) -> object:
        """Return what stands for a value inside a message, such as a card's name or a formatted number."""
        match value:
            case Text():
                return Term(self, value, is_within)
            case Rank() | Suit() | Category():
                return Term(self, Text(f"{type(value).__name__.lower()}.{value.name.lower()}"))
            case Bust():
                return Term(self, Text("category.bust"))
            case Card(is_joker=True):
                return Term(self, Text("cards.printed_joker"))
            case Card():
                return Term(self, Text("card", rank=value.rank, suit=value.suit))
            case int():
                return self.numerals.whole(value)
            case Decimal():
                return self.numerals.decimal(value)
            case Percent():
                return self.numerals.percent(value)
            case Fraction() if value.denominator > 1:
                return f"{self.numerals.whole(value.numerator)}/{self.numerals.whole(value.denominator)}"
            case (Card(), *_) if isinstance(value, tuple):
                return " ".join(card.printed for card in value)
            case (Rank(), *_) if isinstance(value, tuple):
                return "-".join(rank.printed for rank in value)
            case [*others, last] if others:
                items = (
                    format(self._fill(item, is_within or place > 0)) for place, item in enumerate(others)
                )
                return self("language.list", others=", ".join(items), last=last)
            case [only]:
                return self._fill(only, is_within)
        return value


@cache
def _opening_placeholders(template: str) -> frozenset[str]:
    """Return the names of the placeholders that begin a sentence or a quotation."""
    return frozenset(re.findall(r"(?:^|[.?!।] |“)\{(\w+)", template))


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        elif value:  # a blank is a message not yet written
            yield prefix + name, re.sub(" ([×÷=]) ", "\u00a0\\1\u00a0", value)  # a sum stays on one line


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))


def best_language(tags: Iterable[str]) -> str:
    """Return the first language that we have among a browser's tags. A tag never selects hi-Latn."""
    wanted = (tag.lower().partition("-")[0] for tag in tags)
    return next((language for language in wanted if language in languages()), DEFAULT_LANGUAGE)


@cache
def wording(language: str = DEFAULT_LANGUAGE) -> Wording:
    """Return the messages of one of `languages()`. Each is read once."""
    messages = read_messages(LOCALES / language)
    locale = _locale(language)
    numerals = Numerals(locale)
    if language == DEFAULT_LANGUAGE:
        return Wording(language, messages, locale, numerals)
    if "language.name" not in messages:
        messages["language"] = language  # or its button would say "English"
    # English on another language's page keeps that page's way of writing numbers.
    english = replace(wording(DEFAULT_LANGUAGE), numerals=numerals)
    return Wording(language, messages, locale, numerals, english)


@cache
def language_name(language: str) -> str:
    """Return what a language calls itself. Only its `terms` file is read, if the name is there."""
    for suffix in _SUFFIXES:
        file = LOCALES / language / f"terms{suffix}"
        if file.exists() and (name := _read_file(file).get("language.name")):
            return name
    return wording(language)("language")


def read_messages(folder: Path) -> dict[str, str]:
    """Return the messages in a folder and below it, by key. Which file holds a key makes no difference."""
    messages: dict[str, str] = {}
    for file in sorted(folder.rglob("*")):
        if file.suffix in _SUFFIXES:
            messages.update(_read_file(file))
    return messages


def compile_messages(folder: Path) -> None:
    """Replace each TOML file in a folder and below it with JSON, which is much quicker to read.

    This deletes the sources, so run it on a copy.
    """
    for file in sorted(folder.rglob("*.toml")):
        text = json.dumps(_read_file(file), ensure_ascii=False, separators=(",", ":"))
        file.with_suffix(".json").write_text(text, encoding="utf-8")
        file.unlink()


def _read_file(file: Path) -> dict[str, str]:
    text = file.read_text(encoding="utf-8")
    if file.suffix == ".json":
        messages: dict[str, str] = json.loads(text)
        return messages
    import tomllib  # compiled messages never need it

    return dict(_flatten(tomllib.loads(text)))


def _locale(language: str) -> Locale:
    """Return Babel's locale for a language, or the English one if Babel doesn't know it."""
    try:
        return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale(DEFAULT_LANGUAGE)
