"""The board, which is all that the user has entered, read from the page's address and written back to it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, zip_longest

from teenpatti.cards import DECK_AND_JOKERS, Card, Face, Rank, require_distinct
from teenpatti.errors import ShownCardNeeded, TeenPattiError, TextTooLong, UnknownWord, WrongHandSize
from teenpatti.hands.entries import EnteredHand, Entries, Entry, Shown, Spot
from teenpatti.hands.variants import MAX_TURNED_UP, Variant
from teenpatti.parsing.cards import parse_cards
from teenpatti.parsing.hands import parse_hand, parse_hands
from teenpatti.parsing.tokens import require_short
from teenpatti.rules import CHOICES, MAX_PLAYERS, MIN_PLAYERS, SHOW_RULES, HouseRules, require_players
from teenpatti_course.language.names import distinct_names, tidy_name
from teenpatti_course.language.wording import Text
from teenpatti_course.scoring.record import MAX_NAME_LENGTH as MAX_VARIANT_NAME_LENGTH
from teenpatti_course.scoring.record import MAX_ROUNDS
from tutor_app.exchange.address import Address
from tutor_app.exchange.links import read_variant, stated_parameters
from tutor_app.exchange.visit import Visit

# In an address, "Kx" is a king with no suit, "X1" is a printed joker, "w" after a card marks it as wild,
# and "_" is a card that is still to be turned up.
FACES_BY_CODE: dict[str, Face] = {str(card): card for card in DECK_AND_JOKERS}
FACES_BY_CODE |= {f"{rank.letter}x": rank for rank in Rank}
_HAND_CARD_CODE = re.compile("(X[123]|[2-9TJQKA][shdcx])(w?)")
_TURNED_UP_CODE = re.compile("_|[2-9TJQKA][shdcx]")
_SEAT_NUMBERS = [str(seat + 1) for seat in range(MAX_PLAYERS)]
_STATED_RULES = {f"{name}.{choice}": (name, choice) for name in SHOW_RULES for choice in CHOICES[name]}
_MAX_PLAYER_NAME_LENGTH = 20
_VIEWS = ("table", "big", "rate")

Row = tuple[Entry, ...]  # the cards of one hand


@dataclass(frozen=True)
class Board:
    """What the address gives the referee."""

    entries: Entries
    variant: Variant
    rules: HouseRules  # the table's, with the stated rules in place
    stated_rules: dict[str, str]  # from a typed question or the score sheet, for this verdict alone
    view: str
    players: int | None  # at the table, for the chance that a lone hand is best
    link_error: TeenPattiError | None = None  # why the address's hands were left out

    @property
    def asks_for_rating(self) -> bool:
        """Whether the user came to rate one hand, and not to compare two."""
        return self.view == "rate" or self.players is not None

    @property
    def lone_seat(self) -> int | None:
        return self.entries.lone_seat(self.variant.hand_size)

    def next_spot(self, aim: Spot | None) -> Spot | None:
        """Return where a tapped card goes: the hand or slot that was aimed at, or else the first gap.

        A hand that is to be rated needs the turned-up cards before it needs a rival.
        """
        empty_spots = self.entries.empty_spots(self.variant.hand_size)
        for spot in empty_spots:
            if aim and spot.seat == aim.seat and spot.place >= aim.place:
                return spot
        if self.asks_for_rating and self.lone_seat is not None:
            empty_spots.sort(key=lambda spot: spot.seat is not None)
        return empty_spots[0] if empty_spots else None


def read_board(visit: Visit) -> Board:
    """Read the address. Bad hands are left out with a `link_error`, and other bad values get a notice."""
    address = visit.address
    variant = read_variant(address)
    table_rules = visit.rules
    stated_rules = read_stated_rules(address)
    rules = table_rules.but(**stated_rules)
    view = address.choice("view", _VIEWS)
    players = address.number("players", MIN_PLAYERS, MAX_PLAYERS, None)
    try:
        return Board(_read_entries(address, variant), variant, rules, stated_rules, view, players)
    except TeenPattiError as error:
        return Board(_read_turned_up(address, variant), variant, rules, stated_rules, view, players, error)


def read_stated_rules(address: Address) -> dict[str, str]:
    return dict(_STATED_RULES[code] for code in address.sequence("stated", _STATED_RULES))


def lasting_stated_rules(address: Address) -> dict[str, str]:
    """Return the stated rules that hold for new cards too, as they do in a show from the score sheet."""
    return read_stated_rules(address) if address.get("score") else {}


def read_score_round(address: Address) -> int | None:
    """Return the score sheet's round that this show settles, or None if it didn't come from the sheet."""
    return address.number("score", 1, MAX_ROUNDS + 1, None)


def read_family_name(address: Address) -> Text | None:
    """Return what the score sheet calls the variant, if the family has given it a name."""
    name = address.read("called", _parse_variant_name, "")
    return Text("compare.named", name=name) if name else None


def _read_entries(address: Address, variant: Variant) -> Entries:
    """Return the hands and the turned-up cards. Raises if the hands can't be used."""
    rows = _parse_hands(address.get("hands"), variant.hand_size)
    no_rows: list[Row] = []
    asides = address.read("aside", lambda text: _parse_rows(text, variant.hand_size + 3), no_rows)
    suited = address.several("suited", _SEAT_NUMBERS)
    names = address.read("names", _parse_player_names, [""])
    hands = tuple(
        EnteredHand(
            row,
            aside=asides[seat] if seat < len(asides) else (),
            is_suited=_SEAT_NUMBERS[seat] in suited,
            name=names[seat] if seat < len(names) else "",
        )
        for seat, row in enumerate(rows)
    )
    entries = replace(_read_turned_up(address, variant), hands=hands)
    require_distinct(entries.real_cards)
    return entries.without_duplicates()


