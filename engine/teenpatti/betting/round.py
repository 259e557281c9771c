"""One round, from the boot to the pot being won. A move returns a new round."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from teenpatti.betting.history import HistoryEntry, Outcome, SeatView
from teenpatti.betting.legality import check, legal_actions
from teenpatti.betting.position import Action, Position, Seat
from teenpatti.betting.refusals import IllegalMove
from teenpatti.betting.steps import limit_reached, pay
from teenpatti.cards import Card, Hand
from teenpatti.errors import WrongPlayerCount, require_choice, require_number
from teenpatti.hands.setup import Setup
from teenpatti.hands.showdown import Verdict, read_deal
from teenpatti.hands.variants import Variant
from teenpatti.parsing.cards import Cards
from teenpatti.rules import FAMILY, HouseRules

_ACTIONS = tuple(Action)


@dataclass(frozen=True, slots=True)
class Round:
    """One round, from the boot to the pot being won. Begin with `Round.start`. A move returns a new round.

    >>> dealt = Round.start(["As Ks Qs", "2h 2d 9c"])
    >>> ended = dealt.play("chaal").play("show")
    >>> ended.winners, ended.points
    ((0,), (102, 98))
    >>> dealt.pot
    2
    """

    hands: tuple[Hand, ...]
    setup: Setup
    position: Position
    history: tuple[HistoryEntry, ...] = ()
    verdict: Verdict | None = None  # of the final show; its seats count only those still in

    @classmethod
    def start(
        cls,
        hands: Iterable[Cards],
        points: int | Iterable[int] = 100,
        *,
        variant: str | Variant = "classic",
        rules: HouseRules = FAMILY,
        shown: Cards | None = None,
    ) -> "Round":
        """Return a new round in which everyone has paid the boot.

        `points` is what the players hold before the boot: one number for all of them, or one for each.
        """
        deal = read_deal(hands)
        setup = Setup.of(variant, rules, shown)
        for hand in deal:
            setup.evaluate(hand)  # raises now for a hand that could not be judged later
        starting_points = list(points) if isinstance(points, Iterable) else [points] * len(deal)
        if len(starting_points) != len(deal):
            raise WrongPlayerCount(len(starting_points), len(deal), len(deal))
        for balance in starting_points:
            require_number("points", balance, rules.boot)
        seats = tuple(Seat(int(balance) - rules.boot, paid=rules.boot) for balance in starting_points)
        return cls(deal, setup, Position(rules, seats, rules.boot, turn=0))

    @property
    def variant(self) -> Variant:
        """The variant being played."""
        return self.setup.variant

    @property
    def shown(self) -> Card | None:
        """The first turned-up card, in the variants that have any."""
        return self.setup.first_shown

    @property
    def shown_cards(self) -> Hand:
        """Every turned-up card, in the order of the variant's roles."""
        return self.setup.shown

    @property
    def rules(self) -> HouseRules:
        """The house rules in force."""
        return self.position.rules

    @property
    def turn(self) -> int | None:
        """The seat to move, or to answer a side show. None once the round is over."""
        return self.position.turn

    @property
    def stake(self) -> int:
        """The least that a blind player pays to stay in. A seen player pays twice as much."""
        return self.position.stake

    @property
    def pot(self) -> int:
        """All that has been paid in, boots included."""
        return self.position.pot

    @property
    def points(self) -> tuple[int, ...]:
        """What each seat holds now, with any winnings."""
        return tuple(seat.points for seat in self.position.seats)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the pot. Empty until the round is over."""
        return tuple(entry.seat for entry in self.history if entry.kind is Outcome.WINS)

    def legal_actions(self, seat: int | None = None) -> dict[Action, range]:
        """Return each move open to a seat (by default, the one on turn), with the amounts that it may pay."""
        return legal_actions(self.position, self._valid_seat(seat))

    def view(self, seat: int) -> SeatView:
        """Return what one seat knows: everything public, and only the hands that it has seen."""
        self._valid_seat(seat)
        visible: set[int | None] = set()
        if self.position.seats[seat].seen:
            visible.add(seat)
        for entry in self.history:
            if entry.kind is Action.ACCEPT and seat in (entry.seat, entry.other):
                visible |= {entry.seat, entry.other}
        if self.verdict:
            visible |= {*self.position.still_in}
        hands = tuple(hand if number in visible else None for number, hand in enumerate(self.hands))
        return SeatView(seat, self.position, self.setup, hands, self.history)

    def play(self, action: str, amount: int | None = None, *, seat: int | None = None) -> "Round":
        """Return the round after one move, which is an `Action` or its name. This round is unchanged.

        `amount` is the least allowed unless it is given. `seat` is the one on turn unless it is given,
        and only looking may be done out of turn. A move that breaks a rule raises `IllegalMove`.
        """
        require_choice("action", action, _ACTIONS)
        if amount is not None:
            require_number("amount", amount, 0)
        move = Action(action)
        try:
            amount = check(self.position, move, amount, self._valid_seat(seat))
        except IllegalMove as error:
            raise error.offering(self.legal_actions(seat)) from None
        assert self.turn is not None
        return self._apply(move, int(amount), self.turn if seat is None else seat)

    def compare(self, seats: Sequence[int], asker: int | None = None) -> Verdict:
        """Return the verdict between some of the seats. It numbers them from 0, in the order given."""
        hands = [self.hands[seat] for seat in seats]
        asker_index = None if asker is None else seats.index(asker)
        return self.setup.judge(hands, asker_index)

    def side_show_verdict(self, asker: int, asked: int) -> Verdict:
        """Return the verdict of a side show, with the asker as seat 0. The asker loses a tie."""
        setup = replace(self.setup, rules=self.rules.but(tie="asker_loses"))
        return setup.judge([self.hands[asker], self.hands[asked]], asker=0)

    def _valid_seat(self, seat: int | None) -> int | None:
        if seat is not None:
            require_number("seat", seat, 0, len(self.hands) - 1)
        return seat

    def _apply(self, move: Action, amount: int, seat: int) -> "Round":
        """Return the round after a move that is known to be legal."""
        position = self.position
        if move is Action.SEE:
            return self._advanced(position.with_seat(seat, seen=True), HistoryEntry(move, seat))
        if move is Action.PACK:
            after_pack = self._advanced(position.with_seat(seat, packed=True), HistoryEntry(move, seat))
            return after_pack._pass_turn(seat)
        if position.asker is not None:
            return self._answer_side_show(move, position.asker, seat)
        after_payment = self._advanced(*pay(position, seat, move, amount))
        if move is Action.SHOW:
            return after_payment._show(asker=seat)
        if move is Action.SIDE_SHOW:
            awaiting_answer = replace(after_payment.position, turn=position.before(seat), asker=seat)
            return after_payment._advanced(awaiting_answer)
        return after_payment._pass_turn(seat)

    def _advanced(self, position: Position, *entries: HistoryEntry) -> "Round":
        """Return this round at a new position, with `entries` added to its history."""
        return Round(self.hands, self.setup, position, self.history + entries, self.verdict)

    def _answer_side_show(self, answer: Action, asker: int, asked: int) -> "Round":
        entry = HistoryEntry(answer, asked, other=asker)
        round_ = self._advanced(replace(self.position, asker=None), entry)
        if answer is Action.ACCEPT:
            round_ = round_._settle_side_show(asker, asked)
        return round_._pass_turn(asker)

    def _settle_side_show(self, asker: int, asked: int) -> "Round":
        asker_wins = self.side_show_verdict(asker, asked).winners == (0,)
        winner = asker if asker_wins else asked
        loser = asked if asker_wins else asker
        entry = HistoryEntry(Outcome.LOSES_SIDE_SHOW, loser, other=winner)
        return self._advanced(self.position.with_seat(loser, packed=True), entry)

    def _pass_turn(self, seat: int) -> "Round":
        """Return the round once the turn of `seat` is over: either won, or with the next player to move."""
        position = self.position
        rules = self.rules
        if len(position.still_in) == 1:
            return self._award(position.still_in)
        if reached := limit_reached(position):
            outcome, limit = reached
            return self._advanced(position, HistoryEntry(outcome, seat, limit))._show(asker=None)
        turn = position.after(seat)
        position = replace(position, turn=turn)
        player = position.seats[turn]
        if rules.blind_limit and not player.seen and player.bets >= rules.blind_limit:
            return self._advanced(position.with_seat(turn, seen=True), HistoryEntry(Outcome.MUST_SEE, turn))
        return self._advanced(position)

    def _show(self, asker: int | None) -> "Round":
        seats = self.position.still_in
        verdict = self.compare(seats, asker)
        return replace(self, verdict=verdict)._award([seats[place] for place in verdict.winners])

    def _award(self, winners: Sequence[int]) -> "Round":
        """Return the finished round, with the pot shared out. Spare points go to the first winners."""
        share, spare = divmod(self.pot, len(winners))
        ended = self._advanced(replace(self.position, turn=None))
        for place, seat in enumerate(winners):
            winnings = share + 1 if place < spare else share
            paid_out = ended.position.with_seat(seat, points=self.points[seat] + winnings)
            ended = ended._advanced(paid_out, HistoryEntry(Outcome.WINS, seat, winnings))
        return ended
