"""One decision, weighed from the learner's view alone: the chance, the price, and the move to advise."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from teenpatti.betting.bots import Move, Style, shields_blind
from teenpatti.betting.history import SeatView
from teenpatti.betting.outlook import outlasting_share, worth
from teenpatti.betting.position import Action
from teenpatti.betting.reading import Reading, read_table

FAVOURITE = 0.5  # the chance of being ahead from which a raise is no bluff


@dataclass(frozen=True)
class Weighing:
    reading: Reading
    ahead: float
    move: Move
    _worths: dict[Move, float]  # in points, of the moves worked out so far

    @property
    def worth(self) -> float:
        return self._worths[self.move]

    def worth_of(self, move: Move) -> float:
        if move not in self._worths:
            self._worths[move] = worth(self.reading, move)
        return self._worths[move]

    @property
    def priced(self) -> Action:
        """The move whose price is set beside the chance. A show can cost more than staying in."""
        return Action.SHOW if self.move[0] is Action.SHOW else Action.CHAAL

    @property
    def needed(self) -> float | None:
        return needed_for(self.reading.view, self.priced)

    @property
    def outlasts(self) -> bool:
        """Whether the advice is to stay blind because the rules shield a blind player from a show."""
        return self.move[0] is Action.CHAAL and outlasting_share(self.reading.view) > 0


def weigh(view: SeatView, styles: Mapping[int, Style]) -> Weighing:
    """`styles` has each computer player's style, by seat. It must be the learner's turn."""
    return _weigh(view, frozenset(styles.items()))


@lru_cache(maxsize=256)  # a decision is weighed for the coach, again for the review, and again for the record
def _weigh(view: SeatView, styles: frozenset[tuple[int, Style]]) -> Weighing:
    reading = read_table(view, dict(styles))
    ahead = reading.ahead
    worths = {move: worth(reading, move) for move in _worth_teaching(view, ahead)}
    return Weighing(reading, ahead, max(worths, key=worths.__getitem__), worths)


def needed_for(view: SeatView, action: Action) -> float | None:
    """The least price of a move, as a share of the pot that it would make. None if the move isn't open."""
    amounts = view.legal_actions().get(action)
    return amounts[0] / (view.position.pot + amounts[0]) if amounts else None


def _worth_teaching(view: SeatView, ahead: float) -> list[Move]:
    """Never a bluff, nor a price that the chance doesn't meet. Of moves worth the same, the first is best."""
    legal = view.legal_actions()
    if Action.ACCEPT in legal:
        return [(Action.ACCEPT, None), (Action.REFUSE, None)]
    moves: list[Move] = [(Action.SEE if view.hand is None else Action.PACK, None)]
    if view.hand is None and shields_blind(view.position.rules) and not view.position.seats[view.seat].bets:
        return moves  # a blind bet would empty the table, and looking gains more than `worth` can see
    for action in (Action.SHOW, Action.SIDE_SHOW, Action.CHAAL):
        if (needed := needed_for(view, action)) and ahead >= needed:
            moves.append((action, None))
    if outlasting_share(view) and (Action.CHAAL, None) not in moves:  # the pot may come without the best hand
        moves.append((Action.CHAAL, None))
    if view.hand and ahead >= FAVOURITE and len(amounts := legal.get(Action.CHAAL, range(0))) > 1:
        moves.append((Action.CHAAL, amounts[-1]))
    return moves
