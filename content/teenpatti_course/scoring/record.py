"""The score sheet as it is stored. Totals are never stored, so a correction can't leave one stale."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from teenpatti_course.language.wording import Text
from teenpatti_course.records import check_depth
from teenpatti_course.scoring.turn_log import RecordedTurns, TurnLog

VERSION = 2
MAX_POINTS = 1_000_000
MAX_HELD = 100_000_000  # by one player, at a count
MIN_PLAYERS = 2
MAX_PLAYERS = 12  # at the table
MAX_NAMES = 20  # counting those who have left
MAX_ROUNDS = 300
MAX_TOP_UPS = 50
MAX_COUNTS = 50
MAX_SEATINGS = 50
MAX_VARIANTS = 40
MAX_NAME_LENGTH = 20
MAX_AMOUNT_LENGTH = 31  # characters of an amount in a draft
MAX_RECORD = 650_000  # in the stored record

Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
TypedAmount = Annotated[str, Meta(max_length=MAX_AMOUNT_LENGTH)]
Status = Literal["playing", "out", "left"]
Mode = Literal["totals", "turns", "chips"]  # how the table enters its score


class Refused(Exception):
    """Raised when the sheet can't be read, or can't take a change. `message` says why."""

    def __init__(self, reason: str, /, **values: object) -> None:
        super().__init__(reason)
        self.message = Text(f"score.refused.{reason}", **values)


class Terms(Struct, frozen=True):
    """What the table agrees on before it plays."""

    start: Points = 100  # for each player
    boot: Annotated[int, Meta(ge=1, le=MAX_POINTS)] = 1
    bonus: Points = 0  # from each other player, for a trail
    rounds: Annotated[int, Meta(ge=0, le=MAX_ROUNDS)] = 0  # to be played, or 0 for no limit
    ends: Annotated[str, Meta(pattern=r"^(([01][0-9]|2[0-3]):[0-5][0-9])?$")] = ""  # a time, such as 23:30


class Call(Struct, frozen=True):
    """A variant that a dealer may call."""

    link: Annotated[str, Meta(max_length=400)] = ""  # its parameters, as in a link
    name: Name = ""  # the family's own name for it


class Entry(Struct, frozen=True):
    """Something that the sheet stores under a key, so that two tabs can each add one."""

    n: Annotated[int, Meta(ge=0)]  # orders the entries without a clock


class Player(Entry, frozen=True):
    name: Name
    status: Status = "playing"


class Listed(Entry, frozen=True):
    """A variant on the family's list."""

    call: Call


class Round(Entry, frozen=True):
    """A recorded round. It names players by their keys."""

    dealer: str
    call: Call
    put: dict[str, Points]  # what each player put in the pot
    winners: Annotated[tuple[str, ...], Meta(min_length=1)]  # the first take any spare points
    trail: str = ""  # the player who earned the bonus
    bonus: Points = 0


class TopUp(Entry, frozen=True):
    """Extra points, given to each of some players."""

    points: Points
    players: tuple[str, ...]


class Count(Entry, frozen=True):
    """The chips that players held at one moment. Anyone who isn't in `held` wasn't counted."""

    held: dict[str, Annotated[int, Meta(ge=0, le=MAX_HELD)]]
    # The `n` of the last round and top-up before it. Undone ones count, so that they go back to their place.
    after_round: int
    after_top_up: int


class TypedCount(Struct, frozen=True):
    """One player's field in a count that is being entered."""

    text: TypedAmount
    after_round: int


class Seating(Entry, frozen=True):
    """An earlier order of the seats. Its `n` is that of the last round played in it."""

    players: tuple[str, ...]


class Draft(Struct, frozen=True):
    """A round being entered. Whatever is left out takes its usual value."""

    dealer: str = ""
    call: Call = Call()
    put: dict[str, TypedAmount] = {}
    winners: tuple[str, ...] = ()
    trail: str = ""
    trails_shown: tuple[str, ...] = ()  # several players, until the host says whose earns the bonus
    turns: TurnLog | None = None  # from the first move, if the round is entered turn by turn
    last_turns: RecordedTurns | None = None


