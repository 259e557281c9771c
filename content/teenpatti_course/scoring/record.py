"""The score sheet as it is stored. Totals are never stored, so a correction can't leave one stale."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from teenpatti_course.language.wording import Text

VERSION = 1
MOST_POINTS = 1_000_000
# at the table
FEWEST_PLAYERS = 2
MOST_PLAYERS = 12
MOST_NAMES = 20  # counting those who have left
MOST_ROUNDS = 300
MOST_TOP_UPS = 50
MOST_VARIANTS = 40
LONGEST_NAME = 20
LONGEST_TYPED = 31
MOST_CHARACTERS = 600_000

Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Status = Literal["playing", "out", "left"]


class Refused(Exception):
    """Why the sheet can't be read, or can't take a change."""

    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(reason)
        self.message = Text(f"score.refused.{reason}", **values)


class Terms(Struct, frozen=True):
    start: Points = 100
    boot: Annotated[int, Meta(ge=1, le=MOST_POINTS)] = 1
    bonus: Points = 0  # from each other player, for a trail
    rounds: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)] = 0
    ends: Annotated[str, Meta(pattern=r"^(([01][0-9]|2[0-3]):[0-5][0-9])?$")] = ""


class Call(Struct, frozen=True):
    """A variant that a dealer may call."""

    link: Annotated[str, Meta(max_length=400)] = ""  # its parameters, as in a link
    name: Name = ""  # the family's own


class Entry(Struct, frozen=True):
    n: Annotated[int, Meta(ge=0)]  # orders a table without a clock


class Player(Entry, frozen=True):
    name: Name
    status: Status = "playing"


class Listed(Entry, frozen=True):
    call: Call


class Round(Entry, frozen=True):
    dealer: str
    call: Call
    put: dict[str, Points]
    winners: Annotated[tuple[str, ...], Meta(min_length=1)]  # the first take any spare points
    trail: str = ""
    bonus: Points = 0


class TopUp(Entry, frozen=True):
    points: Points
    players: tuple[str, ...]


class Draft(Struct, frozen=True):
    """A round being entered. Whatever is left out takes its usual value."""

    dealer: str = ""
    call: Call = Call()
    put: dict[str, Annotated[str, Meta(max_length=LONGEST_TYPED)]] = {}  # as typed
    winners: tuple[str, ...] = ()
    trail: str = ""
    trails_shown: tuple[str, ...] = ()  # several players, until the host says whose earns the bonus


class Sheet(Struct, frozen=True):
    format: Literal["teen-patti-score"]
    version: int
    epoch: int
    terms: Terms = Terms()
    players: dict[str, Player] = {}
    rounds: dict[str, Round] = {}
    top_ups: dict[str, TopUp] = {}
    variants: dict[str, Listed] = {}
    draft: Draft = msgspec.field(default_factory=Draft)
    # What can still be put back. None of it counts.
    undone_rounds: dict[str, Round] = {}
    undone_top_ups: dict[str, TopUp] = {}
    undone_variants: dict[str, Listed] = {}

    def to_record(self) -> dict[str, Any]:
        record: dict[str, Any] = msgspec.to_builtins(self)
        return record


class _Heading(Struct):
    version: int


E = TypeVar("E", bound=Entry)


def in_order(table: Mapping[str, E]) -> dict[str, E]:
    """Two tabs may give the same counter to two entries. Their keys then decide."""
    return dict(sorted(table.items(), key=lambda item: (item[1].n, item[0])))


def next_number(*tables: Mapping[str, Entry]) -> int:
    return max((entry.n for table in tables for entry in table.values()), default=0) + 1


def read_sheet(text: str) -> Sheet:
    if len(text) > MOST_CHARACTERS:
        raise Refused("oversized")
    try:
        if msgspec.json.decode(text, type=_Heading).version > VERSION:
            raise Refused("newer")
        sheet = msgspec.json.decode(text, type=Sheet)
    except (ValueError, RecursionError, msgspec.MsgspecError) as why:
        raise Refused("damaged") from why
    if not _holds_together(sheet):
        raise Refused("damaged")
    # Twice the limits, since two tabs may each have taken the last place. As many rounds may be undone.
    if len(sheet.players) > 2 * MOST_NAMES or len(sheet.rounds | sheet.undone_rounds) > 4 * MOST_ROUNDS:
        raise Refused("oversized")
    return sheet


def _holds_together(sheet: Sheet) -> bool:
    known = sheet.players.keys()
    return (
        sheet.version == VERSION
        and len(known) >= FEWEST_PLAYERS
        and all(known >= set(top_up.players) for top_up in (sheet.top_ups | sheet.undone_top_ups).values())
        and all(
            known >= {played.dealer, *played.put}
            and played.put.keys() >= {*played.winners, played.trail} - {""}
            and len(set(played.winners) - {""}) == len(played.winners)
            for played in [*sheet.rounds.values(), *sheet.undone_rounds.values()]
        )
    )
