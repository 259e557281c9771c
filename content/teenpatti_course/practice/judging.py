"""Marking one of the learner's moves by what they could know, and never by how it turned out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from teenpatti.betting.bots import Move, Style
from teenpatti.betting.history import SeatView
from teenpatti.betting.legality import check, stake_multiple
from teenpatti.betting.outlook import Outlook, outlasting_share
from teenpatti.betting.position import Action
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.how_often import how_often, nearest_simple_fraction, one_in
from teenpatti_course.practice.weighing import (
    FAVOURITE,
    NEAR_CERTAIN,
    Weighing,
    is_raise,
    keeps_reserve,
    takes_pot,
    weigh,
)

# Costs in boots. A move with a large cost is always marked costly, and a sound move's cost is always small.
LARGE_COST = 5
_SMALL_COST = 2
_BOOTS_IN_A_HUGE_POT = 500  # in a larger pot, those two limits grow with the pot
# The costs in boots from which packing without looking is marked close, and costly.
_CLOSE_EARLY_PACK = 0.1
_COSTLY_EARLY_PACK = 0.5
# Costs in seen bets at the present stake, which decide the mark where the cost in boots doesn't.
_NOTABLE_COST_IN_BETS = 0.25
_COSTLY_IN_BETS = 0.5
_ERROR_SHARE = 0.15  # a cost below this share of the best move's worth is within the estimate's error
_CLEAR_FACTOR = 1.25  # a chance is clearly above or below a price when they differ by this factor
_CLEARLY_BEHIND = 1 / 3  # with a lower chance of being ahead, a raise is clearly weak
_LARGE_SHARE = 1 / 3  # a bet of more than this share of the learner's points is large, however few boots

Mark = Literal["sound", "close", "risky", "costly"]
# Saved games store these ids, so never rename one.
Habit = Literal[
    "raises_weak",  # raised without the hand or the points for it
    "stays_weak",  # paid to stay in when packing was better
    "packs_strong",  # packed a hand that was worth the price
    "packs_early",  # packed without looking, which is free
    "blind_too_long",  # paid blind when looking was better
    "looks_too_soon",  # looked when the blind price was worth much more
    "timid_strong",  # ended the betting, or paid little, with a hand that could have won more
    "misses_show",  # played on when a show or a side show was better
]


@dataclass(frozen=True)
class Judgement:
    """The mark for one move, with the figures and the words behind it."""

    mark: Mark
    cost: float  # the points that `better` would gain over `move`, on average; never below 0
    move: Move
    better: Move | None  # the advised move; None if this one is sound
    ahead: float  # the chance that the learner's hand is the best still in
    needed: float | None  # the chance that the price needs; None if there was nothing to pay
    habit: Habit | None  # None if the move is sound
    reason: tuple[Text, ...]


@dataclass(frozen=True)
class _Choice:
    """The move that the learner chose, with the weighing of that decision to compare it against."""

    weighing: Weighing
    move: Move
    outlook: Outlook

    @property
    def view(self) -> SeatView:
        return self.weighing.view

    @property
    def action(self) -> Action:
        action, _amount = self.move
        return action

    @property
    def paid(self) -> int:
        return check(self.view.position, *self.move)

    @property
    def cost(self) -> float:
        """The expected points given up by not making the advised move."""
        return max(self.weighing.best.worth - self.outlook.worth, 0)

    @property
    def chance_needed(self) -> float | None:
        """The chance of being ahead that justifies the amount paid or, for a free move, the usual price."""
        if not self.paid:
            return self.weighing.chance_needed
        return self.paid / (self.view.position.pot + self.paid)

    @property
    def meets_price(self) -> bool:
        return self.chance_needed is None or self.weighing.ahead >= self.chance_needed

    @property
    def raised(self) -> bool:
        return is_raise(self.view, self.move)

    def in_boots(self, points: float) -> float:
        """Return points as a number of boots. In a huge pot, a fixed share of the pot counts as a boot."""
        position = self.view.position
        return points / max(position.rules.boot, position.pot / _BOOTS_IN_A_HUGE_POT)


def judge_move(view: SeatView, styles: Mapping[int, Style], action: Action, amount: int | None) -> Judgement:
    """Return the judgement of a legal move by the learner.

    `view` is the learner's, before the move. `styles` has each computer player's style, by seat.
    """
    weighing = weigh(view, styles)
    move = (Action(action), amount)
    choice = _Choice(weighing, move, weighing.outlook_of(move))
    habit = _habit(choice)
    risk = _describe_risk(choice)
    mark = _mark_by_cost(choice, habit)
    if risk and mark != "costly":
        mark = "risky"
        reason: tuple[Text, ...] = (*_describe_figures(choice), risk)
    elif mark == "sound":
        reason = _explain_sound_move(choice)
    else:
        reason = (*_describe_figures(choice), _explain_mistake(choice, habit))
    is_sound = mark == "sound"
    return Judgement(
        mark=mark,
        cost=choice.cost,
        move=move,
        better=None if is_sound else weighing.move,
        ahead=weighing.ahead,
        needed=choice.chance_needed,
        habit=None if is_sound else habit,
        reason=reason,
    )


def _mark_by_cost(choice: _Choice, habit: Habit) -> Mark:
    """Return the mark that the move's cost earns: sound, close or costly."""
    boots = choice.in_boots(choice.cost)
    if boots >= LARGE_COST:
        return "costly"
    if habit == "looks_too_soon":  # a small saving from staying blind is too uncertain to count as a fault
        return "sound"
    if habit == "packs_early":  # looking first is free, so no estimate is involved
        if boots >= _COSTLY_EARLY_PACK:
            return "costly"
        return "close" if boots >= _CLOSE_EARLY_PACK else "sound"
    bets = choice.cost / (choice.view.position.stake * stake_multiple(seen=True))
    is_within_error = choice.cost < _ERROR_SHARE * choice.weighing.best.worth
    if boots < _SMALL_COST and (bets < _NOTABLE_COST_IN_BETS or is_within_error):
        return "sound"
    return "costly" if bets >= _COSTLY_IN_BETS and _is_clear_mistake(choice, habit) else "close"


