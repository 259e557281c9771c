"""Marks one of the learner's moves by what they could know, and never by how it turned out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from teenpatti.betting.bots import Move, Style
from teenpatti.betting.history import SeatView
from teenpatti.betting.legality import check, multiple
from teenpatti.betting.outlook import Outlook, outlasting_share
from teenpatti.betting.position import Action
from teenpatti_course.language.how_often import how_often, one_in, round_figure
from teenpatti_course.language.wording import Text
from teenpatti_course.practice.reserves import is_raise, keeps_reserve, takes_pot
from teenpatti_course.practice.weighing import FAVOURITE, NEAR_CERTAIN, Weighing, weigh

# Costs in boots. A large one is always costly, and a sound move's is always small.
LARGE_COST = 5
_SMALL_COST = 2
_BOOTS_IN_A_HUGE_POT = 500  # beyond this, those limits grow with the pot
# Costs in seen bets at the present stake. Between those limits, these decide.
_WORTH_TELLING = 0.25
_HALF_A_BET = 0.5
_SHARE_OF_DOUBT = 0.15  # a cost below this share of the best move's worth is within the estimate's error
_PLAINLY = 1.25  # a chance is plainly above or below a price when they differ by this factor
_PLAINLY_BEHIND = 1 / 3
_LARGE_SHARE = 1 / 3  # of the learner's points. A bet of more is large, however few boots it is

Mark = Literal["sound", "close", "risky", "costly"]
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
    mark: Mark
    cost: float  # the points that `better` would gain over `move`, on average; never below 0
    move: Move
    better: Move | None  # the advised move; None if this one is sound
    ahead: float  # the chance that the learner's hand is the best still in
    needed: float | None  # the chance that the price needs; None if there was nothing to pay
    habit: Habit | None  # None if the move is sound
    reason: tuple[Text, ...]


@dataclass(frozen=True)
class _Made:
    """A move, set beside the advised one."""

    weighing: Weighing
    move: Move
    outlook: Outlook

    @property
    def view(self) -> SeatView:
        return self.weighing.reading.view

    @property
    def action(self) -> Action:
        return self.move[0]

    @property
    def paid(self) -> int:
        return check(self.view.position, *self.move)

    @property
    def cost(self) -> float:
        return max(self.weighing.best.worth - self.outlook.worth, 0)

    @property
    def needed(self) -> float | None:
        return self.paid / (self.view.position.pot + self.paid) if self.paid else self.weighing.needed

    @property
    def meets_price(self) -> bool:
        return self.needed is None or self.weighing.ahead >= self.needed

    @property
    def raised(self) -> bool:
        return is_raise(self.view, self.move)

    def in_boots(self, points: float) -> float:
        position = self.view.position
        return points / max(position.rules.boot, position.pot / _BOOTS_IN_A_HUGE_POT)


def judge_move(view: SeatView, styles: Mapping[int, Style], action: Action, amount: int | None) -> Judgement:
    """`view` is the learner's, before the move. `styles` has each computer player's style, by seat."""
    weighing = weigh(view, styles)
    move = (Action(action), amount)
    made = _Made(weighing, move, weighing.outlook_of(move))
    habit = _habit(made)
    risk = _tell_risk(made)
    mark = _mark(made, habit)
    if risk and mark != "costly":
        mark = "risky"
        reason = (*_tell_figures(made), risk)
    elif mark == "sound":
        return Judgement(mark, made.cost, move, None, weighing.ahead, made.needed, None, _tell_sound(made))
    else:
        reason = (*_tell_figures(made), _tell_why_not(made, habit))
    return Judgement(mark, made.cost, move, weighing.move, weighing.ahead, made.needed, habit, reason)


def _mark(made: _Made, habit: Habit) -> Mark:
    """By the cost."""
    cost = made.cost
    boots = made.in_boots(made.cost)
    if boots >= LARGE_COST:
        return "costly"
    if habit == "looks_too_soon":  # a small saving from staying blind is too unsure to hold against anyone
        return "sound"
    if habit == "packs_early":  # looking first is free, so no estimate comes into it
        return "costly" if boots >= 0.5 else "close" if boots >= 0.1 else "sound"
    bets = cost / (made.view.position.stake * multiple(seen=True))
    if boots < _SMALL_COST and (bets < _WORTH_TELLING or cost < _SHARE_OF_DOUBT * made.weighing.best.worth):
        return "sound"
    return "costly" if bets >= _HALF_A_BET and _is_plain(made, habit) else "close"


def _habit(made: _Made) -> Habit:
    """What making this move shows, if the advised one is better."""
    better, better_amount = made.weighing.move
    if made.action is Action.SEE:
        return "looks_too_soon"
    if made.action is Action.PACK:
        return "packs_early" if _could_look(made.weighing) else "packs_strong"
    if made.raised and better_amount is None:
        return "raises_weak"
    if better is Action.SEE:
        return "blind_too_long"
    if better is Action.PACK:
        return "stays_weak"
    if better in (Action.SHOW, Action.SIDE_SHOW, Action.ACCEPT):
        return "misses_show"
    return "timid_strong"


def _could_look(weighing: Weighing) -> bool:
    """And still pay afterwards."""
    is_blind = weighing.reading.view.hand is None
    return is_blind and not weighing.leaves_short(weighing.outlook_of((Action.SEE, None)))


def _is_plain(made: _Made, habit: Habit) -> bool:
    """Costs rest partly on a rule of thumb, so a modest one is costly only if the chance bears that out."""
    ahead = made.weighing.ahead
    needed = made.needed
    if habit == "raises_weak":
        return ahead < _PLAINLY_BEHIND
    if habit == "timid_strong":
        return ahead > NEAR_CERTAIN and made.weighing.move[1] is not None
    if needed is None or habit == "misses_show":
        return False
    return ahead > needed * _PLAINLY if habit == "packs_strong" else ahead * _PLAINLY < needed


def _tell_risk(made: _Made) -> Text | None:
    """A large bet that depends on the others giving way. Computer players may, so its cost can be nothing."""
    view = made.view
    weighing = made.weighing
    points = view.position.seats[view.seat].points
    is_advised = made.action is weighing.move[0] and made.paid == check(view.position, *weighing.move)
    is_large = made.in_boots(made.paid) >= LARGE_COST or made.paid > _LARGE_SHARE * points
    if is_advised or made.action is Action.SHOW or not is_large:
        return None
    is_bluff = not made.meets_price if made.raised else weighing.ahead * _PLAINLY < (made.needed or 0)
    if is_bluff and not outlasting_share(view) and not takes_pot(view, made.move):
        return Text("judged.bluff", paid=made.paid, points=points)
    if not keeps_reserve(view, made.move):
        return Text("judged.no_reserve", paid=made.paid, points=points)
    return None


def _tell_figures(made: _Made) -> list[Text]:
    reading = made.weighing.reading
    chance = made.weighing.ahead
    needed = made.needed
    if (asker := made.view.position.asker) is not None:
        return [Text("judged.against_asker", often=how_often(reading.ahead_of(asker)))]
    ahead = Text("judged.ahead", often=how_often(chance))
    if needed is None:
        return [ahead, Text("judged.short")]
    if chance < needed and round_figure(chance) == round_figure(needed):
        return [ahead, Text("judged.just_over")]
    return [ahead, Text("judged.needed", share=one_in(needed))]


def _tell_sound(made: _Made) -> tuple[Text, ...]:
    """The figures, and a reason only where they seem to say otherwise."""
    if made.action is Action.SEE:
        return (Text("judged.looked"),)
    if takes_pot(made.view, made.move):
        return (Text("judged.takes_pot"),)
    figures = _tell_figures(made)
    if made.needed is None or (made.action is Action.PACK) != made.meets_price:
        return tuple(figures)
    if made.action is not Action.PACK:
        return (*figures, Text("judged.little_to_lose"))
    is_short = made.weighing.saves_points or made.weighing.may_run_short
    return (*figures, Text("judged.too_few_points" if is_short else "judged.little_to_gain"))


def _tell_why_not(made: _Made, habit: Habit) -> Text:
    if takes_pot(made.view, made.weighing.move):
        return Text("judged.missed_pot")
    is_favourite = made.weighing.ahead >= FAVOURITE
    if made.meets_price and made.weighing.leaves_short(made.outlook):
        return Text("judged.runs_short", often=how_often(made.outlook.short))
    if habit == "stays_weak" and made.meets_price:
        return Text("judged.more_to_come")
    if habit == "raises_weak" and made.meets_price and is_favourite:
        return Text("judged.strong_raise")
    if habit == "timid_strong" and not is_favourite:
        return Text("judged.compared_early")
    return Text(f"judged.{habit}")
