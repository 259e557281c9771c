"""What each move is worth, in points to be expected from here on. Packing is worth 0.

A show is counted directly. Any other move is followed for one lap, as each rival answers by its own rules.
Beyond that lap is a rule of thumb: the viewer packs, or pays to see the round out, whichever is worth more.
Where the rules shield a blind viewer from a show, staying blind to the end is a third choice.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from teenpatti.betting.bots import Move, Shares, move_chances, shields_blind
from teenpatti.betting.history import SeatView
from teenpatti.betting.legality import check, multiple
from teenpatti.betting.position import Action
from teenpatti.betting.reading import Lead, Reading, losing_ties, sharing_ties, winning_ties
from teenpatti.betting.steps import limit_reached, pay

Worth = NDArray[np.float64]  # one for each strength that the viewer may hold
_BETS_PER_RIVAL = 0.5  # that the viewer makes, beyond the show, to see off each rival but the last
_RIVAL_BETS = 0.5  # that each rival makes meanwhile
_BETS_TO_OUTLAST = 3  # that a blind viewer must be able to pay
_NEGLIGIBLE = 1e-4


class _Path(NamedTuple):
    """One way in which the lap may go."""

    view: SeatView
    chance: float
    lead: Lead  # over those who have had their turn, multiplied by `chance`


def worth(reading: Reading, move: Move) -> float:
    """The move must be legal."""
    return reading.mean(_worth(reading, reading.view, move))


def outlasting_share(view: SeatView) -> float:
    """The share of the pot that comes of never looking, where the rules shield the blind. Otherwise 0.

    Seen rivals must give up in the end, whatever they hold. One who is still blind takes it to an even show.
    """
    position = view.position
    me, rules = position.seats[view.seat], position.rules
    if me.seen or not shields_blind(rules) or rules.blind_limit or limit_reached(position):
        return 0
    if me.points < _BETS_TO_OUTLAST * position.stake:
        return 0
    blind = sum(not position.seats[seat].seen for seat in position.still_in)
    return 1 / min(blind, 2)


def _worth(reading: Reading, view: SeatView, move: Move) -> Worth:
    action, position = move[0], view.position
    if action is Action.PACK:
        return np.zeros(len(reading.mine))
    if action is Action.SEE:
        seen = replace(view, position=position.with_seat(view.seat, seen=True))
        plain = [_worth(reading, seen, (action, None)) for action in seen.legal_actions()]
        return np.asarray(np.max(plain, axis=0))
    if position.asker is not None:
        return _answered(reading, view, action, position.asker)
    price = check(position, *move)
    paid = _paying(view, view.seat, action, price)
    if action is Action.SHOW:
        return _pot_share(reading.lead_over_all(reading.rivals), paid, view.seat) * paid.position.pot - price
    if action is Action.SIDE_SHOW:
        return _asked(reading, paid) - price
    return _lap(reading, paid, after=view.seat) - price


def _answered(reading: Reading, view: SeatView, answer: Action, asker: int) -> Worth:
    if answer is Action.REFUSE:
        return _lap(reading, view, after=asker)
    return winning_ties(reading.lead_over_all([asker])) * _lap(reading, _without(view, asker), after=asker)


def _asked(reading: Reading, view: SeatView) -> Worth:
    """The viewer has paid for a side show. A refusal tells something of the other's hand."""
    other = view.position.before(view.seat)
    facing = replace(view, seat=other, position=replace(view.position, turn=other, asker=view.seat))
    answers, held = move_chances(facing, reading.styles[other], reading.standing), reading.holds[other]
    wins = losing_ties(reading.lead(held * answers[Action.ACCEPT, None]))
    total = wins * _lap(reading, _without(view, other), after=view.seat)
    refusing = held * answers[Action.REFUSE, None]
    if chance := refusing.sum():
        wiser = replace(reading, holds={**reading.holds, other: refusing / chance})
        total += chance * _lap(wiser, view, after=view.seat)
    return total