def _habit(choice: _Choice) -> Habit:
    """Return the bad habit that this move shows, supposing that the advised move is better."""
    better, better_amount = choice.weighing.move
    if choice.action is Action.SEE:
        return "looks_too_soon"
    if choice.action is Action.PACK:
        return "packs_early" if _could_look(choice.weighing) else "packs_strong"
    if choice.raised and better_amount is None:
        return "raises_weak"
    if better is Action.SEE:
        return "blind_too_long"
    if better is Action.PACK:
        return "stays_weak"
    if better in (Action.SHOW, Action.SIDE_SHOW, Action.ACCEPT):
        return "misses_show"
    return "timid_strong"


def _could_look(weighing: Weighing) -> bool:
    """Return whether the learner is blind, and could look and still afford to play on."""
    is_blind = weighing.view.hand is None
    return is_blind and not weighing.leaves_short(weighing.outlook_of((Action.SEE, None)))


def _is_clear_mistake(choice: _Choice, habit: Habit) -> bool:
    """Return whether the chance of being ahead confirms that the move is a mistake.

    Costs rest partly on a rule of thumb, so a modest one is marked costly only with this confirmation.
    """
    ahead = choice.weighing.ahead
    needed = choice.chance_needed
    if habit == "raises_weak":
        return ahead < _CLEARLY_BEHIND
    if habit == "timid_strong":
        return ahead > NEAR_CERTAIN and choice.weighing.raise_amount is not None
    if needed is None or habit == "misses_show":
        return False
    if habit == "packs_strong":
        return ahead > needed * _CLEAR_FACTOR
    return ahead * _CLEAR_FACTOR < needed


def _describe_risk(choice: _Choice) -> Text | None:
    """Return a warning if the move is a large bet that depends on the others giving way, or else None.

    Computer players may well give way, so such a bet can have no cost.
    """
    view = choice.view
    weighing = choice.weighing
    points = view.position.seats[view.seat].points
    is_advised = choice.action is weighing.action and choice.paid == check(view.position, *weighing.move)
    is_large = choice.in_boots(choice.paid) >= LARGE_COST or choice.paid > _LARGE_SHARE * points
    if is_advised or choice.action is Action.SHOW or not is_large:
        return None
    is_clearly_behind_price = weighing.ahead * _CLEAR_FACTOR < (choice.chance_needed or 0)
    is_bluff = not choice.meets_price if choice.raised else is_clearly_behind_price
    if is_bluff and not outlasting_share(view) and not takes_pot(view, choice.move):
        return Text("judged.bluff", paid=choice.paid, points=points)
    if not keeps_reserve(view, choice.move):
        return Text("judged.no_reserve", paid=choice.paid, points=points)
    return None


def _describe_figures(choice: _Choice) -> list[Text]:
    """Return sentences that give the learner's chance, and the chance that the price needed."""
    reading = choice.weighing.reading
    chance = choice.weighing.ahead
    needed = choice.chance_needed
    asker = choice.view.position.asker
    if asker is not None:
        return [Text("judged.against_asker", often=how_often(reading.ahead_of(asker)))]
    ahead = Text("judged.ahead", often=how_often(chance))
    if needed is None:
        return [ahead, Text("judged.short")]
    if chance < needed and nearest_simple_fraction(chance) == nearest_simple_fraction(needed):
        return [ahead, Text("judged.just_over")]
    return [ahead, Text("judged.needed", share=one_in(needed))]


def _explain_sound_move(choice: _Choice) -> tuple[Text, ...]:
    """Return the figures for a sound move, with a reason only where they seem to contradict the mark."""
    if choice.action is Action.SEE:
        return (Text("judged.looked"),)
    if takes_pot(choice.view, choice.move):
        return (Text("judged.takes_pot"),)
    figures = _describe_figures(choice)
    agrees_with_figures = not choice.meets_price if choice.action is Action.PACK else choice.meets_price
    if choice.chance_needed is None or agrees_with_figures:
        return tuple(figures)
    if choice.action is not Action.PACK:
        return (*figures, Text("judged.little_to_lose"))
    is_short = choice.weighing.saves_points or choice.weighing.may_run_short
    return (*figures, Text("judged.too_few_points" if is_short else "judged.little_to_gain"))


def _explain_mistake(choice: _Choice, habit: Habit) -> Text:
    """Return the reason why the advised move is better than the one chosen."""
    if takes_pot(choice.view, choice.weighing.move):
        return Text("judged.missed_pot")
    is_favourite = choice.weighing.ahead >= FAVOURITE
    if choice.meets_price and choice.weighing.leaves_short(choice.outlook):
        return Text("judged.runs_short", often=how_often(choice.outlook.chance_short))
    if habit == "stays_weak" and choice.meets_price:
        return Text("judged.more_to_come")
    if habit == "raises_weak" and choice.meets_price and is_favourite:
        return Text("judged.strong_raise")
    if habit == "timid_strong" and not is_favourite:
        return Text("judged.compared_early")
    return Text(f"judged.{habit}")
