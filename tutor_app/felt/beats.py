"""A round taken apart into the beats in which one seat saw it happen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from teenpatti.betting.history import HistoryEntry, Outcome, SeatView
from teenpatti.betting.position import Action, Position, Seat
from teenpatti.betting.round import Round


class Beat(NamedTuple):
    entry: HistoryEntry | None  # None when the hands are opened at the show
    view: SeatView  # once it has happened


def as_dealt(round_: Round) -> Round:
    """With the boots paid, and no move made."""
    won = {entry.seat: entry.amount for entry in round_.history if entry.kind is Outcome.WINS}
    boot = round_.rules.boot
    seats = tuple(
        Seat(seat.points + seat.paid - won.get(number, 0) - boot, paid=boot)
        for number, seat in enumerate(round_.position.seats)
    )
    return Round(round_.hands, round_.setup, Position(round_.rules, seats, boot, turn=0))


def before_boots(view: SeatView) -> SeatView:
    seats = tuple(Seat(seat.points + seat.paid) for seat in view.position.seats)
    return replace(view, position=replace(view.position, seats=seats))


def beats(round_: Round, viewer: int) -> Iterator[Beat]:
    """One for each entry of the history, and one for the show. None gives away what comes after it."""
    now = as_dealt(round_)
    for move in round_.history:
        if not isinstance(move.kind, Action):
            continue
        first = len(now.history)
        now = now.play(move.kind, move.amount or None, seat=move.seat)
        for at, entry in enumerate(now.history[first:], first):
            is_won = entry.kind is Outcome.WINS
            if is_won and now.verdict and entry.seat == now.winners[0]:
                yield Beat(None, _cut_short(now, at).view(viewer))
            then = _cut_short(now, at + 1)
            yield Beat(entry, (then if is_won else replace(then, verdict=None)).view(viewer))


def _cut_short(round_: Round, entries: int) -> Round:
    """Takes back the outcomes that the last move brought about, beyond so many entries."""
    position = round_.position
    for later in round_.history[entries:]:
        if later.kind is Outcome.WINS:
            position = position.with_seat(later.seat, points=position.seats[later.seat].points - later.amount)
        elif later.kind is Outcome.MUST_SEE:
            position = position.with_seat(later.seat, seen=False)
        elif later.kind is Outcome.LOSES_SIDE_SHOW:
            position = position.with_seat(later.seat, packed=False)
    return replace(round_, position=position, history=round_.history[:entries])
