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
    """One round, from the boot to the pot being won. Begin with `Round.start`. A move returns a new round."""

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
        """Everyone pays the boot. `points` is what each holds before that."""
        deal = read_deal(hands)
        setup = Setup.of(variant, rules, shown)
        for hand in deal:
            setup.evaluate(hand)  # refuses a hand that could not be judged later
        piles = list(points) if isinstance(points, Iterable) else [points] * len(deal)
        if len(piles) != len(deal):
            raise WrongPlayerCount(len(piles), len(deal), len(deal))
        for pile in piles:
            require_number("points", pile, rules.boot)
        seats = tuple(Seat(int(pile) - rules.boot, paid=rules.boot) for pile in piles)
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
        """Each move open to a seat (by default, the one on turn), with the amounts that it may pay."""
        return legal_actions(self.position, self._checked(seat))

    def view(self, seat: int) -> SeatView:
        """What one seat knows: everything public, and only the hands that it has seen."""
        self._checked(seat)
        known = {seat} if self.position.seats[seat].seen else set[int | None]()
        for entry in self.history:
            if entry.kind is Action.ACCEPT and seat in (entry.seat, entry.other):
                known |= {entry.seat, entry.other}
        if self.verdict:
            known |= {*self.position.still_in}
        hands = tuple(hand if number in known else None for number, hand in enumerate(self.hands))
        return SeatView(seat, self.position, self.setup, hands, self.history)

    def play(self, action: str, amount: int | None = None, *, seat: int | None = None) -> "Round":
        """The round after one move, which is an `Action` or its name. This round is left as it was.

        `amount` is the least allowed unless it is given. `seat` is the one on turn unless it is given,
        and only looking may be done out of turn. A move that breaks a rule raises `IllegalMove`.
        """
        require_choice("action", action, _ACTIONS)
        if amount is not None:
            require_number("amount", amount, 0)
        move = Action(action)
        try:
            amount = check(self.position, move, amount, self._checked(seat))
        except IllegalMove as why:
            raise why.offering(self.legal_actions(seat)) from None
        assert self.turn is not None
        return self._apply(move, int(amount), self.turn if seat is None else seat)

    def compare(self, seats: Sequence[int], asker: int | None = None) -> Verdict:
        """The verdict between some of the seats, counted in the order given."""
        hands = [self.hands[seat] for seat in seats]
        paid = None if asker is None else seats.index(asker)
        return self.setup.judge(hands, paid)

    def side_show_verdict(self, asker: int, asked: int) -> Verdict:
        """The verdict of a side show, with the asker as seat 0. Level hands go against the asker."""
        setup = replace(self.setup, rules=self.rules.but(tie="asker_loses"))
        return setup.judge([self.hands[asker], self.hands[asked]], asker=0)

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None:
            require_number("seat", seat, 0, len(self.hands) - 1)
        return seat

    def _apply(self, move: Action, amount: int, seat: int) -> "Round":
        position = self.position
        asker = self.position.asker
        if move is Action.SEE:
            return self._then(position.with_seat(seat, seen=True), HistoryEntry(move, seat))
        if move is Action.PACK:
            return self._then(position.with_seat(seat, packed=True), HistoryEntry(move, seat))._pass_turn(
                seat
            )
        if asker is not None:
            answered = self._then(replace(position, asker=None), HistoryEntry(move, seat, other=asker))
            return (answered._side_show(asker, seat) if move is Action.ACCEPT else answered)._pass_turn(asker)
        paid = self._then(*pay(position, seat, move, amount))
        if move is Action.SHOW:
            return paid._show(asker=seat)
        if move is Action.SIDE_SHOW:
            return paid._then(replace(paid.position, turn=position.before(seat), asker=seat))
        return paid._pass_turn(seat)

    def _then(self, position: Position, *entries: HistoryEntry) -> "Round":
        return Round(self.hands, self.setup, position, self.history + entries, self.verdict)

    def _side_show(self, asker: int, asked: int) -> "Round":
        asker_wins = self.side_show_verdict(asker, asked).winners == (0,)
        loser, winner = (asked, asker) if asker_wins else (asker, asked)
        lost = HistoryEntry(Outcome.LOSES_SIDE_SHOW, loser, other=winner)
        return self._then(self.position.with_seat(loser, packed=True), lost)

    def _pass_turn(self, seat: int) -> "Round":
        position = self.position
        rules = self.rules
        if len(position.still_in) == 1:
            return self._award(position.still_in)
        if reached := limit_reached(position):
            outcome, limit = reached
            return self._then(position, HistoryEntry(outcome, seat, limit))._show(asker=None)
        turn = position.after(seat)
        position, player = replace(position, turn=turn), position.seats[turn]
        if rules.blind_limit and not player.seen and player.bets >= rules.blind_limit:
            return self._then(position.with_seat(turn, seen=True), HistoryEntry(Outcome.MUST_SEE, turn))
        return self._then(position)

    def _show(self, asker: int | None) -> "Round":
        seats = self.position.still_in
        verdict = self.compare(seats, asker)
        return replace(self, verdict=verdict)._award([seats[place] for place in verdict.winners])

    def _award(self, winners: Sequence[int]) -> "Round":
        share, spare = divmod(self.pot, len(winners))
        ended = self._then(replace(self.position, turn=None))
        for place, seat in enumerate(winners):
            won = share + 1 if place < spare else share
            paid_out = ended.position.with_seat(seat, points=self.points[seat] + won)
            ended = ended._then(paid_out, HistoryEntry(Outcome.WINS, seat, won))
        return ended