class Sheet(Struct, frozen=True):
    format: Literal["teen-patti-score"]
    version: int
    epoch: int  # differs for each new sheet, so that an open tab can tell
    terms: Terms = Terms()
    mode: Mode = "totals"
    players: dict[str, Player] = {}
    rounds: dict[str, Round] = {}
    top_ups: dict[str, TopUp] = {}
    counts: dict[str, Count] = {}
    seatings: dict[str, Seating] = {}
    variants: dict[str, Listed] = {}
    draft: Draft = msgspec.field(default_factory=Draft)
    count_draft: dict[str, TypedCount] = {}  # by player
    # What can still be put back. None of it counts.
    undone_rounds: dict[str, Round] = {}
    undone_top_ups: dict[str, TopUp] = {}
    undone_counts: dict[str, Count] = {}
    undone_variants: dict[str, Listed] = {}

    def to_record(self) -> dict[str, Any]:
        record: dict[str, Any] = msgspec.to_builtins(self)
        return record


class _VersionOnly(Struct):
    """The one field that a sheet from a newer release is sure to have."""

    version: int


E = TypeVar("E", bound=Entry)


def in_order(entries: Mapping[str, E]) -> dict[str, E]:
    """Return the entries sorted by number. Two tabs may use the same number, and the keys then decide."""
    return {key: entries[key] for key in sorted(entries, key=lambda key: (entries[key].n, key))}


def latest_key(entries: Mapping[str, Entry]) -> str | None:
    """Return the key of the last entry in order, or None if there are none."""
    return next(reversed(in_order(entries)), None)


def last_number(*collections: Mapping[str, Entry]) -> int:
    """Return the highest number among these entries, or 0 if there are none."""
    return max((entry.n for entries in collections for entry in entries.values()), default=0)


def next_number(*collections: Mapping[str, Entry]) -> int:
    """Return the number for a new entry, which comes after all of these."""
    return last_number(*collections) + 1


def read_sheet(text: str) -> Sheet:
    """Return the sheet in a stored text, as the current version.

    Raises `Refused` if it is damaged, too big or of a newer version.
    """
    if len(text) > MAX_RECORD:
        raise Refused("oversized")
    try:
        check_depth(text)
        if _version_of(text) > VERSION:
            raise Refused("newer")
        sheet = msgspec.json.decode(text, type=Sheet)
    except (ValueError, msgspec.MsgspecError) as error:
        raise Refused("damaged") from error
    if not _is_consistent(sheet):
        raise Refused("damaged")
    # Twice the limits, since two tabs may each have taken the last place. As many rounds may be undone.
    if len(sheet.players) > 2 * MAX_NAMES or len(sheet.rounds | sheet.undone_rounds) > 4 * MAX_ROUNDS:
        raise Refused("oversized")
    if len(sheet.counts | sheet.undone_counts) > 4 * MAX_COUNTS:
        raise Refused("oversized")
    return replace(sheet, version=VERSION)


def upgraded_text(text: str) -> str | None:
    """Return a readable sheet's text as the current version, or None if it is that already.

    Version 2 only adds fields that have defaults, so nothing but the number changes.
    """
    if _version_of(text) == VERSION:
        return None
    record = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
    return msgspec.json.encode(record | {"version": VERSION}).decode()


def _version_of(text: str) -> int:
    return msgspec.json.decode(text, type=_VersionOnly).version


def _is_consistent(sheet: Sheet) -> bool:
    players = set(sheet.players)
    top_ups = sheet.top_ups | sheet.undone_top_ups
    counts = [*sheet.counts.values(), *sheet.undone_counts.values()]
    rounds = [*sheet.rounds.values(), *sheet.undone_rounds.values()]
    return (
        sheet.version >= 1
        and len(players) >= MIN_PLAYERS
        and all(players.issuperset(top_up.players) for top_up in top_ups.values())
        and all(players.issuperset(count.held) for count in counts)
        and all(players.issuperset(seating.players) for seating in sheet.seatings.values())
        and players.issuperset(sheet.count_draft)
        and all(_is_consistent_round(round_, players) for round_ in rounds)
    )


def _is_consistent_round(round_: Round, players: set[str]) -> bool:
    winners = set(round_.winners) - {""}
    return (
        players >= {round_.dealer, *round_.put}
        and len(winners) == len(round_.winners)
        and round_.put.keys() >= winners
        and (not round_.trail or round_.trail in round_.put)
    )
