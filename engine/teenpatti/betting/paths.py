"""The ways in which a round may go from one seat's view, as each rival answers by its own rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from teenpatti.betting.bots import Move, Shares, move_chances
from teenpatti.betting.history import HistoryEntry, SeatView
from teenpatti.betting.legality import check
from teenpatti.betting.position import Action, Position
from teenpatti.betting.reading import Reading, losing_ties, winning_ties
from teenpatti.betting.steps import pay

_NEGLIGIBLE = 1e-4


@dataclass(frozen=True, eq=False)
class Path:
    """One way in which the round may go, with the viewer still in."""

    reading: Reading  # as it would then stand
    chances: Shares  # of getting here, with each strength that the viewer may hold

    @property
    def view(self) -> SeatView:
        return self.reading.view

    @property
    def position(self) -> Position:
        return self.reading.view.position

    @cached_property
    def chance(self) -> float:
        return self.reading.mean(self.chances)

    def with_seat(self, seat: int, **changes: bool) -> "Path":
        return self._at(self.position.with_seat(seat, **changes))

    def paying(self, seat: int, action: Action, amount: int) -> "Path":
        return self._at(*pay(self.position, seat, action, amount))

    def with_turn(self, seat: int, asker: int | None = None) -> "Path":
        now = self.position
        return self._at(Position(now.rules, now.seats, now.stake, seat, asker))

    def given(self, seat: int, likelihood: Shares) -> "Path | None":
        """After an event with this likelihood for each hand of a rival. None if it is too unlikely."""
        held = self.reading.holds[seat] * likelihood
        chance = float(held.sum())
        if self.chance * chance < _NEGLIGIBLE:
            return None
        holds = {**self.reading.holds, seat: held / chance}
        return Path(self._reading(self.view, holds), self.chances * chance)

    # These two run hundreds of times for one decision, so they avoid the slower `replace`.
    def _at(self, position: Position, *entries: HistoryEntry) -> "Path":
        now = self.view
        view = SeatView(now.seat, position, now.setup, now.hands, now.history + entries)
        return Path(self._reading(view, self.reading.holds), self.chances)

    def _reading(self, view: SeatView, holds: Mapping[int, Shares]) -> Reading:
        return Reading(view, self.reading.styles, self.reading.standing, holds, self.reading.mine)


def rival_turn(path: Path, seat: int) -> Iterator[tuple[Action, Path]]:
    """Each move with which a rival may end its turn, and where that leads."""
    for (action, amount), then in _choices(path.with_turn(seat), seat):
        if action is Action.SEE:
            yield from rival_turn(then.with_seat(seat, seen=True), seat)
        elif action is Action.PACK:
            yield action, then.with_seat(seat, packed=True)
        else:
            paid = then.paying(seat, action, check(then.position, action, amount))
            outcomes = side_show(paid, asker=seat) if action is Action.SIDE_SHOW else [paid]
            yield from ((action, outcome) for outcome in outcomes)


def side_show(path: Path, asker: int) -> Iterator[Path]:
    """Once it is paid for. The viewer is taken to accept."""
    asked = path.position.before(asker)
    if asked == path.view.seat:
        yield from compared(path, asker, asked)
        return
    for (answer, _), then in _choices(path.with_turn(asked, asker), asked):
        yield from compared(then, asker, asked) if answer is Action.ACCEPT else [then]


def compared(path: Path, asker: int, asked: int) -> Iterator[Path]:
    """After a side show is accepted. The asker loses a tie, and a path ends where the viewer loses."""
    reading = path.reading
    me = path.view.seat
    if me in (asker, asked):
        rival, ties = (asked, losing_ties) if me == asker else (asker, winning_ties)
        won = Path(reading, path.chances * ties(reading.lead_over_all([rival])))
        if won.chance >= _NEGLIGIBLE:
            yield won.with_seat(rival, packed=True)
        return
    if asker_won := path.given(asker, reading.holds[asked].cumsum() - reading.holds[asked]):
        yield asker_won.with_seat(asked, packed=True)
    if asked_won := path.given(asked, reading.holds[asker].cumsum()):
        yield asked_won.with_seat(asker, packed=True)


def merged(paths: Iterable[Path]) -> list[Path]:
    """Paths that leave as many players at the same stake go on as one, in the likeliest's position."""
    alike = defaultdict(list)
    for path in paths:
        alike[len(path.position.still_in), path.position.stake].append(path)
    return [_blend(group) if len(group) > 1 else group[0] for group in alike.values()]


def _blend(paths: list[Path]) -> Path:
    """Rivals are matched in the order of play, and each holds the mean of what its matches hold."""
    likeliest = max(paths, key=lambda path: path.chance).reading
    total = sum(path.chance for path in paths)
    holds = dict(likeliest.holds)
    held = [[path.reading.holds[seat] for seat in _in_order(path.reading)] for path in paths]
    shares = [path.chance / total for path in paths]
    for seat, matches in zip(_in_order(likeliest), zip(*held, strict=True), strict=True):
        holds[seat] = np.dot(shares, matches)
    return Path(replace(likeliest, holds=holds), np.sum([path.chances for path in paths], axis=0))


def _in_order(reading: Reading) -> list[int]:
    """The rivals, from the viewer's left."""
    return sorted(reading.rivals, key=lambda seat: seat < reading.view.seat)


def _choices(path: Path, seat: int) -> Iterator[tuple[Move, Path]]:
    """The rival is on turn. Each move tells something of its hand."""
    reading = path.reading
    chances = move_chances(replace(path.view, seat=seat), reading.styles[seat], reading.standing)
    for move, likelihood in chances.items():
        if then := path.given(seat, likelihood):
            yield move, then
