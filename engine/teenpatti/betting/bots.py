"""Computer players. Each decides from one seat's view and a seeded generator, by rule of thumb.

The rules are written once, in `_rules`. `choose` plays by them, and `move_chances` gives their odds.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from teenpatti.betting.history import HistoryEntry, SeatView
from teenpatti.betting.legality import multiple
from teenpatti.betting.position import Action
from teenpatti.counting.census import census
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules

Move = tuple[Action, int | None]
Shares = NDArray[np.float64]  # numbers from 0 to 1, one for each strength of hand


@dataclass(frozen=True, slots=True)
class Style:
    blind_turns: tuple[int, int]  # the fewest and most turns played before looking
    wariness: float  # how far each seen bet by a rival lowers its hopes
    margin: float  # stays in while its hopes beat the price's share of the pot by this factor
    raises_above: float  # the hopes at which it raises
    bluffs: float  # how often it raises with nothing
    person: int | None = None  # the seat of someone who, unlike a computer player, may never look


STYLES: Mapping[str, Style] = {
    "careful": Style(blind_turns=(0, 1), wariness=0.8, margin=1.3, raises_above=0.9, bluffs=0.02),
    "steady": Style(blind_turns=(1, 2), wariness=0.5, margin=1.0, raises_above=0.75, bluffs=0.05),
    "bold": Style(blind_turns=(2, 4), wariness=0.25, margin=0.7, raises_above=0.55, bluffs=0.15),
}
_LONG_ROUND = 5  # bets, after which it wants the round settled
_RESERVE = 12  # stakes in hand, below which it wants the same: running out means packing
_STUBBORN = 3  # blind bets, after which a person is taken to be staying blind for good
_WORTH_WAITING = 0.9  # the hopes with which it waits for a person to look, when it can't ask for a show
_LEAST_PATIENCE = 10  # bets, after which the least hopeful gives up on a round that it can't end
MAX_BETS = 20  # the same for the most hopeful, so no computer player bets more often in a round
# The longest round in which at most one player is a person. It has MAX_BETS laps and a last one for packing.
# A turn is a move and perhaps the answer to a side show, and each of seven players looks once.
MAX_MOVES = 300


class _Rule(NamedTuple):
    """A player makes the move of the first rule that applies to its hand and whose chance comes up."""

    move: Move
    applies: NDArray[np.bool_] | bool = True
    chance: float = 1
    dice: Callable[[Random], bool] | None = None  # draws that chance, where `random()` doesn't

    def comes_up(self, rng: Random) -> bool:
        return self.dice(rng) if self.dice else self.chance == 1 or rng.random() < self.chance


def choose(view: SeatView, style: Style, rng: Random) -> Move:
    strength = 0 if view.hand is None else view.setup.evaluate(view.hand).strength
    rules = _rules(view, style, standings(view.setup)[strength])
    return next(rule.move for rule in rules if rule.applies and rule.comes_up(rng))


def move_chances(view: SeatView, style: Style, standing: Shares) -> dict[Move, Shares]:
    """How likely `choose` is to make each move, with a hand of each standing. It reads no cards."""
    chances: dict[Move, Shares] = {}
    undecided = np.ones(len(standing))
    for rule in _rules(view, style, standing):
        taken = undecided * (rule.applies * rule.chance)
        chances[rule.move] = chances[rule.move] + taken if rule.move in chances else taken
        undecided = undecided - taken
    return chances


@lru_cache(maxsize=16)
def standings(setup: Setup) -> Shares:
    """For each strength, the share of all hands that are no better. A bust hand, of strength 0, has none."""
    tally = census(setup).hands_by_strength
    shares: Shares = tally.cumsum() / tally.sum()
    shares[0] = 0
    return shares


def shields_blind(rules: HouseRules) -> bool:
    """Whether a blind player can outlast any seen one, who pays double and may not ask for the show."""
    return rules.seen_asks_blind == "forbidden"


def _rules(view: SeatView, style: Style, standing: Shares) -> Iterator[_Rule]:
    if view.position.seats[view.seat].seen:
        return _seen_rules(view, style, _hopes(view, style, standing))
    return _blind_rules(view, style)


def _seen_rules(view: SeatView, style: Style, hopes: Shares) -> Iterator[_Rule]:
    position = view.position
    legal = view.legal_actions()
    me = position.seats[view.seat]
    still_in = position.still_in
    pressed = _is_pressed(view, style)
    weary = (
        me.bets >= _LONG_ROUND
        or me.points < _RESERVE * position.stake
        or (pressed and Action.SHOW not in legal)  # raising would use up the points needed to reach a show
    )
    confident = (hopes > style.raises_above) & (not weary)
    if Action.ACCEPT in legal:
        yield _Rule((Action.REFUSE, None), confident)
        yield _Rule((Action.REFUSE, None), chance=style.bluffs)
        yield _Rule((Action.ACCEPT, None))
        return
    if Action.CHAAL not in legal:
        yield _Rule((Action.PACK, None))
        return
    if Action.SHOW not in legal:
        patience = _LEAST_PATIENCE + hopes * (MAX_BETS - _LEAST_PATIENCE)
        yield _Rule((Action.PACK, None), patience <= me.bets)
    if pressed and shields_blind(position.rules):
        yield _Rule((Action.PACK, None), (hopes < _WORTH_WAITING) | _stays_blind(view, style))
    amounts = legal[Action.CHAAL]
    if not weary:
        can_be_scared = all(position.seats[seat].seen for seat in still_in)
        yield _Rule((Action.CHAAL, amounts[-1]), confident, 0.6)
        yield _Rule((Action.CHAAL, amounts[-1]), ~confident, style.bluffs if can_be_scared else 0)
    bets_to_come = 1 if Action.SHOW in legal else len(still_in)  # a guess at what seeing it out takes
    to_come = amounts[0] * bets_to_come
    yield _Rule(
        (Action.PACK, None), hopes < style.margin * to_come / (position.pot + 2 * to_come - amounts[0])
    )
    for settle in (Action.SHOW, Action.SIDE_SHOW):
        if settle in legal:
            yield _Rule((settle, None), ~confident, 1 if weary else 0.7)
    yield _Rule((Action.CHAAL, None))


def _blind_rules(view: SeatView, style: Style) -> Iterator[_Rule]:
    position = view.position
    legal = view.legal_actions()
    fewest, most = style.blind_turns
    is_dear = position.stake > 2 * most * position.rules.boot
    me = position.seats[view.seat]
    look = _look_or_hold_out(view, style)
    if Action.SHOW in legal and me.points < position.stake * multiple(seen=True):
        yield _Rule((Action.SHOW, None))  # after a look it could only pack
        return
    if is_dear or Action.CHAAL not in legal or _is_pressed(view, style):
        yield _Rule(look)
        return
    bets = me.bets
    turns = range(fewest, most + 1)
    has_waited = sum(bets >= turn for turn in turns) / len(turns)
    yield _Rule(look, chance=has_waited, dice=lambda rng: bets >= rng.choice(turns))
    yield _Rule((Action.CHAAL, legal[Action.CHAAL][-1]), chance=2 * style.bluffs)
    yield _Rule((Action.CHAAL, None))


def _look_or_hold_out(view: SeatView, style: Style) -> Move:
    """The last computer player still blind won't give up a show against a blind person, nor its low price."""
    position = view.position
    legal = view.legal_actions()
    blind = {seat for seat in position.still_in if not position.seats[seat].seen}
    can_bet = Action.CHAAL in legal and position.seats[view.seat].bets < MAX_BETS
    if blind != {view.seat, style.person} or not can_bet or position.rules.seen_asks_blind == "allowed":
        return Action.SEE, None
    if Action.SHOW in legal:
        return Action.SHOW, None
    return Action.CHAAL if shields_blind(position.rules) else Action.SEE, None


def _is_pressed(view: SeatView, style: Style) -> bool:
    """By a blind person, who pays half the price and so can bet a seen player out of points."""
    if shields_blind(view.position.rules):
        return bool(_blind_bets(view, style))
    return _stays_blind(view, style)


def _stays_blind(view: SeatView, style: Style) -> bool:
    bets = _blind_bets(view, style)
    return len(bets) >= _STUBBORN or any(bet.raised for bet in bets)


def _blind_bets(view: SeatView, style: Style) -> list[HistoryEntry]:
    """The person's, while they are still in and still blind."""
    if style.person not in view.position.still_in or view.position.seats[style.person].seen:
        return []
    return [entry for entry in view.history if entry.seat == style.person and entry.kind is Action.CHAAL]


def _hopes(view: SeatView, style: Style, standing: Shares) -> Shares:
    """A feeling from 0 to 1, not a probability: the hand's standing, worn down by rivals who look keen."""
    rivals = [seat for seat in view.position.still_in if seat != view.seat]
    keenness = sum(2 if entry.raised else 1 for entry in view.history if entry.seen and entry.seat in rivals)
    return standing ** (len(rivals) + style.wariness * keenness)
