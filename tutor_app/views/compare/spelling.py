"""What was entered, to and from the page's address."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain, zip_longest

from teenpatti.cards import DECK, JOKERS, Card, Face, Rank, require_distinct
from teenpatti.errors import ShownCardNeeded, TeenPattiError, TextTooLong, UnknownWord, WrongHandSize
from teenpatti.hands.variants import MAX_TURNED_UP, Variant
from teenpatti.parsing.cards import parse_cards
from teenpatti.parsing.hands import parse_hand, parse_hands
from teenpatti.parsing.tokens import require_short
from teenpatti.rules import CHOICES, MAX_PLAYERS, MIN_PLAYERS, SHOW_RULES, require_players
from teenpatti_course.language.names import tidy_name, told_apart
from tutor_app.exchange.address import Address
from tutor_app.views.compare.entries import Entries, Entry, Holding

SEATS = [str(seat + 1) for seat in range(MAX_PLAYERS)]
LONGEST_NAME = 20
FACES: dict[str, Face] = {str(card): card for card in (*DECK, *JOKERS)}
FACES |= {f"{rank.letter}x": rank for rank in Rank}
_IN_HAND = re.compile("(X[123]|[2-9TJQKA][shdcx])(w?)")
_TURNED_UP = re.compile("_|[2-9TJQKA][shdcx]")
_STATED = {f"{name}.{choice}": (name, choice) for name in SHOW_RULES for choice in CHOICES[name]}

Row = tuple[Entry, ...]
Shown = tuple[Face | None, ...]


def read_entries(address: Address, variant: Variant) -> Entries:
    """Raises if the hands can't be used. Any other bad parameter is reported, and left out."""
    rows = _read_hands(address.get("hands"), variant.hand_size)
    no_rows: list[Row] = []
    asides = address.read("aside", lambda text: _read_rows(text, variant.hand_size + 3), no_rows)
    suited = address.several("suited", SEATS)
    names = address.read("names", _read_names, [""])
    hands = tuple(
        Holding(row, aside or (), number in suited, name or "")
        for (row, number), aside, name in zip_longest(
            zip(rows, SEATS, strict=False), asides[: len(rows)], names[: len(rows)]
        )
    )
    entries = replace(read_turned_up(address, variant), hands=hands)
    require_distinct(entries.real_cards)
    return entries.without_doubles() if entries.set_aside else entries


def read_turned_up(address: Address, variant: Variant) -> Entries:
    """The turned-up cards alone, beside empty hands."""
    count = len(variant.roles)
    none: Shown = ()
    shown = address.read("shown", lambda text: _read_shown(text, count), none) if count else none
    aside = address.read("shown_aside", lambda text: _read_shown(text, MAX_TURNED_UP), none)
    return Entries(shown=shown + (None,) * (count - len(shown)), shown_aside=aside)


def in_play(entries: Entries) -> dict[str, object]:
    """The parameters that a verdict rests on."""
    hands = entries.hands
    spelt = [_spell_row(hand.entries) for hand in hands]
    suited = (
        number for number, hand in zip(SEATS, hands, strict=False) if hand.is_suited and hand.bare_ranks
    )
    return {
        "hands": "" if spelt == [""] * MIN_PLAYERS else "-".join(spelt),
        "shown": _spell_shown(entries.shown),
        "suited": ",".join(suited),
        "names": ",".join(hand.name.replace(",", " ")[:LONGEST_NAME] for hand in hands).rstrip(","),
    }


def write_entries(address: Address, entries: Entries) -> None:
    entries = entries.without_doubles() if entries.set_aside else entries
    aside = "-".join(_spell_row(hand.aside) for hand in entries.hands).rstrip("-")
    address.update(in_play(entries) | {"aside": aside, "shown_aside": _spell_shown(entries.shown_aside)})


def read_stated(address: Address) -> dict[str, str]:
    """The house rules that hold for this verdict alone."""
    return dict(_STATED[each] for each in address.sequence("stated", _STATED))


def write_stated(address: Address, rules: Mapping[str, str]) -> None:
    address.update({"stated": ",".join(f"{name}.{choice}" for name, choice in rules.items())})


@lru_cache(maxsize=256)  # each tap reads again what the last one wrote
def _read_hands(text: str, hand_size: int) -> list[Row]:
    """Hands parted by hyphens, which may be unfinished. Failing that, anything that `parse_hands` reads."""
    try:
        rows = _read_rows(text, hand_size)
    except TeenPattiError as error:
        if "-" in text:
            raise error from None
        rows = [tuple(map(Entry, hand)) for hand in parse_hands(text, hand_size)]
    rows += [()] * (MIN_PLAYERS - len(rows))
    require_players(len(rows))
    return rows


def _read_rows(text: str, longest: int) -> list[Row]:
    require_short(text)
    rows = [_read_row(part) for part in text.split("-")]
    for row in rows:
        if len(row) > longest:
            raise WrongHandSize(len(row), longest)
    require_distinct(entry.face for entry in chain(*rows) if isinstance(entry.face, Card))
    return rows


def _read_row(text: str) -> Row:
    if _IN_HAND.sub("", text):
        return tuple(map(Entry, parse_hand(text)))
    return tuple(Entry(FACES[face], bool(mark)) for face, mark in _IN_HAND.findall(text))


def _read_shown(text: str, most: int) -> Shown:
    shown: Shown
    if _TURNED_UP.sub("", text):
        shown = parse_cards(text)
        if not shown:
            raise UnknownWord(text)
    else:
        shown = tuple(map(FACES.get, _TURNED_UP.findall(text)))
    if len(shown) > most:
        raise ShownCardNeeded(len(shown), most)
    require_distinct(face for face in shown if isinstance(face, Card))
    return shown


def _read_names(text: str) -> list[str]:
    names = [tidy_name(name) for name in text.split(",")[:MAX_PLAYERS]]
    if (longest := max(map(len, names))) > LONGEST_NAME:
        raise TextTooLong(longest, LONGEST_NAME)
    return told_apart(names, LONGEST_NAME)


def _spell_row(row: Row) -> str:
    plain_ranks = [face.letter for face, is_wild in row if isinstance(face, Rank) and not is_wild]
    if len(plain_ranks) == len(row):
        return "".join(plain_ranks)
    return "".join(_spell(face) + "w" * is_wild for face, is_wild in row)


def _spell_shown(shown: Iterable[Face | None]) -> str:
    return "".join(_spell(face) if face else "_" for face in shown).rstrip("_")


def _spell(face: Face) -> str:
    return f"{face.letter}x" if isinstance(face, Rank) else str(face)
