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
from teenpatti.betting.legality import stake_multiple
from teenpatti.betting.position import Action
from teenpatti.counting.census import census
from teenpatti.hands.setup import Setup
from teenpatti.rules import HouseRules

Move = tuple[Action, int | None]  # an action and its amount, where None means the least allowed
Shares = NDArray[np.float64]  # numbers from 0 to 1, one for each strength of hand


@dataclass(frozen=True, slots=True)
class Style:
    """How a computer player plays. `_confidence` says what its confidence is."""

    blind_turns: tuple[int, int]  # the fewest and most turns played before looking
    wariness: float  # how far each seen bet by a rival lowers its confidence
    margin: float  # stays in while its confidence beats the price's share of the pot by this factor
    raises_above: float  # the confidence above which it raises
    bluffs: float  # how often it raises with a poor hand
    person: int | None = None  # the seat of someone who, unlike a computer player, may never look


STYLES: Mapping[str, Style] = {
    "careful": Style(blind_turns=(0, 1), wariness=0.8, margin=1.3, raises_above=0.9, bluffs=0.02),
    "steady": Style(blind_turns=(1, 2), wariness=0.5, margin=1.0, raises_above=0.75, bluffs=0.05),
    "bold": Style(blind_turns=(2, 4), wariness=0.25, margin=0.7, raises_above=0.55, bluffs=0.15),
}

# A player wants to end the round after this many bets, or with fewer than this many stakes in hand,
# since running out of points means packing.
_LONG_ROUND_BETS = 5
_RESERVE_STAKES = 12
# After this many blind bets, a person is assumed to be staying blind for good.
_STAYING_BLIND_BETS = 3
# A player who can't ask for a show needs this much confidence to wait for a person to look.
_CONFIDENCE_TO_WAIT = 0.9
# A player gives up on a round that it can't end: the least confident after _MIN_PATIENCE bets,
# and the most confident after MAX_BETS. So no computer player bets more often than that in a round.
_MIN_PATIENCE = 10
MAX_BETS = 20
# The longest round in which at most one player is a person. It has MAX_BETS laps and a last one for packing.
# A turn is a move and perhaps the answer to a side show, and each of seven players looks once.
MAX_MOVES = 300


class _Rule(NamedTuple):
    """A player makes the move of the first rule that applies to its hand and passes its random draw."""

    move: Move
    applies: NDArray[np.bool_] | bool = True
    chance: float = 1  # of passing the draw
    custom_draw: Callable[[Random], bool] | None = None  # used instead of `random()`, with the same chance

    def passes_draw(self, rng: Random) -> bool:
        if self.custom_draw:
            return self.custom_draw(rng)
        return self.chance == 1 or rng.random() < self.chance


def choose(view: SeatView, style: Style, rng: Random) -> Move:
    """Return the move that a computer player of this style makes. It must be that seat's turn."""
    strength = 0 if view.hand is None else view.setup.evaluate(view.hand).strength
    rules = _rules(view, style, standings(view.setup)[strength])
    return next(rule.move for rule in rules if rule.applies and rule.passes_draw(rng))


def move_chances(view: SeatView, style: Style, standing: Shares) -> dict[Move, Shares]:
    """Return how likely `choose` is to make each move, for a hand of each standing. No cards are read."""
    chances: dict[Move, Shares] = {}
    undecided = np.ones(len(standing))
    for rule in _rules(view, style, standing):
        move_chance = undecided * (rule.applies * rule.chance)
        chances[rule.move] = chances[rule.move] + move_chance if rule.move in chances else move_chance
        undecided = undecided - move_chance
    return chances


@lru_cache(maxsize=16)
def standings(setup: Setup) -> Shares:
    """Return the standing of each strength: the share of all hands that are no better.

    A bust hand has strength 0, and a standing of 0.
    """
    tally = census(setup).hands_by_strength
    shares: Shares = tally.cumsum() / tally.sum()
    shares[0] = 0
    return shares


def shields_blind(rules: HouseRules) -> bool:
    """Return whether a blind player can outlast any seen one, who pays double and may not ask for a show."""
    return rules.seen_asks_blind == "forbidden"


def _rules(view: SeatView, style: Style, standing: Shares) -> Iterator[_Rule]:
    if view.position.seats[view.seat].seen:
        return _seen_rules(view, style, _confidence(view, style, standing))
    return _blind_rules(view, style)


