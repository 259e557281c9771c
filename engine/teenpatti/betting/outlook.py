"""What each move leads to: the points to be expected from here on, and the chance of running short.

A show is counted directly. Any other move is followed for one lap, as each rival answers by its own rules.
Then the viewer packs, or pays to see the round out, whichever is worth more. With points to spare, a rule of
thumb prices that. With few, it is followed lap by lap, since a player who can't pay must pack.
Where the rules shield a blind viewer from a show, staying blind to the end is a third choice.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from teenpatti.betting.bots import Move, Shares, shields_blind
from teenpatti.betting.history import SeatView
from teenpatti.betting.legality import check, multiple
from teenpatti.betting.paths import Path, compared, merged, rival_turn, side_show
from teenpatti.betting.position import Action
from teenpatti.betting.reading import Reading, losing_ties, sharing_ties, winning_ties
from teenpatti.betting.steps import limit_reached

# A row of points and a row of chances of running short, with a column for each strength that the viewer may
# hold. Both are multiplied by the chance of the path, so that the values of paths add up.
_Value = NDArray[np.float64]
_POINTS = 0
_SHORT = 1

_BETS_PER_RIVAL = 0.5  # that the viewer makes, beyond the show, to see off each rival but the last
_RIVAL_BETS = 0.5  # that each rival makes meanwhile
_BETS_TO_SPARE = 2  # in hand for each rival, with which the viewer is taken not to run short
_BETS_TO_OUTLAST = 3  # that a blind viewer must be able to pay
_WORTH_FOLLOWING = 0.1  # the chance of a path, below which it gets no further lap
_QUICKEST_FIRST = (Action.SHOW, Action.SIDE_SHOW, Action.CHAAL)  # the ways to see a round out


class Outlook(NamedTuple):
    worth: float  # in points. Packing is worth 0
    short: float  # the chance of being left unable to pay, if the viewer goes on to see the round out


def outlook(reading: Reading, move: Move) -> Outlook:
    """The move must be legal."""
    value = _play(Path(reading, np.ones(len(reading.mine))), move)
    return Outlook(reading.mean(value[_POINTS]), reading.mean(value[_SHORT]))


def outlasting_share(view: SeatView) -> float:
    """The share of the pot that comes of never looking, where the rules shield the blind. Otherwise 0.

    Seen rivals must give up in the end, whatever they hold. One who is still blind takes it to an even show.
    """
    position = view.position
    me = position.seats[view.seat]
    rules = position.rules
    if me.seen or not shields_blind(rules) or rules.blind_limit or limit_reached(position):
        return 0
    if me.points < _BETS_TO_OUTLAST * position.stake:
        return 0
    blind = sum(not position.seats[seat].seen for seat in position.still_in)
    return 1 / min(blind, 2)


def _value(path: Path, points: Shares | float = 0, short: float = 0) -> _Value:
    return np.array([path.chances * points, path.chances * short])


def _play(path: Path, move: Move) -> _Value:
    """It is the viewer's turn."""
    action = move[0]
    me = path.view.seat
    asker = path.position.asker
    if action is Action.PACK:
        return _value(path)
    if action is Action.SEE:
        return _look(path)
    if asker is not None:
        answered = list(compared(path, asker, me)) if action is Action.ACCEPT else [path]
        return _lap(path, answered, after=asker)
    price = check(path.position, *move)
    paid = path.paying(me, action, price)
    if action is Action.SHOW:
        return _show(paid, asker=me) - _value(path, price)
    outcomes = list(side_show(paid, asker=me)) if action is Action.SIDE_SHOW else [paid]
    return _lap(path, outcomes, after=me) - _value(path, price)


def _look(path: Path) -> _Value:
    """With each strength, the viewer then makes the move that is worth most."""
    seen = path.with_seat(path.view.seat, seen=True)
    legal = seen.view.legal_actions()
    best = _value(path, short=Action.CHAAL not in legal)
    for action in legal:
        value = _play(seen, (action, None))
        best = np.where(value[_POINTS] > best[_POINTS], value, best)
    return best


def _lap(start: Path, paths: list[Path], after: int) -> _Value:
    """`paths` are how `after`'s turn may end. Each rival then moves, until the turn is the viewer's."""
    total = _value(start)
    seat = after
    while (seat := start.position.after(seat)) != start.view.seat:
        onward = []
        for path in paths:
            if limit_reached(path.position):
                total += _show(path)
                continue
            for action, then in rival_turn(path, seat):
                if action is Action.SHOW:
                    total += _show(then, asker=seat)
                else:
                    onward.append(then)
        paths = merged(onward)
    return sum(map(_next_turn, paths), total)


def _next_turn(path: Path) -> _Value:
    """The turn has come back. A blind viewer looks, unless a show or outlasting the others is worth more."""
    me = path.view.seat
    position = path.position
    if not path.reading.rivals or limit_reached(position):
        return _show(path)
    path = path.with_turn(me)
    if position.seats[me].seen:
        return _see_out_or_pack(path)
    choices = [_see_out_or_pack(path.with_seat(me, seen=True))]
    if Action.SHOW in path.view.legal_actions():
        choices.append(_play(path, (Action.SHOW, None)))
    if share := outlasting_share(path.view):
        choices.append(_value(path, share * position.pot))
    return max(choices, key=lambda value: path.reading.mean(value[_POINTS]))


def _see_out_or_pack(path: Path) -> _Value:
    position = path.position
    rivals = len(path.reading.rivals)
    bet = position.stake * multiple(seen=True)
    bets_in_hand = position.seats[path.view.seat].points // bet
    if not bets_in_hand:
        return _value(path, short=1)
    if bets_in_hand < _BETS_TO_SPARE * rivals and path.chance >= _WORTH_FOLLOWING:
        legal = path.view.legal_actions()
        value = _play(path, (next(action for action in _QUICKEST_FIRST if action in legal), None))
    else:
        value = _rule_of_thumb(path, bet, bets_in_hand)
    value[_POINTS] = np.maximum(value[_POINTS], 0)
    return value


def _rule_of_thumb(path: Path, bet: int, bets_in_hand: int) -> _Value:
    """For seeing the round out, with no more raises. The last rival takes only the one bet of a show."""
    rivals = len(path.reading.rivals)
    lasts = min(bets_in_hand / (1 + _BETS_TO_SPARE * (rivals - 1)), 1)
    mine = bet * min(1 + _BETS_PER_RIVAL * (rivals - 1), bets_in_hand)
    pot = path.position.pot + mine + bet * _RIVAL_BETS * rivals * (rivals - 1)
    return _value(path, lasts * _pot_share(path, asker=path.view.seat) * pot - mine, short=1 - lasts)


def _show(path: Path, asker: int | None = None) -> _Value:
    return _value(path, _pot_share(path, asker) * path.position.pot)


def _pot_share(path: Path, asker: int | None) -> Shares:
    """A tie that suits will break counts as shared."""
    lead = path.reading.lead_over_all(path.reading.rivals)
    if asker is None or path.position.rules.tie != "asker_loses":
        return sharing_ties(lead)
    return losing_ties(lead) if asker == path.view.seat else winning_ties(lead)
