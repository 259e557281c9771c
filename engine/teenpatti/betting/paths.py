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

_NEGLIGIBLE = 1e-4  # a path less likely than this is dropped


@dataclass(frozen=True, eq=False)
class Path:
    """One way in which the round may go, with the viewer still in."""

    reading: Reading  # as it would be at this point
    chances: Shares  # of getting here, with each strength that the viewer may hold

    @property
    def view(self) -> SeatView:
        return self.reading.view

    @property
    def position(self) -> Position:
        return self.reading.view.position

    @cached_property
    def chance(self) -> float:
        """The overall chance of getting here."""
        return self.reading.mean(self.chances)

    def with_seat(self, seat: int, **changes: bool) -> "Path":
        return self._at(self.position.with_seat(seat, **changes))

    def paying(self, seat: int, action: Action, amount: int) -> "Path":
        return self._at(*pay(self.position, seat, action, amount))

    def with_turn(self, seat: int, asker: int | None = None) -> "Path":
        position = self.position
        return self._at(Position(position.rules, position.seats, position.stake, seat, asker))

    def given(self, seat: int, likelihood: Shares) -> "Path | None":
        """Return the path after an event that has this likelihood for each strength of a rival's hand.

        Returns None if that path is too unlikely to follow.
        """
        weighted = self.reading.distributions[seat] * likelihood
        chance = float(weighted.sum())
        if self.chance * chance < _NEGLIGIBLE:
            return None
        distributions = {**self.reading.distributions, seat: weighted / chance}
        return Path(self._reading(self.view, distributions), self.chances * chance)

    # These two run hundreds of times for one decision, so they avoid the slower `replace`.
    def _at(self, position: Position, *entries: HistoryEntry) -> "Path":
        current = self.view
        view = SeatView(current.seat, position, current.setup, current.hands, current.history + entries)
        return Path(self._reading(view, self.reading.distributions), self.chances)

    def _reading(self, view: SeatView, distributions: Mapping[int, Shares]) -> Reading:
        return Reading(
            view, self.reading.styles, self.reading.standing, distributions, self.reading.own_strengths
        )


def rival_turn(path: Path, seat: int) -> Iterator[tuple[Action, Path]]:
    """Yield each move with which a rival may end its turn, and the path that follows."""
    for (action, amount), branch in _choices(path.with_turn(seat), seat):
        if action is Action.SEE:
            yield from rival_turn(branch.with_seat(seat, seen=True), seat)
        elif action is Action.PACK:
            yield action, branch.with_seat(seat, packed=True)
        else:
            after_payment = branch.paying(seat, action, check(branch.position, action, amount))
            if action is Action.SIDE_SHOW:
                for outcome in side_show_paths(after_payment, asker=seat):
                    yield action, outcome
            else:
                yield action, after_payment


def side_show_paths(path: Path, asker: int) -> Iterator[Path]:
    """Yield each way in which a side show may end, once it is paid for. The viewer is assumed to accept."""
    asked = path.position.before(asker)
    if asked == path.view.seat:
        yield from side_show_results(path, asker, asked)
        return
    for (answer, _), branch in _choices(path.with_turn(asked, asker), asked):
        if answer is Action.ACCEPT:
            yield from side_show_results(branch, asker, asked)
        else:
            yield branch


def side_show_results(path: Path, asker: int, asked: int) -> Iterator[Path]:
    """Yield each result of an accepted side show that leaves the viewer in. The asker loses a tie."""
    reading = path.reading
    viewer = path.view.seat
    if viewer in (asker, asked):
        rival = asked if viewer == asker else asker
        lead = reading.lead_over_all([rival])
        win_chances = losing_ties(lead) if viewer == asker else winning_ties(lead)
        viewer_won = Path(reading, path.chances * win_chances)
        if viewer_won.chance >= _NEGLIGIBLE:
            yield viewer_won.with_seat(rival, packed=True)
        return
    beats_asked = reading.distributions[asked].cumsum() - reading.distributions[asked]
    if asker_won := path.given(asker, beats_asked):
        yield asker_won.with_seat(asked, packed=True)
    beats_or_ties_asker = reading.distributions[asker].cumsum()
    if asked_won := path.given(asked, beats_or_ties_asker):
        yield asked_won.with_seat(asker, packed=True)


def merge_similar(paths: Iterable[Path]) -> list[Path]:
    """Return the paths, with those that leave as many players at the same stake blended into one."""
    groups = defaultdict(list)
    for path in paths:
        groups[len(path.position.still_in), path.position.stake].append(path)
    return [_blend(group) if len(group) > 1 else group[0] for group in groups.values()]


def _blend(paths: list[Path]) -> Path:
    """Return one path that stands for several, at the position of the likeliest.

    Rivals are matched in the order of play, and each gets the weighted mean of its matches' distributions.
    """
    likeliest = max(paths, key=lambda path: path.chance).reading
    total = sum(path.chance for path in paths)
    weights = [path.chance / total for path in paths]
    rivals_by_path = [_rivals_in_order(path.reading) for path in paths]
    distributions = dict(likeliest.distributions)
    for index, seat in enumerate(_rivals_in_order(likeliest)):
        matches = [
            path.reading.distributions[rivals[index]]
            for path, rivals in zip(paths, rivals_by_path, strict=True)
        ]
        distributions[seat] = np.dot(weights, matches)
    chances = np.sum([path.chances for path in paths], axis=0)
    return Path(replace(likeliest, distributions=distributions), chances)


def _rivals_in_order(reading: Reading) -> list[int]:
    """Return the rivals' seats in the order of play, from the viewer's left."""
    return sorted(reading.rivals, key=lambda seat: seat < reading.view.seat)


def _choices(path: Path, seat: int) -> Iterator[tuple[Move, Path]]:
    """Yield each move that the rival on turn may choose, and the path with what that reveals of its hand."""
    reading = path.reading
    chances = move_chances(replace(path.view, seat=seat), reading.styles[seat], reading.standing)
    for move, likelihood in chances.items():
        if branch := path.given(seat, likelihood):
            yield move, branch