def _read_turned_up(address: Address, variant: Variant) -> Entries:
    """Return the turned-up cards, with empty hands."""
    count = len(variant.roles)
    no_cards: Shown = ()
    shown = address.read("shown", lambda text: _parse_shown(text, count), no_cards) if count else no_cards
    aside = address.read("shown_aside", lambda text: _parse_shown(text, MAX_TURNED_UP), no_cards)
    return Entries(shown=shown + (None,) * (count - len(shown)), shown_aside=aside)


@lru_cache(maxsize=256)  # each tap reads again what the last one wrote
def _parse_hands(text: str, hand_size: int) -> list[Row]:
    """Read hands that hyphens separate, which may be unfinished, or else whatever `parse_hands` reads."""
    try:
        rows = _parse_rows(text, hand_size)
    except TeenPattiError as error:
        if "-" in text:
            raise error from None
        rows = [tuple(map(Entry, hand)) for hand in parse_hands(text, hand_size)]
    rows += [()] * (MIN_PLAYERS - len(rows))
    require_players(len(rows))
    return rows


def _parse_rows(text: str, most_cards: int) -> list[Row]:
    require_short(text)
    rows = [_parse_row(part) for part in text.split("-")]
    for row in rows:
        if len(row) > most_cards:
            raise WrongHandSize(len(row), most_cards)
    require_distinct(entry.face for entry in chain(*rows) if isinstance(entry.face, Card))
    return rows


def _parse_row(text: str) -> Row:
    is_all_codes = not _HAND_CARD_CODE.sub("", text)
    if is_all_codes:
        return tuple(Entry(FACES_BY_CODE[code], bool(mark)) for code, mark in _HAND_CARD_CODE.findall(text))
    return tuple(map(Entry, parse_hand(text)))


def _parse_shown(text: str, most_cards: int) -> Shown:
    shown: Shown
    is_all_codes = not _TURNED_UP_CODE.sub("", text)
    if is_all_codes:
        shown = tuple(map(FACES_BY_CODE.get, _TURNED_UP_CODE.findall(text)))
    else:
        shown = parse_cards(text)
        if not shown:
            raise UnknownWord(text)
    if len(shown) > most_cards:
        raise ShownCardNeeded(len(shown), most_cards)
    require_distinct(face for face in shown if isinstance(face, Card))
    return shown


def _parse_player_names(text: str) -> list[str]:
    names = [tidy_name(name) for name in text.split(",")[:MAX_PLAYERS]]
    longest = max(map(len, names))
    if longest > _MAX_PLAYER_NAME_LENGTH:
        raise TextTooLong(longest, _MAX_PLAYER_NAME_LENGTH)
    return distinct_names(names, _MAX_PLAYER_NAME_LENGTH)


def _parse_variant_name(text: str) -> str:
    name = tidy_name(text)
    if len(name) > MAX_VARIANT_NAME_LENGTH:
        raise TextTooLong(len(name), MAX_VARIANT_NAME_LENGTH)
    return name


def write_entries(address: Address, entries: Entries) -> None:
    entries = entries.without_duplicates()
    aside = "-".join(_row_code(hand.aside) for hand in entries.hands).rstrip("-")
    aside_parameters = {"aside": aside, "shown_aside": _shown_code(entries.shown_aside)}
    address.update(parameters_in_play(entries) | aside_parameters)


def stop_rating(address: Address) -> None:
    """Leave the view that rates one hand."""
    address.update({"view": None, "players": None})


def write_stated_rules(address: Address, rules: Mapping[str, str]) -> None:
    address.update(stated_parameters(rules))


def parameters_in_play(entries: Entries) -> dict[str, object]:
    """Return the parameters for the cards that a verdict rests on, without those that are set aside."""
    hands = entries.hands
    rows = [_row_code(hand.entries) for hand in hands]
    suited = [_SEAT_NUMBERS[seat] for seat, hand in enumerate(hands) if hand.is_suited and hand.bare_ranks]
    names = [hand.name.replace(",", " ")[:_MAX_PLAYER_NAME_LENGTH] for hand in hands]
    return {
        "hands": "" if rows == [""] * MIN_PLAYERS else "-".join(rows),
        "shown": _shown_code(entries.shown),
        "suited": ",".join(suited),
        "names": ",".join(names).rstrip(","),
    }


def with_score_names_kept(address: Address, old: Entries, new: Entries) -> Entries:
    """Return the new entries with the score sheet's players still seated, unless they bring other names."""
    if not address.get("score") or any(hand.name for hand in new.hands):
        return new
    pairs = zip_longest(new.hands, old.hands, fillvalue=EnteredHand())
    return replace(new, hands=tuple(replace(new_hand, name=old_hand.name) for new_hand, old_hand in pairs))


def is_same_show(visit: Visit, new: Entries) -> bool:
    """Return whether new cards go on filling in the score sheet's show, so that the same player asked."""
    names = ",".join(hand.name for hand in new.hands)
    has_same_players = bool(visit.address.get("score")) and names == visit.address.get("names")
    return has_same_players and read_board(visit).next_spot(aim=None) is not None


def _row_code(row: Row) -> str:
    """Write one hand. If it has only unmarked ranks, their letters are enough, as in "KK4"."""
    letters = [face.letter for face, is_wild in row if isinstance(face, Rank) and not is_wild]
    if len(letters) == len(row):
        return "".join(letters)
    return "".join(_face_code(face) + ("w" if is_wild else "") for face, is_wild in row)


def _shown_code(shown: Shown) -> str:
    return "".join(_face_code(face) if face else "_" for face in shown).rstrip("_")


def _face_code(face: Face) -> str:
    return f"{face.letter}x" if isinstance(face, Rank) else str(face)
