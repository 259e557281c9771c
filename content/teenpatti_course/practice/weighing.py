"""One decision, weighed from the learner's view alone: the chance, the price, and the move to advise.

The coach and the review both start from `weigh`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from teenpatti.betting.bots import Move, Style, shields_blind
from teenpatti.betting.history import SeatView
from teenpatti.betting.legality import bet_range, check, stake_multiple
from teenpatti.betting.outlook import Outlook, outlasting_share, outlook
from teenpatti.betting.position import Action, Position
from teenpatti.betting.reading import Reading, read_table
from teenpatti.betting.steps import limit_reached, pay

FAVOURITE = 0.5  # the chance of being ahead from which a raise is no bluff
NEAR_CERTAIN = 0.85  # the chance from which the coach never packs a hand that can pay
_NOTABLE_CHANCE_SHORT = 0.15  # the least chance of running short, or gap between two, worth mentioning
_BETS_IN_RESERVE = 2  # enough for a side show and a show
_PACK: Move = (Action.PACK, None)
_STAY: Move = (Action.CHAAL, None)


@dataclass(frozen=True)
class Weighing:
    """The learner's options at one decision, and the one to advise."""

    reading: Reading
    ahead: float  # the chance that the learner's hand is the best still in
    outlooks: Mapping[Move, Outlook]  # of each move that the coach might advise
    move: Move  # the one to advise

    @property
    def view(self) -> SeatView:
        return self.reading.view

    @property
    def action(self) -> Action:
        """The advised action."""
        action, _amount = self.move
        return action

    @property
    def raise_amount(self) -> int | None:
        """The amount to pay if the advice is to raise, and otherwise None."""
        _action, amount = self.move
        return amount

    @property
    def best(self) -> Outlook:
        """The outlook of the advised move."""
        return self.outlooks[self.move]

    def outlook_of(self, move: Move) -> Outlook:
        """Return the outlook of any legal move."""
        return self.outlooks.get(move) or outlook(self.reading, move)

    def leaves_short(self, other: Outlook) -> bool:
        """Return whether another move is notably likelier than the advised one to use up the points."""
        return other.chance_short - self.best.chance_short >= _NOTABLE_CHANCE_SHORT

    @property
    def saves_points(self) -> bool:
        """Whether the best other way of playing on was rejected for the risk of running short."""
        others = [other for move, other in self.outlooks.items() if move not in (self.move, _PACK)]
        runner_up = max(others, key=lambda other: other.worth, default=self.best)
        # A move that is worth more goes unadvised only when it keeps no reserve.
        lacks_reserve = runner_up.worth > self.best.worth
        return lacks_reserve or self.leaves_short(runner_up)

    @property
    def may_run_short(self) -> bool:
        """Whether the learner may well run short even after the advised move."""
        return self.best.chance_short >= _NOTABLE_CHANCE_SHORT

    @property
    def priced_action(self) -> Action:
        """The action whose price is compared with the chance. A show can cost more than staying in."""
        return Action.SHOW if self.action is Action.SHOW else Action.CHAAL

    @property
    def chance_needed(self) -> float | None:
        """The chance of being ahead that would justify that price. None if the learner can't pay it."""
        return _chance_needed(self.view, self.priced_action)

    @property
    def outlasts(self) -> bool:
        """Whether the advice is to stay blind because the rules shield a blind player from a show."""
        return self.action is Action.CHAAL and outlasting_share(self.view) > 0


def weigh(view: SeatView, styles: Mapping[int, Style]) -> Weighing:
    """Weigh the learner's options on their turn. `styles` has each computer player's style, by seat."""
    return _weigh(view, frozenset(styles.items()))


@lru_cache(maxsize=256)  # a decision is weighed for the coach, again for the review, and again for the record
def _weigh(view: SeatView, styles: frozenset[tuple[int, Style]]) -> Weighing:
    reading = read_table(view, dict(styles))
    ahead = reading.ahead
    outlooks = {move: outlook(reading, move) for move in _candidate_moves(view, ahead)}
    prudent_moves = (move for move in outlooks if keeps_reserve(view, move))
    return Weighing(reading, ahead, outlooks, max(prudent_moves, key=lambda move: outlooks[move].worth))


