"""The errors that say why a move is not allowed. The first line of each docstring is its message."""

from collections.abc import Mapping
from typing import Self

from teenpatti.betting.position import Action
from teenpatti.errors import TeenPattiError


class IllegalMove(TeenPattiError):
    """The rules don't allow this move now.

    Each subclass names one cause, and `legal` holds the moves that were open instead.

    >>> from teenpatti import Action, Round
    >>> try:
    ...     Round.start(["As Ks Qs", "2h 2d 9c"]).play("chaal", 5)
    ... except IllegalMove as error:
    ...     print(error)
    ...     print(error.legal[Action.CHAAL])
    The amount is over the most that may be paid (amount=5, most=2).
    range(1, 3)
    """

    @property
    def legal(self) -> Mapping[Action, range]:
        """Each move that was open instead, with its range of amounts."""
        return getattr(self, "_legal", {})

    def offering(self, legal: Mapping[Action, range]) -> Self:
        """Record in `legal` the moves that were open instead, and return this error."""
        self._legal = legal
        return self


class RoundOver(IllegalMove):
    """The round is over, so no more moves can be made."""


class NotYourTurn(IllegalMove):
    """It is another seat's turn, and only looking may be done out of turn."""

    turn: int


class AlreadyPacked(IllegalMove):
    """This player has packed, and makes no more moves in the round."""


class AlreadySeen(IllegalMove):
    """This player has already looked at their cards."""


class AnswerAwaited(IllegalMove):
    """A side show must be accepted or refused before any other move."""


class NothingToAnswer(IllegalMove):
    """Nobody has asked for a side show, so there is none to accept or refuse."""


class NothingToPay(IllegalMove):
    """This move is free, so it takes no amount."""


class UnderMinimum(IllegalMove):
    """The amount is under the least that may be paid."""

    amount: int
    least: int


class OverMaximum(IllegalMove):
    """The amount is over the most that may be paid."""

    amount: int
    most: int


class OverStakeCap(IllegalMove):
    """The amount would raise the stake above `max_stake`."""

    amount: int
    most: int
    cap: int


class OddAmount(IllegalMove):
    """A seen player must pay an even amount."""

    amount: int
    nearest: tuple[int, ...]


class WrongShowPrice(IllegalMove):
    """A show has one price, and this amount is not it."""

    amount: int
    price: int


class NotEnoughPoints(IllegalMove):
    """The player has too few points to pay this amount."""

    amount: int
    points: int


class ShowNeedsTwo(IllegalMove):
    """A show needs exactly two players still in."""

    still_in: int


class SeenMayNotAskBlind(IllegalMove):
    """The house rules forbid a seen player to ask a blind one for a show."""


class NoSideShows(IllegalMove):
    """The house rules allow no side shows."""


class SideShowNeedsThree(IllegalMove):
    """A side show needs at least three players still in."""


class AskerIsBlind(IllegalMove):
    """A blind player can't ask for a side show."""


class NeighbourIsBlind(IllegalMove):
    """The previous player is blind, so can't be asked for a side show."""


class NeighbourHasNotBet(IllegalMove):
    """The previous player has not yet bet, so can't be asked for a side show."""


class SomeoneIsBlind(IllegalMove):
    """The house rules allow a side show only when everyone still in is seen."""


class GameOver(TeenPattiError):
    """The game is over, so there is no round to deal."""


class RoundNotOver(TeenPattiError):
    """The round must be finished before it is scored."""