def _seen_rules(view: SeatView, style: Style, confidence: Shares) -> Iterator[_Rule]:
    """Yield the rules for a player who has looked, in order of priority."""
    position = view.position
    legal = view.legal_actions()
    player = position.seats[view.seat]
    still_in = position.still_in
    is_pressed = _is_pressed(view, style)
    wants_to_end = (
        player.bets >= _LONG_ROUND_BETS
        or player.points < _RESERVE_STAKES * position.stake
        or (is_pressed and Action.SHOW not in legal)  # raising would use up the points to reach a show
    )
    wants_to_raise = (confidence > style.raises_above) & (not wants_to_end)

    # Answer a side show.
    if Action.ACCEPT in legal:
        yield _Rule((Action.REFUSE, None), applies=wants_to_raise)
        yield _Rule((Action.REFUSE, None), chance=style.bluffs)
        yield _Rule((Action.ACCEPT, None))
        return

    # Pack when out of points, or when there is no end in sight.
    if Action.CHAAL not in legal:
        yield _Rule((Action.PACK, None))
        return
    if Action.SHOW not in legal:
        patience = _MIN_PATIENCE + confidence * (MAX_BETS - _MIN_PATIENCE)
        yield _Rule((Action.PACK, None), applies=patience <= player.bets)
    if is_pressed and shields_blind(position.rules):
        gives_up = (confidence < _CONFIDENCE_TO_WAIT) | _person_stays_blind(view, style)
        yield _Rule((Action.PACK, None), applies=gives_up)

    # Raise with a good hand, or as a bluff. A blind rival can't be bluffed.
    amounts = legal[Action.CHAAL]
    if not wants_to_end:
        greatest_raise = (Action.CHAAL, amounts[-1])
        are_all_seen = all(position.seats[seat].seen for seat in still_in)
        yield _Rule(greatest_raise, applies=wants_to_raise, chance=0.6)
        yield _Rule(greatest_raise, applies=~wants_to_raise, chance=style.bluffs if are_all_seen else 0)

    # Pack if the hand isn't worth a rough guess at the cost of staying to the end.
    bets_to_come = 1 if Action.SHOW in legal else len(still_in)
    cost = amounts[0] * bets_to_come
    final_pot = position.pot + 2 * cost - amounts[0]
    yield _Rule((Action.PACK, None), applies=confidence < style.margin * cost / final_pot)

    # Compare hands, or else stay in.
    for comparison in (Action.SHOW, Action.SIDE_SHOW):
        if comparison in legal:
            yield _Rule((comparison, None), applies=~wants_to_raise, chance=1 if wants_to_end else 0.7)
    yield _Rule((Action.CHAAL, None))


def _blind_rules(view: SeatView, style: Style) -> Iterator[_Rule]:
    """Yield the rules for a player who has not looked, in order of priority."""
    position = view.position
    legal = view.legal_actions()
    fewest, most = style.blind_turns
    is_expensive = position.stake > 2 * most * position.rules.boot
    player = position.seats[view.seat]
    look = _look_or_hold_out(view, style)
    if Action.SHOW in legal and player.points < position.stake * stake_multiple(seen=True):
        yield _Rule((Action.SHOW, None))  # after a look it could only pack
        return
    if is_expensive or Action.CHAAL not in legal or _is_pressed(view, style):
        yield _Rule(look)
        return
    bets = player.bets
    turns = range(fewest, most + 1)
    turns_reached = [turn for turn in turns if bets >= turn]
    look_chance = len(turns_reached) / len(turns)
    yield _Rule(look, chance=look_chance, custom_draw=lambda rng: bets >= rng.choice(turns))
    yield _Rule((Action.CHAAL, legal[Action.CHAAL][-1]), chance=2 * style.bluffs)
    yield _Rule((Action.CHAAL, None))


def _look_or_hold_out(view: SeatView, style: Style) -> Move:
    """Return the move of a blind player who is ready to look.

    It looks, unless it is the last computer player still blind against a blind person. Looking would then
    give up its right to a show, or the show's low price.
    """
    position = view.position
    legal = view.legal_actions()
    blind_seats = {seat for seat in position.still_in if not position.seats[seat].seen}
    can_bet = Action.CHAAL in legal and position.seats[view.seat].bets < MAX_BETS
    if blind_seats != {view.seat, style.person} or not can_bet or position.rules.seen_asks_blind == "allowed":
        return Action.SEE, None
    if Action.SHOW in legal:
        return Action.SHOW, None
    if shields_blind(position.rules):
        return Action.CHAAL, None
    return Action.SEE, None


def _is_pressed(view: SeatView, style: Style) -> bool:
    """Return whether a blind person, who pays half the price, threatens to bet this player out of points."""
    if shields_blind(view.position.rules):
        return bool(_persons_blind_bets(view, style))
    return _person_stays_blind(view, style)


def _person_stays_blind(view: SeatView, style: Style) -> bool:
    bets = _persons_blind_bets(view, style)
    return len(bets) >= _STAYING_BLIND_BETS or any(bet.raised for bet in bets)


def _persons_blind_bets(view: SeatView, style: Style) -> list[HistoryEntry]:
    """Return the person's bets, or an empty list once they have packed or looked."""
    if style.person not in view.position.still_in or view.position.seats[style.person].seen:
        return []
    return [entry for entry in view.history if entry.seat == style.person and entry.kind is Action.CHAAL]


def _confidence(view: SeatView, style: Style, standing: Shares) -> Shares:
    """Return a score from 0 to 1, not a probability: the standing, lowered by rivals and their seen bets."""
    rivals = [seat for seat in view.position.still_in if seat != view.seat]
    seen_bets = (entry for entry in view.history if entry.seen and entry.seat in rivals)
    aggression = sum(2 if bet.raised else 1 for bet in seen_bets)
    return standing ** (len(rivals) + style.wariness * aggression)