def _chance_needed(view: SeatView, action: Action) -> float | None:
    """Return a move's least price as a share of the pot that it would make, or None if it isn't legal."""
    amounts = view.legal_actions().get(action)
    return amounts[0] / (view.position.pot + amounts[0]) if amounts else None


def justified_raise(view: SeatView, ahead: float) -> int | None:
    """Return the greatest raise that the learner can pay, or None if they are blind or would be bluffing."""
    amounts = view.legal_actions().get(Action.CHAAL, range(0))
    if view.hand and ahead >= FAVOURITE and len(amounts) > 1:
        return amounts[-1]
    return None


def _candidate_moves(view: SeatView, ahead: float) -> list[Move]:
    """Return the moves that the coach might advise: no bluff, and no price that the chance doesn't meet.

    Of moves that turn out to be worth the same, the first in the list is preferred.
    """
    legal = view.legal_actions()
    if Action.ACCEPT in legal:
        return [(Action.ACCEPT, None), (Action.REFUSE, None)]
    if Action.CHAAL in legal and takes_pot(view, _STAY):
        return [_STAY]
    moves: list[Move] = [(Action.SEE, None) if view.hand is None else _PACK]
    has_bet = view.position.seats[view.seat].bets > 0
    if view.hand is None and shields_blind(view.position.rules) and not has_bet:
        return moves  # a blind bet would empty the table, and looking gains more than an outlook can see
    for action in (Action.SHOW, Action.SIDE_SHOW, Action.CHAAL):
        needed = _chance_needed(view, action)
        if needed and ahead >= needed:
            moves.append((action, None))
    if outlasting_share(view) and _STAY not in moves:  # the pot may come without the best hand
        moves.append(_STAY)
    if amount := justified_raise(view, ahead):
        moves.append((Action.CHAAL, amount))
    if view.hand and ahead >= NEAR_CERTAIN and len(moves) > 1:
        moves.remove(_PACK)
    return moves


# The checks below are exact rather than estimates, since everyone's points are on the table.


def is_raise(view: SeatView, move: Move) -> bool:
    """Return whether a legal move pays more than the price of staying in. A show is never a raise."""
    action, amount = move
    least = view.position.stake * stake_multiple(seen=view.hand is not None)
    return action is not Action.SHOW and check(view.position, action, amount) > least


def keeps_reserve(view: SeatView, move: Move) -> bool:
    """Return whether a move leaves the learner enough points. Only a raise or a refusal can fail to.

    Enough is one raised bet for each rival who can play on, up to two. With less, the learner needs the
    others to end the round. Computer players often do, but people may not.
    """
    action, amount = move
    if is_raise(view, move):
        after = _position_after(view, move)
        bet = check(view.position, action, amount)
    elif action is Action.REFUSE:
        after = view.position
        bet = bet_range(view.position.stake, seen=True, rules=view.position.rules)[-1]
    else:
        return True
    bets = min(_rivals_who_can_pay(after, view.seat), _BETS_IN_RESERVE)
    return bool(limit_reached(after)) or after.seats[view.seat].points >= bets * bet


def takes_pot(view: SeatView, move: Move) -> bool:
    """Return whether a bet wins whatever the cards, since no rival can then afford to stay in."""
    action, _amount = move
    if action is not Action.CHAAL:
        return False
    after = _position_after(view, move)
    return not limit_reached(after) and not _rivals_who_can_pay(after, view.seat)


def _position_after(view: SeatView, move: Move) -> Position:
    action, amount = move
    position, _entry = pay(view.position, view.seat, action, check(view.position, action, amount))
    return position


def _rivals_who_can_pay(position: Position, learner: int) -> int:
    rivals = (position.seats[seat] for seat in position.still_in if seat != learner)
    return sum(1 for rival in rivals if rival.points >= position.stake * stake_multiple(rival.seen))
