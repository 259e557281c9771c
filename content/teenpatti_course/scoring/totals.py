"""Who has how many points, and whether a change to the sheet has anyone pay more than they hold.

A round only moves points between its players. A count sets what they hold, so the gains add up to 0 unless
the last count found too few chips or too many. That difference is nobody's, and is never shared out.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from teenpatti_course.scoring.record import Count, Round, Sheet, TopUp, in_order


class Standing(NamedTuple):
    place: int  # shared by players with equal gains
    given: int  # starting points and top-ups
    gain: int

    @property
    def points(self) -> int:
        return self.given + self.gain


class Step(NamedTuple):
    """A round or a count, with what it did to the standings."""

    key: str
    entry: Round | Count
    number: int  # from 1, among the entries of its kind
    gains: dict[str, int]  # for the players who were in it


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
        given = _points_given(sheet, player, sheet.top_ups.values())
        result[player] = Standing(len(higher_gains) + 1, given, gain)
    return result


def count_difference(sheet: Sheet) -> int:
    """Return how many more points the players hold than were handed out, or fewer if negative."""
    return sum(sum(step.gains.values()) for step in steps(sheet))


def running_gains(sheet: Sheet) -> dict[str, list[int]]:
    """Return how far up or down each player is, at the start and after each round or count."""
    histories = {player: [0] for player in in_order(sheet.players)}
    for step in steps(sheet):
        for player, history in histories.items():
            history.append(history[-1] + step.gains.get(player, 0))
    return histories


def steps(sheet: Sheet) -> Iterator[Step]:
    """Yield the rounds and the counts in the order in which they happened."""
    totals = dict.fromkeys(sheet.players, 0)
    entries = [*_numbered(sheet.rounds), *_numbered(sheet.counts)]
    for key, entry, number in sorted(entries, key=lambda item: _moment(item[1])):
        gains = round_gains(entry) if isinstance(entry, Round) else _count_gains(sheet, entry, totals)
        for player, gain in gains.items():
            totals[player] += gain
        yield Step(key, entry, number, gains)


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


def last_counted(sheet: Sheet) -> dict[str, int]:
    """Return, for each player who has been counted, the `n` of the last round before their latest count."""
    return {player: count.after_round for count in in_order(sheet.counts).values() for player in count.held}


def _shortfalls(sheet: Sheet) -> Iterator[Shortfall]:
    # The sheet doesn't record between which rounds a top-up was given, so all count from the start.
    balances = {player: _points_given(sheet, player, sheet.top_ups.values()) for player in sheet.players}
    counted_after = last_counted(sheet)
    for key, entry, _, gains in steps(sheet):
        for player, gain in gains.items():
            balance = balances[player]
            balances[player] += gain
            # A later count settles what the player held. A top-up for an earlier round would only falsify it.
            if isinstance(entry, Count) or entry.n <= counted_after.get(player, -1):
                continue
            # Bets are paid before the pot is won, and a trail's bonus after.
            needed = max(entry.put[player], -gain)
            if needed > max(balance, 0):
                yield Shortfall(key, player, balance, missing=needed - balance)


def _numbered(entries: Mapping[str, Round | Count]) -> list[tuple[str, Round | Count, int]]:
    return [(key, entry, number) for number, (key, entry) in enumerate(in_order(entries).items(), 1)]


def _moment(entry: Round | Count) -> tuple[int, int]:
    """Return a key that sorts each count after the round that it followed."""
    return (entry.n, 0) if isinstance(entry, Round) else (entry.after_round, 1)


def _count_gains(sheet: Sheet, count: Count, gains_before: Mapping[str, int]) -> dict[str, int]:
    """Return how much more each player held at a count than the sheet expected."""
    top_ups = [top_up for top_up in sheet.top_ups.values() if top_up.n <= count.after_top_up]
    return {
        player: held - _points_given(sheet, player, top_ups) - gains_before[player]
        for player, held in count.held.items()
    }


def _points_given(sheet: Sheet, player: str, top_ups: Iterable[TopUp]) -> int:
    return sheet.terms.start + sum(top_up.points for top_up in top_ups if player in top_up.players)
