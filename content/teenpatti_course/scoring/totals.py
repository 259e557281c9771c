"""Who has how many points, and whether a change to the sheet has anyone pay more than they hold.

A round only moves points between its players, so the gains always add up to 0.
"""

from collections.abc import Iterator
from typing import NamedTuple

from teenpatti_course.scoring.record import Round, Sheet, in_order


class Standing(NamedTuple):
    place: int  # shared by players with equal gains
    given: int  # starting points and top-ups
    gain: int

    @property
    def points(self) -> int:
        return self.given + self.gain


class Shortfall(NamedTuple):
    """A round in which a player pays more than they hold."""

    round_key: str
    player: str
    balance: int  # their points as that round began
    missing: int


def standings(sheet: Sheet) -> dict[str, Standing]:
    """Return each player's standing, best first. They rank by gain, so missing a top-up costs no place."""
    final_gains = {player: history[-1] for player, history in running_gains(sheet).items()}
    result = {}
    for player, gain in sorted(final_gains.items(), key=lambda item: item[1], reverse=True):
        higher_gains = [other for other in final_gains.values() if other > gain]
        result[player] = Standing(len(higher_gains) + 1, _points_given(sheet, player), gain)
    return result


def running_gains(sheet: Sheet) -> dict[str, list[int]]:
    """Return how far up or down each player is, at the start and after each round."""
    histories = {player: [0] for player in in_order(sheet.players)}
    for round_ in in_order(sheet.rounds).values():
        gains = round_gains(round_)
        for player, history in histories.items():
            history.append(history[-1] + gains.get(player, 0))
    return histories


def round_gains(round_: Round) -> dict[str, int]:
    """Return the points that each player in a round won, or lost if negative, with any trail's bonus."""
    shares = pot_shares(round_)
    gains = {player: shares.get(player, 0) - points for player, points in round_.put.items()}
    if round_.trail:
        for player in gains:
            gains[player] -= round_.bonus
            gains[round_.trail] += round_.bonus
    return gains


def pot_shares(round_: Round) -> dict[str, int]:
    """Return each winner's part of the pot. Spare points go one each, from the seat after the dealer's."""
    share, spare = divmod(sum(round_.put.values()), len(round_.winners))
    shares = dict.fromkeys(round_.winners, share)
    for player in round_.winners[:spare]:
        shares[player] += 1
    return shares


def new_shortfalls(before: Sheet, after: Sheet) -> dict[str, Shortfall]:
    """Return, by player, the first shortfall that a change to the sheet causes or deepens.

    Its `missing` is enough to cover that player's later shortfalls too.
    """
    missing_before = {(old.round_key, old.player): old.missing for old in _shortfalls(before)}
    found: dict[str, Shortfall] = {}
    for shortfall in _shortfalls(after):
        if shortfall.missing > missing_before.get((shortfall.round_key, shortfall.player), 0):
            first = found.get(shortfall.player, shortfall)
            found[shortfall.player] = first._replace(missing=max(first.missing, shortfall.missing))
    return found


def _shortfalls(sheet: Sheet) -> Iterator[Shortfall]:
    # The sheet doesn't record when a top-up was given, so all count from the start.
    balances = {player: _points_given(sheet, player) for player in sheet.players}
    for key, round_ in in_order(sheet.rounds).items():
        for player, gain in round_gains(round_).items():
            balance = balances[player]
            # Bets are paid before the pot is won, and a trail's bonus after.
            needed = max(round_.put[player], -gain)
            if needed > max(balance, 0):
                yield Shortfall(key, player, balance, missing=needed - balance)
            balances[player] += gain


def _points_given(sheet: Sheet, player: str) -> int:
    top_ups = [top_up.points for top_up in sheet.top_ups.values() if player in top_up.players]
    return sheet.terms.start + sum(top_ups)
