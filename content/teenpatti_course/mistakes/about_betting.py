"""False beliefs about prices, shows and side shows."""

from teenpatti.betting.legality import stake_multiple
from teenpatti.betting.position import Action, Seat
from teenpatti.betting.round import Round
from teenpatti_course.mistakes.mind import Mind


def _current_seat(round_: Round) -> Seat:
    return round_.position.seats[round_.turn or 0]


def _last_bet(round_: Round) -> int:
    """Return the amount of the last bet, or the boot if nobody has bet."""
    for entry in reversed(round_.history):
        if entry.kind in (Action.CHAAL, Action.SIDE_SHOW):
            return entry.amount
    return round_.rules.boot


class SeenDoubles(Mind, name="seen_doubles", belief=11):
    """A seen player pays twice the last bet, even if a seen player made it."""

    def price(self, round_: Round) -> int:
        return 2 * _last_bet(round_) if _current_seat(round_).seen else super().price(round_)


class BlindMatches(Mind, name="blind_matches", belief=12):
    """A blind player matches the last bet, even if a seen player made it."""

    def price(self, round_: Round) -> int:
        return super().price(round_) if _current_seat(round_).seen else _last_bet(round_)


class PaysDifference(Mind, name="pays_difference", belief=13):
    """A player only tops up their own last bet, as in poker."""

    def price(self, round_: Round) -> int:
        return super().price(round_) - _current_seat(round_).last_bet


class FollowsBoot(Mind, name="follows_boot", belief=14):
    """The price depends on the boot, however the stake has risen."""

    def price(self, round_: Round) -> int:
        return round_.rules.boot * stake_multiple(_current_seat(round_).seen)


class FollowsPot(Mind, name="follows_pot", belief=14):
    """A player must match the pot."""

    def price(self, round_: Round) -> int:
        return round_.pot


class BlindPriceSurvives(Mind, name="blind_price_survives", belief=15):
    """A player who has just looked still pays the blind price this turn."""

    def price(self, round_: Round) -> int:
        own_moves = (entry for entry in round_.history if entry.seat == round_.turn)
        if _current_seat(round_).seen and not any(entry.seen for entry in own_moves):
            return round_.stake
        return super().price(round_)


class ShowIsFree(Mind, name="show_is_free", belief=16):
    """A show costs nothing."""

    def show_price(self, round_: Round) -> int | None:
        return None if super().show_price(round_) is None else 0


class ShowAlwaysOpen(Mind, name="show_always_open", belief=16):
    """Anyone may pay for a show at any time."""

    def show_price(self, round_: Round) -> int | None:
        return super().show_price(round_) or self.price(round_)


class SideShowWithAnyone(Mind, name="side_show_anyone", belief=17):
    """A side show may be asked for at any time, whoever is blind."""

    def side_show(self, round_: Round) -> str:
        return "may_refuse"


class SideShowBinds(Mind, name="side_show_binds", belief=17):
    """A side show can't be refused."""

    def side_show(self, round_: Round) -> str:
        return "no" if super().side_show(round_) == "no" else "must_accept"


class SideShowTakesPot(Mind, name="side_show_takes_pot", belief=18):
    """The winner of a side show takes the pot."""

    def after_side_show(self, round_: Round) -> tuple[str, int]:
        _, loser = super().after_side_show(round_)
        (winner,) = {round_.turn, round_.position.asker} - {loser}
        return "takes_pot", winner or 0
