"""The calculator: the price of each move, given the last bet."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.betting.legality import bet_range, stake_after, stake_multiple
from teenpatti.betting.prices import quote
from teenpatti.betting.refusals import IllegalMove
from teenpatti.errors import TeenPattiError
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import MAX_POINTS, MAX_VALUE_LENGTH, whole_number
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit

STATES = ("blind", "seen")


@dataclass
class StakesState(State):
    typed: str = ""  # the text in the field for another amount


class Prices(NamedTuple):
    """The calculator's answer, in sentences."""

    pay: Text
    raising: Text
    stake_working: Text  # how the stake follows from the last bet
    price_working: Text  # how the price follows from the stake
    maximum_working: Text  # how the greatest raise follows from the stake
    show: list[Text]
    side_show: list[Text]
    next_player: list[Text]


def choose_last_bet(visit: Visit, state: StakesState, last: int) -> None:
    state.typed = ""
    visit.address.update({"last": last})


def type_last_bet(visit: Visit, state: StakesState, last: str) -> None:
    """Take a typed last bet. Text that isn't a bet stays in its field, and out of the link."""
    state.typed = last.strip()[:MAX_VALUE_LENGTH]
    try:
        visit.address.update({"last": _read_bet(state.typed)})
    except TeenPattiError:
        visit.address.update({"last": None})


def show_calculator(visit: Visit, state: StakesState) -> Markup:
    address = visit.address
    rules = visit.rules
    them = address.choice("them", STATES)
    me = address.choice("me", STATES, "seen")
    usual_bets = _usual_bets(them == "seen", rules)
    last = None
    prices = None
    problem = None
    try:
        last = _read_bet(state.typed) if state.typed else address.read("last", _read_bet, usual_bets[0])
        prices = _prices(last, them, me, rules)
    except TeenPattiError as error:
        problem = explain_error(error)
    has_own_button = last in usual_bets and "last" not in address.problems
    text_from_link = "" if has_own_button else address.get("last")
    return render(
        "stakes/calculator",
        visit,
        usual_bets=usual_bets,
        last=last,
        typed=state.typed or text_from_link,
        states=STATES,
        them=them,
        me=me,
        prices=prices,
        problem=problem,
    )


def _read_bet(text: str) -> int:
    return whole_number("last", text, 1, 4 * MAX_POINTS)


def _usual_bets(seen: bool, rules: HouseRules) -> list[int]:
    """Return the least that a seen or blind player could bet, and its doublings up to the table's limit."""
    highest = rules.max_stake or 4 * MAX_POINTS // stake_multiple(seen)
    stakes = {min(rules.boot * 2**doublings, highest) for doublings in range(5)}
    return [stake * stake_multiple(seen) for stake in sorted(stakes)]


def _prices(last: int, them: str, me: str, rules: HouseRules) -> Prices:
    """Return the answer for a player in state `me`, after a bet by a player in state `them`.

    Raises IllegalMove if nobody could have made that bet.
    """
    seen = me == "seen"
    price_quote = quote(last, them == "seen", seen, rules)
    least = price_quote.chaal[0]
    most = price_quote.chaal[-1]
    side_show = "stakes.side_show_all" if rules.side_show == "all_seen" else "stakes.side_show"
    return Prices(
        pay=Text("stakes.pay", least=least),
        raising=_describe_raise(price_quote.chaal, seen),
        stake_working=Text(f"stakes.from_{them}", last=last, stake=price_quote.stake),
        price_working=Text(f"stakes.as_{me}", stake=price_quote.stake, least=least),
        maximum_working=_maximum_working(price_quote.stake, most, seen),
        show=_describe_price("stakes.show", price_quote.show),
        side_show=_describe_price(side_show, price_quote.side_show),
        next_player=[_describe_next_prices(amount, seen, rules) for amount in sorted({least, most})],
    )


def _describe_raise(bets: range, seen: bool) -> Text:
    if len(bets) == 1:
        return Text("stakes.no_raise")
    if len(bets) == 2:
        return Text("stakes.raise_to", most=bets[-1])
    return Text("stakes.raise_even" if seen else "stakes.raise", most=bets[-1])


def _maximum_working(stake: int, most: int, seen: bool) -> Text:
    times = stake_multiple(seen)
    raised_stake = stake_after(most, seen)
    if raised_stake < 2 * stake:
        return Text("stakes.most_capped", times=times, limit=raised_stake, most=most)
    return Text("stakes.most", times=2 * times, stake=stake, most=most)


def _describe_price(key: str, price: int | IllegalMove) -> list[Text]:
    if isinstance(price, IllegalMove):
        return [Text("stakes.not_now"), explain_error(price)]
    return [Text(key, price=price)]


def _describe_next_prices(amount: int, seen: bool, rules: HouseRules) -> Text:
    stake = stake_after(amount, seen)
    if_blind = bet_range(stake, seen=False, rules=rules)[0]
    if_seen = bet_range(stake, seen=True, rules=rules)[0]
    return Text("stakes.next_prices", amount=amount, blind=if_blind, seen=if_seen)
