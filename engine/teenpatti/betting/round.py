"""One round, from the boot to the pot being won. A move returns a new round."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from teenpatti.betting.flow import Betting, Show, SideShow
from teenpatti.betting.history import HistoryEntry, SeatView
from teenpatti.betting.legality import legal_actions
from teenpatti.betting.position import Action, Position
from teenpatti.betting.refusals import IllegalMove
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
        return cls(deal, setup, Betting.start(map(int, starting_points), rules).position)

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
        return self._betting.winners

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
        try:
            betting = self._betting.play(Action(action), amount, self._valid_seat(seat))
        except IllegalMove as error:
            raise error.offering(self.legal_actions(seat)) from None
        return self._with_hands_compared(betting)

    def compare(self, seats: Sequence[int], asker: int | None = None) -> Verdict:
        """Return the verdict between some of the seats. It numbers them from 0, in the order given."""
        hands = [self.hands[seat] for seat in seats]
        asker_index = None if asker is None else seats.index(asker)
        return self.setup.judge(hands, asker_index)

    def side_show_verdict(self, asker: int, asked: int) -> Verdict:
        """Return the verdict of a side show, with the asker as seat 0. The asker loses a tie."""
        setup = replace(self.setup, rules=self.rules.but(tie="asker_loses"))
        return setup.judge([self.hands[asker], self.hands[asked]], asker=0)

    @property
    def _betting(self) -> Betting:
        return Betting(self.position, self.history)

    def _valid_seat(self, seat: int | None) -> int | None:
        if seat is not None:
            require_number("seat", seat, 0, len(self.hands) - 1)
        return seat

    def _with_hands_compared(self, betting: Betting) -> "Round":
        """Return this round at the new betting, once the cards have decided whatever that awaits."""
        verdict = None
        if isinstance(betting.awaiting, SideShow):
            private = self.side_show_verdict(betting.awaiting.asker, betting.awaiting.asked)
            betting = betting.settle_side_show(asker_wins=private.winners == (0,))
        if isinstance(betting.awaiting, Show):
            seats = betting.position.still_in
            verdict = self.compare(seats, betting.awaiting.asker)
            betting = betting.award([seats[place] for place in verdict.winners])
        return Round(self.hands, self.setup, betting.position, betting.history, verdict)