def _lap(reading: Reading, view: SeatView, after: int) -> Worth:
    """The worth to the viewer once `after` has had a turn."""
    waiting, seat = [], after
    while (seat := view.position.after(seat)) != view.seat:
        waiting.append(seat)
    done = set(view.position.still_in) - {view.seat, *waiting}
    paths, total = [_Path(view, 1, reading.lead_over_all(done))], np.zeros(len(reading.mine))
    for place, seat in enumerate(waiting):
        onward = []
        for path in paths:
            position = path.view.position
            if limit_reached(position):
                total += sharing_ties(path.lead * reading.lead_over_all(waiting[place:])) * position.pot
                continue
            for action, then, held in _replies(reading, path.view, seat):
                chance = float(held.sum())
                lead = path.lead * (chance if action is Action.PACK else reading.lead(held))
                if action is Action.SHOW:
                    total += _pot_share(lead, then, asker=seat) * then.position.pot
                else:
                    onward.append(_Path(then, path.chance * chance, lead))
        paths = _merged(onward)
    return total + sum(_beyond(reading, path) for path in paths)


def _replies(reading: Reading, view: SeatView, seat: int) -> Iterator[tuple[Action, SeatView, Shares]]:
    """Each move that a rival may make, the view after it, and the chance of it with each strength."""
    position, held = replace(view.position, turn=seat, asker=None), reading.holds[seat]
    theirs = replace(view, seat=seat, position=position)
    for (action, amount), chances in move_chances(theirs, reading.styles[seat], reading.standing).items():
        if held @ chances < _NEGLIGIBLE:
            continue
        moving = held * chances
        if action is Action.SEE:
            seen = replace(view, position=position.with_seat(seat, seen=True))
            yield from ((move, then, each * chances) for move, then, each in _replies(reading, seen, seat))
        elif action is Action.PACK:
            yield action, _without(view, seat), moving
        else:  # a rival's side show counts as a plain bet
            yield action, _paying(view, seat, action, check(position, action, amount)), moving


def _merged(paths: Iterable[_Path]) -> list[_Path]:
    """Paths that leave as many players at the same stake go on as one, in the likeliest's position."""
    alike: dict[tuple[int, int], _Path] = {}
    for path in sorted(paths, key=lambda path: -path.chance):
        key = len(path.view.position.still_in), path.view.position.stake
        first = alike.get(key)
        alike[key] = _Path(first.view, first.chance + path.chance, first.lead + path.lead) if first else path
    return [path for path in alike.values() if path.chance >= _NEGLIGIBLE]


def _beyond(reading: Reading, path: _Path) -> Worth:
    """The turn has come back to the viewer. One who is blind looks, unless outlasting is worth more."""
    looking = _once_seen(path)
    outlasting = path.chance * outlasting_share(path.view) * path.view.position.pot
    return looking if reading.mean(looking) >= outlasting else np.full_like(looking, outlasting)


def _once_seen(path: _Path) -> Worth:
    position, seat = path.view.position, path.view.seat
    rivals = len(position.still_in) - 1
    if not rivals or limit_reached(position):
        return sharing_ties(path.lead) * position.pot
    bet = position.stake * multiple(seen=True)
    mine = bet * (1 + _BETS_PER_RIVAL * (rivals - 1))
    if mine > position.seats[seat].points:
        return np.zeros(path.lead.shape[1])
    pot = position.pot + mine + bet * _RIVAL_BETS * rivals * (rivals - 1)
    return np.maximum(_pot_share(path.lead, path.view, asker=seat) * pot - path.chance * mine, 0)


def _pot_share(lead: Lead, view: SeatView, asker: int) -> Shares:
    """A tie that suits will break counts as shared."""
    if view.position.rules.tie != "asker_loses":
        return sharing_ties(lead)
    return losing_ties(lead) if asker == view.seat else winning_ties(lead)


def _paying(view: SeatView, seat: int, action: Action, amount: int) -> SeatView:
    position, entry = pay(view.position, seat, action, amount)
    return replace(view, position=position, history=(*view.history, entry))


def _without(view: SeatView, seat: int) -> SeatView:
    return replace(view, position=view.position.with_seat(seat, packed=True))
