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
from teenpatti.betting.legality import check, stake_multiple
from teenpatti.betting.paths import Path, merge_similar, rival_turn, side_show_paths, side_show_results
from teenpatti.betting.position import Action
from teenpatti.betting.reading import Reading, losing_ties, sharing_ties, winning_ties
from teenpatti.betting.steps import limit_reached

# A row of points and a row of chances of running short, with a column for each strength that the viewer may
# hold. Both are multiplied by the chance of the path, so that the values of paths add up.
_Value = NDArray[np.float64]
_POINTS = 0
_CHANCE_SHORT = 1

# The rule of thumb: while each rival but the last is knocked out, the viewer and each rival bet this often.
_OWN_BETS_PER_KNOCKOUT = 0.5
_RIVAL_BETS_PER_KNOCKOUT = 0.5
_SAFE_BETS_PER_RIVAL = 2  # a viewer who can pay this many is assumed not to run short
_BETS_TO_OUTLAST = 3  # a blind viewer must be able to pay this many to outlast the others
_MIN_CHANCE_TO_FOLLOW = 0.1  # a less likely path gets no further lap
_QUICKEST_FIRST = (Action.SHOW, Action.SIDE_SHOW, Action.CHAAL)  # the ways to see a round out


class Outlook(NamedTuple):
    """What the viewer can expect from one move."""

    worth: float  # the expected gain in points. Packing is worth 0
    chance_short: float  # the chance of being unable to pay, if the viewer goes on to see the round out


def outlook(reading: Reading, move: Move) -> Outlook:
    """Return the outlook of a legal move by the viewer."""
    value = _move_value(Path(reading, np.ones(len(reading.own_strengths))), move)
    return Outlook(reading.mean(value[_POINTS]), reading.mean(value[_CHANCE_SHORT]))


def outlasting_share(view: SeatView) -> float:
    """Return the share of the pot that a viewer who never looks can expect by outlasting the others.

    That is 0 unless the rules shield a blind player from a show. Then seen rivals must give up in the end,
    whatever they hold, and a rival who is still blind takes the round to an even show.
    """
    position = view.position
    player = position.seats[view.seat]
    rules = position.rules
    if player.seen or not shields_blind(rules) or rules.blind_limit or limit_reached(position):
        return 0
    if player.points < _BETS_TO_OUTLAST * position.stake:
        return 0
    blind_seats = [seat for seat in position.still_in if not position.seats[seat].seen]
    return 1 / min(len(blind_seats), 2)


def _weighted_value(path: Path, points: Shares | float = 0, chance_short: float = 0) -> _Value:
    """Return points and a chance of running short, weighted by the chance of the path."""
    return np.array([path.chances * points, path.chances * chance_short])


def _move_value(path: Path, move: Move) -> _Value:
    """Return the value of a move on the viewer's turn."""
    action, amount = move
    viewer = path.view.seat
    asker = path.position.asker
    if action is Action.PACK:
        return _weighted_value(path)
    if action is Action.SEE:
        return _look_value(path)
    if asker is not None:
        after_answer = list(side_show_results(path, asker, viewer)) if action is Action.ACCEPT else [path]
        return _lap_value(path, after_answer, after=asker)
    price = check(path.position, action, amount)
    after_payment = path.paying(viewer, action, price)
    if action is Action.SHOW:
        return _show_value(after_payment, asker=viewer) - _weighted_value(path, price)
    if action is Action.SIDE_SHOW:
        outcomes = list(side_show_paths(after_payment, asker=viewer))
    else:
        outcomes = [after_payment]
    return _lap_value(path, outcomes, after=viewer) - _weighted_value(path, price)


def _look_value(path: Path) -> _Value:
    """Return the value of looking, and then making the best move for whichever strength turns up."""
    seen = path.with_seat(path.view.seat, seen=True)
    legal = seen.view.legal_actions()
    best = _weighted_value(path, chance_short=0 if Action.CHAAL in legal else 1)
    for action in legal:
        value = _move_value(seen, (action, None))
        best = np.where(value[_POINTS] > best[_POINTS], value, best)
    return best


