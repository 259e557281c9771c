"""The betting of one round, with the cards unknown: moves, limits, and the passing of the turn.

Where hands must be compared, it waits to be told the result. `Round` works that out from its cards,
and the score sheet asks the table.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from teenpatti.betting.history import HistoryEntry, Outcome
from teenpatti.betting.legality import check
from teenpatti.betting.position import Action, Position, Seat
from teenpatti.betting.steps import limit_reached, pay
from teenpatti.rules import HouseRules


@dataclass(frozen=True, slots=True)
class SideShow:
    """Two hands that are being compared in private."""

    asker: int
    asked: int


@dataclass(frozen=True, slots=True)
class Show:
    """The comparison of every hand that is still in, which ends the round."""

    asker: int | None  # None if a limit forced it

    def may_split(self, rules: HouseRules) -> bool:
        """Return whether equal hands would share the pot. A show that someone asks for has only two."""
        return rules.tie == "split" or (rules.tie == "asker_loses" and self.asker is None)


@dataclass(frozen=True, slots=True)
class Betting:
    """A round without its cards, for any number of seats. Each step returns a new one.

    >>> betting = Betting.start([100, 100], HouseRules()).play(Action.CHAAL).play(Action.SHOW)
    >>> betting.awaiting
    Show(asker=1)
    >>> [seat.points for seat in betting.award([0]).position.seats]
    [102, 98]
    """

    position: Position
    history: tuple[HistoryEntry, ...] = ()
    awaiting: SideShow | Show | None = None  # it is nobody's turn until this has a result

    @classmethod
    def start(cls, points: Iterable[int], rules: HouseRules) -> "Betting":
        """Return the betting once players who hold these points have paid the boot."""
        seats = tuple(Seat(balance - rules.boot, paid=rules.boot) for balance in points)
        return cls(Position(rules, seats, rules.boot, turn=0))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the pot. Empty until it is won."""
        return tuple(entry.seat for entry in self.history if entry.kind is Outcome.WINS)

    def play(self, move: Action, amount: int | None = None, seat: int | None = None) -> "Betting":
        """Return the betting after one move. Takes and raises the same as `legality.check`."""
        position = self.position
        amount = int(check(position, move, amount, seat))
        assert position.turn is not None
        seat = position.turn if seat is None else seat
        if move is Action.SEE:
            return self._advanced(position.with_seat(seat, seen=True), HistoryEntry(move, seat))
        if move is Action.PACK:
            after_pack = self._advanced(position.with_seat(seat, packed=True), HistoryEntry(move, seat))
            return after_pack._pass_turn(seat)
        if position.asker is not None:
            return self._answer_side_show(move, position.asker, seat)
        after_payment = self._advanced(*pay(position, seat, move, amount))
        if move is Action.SHOW:
            return after_payment._waiting_for(Show(asker=seat))
        if move is Action.SIDE_SHOW:
            awaiting_answer = replace(after_payment.position, turn=position.before(seat), asker=seat)
            return after_payment._advanced(awaiting_answer)
        return after_payment._pass_turn(seat)

    def settle_side_show(self, *, asker_wins: bool) -> "Betting":
        """Return the betting once the loser of the awaited side show has packed."""
        assert isinstance(self.awaiting, SideShow)
        asker = self.awaiting.asker
        asked = self.awaiting.asked
        winner = asker if asker_wins else asked
        loser = asked if asker_wins else asker
        entry = HistoryEntry(Outcome.LOSES_SIDE_SHOW, loser, other=winner)
        return self._advanced(self.position.with_seat(loser, packed=True), entry)._pass_turn(asker)

    def award(self, winners: Sequence[int]) -> "Betting":
        """Return the finished betting, with the pot shared out. Spare points go to the first winners."""
        share, spare = divmod(self.position.pot, len(winners))
        ended = self._advanced(replace(self.position, turn=None))
        for place, seat in enumerate(winners):
            winnings = share + 1 if place < spare else share
            paid_out = ended.position.with_seat(seat, points=self.position.seats[seat].points + winnings)
            ended = ended._advanced(paid_out, HistoryEntry(Outcome.WINS, seat, winnings))
        return ended

    def _advanced(self, position: Position, *entries: HistoryEntry) -> "Betting":
        """Return the betting at a new position, with `entries` added to its history."""
        return Betting(position, self.history + entries)

    def _waiting_for(self, comparison: SideShow | Show) -> "Betting":
        return Betting(replace(self.position, turn=None), self.history, comparison)

    def _answer_side_show(self, answer: Action, asker: int, asked: int) -> "Betting":
        entry = HistoryEntry(answer, asked, other=asker)
        answered = self._advanced(replace(self.position, asker=None), entry)
        if answer is Action.ACCEPT:
            return answered._waiting_for(SideShow(asker, asked))
        return answered._pass_turn(asker)

    def _pass_turn(self, seat: int) -> "Betting":
        """Return the betting once the turn of `seat` is over: won, at a show, or with the next to move."""
        position = self.position
        rules = position.rules
        if len(position.still_in) == 1:
            return self.award(position.still_in)
        if reached := limit_reached(position):
            outcome, limit = reached
            return self._advanced(position, HistoryEntry(outcome, seat, limit))._waiting_for(Show(asker=None))
        turn = position.after(seat)
        position = replace(position, turn=turn)
        player = position.seats[turn]
        if rules.blind_limit and not player.seen and player.bets >= rules.blind_limit:
            return self._advanced(position.with_seat(turn, seen=True), HistoryEntry(Outcome.MUST_SEE, turn))
        return self._advanced(position)
