"""The price of each move, from the last bet."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from teenpatti.betting.legality import bet_range, multiple, stake_after
from teenpatti.betting.prices import quote
from teenpatti.betting.refusals import IllegalMove
from teenpatti.errors import TeenPattiError
from teenpatti.rules import HouseRules
from teenpatti_course.language.explain import explain_error
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.address import LONGEST_VALUE, MAX_POINTS, whole_number
from tutor_app.exchange.visit import Visit
from tutor_app.study.handlers import StudyState

STATES = ("blind", "seen")


@dataclass
class StakesState(StudyState):
    typed: str = ""  # in the field for another amount


class Prices(NamedTuple):
    pay: Text
    raising: Text
    finding_stake: Text
    finding_price: Text
    finding_most: Text
    show: list[Text]
    side_show: list[Text]
    next_player: list[Text]


def choose_last_bet(visit: Visit, state: StakesState, last: int) -> None:
    state.typed = ""
    visit.address.update({"last": last})


def type_last_bet(visit: Visit, state: StakesState, last: str) -> None:
    """What isn't a bet stays in its field, and out of the link."""
    state.typed = last.strip()[:LONGEST_VALUE]
    try:
        visit.address.update({"last": _read_bet(state.typed)})
    except TeenPattiError:
        visit.address.update({"last": None})


def show_calculator(visit: Visit, state: StakesState) -> Markup:
    address = visit.address
    rules = visit.rules
    them = address.choice("them", STATES)
    me = address.choice("me", STATES, "seen")
    usual = _usual_bets(them == "seen", rules)
    last = None
    prices = None
    impossible = None
    try:
        last = _read_bet(state.typed) if state.typed else address.read("last", _read_bet, usual[0])
        prices = _prices(last, them, me, rules)
    except TeenPattiError as why:
        impossible = explain_error(why)
    linked = address.get("last") if last not in usual or "last" in address.problems else ""
    return render(
        "stakes/calculator",
        visit,
        usual=usual,
        last=last,
        typed=state.typed or linked,
        states=STATES,
        them=them,
        me=me,
        prices=prices,
        impossible=impossible,
    )


def _read_bet(text: str) -> int:
    return whole_number("last", text, 1, 4 * MAX_POINTS)


def _usual_bets(seen: bool, rules: HouseRules) -> list[int]:
    """The least that such a player could have bet, and its doublings as far as the table allows."""
    highest = rules.max_stake or 4 * MAX_POINTS // multiple(seen)
    stakes = {min(rules.boot * 2**doublings, highest) for doublings in range(5)}
    return [stake * multiple(seen) for stake in sorted(stakes)]


def _prices(last: int, them: str, me: str, rules: HouseRules) -> Prices:
    seen = me == "seen"
    quoted = quote(last, them == "seen", seen, rules)
    least = quoted.chaal[0]
    most = quoted.chaal[-1]
    side_show = "stakes.side_show_all" if rules.side_show == "all_seen" else "stakes.side_show"
    return Prices(
        pay=Text("stakes.pay", least=least),
        raising=_raising(quoted.chaal, seen),
        finding_stake=Text(f"stakes.from_{them}", last=last, stake=quoted.stake),
        finding_price=Text(f"stakes.as_{me}", stake=quoted.stake, least=least),
        finding_most=_finding_most(quoted.stake, most, seen),
        show=_asking("stakes.show", quoted.show),
        side_show=_asking(side_show, quoted.side_show),
        next_player=[_next_prices(amount, seen, rules) for amount in sorted({least, most})],
    )


def _raising(bets: range, seen: bool) -> Text:
    if len(bets) == 1:
        return Text("stakes.no_raise")
    if len(bets) == 2:
        return Text("stakes.raise_to", most=bets[-1])
    return Text("stakes.raise_even" if seen else "stakes.raise", most=bets[-1])


def _finding_most(stake: int, most: int, seen: bool) -> Text:
    times = multiple(seen)
    raised = stake_after(most, seen)
    if raised < 2 * stake:
        return Text("stakes.most_capped", times=times, limit=raised, most=most)
    return Text("stakes.most", times=2 * times, stake=stake, most=most)


def _asking(key: str, price: int | IllegalMove) -> list[Text]:
    if isinstance(price, IllegalMove):
        return [Text("stakes.not_now"), explain_error(price)]
    return [Text(key, price=price)]


def _next_prices(amount: int, seen: bool, rules: HouseRules) -> Text:
    stake = stake_after(amount, seen)
    if_blind = bet_range(stake, False, rules)[0]
    if_seen = bet_range(stake, True, rules)[0]
    return Text("stakes.next_prices", amount=amount, blind=if_blind, seen=if_seen)