def _lap_value(start: Path, paths: list[Path], after: int) -> _Value:
    """Return the total value once each rival has moved and the turn has come back to the viewer.

    `paths` are the ways in which the turn of the seat `after` may end.
    """
    total = _weighted_value(start)
    seat = start.position.after(after)
    while seat != start.view.seat:
        continuing = []
        for path in paths:
            if limit_reached(path.position):
                total += _show_value(path)
                continue
            for action, branch in rival_turn(path, seat):
                if action is Action.SHOW:
                    total += _show_value(branch, asker=seat)
                else:
                    continuing.append(branch)
        paths = merge_similar(continuing)
        seat = start.position.after(seat)
    return sum(map(_next_turn_value, paths), total)


def _next_turn_value(path: Path) -> _Value:
    """Return the value of a path once the turn has come back to the viewer.

    A blind viewer looks, unless a show or outlasting the others is worth more.
    """
    viewer = path.view.seat
    position = path.position
    if not path.reading.rivals or limit_reached(position):
        return _show_value(path)
    path = path.with_turn(viewer)
    if position.seats[viewer].seen:
        return _see_out_or_pack(path)
    choices = [_see_out_or_pack(path.with_seat(viewer, seen=True))]
    if Action.SHOW in path.view.legal_actions():
        choices.append(_move_value(path, (Action.SHOW, None)))
    if share := outlasting_share(path.view):
        choices.append(_weighted_value(path, share * position.pot))
    return max(choices, key=lambda value: path.reading.mean(value[_POINTS]))


def _see_out_or_pack(path: Path) -> _Value:
    """Return the value of paying to see the round out, or of packing where that is better."""
    position = path.position
    rivals = len(path.reading.rivals)
    bet = position.stake * stake_multiple(seen=True)
    bets_in_hand = position.seats[path.view.seat].points // bet
    if not bets_in_hand:
        return _weighted_value(path, chance_short=1)
    if bets_in_hand < _SAFE_BETS_PER_RIVAL * rivals and path.chance >= _MIN_CHANCE_TO_FOLLOW:
        legal = path.view.legal_actions()
        quickest = next(action for action in _QUICKEST_FIRST if action in legal)
        value = _move_value(path, (quickest, None))
    else:
        value = _rule_of_thumb(path, bet, bets_in_hand)
    value[_POINTS] = np.maximum(value[_POINTS], 0)
    return value


def _rule_of_thumb(path: Path, bet: int, bets_in_hand: int) -> _Value:
    """Estimate the value of seeing the round out with no more raises. The last rival costs just one show."""
    rivals = len(path.reading.rivals)
    knockouts = rivals - 1
    chance_of_lasting = min(bets_in_hand / (1 + _SAFE_BETS_PER_RIVAL * knockouts), 1)
    cost = bet * min(1 + _OWN_BETS_PER_KNOCKOUT * knockouts, bets_in_hand)
    pot = path.position.pot + cost + bet * _RIVAL_BETS_PER_KNOCKOUT * rivals * knockouts
    winnings = chance_of_lasting * _pot_share(path, asker=path.view.seat) * pot
    return _weighted_value(path, winnings - cost, chance_short=1 - chance_of_lasting)


def _show_value(path: Path, asker: int | None = None) -> _Value:
    return _weighted_value(path, _pot_share(path, asker) * path.position.pot)


def _pot_share(path: Path, asker: int | None) -> Shares:
    """Return the viewer's expected share of the pot at a show, ignoring any tie-break by suit."""
    lead = path.reading.lead_over_all(path.reading.rivals)
    if asker is None or path.position.rules.tie != "asker_loses":
        return sharing_ties(lead)
    return losing_ties(lead) if asker == path.view.seat else winning_ties(lead)
